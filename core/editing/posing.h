#pragma once

#include "core/dynamics/engine/dynamics.h"
#include "core/editing/edit_context.h"

namespace oscilla {

/// A body, a beam, or a mass of a chain or beam, as the pointer took hold of it.
struct Grip {
    int part;
    int cell;
    Vec2 point;
};

/// Whether dragging it changes a value of its own, and not its place: a start value, a stop's limit, a probe's depth,
/// a fixed mass's distance from the hinge, or a place along a beam.
bool is_posable(const EditContext& canvas, const Grip& grip);
/// With the start value that brings the gripped point to `point`.
Document pose_part(const EditContext& canvas, const Grip& grip, Vec2 point);

/// A soft, damped spring from the gripped point to `point`, as quick as a hand at that playing speed.
/// Not set if the part does not move.
std::optional<Pull> pull_toward(const EditContext& canvas, const Grip& grip, Vec2 point, double speed);

}  // namespace oscilla
