#include "widgets/analysis/linear_page.h"

#include <QPushButton>

#include "core/analysis/gauge.h"

namespace oscilla {
namespace {

std::shared_ptr<const LinearAnswer> answer_to(const Question& question, const LinearNeeds& needs, const Poll& poll) {
    const auto answer = std::make_shared<LinearAnswer>(LinearAnswer{question.linearised(poll)});
    const LinearModel& model = answer->model;
    if (needs.modes) answer->modes = find_modes(model, default_lowest_modes, poll);
    if (needs.zeros || needs.frequencies || needs.times) answer->roots.poles = find_poles(model, poll);
    const bool ranks = needs.ranks && answer->roots.poles.complete;
    if (ranks) answer->observable = observable_states(model);
    if (question.input.empty()) return answer;

    const int input = *(answer->input = find_input(model.system(), question.input));
    const Channel channel(model, input, 0);
    answer->labels = channel_labels(model, input, 0);
    if (ranks) answer->controllable = controllable_states(model, input);
    if (needs.zeros || needs.frequencies) answer->roots = find_roots(channel, answer->roots.poles);
    if (needs.frequencies) {
        answer->points = frequency_response(channel, answer->roots, telling_frequencies(answer->roots), poll);
        if (!needs.modes) answer->response_notes = frequency_response_notes(channel, answer->roots.poles.stability);
    }
    if (needs.times) {
        const double duration = needs.duration.value_or(telling_duration(answer->roots.poles));
        answer->response = time_response(channel, duration, telling_intervals(answer->roots.poles, duration), poll);
        answer->response_notes = answer->response.notes;
    }
    return answer;
}

}  // namespace

LinearPage::LinearPage(Study& study, const LinearNeeds& needs)
    : AnalysisPage(study), needs_(needs), show_(study.workspace()) {
    add_pose_choice();
    const auto let_go = [this] {
        if (!std::exchange(chosen_, std::nullopt)) return;
        follow_choice();
        display();
    };
    connect(&show_, &ModeShow::ended, this, let_go);
    connect(&workspace(), &Workspace::loaded, this, let_go);
    // The canvas must not go on showing a model that has gone.
    connect(&workspace(), &Workspace::document_changed, this, [this, let_go] {
        if (answer_ &&
            (answer_->model.plant->system != workspace().plant()->system || !workspace().plant()->problems.empty()))
            let_go();
    });
}

BackgroundTask::Work LinearPage::prepare() {
    return [this, question = study().question(), earlier = study().pinned_question(), needs = needs_](const Poll& poll,
                                                                                                      auto&) {
        const auto answer = answer_to(question, needs, poll);
        std::shared_ptr<const LinearAnswer> pinned;
        try {
            if (earlier && (needs.zeros || needs.frequencies || needs.times)) {
                LinearNeeds few{.zeros = needs.zeros, .frequencies = needs.frequencies, .times = needs.times};
                if (!answer->response.time.empty()) few.duration = answer->response.time.back();
                pinned = answer_to(*earlier, few, poll);
            }
        } catch (
            const Error&) {  // the pinned model lacks this channel or an equilibrium, so there is nothing to compare
            pinned = nullptr;
        }
        return [this, answer, pinned] {
            answer_ = answer;
            pinned_ = pinned;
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
    const LinearModel& model = answer_->model;
    if (within(Kind::pole, answer_->roots.poles.values)) {
        show_.show(model.plant, pole_motion(model, answer_->roots.poles.values[chosen_->index]));
    } else if (within(Kind::vibration, answer_->modes.vibrations)) {
        show_.show(model.plant, vibration_motion(model, answer_->modes.vibrations[chosen_->index]));
    } else if (within(Kind::decay, answer_->modes.decays)) {
        show_.show(model.plant, decay_motion(model, answer_->modes.decays[chosen_->index]));
    } else {
        chosen_.reset();
        show_.stop();
    }
    if (start_ != nullptr) start_->setEnabled(chosen_.has_value());
}

QPushButton* LinearPage::add_start_button(const QString& text) {
    start_ = add_button("start_in_mode", text, tr("Give the model the chosen motion as its start, and play it"),
                        [this] { show_.start_model_in_it(); });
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
            if ((curve == 0 || curve == 1) && point >= 0 && point < std::ssize(answer_->points))
                drive_at(answer_->points[point].frequency);
        });
    }
    return view;
}

void LinearPage::drive_at(double frequency) {
    const SharedPlant plant = workspace().plant();
    if (!answer_ || !answer_->input || !(frequency > 0 && frequency < 1e15) || !plant->problems.empty() ||
        study().input().empty())
        return;
    const double amplitude = telling_amplitude(answer_->model, *answer_->input, frequency);
    workspace().preview(driven_at(*plant, find_input(*plant->system, study().input()), frequency, amplitude));
    workspace().commit(tr("Drive at a frequency"), true);
    if (!workspace().playback().playing()) workspace().playback().set_playing(true);
}

Chart LinearPage::poles() const {
    Chart chart =
        pole_chart(answer_->roots, pinned_ ? pinned_->roots.poles.values : std::vector<Complex>(), chosen(Kind::pole));
    if (pinned_) chart.curves.back().name = {{tr("pinned").toStdString()}};
    return chart;
}

Chart LinearPage::modes(int count) const {
    const bool vibrations = shows_vibrations();
    const std::optional<int> index = chosen(vibrations ? Kind::vibration : Kind::decay);
    return mode_chart(answer_->model.system(), vibrations ? answer_->modes.vibrations : answer_->modes.decays,
                      vibrations, std::max(index.value_or(0) - count + 1, 0), count, index);
}

Chart LinearPage::over_frequency(const std::function<Chart(const LinearAnswer&)>& draw) const {
    Chart chart = pinned_ && pinned_->input ? drawn_against(draw(*answer_), draw(*pinned_)) : draw(*answer_);
    if (pinned_ && pinned_->input) chart.curves.back().name = {{tr("pinned").toStdString()}};
    const std::optional<double> drive = drive_frequency(*answer_->model.plant, *answer_->input);
    const std::vector<ResponsePoint>& points = answer_->points;
    if (!drive || points.empty() || *drive < points.front().frequency || *drive > points.back().frequency) return chart;
    const auto above = static_cast<std::size_t>(std::max<std::ptrdiff_t>(
        std::ranges::lower_bound(points, *drive, {}, &ResponsePoint::frequency) - points.begin(), 1));
    const double share =
        (*drive - points[above - 1].frequency) / (points[above].frequency - points[above - 1].frequency);
    Curve& curve = chart.curves[0];
    curve.marker = QPointF(std::lerp(curve.x[above - 1], curve.x[above], share),
                           std::lerp(curve.y[above - 1], curve.y[above], share));
    if (chart.x.logarithmic) chart.cursor = drive;
    return chart;
}

void LinearPage::remark_with(const QString& hint) {
    std::vector<Message> notes = answer_->model.notes;
    notes.insert(notes.end(), answer_->modes.notes.begin(), answer_->modes.notes.end());
    notes.insert(notes.begin(), answer_->response_notes.begin(), answer_->response_notes.end());
    remark(notes, hint);
}

}  // namespace oscilla
