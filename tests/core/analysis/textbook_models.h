#pragma once

#include <numbers>
#include <string>

#include "core/base/numbers.h"
#include "tests/support/models.h"

/// Models whose answers are in every textbook.
namespace oscilla::test {

inline constexpr double pi = std::numbers::pi;

/// m·q̈ + d·q̇ + c·q = F
inline SharedPlant oscillator(double m, double d, double c, const std::string& force = "0", double start = 0) {
    return plant_from(R"~("parameters": {"m": )~" + exact_text(m) + R"~(, "d": )~" + exact_text(d) + R"~(, "c": )~" +
                      exact_text(c) + R"~(}, "inputs": {"F": ")~" + force + R"~("}, "parts": [
        {"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": "m", "start": )~" +
                      exact_text(start) + R"~(},
        {"id": "s", "type": "spring", "from": "wall", "to": "q", "stiffness": "c"},
        {"id": "k", "type": "damper", "from": "wall", "to": "q", "damping": "d"},
        {"id": "push", "type": "force", "on": "q", "value": "F"}])~");
}

/// A bob of 1 kg on 2 m under g = 10, with the torque M.
inline SharedPlant pendulum(const std::string& torque = "0", double start = 0) {
    return plant_from(R"~("gravity": 10, "inputs": {"M": ")~" + torque + R"~("}, "parts": [
        {"id": "pivot", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "pivot", "length": 2, "mass": 1, "com": 2, "inertia": 0, "start": )~" +
                      exact_text(start) + R"~(},
        {"id": "turn", "type": "torque", "on": "phi", "value": "M"}])~");
}

/// `count` masses of 2 kg on springs of 50 N/m, with the force F on the first. `more` holds further fields.
inline SharedPlant uniform_chain(int count, const std::string& more = "") {
    return plant_from(
        R"~("inputs": {"F": 0}, "parts": [{"id": "c", "type": "chain", "mass": 2, "force": "F*step(1-i)", "count": )~" +
        std::to_string(count) + (more.find("stiffness") == std::string::npos ? R"~(, "stiffness": 50)~" : "") + more +
        "}]");
}

/// A lumped rod of 2 J/K and 40 W/K for each cell, with the input u. `more` holds its ends.
inline SharedPlant uniform_rod(int cells, const std::string& more) {
    return plant_from(
        R"~("inputs": {"u": 100}, "parts": [{"id": "rod", "type": "rod", "capacity": 2, "conductance": 40, "cells": )~" +
        std::to_string(cells) + ", " + more + "}]");
}

inline const std::string held_ends = R"~("left": {"temperature": "u"}, "right": {"temperature": 0})~";
inline const std::string insulated_ends = R"~("left": {"heat_flow": 0}, "right": {"heat_flow": 0})~";

}  // namespace oscilla::test
