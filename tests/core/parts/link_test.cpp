#include "tests/core/parts/reference.h"
#include "tests/core/parts/separatrix.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(link, WithJustTheEnergyToReachTheTopItCreepsTowardIt) {
    const double m = 1.3, l = 0.9, along = 0.53, across = 0.17, J = 0.071;
    const double radius = std::hypot(along, across), offset = std::atan2(across, along);
    const Separatrix swing{std::sqrt(m * 9.81 * radius / (J + m * radius * radius))};
    const auto phi = [=](double t) { return swing.angle(t) - offset; };
    return {.parameters =
                {{"m", m}, {"l", l}, {"a", along}, {"b", across}, {"J", J}, {"phi0", phi(0)}, {"w0", swing.rate(0)}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0.3, 1.2]},
                {"id": "arm", "type": "link", "hinge": "o", "length": "l", "mass": "m", "com": ["a", "b"],
                 "inertia": "J", "coordinate": "phi", "start": "phi0", "start_rate": "w0"}])",
            .closed_forms = {{"phi", phi},
                             {"arm.x", [=](double t) { return 0.3 + l * std::sin(phi(t)); }},
                             {"arm.y", [=](double t) { return 1.2 - l * std::cos(phi(t)); }},
                             {"arm.force_x", [=](double t) { return swing.force(t, m, radius, 9.81).x; }},
                             {"arm.force_y", [=](double t) { return swing.force(t, m, radius, 9.81).y; }},
                             {"energy.total", constant(m * 9.81 * (1.2 + radius))}}};
}

REFERENCE_CASE(link, AUniformBarSwingingOnACartKeepsTheMomentumAndTheEnergy) {
    const double M = 2.1, m = 0.7, l = 1.3, w = 2.9;
    return {.parameters = {{"M", M}, {"m", m}, {"l", l}, {"w", w}},
            .model = R"~("outputs": {"moment": "M*x+m*(x+bar.x)/2"}, "parts": [
                {"id": "x", "type": "mass", "at": [0, 0], "mass": "M"},
                {"id": "bar", "type": "link", "hinge": "x", "length": "l", "mass": "m", "start_rate": "w"}])~",
            .duration = 2,
            .closed_forms = {{"moment", [=](double t) { return m * l / 2 * w * t; }},
                             {"energy.total", constant(m * l * l / 3 * w * w / 2 - m * 9.81 * l / 2)}}};
}

REFERENCE_CASE(link, ItsCoordinateCountsFromItsZero) {
    const double m = 1.3, l = 0.9, zero = 0.7;
    const Separatrix swing{std::sqrt(1.5 * 9.81 / l)};
    return {.parameters = {{"m", m}, {"l", l}, {"alpha", zero}, {"phi0", swing.angle(0) - zero}, {"w0", swing.rate(0)}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "arm", "type": "link", "hinge": "o", "length": "l", "mass": "m", "zero": "alpha",
                 "coordinate": "phi", "start": "phi0", "start_rate": "w0"}])",
            .closed_forms = {{"phi", [=](double t) { return swing.angle(t) - zero; }},
                             {"arm.x", [=](double t) { return l * std::sin(swing.angle(t)); }}}};
}

REFERENCE_CASE(link, AThrustThatTurnsWithItIsAConstantTorqueWhateverItsZero) {
    const double m = 1.3, l = 0.9, F = 0.8;
    return {.parameters = {{"m", m}, {"l", l}, {"F", F}},
            .model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "l", "mass": "m", "zero": "2*pi/3"},
                {"id": "jet", "type": "force", "on": "phi", "value": "F", "direction": "pi/2", "turns": true}])",
            .closed_forms = {{"phi", [=](double t) { return 1.5 * F / (m * l) * t * t; }}}};
}

}  // namespace
}  // namespace oscilla::test
