#pragma once

#include "core/simulation/table.h"

namespace oscilla {

/// The columns of a table for which none were chosen. A driven coordinate is a signal, but no state, so it is among
/// them only if nothing else is left.
inline std::vector<std::string> free_state_names(const System& system) {
    std::vector<std::string> names = state_names(system);
    for (const System::Constraint& held : system.constraints) {
        if (held.support < 0) continue;
        const int driven = system.bodies[held.terms[0].measure.to.body].coordinate;
        std::erase(names, system.state_name(driven));
        std::erase(names, system.state_name(system.rate_slot(driven)));
    }
    return names.empty() ? state_names(system) : names;
}

}  // namespace oscilla
