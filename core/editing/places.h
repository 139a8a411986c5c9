#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

// Places on a body, as a textbook's figure names them: a fraction of its length, or a distance with a symbol.

/// The point at that distance from a link's hinge, as a field names it.
Value point_along(const std::string& link, const Value& distance);

/// A distance that is a plain number becomes a parameter: a, b, and so on.
Value named_distance(Document& document, const Value& distance);
/// The same for the distances in a point.
Value named_point(Document& document, const Value& point);
/// Declares a length under that symbol, or the next free one, and returns its name.
Value named_length(Document& document, const std::string& symbol, double length);
/// The radius of a wheel, a pulley or a free disc. One that is a plain number becomes a parameter first.
Value named_radius(Document& document, const std::string& id);

/// The distance that a part's dimension line shows. `end` is 1 for its field `to`, and else 0.
Value distance_of(const Part& part, int end);
/// With what was typed for that distance, for all parts that share it. A number goes to its parameter.
Document with_distance(const Plant& plant, int part, int end, const Value& typed);

/// Makes the pose in which a link starts the zero of its coordinate.
void count_from_start(Document& document, const Plant& plant, const std::string& link);

}  // namespace oscilla
