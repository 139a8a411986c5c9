#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

REFERENCE_CASE(heat_mass, ItStoresWhatIsFedIn) {
    return {.model = R"~("inputs": {"P": "6*t"}, "parts": [{"id": "pot", "type": "heat_mass", "capacity": 1.5,
                 "start": 31, "heating": "P", "coordinate": "theta"}])~",
            .closed_forms = {{"theta", [](double t) { return 31 + 2 * t * t; }},
                             {"energy.heat", [](double t) { return 3 * t * t; }}}};
}

REFERENCE_CASE(heat_mass, ItsHeatingMayReadItsOwnTemperature) {
    return {.model = R"~("parts": [{"id": "pot", "type": "heat_mass", "capacity": 2, "heating": "3*(50-pot)"}])~",
            .closed_forms = {{"pot", [](double t) { return 50 - 30 * std::exp(-1.5 * t); }}}};
}

}  // namespace
}  // namespace oscilla::test
