#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(spring, TwoMassesSwingAgainstEachOtherWithTheReducedMass) {
    const double m1 = 1.3, m2 = 0.7, c = 17.9, a = 0.23;
    const auto stretch = [=](double t) { return a * std::cos(std::sqrt(c / m1 + c / m2) * t); };
    return {.parameters = {{"m1", m1}, {"m2", m2}, {"c", c}, {"a", a}},
            .model = R"("parts": [{"id": "q1", "type": "mass", "at": [0.4, 0], "mass": "m1"},
                {"id": "q2", "type": "mass", "at": [1.7, 0], "mass": "m2", "start": "a"},
                {"id": "s", "type": "spring", "from": "q1", "to": "q2", "stiffness": "c"}])",
            .duration = 2,
            .closed_forms = {{"q1", [=](double t) { return m2 * (a - stretch(t)) / (m1 + m2); }},
                             {"q2", [=](double t) { return (m2 * a + m1 * stretch(t)) / (m1 + m2); }},
                             {"s.force", [=](double t) { return c * stretch(t); }},
                             {"energy.potential", [=](double t) { return c / 2 * std::pow(stretch(t), 2); }}}};
}

REFERENCE_CASE(spring, WithAnAxisItFeelsOnlyTheProjectedLength) {
    const double m = 1.3, c = 17.9, axis = 0.47, l0 = 0.83;
    const double first = 1.4 * std::cos(axis) - 0.6 * std::sin(axis) - l0;
    const auto stretch = [=](double t) { return first * std::cos(std::cos(axis) * std::sqrt(c / m) * t); };
    return {.parameters = {{"m", m}, {"c", c}, {"alpha", axis}, {"l0", l0}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0.6]},
                {"id": "q", "type": "mass", "at": [1.4, 0], "mass": "m"},
                {"id": "s", "type": "spring", "from": "o", "to": "q", "stiffness": "c", "axis": "alpha",
                 "rest_length": "l0"}])",
            .duration = 2,
            .closed_forms = {{"q", [=](double t) { return (stretch(t) - first) / std::cos(axis); }},
                             {"s.force", [=](double t) { return c * stretch(t); }}}};
}

REFERENCE_CASE(spring, ItsTensionHoldsAMassOnACircle) {
    const double m = 1.3, c = 17.9, r = 1.1, l0 = 0.83;
    const double w = std::sqrt(c * (r - l0) / (m * r));
    return {.parameters = {{"m", m}, {"c", c}, {"r", r}, {"l0", l0}, {"v", w * r}},
            .model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "b", "type": "mass", "at": ["r", 0], "mass": "m", "track": "free", "start_rate": [0, "v"]},
                {"id": "s", "type": "spring", "from": "b", "to": "o", "stiffness": "c", "rest_length": "l0"}])",
            .duration = 3,
            .closed_forms = {{"b.x", [=](double t) { return r * std::cos(w * t); }},
                             {"b.y", [=](double t) { return r * std::sin(w * t); }},
                             {"s.force", constant(c * (r - l0))},
                             {"energy.potential", constant(c / 2 * std::pow(r - l0, 2))}}};
}

REFERENCE_CASE(spring, WithoutRestLengthItSwingsAMassOnAnEllipse) {
    const double m = 1.3, c = 17.9, a = 1.1, b = 0.43;
    const double w = std::sqrt(c / m);
    const auto place = [=](double t) { return Vec2{a * std::cos(w * t), b * std::sin(w * t)}; };
    return {.parameters = {{"m", m}, {"c", c}, {"a", a}, {"v", w * b}},
            .model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "b", "type": "mass", "at": ["a", 0], "mass": "m", "track": "free", "start_rate": [0, "v"]},
                {"id": "s", "type": "spring", "from": "o", "to": "b", "stiffness": "c", "rest_length": 0}])",
            .duration = 2,
            .closed_forms = {{"b.x", [=](double t) { return place(t).x; }},
                             {"b.y", [=](double t) { return place(t).y; }},
                             {"s.force", [=](double t) { return c * norm(place(t)); }}}};
}

/// With the tension c·s + k·s³, a mass let go at a follows a·cn(ω·t), and ω² = (c + k·a²)/m.
REFERENCE_CASE(spring, ACubicLawGivesJacobisCosine) {
    const double m = 1.3, c = 17.9, k = 143, a = 0.37;
    const double w = std::sqrt((c + k * a * a) / m);
    const auto x = [=](double t) { return a * boost::math::jacobi_cn(std::sqrt(k * a * a / (2 * m * w * w)), w * t); };
    return {.parameters = {{"m", m}, {"c", c}, {"k", k}, {"a", a}, {"stretch", 99}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1.4, 0], "mass": "m", "start": "a"},
                {"id": "s", "type": "spring", "from": "o", "to": "q", "law": "c*stretch+k*stretch^3"}])",
            .duration = 2,
            .closed_forms = {
                {"q", x},
                {"s.stretch", x},
                {"s.force", [=](double t) { return c * x(t) + k * std::pow(x(t), 3); }, 1e-6},
                {"energy.potential", [=](double t) { return c / 2 * std::pow(x(t), 2) + k / 4 * std::pow(x(t), 4); }}}};
}

