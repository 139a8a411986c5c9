#pragma once

#include "core/derivation/scheme.h"
#include "core/simulation/stepper.h"

namespace oscilla {

/// Works a `Scheme` out in numbers. It holds scratch space, so each thread needs its own.
class SchemeSolver {
public:
    SchemeSolver(const Scheme& scheme, const System& system);

    /// Before `solve`, if the scheme borrows signals.
    void borrow(Dynamics<double>& engine);
    /// The arrays must stay until the results are read. Where the matrix is singular the unknowns are not finite.
    void solve(const double* settings, double time, const double* state, const double* inputs);

    /// Row by row.
    [[nodiscard]] const std::vector<double>& matrix() const { return matrix_; }
    [[nodiscard]] const std::vector<double>& right() const { return right_; }
    [[nodiscard]] std::span<const double> unknowns() const {
        return {values_.data() + definitions_.size(), right_.size()};
    }
    [[nodiscard]] double reading(std::size_t index) const { return run(readings_[index]); }
    /// Leaves the slots alone that the scheme has no rate for.
    void write_rates(double* rates) const;

private:
    struct Slotted {
        std::size_t slot;
        Program program;
    };
    [[nodiscard]] double run(const Program& program) const;

    std::vector<Program> definitions_, right_side_, readings_;
    std::vector<Slotted> entries_, rates_;
    std::vector<double> values_;  ///< the definitions, the unknowns, and what is borrowed
    std::vector<Signal> borrowed_;
    std::vector<double> matrix_, right_;
    Variables<double> variables_;
};

/// Makes the integrator follow `scheme` in place of the engine's own rates.
Formulation formulation_from(const Scheme& scheme, const SharedPlant& plant);

}  // namespace oscilla
