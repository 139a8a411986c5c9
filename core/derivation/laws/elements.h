#pragma once

#include "core/derivation/laws/mechanism.h"

namespace oscilla::derivation {

/// Adds the system's elements and inner states to a mechanism that has its bodies. This is the symbolic side of the
/// measures and laws; core/dynamics has the numeric one.
void add_elements(Algebra& algebra, Mechanism& mechanism);

}  // namespace oscilla::derivation
