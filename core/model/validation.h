#pragma once

#include <vector>

#include "core/model/catalogue.h"

namespace oscilla {

/// Checks a part against the catalogue: its type, unknown and missing fields, and each value's form.
/// What the formulas say and whether the named parts exist is for `assemble` to judge.
std::vector<Problem> check_part(const Part& part);

bool is_scalar(const Value& value);

/// "there is no field 'strat'. Did you mean 'start'?"
Message unknown_field(const std::string& key, const std::vector<std::string>& known);
std::vector<std::string> field_names(const std::vector<Field>& fields);

/// Empty if `number` is finite and in `range`.
Message range_fault(double number, Range range);

}  // namespace oscilla
