#pragma once

#include "core/analysis/poles/poles.h"
#include "core/analysis/runs/measure.h"

namespace oscilla {

inline constexpr int max_sweep_runs = 1'000'000;

/// A parameter, or a constant input, at `count` values from `from` to `to`.
struct SweepAxis {
    std::string name;
    double from = 0;
    double to = 1;
    int count = 1;
    bool logarithmic = false;

    [[nodiscard]] double value(int index) const;
};

/// Reads NAME=FROM:TO:COUNT, with `:log` appended for equal ratios. Throws `Error`.
SweepAxis parse_sweep_axis(std::string_view text);

struct SweepRequest {
    std::vector<SweepAxis> axes;  ///< one or two; the last changes fastest
    std::vector<Measure> measures;
    double duration = 0;
    int curve_points = 0;  ///< as for `measure_run`
    bool poles = false;
    State near{};  ///< for the poles' equilibrium
    double tolerance = default_tolerance;
    int threads = 0;  ///< 0: one for each core
};

struct SweepRun {
    std::vector<double> settings;  ///< one for each axis
    Measured measured;             ///< NaN where the run failed
    std::vector<Complex> poles{};
    std::optional<Problem> failure{};
    std::optional<Problem> warning{};  ///< the first
};

/// A run that fails is marked, and the sweep goes on. `progress` gets the number of finished runs, on the calling
/// thread and many times a second; what it throws cancels the sweep. Throws `Error` for an unknown name or too many
/// runs.
std::vector<SweepRun> sweep(const SharedPlant& plant, const SweepRequest& request,
                            const std::function<void(int done, int total)>& progress = {});

/// What the measures of these runs leave out.
std::vector<Message> sweep_notes(const std::vector<SweepRun>& runs);

}  // namespace oscilla
