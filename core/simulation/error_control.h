#pragma once

#include "core/simulation/step_control.h"
#include "core/simulation/stepper.h"

namespace oscilla {

/// How a step's error estimate compares with the tolerance.
struct StepQuality {
    double ratio = 0;    ///< of the error to what is allowed; infinite if anything in the step has no value
    double largest = 0;  ///< of all states at its end
};

StepQuality judge_step(const System& system, const Step& step, const Stepper& stepper, double tolerance,
                       const StepControl& control);

/// For a step without an error, which fails only if a state has no value.
StepQuality judge_exact_step(const System& system, const Step& step);

/// h times the change of the rates over a step, against the states' sizes: about (h·ω)² for an oscillation.
double bend_of(const System& system, const Step& step);

/// How far a step takes the state, against the states' sizes.
double travel_of(const System& system, const Step& step);

/// The state whose error is worst, to be named in a message.
int worst_slot(const System& system, const Step& step);

/// For a step that starts a run, or follows one that tells nothing.
double first_step_size(const System& system, const Step& step);

/// What the step size may be multiplied by after this `ratio`, with a margin.
double size_factor(double ratio, int error_order);

}  // namespace oscilla
