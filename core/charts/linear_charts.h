#pragma once

#include "core/analysis/poles/modes.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/analysis/responses/time_response.h"
#include "core/charts/chart.h"

/// What the analysis of a linear model looks like, on the screen and in exports.
namespace oscilla {

/// A name as a symbol, a formula as a formula, and anything else as it is written.
Notation label_of(const std::string& text);

/// The names and units of a channel.
struct ChannelLabels {
    Axis input;
    Axis output;
};
ChannelLabels channel_labels(const LinearModel& model, int input, int output);

/// Curve 0 holds the poles, in their order. `before` are shown pale: those of the open loop, or of a pinned model.
Chart pole_chart(const Roots& roots, const std::vector<Complex>& before = {}, std::optional<int> chosen = std::nullopt);

/// Curve k is mode `first` + k, over the names of the coordinates or cells, or their numbers if there are many.
/// In a model with beams, vibrations are drawn over z/L along each beam and chain, with a ring for each mass of a short
/// chain and for the vertical motion of what is attached to a beam.
Chart mode_chart(const LinearModel& model, const std::vector<Mode>& modes, bool vibrations, int first, int count,
                 std::optional<int> chosen = std::nullopt);

Chart magnitude_chart(const std::vector<ResponsePoint>& points, const ChannelLabels& labels);
Chart phase_chart(const std::vector<ResponsePoint>& points);
/// Curve 0 has the points in their order; their mirror image and −1 follow.
Chart nyquist_chart(const std::vector<ResponsePoint>& points);
Chart step_chart(const TimeResponse& response, const ChannelLabels& labels);
Chart impulse_chart(const TimeResponse& response, const ChannelLabels& labels);

/// Adds the first curve of `earlier` to `chart`, pale and dashed.
Chart drawn_against(Chart chart, const Chart& earlier);

}  // namespace oscilla
