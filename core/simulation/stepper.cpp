#include "core/simulation/stepper.h"

namespace oscilla {

void Stepper::do_step(RightSide& right_side, State& state, double time, double size, State& error) {
    const State zeros(state.size());
    Step step{time, size, state, zeros, zeros, zeros, zeros};
    right_side(step.from, step.from_rates, time);
    attempt(right_side, step, false);
    state = std::move(step.to);
    error = std::move(step.error);
}

void Stepper::do_step(RightSide& right_side, State& state, double time, double size) {
    State error;
    do_step(right_side, state, time, size, error);
}

}  // namespace oscilla
