#include "core/simulation/stepper.h"

#include <random>

namespace oscilla {

/// By power iteration. An oscillation alternates between positions and
/// rates, so the growth is averaged over an even number of rounds.
double spectral_radius(RightSide& right_side, const Step& step) {
    constexpr int warm_up = 4;
    constexpr int rounds = 6;
    const int size = right_side.values.plant()->system->states();
    std::vector<Dual>& state = right_side.dual_state;
    std::vector<Dual>& rates = right_side.dual_rates;
    state.assign(step.from.begin(), step.from.end());
    rates.resize(state.size());
    std::minstd_rand random;  // the same every time, so that runs repeat
    for (int k = 0; k < size; ++k) state[k].slope = static_cast<double>(random() % 2001) / 1000 - 1;
    double growth = 0;
    for (int round = 0; round < warm_up + rounds; ++round) {
        right_side.slopes.evaluate(step.begin, state.data(), rates.data());
        double largest = 0;
        for (int k = 0; k < size; ++k) largest = std::max(largest, std::abs(rates[k].slope));
        if (largest == 0 || !std::isfinite(largest)) return 0;
        const double shrink = 1 / largest;
        for (int k = 0; k < size; ++k) state[k].slope = rates[k].slope * shrink;
        if (round >= warm_up) growth += std::log(largest);
    }
    return std::exp(growth / rounds);
}

void Stepper::do_step(RightSide& right_side, State& state, double time, double size, State& error) {
    const State zeros(state.size());
    Step step{time, size, state, zeros, zeros, zeros, zeros, State(state.size(), 1)};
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
