#include "widgets/analysis/comparisons.h"

#include <algorithm>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/design/observer.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int many_twins = 100;

}  // namespace

Comparisons::Comparisons(AnalysisContext& context)
    : QObject(&context),
      context_(context),
      playback_(context.workspace().playback()),
      ghost_(add_action("linear_ghost", tr("Linear ghost"),
                        tr("Let the linear model move beside the real one, with its curves dashed"), "Ctrl+Shift+L")),
      pin_(add_action("pin_run", tr("Pin run"), tr("Keep this run, and draw later ones against it"), "Ctrl+Shift+K")),
      twins_(add_action("twins", tr("Twins"), tr("Run twins that start a hair apart, to show chaos"), "Ctrl+Shift+T")),
      crowd_(add_action("many_twins", tr("A hundred twins"), tr("Run a hundred twins in place of eight"), {})) {
    connect(ghost_, &QAction::toggled, this, [this] { update_ghost(false); });
    connect(twins_, &QAction::toggled, this, [this] { update_twins(false); });
    connect(crowd_, &QAction::toggled, this, [this](bool many) {
        if (many && !twins_->isChecked()) return twins_->setChecked(true);
        update_twins(false);
    });
    connect(pin_, &QAction::toggled, this, &Comparisons::update_pin);
    connect(&context, &AnalysisContext::model_changed, this, [this] {
        const bool replanned = !playback_.playing() && playback_.frame().begin == 0;
        update_ghost(replanned);
        update_twins(replanned);
    });
    connect(&playback_, &Playback::frame_changed, this, &Comparisons::follow_run);
    connect(&context.workspace(), &Workspace::loaded, this, [this] {
        for (QAction* action : actions()) action->setChecked(false);
        crowd_->setChecked(false);
        context_.observer_ghost()->setChecked(false);
    });
    connect(context.observer_ghost(), &QAction::toggled, this, &Comparisons::update_estimate);
    connect(&context, &AnalysisContext::changed, this, &Comparisons::update_estimate);
    connect(&observer_task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        replace("observer", {});
        Q_EMIT context_.workspace().hinted(tr("No estimate. %1").arg(cause));
    });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        replace("linear", {});
        Q_EMIT context_.workspace().hinted(tr("No linear ghost. %1").arg(cause));
    });
}

QAction* Comparisons::add_action(const char* name, const QString& text, const QString& tip, const QString& keys) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(QKeySequence(keys));
    action->setToolTip(tip);
    return action;
}

void Comparisons::replace(const std::string& kind, const std::vector<Companion>& companions) {
    std::vector<SharedCompanion> all = playback_.companions();
    if (std::erase_if(all, [&](const SharedCompanion& known) { return known->kind == kind; }) == 0 &&
        companions.empty())
        return;
    for (const Companion& companion : companions) all.push_back(std::make_shared<const Companion>(companion));
    playback_.set_companions(std::move(all));
}

std::vector<Instant> Comparisons::instants_of(const std::string& kind) const {
    std::vector<Instant> instants;
    for (const Track& track : playback_.frame().companions) {
        if (track.kind == kind && track.instant.time == playback_.time() &&
            can_follow(*track.instant.plant, *context_.plant()))
            instants.push_back(track.instant);
    }
    return instants;
}

void Comparisons::update_ghost(bool from_start) {
    if (!ghost_->isChecked() || !context_.plant()->problems.empty()) {
        task_.cancel();
        return replace("linear", {});
    }
    task_.run([this, setup = context_.setup(), from_start](const Poll& poll, auto&) {
        const LinearModel model = linearise(setup.plant, setup.near, {"t"}, poll);
        const double reach = ghost_reach(model, poll);
        return [this, plant = setup.plant, from_start, reach, formulation = linear_formulation(model, reach)] {
            if (reach != HUGE_VAL)
                Q_EMIT context_.workspace().hinted(
                    tr("The ghost is linearised about an unstable pose, so it runs away. The Analysis panel can choose "
                       "another."));
            const std::vector<Instant> own = instants_of("linear");
            const Instant& now = own.empty() ? playback_.frame().run.instant : own[0];
            const Script script = from_start || now.time == 0
                                      ? Script(*plant)
                                      : Script(*plant, now.time, carry_state(*now.plant, now.state, *plant));
            replace("linear", {{script, [formulation] { return formulation; }, "linear"}});
        };
    });
}

void Comparisons::update_twins(bool from_start) {
    const SharedPlant& plant = context_.plant();
    std::vector<Companion> twins;
    if (!twins_->isChecked() || !plant->problems.empty()) return replace("twin", twins);
    const Instant& now = playback_.frame().run.instant;
    const double time = from_start ? 0 : now.time;
    for (const Instant& own : time > 0 ? instants_of("twin") : std::vector<Instant>())
        twins.push_back({Script(*plant, time, own.state), {}, "twin"});
    const SharedPlant here = time == 0 ? plant : with_start(*plant, carry_state(*now.plant, now.state, *plant));
    const std::vector<SharedPlant> fresh = close_twins(*here, crowd_->isChecked() ? many_twins : few_twins);
    if (twins.size() != fresh.size()) {
        twins.clear();
        for (const SharedPlant& twin : fresh) twins.push_back({Script(*plant, time, twin->start), {}, "twin"});
    }
    replace("twin", twins);
}

void Comparisons::update_estimate() {
    if (!context_.observer_ghost()->isChecked() || !context_.plant()->problems.empty()) {
        observer_task_.cancel();
        return replace("observer", {});
    }
    observer_task_.run([this, setup = context_.setup()](const Poll& poll, auto&) {
        const Observer observer =
            design_observer(setup.plant, setup.near, setup.output, setup.plant->document->design.observer_poles, poll);
        const Companion ghost{.script = Script(*setup.plant), .kind = "observer", .estimator = estimator_of(observer)};
        return [this, ghost] { replace("observer", {ghost}); };
    });
}

void Comparisons::update_pin() {
    const bool pins = pin_->isChecked() && context_.plant()->problems.empty();
    if (pin_->isChecked() && !pins) return pin_->setChecked(false);
    context_.pin(pins ? context_.plant() : nullptr);
    if (!pins) return replace("pinned", {});
    playback_.fetch_script(this, [this](const Script& script) {
        if (pin_->isChecked()) replace("pinned", {{script, {}, "pinned"}});
    });
}

/// Back at t = 0, those that set out on the way start with the run.
void Comparisons::follow_run() {
    if (playback_.time() > 0 || playback_.posed()) return;
    const auto sets_out_later = [&](const char* kind) {
        return std::ranges::any_of(playback_.companions(), [&](const SharedCompanion& companion) {
            return companion->kind == kind && companion->script.begin() > 0;
        });
    };
    if (sets_out_later("twin")) update_twins(true);
    if (!sets_out_later("linear")) return;
    replace("linear", {});
    update_ghost(true);
}

}  // namespace oscilla
