#pragma once

#include <cstdint>

#include "core/dynamics/engine/dynamics.h"
#include "core/editing/edit_context.h"

namespace oscilla {

/// A grip on a selected part.
struct Handle {
    enum class Kind : std::uint8_t { place, size, end, direction };
    Kind kind;
    int part;
    Vec2 at;
    std::string field{};  ///< of an end
};

std::vector<Handle> handles_of(const EditContext& canvas, int part);

struct Dragged {
    Document document;
    std::string target{};  ///< the part that an end has caught hold of
};

/// The handle, let go at `point`. An end in empty space gets an anchor, or else stays where it was.
Dragged drag_handle(const EditContext& canvas, const Handle& handle, Vec2 point);

/// A body, or a mass of a chain, as the pointer took hold of it.
struct Grip {
    int part;
    int cell;
    Vec2 point;
};

/// Whether dragging it changes a value of its own, and not its place: a start value, a stop's limit, a probe's depth or
/// a fixed mass's distance from the hinge.
bool is_posable(const EditContext& canvas, const Grip& grip);
/// With the start value that brings the gripped point to `point`.
Document pose_part(const EditContext& canvas, const Grip& grip, Vec2 point);

/// A soft, damped spring from the gripped point to `point`, as quick as a hand at that playing speed.
/// Not set if the part does not move.
std::optional<Pull> pull_toward(const EditContext& canvas, const Grip& grip, Vec2 point, double speed);

}  // namespace oscilla
