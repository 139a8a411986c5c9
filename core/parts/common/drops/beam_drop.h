#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// It is clamped to the wall or anchor that it is dropped against, or to both of two, and else to a wall of its own.
Drop drop_beam(DropContext& context);

// Each of these is not set if the drop is not meant for a beam.

/// On a beam a mass is fixed to it. Above or under one it hangs on a spring that is tuned to the beam's lowest mode.
std::optional<Drop> drop_mass_at_beam(DropContext& context);
/// The ends of a spring or damper that stands upright on a beam, and leads to a mass, an anchor or another beam.
std::optional<Record> ends_on_beam(DropContext& context);
std::optional<Drop> drop_force_on_beam(DropContext& context);

/// For a mass that is about to hang from a beam, on which gravity does not act: if it is the model's first body, the
/// model comes to rest as drawn, so that the weight does not bend the beam.
void carry_weight(DropContext& context);

}  // namespace oscilla::parts
