#pragma once

#include <string_view>

#include "core/formula/expression.h"

namespace oscilla {

inline constexpr int max_formula_length = 10'000;
inline constexpr int max_formula_depth = 200;

/// Reads a formula. Throws `Error` with the cause; the caller knows the place.
Expression parse_formula(std::string_view text);

/// What stands for a call with one argument that formulas do not have, such as max(q) or rest(q). It may throw `Error`.
using ForeignCall = std::function<Expression(const std::string& function, const Expression& argument)>;
Expression parse_formula(std::string_view text, const ForeignCall& foreign);

/// A letter (Greek too) followed by letters, digits and `_`.
bool is_name(std::string_view text);

}  // namespace oscilla
