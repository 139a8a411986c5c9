#include "render/export/figures/linear_figures.h"

#include "core/analysis/poles/exact_beam.h"
#include "core/charts/linear_charts.h"

namespace oscilla {

std::vector<Chart> linear_figure(const LinearModel& model, LinearFigure figure, int input, const Poll& poll,
                                 std::vector<Message>* notes) {
    constexpr int most_modes = 5;
    if (figure == LinearFigure::modes) {
        const Modes modes = find_modes(model, most_modes, poll);
        const bool vibrates = !modes.vibrations.empty();
        const std::vector<Mode>& shown = vibrates ? modes.vibrations : modes.decays;
        if (notes != nullptr) *notes = beta_length_notes(model, modes.vibrations, most_modes);
        return {mode_chart(model, shown, vibrates, 0, std::min(static_cast<int>(shown.size()), most_modes))};
    }
    const Poles poles = find_poles(model, poll);
    if (input >= model.b.columns() || model.outputs.empty()) {
        if (figure == LinearFigure::poles) return {pole_chart({poles})};
        throw Error(say("a response needs an input, and this model has none. Add a force, a torque or a rod."));
    }
    const Channel channel(model, input, 0);
    const ChannelLabels labels = channel_labels(model, input, 0);
    if (figure >= LinearFigure::step) {
        const double duration = suggested_duration(poles);
        const TimeResponse response = time_response(channel, duration, suggested_intervals(poles, duration), poll);
        if (notes != nullptr) *notes = response.notes;
        return {figure == LinearFigure::step ? step_chart(response, labels) : impulse_chart(response, labels)};
    }
    const Roots roots = find_roots(channel, poles);
    if (figure == LinearFigure::poles) return {pole_chart(roots)};
    const std::vector<ResponsePoint> points = frequency_response(channel, roots, suggested_frequencies(roots), poll);
    if (notes != nullptr) *notes = frequency_response_notes(channel, poles.stability);
    if (figure == LinearFigure::nyquist) return {nyquist_chart(points)};
    return {magnitude_chart(points, labels), phase_chart(points)};
}

}  // namespace oscilla
