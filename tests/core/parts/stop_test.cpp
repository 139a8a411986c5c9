#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(stop, EachImpactReversesTheSpeedTimesTheRestitution) {
    const double m = 1.3, low = -0.23, high = 0.41, e = 0.73, v = 1.9;
    const double first = high / v, second = first + (high - low) / (e * v);
    const auto speed = [=](double t) { return t < first ? v : (t < second ? -e * v : e * e * v); };
    const auto place = [=](double t) {
        return t < second ? high + speed(t) * (t - first) : low + speed(t) * (t - second);
    };
    return {.parameters = {{"m", m}, {"low", low}, {"high", high}, {"e", e}, {"v", v}},
            .model = R"("parts": [{"id": "q", "type": "mass", "at": [0.7, 0], "mass": "m", "start_rate": "v"},
                {"id": "walls", "type": "stop", "on": "q", "min": "low", "max": "high", "restitution": "e"}])",
            .closed_forms = {{"q", place},
                             {"q_dot", speed},
                             {"walls.force", constant(0)},
                             {"energy.dissipated", [=](double t) { return m / 2 * (v * v - speed(t) * speed(t)); }}}};
}

REFERENCE_CASE(stop, ItCarriesALinkThatLeansOnItButDoesNotHoldItBack) {
    const double m = 1.3, l = 0.9, lean = 0.59, k = 5.3;
    const double weight = m * 9.81 * l / 2 * std::sin(lean);
    return {.parameters = {{"m", m}, {"l", l}, {"lean", lean}, {"k", k}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "l", "mass": "m", "start": "lean"},
                {"id": "lift", "type": "torque", "on": "phi", "value": "k*t"},
                {"id": "peg", "type": "stop", "on": "phi", "min": "lean"}])",
            .closed_forms = {{"peg.torque", [=](double t) { return std::fdim(weight, k * t); }}}};
}

}  // namespace
}  // namespace oscilla::test
