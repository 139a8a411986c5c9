#pragma once

#include <span>

#include "core/editing/edit_context.h"

namespace oscilla {

/// What the end of a rope or spring takes hold of: a point, or a circle that it is wound on.
struct Hold {
    int body = -1;  ///< −1 in empty space
    Vec2 place{};   ///< of the point, or of the circle's centre, as it is drawn
    Value point{};
    double radius = 0;  ///< of a circle
};

/// A round body is held at its rim, further in at a drum of that radius, and at the hub of one that moves by its
/// centre.
Hold hold_at(const EditContext& canvas, Vec2 pointer, const std::function<bool(int body)>& accepts = {});

/// As a field names it, with its lengths as parameters. `sense` is above 0 where a circle is passed anticlockwise.
Value field_of_hold(const EditContext& canvas, Document& document, const Hold& hold, double sense);

/// The route that a rope takes if it is laid along `stroke` and pulled taut. It passes each pulley on the side that the
/// pointer did, and the anchors that the pointer ran through are its eyelets. An end in empty space is an empty value.
List route_along(const EditContext& canvas, Document& document, std::span<const Vec2> stroke);

/// Puts an eyelet on a new anchor after the entry `index` of a rope's route.
void insert_eyelet(Document& document, const Plant& plant, const std::string& rope, std::size_t index);

}  // namespace oscilla
