#pragma once

#include "core/derivation/mechanism/measures.h"

namespace oscilla::derivation {

/// Adds the system's elements, loads and inner states to a mechanism that has its bodies. This is the symbolic side of
/// their laws; core/dynamics has the numeric one.
void add_elements(Algebra& algebra, Mechanism& mechanism, Measures& measures);

}  // namespace oscilla::derivation
