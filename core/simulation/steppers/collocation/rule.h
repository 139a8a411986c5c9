#pragma once

#include <complex>

#include "core/dynamics/simd/batch.h"
#include "core/simulation/steppers/collocation/legendre.h"

namespace oscilla {

/// A matrix of eight rows and columns.
using Columns = std::array<Batch, Batch::size>;

OSCILLA_INLINE Batch combined(const Columns& columns, const Batch& shares) {
    const auto term = [&](std::size_t j) { return shares[j] * columns[j]; };
    return (term(0) + term(1) + term(2) + term(3)) + (term(4) + term(5) + term(6) + term(7));
}

/// A collocation method on eight nodes, as what a slot's rate at each node adds to each result of a step of length 1.
struct CollocationRule {
    Batch nodes;
    Columns once, twice;  ///< integrated, at all nodes; `once` is Butcher's matrix A
    Columns to_series;    ///< its own Legendre series
    Batch to_last_once, to_last_twice;
    Batch to_first_value, to_last_value;
};

/// Of order 16. It keeps the energy.
const CollocationRule& gauss_rule();
/// Radau IIA, of order 15. Its last node is the step's end, and it damps what is too quick for a step.
const CollocationRule& radau_rule();

/// The eigenvalues of Radau's A are four complex pairs. In a `Batch`, the first half holds the real parts that belong
/// to one of each pair, and the second half the imaginary ones.
struct RadauEigenvectors {
    std::array<std::complex<double>, lane_count> eigenvalues;
    Columns to_nodes, from_nodes;
};
const RadauEigenvectors& radau_eigenvectors();

}  // namespace oscilla
