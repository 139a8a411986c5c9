#pragma once

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// A round body seen face on, with its teeth, the steps of its drum, and a mark that shows it turning. `mark` is the
/// direction of that in the zero pose.
void draw_wheel(const Stage& stage, const Pen& pen, int body, Vec2 mark);
/// The teeth and drums alone, on a body of any shape.
void draw_circles(const Stage& stage, const Pen& pen, int body);
void draw_gear(const Stage& stage, const Pen& pen, int gear);

/// Draws an arrow for each radius that has a name and room for it, and returns the names of the others.
Notation draw_radii(const Stage& stage, const Pen& pen, int body);

/// The first solid has the body's centre and angle.
void add_wheel(SolidBuilder& space, int body, Vec2 mark);
void add_circles(SolidBuilder& space, int body);
void add_gear(SolidBuilder& space, int gear);
/// The z of a gear's middle.
double gear_depth(const SolidBuilder& space, int gear);

}  // namespace oscilla::parts
