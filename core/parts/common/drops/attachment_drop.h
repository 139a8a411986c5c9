#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

// The fields `from`, `to` and `axis` or `rest_length` of a spring or damper on a drum, a rider or a free box. Each is
// not set if the drop is meant for something else.

/// On the level or upright tangent of a round body, it winds on the rim.
std::optional<Record> ends_on_rim(DropContext& context);
/// Along the track of a mass or wheel that a moving body carries, it joins the two.
std::optional<Record> ends_on_carrier(DropContext& context);
/// Beside a free box it stands at a right angle to that side, and works along that line.
std::optional<Record> ends_on_box(DropContext& context);

}  // namespace oscilla::parts