REFERENCE_CASE(spring, WithPlayItActsOnlyBeyondTheGap) {
    const double m = 1.3, c = 170, gap = 0.21, v = 0.9;
    const double w = std::sqrt(c / m), hit = gap / v, leave = hit + std::acos(-1) / w;
    const auto beyond = [=](double t) { return t < hit || t > leave ? 0 : v / w * std::sin(w * (t - hit)); };
    return {.parameters = {{"m", m}, {"c", c}, {"b", gap}, {"v", v}},
            .model = R"json("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "q", "type": "mass", "at": [1.4, 0], "mass": "m", "start_rate": "v"},
                {"id": "s", "type": "spring", "from": "o", "to": "q", "law": "c*max(0,stretch-b)"}])json",
            .duration = 1,
            .closed_forms = {
                {"q", [=](double t) { return t < hit ? v * t : gap + beyond(t) - v * std::max(t - leave, 0.0); }},
                {"energy.potential", [=](double t) { return c / 2 * std::pow(beyond(t), 2); }}}};
}

/// The law has no integral in closed form. On a circle, its tension is m·v²/r.
REFERENCE_CASE(spring, AnyLawHoldsAMassOnACircle) {
    const double m = 1.3, c = 17.9, r = 1.1, l0 = 0.83;
    const double w = std::sqrt(c * std::sin(std::pow(r - l0, 2) + r - l0) / (m * r));
    return {
        .parameters = {{"m", m}, {"c", c}, {"r", r}, {"l0", l0}, {"v", w * r}},
        .model = R"json("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "b", "type": "mass", "at": ["r", 0], "mass": "m", "track": "free", "start_rate": [0, "v"]},
                {"id": "s", "type": "spring", "from": "o", "to": "b", "law": "c*sin(stretch^2+stretch)", "rest_length": "l0"}])json",
        .duration = 3,
        .closed_forms = {{"b.x", [=](double t) { return r * std::cos(w * t); }}, {"s.force", constant(m * w * w * r)}}};
}

REFERENCE_CASE(spring, InABalancedModelItHoldsALevelBar) {
    const double M = 1.5, m = 0.8, l = 2.4;
    return {.parameters = {{"M", M}, {"m", m}, {"l", l}, {"c", 900}},
            .model = R"("balanced": true, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "l", "mass": "M", "zero": "pi/2"},
                {"id": "weight", "type": "mass", "on": "phi", "at": ["l", 0], "track": "fixed", "mass": "m"},
                {"id": "floor", "type": "anchor", "at": ["l/3", -1.2]},
                {"id": "coil", "type": "spring", "from": "floor", "to": {"part": "phi", "at": ["l/3", 0]}, "stiffness": "c"}])",
            .closed_forms = {{"phi", constant(0)}, {"coil.force", constant(-3 * (M / 2 + m) * 9.81)}}};
}

REFERENCE_CASE(spring, InABalancedModelTwoShareTheWeightByTheirStiffness) {
    const double m = 1.5, c1 = 90, c2 = 40;
    const auto x = [=](double t) { return 0.1 * std::cos(std::sqrt((c1 + c2) / m) * t); };
    return {.parameters = {{"m", m}, {"c1", c1}, {"c2", c2}},
            .model = R"("balanced": true, "parts": [{"id": "top", "type": "anchor", "at": [0, 1]},
                {"id": "floor", "type": "anchor", "at": [0, -1]},
                {"id": "x", "type": "mass", "at": [0, 0], "mass": "m", "track": "pi/2", "start": 0.1},
                {"id": "upper", "type": "spring", "from": "top", "to": "x", "stiffness": "c1"},
                {"id": "lower", "type": "spring", "from": "floor", "to": "x", "stiffness": "c2"}])",
            .closed_forms = {{"x", x}, {"upper.force", [=](double t) { return c1 * (m * 9.81 / (c1 + c2) - x(t)); }}}};
}

REFERENCE_CASE(spring, WoundOnTheTopOfARollingDiscItStretchesTwiceAsFar) {
    const double m = 2, c = 30, omega = std::sqrt(4 * c / (1.5 * m));
    return {.parameters = {{"m", m}, {"c", c}},
            .model = R"("parts": [{"id": "wall", "type": "anchor", "at": [0, 0.25]},
                {"id": "x", "type": "wheel", "at": [1, 0], "radius": 0.25, "mass": "m", "start": 0.1},
                {"id": "coil", "type": "spring", "from": "wall", "stiffness": "c",
                 "to": {"around": "x", "radius": 0.25, "sense": "clockwise"}}])",
            .closed_forms = {{"x", [=](double t) { return 0.1 * std::cos(omega * t); }}}};
}

}  // namespace
}  // namespace oscilla::test
