#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// Lays a rope along the stroke, or without one over the pulley under the drop. An end in empty space gets an anchor,
/// or a weight where an anchor would leave nothing to move. What hangs on the rope lines up with its spans.
Drop drop_rope(DropContext& context);

}  // namespace oscilla::parts
