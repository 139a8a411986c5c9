#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

std::string rotor_with(const std::string& fields) {
    return R"("inputs": {"U": 6}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0.25},
        {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "constant": 0.5, )" +
           fields + "}]";
}

/// L·J·s² + R·J·s + k² has the roots −1 and −2.
REFERENCE_CASE(motor, ItRunsUpToTheSpeedAtWhichItInducesItsVoltage) {
    const auto current = [](double t) { return 12 * (std::exp(-t) - std::exp(-2 * t)); };
    return {.model = rotor_with(R"("resistance": 1.5, "inductance": 0.5)"),
            .closed_forms = {{"phi_dot", [](double t) { return 12 * (1 - 2 * std::exp(-t) + std::exp(-2 * t)); }},
                             {"dc.current", current},
                             {"dc.torque", [=](double t) { return 0.5 * current(t); }}}};
}

REFERENCE_CASE(motor, WithoutInductanceItsCurrentFollowsAtOnce) {
    return {.model = rotor_with(R"("resistance": 2)"),
            .closed_forms = {{"phi_dot", [](double t) { return 12 * (1 - std::exp(-t / 2)); }},
                             {"dc.current", [](double t) { return 3 * std::exp(-t / 2); }},
                             {"dc.torque", [](double t) { return 1.5 * std::exp(-t / 2); }}}};
}

/// The slip between the two follows the same law with their reduced inertia of 0.2 kg·m².
REFERENCE_CASE(motor, ItTurnsTheBodyThatCarriesItTheOtherWay) {
    const auto slip = [](double t) { return 12 * (1 - std::exp(-0.625 * t)); };
    return {.model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "hull", "type": "link", "hinge": "o", "length": 0.5, "mass": 1, "com": 0, "inertia": 1},
                {"id": "phi", "type": "link", "hinge": {"part": "hull", "at": [0, 0]}, "length": 0.2, "mass": 1,
                 "com": 0, "inertia": 0.25},
                {"id": "dc", "type": "motor", "on": "phi", "voltage": 6, "constant": 0.5, "resistance": 2}])",
            .closed_forms = {{"phi_dot", [=](double t) { return 0.8 * slip(t); }},
                             {"hull_dot", [=](double t) { return -0.2 * slip(t); }}}};
}

}  // namespace
}  // namespace oscilla::test
