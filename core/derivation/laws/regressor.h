#pragma once

#include "core/derivation/laws/lagrange.h"

namespace oscilla::derivation {

/// M·q̈ + g − Q = matrix · groups + rest, where only the groups hold parameters, and are as few as can be.
struct Regressor {
    std::vector<Math> groups;
    std::vector<SparseRow> matrix;
    std::vector<Terms> rest;
    /// Parameters that cannot be drawn out of a function of the motion. With any, there are no groups.
    std::vector<std::string> entangled;
};

Regressor find_regressor(Algebra& algebra, const Lagrange& lagrange);

}  // namespace oscilla::derivation
