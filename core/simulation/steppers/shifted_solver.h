#pragma once

#include <memory>

#include "core/dynamics/engine/jacobian.h"

namespace oscilla {

/// Solves (shift·I − J)·x = b for a Jacobian J of one fixed sparsity.
class ShiftedSolver {
public:
    ShiftedSolver() = default;
    ShiftedSolver(const ShiftedSolver&) = delete;
    ShiftedSolver& operator=(const ShiftedSolver&) = delete;
    virtual ~ShiftedSolver() = default;

    /// False if the matrix is singular.
    virtual bool factorise(const Jacobian& jacobian, double shift) = 0;
    /// Replaces b by x.
    virtual void solve(double* vector) = 0;
    /// A rough count of the operations in a factorisation and seven solutions.
    [[nodiscard]] virtual double operations() const = 0;
};

/// A banded solver where pairing each of the `coordinates` with its rate, or reordering all states, leaves a narrow or
/// a well-filled band, else a sparse one.
std::unique_ptr<ShiftedSolver> make_shifted_solver(const Sparsity& sparsity, int coordinates);

}  // namespace oscilla
