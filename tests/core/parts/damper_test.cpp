#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(damper, TwoMassesComeToOneSpeedByItsShareAlongTheAxis) {
    const double m1 = 1.3, m2 = 0.7, d = 0.93, axis = 0.47, v = 1.9;
    const double reduced = m1 * m2 / (m1 + m2);
    const auto slip = [=](double t) { return v * std::exp(-d * std::pow(std::cos(axis), 2) / reduced * t); };
    return {
        .parameters = {{"m1", m1}, {"m2", m2}, {"d", d}, {"alpha", axis}, {"v", v}},
        .model = R"("parts": [{"id": "q1", "type": "mass", "at": [0.4, 0], "mass": "m1"},
                {"id": "q2", "type": "mass", "at": [1.7, 0], "mass": "m2", "start_rate": "v"},
                {"id": "pot", "type": "damper", "from": "q1", "to": "q2", "damping": "d", "axis": "alpha"}])",
        .closed_forms = {{"q1_dot", [=](double t) { return m2 * (v - slip(t)) / (m1 + m2); }},
                         {"q2_dot", [=](double t) { return (m2 * v + m1 * slip(t)) / (m1 + m2); }},
                         {"pot.force", [=](double t) { return d * std::cos(axis) * slip(t); }},
                         {"energy.dissipated", [=](double t) { return reduced / 2 * (v * v - slip(t) * slip(t)); }}}};
}

REFERENCE_CASE(damper, ItTowsAFreeMassAlongTheLineThroughItsEnds) {
    const double m = 1.3, d = 2.9, v = 0.7;
    const auto speed = [=](double t) { return v * (1 - std::exp(-d / m * t)); };
    return {.parameters = {{"m", m}, {"d", d}, {"v", v}},
            .model = R"("gravity": 0, "parts": [
                {"id": "tug", "type": "anchor", "at": [0.9, 1.2], "motion": ["0.6*v*t", "0.8*v*t"]},
                {"id": "b", "type": "mass", "at": [0, 0], "mass": "m", "track": "free"},
                {"id": "pot", "type": "damper", "from": "b", "to": "tug", "damping": "d"}])",
            .closed_forms = {{"b_x_dot", [=](double t) { return 0.6 * speed(t); }},
                             {"b_y_dot", [=](double t) { return 0.8 * speed(t); }},
                             {"pot.force", [=](double t) { return d * (v - speed(t)); }},
                             {"energy.supplied", [=](double t) { return m * v * speed(t); }}}};
}

REFERENCE_CASE(damper, QuadraticDragLeadsToATerminalSpeed) {
    const double m = 1.3, k = 0.37, g = 9.81;
    const auto v = [=](double t) { return std::sqrt(m * g / k) * std::tanh(std::sqrt(k * g / m) * t); };
    const auto x = [=](double t) { return m / k * std::log(std::cosh(std::sqrt(k * g / m) * t)); };
    return {
        .parameters = {{"m", m}, {"k", k}, {"rate", 99}},
        .model = R"json("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [0, -1], "mass": "m", "track": "-pi/2"},
                {"id": "d", "type": "damper", "from": "o", "to": "q", "law": "k*rate*abs(rate)"}])json",
        .duration = 2,
        .closed_forms = {{"q", x},
                         {"d.rate", v},
                         {"d.force", [=](double t) { return k * v(t) * v(t); }},
                         {"energy.dissipated", [=](double t) { return m * g * x(t) - m / 2 * v(t) * v(t); }, 1e-6}}};
}

REFERENCE_CASE(damper, ItsOilGetsTheKineticEnergy) {
    return {.model = R"("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1, 0], "mass": 2, "start_rate": 1.5},
                {"id": "pot", "type": "damper", "from": "wall", "to": "q", "damping": 3, "heats": "oil"},
                {"id": "oil", "type": "heat_mass", "capacity": 0.5}])",
            .closed_forms = {{"oil", [](double t) { return 20 + 4.5 * (1 - std::exp(-3 * t)); }}}};
}

}  // namespace
}  // namespace oscilla::test
