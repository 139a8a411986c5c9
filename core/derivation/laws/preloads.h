#pragma once

#include "core/derivation/laws/mechanism.h"

namespace oscilla::derivation {

/// An element that stores energy, with all coordinates 0.
struct SpringAtRest {
    int element;
    Pair direction;    ///< of one between two points
    Symbolic stretch;  ///< without a preload
};

/// The stretch that a balanced model gives each spring, by its element. The mechanism needs only its bodies.
std::map<int, Symbolic> find_preloads(Algebra& algebra, const Mechanism& mechanism,
                                      const std::vector<SpringAtRest>& springs);

/// Whether a model has preloads that get no closed form, because it is large or a spring has a law.
bool has_numeric_preloads(const Plant& plant);

}  // namespace oscilla::derivation
