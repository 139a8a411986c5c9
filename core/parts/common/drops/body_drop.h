#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// Where a new mass goes, and how it slides.
struct Placement {
    Value at;
    Value track{};
    bool hangs = false;
    int neighbour = -1;
};

/// In line with the nearest anchor, sliding mass or wheel that `point` is roughly in line with, or else on the grid.
Placement lined_up(const EditContext& canvas, Vec2 point);

/// Under the rim of a pulley or drum that `point` lies beneath, so that a rope from there hangs straight.
std::optional<Placement> under_a_rim(DropContext& context);

/// A mass with the next free symbols. Its coordinate is `letter` with its number.
Part new_mass(DropContext& context, Value at, const std::string& letter = "q");
/// A round link with its radius and inertia as parameters, and its mass too if `moves`.
Part new_pulley(DropContext& context, Value hinge, double radius, bool moves = false);
/// A new parameter α for the angle of a slope.
std::string name_incline(DropContext& context, double angle);

/// The link that `point` is on or near, or −1.
int link_near(const EditContext& canvas, Vec2 point, double reach);

/// The link, wheel or free body that `point` is on or near, or −1.
int turning_near(const EditContext& canvas, Vec2 point, double reach);

/// The sliding mass, wheel or link whose track or hinge the drop is meant for, or −1.
int guided_body(const DropContext& context, double reach);

}  // namespace oscilla::parts
