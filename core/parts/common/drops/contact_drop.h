#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// Joins the two nearest bodies, floors or walls that can meet.
Drop drop_contact(DropContext& context);
/// Under all the bodies above it, or else as a ceiling over them. In an empty model it brings a disc.
Drop drop_floor(DropContext& context);
/// It faces the nearest body, and holds all on that side.
Drop drop_wall(DropContext& context);

}  // namespace oscilla::parts
