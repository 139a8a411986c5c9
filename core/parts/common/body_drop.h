#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// Where a new mass goes, and how it slides.
struct Placement {
    Vec2 at;
    Value track{};
    bool hangs = false;
    int neighbour = -1;
};

/// In line with the nearest anchor or sliding mass that `point` is roughly in line with, or else on the grid.
Placement lined_up(const EditContext& canvas, Vec2 point);

/// The link that `point` is on or near, or −1.
int link_near(const EditContext& canvas, Vec2 point, double reach);

/// The sliding mass or the link whose track or hinge the drop is meant for, or −1.
int guided_body(const DropContext& context, double reach);

}  // namespace oscilla::parts
