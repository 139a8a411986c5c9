#include "tests/core/parts/reference.h"
#include "tests/core/parts/separatrix.h"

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

REFERENCE_CASE(mass, OneThatIsFixedToABarSwingsWithIt) {
    const double M = 1.3, m = 0.6, l = 0.9, a = 0.7, b = 0.2;
    const double along = M * l / 2 + m * a, offset = std::atan2(m * b, along);
    const Separatrix swing{std::sqrt(9.81 * std::hypot(along, m * b) / (M * l * l / 3 + m * (a * a + b * b)))};
    const auto phi = [=](double t) { return swing.angle(t) - offset; };
    return {
        .parameters = {{"M", M}, {"m", m}, {"l", l}, {"a", a}, {"b", b}, {"phi0", phi(0)}, {"w0", swing.rate(0)}},
        .model =
            R"("parts": [{"id": "weight", "type": "mass", "on": "phi", "at": ["a", "b"], "track": "fixed", "mass": "m"},
                {"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "l", "mass": "M", "start": "phi0", "start_rate": "w0"}])",
        .closed_forms = {{"phi", phi},
                         {"weight.x", [=](double t) { return a * std::sin(phi(t)) + b * std::cos(phi(t)); }}}};
}

REFERENCE_CASE(mass, OneThatIsFixedToACartTakesASpringAndAddsItsMass) {
    const double M = 1.3, m = 0.6, c = 17;
    return {
        .parameters = {{"M", M}, {"m", m}, {"c", c}},
        .model = R"("parts": [{"id": "load", "type": "mass", "on": "x", "at": [0, 0], "track": "fixed", "mass": "m"},
                {"id": "wall", "type": "anchor", "at": [0, 0]},
                {"id": "x", "type": "mass", "at": [1, 0], "mass": "M", "start": 0.1},
                {"id": "coil", "type": "spring", "from": "wall", "to": "load", "stiffness": "c"}])",
        .closed_forms = {{"x", [=](double t) { return 0.1 * std::cos(std::sqrt(c / (M + m)) * t); }}}};
}

REFERENCE_CASE(mass, ABlockPushesItsWedgeBack) {
    const double wedge = 3, m = 1, s = std::sin(0.5), c = std::cos(0.5), a = 9.81 * s / (wedge + m * s * s);
    return {.model = R"("parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": 3},
                {"id": "s", "type": "mass", "on": "x", "at": [0, 0.5], "track": -0.5, "mass": 1}])",
            .closed_forms = {{"x", [=](double t) { return -m * c * a * t * t / 2; }},
                             {"s", [=](double t) { return (wedge + m) * a * t * t / 2; }},
                             {"s.normal", constant(m * wedge * 9.81 * c / (wedge + m * s * s))}}};
}

/// Huygens: the arc length 4·R·sin(θ/2) is harmonic.
REFERENCE_CASE(mass, OnACycloidItsPeriodDoesNotDependOnTheAmplitude) {
    const double radius = 0.4, omega = std::sqrt(9.81 / (4 * radius));
    return {.parameters = {{"R", radius}},
            .model = R"~("parts": [{"id": "bead", "type": "mass", "at": [0, 0], "mass": 1, "coordinate": "theta",
                "path": ["R*(theta + sin(theta))", "R*(1 - cos(theta))"], "start": 2}])~",
            .closed_forms = {{"theta", [=](double t) { return 2 * std::asin(std::sin(1.0) * std::cos(omega * t)); }}}};
}

}  // namespace
}  // namespace oscilla::test
