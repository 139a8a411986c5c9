#pragma once

#include "core/analysis/matrices/sparse.h"

namespace oscilla {

/// A change of the unknowns (see `unknown_of`) that brings a linear model to rest, as far as any can.
struct NewtonStep {
    std::vector<double> change;
    /// Changes that make no difference. Of very many, only the first few.
    std::vector<std::vector<double>> free_directions;
    int freedoms = 0;  ///< how many there are in all
};

/// Solves A·δ = −`rates` with the coordinates' rates at 0. Among many solutions it takes the one of least
/// Σ weight·δ², which leaves a free body's centre of mass and an insulated rod's heat as they are.
NewtonStep newton_step(const SparseMatrix& a, int coordinates, const std::vector<double>& rates,
                       const std::vector<double>& weights);

}  // namespace oscilla
