#include "widgets/analysis/linear_page.h"

#include <QPushButton>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

std::shared_ptr<const LinearResults> compute_results(const AnalysisSetup& setup, const LinearRequest& wanted,
                                                     const Poll& poll) {
    const auto results = std::make_shared<LinearResults>(
        LinearResults{linearised_or_idle(setup.plant, setup.near, {setup.output}, poll, Idling::all)});
    const LinearModel& model = results->model;
    if (wanted.modes) results->modes = find_modes(model, default_lowest_modes, poll);
    if (wanted.zeros || wanted.frequencies || wanted.times) results->roots.poles = find_poles(model, poll);
    const bool ranks = wanted.ranks && results->roots.poles.complete;
    if (ranks) results->observable = observable_states(model);
    if (setup.input.empty()) return results;

    const int input = *(results->input = find_input(model.system(), setup.input));
    const Channel channel(model, input, 0);
    results->labels = channel_labels(model, input, 0);
    if (ranks) results->controllable = controllable_states(model, input);
    if (wanted.zeros || wanted.frequencies) results->roots = find_roots(channel, results->roots.poles);
    if (wanted.frequencies) {
        results->points = frequency_response(channel, results->roots, suggested_frequencies(results->roots), poll);
        if (!wanted.modes) results->response_notes = frequency_response_notes(channel, results->roots.poles.stability);
    }
    if (wanted.times) {
        const double duration = wanted.duration.value_or(suggested_duration(results->roots.poles));
        results->response = time_response(channel, duration, suggested_intervals(results->roots.poles, duration), poll);
        results->response_notes = results->response.notes;
    }
    return results;
}

}  // namespace

LinearPage::LinearPage(AnalysisContext& context, const LinearRequest& wanted)
    : AnalysisPage(context), wanted_(wanted), animation_(context.workspace()) {
    add_pose_choice();
    const auto let_go = [this] {
        if (!std::exchange(chosen_, std::nullopt)) return;
        follow_choice();
        display();
    };
    connect(&animation_, &ModeAnimation::ended, this, let_go);
    connect(&workspace(), &Workspace::loaded, this, let_go);
    // The canvas must not go on showing a model that has gone.
    connect(&workspace(), &Workspace::document_changed, this, [this, let_go] {
        if (linear_results_ && (linear_results_->model.plant->system != workspace().plant()->system ||
                                !workspace().plant()->problems.empty()))
            let_go();
    });
}

BackgroundTask::Work LinearPage::prepare() {
    return [this, setup = context().setup(), earlier = context().pinned_setup(), wanted = wanted_](const Poll& poll,
                                                                                                   auto&) {
        const auto results = compute_results(setup, wanted, poll);
        std::shared_ptr<const LinearResults> pinned;
        try {
            if (earlier && (wanted.zeros || wanted.frequencies || wanted.times)) {
                LinearRequest few{.zeros = wanted.zeros, .frequencies = wanted.frequencies, .times = wanted.times};
                if (!results->response.time.empty()) few.duration = results->response.time.back();
                pinned = compute_results(*earlier, few, poll);
            }
        } catch (
            const Error&) {  // the pinned model lacks this channel or an equilibrium, so there is nothing to compare
            pinned = nullptr;
        }
        return [this, results, pinned] {
            linear_results_ = results;
            pinned_ = pinned;
            show_equilibrium(results->model.plant, results->model.plant_state());
            follow_choice();
            display();
        };
    };
}

void LinearPage::hideEvent(QHideEvent* event) {
    if (std::exchange(chosen_, std::nullopt)) {
        follow_choice();
        display();
    }
    AnalysisPage::hideEvent(event);
}

std::optional<int> LinearPage::chosen(Kind kind) const {
    return chosen_ && chosen_->kind == kind ? std::optional(chosen_->index) : std::nullopt;
}

void LinearPage::choose(Chosen wanted) {
    chosen_ = chosen_ == wanted ? std::nullopt : std::optional(wanted);
    follow_choice();
    display();
}

void LinearPage::follow_choice() {
    const auto within = [&](Kind kind, const auto& items) { return chosen(kind) && *chosen(kind) < std::ssize(items); };
    const LinearModel& model = linear_results_->model;
    if (within(Kind::pole, linear_results_->roots.poles.values)) {
        animation_.show(model.plant, pole_motion(model, linear_results_->roots.poles.values[chosen_->index]));
    } else if (within(Kind::vibration, linear_results_->modes.vibrations)) {
        animation_.show(model.plant, vibration_motion(model, linear_results_->modes.vibrations[chosen_->index]));
    } else if (within(Kind::decay, linear_results_->modes.decays)) {
        animation_.show(model.plant, decay_motion(model, linear_results_->modes.decays[chosen_->index]));
    } else {
        chosen_.reset();
        animation_.stop();
    }
    if (start_ != nullptr) start_->setEnabled(chosen_.has_value());
}

