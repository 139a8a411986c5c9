#pragma once

#include <cstdint>

#include "core/editing/edit_context.h"

namespace oscilla {

/// A grip on a selected part.
struct Handle {
    enum class Kind : std::uint8_t { place, size, end, direction, support };
    Kind kind;
    int part;
    Vec2 at;
    std::string field{};  ///< of an end or a support
    int entry = -1;       ///< of a route
};

std::vector<Handle> handles_of(const EditContext& canvas, int part);

struct Dragged {
    Document document;
    std::string target{};  ///< the part that an end has caught hold of
};

/// The handle, let go at `point`. An end in empty space gets an anchor, or else stays where it was.
/// A beam's support becomes a pin if it is dragged down, a clamp if sideways, and goes if it is dragged up.
Dragged drag_handle(const EditContext& canvas, const Handle& handle, Vec2 point);

/// A click on a beam's support: a clamp becomes a pin, that a free end, and that a clamp.
Document with_next_support(const EditContext& canvas, const Handle& handle);

}  // namespace oscilla
