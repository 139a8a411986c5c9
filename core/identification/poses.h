#pragma once

#include "core/identification/experiment.h"

namespace oscilla {

/// The coordinates, temperatures and inner states that the records give at each instant by themselves, with no law of
/// motion: directly, or through positions, couplings and outputs such as `phi+pi`.
struct Poses {
    std::vector<double> times;                ///< of the rows in which all these records have a value
    std::vector<int> slots;                   ///< in the state
    std::vector<std::vector<double>> values;  ///< for each slot

    /// Whether they are all that the system has.
    [[nodiscard]] bool is_complete(const System& system) const {
        return !slots.empty() && std::ssize(slots) == system.coordinates + system.temperatures + system.inner_count;
    }
    /// Puts them into a state, straight between the rows and level beyond the ends.
    void place(double time, State& state) const;
};

Poses measured_poses(const SharedPlant& plant, const Experiment& experiment);

}  // namespace oscilla
