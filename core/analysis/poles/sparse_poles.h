#pragma once

#include "core/analysis/matrices/sparse.h"
#include "core/analysis/poles/dense_poles.h"

/// What can be told about the poles of a state matrix that is too large for all of them to be found.
namespace oscilla {

/// Up to 20 poles nearest 0. They say nothing about the stability of the others.
std::vector<Complex> slowest_poles(const SparseMatrix& a, int coordinates, const Poll& poll = {});

struct WantedPoles {
    bool slowest = false;
    bool growing = false;  ///< the strongest; one that grows slowly beside its own frequency may not be located
};

/// The stability of the whole, with the poles that are wanted.
Poles sparse_poles(const SparseMatrix& a, int coordinates, const WantedPoles& wanted, const Poll& poll = {});

}  // namespace oscilla
