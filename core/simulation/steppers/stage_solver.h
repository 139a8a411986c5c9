#pragma once

#include <memory>

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// Solves (shift·I − J)·x = b for the Jacobian J of one system. It does no work twice: a Jacobian that cannot change
/// is worked out once, and its factors serve as long as the shift stays.
class StageSolver {
public:
    StageSolver() = default;
    StageSolver(const StageSolver&) = delete;
    StageSolver& operator=(const StageSolver&) = delete;
    virtual ~StageSolver() = default;

    virtual void linearise(Dynamics<Dual>& dynamics, double time, const State& state) = 0;
    /// False if the matrix is singular.
    virtual bool factorise(double shift) = 0;
    /// Replaces b by x.
    virtual void solve(double* vector) = 0;
    /// The plant or the pull is another.
    virtual void forget() = 0;

    /// After `linearise`.
    [[nodiscard]] virtual bool is_constant() const = 0;
    /// Of a Jacobian, its factors and eight solutions, in evaluations of the right side.
    [[nodiscard]] virtual double cost() const = 0;
};

/// Null where the Jacobian is too full to be of use.
std::unique_ptr<StageSolver> make_stage_solver(const System& system);

}  // namespace oscilla
