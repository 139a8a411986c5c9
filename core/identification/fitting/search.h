#pragma once

#include "core/identification/fitting/shooting.h"

/// The search for the best fit among several first guesses, and among several accounts of the hidden state.
namespace oscilla::fitting {

struct Solution {
    ShootingSetup setup;
    Candidate candidate;
    Comparison comparison;

    /// The weighted sum of the squared residuals in the compared rows.
    [[nodiscard]] double cost() const { return candidate.minimum.cost; }
    [[nodiscard]] bool is_good() const;
};

/// Whether nothing but noise is left of any record.
bool leaves_noise(const Comparison& comparison);

/// The regressor's values if it has any, the model's own, and else others around these.
std::vector<Vector> starts_for(const FitProblem& problem);

/// Tries the starts on the first swings until one explains them, and takes the best on through all rows.
/// Throws `Error` if the model runs with none of them.
Solution search(const FitProblem& problem, const ShootingSetup& setup, const std::vector<Vector>& starts);

/// Fits the problem's range. A hidden state is the model's start, or what the rows before the range have made of that,
/// or is fitted too, whichever of these is the first to explain the records as well as the others.
Solution search_range(const FitProblem& problem, const std::vector<Vector>& starts, bool fits_parameters);

/// From a solution to the minimum with its setup, which may have changed.
Solution converged(const FitProblem& problem, Solution solution);

/// Takes a solution of a decimated problem on to the minimum in the original rows, which end at `end`.
Solution converged_on_all_rows(const FitProblem& problem, Solution solution, std::size_t end);

}  // namespace oscilla::fitting
