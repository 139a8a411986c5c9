#pragma once

#include <functional>

#include "core/model/catalogue.h"

namespace oscilla {

/// All that a part names of other parts: ids, points and circles, also the entries of a route.
List references(const Part& part);

/// Replaces each of them by what `change` makes of it.
void change_references(Part& part, const std::function<Value(const Field& field, const Value& reference)>& change);

/// The same point or circle on another part.
Value with_owner(const Value& reference, const std::string& id);

/// The id of the body that a part is hinged to or carried by; empty if there is none.
const std::string& carrier_of(const Part& part);

/// The last of the bodies that carry a part, whose field `at` lies in the plane. It may be the part itself.
std::string root_of(const Document& document, const std::string& id);

/// `sense` is above 0 where it is passed anticlockwise.
Value circle_about(const std::string& id, const Value& radius, double sense);

}  // namespace oscilla
