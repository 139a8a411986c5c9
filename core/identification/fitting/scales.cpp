#include "core/identification/fitting/scales.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oscilla::fitting {
namespace {

/// From rates and accelerations, which also serves for a link that goes round and round.
double period_of_poses(const SmoothPoses& poses, const System& system) {
    constexpr std::size_t samples = 300;
    const int n = system.coordinates;
    State state(system.slots());
    State rates(system.slots());
    double speeds = 0;
    double accelerations = 0;
    const std::size_t count = poses.times().size();
    for (std::size_t k = poses.half_width(); k + poses.half_width() < count; k += 1 + count / samples) {
        poses.place(k, state, rates);
        speeds += inner_product(std::span(rates).first(n), std::span(rates).first(n));
        accelerations += inner_product(std::span(rates).subspan(n, n), std::span(rates).subspan(n, n));
    }
    return accelerations > 0 ? 2 * std::numbers::pi * std::sqrt(speeds / accelerations) : INFINITY;
}

}  // namespace

TimeScales time_scales_of(const Experiment& experiment, Rows rows, const SmoothPoses& poses, const System& system) {
    const auto times = std::span(experiment.times).subspan(rows.first, rows.size());
    TimeScales scales{times.back(), std::min((times.back() - times.front()) / 4, period_of_poses(poses, system))};
    for (const Experiment::Record& record : experiment.records) {
        const auto values = std::span(record.values).subspan(rows.first, rows.size());
        const double mean = mean_of(values);
        const double band = 0.6 * standard_deviation(values);
        double start = NAN;
        double side = 0;
        double crossed = NAN;
        Vector halves;
        for (std::size_t k = 0; k < values.size(); ++k) {
            if (std::isnan(start)) start = values[k];
            if (std::abs(values[k] - start) > band) scales.onset = std::min(scales.onset, times[k]);
            if (!(std::abs(values[k] - mean) > band) || side * (values[k] - mean) > 0) continue;
            if (!std::isnan(crossed)) halves.push_back(times[k] - crossed);
            if (side != 0) crossed = times[k];
            side = values[k] - mean;
        }
        std::ranges::sort(halves);
        if (halves.size() >= 3) scales.period = std::min(scales.period, 2 * halves[halves.size() / 2]);
    }
    return scales;
}

Vector weights_of(const FitProblem& problem) {
    const Experiment& experiment = problem.experiment;
    const System& system = *problem.plant->system;
    Vector spreads;
    std::vector<std::string> units;
    for (const Experiment::Record& record : experiment.records) {
        spreads.push_back(
            standard_deviation(std::span(record.values).subspan(experiment.range.first, experiment.range.size())));
        units.push_back(system.unit_of(system.signal(record.name)));
    }
    Vector weights;
    for (std::size_t k = 0; k < spreads.size(); ++k) {
        double shared = spreads[k];
        for (std::size_t other = 0; other < spreads.size(); ++other) {
            if (units[other] == units[k] && (!units[k].empty() || spreads[other] < 10 * spreads[k]))
                shared = std::max(shared, spreads[other]);
        }
        weights.push_back(shared > 1e-100 ? 1 / shared : 1);
    }
    return weights;
}

}  // namespace oscilla::fitting
