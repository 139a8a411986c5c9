#pragma once

#include <vector>

#include "core/dynamics/constraints/factors.h"

namespace oscilla {

/// Gauss's principle for several contacts at once. Forces λ within their bounds give the accelerations a = A·λ + b,
/// and a contact may accelerate only where its force is at the bound that opposes this. That is the minimum of
/// ½·λᵀ·A·λ + bᵀ·λ. The same holds for impulses and velocities.
struct ContactProblem {
    Grid<double> mobility;     ///< A: symmetric, and singular where contacts are redundant
    std::vector<double> give;  ///< a little to add to each of A's diagonal entries, which makes it definite
    std::vector<double> free;  ///< b
    std::vector<double> low, high;
    double noise = 0;  ///< an acceleration that may be rounding

    /// By active sets. Redundant contacts share a load as evenly as their bounds allow.
    [[nodiscard]] std::vector<double> solve() const;
    /// +1 or −1 where a contact gives way with an acceleration of that sign and over `margin` times the rounding; else
    /// 0.
    [[nodiscard]] int yielding(const std::vector<double>& forces, int contact, double margin) const;
};

}  // namespace oscilla
