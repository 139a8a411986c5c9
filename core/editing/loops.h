#pragma once

#include "core/editing/handles.h"
#include "core/editing/posing.h"

/// Gestures that close a loop, or move a mechanism that has one.
namespace oscilla {

/// The document with a pin between two sites, and with the start values that close it if any do.
Document with_pin(Document document, const Site& from, const Site& to);

/// Whether a pin between these would add anything: they are on two bodies that no hinge or pin joins there yet.
bool can_pin(const EditContext& canvas, const Site& from, const Site& to);

/// `pose_part`, but the rest of a closed mechanism follows, as far as it can. A link that is held by its tip and let go
/// on another point is pinned to it.
Dragged drag_part(const EditContext& canvas, const Grip& grip, Vec2 point);

/// If `part` is a link and `point` is on another point: the link is turned and stretched to reach it, and pinned.
std::optional<Dragged> stretch_to_pin(const EditContext& canvas, int part, Vec2 point);

}  // namespace oscilla
