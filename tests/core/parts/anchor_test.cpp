#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(anchor, AShakenWallDrivesAMassByTheTransmissibility) {
    const double m = 1.3, c = 17.9, a = 0.07, w = 2.3;
    const double amplitude = a * c / (c - m * w * w);
    const auto energy = [=](double t) {
        return m / 2 * std::pow(amplitude * w * std::cos(w * t), 2) +
               c / 2 * std::pow((amplitude - a) * std::sin(w * t), 2);
    };
    return {.parameters = {{"m", m}, {"c", c}, {"a", a}, {"w", w}, {"v", amplitude * w}},
            .model = R"~("inputs": {"u": "a*sin(w*t)"}, "parts": [
                {"id": "wall", "type": "anchor", "at": [0.3, 0.2], "motion": ["u", 0]},
                {"id": "q", "type": "mass", "at": [1.4, 0.2], "mass": "m", "start_rate": "v"},
                {"id": "s", "type": "spring", "from": "wall", "to": "q", "stiffness": "c"}])~",
            .duration = 3,
            .closed_forms = {{"q", [=](double t) { return amplitude * std::sin(w * t); }},
                             {"wall.x", [=](double t) { return 0.3 + a * std::sin(w * t); }},
                             {"energy.supplied", [=](double t) { return energy(t) - energy(0); }}}};
}

REFERENCE_CASE(anchor, APendulumOnAnAcceleratedPivotHangsAlongTheApparentGravity) {
    const double m = 0.7, ax = 2.9, ay = -1.7;
    const double lean = -std::atan(ax / (9.81 + ay));
    return {.parameters = {{"m", m}, {"ax", ax}, {"ay", ay}, {"lean", lean}},
            .model = R"("parts": [
                {"id": "pivot", "type": "anchor", "at": [0.3, 1.9], "motion": ["ax*t^2/2", "ay*t^2/2"]},
                {"id": "phi", "type": "link", "hinge": "pivot", "length": 0.8, "mass": "m", "start": "lean"}])",
            .closed_forms = {{"phi", constant(lean)},
                             {"pivot.y", [=](double t) { return 1.9 + ay * t * t / 2; }},
                             {"phi.force_x", constant(m * ax)},
                             {"phi.force_y", constant(m * (9.81 + ay))}}};
}

}  // namespace
}  // namespace oscilla::test
