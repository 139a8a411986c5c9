#include <algorithm>

#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(contact, TwoCartsKeepTheirMomentumAndPartWithTheRestitution) {
    const double m1 = 1.3, m2 = 2.9, v = 2.3, e = 0.61, r1 = 0.17, r2 = 0.23;
    const double hit = (1.5 - r1 - r2) / v, impulse = (1 + e) * m1 * m2 / (m1 + m2) * v;
    return {.parameters = {{"m1", m1}, {"m2", m2}, {"v", v}, {"e", e}, {"r1", r1}, {"r2", r2}},
            .model = R"("parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": "m1", "start_rate": "v"},
                {"id": "b", "type": "mass", "at": [1.5, 0], "mass": "m2"},
                {"id": "hit", "type": "contact", "from": "a", "to": "b", "from_radius": "r1", "to_radius": "r2", "restitution": "e"}])",
            .closed_forms = {{"b", [=](double t) { return impulse / m2 * std::fdim(t, hit); }},
                             {"hit.gap", [=](double t) { return t < hit ? v * (hit - t) : e * v * (t - hit); }},
                             {"momentum.x", constant(m1 * v)},
                             {"energy.dissipated", [=](double t) { return t < hit ? 0 : (1 - e) * impulse * v / 2; }}}};
}

REFERENCE_CASE(contact, ABallSkidsUntilItRollsWithFiveSeventhsOfItsSpeed) {
    const double m = 1.3, r = 0.11, mu = 0.23, v = 3.1, rolls = 2 * v / (7 * mu * 9.81);
    return {.parameters = {{"m", m}, {"r", r}, {"mu", mu}, {"v", v}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "ball", "type": "body", "at": [0, "r"], "mass": "m", "inertia": "2/5*m*r^2", "radius": "r",
                 "coordinate": ["x", "y", "phi"], "start_rate": ["v", 0, 0]},
                {"id": "lane", "type": "contact", "from": "o", "to": "ball", "normal": "pi/2", "to_radius": "r", "coefficient": "mu"}])",
            .closed_forms = {{"x_dot", [=](double t) { return v - mu * 9.81 * std::min(t, rolls); }},
                             {"phi_dot", [=](double t) { return -2.5 * mu * 9.81 / r * std::min(t, rolls); }},
                             {"lane.force", constant(m * 9.81)},
                             {"lane.friction", [=](double t) { return t < rolls ? -mu * m * 9.81 : 0; }},
                             {"momentum.angular", constant(-m * v * r)}}};
}

REFERENCE_CASE(contact, APuckIsHeldUpToTheStaticCoefficient) {
    const double m = 1.3, mu = 0.23, mu0 = 0.37, k = 9.1, release = mu0 * m * 9.81 / k;
    return {.parameters = {{"m", m}, {"mu", mu}, {"mu0", mu0}, {"k", k}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "puck", "type": "mass", "at": [0.5, 0.2], "mass": "m", "track": "free", "coordinate": ["x", "y"]},
                {"id": "push", "type": "force", "on": "puck", "value": "k*t"},
                {"id": "floor", "type": "contact", "from": "o", "to": "puck", "normal": "pi/2", "from_radius": 0.1, "to_radius": 0.1,
                 "coefficient": "mu", "static_coefficient": "mu0"}])",
            .closed_forms = {
                {"x_dot", [=](double t) { return (k * (t + release) / 2 / m - mu * 9.81) * std::fdim(t, release); }},
                {"floor.friction", [=](double t) { return t < release ? -k * t : -mu * m * 9.81; }}}};
}

/// Along the bar, r̈ = Ω²·r − μ·N/m, and across it N = 2·m·Ω·ṙ.
REFERENCE_CASE(contact, AWallThatTurnsThrowsAPuckOutward) {
    const double m = 1.3, mu = 0.23, w = 1.7, r0 = 0.31, growth = w * (std::hypot(1, mu) - mu);
    const auto r = [=](double t) { return r0 * std::exp(growth * t); };
    return {.parameters = {{"m", m}, {"mu", mu}, {"W", w}, {"r0", r0}, {"v0", growth * r0}},
            .model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": 1.5, "mass": 1, "zero": "pi/2"},
                {"id": "motor", "type": "drive", "on": "phi", "value": "W*t"},
                {"id": "puck", "type": "mass", "at": ["r0", 0], "mass": "m", "track": "free", "coordinate": ["x", "y"], "start_rate": ["v0", "W*r0"]},
                {"id": "blade", "type": "contact", "from": {"part": "phi", "at": [0.2, 0]}, "to": "puck", "normal": "pi/2", "coefficient": "mu"}])",
            .closed_forms = {{"puck.y", [=](double t) { return r(t) * std::sin(w * t); }},
                             {"blade.force", [=](double t) { return 2 * m * w * growth * r(t); }}}};
}

REFERENCE_CASE(contact, ARollerThatIsPressedOnASpinningOneIsBroughtUpToSpeed) {
    const double m = 1.3, mu = 0.23, j1 = 0.071, j2 = 0.013, r1 = 0.3, r2 = 0.2, w = 11.3;
    const double friction = mu * m * 9.81, grips = r1 * w / (friction * (r1 * r1 / j1 + r2 * r2 / j2));
    return {.parameters = {{"m", m}, {"mu", mu}, {"J1", j1}, {"J2", j2}, {"r1", r1}, {"r2", r2}, {"w", w}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi1", "type": "link", "hinge": "o", "length": "r1", "mass": 1, "com": 0, "inertia": "J1", "start_rate": "w"},
                {"id": "y", "type": "mass", "at": [0, "r1+r2"], "mass": "m/2", "track": "pi/2"},
                {"id": "phi2", "type": "link", "hinge": "y", "length": "r2", "mass": "m/2", "com": 0, "inertia": "J2"},
                {"id": "nip", "type": "contact", "from": {"part": "phi1", "at": [0, 0]}, "to": {"part": "phi2", "at": [0, 0]},
                 "from_radius": "r1", "to_radius": "r2", "coefficient": "mu"}])",
            .closed_forms = {{"phi1_dot", [=](double t) { return w - friction * r1 / j1 * std::min(t, grips); }},
                             {"phi2_dot", [=](double t) { return -friction * r2 / j2 * std::min(t, grips); }}}};
}

}  // namespace
}  // namespace oscilla::test
