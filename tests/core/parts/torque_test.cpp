#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(torque, ItSpinsUpAWheelAndLeavesTheLinkThatCarriesItAtRest) {
    const double J = 0.31, a = 1.7, w = 3.7;
    const auto rate = [=](double t) { return a * std::sin(w * t) / (J * w); };
    return {.parameters = {{"J", J}, {"a", a}, {"w", w}},
            .model = R"~("inputs": {"M": "a*cos(w*t)"}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "arm", "type": "link", "hinge": "o", "length": 0.9, "mass": 1.3},
                {"id": "phi", "type": "link", "hinge": "arm", "length": 0.3, "mass": 1, "com": 0, "inertia": "J"},
                {"id": "motor", "type": "torque", "on": "phi", "value": "M"}])~",
            .closed_forms = {{"phi_dot", rate},
                             {"arm", constant(0)},
                             {"motor.torque", [=](double t) { return a * std::cos(w * t); }},
                             {"energy.supplied", [=](double t) { return J / 2 * rate(t) * rate(t); }}},
            .has_solids = false};
}

REFERENCE_CASE(torque, AFanThatBrakesByTheSquareOfItsSpeedSlowsOnAHyperbola) {
    const double J = 0.31, k = 0.17, w = 3.7;
    return {.parameters = {{"J", J}, {"k", k}, {"w", w}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": 0.3, "mass": 1, "com": 0, "inertia": "J",
                 "start_rate": "w"},
                {"id": "air", "type": "torque", "on": "phi", "value": "-k*phi_dot^2"}])",
            .closed_forms = {{"phi_dot", [=](double t) { return w / (1 + k * w * t / J); }}},
            .has_solids = false};
}

}  // namespace
}  // namespace oscilla::test
