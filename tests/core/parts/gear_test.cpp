#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(gear, TheSlowWheelsInertiaCountsWithTheSquareOfTheRatio) {
    const double small = 0.01, large = 0.18, ratio = 3, torque = 0.06,
                 alpha = torque / (small + large / (ratio * ratio));
    return {
        .parameters = {{"J1", small}, {"J2", large}, {"n", ratio}, {"M", torque}},
        .model =
            R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "o2", "type": "anchor", "at": [0.4, 0]},
                {"id": "phi1", "type": "link", "hinge": "o", "length": 0.1, "mass": 1, "com": 0, "inertia": "J1"},
                {"id": "phi2", "type": "link", "hinge": "o2", "length": 0.3, "mass": 1, "com": 0, "inertia": "J2"},
                {"id": "mesh", "type": "gear", "from": "phi1", "to": "phi2", "ratio": "-n"},
                {"id": "push", "type": "torque", "on": "phi1", "value": "M"}])",
        .closed_forms = {{"phi1", [=](double t) { return alpha * t * t / 2; }},
                         {"phi2", [=](double t) { return -alpha / ratio * t * t / 2; }},
                         {"mesh.torque", constant(-large * alpha / ratio)}}};
}

/// Willis: against the arm, the planet turns the other way round than the sun, by the ratio of their radii.
REFERENCE_CASE(gear, APlanetOnAFixedSunTurnsFasterThanItsArm) {
    const double sun = 0.3, planet = 0.1, factor = 1 + sun / planet;
    const double alpha = 0.5 / (2 * 0.4 * 0.4 / 3 + 0.4 * 0.4 + 0.005 * factor * factor);
    return {.parameters = {{"R", sun}, {"r", planet}},
            .model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "arm", "type": "link", "hinge": "o", "length": "R + r", "mass": 2},
                {"id": "planet", "type": "link", "hinge": "arm", "length": "r", "mass": 1, "com": 0, "inertia": 0.005},
                {"id": "mesh", "type": "gear", "from": "o", "to": "planet", "carrier": "arm", "ratio": "-r/R"},
                {"id": "push", "type": "torque", "on": "arm", "value": 0.5}])",
            .closed_forms = {{"arm", [=](double t) { return alpha * t * t / 2; }},
                             {"planet", [=](double t) { return factor * alpha * t * t / 2; }}}};
}

REFERENCE_CASE(gear, AFallingRackTurnsItsPinion) {
    const double m = 2, inertia = 0.08, r = 0.2, a = m * 9.81 / (m + inertia / (r * r));
    return {
        .parameters = {{"m", m}, {"J", inertia}, {"r", r}},
        .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "r", "mass": 1, "com": 0, "inertia": "J"},
                {"id": "y", "type": "mass", "at": ["r", 0], "mass": "m", "track": "pi/2"},
                {"id": "mesh", "type": "gear", "from": "phi", "to": "y", "ratio": "1/r"}])",
        .duration = 0.5,
        .closed_forms = {{"y", [=](double t) { return -a * t * t / 2; }}, {"mesh.force", constant(m * (9.81 - a))}}};
}

}  // namespace
}  // namespace oscilla::test
