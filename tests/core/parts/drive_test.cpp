#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(drive, ABeadFliesOutAlongATurningRod) {
    const double m = 0.3, omega = 1.5, start = 0.1;
    const auto r = [=](double t) { return start * std::cosh(omega * t); };
    const auto coriolis = [=](double t) { return 2 * m * omega * omega * start * std::sinh(omega * t); };
    return {.parameters = {{"m", m}, {"Omega", omega}, {"r0", start}},
            .model = R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": 1.5, "mass": 1},
                {"id": "turn", "type": "drive", "on": "phi", "value": "Omega*t"},
                {"id": "r", "type": "mass", "on": "phi", "at": [0, 0], "mass": "m", "start": "r0"}])",
            .closed_forms = {
                {"phi", [=](double t) { return omega * t; }},
                {"r", r},
                {"r.normal", coriolis},
                {"turn.torque", [=](double t) { return r(t) * coriolis(t); }},
                {"energy.supplied", [=](double t) { return m * omega * omega * (r(t) * r(t) - start * start); }}}};
}

REFERENCE_CASE(drive, AMassShakenOnAFreeCartMovesTheCartTheOtherWay) {
    const double cart = 3, m = 1;
    const auto s = [](double t) { return 0.2 * std::cos(3 * t); };
    return {
        .parameters = {{"M", cart}, {"m", m}},
        .model = R"~("inputs": {"u": "0.2*cos(3*t)"}, "parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": "M"},
                {"id": "s", "type": "mass", "on": "x", "at": [0, 0.3], "mass": "m"},
                {"id": "shake", "type": "drive", "on": "s", "value": "u"}])~",
        .closed_forms = {{"s", s},
                         {"x", [=](double t) { return m / (cart + m) * (s(0) - s(t)); }},
                         {"shake.force", [=](double t) { return -9 * s(t) * m * cart / (cart + m); }}}};
}

}  // namespace
}  // namespace oscilla::test
