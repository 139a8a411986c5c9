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

/// With a driven coordinate's name back in place of its formula within functions, since it can be measured: sin φ for
/// sin Ω·t, from which Ω could not be drawn out.
Lagrange with_driven_signals(const Algebra& algebra, const Mechanism& mechanism, Lagrange lagrange);

}  // namespace oscilla::derivation
