#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// Joins the two nearest bodies, floors or walls that can meet.
Drop drop_contact(DropContext& context);
/// Adds a box of half that size, or a disc of that radius. At a floor or slope it is laid on that, with its contacts.
Drop drop_free_body(DropContext& context, Part body, Vec2 half, double radius);
/// Under all the bodies above it, or else as a ceiling over them. In an empty model it brings a disc.
Drop drop_floor(DropContext& context);
/// It faces the nearest body, and holds all on that side.
Drop drop_wall(DropContext& context);

}  // namespace oscilla::parts
