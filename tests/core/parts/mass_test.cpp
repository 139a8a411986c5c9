#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(mass, OnASlopeItFeelsItsShareOfGravity) {
    const double m = 1.7, g = 3.71, slope = 0.43, q0 = 0.19, v0 = 1.3;
    const auto q = [=](double t) { return q0 + v0 * t - g * std::sin(slope) * t * t / 2; };
    const auto v = [=](double t) { return v0 - g * std::sin(slope) * t; };
    const auto y = [=](double t) { return 0.6 + q(t) * std::sin(slope); };
    return {.parameters = {{"m", m}, {"g", g}, {"slope", slope}, {"q0", q0}, {"v0", v0}},
            .model = R"("gravity": "g", "parts": [{"id": "block", "type": "mass", "at": [1.1, 0.6], "mass": "m",
                "track": "slope", "coordinate": "q", "start": "q0", "start_rate": "v0"}])",
            .duration = 2,
            .closed_forms = {{"q", q},
                             {"q_dot", v},
                             {"q_ddot", constant(-g * std::sin(slope))},
                             {"block.x", [=](double t) { return 1.1 + q(t) * std::cos(slope); }},
                             {"block.y", y},
                             {"energy.kinetic", [=](double t) { return m * v(t) * v(t) / 2; }},
                             {"energy.potential", [=](double t) { return m * g * y(t); }}}};
}

REFERENCE_CASE(mass, AFreeOneFliesOnAParabola) {
    const double m = 2.3, u = 1.9, w = 4.3;
    return {.parameters = {{"m", m}, {"u", u}, {"w", w}},
            .model = R"("parts": [{"id": "ball", "type": "mass", "at": [1.1, 0.6], "mass": "m", "track": "free",
                "start": [0.2, -0.1], "start_rate": ["u", "w"]}])",
            .closed_forms = {{"ball_x", [=](double t) { return 0.2 + u * t; }},
                             {"ball.y", [=](double t) { return 0.5 + w * t - 9.81 * t * t / 2; }},
                             {"energy.total", constant(m * (u * u + w * w) / 2 + m * 9.81 * 0.5)}}};
}

}  // namespace
}  // namespace oscilla::test
