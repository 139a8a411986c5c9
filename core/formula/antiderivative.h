#pragma once

#include <optional>
#include <string>

#include "core/formula/expression.h"

namespace oscilla {

/// The integral of a formula over `name`, from 0 to `name`. It is found for sums of constant multiples of: powers of a
/// linear function, also with abs, sign, step, min and max of it, and the usual functions of one. Else it is not set.
std::optional<Expression> antiderivative(const Expression& integrand, const std::string& name);

}  // namespace oscilla