QPushButton* LinearPage::add_start_button(const QString& text) {
    start_ = add_button("start_in_mode", text, tr("Give the model the chosen motion as its start, and play it"),
                        [this] { animation_.start_model_in_it(); });
    start_->setEnabled(false);
    return start_;
}

ChartView* LinearPage::add_pole_chart(int stretch) {
    ChartView* view = add_chart("poles", tr("Poles and zeros"), stretch);
    connect(view, &ChartView::picked, this, [this, view](QPointF value, int curve, int point) {
        if (curve < 0) return;
        // A zero or a pinned pole may lie on top of the pole that was meant.
        const Curve& poles = view->chart().curves[0];
        double nearest = curve == 0 ? 0 : 12;
        for (int k = 0; k < std::ssize(poles.x); ++k) {
            const double distance =
                QLineF(view->position_of(value), view->position_of({poles.x[k], poles.y[k]})).length();
            if (distance >= nearest) continue;
            nearest = distance;
            curve = 0;
            point = k;
        }
        if (curve == 0 && point >= 0) choose({Kind::pole, point});
    });
    return view;
}

ChartView* LinearPage::add_mode_chart(int stretch) {
    ChartView* view = add_chart("shapes", tr("Mode shapes"), stretch);
    connect(view, &ChartView::picked, this, [this, view](QPointF, int curve) {
        // A curve's colour is its mode's number.
        if (curve >= 0)
            choose({shows_vibrations() ? Kind::vibration : Kind::decay, view->chart().curves[curve].colour});
    });
    return view;
}

ChartView* LinearPage::add_drive_chart(const char* name, const QString& purpose, bool over_frequency) {
    ChartView* view = add_chart(name, purpose);
    if (over_frequency) {
        const auto drive = [this](QPointF value) { drive_at(value.x()); };
        connect(view, &ChartView::picked, this, drive);
        connect(view, &ChartView::dragged, this, drive);
    } else {
        connect(view, &ChartView::picked, this, [this](QPointF, int curve, int point) {
            if ((curve == 0 || curve == 1) && point >= 0 && point < std::ssize(linear_results_->points))
                drive_at(linear_results_->points[point].frequency);
        });
    }
    return view;
}

void LinearPage::drive_at(double frequency) {
    const SharedPlant plant = workspace().plant();
    if (!linear_results_ || !linear_results_->input || !(frequency > 0 && frequency < 1e15) ||
        !plant->problems.empty() || context().input().empty())
        return;
    const double amplitude = suggested_amplitude(linear_results_->model, *linear_results_->input, frequency);
    workspace().preview(driven_at(*plant, find_input(*plant->system, context().input()), frequency, amplitude));
    workspace().commit(tr("Drive at a frequency"), true);
    if (!workspace().playback().playing()) workspace().playback().set_playing(true);
}

Chart LinearPage::poles() const {
    Chart chart = pole_chart(linear_results_->roots, pinned_ ? pinned_->roots.poles.values : std::vector<Complex>(),
                             chosen(Kind::pole));
    if (pinned_) chart.curves.back().name = {{tr("pinned").toStdString()}};
    return chart;
}

Chart LinearPage::modes(int count) const {
    const bool vibrations = shows_vibrations();
    const std::optional<int> index = chosen(vibrations ? Kind::vibration : Kind::decay);
    return mode_chart(linear_results_->model,
                      vibrations ? linear_results_->modes.vibrations : linear_results_->modes.decays, vibrations,
                      std::max(index.value_or(0) - count + 1, 0), count, index);
}

Chart LinearPage::over_frequency(const std::function<Chart(const LinearResults&)>& draw) const {
    Chart chart =
        pinned_ && pinned_->input ? drawn_against(draw(*linear_results_), draw(*pinned_)) : draw(*linear_results_);
    if (pinned_ && pinned_->input) chart.curves.back().name = {{tr("pinned").toStdString()}};
    const std::optional<double> drive = drive_frequency(*linear_results_->model.plant, *linear_results_->input);
    const std::vector<ResponsePoint>& points = linear_results_->points;
    if (!drive || points.empty() || *drive < points.front().frequency || *drive > points.back().frequency) return chart;
    const auto above = static_cast<std::size_t>(std::max<std::ptrdiff_t>(
        std::ranges::lower_bound(points, *drive, {}, &ResponsePoint::frequency) - points.begin(), 1));
    const double share =
        (*drive - points[above - 1].frequency) / (points[above].frequency - points[above - 1].frequency);
    Curve& curve = chart.curves[0];
    curve.marker = Vec2{std::lerp(curve.x[above - 1], curve.x[above], share),
                        std::lerp(curve.y[above - 1], curve.y[above], share)};
    if (chart.x.logarithmic) chart.cursor = drive;
    return chart;
}

void LinearPage::remark_with(const QString& hint) {
    std::vector<Message> notes = linear_results_->model.notes;
    notes.insert(notes.end(), linear_results_->modes.notes.begin(), linear_results_->modes.notes.end());
    notes.insert(notes.begin(), linear_results_->response_notes.begin(), linear_results_->response_notes.end());
    remark(notes, hint);
}

}  // namespace oscilla
