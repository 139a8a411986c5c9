#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(series, SpringsBehindEachOtherAddTheirCompliances) {
    const double m = 1.3, c1 = 17.9, c2 = 41, c3 = 29, axis = 0.47, l0 = 0.83;
    const double c = 1 / (1 / c1 + 1 / c2 + 1 / c3);
    const double first = 1.4 * std::cos(axis) - l0;
    const auto stretch = [=](double t) { return first * std::cos(std::cos(axis) * std::sqrt(c / m) * t); };
    return {.parameters = {{"m", m}, {"c1", c1}, {"c2", c2}, {"c3", c3}, {"alpha", axis}, {"l0", l0}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1.4, 0], "mass": "m"},
                {"id": "s", "type": "series", "from": "o", "to": "q", "axis": "alpha", "rest_length": "l0",
                 "stages": [{"stiffness": "c1"}, {"stiffness": "c2"}, {"stiffness": "c3"}]}])",
            .duration = 2,
            .closed_forms = {{"s.stretch", stretch}, {"s.force", [=](double t) { return c * stretch(t); }}}};
}

/// The tension follows F̈ + c/d·Ḟ + c/m·F = 0.
REFERENCE_CASE(series, AMaxwellBodyRingsDownAndForgetsItsLength) {
    const double m = 1.3, c = 47, d = 23, a = 0.21;
    const double decay = c / (2 * d), w = std::sqrt(c / m - decay * decay);
    const auto force = [=](double t) {
        return c * a * std::exp(-decay * t) * (std::cos(w * t) - decay / w * std::sin(w * t));
    };
    const auto speed = [=](double t) { return -c * a / (m * w) * std::exp(-decay * t) * std::sin(w * t); };
    return {.parameters = {{"m", m}, {"c", c}, {"d", d}, {"a", a}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1.4, 0], "mass": "m", "start": "a"},
                {"id": "s", "type": "series", "from": "o", "to": "q", "stages": [{"damping": "d"}, {"stiffness": "c"}]}])",
            .duration = 2,
            .closed_forms = {{"q_dot", speed},
                             {"s.force", force},
                             {"s.stretch1", [=](double t) { return -m * speed(t) / d; }},
                             {"energy.potential", [=](double t) { return force(t) * force(t) / (2 * c); }}}};
}

/// Held at the stretch x, the first stage creeps until both springs carry the same tension.
REFERENCE_CASE(series, TwoKelvinBodiesRelaxWithOneTimeConstant) {
    const double c1 = 17.9, d1 = 5.3, c2 = 41, d2 = 29, x = 0.57, start = -0.1;
    const double rate = (c1 + c2) / (d1 + d2), end = c2 * x / (c1 + c2);
    const auto first = [=](double t) { return end + (start - end) * std::exp(-rate * t); };
    return {.parameters = {{"c1", c1}, {"d1", d1}, {"c2", c2}, {"d2", d2}, {"l0", 1.4 - x}, {"s0", start}},
            .model =
                R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "p", "type": "anchor", "at": [1.4, 0]},
                {"id": "s", "type": "series", "from": "o", "to": "p", "rest_length": "l0",
                 "stages": [{"stiffness": "c1", "damping": "d1", "start": "s0"}, {"stiffness": "c2", "damping": "d2"}]}])",
            .duration = 2,
            .closed_forms = {{"s.stretch1", first},
                             {"s.force", [=](double t) { return c1 * first(t) + d1 * rate * (end - first(t)); }}}};
}

REFERENCE_CASE(series, DampersBehindEachOtherAddTheirFluidities) {
    const double m = 1.3, d1 = 5.3, d2 = 2.9, v = 0.7;
    const double d = d1 * d2 / (d1 + d2);
    const auto speed = [=](double t) { return v * std::exp(-d / m * t); };
    return {.parameters = {{"m", m}, {"d1", d1}, {"d2", d2}, {"v", v}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1.4, 0], "mass": "m", "start_rate": "v"},
                {"id": "s", "type": "series", "from": "o", "to": "q", "stages": [{"damping": "d1"}, {"damping": "d2"}]}])",
            .duration = 2,
            .closed_forms = {{"s.rate", speed},
                             {"s.force", [=](double t) { return d * speed(t); }},
                             {"energy.dissipated", [=](double t) { return m / 2 * (v * v - speed(t) * speed(t)); }}}};
}

/// The anchor moves at the speed v, and the tension rises to d·v.
REFERENCE_CASE(series, PulledSteadilyAMaxwellBodyFlows) {
    const double c = 47, d = 23, v = 0.21;
    return {.parameters = {{"c", c}, {"d", d}, {"v", v}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "p", "type": "anchor", "at": [1.4, 0], "motion": ["v*t", 0]},
                {"id": "s", "type": "series", "from": "o", "to": "p", "stages": [{"stiffness": "c"}, {"damping": "d"}]}])",
            .duration = 2,
            .closed_forms = {{"s.force", [=](double t) { return d * v * (1 - std::exp(-c / d * t)); }}}};
}

REFERENCE_CASE(series, AllItsDampersWarmTheOil) {
    return {.model = R"("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1, 0], "mass": 2, "start_rate": 1.5},
                {"id": "pots", "type": "series", "from": "wall", "to": "q", "heats": "oil",
                 "stages": [{"damping": 4}, {"damping": 12}]},
                {"id": "oil", "type": "heat_mass", "capacity": 0.5}])",
            .closed_forms = {{"oil", [](double t) { return 20 + 4.5 * (1 - std::exp(-3 * t)); }}}};
}

}  // namespace
}  // namespace oscilla::test
