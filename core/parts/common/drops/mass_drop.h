#pragma once

#include "core/editing/drop_context.h"
#include "core/editing/tracks.h"

namespace oscilla::parts {

/// It slides on a slope, a wedge or the top of a cart, is fixed to a body that turns, hangs under a pulley, takes the
/// place of an anchor, or lines up with a row.
Drop drop_mass(DropContext& context);
/// It slides on whatever surface or bar is there.
Drop drop_slider(DropContext& context);
Drop drop_wedge(DropContext& context);
/// It bends the track of the mass under the drop, or else brings a mass of its own.
Drop drop_curve(DropContext& context, Guide curve);

}  // namespace oscilla::parts
