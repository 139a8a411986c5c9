#pragma once

#include "core/analysis/linearization/linear_model.h"

/// What the studio and the live page analyse and compare, where nobody has chosen.
namespace oscilla {

/// The one that a controller drives or that changes with time, else the first. Empty if there is none.
std::string suggested_input(const System& system);
std::string suggested_output(const Plant& plant);

/// Whether the text is a signal or a formula of signals.
bool is_readable(const System& system, const std::string& text);

/// Which of the models that cannot rest under their constant inputs are linearised without these.
enum class Idling : std::uint8_t {
    all,
    steady_speeds,  ///< those whose free motion is damped, so that they run at a steady speed as a motor does
};
/// Where the inputs are switched off, the first note says so.
LinearModel linearised_or_idle(const SharedPlant& plant, const State& near, const std::vector<std::string>& outputs,
                               const Poll& poll = {}, Idling idling = Idling::steady_speeds);

/// For `linear_formulation`: an unstable ghost ends before it dwarfs the real curves.
double ghost_reach(const LinearModel& model, const Poll& poll);

inline constexpr int few_twins = 8;
/// That many which start a hair apart, or fewer of a large model.
std::vector<SharedPlant> close_twins(const Plant& plant, int count);

}  // namespace oscilla
