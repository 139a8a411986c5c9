#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// On a damper or a friction it gets what that dissipates. Elsewhere it lines up with the other heat masses.
Drop drop_heat_mass(DropContext& context);
/// It joins the two heat masses or rods that it lies between, or leads from one to the ambient. On a damper or a
/// friction no conductor is added: that then heats the nearest of them.
Drop drop_conductor(DropContext& context);

// Each of these is not set if the drop is meant for something else.

/// On a damper or a friction, an insulated rod that gets its heat.
std::optional<Drop> drop_heated_rod(DropContext& context);
/// Beside a heat mass, a relay that switches its heater.
std::optional<Drop> drop_thermostat(DropContext& context);

}  // namespace oscilla::parts
