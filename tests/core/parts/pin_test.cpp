#include "tests/core/parts/reference.h"
#include "tests/core/parts/separatrix.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(pin, AFreeMassPinnedToABarSwingsAsItsBob) {
    const double bar = 0.7, m = 1.3, l = 0.9;
    const Separatrix swing{std::sqrt(9.81 / l * (bar / 2 + m) / (bar / 3 + m))};
    const auto force = [=](double t) { return swing.force(t, m, l, 9.81); };
    return {.parameters = {{"m_bar", bar}, {"m", m}, {"l", l}, {"w", swing.rate(0)}},
            .model = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                {"id": "phi", "type": "link", "hinge": "o", "length": "l", "mass": "m_bar", "start_rate": "w"},
                {"id": "bob", "type": "mass", "at": [0, "-l"], "mass": "m", "track": "free"},
                {"id": "joint", "type": "pin", "from": "phi", "to": "bob"}])",
            .closed_forms = {{"phi", [=](double t) { return swing.angle(t); }},
                             {"bob.x", [=](double t) { return l * std::sin(swing.angle(t)); }},
                             {"bob.y", [=](double t) { return -l * std::cos(swing.angle(t)); }},
                             {"joint.force_x", [=](double t) { return force(t).x; }},
                             {"joint.force_y", [=](double t) { return force(t).y; }},
                             {"joint.force", [=](double t) { return norm(force(t)); }}}};
}

}  // namespace
}  // namespace oscilla::test
