#pragma once

#include "core/identification/fitting/problem.h"

namespace oscilla::fitting {

/// The derived equations as matrix · groups + rest = 0, ready to be worked out in numbers.
class ParameterEquation {
public:
    /// Not set where the model has none: for rods, or parameters that cannot be drawn out of a function.
    static std::optional<ParameterEquation> of(const FitProblem& problem);

    /// Only those with a fitted parameter. The others count among the rest.
    [[nodiscard]] const std::vector<Expression>& groups() const { return groups_; }
    [[nodiscard]] Vector group_values(const std::vector<double>& settings) const;
    /// Whether an acceleration is multiplied by that group.
    [[nodiscard]] bool is_inertia(std::size_t group) const { return inertias_[group]; }

    /// Row by row, each with its rest last. `dynamics` has been evaluated at the measured state, and `rates` are
    /// the measured ones.
    [[nodiscard]] Vector entries(Dynamics<double>& dynamics, const State& rates) const;

private:
    std::vector<Expression> groups_;
    std::vector<Program> group_programs_, entries_;
    std::vector<bool> inertias_;
    std::vector<Signal> operands_;
};

}  // namespace oscilla::fitting
