#include "core/playback/noise_floor.h"

#include <algorithm>
#include <cmath>

#include "core/dynamics/engine/dynamics.h"
#include "core/simulation/integrator.h"

namespace oscilla {
namespace {

constexpr double relative_noise = 20 * default_tolerance;
constexpr double absolute_noise = 1e-11;  ///< m, rad, or these per second
/// A larger model is not evaluated for a plot's sake.
constexpr int most_evaluated_states = 5000;

/// The error of a coordinate shows in its rate too.
double noise_of_slot(const Plant& plant, int slot) {
    const int n = plant.system->coordinates;
    const double coordinate = slot >= n && slot < 2 * n ? std::min(std::abs(plant.start[slot - n]), 1.0) : 0;
    return relative_noise * (std::abs(plant.start[slot]) + coordinate) + absolute_noise;
}

/// By how much the signal changes when each state is off by its noise.
double noise_of_result(const SharedPlant& plant, Signal signal) {
    Dynamics<double> dynamics(plant);
    State state = plant->start;
    State rates(state.size());
    dynamics.evaluate(0, state.data(), rates.data());
    const double plain = dynamics.signal(signal);
    for (int k = 0; k < plant->system->states(); ++k) state[k] += noise_of_slot(*plant, k) * std::cos(2.4 * k);
    dynamics.evaluate(0, state.data(), rates.data());
    const double change = std::abs(dynamics.signal(signal) - plain);
    if (signal.kind != SignalKind::dissipated_energy && signal.kind != SignalKind::supplied_energy) return change;
    // These are sums over the run, which are as accurate as the energy that they balance.
    return std::max(noise_of_result(plant, {SignalKind::potential_energy}),
                    noise_of_result(plant, {SignalKind::kinetic_energy}));
}

}  // namespace

bool is_only_noise(const SharedPlant& plant, Signal signal, double low, double high) {
    const System& system = *plant->system;
    const double size = std::max(-low, high);
    if (!(low <= high) || !plant->problems.empty() || signal.kind == SignalKind::time) return false;
    if (high - low <= relative_noise * size) return true;
    if (const int slot = system.slot_of(signal); slot >= 0) return high - low <= noise_of_slot(*plant, slot);
    return high - low < 1e-4 * (1 + size) && system.states() <= most_evaluated_states &&
           high - low <= noise_of_result(plant, signal);
}

}  // namespace oscilla
