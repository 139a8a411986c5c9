#pragma once

#include "core/identification/fitting/problem.h"
#include "core/identification/fitting/uncertainty.h"

namespace oscilla::fitting {

struct Regression {
    Vector values;
    Uncertainty uncertainty;
    std::vector<Estimate::Quantity> groups{};
    std::vector<Message> notes{};
};

/// Makes the equations of motion hold as well as can be along the smoothed measurements. Where they are linear in
/// groups of parameters, that is linear least squares; otherwise it is iterated from the present values.
/// Throws `Error` unless the records give all coordinates and temperatures.
Regression regress(const FitProblem& problem);

}  // namespace oscilla::fitting
