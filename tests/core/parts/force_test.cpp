#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(force, ItsImpulseIsTheMomentumInItsDirection) {
    const double m = 1.3, a = 2.9, w = 3.7, angle = 2.1;
    const auto speed = [=](double t) { return a * std::sin(w * t) / (m * w); };
    return {.parameters = {{"m", m}, {"a", a}, {"w", w}, {"beta", angle}},
            .model = R"~("gravity": 0, "inputs": {"F": "a*cos(w*t)"}, "parts": [
                {"id": "b", "type": "mass", "at": [0, 0], "mass": "m", "track": "free"},
                {"id": "push", "type": "force", "on": "b", "value": "F", "direction": "beta"}])~",
            .closed_forms = {{"b_x_dot", [=](double t) { return std::cos(angle) * speed(t); }},
                             {"b_y_dot", [=](double t) { return std::sin(angle) * speed(t); }},
                             {"push.force", [=](double t) { return a * std::cos(w * t); }},
                             {"energy.supplied", [=](double t) { return m / 2 * speed(t) * speed(t); }}}};
}

REFERENCE_CASE(force, QuadraticDragAlongTheTrackGivesATerminalSpeed) {
    const double m = 1.3, k = 0.83, slope = -0.61;
    const double pull = -9.81 * std::sin(slope), terminal = std::sqrt(m * pull / k);
    return {.parameters = {{"m", m}, {"k", k}, {"slope", slope}},
            .model = R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": "m", "track": "slope"},
                {"id": "drag", "type": "force", "on": "q", "value": "-k*q_dot^2"}])",
            .closed_forms = {{"q_dot", [=](double t) { return terminal * std::tanh(pull / terminal * t); }}}};
}

REFERENCE_CASE(force, ItHoldsALinkAsideByItsLeverArm) {
    const double m = 1.3, l = 0.9, along = 0.71, across = 0.13, phi = 0.59;
    const double F = m * 9.81 * l / 2 * std::sin(phi) / (along * std::cos(phi) - across * std::sin(phi));
    return {.parameters = {{"m", m}, {"l", l}, {"a", along}, {"b", across}, {"phi0", phi}, {"F", F}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "l", "mass": "m", "start": "phi0"},
                {"id": "push", "type": "force", "on": {"part": "phi", "at": ["a", "b"]}, "value": "F"}])",
            .closed_forms = {{"phi", constant(phi)}, {"phi.force_x", constant(-F)}}};
}

/// Its moment about the hinge is the same at every angle, as that of a rocket on a wheel.
REFERENCE_CASE(force, OneThatTurnsWithALinkHasAConstantMoment) {
    const double J = 0.43, F = 1.7, along = 0.6, across = 0.23, way = 0.9;
    const double moment = F * (along * std::sin(way) - across * std::cos(way));
    const auto angle = [=](double t) { return 0.4 + moment / J * t * t / 2; };
    return {.parameters = {{"J", J}, {"F", F}, {"a", along}, {"b", across}, {"delta", way}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "w", "type": "link", "hinge": "o", "length": 0.7, "mass": 1, "com": 0, "inertia": "J", "start": 0.4},
                {"id": "f", "type": "force", "on": {"part": "w", "at": ["a", "b"]}, "value": "F", "direction": "delta", "turns": true}])",
            .duration = 2,
            .closed_forms = {{"w", angle},
                             {"w.force_x", [=](double t) { return -F * std::sin(angle(t) + way); }},
                             {"energy.supplied", [=](double t) { return moment * (angle(t) - 0.4); }}}};
}

}  // namespace
}  // namespace oscilla::test
