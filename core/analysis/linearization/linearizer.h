#pragma once

#include "core/analysis/matrices/sparse.h"
#include "core/dynamics/engine/jacobian.h"

namespace oscilla {

/// The inputs' own values, without what controllers add.
std::vector<double> own_inputs(const Plant& plant, double time);

/// For each unknown its mass, its own inertia about its hinge, or its heat capacity; 1 for a controller's state.
std::vector<double> inertias(const Plant& plant);

/// A plant's rates, and their exact derivatives by the state, with time and inputs held at t = 0.
class Linearizer {
public:
    explicit Linearizer(const SharedPlant& plant);

    [[nodiscard]] State rates(const State& state);
    /// ∂f/∂x. A body's stiffness that is mere rounding beside the largest, as from sin π, is 0.
    [[nodiscard]] SparseMatrix state_matrix(const State& state, const Poll& poll = {});
    /// The place of a formula that has no finite value in this state.
    [[nodiscard]] std::optional<Place> undefined_formula(const State& state);

private:
    SparseMatrix column_by_column(const State& state, const Poll& poll);
    [[nodiscard]] SparseMatrix without_rounding(const SparseMatrix& a) const;

    Dynamics<double> values_;
    Dynamics<Dual> slopes_;
    std::optional<Jacobian> jacobian_;
};

}  // namespace oscilla
