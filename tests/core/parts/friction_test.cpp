#include <algorithm>

#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(friction, ItHoldsUpToTheStaticForceAndThenSlidesWithLess) {
    const double m = 1.3, sliding = 1.7, sticking = 2.3, k = 4.3;
    const double release = sticking / k;
    const auto speed = [=](double t) {
        return t < release ? 0 : (k * (t + release) / 2 - sliding) * (t - release) / m;
    };
    return {
        .parameters = {{"m", m}, {"F_k", sliding}, {"F_s", sticking}, {"k", k}},
        .model = R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": "m"},
                {"id": "push", "type": "force", "on": "q", "value": "k*t"},
                {"id": "floor", "type": "friction", "on": "q", "force": "F_k", "static_force": "F_s"}])",
        .closed_forms = {{"q_dot", speed}, {"floor.force", [=](double t) { return t < release ? -k * t : -sliding; }}}};
}

REFERENCE_CASE(friction, InAHingeItBringsTwoFlywheelsToOneSpeed) {
    const double J1 = 0.31, J2 = 0.73, M = 0.97, w = -2.9;
    const double reduced = J1 * J2 / (J1 + J2), locking = -w * reduced / M;
    const auto slip = [=](double t) { return std::min(w + M * t / reduced, 0.0); };
    return {
        .parameters = {{"J1", J1}, {"J2", J2}, {"M", M}, {"w", w}},
        .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi1", "type": "link", "hinge": "o", "length": 0.5, "mass": 1, "com": 0, "inertia": "J1"},
                {"id": "phi2", "type": "link", "hinge": {"part": "phi1", "at": [0, 0]}, "length": 0.3, "mass": 1,
                 "com": 0, "inertia": "J2", "start_rate": "w"},
                {"id": "clutch", "type": "friction", "on": "phi2", "force": "M"}])",
        .closed_forms = {{"phi1_dot", [=](double t) { return J2 * (w - slip(t)) / (J1 + J2); }},
                         {"phi2_dot", [=](double t) { return (J2 * w + J1 * slip(t)) / (J1 + J2); }},
                         {"clutch.torque", [=](double t) { return t < locking ? M : 0; }},
                         {"energy.dissipated", [=](double t) { return reduced / 2 * (w * w - slip(t) * slip(t)); }}}};
}

REFERENCE_CASE(friction, ABlockRidesOnACartUntilTheStaticCoefficientIsExceeded) {
    const double cart = 2.9, m = 1.3, mu = 0.19, mu0 = 0.31, k = 23;
    const double release = mu0 * 9.81 * (cart + m) / k;
    return {.parameters = {{"M", cart}, {"m", m}, {"mu", mu}, {"mu0", mu0}, {"k", k}},
            .model = R"("parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": "M"},
                {"id": "s", "type": "mass", "on": "x", "at": [0, 0.3], "mass": "m"},
                {"id": "push", "type": "force", "on": "x", "value": "k*t"},
                {"id": "rough", "type": "friction", "on": "s", "coefficient": "mu", "static_coefficient": "mu0"}])",
            .closed_forms = {
                {"rough.force", [=](double t) { return t < release ? m * k * t / (cart + m) : mu * m * 9.81; }},
                {"s_dot", [=](double t) {
                     return (mu * 9.81 * (cart + m) - k * (t + release) / 2) / cart * std::fdim(t, release);
                 }}}};
}

/// The wedge gives way, so the normal force depends on the friction: N = m·g·cos α/(1 + m/M·sin α·(sin α − μ·cos α)).
REFERENCE_CASE(friction, OnAWedgeThatSlidesItGoesWithTheTrueNormalForce) {
    const double wedge = 2.9, m = 1.3, mu = 0.19, alpha = 0.61;
    const double push = std::sin(alpha) - mu * std::cos(alpha);
    const double normal = m * 9.81 * std::cos(alpha) / (1 + m / wedge * std::sin(alpha) * push);
    return {.parameters = {{"M", wedge}, {"m", m}, {"mu", mu}, {"alpha", alpha}},
            .model = R"("parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": "M"},
                {"id": "s", "type": "mass", "on": "x", "at": [0, 0.5], "mass": "m", "track": "-alpha"},
                {"id": "rough", "type": "friction", "on": "s", "coefficient": "mu"}])",
            .closed_forms = {{"s.normal", constant(normal)},
                             {"rough.force", constant(-mu * normal)},
                             {"x", [=](double t) { return -normal * push / wedge * t * t / 2; }}}};
}

/// The track pulls inward with m·v²/R, so N is negative or positive with the sense, and 1/v grows by μ·t/R.
REFERENCE_CASE(friction, OnAHoopItGoesWithTheSizeOfTheNormalForce) {
    const double m = 1.3, mu = 0.19, radius = 0.7, w = 4.3;
    const auto rate = [=](double t) { return w / (1 + mu * w * t); };
    return {.parameters = {{"m", m}, {"mu", mu}, {"R", radius}, {"w", w}},
            .model = R"~("gravity": 0, "parts": [
                {"id": "phi", "type": "mass", "at": [0, 0], "mass": "m", "path": ["R*sin(phi)", "R*cos(phi)"], "start_rate": "w"},
                {"id": "rough", "type": "friction", "on": "phi", "coefficient": "mu"}])~",
            .closed_forms = {{"phi_dot", rate},
                             {"rough.force", [=](double t) { return -mu * m * radius * rate(t) * rate(t); }}}};
}

REFERENCE_CASE(friction, AClutchThatIsClosedSlowlyBringsTwoShaftsToOneSpeed) {
    const double j1 = 0.31, j2 = 0.73, k = 3.7, w = 2.9, locking = std::sqrt(2 * w * j1 * j2 / (j1 + j2) / k);
    const auto impulse = [=](double t) { return k * std::pow(std::min(t, locking), 2) / 2; };
    return {
        .parameters = {{"J1", j1}, {"J2", j2}, {"k", k}, {"w", w}},
        .model =
            R"("inputs": {"M": "k*t"}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "p", "type": "anchor", "at": [1, 0]},
                {"id": "phi1", "type": "link", "hinge": "o", "length": 0.3, "mass": 1, "com": 0, "inertia": "J1", "start_rate": "w"},
                {"id": "phi2", "type": "link", "hinge": "p", "length": 0.3, "mass": 1, "com": 0, "inertia": "J2"},
                {"id": "clutch", "type": "friction", "on": "phi2", "against": "phi1", "force": "M"}])",
        .closed_forms = {{"phi1_dot", [=](double t) { return w - impulse(t) / j1; }},
                         {"phi2_dot", [=](double t) { return impulse(t) / j2; }},
                         {"clutch.torque", [=](double t) { return t < locking ? k * t : 0; }}}};
}

REFERENCE_CASE(friction, ItsPadGetsTheKineticEnergy) {
    const auto speed = [](double t) { return std::max(1.5 - 2 * t, 0.0); };
    return {.model = R"("parts": [{"id": "q", "type": "mass", "at": [1, 0], "mass": 2, "start_rate": 1.5},
                {"id": "brake", "type": "friction", "on": "q", "force": 4, "heats": "pad"},
                {"id": "pad", "type": "heat_mass", "capacity": 0.5}])",
            .closed_forms = {{"pad", [=](double t) { return 24.5 - 2 * speed(t) * speed(t); }}}};
}

}  // namespace
}  // namespace oscilla::test
