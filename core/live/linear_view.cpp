#include "core/live/linear_view.h"

#include <algorithm>

#include "core/analysis/design/defaults.h"
#include "core/analysis/poles/exact_beam.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/charts/linear_charts.h"
#include "core/model/lesson.h"

namespace oscilla::live {
namespace {

constexpr int most_shown_modes = 5;

LinearModel page_linear_model(const SharedPlant& plant) {
    const LessonStep* step = current_step(*runnable(plant)->document);
    const bool is_named = step != nullptr && !step->output.empty() && is_readable(*plant->system, step->output);
    return linearised_or_idle(plant, plant->start, {is_named ? step->output : suggested_output(*plant)}, {},
                              Idling::all);
}

std::string page_input(const Plant& plant) {
    const LessonStep* step = current_step(*plant.document);
    return step != nullptr && plant.document->inputs.has(step->input) ? step->input : suggested_input(*plant.system);
}

struct Responses {
    Roots roots;
    ChannelLabels labels{};
    std::vector<ResponsePoint> points{};
    std::vector<Message> notes{};
};

Responses responses_of(const LinearModel& model, bool with_bode) {
    Responses found{{find_poles(model)}};
    const std::string name = page_input(*model.plant);
    if (name.empty()) {
        if (with_bode) found.notes.push_back(say("the model has no input, so it has no Bode plot."));
        return found;
    }
    const int input = find_input(model.system(), name);
    const Channel channel(model, input, 0);
    found.roots = find_roots(channel, found.roots.poles);
    if (!with_bode) return found;
    found.labels = channel_labels(model, input, 0);
    found.points = frequency_response(channel, found.roots, suggested_frequencies(found.roots));
    found.notes = frequency_response_notes(channel, found.roots.poles.stability);
    return found;
}

}  // namespace

LinearView linear_view(const SharedPlant& plant, LinearView::Wanted wanted, const SharedPlant& pinned) {
    const LinearModel model = page_linear_model(plant);
    LinearView view{.notes = model.notes};
    const auto note = [&](const std::vector<Message>& more) {
        view.notes.insert(view.notes.end(), more.begin(), more.end());
    };
    Responses own;
    Responses earlier;
    if (wanted.poles || wanted.bode) {
        own = responses_of(model, wanted.bode);
        note(own.notes);
        view.poles = own.roots.poles.values;
        try {
            if (pinned) earlier = responses_of(page_linear_model(pinned), wanted.bode);
        } catch (const Error&) {  // the pinned model has no equilibrium, so there is nothing to compare
            earlier = {};
        }
    }
    if (wanted.poles) {
        view.charts.push_back({"poles", pole_chart(own.roots, earlier.roots.poles.values)});
        view.notes.insert(view.notes.begin(), stability_verdict(own.roots.poles));
    }
    if (wanted.modes) {
        const Modes modes = find_modes(model, most_shown_modes);
        const bool vibrates = !modes.vibrations.empty();
        view.charts.push_back(
            {"modes", mode_chart(model, vibrates ? modes.vibrations : modes.decays, vibrates, 0, most_shown_modes)});
        note(beta_length_notes(model, modes.vibrations, most_shown_modes));
        note(modes.notes);
    }
    if (!own.points.empty()) {
        view.charts.push_back(
            {"magnitude",
             drawn_against(magnitude_chart(own.points, own.labels),
                           earlier.points.empty() ? Chart() : magnitude_chart(earlier.points, own.labels))});
        view.charts.push_back({"phase", drawn_against(phase_chart(own.points),
                                                      earlier.points.empty() ? Chart() : phase_chart(earlier.points))});
    }
    return view;
}

ModalMotion mode_motion(const SharedPlant& plant, int index) {
    const LinearModel model = page_linear_model(plant);
    const Modes modes = find_modes(model, most_shown_modes);
    const std::vector<Mode>& shown = modes.vibrations.empty() ? modes.decays : modes.vibrations;
    if (index < 0 || index >= std::ssize(shown)) throw Error(say("there is no such mode."));
    return modes.vibrations.empty() ? decay_motion(model, shown[index]) : vibration_motion(model, shown[index]);
}

}  // namespace oscilla::live
