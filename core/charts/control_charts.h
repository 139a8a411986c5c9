#pragma once

#include "core/analysis/design/observer.h"
#include "core/analysis/loops/root_locus.h"
#include "core/charts/chart.h"

/// What control loops and their designs look like, on the screen and in exports.
namespace oscilla {

/// L over the frequency, with a bar for each margin. Curve 0 of each is L.
struct MarginCharts {
    Chart magnitude;
    Chart phase;
    Chart nyquist;
};
MarginCharts margin_charts(const ControlLoop& loop, const Margins& margins, const Poll& poll = {});

/// The branches come first, and then the open loop's poles, its zeros, and the closed loop's poles at `factor`.
Chart root_locus_chart(const ControlLoop& loop, const RootLocus& locus, double factor = 1);

/// Curve 0 has the poles that are `found`, and the curve `wanted_poles_curve` those that are wanted, in the order of
/// `with_conjugates`.
Chart placement_chart(const Poles& found, const Poles& open, const PoleList& wanted);
inline constexpr int wanted_poles_curve = 3;

/// A state of the plant in a run from its start, and the observer's estimate of it. `notes` is told if the run fails.
Chart estimate_chart(const SharedPlant& plant, const Observer& observer, int slot, std::vector<Message>& notes,
                     const Poll& poll = {});

/// The loop of the controller that drives the input. Throws `Error` if there is none. `notes` is told why the plant
/// has no linear model, if it has none.
Chart block_diagram_chart(const SharedPlant& plant, const State& near, const std::string& input,
                          std::vector<Message>& notes, const Poll& poll = {});

}  // namespace oscilla
