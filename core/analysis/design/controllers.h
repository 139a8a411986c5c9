#pragma once

#include "core/analysis/design/lqr.h"

/// Designs as `controller` parts of a document. Each replaces the controller that drove the input before.
namespace oscilla {

/// Null if no controller drives the input.
const Part* controller_of(const Document& document, const std::string& input);

/// Without that controller, and without the parameters that only it used.
Document with_open_loop(Document document, const std::string& input);

/// With all its gains and its law multiplied by `factor`. A parameter that is one gain and nothing else gets a new
/// value, so that its slider still works.
Document with_scaled_gains(Document document, const std::string& input, double factor);

/// As `linearise`. A plant whose controllers keep it moving is taken at a standstill instead, and the first note says
/// so.
LinearModel linearise_controlled(const SharedPlant& plant, const State& near, const std::vector<std::string>& outputs,
                                 const Poll& poll = {});

/// The plant without any controller, about the equilibrium that it has with them, and with the inputs' values there.
LinearModel plant_alone(const SharedPlant& plant, const State& near, const std::string& output, const Poll& poll = {});

/// `model` is that of the open loop. Without a `limit` the input is unbounded.
Document with_state_feedback(Document document, const std::string& input, const LinearModel& model,
                             const std::vector<double>& gain, std::optional<double> limit);

struct PidGains {
    double proportional = 0;
    double integral = 0;
    double derivative = 0;
    double filter = 0.01;  ///< s

    bool operator==(const PidGains&) const = default;
};

struct PidLoop {
    std::string input;
    std::string output;  ///< a signal, or a formula of signals
    double set_point = 0;
    PidGains gains{};
    std::optional<double> limit{};
};

/// The set point and the gains become parameters, so that they get sliders. A gain of 0 is left out, with its state.
Document with_pid(Document document, const PidLoop& loop);

/// A state of one plant as a state of another, by name. What the first lacks is 0.
State carried_over(const State& state, const System& from, const System& to);

/// Of the loop with these gains. `model` is that of the open loop, with the loop's output first.
Stability pid_stability(const LinearModel& model, int input, const PidGains& gains);

/// Gains for 60° of phase margin, at the crossover frequency among those tried near the model's own that makes the
/// closed loop die out soonest. `model` is that of the open loop, with the loop's output first. Throws `Error` if none
/// is stable.
PidGains tune_pid(const LinearModel& model, int input, const Poll& poll = {});

}  // namespace oscilla
