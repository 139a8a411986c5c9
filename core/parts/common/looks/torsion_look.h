#pragma once

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// A shaft's ends from left to right, and the angles there. It leaves a disc at its face and meets one at its back.
struct Shaft {
    Vec2 from, to;
    double from_angle, to_angle;
};

/// `height` is that of its axis above the line through the hubs.
Shaft shaft_of(const Stage& stage, const Plant::Measure& twist, double height);

/// The body at whose hinge or centre a torsion element sits, and the body that holds its other end.
std::pair<int, int> turning_pair(const Plant& plant, const Plant::Measure& twist);

/// Where the symbol of a torsion element goes that is no shaft.
struct HingePlace {
    Vec2 centre;
    double fixed;  ///< the direction from +x in which its base holds it
    double twist;
};

/// Draws the dashed line to a base that the link does not hang from.
HingePlace draw_hinge_base(const Stage& stage, const Pen& pen, const Plant::Measure& twist);

/// A drum at the hinge.
Solid& add_hinge_drum(SolidBuilder& space, const Plant::Measure& twist, double diameter);

}  // namespace oscilla::parts
