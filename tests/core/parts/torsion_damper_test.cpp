#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(torsion_damper, TwoFlywheelsComeToOneSpeed) {
    const double J1 = 0.31, J2 = 0.73, d = 0.47, w = 2.9;
    const double reduced = J1 * J2 / (J1 + J2);
    const auto slip = [=](double t) { return w * std::exp(-d / reduced * t); };
    return {
        .parameters = {{"J1", J1}, {"J2", J2}, {"d", d}, {"w", w}},
        .model = R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]}, {"id": "b", "type": "anchor", "at": [1, 0]},
                {"id": "phi1", "type": "link", "hinge": "a", "length": 0.3, "mass": 1, "com": 0, "inertia": "J1"},
                {"id": "phi2", "type": "link", "hinge": "b", "length": 0.3, "mass": 1, "com": 0, "inertia": "J2",
                 "start_rate": "w"},
                {"id": "clutch", "type": "torsion_damper", "from": "phi1", "to": "phi2", "damping": "d"}])",
        .closed_forms = {{"phi1_dot", [=](double t) { return J2 * (w - slip(t)) / (J1 + J2); }},
                         {"phi2_dot", [=](double t) { return (J2 * w + J1 * slip(t)) / (J1 + J2); }},
                         {"clutch.torque", [=](double t) { return d * slip(t); }},
                         {"energy.dissipated", [=](double t) { return reduced / 2 * (w * w - slip(t) * slip(t)); }}}};
}

REFERENCE_CASE(torsion_damper, ACubicLawSlowsAFlywheelAsARoot) {
    const double J = 0.43, k = 0.07, w0 = -3.1;
    const auto w = [=](double t) { return w0 / std::sqrt(1 + 2 * k * w0 * w0 * t / J); };
    return {.parameters = {{"J", J}, {"k", k}, {"w", w0}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "a", "type": "link", "hinge": "o", "length": 0.4, "mass": 1, "com": 0, "inertia": "J", "start_rate": "w"},
                {"id": "d", "type": "torsion_damper", "from": "o", "to": "a", "law": "k*rate^3"}])",
            .duration = 2,
            .closed_forms = {{"a_dot", w}, {"d.torque", [=](double t) { return k * std::pow(w(t), 3); }}}};
}

REFERENCE_CASE(torsion_damper, ItsOilGetsTheKineticEnergy) {
    return {.model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": 0.3, "mass": 1, "com": 0, "inertia": 2,
                 "start_rate": 1.5},
                {"id": "pot", "type": "torsion_damper", "from": "o", "to": "phi", "damping": 3, "heats": "oil"},
                {"id": "oil", "type": "heat_mass", "capacity": 0.5}])",
            .closed_forms = {{"oil", [](double t) { return 20 + 4.5 * (1 - std::exp(-3 * t)); }}}};
}

}  // namespace
}  // namespace oscilla::test
