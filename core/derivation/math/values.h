#pragma once

#include <functional>
#include <optional>

#include "core/derivation/math/math.h"
#include "core/formula/expression.h"

namespace oscilla {

/// `formula` must have a value.
Expression to_expression(const Math& formula);

/// As it was typed, with its factors and brackets in their places.
Math as_typed(const Expression& formula);

using NumberOfName = std::function<std::optional<double>(const std::string&)>;

/// Puts in the numbers that are known, works out what can be, and rounds to four digits.
Math with_numbers(const Math& shown, const NumberOfName& number_of);

}  // namespace oscilla
