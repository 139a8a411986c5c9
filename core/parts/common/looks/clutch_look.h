#pragma once

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// Whether a friction acts against a body at another place, and so is drawn as two plates between the two.
bool is_drawn_as_clutch(const Plant& plant, int contact);

/// The plates stand apart while they can pass no force.
void draw_clutch(const Stage& stage, int part, Notation name);
void add_clutch(SolidBuilder& space, int part);

}  // namespace oscilla::parts
