#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// The fields `from`, `to` and `axis` of a spring or damper that is dropped on or beside a bar, or between two. It
/// stands at a right angle to the bar, and works along that line. Not set if the drop is meant for something else.
std::optional<Record> ends_on_bars(DropContext& context);

}  // namespace oscilla::parts
