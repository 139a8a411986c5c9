#pragma once

#include <functional>

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// A system with states of its own that reads a run's signals and does not act on the run, such as an observer.
/// The functions may hold scratch space, so each run needs a copy of its own. They must not throw.
struct Estimator {
    std::vector<double> start;
    double longest_step = 0;  ///< s; short enough for an explicit method to follow its fastest motion
    /// `motion` has been evaluated at the run's true state.
    std::function<std::vector<double>(Dynamics<double>& motion, const std::vector<double>& estimate)> rates;
    /// Overwrites what it estimates in a state of the run.
    std::function<void(const std::vector<double>& estimate, State& state)> place;
};

}  // namespace oscilla
