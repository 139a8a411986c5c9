#pragma once

#include "core/analysis/runs/spectrum.h"
#include "core/analysis/runs/sweep.h"
#include "core/charts/chart.h"

/// What the analysis of runs looks like, on the screen and in exports.
namespace oscilla {

/// The label and unit of a signal, a formula or a parameter.
Axis axis_for(const Plant& plant, const std::string& name);

/// Up to where the peaks end, with the highest ones marked and named.
Chart spectrum_chart(const Spectrum& spectrum, const Axis& signal, bool logarithmic = false);

Chart section_chart(std::vector<double> x, std::vector<double> y, Axis across, Axis up);

/// The first measure against the parameter; for two parameters a heat map. Crosses mark the runs that failed.
Chart sweep_measure_chart(const Plant& plant, const SweepRequest& request, const std::vector<SweepRun>& runs);
/// The first measure's signal over time, for a few runs spread over the sweep.
Chart sweep_family_chart(const Plant& plant, const SweepRequest& request, const std::vector<SweepRun>& runs);
/// The poles' paths, from crosses at the first run to rings at the last.
Chart sweep_pole_chart(const SweepRequest& request, const std::vector<SweepRun>& runs);

}  // namespace oscilla
