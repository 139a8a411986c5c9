#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/simulation/integrator.h"

namespace oscilla {

inline constexpr double max_rows = 1e9;

struct TableRequest {
    double duration = 0;
    double interval = 0;
    std::vector<std::string> columns;  ///< signals
    SolverSettings solver{};
};

/// Throws `Error` if they make more than `max_rows`.
double count_intervals(const TableRequest& request);

/// The names of the state, in its order.
std::vector<std::string> state_names(const System& system);

/// The columns of a table for which none were chosen. A driven coordinate is a signal, but no state, so it is among
/// them only if nothing else is left.
std::vector<std::string> free_state_names(const System& system);

/// Runs a plant and hands over one row at a time: t, then the signals, at 0, interval, …, and last at the duration.
/// Throws `Error` for an unknown signal, one that has no finite value, or a run that fails.
void tabulate(const SharedPlant& plant, TableRequest request,
              const std::function<void(std::span<const double>)>& take_row);

}  // namespace oscilla
