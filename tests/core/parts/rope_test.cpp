#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(rope, AHeavyPulleyMakesTheTensionsOfAtwoodsMachineDiffer) {
    const double left = 2.2, right = 2, inertia = 0.03, r = 0.2,
                 a = (left - right) * 9.81 / (left + right + inertia / (r * r));
    return {
        .parameters = {{"m1", left}, {"m2", right}, {"J", inertia}, {"r", r}},
        .model =
            R"("parts": [{"id": "y", "type": "mass", "at": ["-r", -1.5], "mass": "m1", "track": "-pi/2", "start": 0.1},
                {"id": "y2", "type": "mass", "at": ["r", -1.5], "mass": "m2", "track": "-pi/2"},
                {"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "r", "mass": 1, "com": 0, "inertia": "J"},
                {"id": "rope", "type": "rope", "route": ["y", {"around": "phi", "radius": "r", "sense": "clockwise"}, "y2"]}])",
        .closed_forms = {{"y", [=](double t) { return 0.1 + a * t * t / 2; }},
                         {"phi", [=](double t) { return (0.1 + a * t * t / 2) / r; }},
                         {"rope.force", constant(left * (9.81 - a))},
                         {"rope.force2", constant(right * (9.81 + a))},
                         {"phi.force_y", constant(9.81 + left * (9.81 - a) + right * (9.81 + a))}}};
}

REFERENCE_CASE(rope, ABlockAndTackleWithIdealPulleysHalvesTheWay) {
    const double load = 2.5 + 0.5, weight = 2, a = (2 * weight - load) * 9.81 / (4 * weight + load);
    return {.model = R"("parts": [{"id": "y", "type": "mass", "at": [0, -2], "mass": 2.5, "track": "pi/2"},
                {"id": "hook", "type": "anchor", "at": [-0.1, 0]}, {"id": "o", "type": "anchor", "at": [0.3, 0]},
                {"id": "loose", "type": "link", "hinge": "y", "length": 0.1, "mass": 0.5, "com": 0, "inertia": 0},
                {"id": "fast", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0},
                {"id": "s", "type": "mass", "at": [0.5, -1], "mass": 2, "track": "-pi/2"},
                {"id": "rope", "type": "rope", "route": ["hook", {"around": "loose", "radius": 0.1, "sense": "anticlockwise"},
                    {"around": "fast", "radius": 0.2, "sense": "clockwise"}, "s"]}])",
            .closed_forms = {{"y", [=](double t) { return a * t * t / 2; }},
                             {"s", [=](double t) { return a * t * t; }},
                             {"rope.force", constant(weight * (9.81 - 2 * a))},
                             {"rope.force3", constant(weight * (9.81 - 2 * a))}}};
}

REFERENCE_CASE(rope, AYoYoFallsStraightDown) {
    const double m = 0.2, inertia = 0.001, r = 0.02, a = 9.81 / (1 + inertia / (m * r * r));
    return {.parameters = {{"m", m}, {"J", inertia}, {"r", r}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "spool", "type": "body", "at": ["r", -0.5], "mass": "m", "inertia": "J", "radius": 0.1, "coordinate": ["x", "y", "phi"]},
                {"id": "rope", "type": "rope", "route": ["o", {"around": "spool", "radius": "r", "sense": "anticlockwise"}]}])",
            .closed_forms = {{"x", constant(0)},
                             {"y", [=](double t) { return -a * t * t / 2; }},
                             {"phi", [=](double t) { return -a / r * t * t / 2; }},
                             {"rope.force", constant(m * (9.81 - a))}}};
}

REFERENCE_CASE(rope, OneOfAGivenLengthLetsAWeightDownFromAnEyelet) {
    const double table = 3, weight = 1, a = weight * 9.81 / (table + weight);
    return {
        .model = R"("parts": [{"id": "x", "type": "mass", "at": [-3, 0], "mass": 3, "start": 0.5},
                {"id": "edge", "type": "anchor", "at": [0, 0]},
                {"id": "y", "type": "mass", "at": [0, -1], "mass": 1, "track": "-pi/2"},
                {"id": "rope", "type": "rope", "route": ["x", "edge", "y"], "length": 4.2}])",
        .closed_forms = {{"y", [=](double t) { return 0.7 + a * t * t / 2; }}, {"rope.force", constant(table * a)}}};
}

REFERENCE_CASE(rope, ASlackOneThrowsAFallingWeightBack) {
    const double e = 0.61, drop = 0.73, taut = std::sqrt(2 * drop / 9.81);
    return {.parameters = {{"e", e}, {"h", drop}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "y", "type": "mass", "at": [0, -0.5], "mass": 1.3, "track": "-pi/2"},
                {"id": "rope", "type": "rope", "route": ["o", "y"], "length": "0.5 + h", "slack": true, "restitution": "e"}])",
            .duration = 0.8,
            .closed_forms = {{"y_dot", [=](double t) { return 9.81 * (t < taut ? t : t - (1 + e) * taut); }},
                             {"rope.force", constant(0)}}};
}

REFERENCE_CASE(rope, WhenAtwoodsHeavyWeightLandsTheLightOneFliesOn) {
    const double m1 = 2.9, m2 = 1.3, h = 0.61, a = 9.81 * (m1 - m2) / (m1 + m2), lands = std::sqrt(2 * h / a);
    return {.parameters = {{"m1", m1}, {"m2", m2}, {"h", h}},
            .model = R"("parts": [{"id": "y1", "type": "mass", "at": [-0.2, -1.5], "mass": "m1", "track": "-pi/2"},
                {"id": "y2", "type": "mass", "at": [0.2, -1.5], "mass": "m2", "track": "pi/2"},
                {"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0},
                {"id": "floor", "type": "stop", "on": "y1", "max": "h", "restitution": 0},
                {"id": "rope", "type": "rope", "slack": true, "route": ["y1", {"around": "phi", "radius": 0.2, "sense": "clockwise"}, "y2"]}])",
            .duration = 0.95,
            .closed_forms = {{"y2_dot", [=](double t) { return a * std::min(t, lands) - 9.81 * std::fdim(t, lands); }},
                             {"rope.force", [=](double t) { return t < lands ? m2 * (9.81 + a) : 0; }}}};
}

}  // namespace
}  // namespace oscilla::test
