#pragma once

#include <vector>

#include "core/dynamics/engine/batch_dynamics.h"
#include "core/simulation/stepper.h"

namespace oscilla {

/// Newton's corrections of the rates at Radau's nodes. With the Jacobian's parts J by the slots behind the coordinates
/// and K by the coordinates, they solve (I − h·A⊗J − h²·A²⊗K)·Δ = residual. In A's eigenvectors that falls apart into
/// four complex systems, which are solved side by side.
class NewtonSolver {
public:
    explicit NewtonSolver(const System& system);

    /// For the middle of the step. It overwrites the times and the state in `dynamics`.
    void prepare(BatchDynamics& dynamics, const Plant& plant, const Step& step);
    /// Replaces the residuals of all states behind the coordinates by their corrections.
    void solve(Batch* residuals) const;
    void forget() { is_constant_ = false; }
    /// After `prepare`: whether the Jacobian is, so that its factors serve all steps of this size.
    [[nodiscard]] bool is_constant() const { return is_constant_; }

private:
    void differentiate(BatchDynamics& dynamics, const Step& step, double time);
    void factorise(double size);

    std::size_t coordinates_, unknowns_;
    State point_;
    std::vector<double> jacobian_;  ///< column by column, of all states
    std::vector<Batch> rates_;      ///< at `point_`
    std::vector<Batch> factors_;    ///< row by row: L below the diagonal, and U with its diagonal inverted
    std::vector<std::size_t> pivots_;
    bool is_constant_ = false;
    double size_ = 0;  ///< of the step that the factors are for
};

}  // namespace oscilla
