#pragma once

#include "core/playback/recording.h"

namespace oscilla {

/// The document's own plots, or else a few that suit the model.
std::vector<Plot> plots_of(const Plant& plant);

Plot energy_plot();
/// What the model holds, has lost and was given, and what its temperatures have gained.
Plot energy_balance_plot(const System& system);

/// The id of the first rod, or else chain, or else beam; empty if there is none.
std::string first_row(const Plant& plant);

/// A plot that a part's context menu offers.
struct PlotOffer {
    Message label;
    Plot plot;
};
std::vector<PlotOffer> plots_for_part(const Plant& plant, int part);

/// All that must be recorded for these plots and for the figure's traces.
RecordedSignals signals_to_record(const std::vector<Plot>& plots, const Figure& figure);

}  // namespace oscilla
