#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(wheel, AHoopRollsDownASlopeWithHalfTheAccelerationOfABlock) {
    const double m = 2, r = 0.25, slope = 0.4, a = 9.81 * std::sin(slope) / 2;
    const auto x = [=](double t) { return 0.1 - 0.5 * t + a * t * t / 2; };
    return {.parameters = {{"m", m}, {"r", r}, {"alpha", slope}},
            .model = R"("parts": [{"id": "hoop", "type": "wheel", "at": [1, 2], "radius": "r", "mass": "m",
                "inertia": "m*r^2", "track": "-alpha", "coordinate": "x", "start": 0.1, "start_rate": -0.5}])",
            .closed_forms = {{"x", x},
                             {"hoop.angle", [=](double t) { return -x(t) / r; }},
                             {"hoop.y", [=](double t) { return 2 - x(t) * std::sin(slope); }},
                             {"hoop.normal", constant(m * 9.81 * std::cos(slope))},
                             {"hoop.friction", constant(-m * a)}}};
}

REFERENCE_CASE(wheel, ADiscOnAPushedCartGetsAThirdOfItsAcceleration) {
    const double cart = 3, m = 1.5, force = 2, a = force / (cart + m / 3);
    return {.parameters = {{"M", cart}, {"m", m}, {"F", force}},
            .model = R"("parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": "M"},
                {"id": "s", "type": "wheel", "on": "x", "at": [0, 0.3], "radius": 0.2, "mass": "m"},
                {"id": "push", "type": "force", "on": "x", "value": "F"}])",
            .closed_forms = {{"x", [=](double t) { return a * t * t / 2; }},
                             {"s", [=](double t) { return -a * t * t / 3; }},
                             {"s.friction", constant(m * a / 3)},
                             {"x.normal", constant((cart + m) * 9.81)}}};
}

REFERENCE_CASE(wheel, WithoutGravityItRunsRoundABowlAtAConstantSpeed) {
    const double m = 2, v = 1.2, bend = 0.8;
    return {.parameters = {{"m", m}, {"v", v}},
            .model = R"("gravity": 0, "parts": [{"id": "s", "type": "wheel", "at": [0, 0], "radius": 0.2, "mass": "m",
                "surface_radius": 1, "start_rate": "v"}])",
            .closed_forms = {{"s.x", [=](double t) { return bend * std::sin(v * t / bend); }},
                             {"s.y", [=](double t) { return bend * (1 - std::cos(v * t / bend)); }},
                             {"s.normal", constant(m * v * v / bend)}}};
}

REFERENCE_CASE(wheel, AnEccentricOneRocksAboutItsPointOfContact) {
    const double m = 2, r = 0.5, e = 0.2, inertia = 0.15, size = 1e-4;
    const double omega = std::sqrt(m * 9.81 * e / (inertia + m * (r - e) * (r - e)));
    return {.parameters = {{"m", m}, {"r", r}, {"e", e}, {"J", inertia}, {"x0", size}},
            .model = R"("parts": [{"id": "x", "type": "wheel", "at": [0, 0], "radius": "r", "mass": "m", "inertia": "J",
                "com": [0, "-e"], "start": "x0"}])",
            .closed_forms = {{"x", [=](double t) { return size * std::cos(omega * t); }, 1e-10}}};
}

}  // namespace
}  // namespace oscilla::test
