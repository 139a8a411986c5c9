#include "widgets/analysis/analysis_context.h"

#include <algorithm>

#include "core/analysis/design/controllers.h"
#include "core/analysis/signals/signal_evaluator.h"

namespace oscilla {

AnalysisContext::AnalysisContext(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), seen_(workspace.plant()) {
    mend_choices();
    connect(&workspace, &Workspace::document_changed, this, &AnalysisContext::follow_document);
    connect(&workspace, &Workspace::loaded, this, [this] {
        pose_ = Pose::start;
        pinned_.reset();
        input_.clear();
        output_.clear();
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

void AnalysisContext::follow_document() {
    const SharedPlant before = std::exchange(seen_, plant());
    if (before->system == seen_->system && before->settings == seen_->settings) return;
    if (before->system != seen_->system) mend_choices();
    Q_EMIT changed();
    Q_EMIT model_changed();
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
