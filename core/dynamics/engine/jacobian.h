#pragma once

#include <vector>

#include "core/dynamics/engine/dynamics.h"
#include "core/dynamics/engine/sparsity.h"

namespace oscilla {

/// Whether any law, load or source of heat reads from this bank.
bool loads_use(const System& system, Bank bank);
/// Whether the rates are linear in the state, with constant coefficients. It errs on the side of no.
bool has_constant_jacobian(const Plant& plant);
/// Whether they can depend on t. It errs on the side of yes.
bool depends_on_time(const System& system);

/// An infinite slope, as of a root at 0, is given as 0.
inline double finite_slope(Dual number) { return std::isfinite(number.slope) ? number.slope : 0; }

/// ∂f/∂x of a plant, exact to rounding.
class Jacobian {
public:
    explicit Jacobian(Sparsity sparsity);

    void evaluate(Dynamics<Dual>& dynamics, double time, const State& state);

    [[nodiscard]] const Sparsity& sparsity() const { return sparsity_; }
    /// Parallel to the sparsity's `columns`; each a `finite_slope`.
    [[nodiscard]] const std::vector<double>& entries() const { return entries_; }

private:
    Sparsity sparsity_;
    std::vector<double> entries_;

    std::vector<Dual> state_;
    std::vector<Dual> rates_;
};

}  // namespace oscilla
