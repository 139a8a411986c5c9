#include <numbers>

#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(chain, BetweenWallsASineIsAModeThatDecays) {
    const double m = 0.7, c = 17.9, d = 0.43, a = 0.13, wave = 2 * std::numbers::pi / 5;
    const double eigenvalue = 2 * (1 - std::cos(wave));
    const double decay = d * eigenvalue / (2 * m), w = std::sqrt(c * eigenvalue / m - decay * decay);
    const auto mode = [=](double t) { return a * std::exp(-decay * t) * std::cos(w * t); };
    return {
        .parameters = {{"m", m}, {"c", c}, {"d", d}, {"a", a}, {"k", wave}, {"delta", decay}},
        .model = R"~("parts": [{"id": "row", "type": "chain", "count": 4, "mass": "m", "stiffness": "c",
                "damping": "d", "start": "a*sin(k*i)", "start_rate": "-delta*a*sin(k*i)"}])~",
        .duration = 2,
        .closed_forms = {{"q1", [=](double t) { return mode(t) * std::sin(wave); }},
                         {"q4", [=](double t) { return mode(t) * std::sin(4 * wave); }},
                         {"energy.potential", [=](double t) { return 1.25 * c * eigenvalue * mode(t) * mode(t); }}}};
}

/// The forces are those that Newton's law asks for if each mass is to follow a_i·exp(−t).
REFERENCE_CASE(chain, UnequalMassesWithAFreeEndFollowTheMotionThatTheirForcesAreMadeFor) {
    const double m1 = 1.3, m2 = 0.7, c1 = 17.9, c2 = 11.3, d1 = 0.43, d2 = 0.91, a1 = 0.13, a2 = -0.19;
    const double tension1 = (c1 - d1) * a1, tension2 = (c2 - d2) * (a2 - a1);
    return {.parameters = {{"m1", m1},
                           {"m2", m2},
                           {"c1", c1},
                           {"c2", c2},
                           {"d1", d1},
                           {"d2", d2},
                           {"a1", a1},
                           {"a2", a2},
                           {"F1", m1 * a1 + tension1 - tension2},
                           {"F2", m2 * a2 + tension2}},
            .model = R"~("parts": [{"id": "row", "type": "chain", "count": 2, "right": "free", "coordinate": "x",
                "mass": ["m1", "m2"], "stiffness": ["c1", "c2"], "damping": ["d1", "d2"],
                "force": ["F1*exp(-t)", "F2*exp(-t)"], "start": ["a1", "a2"], "start_rate": ["-a1", "-a2"]}])~",
            .closed_forms = {
                {"x1", [=](double t) { return a1 * std::exp(-t); }},
                {"x2", [=](double t) { return a2 * std::exp(-t); }},
                {"energy.kinetic", [=](double t) { return (m1 * a1 * a1 + m2 * a2 * a2) / 2 * std::exp(-2 * t); }}}};
}

}  // namespace
}  // namespace oscilla::test
