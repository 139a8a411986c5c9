#include "widgets/analysis/analysis_context.h"

#include <QAction>
#include <QTimer>
#include <algorithm>

#include "core/analysis/design/controllers.h"
#include "core/analysis/signals/signal_evaluator.h"

namespace oscilla {

AnalysisContext::AnalysisContext(Workspace& workspace, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      seen_(workspace.plant()),
      input_(workspace.document().design.input),
      output_(workspace.document().design.output),
      observer_ghost_(new QAction(tr("Observer's estimate"), this)) {
    observer_ghost_->setObjectName("observer_ghost");
    observer_ghost_->setCheckable(true);
    observer_ghost_->setToolTip(tr("Let the observer's estimate move beside the model, with its curves dotted"));
    mend_choices();
    connect(&workspace, &Workspace::document_changed, this, &AnalysisContext::follow_document);
    connect(&workspace, &Workspace::loaded, this, [this] {
        pose_ = Pose::start;
        pinned_.reset();
        input_ = workspace_.document().design.input;
        output_ = workspace_.document().design.output;
        controller_settings_ = {};
        followed_.reset();
        follows_pid_ = prefers_design_ = false;
        mend_choices();
        Q_EMIT changed();
    });
}

AnalysisSetup AnalysisContext::setup_for(const SharedPlant& plant) const {
    AnalysisSetup setup{plant, {}, input_, output_};
    if (pose_ == Pose::start) setup.near = plant->start;
    if (pose_ == Pose::present) setup.near = carried_over(posed_state_, *posed_plant_->system, *plant->system);
    return setup;
}

std::optional<AnalysisSetup> AnalysisContext::pinned_setup() const {
    if (!pinned_ || (pinned_->system == plant()->system && pinned_->settings == plant()->settings)) return std::nullopt;
    return setup_for(pinned_);
}

void AnalysisContext::choose_pose(Pose pose) {
    pose_ = pose;
    const Instant& shown = workspace_.playback().frame().run.instant;
    posed_plant_ = shown.plant;
    posed_state_ = shown.state;
    Q_EMIT changed();
    Q_EMIT model_changed();
}

void AnalysisContext::choose_input(const std::string& name) {
    if (std::exchange(input_, name) != name) Q_EMIT changed();
}

void AnalysisContext::choose_output(const std::string& text) {
    if (std::exchange(output_, text) != text) Q_EMIT changed();
}

void AnalysisContext::pin(SharedPlant plant) {
    pinned_ = std::move(plant);
    Q_EMIT changed();
}

DesignChoices AnalysisContext::design() const {
    DesignChoices choices = workspace_.document().design;
    choices.input = input_;
    choices.output = output_;
    if (!choices.method) choices.method = follows_pid_ ? DesignMethod::pid : DesignMethod::lqr;
    return choices;
}

void AnalysisContext::follow_controller() {
    const Plant& model = *plant();
    const auto& controllers = model.system->controllers;
    const auto found = std::ranges::find(controllers, find_input(*model.system, input_), &System::Controller::input);
    if (found == controllers.end()) return followed_.reset();
    const Plant::Controller& now = model.controllers[found - controllers.begin()];
    const Expression& error = found->error.expression;
    const double set_point = error.op() == Op::subtract ? model.evaluate(to_text(error.operands()[0]), NAN) : NAN;
    const std::array values{now.proportional, now.integral, now.derivative,
                            now.filter,       now.high,     std::isnan(set_point) ? 0 : set_point};
    if (std::exchange(followed_, values) == values) return;
    controller_settings_.limit = std::isfinite(now.high) && now.high > 0 ? std::optional(now.high) : std::nullopt;
    follows_pid_ = !std::isnan(set_point);
    if (!follows_pid_) return;
    const bool has_gains = now.proportional != 0 || now.integral != 0 || now.derivative != 0;  // a relay has none
    if (has_gains) controller_settings_.gains = PidGains{now.proportional, now.integral, now.derivative, now.filter};
    controller_settings_.set_point = set_point;
    if (design().method == DesignMethod::pid)
        QTimer::singleShot(0, this, [this, measured = to_text(error.operands()[1])] { choose_output(measured); });
}

void AnalysisContext::prefer_design(bool prefers) {
    if (std::exchange(prefers_design_, prefers) != prefers) Q_EMIT changed();
}

void AnalysisContext::apply_controller(const QString& what, const Document& controlled) {
    Document document = workspace_.document();
    document.parameters = controlled.parameters;
    document.inputs = controlled.inputs;
    document.parts = controlled.parts;
    // The controller's own slow poles are not to change the pace of what is being watched.
    Playback& playback = workspace_.playback();
    const Tempo tempo = playback.tempo();
    playback.set_speed(tempo.speed);
    playback.set_span(tempo.span);
    workspace_.edit(what, std::move(document));
    playback.reset();
    playback.set_playing(true);
}

void AnalysisContext::follow_document() {
    const SharedPlant before = std::exchange(seen_, plant());
    const DesignChoices& was = before->document->design;
    const DesignChoices& is = seen_->document->design;
    const bool moves_otherwise = before->system != seen_->system || before->settings != seen_->settings;
    if (!moves_otherwise && was == is) return;
    if (is.input != was.input && !is.input.empty()) input_ = is.input;
    if (is.output != was.output && !is.output.empty()) output_ = is.output;
    if (before->system != seen_->system || is.input != was.input || is.output != was.output) mend_choices();
    Q_EMIT changed();
    if (moves_otherwise) Q_EMIT model_changed();
}

void AnalysisContext::mend_choices() {
    const System& system = *plant()->system;
    if (std::ranges::find(system.inputs, input_, &System::Input::name) == system.inputs.end())
        input_ = suggested_input(system);
    if (!is_readable(system, output_)) output_ = suggested_output(*plant());
}

QStringList offered_signals(const System& system) {
    constexpr int of_each_row = 21;
    constexpr int most = 500;
    QStringList names;
    for (const std::string& name : system.names.list(of_each_row)) {
        const SignalKind kind = system.names.find(name).value_or(Signal()).kind;
        const bool is_mechanical_energy = kind >= SignalKind::kinetic_energy && system.coordinates == 0;
        if (kind > SignalKind::parameter && !is_mechanical_energy && names.size() < most)
            names.append(QString::fromStdString(name));
    }
    return names;
}

}  // namespace oscilla
