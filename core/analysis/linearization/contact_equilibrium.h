#pragma once

#include "core/analysis/linearization/equilibrium.h"

namespace oscilla {

/// An equilibrium, with the contacts and slack ropes that carry a load there.
struct ContactEquilibrium {
    SharedPlant held;  ///< see `with_contacts_held`; the plant itself if it has no contact or slack rope
    Equilibrium equilibrium;
    std::vector<int> rows{};       ///< the contacts that are held
    std::vector<Message> notes{};  ///< on what is assumed of each
};

/// Holds what touches in the pose `near`, or else at the start or as drawn, and lets go of what then carries no load.
/// Throws `Error`, naming the contact, where one would have to pull, slip or be passed, or as `find_equilibrium` does.
ContactEquilibrium find_contact_equilibrium(const SharedPlant& plant, State near = {}, const Poll& poll = {});

}  // namespace oscilla
