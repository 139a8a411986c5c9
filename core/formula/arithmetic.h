#pragma once

#include "core/formula/dual.h"
#include "core/formula/expression.h"

namespace oscilla {

/// What each operator and function of a formula computes. `b` is ignored where `op` takes one operand.
double apply(Op op, double a, double b);
Dual apply(Op op, Dual a, Dual b);

}  // namespace oscilla
