#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(body, AThrownOneSpinsUpUnderATorqueAndFliesOnAParabola) {
    const double m = 2, inertia = 0.4, torque = 0.6, lift = 5;
    return {.parameters = {{"m", m}, {"J", inertia}, {"M", torque}, {"F", lift}},
            .model = R"("parts": [{"id": "box", "type": "body", "at": [1, 2], "mass": "m", "inertia": "J",
                 "coordinate": ["x", "y", "phi"], "start": [0.1, 0.2, 0.3], "start_rate": [1, 3, -2]},
                {"id": "twist", "type": "torque", "on": "box", "value": "M"},
                {"id": "lift", "type": "force", "on": "box", "value": "F", "direction": "pi/2"}])",
            .closed_forms = {{"box.x", [](double t) { return 1.1 + t; }},
                             {"y", [=](double t) { return 0.2 + 3 * t + (lift / m - 9.81) * t * t / 2; }},
                             {"phi", [=](double t) { return 0.3 - 2 * t + torque / inertia * t * t / 2; }}}};
}

REFERENCE_CASE(body, WithAMassFixedToItItTurnsAboutTheirCommonCentre) {
    return {.model = R"("gravity": 0, "parts": [
                {"id": "b", "type": "body", "at": [0, 0], "mass": 3, "inertia": 0.1, "start_rate": [0, -0.2, 2]},
                {"id": "knob", "type": "mass", "on": "b", "at": [0.4, 0], "track": "fixed", "mass": 1}])",
            .closed_forms = {{"b_angle", [](double t) { return 2 * t; }},
                             {"b_x", [](double t) { return 0.1 - 0.1 * std::cos(2 * t); }},
                             {"knob.y", [](double t) { return 0.3 * std::sin(2 * t); }}}};
}

}  // namespace
}  // namespace oscilla::test
