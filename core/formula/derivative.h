#pragma once

#include <string>

#include "core/formula/expression.h"

namespace oscilla {

/// The derivative by a name, away from jumps: that of `step` and `sign` is 0. A kink of `abs`, `min` or `max` becomes
/// a `sign` or `step`. Throws `Error` if the formula or the result is too large to work with.
Expression derivative(const Expression& expression, const std::string& name);

/// Whether it holds a `step` or a `sign`, whose jump a derivative leaves out.
bool has_jump(const Expression& expression);

/// The derivative where `name` is 0, without the terms that vanish there.
Expression slope_at_zero(const Expression& expression, const std::string& name);

}  // namespace oscilla
