#pragma once

#include <cstdint>
#include <string>

#include "core/simulation/integrator.h"

namespace oscilla {

enum class Statistic : std::uint8_t {
    max,
    min,
    rms,
    mean,
    final,
    settling,   ///< the time from which the signal stays within 2 % of its largest distance from its final value
    amplitude,  ///< half the distance from lowest to highest in the last quarter of the run
};

/// In the order of `Statistic`.
const std::vector<std::string>& measure_names();

/// One number from a run: "max(q)".
struct Measure {
    Statistic kind = Statistic::max;
    std::string of;  ///< a signal, or a formula of signals

    [[nodiscard]] std::string text() const;
    bool operator==(const Measure&) const = default;
};

/// Throws `Error` if the text is not of the form `kind(formula)`.
Measure parse_measure(std::string_view text);

struct Measured {
    std::vector<double> values;  ///< of each measure; NaN for a signal that does not settle
    std::vector<double> curve;   ///< the first measure's signal at equal steps from 0 to the duration
    /// The measures of forces and accelerations that leave out an impulse of this run.
    std::vector<std::string> without_impulses{};
};

/// Runs a plant. Extremes and integrals come from a `SignalScanner`, so no peak falls between samples.
/// Throws `Error` if the run fails or a signal has no finite value.
Measured measure_run(const SharedPlant& plant, const std::vector<Measure>& measures, double duration,
                     int curve_points = 0, const SolverSettings& solver = {});

}  // namespace oscilla
