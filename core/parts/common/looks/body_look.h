#pragma once

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// The posts that join a body to the places outside it at which something is attached.
void draw_brackets(const Stage& stage, const Pen& pen, int body);
void add_brackets(SolidBuilder& space, int body);

/// Dimension lines from the centre of a mass, wheel or free body to the places on it that have names.
void draw_place_dimensions(const Stage& stage, int body);

/// The arc of an angle from the direction `zero`, with its name. The name lies to the left of that direction for a
/// `side` of 1, and to its right for −1.
void draw_angle_arc(const Stage& stage, const Pen& pen, int body, Vec2 zero, double radius, double side);

/// The arrows of the two coordinates of what moves freely, with their corner at `offset` from where both are 0.
void draw_plane_marks(const Stage& stage, const Pen& pen, int body, Vec2 offset);

/// "m, J": the mass, and the inertia where that is given as a name.
Notation inertia_caption(const Stage& stage, int body);
/// Joins two parts of a label with a comma.
Notation listed(const Notation& first, const Notation& second);

/// Puts a name into a body with corners, or above it where it does not fit.
void label_outline(const Stage& stage, const Pen& pen, int body, Notation name);

void draw_mass_centre(const Pen& pen, Vec2 centre, double radius);

}  // namespace oscilla::parts
