#pragma once

#include "core/editing/drop_context.h"

namespace oscilla::parts {

/// The fields `from`, `to` and `axis` of a part that is dropped between two points. Ends in empty space get anchors.
Record span_ends(DropContext& context);
/// Between flywheels it is a shaft; on a link it works in the hinge. Empty if there is neither.
Record torsion_ends(DropContext& context);

/// The number for a new part between these ends and for its symbols: that of a part beside it, if it is free.
std::string number_between(DropContext& context, const Record& ends, std::initializer_list<std::string> stems);
/// Adds a part that has its ends, and says what it joins.
Drop add_between(DropContext& context, Part part);

/// Adds a part of that type with one coefficient, which becomes the parameter `symbol` with a number. Its value is that
/// of the last part of the type, or else `usual`.
Drop add_element(DropContext& context, Record ends, const std::string& type, const char* field,
                 const std::string& symbol, double usual);

}  // namespace oscilla::parts
