#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(torsion_spring, TwoFlywheelsSwingAboutItsRestAngle) {
    const double J1 = 0.31, J2 = 0.73, c = 4.7, rest = 0.37;
    const auto strain = [=](double t) { return -rest * std::cos(std::sqrt(c / J1 + c / J2) * t); };
    return {
        .parameters = {{"J1", J1}, {"J2", J2}, {"c", c}, {"rest", rest}},
        .model = R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]}, {"id": "b", "type": "anchor", "at": [1, 0]},
                {"id": "phi1", "type": "link", "hinge": "a", "length": 0.3, "mass": 1, "com": 0, "inertia": "J1"},
                {"id": "phi2", "type": "link", "hinge": "b", "length": 0.3, "mass": 1, "com": 0, "inertia": "J2"},
                {"id": "shaft", "type": "torsion_spring", "from": "phi1", "to": "phi2", "stiffness": "c",
                 "rest_angle": "rest"}])",
        .duration = 2,
        .closed_forms = {{"phi1", [=](double t) { return -J2 * (rest + strain(t)) / (J1 + J2); }},
                         {"phi2", [=](double t) { return J1 * (rest + strain(t)) / (J1 + J2); }},
                         {"shaft.torque", [=](double t) { return c * strain(t); }},
                         {"energy.potential", [=](double t) { return c / 2 * strain(t) * strain(t); }}}};
}

/// With the torque c·sin(twist), a flywheel is a pendulum. It has just the energy to creep up to half a turn.
REFERENCE_CASE(torsion_spring, ASineLawMakesAPendulumOfAFlywheel) {
    const double J = 0.43, c = 1.7, rest = 0.31;
    const double w = std::sqrt(c / J);
    const auto twist = [=](double t) { return 2 * std::asin(std::tanh(w * t)); };
    return {.parameters = {{"J", J}, {"c", c}, {"r", rest}, {"w", 2 * w}},
            .model = R"json("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "a", "type": "link", "hinge": "o", "length": 0.4, "mass": 1, "com": 0, "inertia": "J", "start": "r", "start_rate": "w"},
                {"id": "s", "type": "torsion_spring", "from": "o", "to": "a", "law": "c*sin(stretch)", "rest_angle": "r"}])json",
            .duration = 1.5,
            .closed_forms = {{"a", [=](double t) { return rest + twist(t); }},
                             {"s.torque", [=](double t) { return c * std::sin(twist(t)); }},
                             {"energy.potential", [=](double t) { return c * (1 - std::cos(twist(t))); }}}};
}

}  // namespace
}  // namespace oscilla::test
