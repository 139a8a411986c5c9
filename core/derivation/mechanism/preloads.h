#pragma once

#include "core/derivation/mechanism/measures.h"

namespace oscilla::derivation {

/// The stretch that a balanced model gives each spring, by its element. The mechanism needs only its bodies.
std::map<int, Symbolic> find_preloads(Algebra& algebra, const Mechanism& mechanism, Measures& measures);

/// Whether a model has preloads that get no closed form, because it is large, a spring has a law, or a drive does not
/// start at 0.
bool has_numeric_preloads(const Plant& plant);

}  // namespace oscilla::derivation
