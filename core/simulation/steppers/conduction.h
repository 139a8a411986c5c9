#pragma once

#include <vector>

#include "core/dynamics/plant.h"

namespace oscilla {

/// Whether the state is temperatures alone, with dT/dt = A·T + b(t).
bool only_conducts(const System& system);

/// Solves (shift·I − A)·x = b for the tridiagonal A of all rods of a plant, straight from their conductances.
class Conduction {
public:
    void factorise(const Plant& plant, double shift);
    /// `b` and `x` may be the same.
    void solve(const double* b, double* x) const;

private:
    /// y_k = own_k·b_k + before_k·y_{k−1} forward, then x_k = y_k + after_k·x_{k+1} backward.
    std::vector<double> own_, before_, after_;
};

/// A bound on A's largest |λ|, in 1/s.
double quickest_cooling(const Plant& plant);

}  // namespace oscilla
