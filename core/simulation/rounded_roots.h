#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// The plant with finite slopes in place of the infinite ones of roots at zero, as in the damper
/// sign(v)·|v|^0.3. Where a formula takes a root of |x|, each |x| in it becomes √(x² + width²), and each sign(x)
/// becomes x over that. Returns the same plant if it has no such root of anything that changes.
SharedPlant with_rounded_roots(const SharedPlant& plant, double width);

}  // namespace oscilla
