#pragma once

#include <map>
#include <memory>
#include <sstream>

#include "core/base/samples.h"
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

inline void write_rope(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "M": )" << job["counterweight"] << R"(, "m": )" << job["bob"] << R"(, "mp": )" << job["pulley"]
               << R"(, "r": )" << job["radius"] << R"(, "l": )" << job["span"] << R"(, "theta": )" << job["angle"];
    parts << R"~({"id": "weight", "type": "mass", "at": ["-r", "-3*l"], "track": "pi/2", "mass": "M"},
        {"id": "bob", "type": "mass", "track": "free", "mass": "m",
         "at": ["r*cos(theta) + l*sin(theta)", "r*sin(theta) - l*cos(theta)"]},
        {"id": "axle", "type": "anchor", "at": [0, 0]},
        {"id": "pulley", "type": "link", "hinge": "axle", "length": "r", "mass": "mp", "com": 0, "inertia": "mp*r^2/2"},
        {"id": "rope", "type": "rope",
         "route": ["weight", {"around": "pulley", "radius": "r", "sense": "clockwise"}, "bob"]})~";
}

inline void write_ball(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "m": 1, "r": 0.1, "h": )" << job["height"] << R"(, "e": )" << job["restitution"];
    parts << R"({"id": "floor", "type": "anchor", "at": [0, 0]},
        {"id": "ball", "type": "mass", "at": [0, "r"], "track": "pi/2", "mass": "m", "start": "h"},
        {"id": "hit", "type": "contact", "from": "floor", "to": "ball", "normal": "pi/2", "to_radius": "r",
         "restitution": "e"})";
}

inline bool is_driven(const Job& job) { return job.has("amplitude") || job.has("samples"); }

/// The formula of the input F. Samples take its place later.
inline std::string write_signal(const Job& job, std::ostream& parameters) {
    if (job.has("samples")) return "0";
    parameters << R"(, "A": )" << job["amplitude"] << R"(, "Omega": )" << job["omega"];
    if (!job.has("begin")) return "A*sin(Omega*t)";
    parameters << R"(, "t1": )" << job["begin"] << R"(, "t2": )" << job["end"];
    return "A*sin(Omega*(t - t1))*step(t - t1)*step(t2 - t)";
}

inline void write_chain(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "m": )" << job["mass"] << R"(, "c": )" << job["stiffness"] << R"(, "d": )" << job["damping"];
    parts << R"({"id": "chain", "type": "chain", "mass": "m", "stiffness": "c", "damping": "d", "count": )"
          << job["count"];
    if (job.has("as_list")) {
        parts << R"(, "force": ["F")";
        for (int k = 1; k < job.count("count"); ++k) parts << ", 0";
        parts << "]}";
    } else if (is_driven(job)) {
        parts << R"~(, "force": "F*step(1-i)"})~";
    } else {
        parts << R"(, "start": ")" << job["first"] << R"~(*step(1.5 - i)"})~";
    }
}

inline void write_rod(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "rho": )" << job["density"] << R"(, "c": )" << job["specific_heat"] << R"(, "k": )"
               << job["conductivity"] << R"(, "hot": )" << job["hot"];
    parts << R"({"id": "rod", "type": "rod", "area": 1e-4, "density": "rho", "specific_heat": "c", "conductivity": "k",
        "right": {"heat_flow": 0}, "left": {"temperature": ")"
          << (is_driven(job) ? "hot + F" : "hot") << R"("}, "cells": )" << job["count"] << R"(, "length": )"
          << job["length"] << R"(, "start": )" << job["start"] << "}";
}

inline void write_beam(const Job& job, std::ostream& parameters, std::ostream& parts) {
    parameters << R"(, "l": )" << job["length"] << R"(, "EI": )" << job["bending_stiffness"] << R"(, "mu": )"
               << job["mass_per_length"] << R"(, "beta": )" << job["damping"];
    parts << R"({"id": "beam", "type": "beam", "length": "l", "bending_stiffness": "EI", "mass_per_length": "mu",
        "damping": "beta", "elements": )"
          << job["count"] << R"(}, {"id": "drive", "type": "force", "on": "beam", "value": "F"})";
}

/// As reading a measurement file does.
inline void attach_samples(const Job& job, oscilla::Document& document) {
    Vector times;
    for (std::size_t k = 0; k < job.list("samples").size(); ++k) times.push_back(k / job["sample_rate"]);
    document.measurements.channels.push_back(
        {.name = "F", .column = "F", .drive = std::make_shared<const oscilla::Samples>(times, job.list("samples"))});
}

inline oscilla::SharedPlant plant_for(const Job& job) {
    std::ostringstream parameters, parts;
    parameters.precision(17);
    parts.precision(17);
    parameters << R"("g": )" << (job.has("gravity") ? job["gravity"] : 0);
    const std::map<std::string, decltype(&write_rod)> writers{
        {"mechanism", write_mechanism}, {"code", write_mechanism}, {"rope", write_rope}, {"ball", write_ball},
        {"chain", write_chain},         {"rod", write_rod},        {"beam", write_beam}};
    writers.at(job.kind)(job, parameters, parts);
    const std::string inputs = is_driven(job) ? R"("F": ")" + write_signal(job, parameters) + '"' : "";
    oscilla::Document document =
        oscilla::read_document(R"({"oscilla": 1, "gravity": "g", "parameters": {)" + parameters.str() +
                               R"(}, "inputs": {)" + inputs + R"(}, "parts": [)" + parts.str() + "]}");
    if (job.has("samples")) attach_samples(job, document);
    return oscilla::runnable(oscilla::assemble(std::move(document)));
}

}  // namespace peers
