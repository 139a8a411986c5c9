#pragma once

#include <sstream>

#include "core/dynamics/plant.h"
#include "core/model/file_format.h"
#include "job.h"

/// The workloads as model files. Every quantity is a parameter, as it is in a model with sliders.
namespace peers {

inline void write_mechanism(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parts << R"({"id": "ground", "type": "anchor", "at": [0, 0]})";
    std::string parent = "ground";
    if (job.has("cart_mass")) {
        parameters << R"(, "M": )" << job["cart_mass"] << R"(, "c": )" << job["stiffness"] << R"(, "d": )"
                   << job["damping"];
        parts << R"(, {"id": "cart", "type": "mass", "at": [1, 0], "mass": "M"},
            {"id": "coil", "type": "spring", "from": "ground", "to": "cart", "stiffness": "c"},
            {"id": "pot", "type": "damper", "from": "ground", "to": "cart", "damping": "d"})";
        parent = "cart";
    }
    for (std::size_t k = 0; k < job.list("lengths").size(); ++k) {
        const std::string i = std::to_string(k + 1);
        const double m = job.list("masses")[k], l = job.list("lengths")[k];
        parameters << ", \"m" << i << "\": " << m << ", \"l" << i << "\": " << l << ", \"s" << i << "\": " << l / 2
                   << ", \"J" << i << "\": " << m * l * l / 12;
        parts << R"(, {"id": "phi)" << i << R"(", "type": "link", "hinge": ")" << parent << R"(", "mass": "m)" << i
              << R"(", "length": "l)" << i << R"(", "com": "s)" << i << R"(", "inertia": "J)" << i << R"(", "start": )"
              << job.list("angles")[k] << R"(, "start_rate": )" << job.list("rates")[k] << "}";
        parent = "phi" + i;
    }
    if (job.has("pin")) {
        parts << R"(, {"id": "post", "type": "anchor", "at": [)" << job["pin"] << R"(, 0]},
            {"id": "joint", "type": "pin", "to": "post", "from": ")"
              << parent << "\"}";
    }
}

inline void write_chain(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "m": )" << job["mass"] << R"(, "c": )" << job["stiffness"] << R"(, "d": )" << job["damping"];
    parts << R"({"id": "chain", "type": "chain", "mass": "m", "stiffness": "c", "damping": "d", "count": )"
          << job["count"] << R"(, "start": ")" << job["first"] << R"~(*step(1.5 - i)"})~";
}

inline void write_rod(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "rho": )" << job["density"] << R"(, "c": )" << job["specific_heat"] << R"(, "k": )"
               << job["conductivity"] << R"(, "hot": )" << job["hot"];
    parts << R"({"id": "rod", "type": "rod", "area": 1e-4, "density": "rho", "specific_heat": "c", "conductivity": "k",
        "left": {"temperature": "hot"}, "right": {"heat_flow": 0}, "cells": )"
          << job["count"] << R"(, "length": )" << job["length"] << R"(, "start": )" << job["start"] << "}";
}

inline oscilla::SharedPlant plant_for(const Job& job) {
    std::ostringstream parameters, parts;
    parameters.precision(17);
    parts.precision(17);
    parameters << R"("g": )" << (job.has("gravity") ? job["gravity"] : 0);
    (job.kind == "chain" ? write_chain : job.kind == "rod" ? write_rod : write_mechanism)(job, parameters, parts);
    return oscilla::runnable(
        oscilla::assemble(oscilla::read_document(R"({"oscilla": 1, "gravity": "g", "parameters": {)" +
                                                 parameters.str() + R"(}, "parts": [)" + parts.str() + "]}")));
}

}  // namespace peers
