#include "tests/support/large_models.h"

#include <algorithm>
#include <cmath>

#include "tests/support/models.h"

namespace oscilla::test {

Document string_of(int masses) {
    Document document = document_from(R"~("parameters": {"N": 1}, "parts": [{"id": "chain", "type": "chain",
        "count": "N", "mass": "1/N", "stiffness": "N/100", "start": "0.6*exp(-((i/N-1/3)*20)^2)", "look": "string"}])~");
    set_value(document, "N", masses);
    return document;
}

Document copper_rod_of(int cells) {
    Document document = document_from(R"("parameters": {"N": 1}, "parts": [{"id": "rod", "type": "rod", "cells": "N",
        "area": 1e-4, "conductivity": 401, "density": 8960, "specific_heat": 385, "start": 20,
        "left": {"temperature": 100}, "right": {"heat_flow": 0}}])");
    set_value(document, "N", cells);
    return document;
}

Document rope_of(int links) {
    Document document{.parts = {{"p0", "anchor", {{"at", Vec2{}}}}}};
    for (int k = 1; k <= links; ++k) {
        document.parts.push_back(
            {"p" + std::to_string(k),
             "link",
             {{"hinge", "p" + std::to_string(k - 1)}, {"length", 1.0 / links}, {"mass", 1.0 / links}, {"start", 0.5}}});
    }
    return document;
}

Document stack_of(int bodies) {
    Document document{.gravity = 0, .parts = {{"b0", "anchor", {{"at", Vec2{}}}}}};
    for (int k = 1; k <= bodies; ++k) {
        const std::string id = "b" + std::to_string(k);
        const std::string carrier = "b" + std::to_string(k - 1);
        Record fields{{"on", carrier}, {"at", Vec2{0.01, 0.02}}, {"mass", 1}, {"track", 0.7 * k}, {"start", 1e-3}};
        if (k % 2 == 0) fields.set("radius", 0.5);
        document.parts.push_back({id, k % 2 == 0 ? "wheel" : "mass", std::move(fields)});
        document.parts.push_back({id + "c", "spring", {{"from", carrier}, {"to", id}, {"stiffness", 10}}});
    }
    return document;
}

Document lattice_of(int parts) {
    Document document{.parameters = {{"m", 1}, {"c", 40}, {"d", 0.02}}};
    const int across = std::max(2, static_cast<int>(std::sqrt(0.8 * parts)));
    const auto add = [&](const std::string& type, Record fields) {
        std::string id = (type == "mass" ? "q" : type) + std::to_string(document.parts.size());
        if (std::ssize(document.parts) < parts) document.parts.push_back({id, type, std::move(fields)});
        return id;
    };
    for (int row = 0; std::ssize(document.parts) < parts; ++row) {
        std::string left = add("anchor", {{"at", Vec2{0, -1.3 * row}}});
        for (int k = 1; k <= across; ++k) {
            const Vec2 at{1.2 * k, -1.3 * row};
            const std::string right =
                k == across ? add("anchor", {{"at", at}})
                            : add("mass", {{"at", at}, {"mass", "m"}, {"start", 0.2 * std::sin(k + row)}});
            add("spring", {{"from", left}, {"to", right}, {"stiffness", "c"}});
            add("damper", {{"from", left}, {"to", right}, {"damping", "d"}});
            left = right;
        }
    }
    return document;
}

}  // namespace oscilla::test
