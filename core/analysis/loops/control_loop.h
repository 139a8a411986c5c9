#pragma once

#include "core/analysis/responses/frequency_response.h"

namespace oscilla {

/// A control loop that is broken where the controller acts on its input. What goes in there as u comes back as
/// −L(s)·u, so the loop closes where 1 + L(s) = 0. Any other controllers stay closed.
struct ControlLoop {
    LinearModel model;              ///< L(s) without a delay, from its one input to its one output
    Roots roots{};                  ///< of L, without the poles that a zero cancels
    std::vector<Complex> hidden{};  ///< those poles, which no gain moves
    double sample_time = 0;         ///< s; 0 for a continuous controller
    bool has_relay = false;         ///< L then has a gain of 1 in its place
    std::vector<Message> notes{};

    /// That of the hold, in s.
    [[nodiscard]] double delay() const { return sample_time / 2; }
    /// Half the sampling rate in Hz, up to which L means anything; infinite for a continuous controller.
    [[nodiscard]] double highest_frequency() const { return sample_time > 0 ? 0.5 / sample_time : HUGE_VAL; }
};

/// About the equilibrium of the closed loop. Throws `Error` if no controller drives the input, if it has no effect
/// there, or if the model has more than `max_dense_states`.
ControlLoop break_loop(const SharedPlant& plant, const State& near, const std::string& input, const Poll& poll = {});

/// L(2πi·f) with the delay.
std::vector<ResponsePoint> loop_response(const ControlLoop& loop, const std::vector<double>& frequencies,
                                         const Poll& poll = {});

/// The solutions of 1 + `factor`·L(s) = 0 without the delay, and the hidden poles. The stability leaves out hidden
/// poles that do not grow, such as the angle of a motor whose speed is controlled.
Poles closed_loop_poles(const ControlLoop& loop, double factor = 1);

}  // namespace oscilla
