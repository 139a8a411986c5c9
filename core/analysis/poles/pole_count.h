#pragma once

#include <optional>

#include "core/analysis/matrices/sparse.h"

namespace oscilla {

/// The poles with a magnitude above `least` and a damping ratio below `damping_ratio`, which is close to 0.
struct PoleRegion {
    double least;
    double damping_ratio;
};

/// How many eigenvalues of a state matrix lie in the region, by the argument principle: it follows the phase of
/// det(s·I − A) around the region's edge. Not set if that takes too much work, or a pole lies on the edge.
std::optional<int> count_poles(const SparseMatrix& a, int coordinates, const PoleRegion& region, const Poll& poll);

}  // namespace oscilla
