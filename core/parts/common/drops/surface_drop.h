#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// Where a mass or wheel goes on the surface that it is dropped on.
struct Seat {
    int body;  ///< that carries it, or that shows the slope
    Value on;
    Value at;
    Value track;
    Value start{};

    /// Gives a new part these fields.
    void put(Part& rider) const;
};

/// The surfaces that a tile can be put on. Each holds those before it.
enum class Surfaces : std::uint8_t {
    tops,  ///< slopes, the faces of wedges, and just above the top of a cart
    all,   ///< and anywhere on a cart, a box or a bar
};

/// A surface near the drop, as it is drawn.
struct Surface {
    enum class Kind : std::uint8_t { slope, face, bar };
    Kind kind;
    int body;
    Vec2 point;           ///< on it, as an arm of the carrier
    Vec2 along;           ///< in the carrier's zero pose; what lies on it lies to the left
    double distance = 0;  ///< from `point` to the drop, along it
};
std::optional<Surface> surface_near(const DropContext& context, Surfaces wanted);

/// For a body whose centre lies `height` above the surface. A wheel gives its `radius` too. A mass is threaded on a
/// bar. The first body on an empty slope takes the place of its anchor.
Seat seat_on(DropContext& context, const Surface& surface, double height, const Value& radius = {});

/// Tilts the track of the mass or wheel under the drop, or else puts down an empty slope.
Drop drop_slope(DropContext& context);

}  // namespace oscilla::parts
