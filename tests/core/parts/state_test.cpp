#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(state, ATankDrainsByTorricellisLaw) {
    return {.model = R"~("parts": [{"id": "h", "type": "state", "start": 1.44, "rate": "-0.6*sqrt(h)", "unit": "m"}])~",
            .closed_forms = {{"h", [](double t) { return std::pow(1.2 - 0.3 * t, 2); }}},
            .has_solids = false};
}

REFERENCE_CASE(state, ItReadsAMassAndPushesItAsASpringWould) {
    return {.model = R"~("parts": [{"id": "push", "type": "force", "on": "q", "value": "p"},
                {"id": "q", "type": "mass", "at": [0, 0], "mass": 2, "start_rate": 0.6},
                {"id": "p", "type": "state", "rate": "-18*q_dot"}])~",
            .closed_forms = {{"q", [](double t) { return 0.2 * std::sin(3 * t); }},
                             {"p", [](double t) { return -3.6 * std::sin(3 * t); }}},
            .has_solids = false};
}

}  // namespace
}  // namespace oscilla::test
