#pragma once

#include "core/identification/fitting/least_squares.h"

namespace oscilla::fitting {

/// How well a minimum fixes the shared unknowns, when the pieces' own are free too.
struct Uncertainty {
    std::vector<std::optional<double>> errors;  ///< standard errors; not set for the undetermined
    std::vector<Vector> correlations;           ///< NaN for those
    /// Each is a set of unknowns that can change together, or a single one that can change, at no cost.
    std::vector<std::vector<int>> undetermined;
    double weakest = 1;  ///< the least singular value of the Jacobian with columns of length 1
};

/// `variance` is that of one residual.
Uncertainty uncertainty_of(const NormalEquations& normal, double variance);

}  // namespace oscilla::fitting
