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

}  // namespace
}  // namespace oscilla::test
