#pragma once

#include "core/analysis/loops/control_loop.h"

namespace oscilla {

/// A phase crossover is left out if the gain would have to change by more than this factor to reach it.
inline constexpr double widest_gain_margin = 1e9;

/// Where |L| passes 1.
struct GainCrossover {
    ResponsePoint point;
    double phase_margin = 0;  ///< degrees, above −180 and up to 180: the phase above the nearest odd multiple of 180°
    double delay_margin = 0;  ///< s: the further delay that would turn L into −1 here
};

/// Where L passes the negative real axis. That may be at the frequency 0, or at an infinite one.
struct PhaseCrossover {
    ResponsePoint point;

    /// The factor on the gain that would turn L into −1 here.
    [[nodiscard]] double gain_margin() const { return 1 / point.magnitude; }
};

struct Margins {
    std::vector<GainCrossover> gain_crossovers{};  ///< by frequency, as are the next
    std::vector<PhaseCrossover> phase_crossovers{};
    int unstable_open_poles = 0;
    /// Of the closed loop with its delay. Not set for a relay.
    std::optional<Stability> stability{};
    std::vector<Message> notes{};

    // Each is null where there is none:
    /// The one whose phase margin is the smallest in magnitude.
    [[nodiscard]] const GainCrossover* least_phase_margin() const;
    [[nodiscard]] const GainCrossover* least_delay_margin() const;
    /// The one with the smallest gain margin from 1 up.
    [[nodiscard]] const PhaseCrossover* upper_gain_margin() const;
    /// The one with the largest gain margin below 1.
    [[nodiscard]] const PhaseCrossover* lower_gain_margin() const;
};

/// All crossovers, however close together they lie.
Margins find_margins(const ControlLoop& loop, const Poll& poll = {});

/// A few sentences on the closed loop's stability and its smallest margins.
std::vector<Message> margins_verdict(const Margins& margins);

/// In Hz, ascending: for a plot that shows the roots and the crossovers that matter.
std::vector<double> loop_frequencies(const ControlLoop& loop, const Margins& margins);

}  // namespace oscilla
