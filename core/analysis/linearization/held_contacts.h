#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// The plant in which the gaps and sections of slack ropes in `closed` are constraints, which start in `pose`. Where
/// such a gap has static friction, its surfaces roll on each other from there. These constraints follow the plant's
/// own, in the order of `held_rows`, and have taken over the contacts' signals. All else but what is in a joint has
/// lost its limit and its friction. The state has the same layout.
SharedPlant with_contacts_held(const Plant& plant, const std::vector<int>& closed, const State& pose);

/// `closed`, with each slip that has static friction behind its gap.
std::vector<int> held_rows(const Plant& plant, const std::vector<int>& closed);

}  // namespace oscilla
