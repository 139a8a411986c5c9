#pragma once

#include <array>
#include <optional>

#include "core/dynamics/plant.h"

namespace oscilla {

// Places along a link, as a textbook's figure names them: a fraction of the length, or a distance with a symbol.

/// The point at that distance from a link's hinge, as a field names it.
Value point_along(const std::string& link, const Value& distance);

/// A distance that is a plain number becomes a parameter: a, b, and so on.
Value named_distance(Document& document, const Value& distance);
/// The same for the distance in a point.
Value named_point(Document& document, const Value& point);

/// The x and y of a point where all coordinates are 0, as formulas. Not set if the document is faulty there.
std::optional<std::array<Value, 2>> zero_place_formulas(const Document& document, const Value& point);

/// An anchor that was placed in line with the other end of its spring or damper stays in line with it.
void keep_anchors_in_line(const Document& before, Document& after);

/// The distance that a part's dimension line shows. `end` is 1 for its field `to`, and else 0.
Value distance_of(const Part& part, int end);
/// With what was typed for that distance, for all parts that share it. A number goes to its parameter.
Document with_distance(const Plant& plant, int part, int end, const Value& typed);

/// Makes the pose in which a link starts the zero of its coordinate.
void count_from_start(Document& document, const Plant& plant, const std::string& link);

}  // namespace oscilla
