#pragma once

#include "core/identification/fitting/problem.h"

/// Signals that lie far from the model's, as the raw counts of a sensor do.
namespace oscilla::fitting {

/// The problem with another guess for the parameters that shift a signal as a whole, such as a sensor's zero, a
/// rest length or the ambient temperature: one that gives the model's signals the means of the measured ones.
/// Not set if the means are close already, or if no parameter does that.
std::optional<FitProblem> with_matched_means(const FitProblem& problem);

/// The problem with one more parameter for each record, which is added to the model's signal.
FitProblem with_free_offsets(const SharedPlant& plant, const FitProblem& problem);

}  // namespace oscilla::fitting
