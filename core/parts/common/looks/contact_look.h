#pragma once

#include "core/scene/stage.h"

namespace oscilla::parts {

/// What a surface exerts on the body that touches it.
struct SurfaceForces {
    Vec2 point;
    Vec2 up;  ///< from the surface into the body
    Vec2 normal_force, friction;
    std::optional<ContactMode> grip;  ///< the mode of the friction, if there is any
    double half_sole = 0;             ///< of a body that rubs on its track with a whole face
};

/// Whether so few surfaces touch that their forces can be named.
bool names_contact_forces(const Stage& stage);

/// "sticks" or "slides"
Notation grip_caption(ContactMode mode);

/// The normal force with its head at the point, and the friction with its tail there, both to the scale of the run's
/// largest. The point is a filled dot, or a ring while it slides.
void draw_surface_forces(const Stage& stage, int part, const SurfaceForces& forces);

}  // namespace oscilla::parts
