#pragma once

#include "core/charts/chart.h"
#include "core/playback/player.h"

namespace oscilla {

/// What a plot is drawn from. The tracks must have recorded the plot's signals.
struct PlotSource {
    const Track& run;
    std::span<const Track> companions{};  ///< drawn dashed
    double from = 0;                      ///< the plotted stretch of time
    double to = 1;
    Extremes extremes{};             ///< keeps a profile's axis still
    std::span<const int> colours{};  ///< `part_colours` of the run's document, where they are at hand
    bool keeps_datum = false;        ///< energies count from y = 0, even where that makes their curves flat
};

/// With the cursor or a marker at the run's instant. Angles are shown in degrees.
Chart plot_chart(const Plot& plot, const PlotSource& source);

/// How a signal is named in a legend or a list.
Notation signal_notation(const std::string& name);

}  // namespace oscilla
