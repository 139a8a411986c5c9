#pragma once

#include "core/analysis/poles/poles.h"

namespace oscilla {

inline constexpr int max_lqr_states = 300;

/// Throws `Error` beyond that.
void check_lqr_size(int states);
/// Throws `Error` unless there is one for each state.
void check_weight_count(const std::vector<double>& state_weights, const System& system);

/// The significant digits of a gain in a controller's law.
inline constexpr int gain_digits = 7;

/// u = u₀ − K·(x − x₀) for one input.
struct StateFeedback {
    std::vector<double> gain;  ///< K
    Poles poles{};             ///< of the closed loop
    std::vector<Message> notes{};
};

/// The feedback that minimises ∫ (δxᵀ·Q·δx + R·δu²) dt, with Q = diag(`state_weights`) and R = `input_weight`.
/// Throws `Error` for wrong weights, or where no feedback makes the model stable.
StateFeedback design_lqr(const LinearModel& model, int input, const std::vector<double>& state_weights,
                         double input_weight);

}  // namespace oscilla
