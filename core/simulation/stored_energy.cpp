#include "core/simulation/stored_energy.h"

#include <cmath>

namespace oscilla {

std::optional<Problem> law_without_energy(Dynamics<double>& now) {
    const Plant& plant = *now.plant();
    for (int k = 0; k < std::ssize(plant.system->elements); ++k) {
        const System::Element& element = plant.system->elements[k];
        if (element.account != Account::stored || !element.law ||
            std::isfinite(element.law->integral.up_to(now.signal({SignalKind::stretch, k}), plant.settings.data())))
            continue;
        return Problem{element.law->place,
                       say("the potential energy has no finite value, because the law of '%1' has no integral from a "
                           "stretch of 0. Choose a rest length at which the law is finite.",
                           element.law->place.name)};
    }
    return std::nullopt;
}

}  // namespace oscilla
