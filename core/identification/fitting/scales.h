#pragma once

#include "core/identification/fitting/problem.h"

/// What the records tell about themselves, before any model is run.
namespace oscilla::fitting {

struct TimeScales {
    double onset;   ///< when something begins to move
    double period;  ///< of the quickest large swing, or a quarter of the rows' length
};
TimeScales time_scales_of(const Experiment& experiment, Rows rows, const SmoothPoses& poses, const System& system);

/// One over each record's spread in the range. Records of one unit and like size share theirs, as like sensors have
/// like noise.
Vector weights_of(const FitProblem& problem);

}  // namespace oscilla::fitting
