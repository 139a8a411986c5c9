#include <numbers>

#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(rod, BetweenHeldEndsASineDecaysToWhereHeatingAndLossBalance) {
    const double C = 2.3, lambda = 4.7, loss = 0.61, P = 1.9, air = 17.3, a = 31, wave = std::numbers::pi / 5;
    const double level = air + P / loss;
    const auto mode = [=](double t) { return a * std::exp(-(2 * lambda * (1 - std::cos(wave)) + loss) / C * t); };
    return {.parameters = {{"C", C},
                           {"lambda", lambda},
                           {"h", loss},
                           {"P", P},
                           {"air", air},
                           {"a", a},
                           {"k", wave},
                           {"level", level}},
            .model = R"~("parts": [{"id": "bar", "type": "rod", "cells": 4, "capacity": "C", "conductance": "lambda",
                "loss": "h", "heating": "P", "ambient": "air", "start": "level+a*sin(k*i)", "coordinate": "theta",
                "left": {"temperature": "level"}, "right": {"temperature": "level"}}])~",
            .closed_forms = {{"theta1", [=](double t) { return level + mode(t) * std::sin(wave); }},
                             {"theta3", [=](double t) { return level + mode(t) * std::sin(3 * wave); }}}};
}

REFERENCE_CASE(rod, BetweenInsulatedEndsACosineDecaysByTheMaterialsDiffusivity) {
    const double L = 0.37, A = 3.1e-4, kappa = 237, rho = 2700, c = 897, U = 0.071, alpha = 13, a = 31;
    const double width = L / 4, wave = std::numbers::pi / 4;
    const double decay = (2 * kappa * (1 - std::cos(wave)) / (width * width) + alpha * U / A) / (rho * c);
    return {.parameters =
                {{"L", L}, {"A", A}, {"kappa", kappa}, {"rho", rho}, {"c", c}, {"U", U}, {"alpha", alpha}, {"a", a}},
            .model = R"~("parts": [{"id": "bar", "type": "rod", "cells": 4, "length": "L", "area": "A",
                "conductivity": "kappa", "density": "rho", "specific_heat": "c", "perimeter": "U", "transfer": "alpha",
                "start": "20+a*cos(pi*z/L)", "left": {"heat_flow": 0}, "right": {"heat_flow": 0}}])~",
            .duration = 200,
            .closed_forms = {{"T1", [=](double t) { return 20 + a * std::cos(wave / 2) * std::exp(-decay * t); }},
                             {"T3", [=](double t) { return 20 + a * std::cos(2.5 * wave) * std::exp(-decay * t); }}}};
}

REFERENCE_CASE(rod, ASteadyHeatFlowMeetsTheResistancesInSeries) {
    const double Q = 7.3, inner = 2.9, outer = 4.3, G = 1.7, air = 11.3;
    const double second = air + Q / G + Q / outer, first = second + Q / inner;
    return {.parameters = {{"inner", inner},
                           {"outer", outer},
                           {"G", G},
                           {"air", air},
                           {"first", first},
                           {"second", second},
                           {"Q", Q}},
            .model = R"("parts": [{"id": "wall", "type": "rod", "cells": 2, "capacity": [1.3, 0.7],
                "conductance": [9.1, "inner", "outer"], "start": ["first", "second"],
                "left": {"heat_flow": "Q"}, "right": {"temperature": "air", "conductance": "G"}}])",
            .closed_forms = {{"T1", constant(first)}, {"T2", constant(second)}}};
}

}  // namespace
}  // namespace oscilla::test
