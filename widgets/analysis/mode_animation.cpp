#include "widgets/analysis/mode_animation.h"

#include "core/charts/modal_display.h"

namespace oscilla {

ModeAnimation::ModeAnimation(Workspace& workspace) : workspace_(workspace) {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        if (workspace_.playback().posed()) return tick();
        ticker_.stop();
        Q_EMIT ended();
    });
}

void ModeAnimation::show(const SharedPlant& plant, ModalMotion motion) {
    Playback& playback = workspace_.playback();

    plant_ = plant;
    motion_ = fitted_motion(plant, std::move(motion), playback.extent().extremes);
    if (ticker_.isActive()) return;
    if (playback.playing()) playback.set_playing(false);
    cycle_ = 0;
    clock_.start();
    ticker_.start();
    tick();
}

void ModeAnimation::stop() {
    if (!ticker_.isActive()) return;
    ticker_.stop();
    workspace_.playback().set_pose(std::nullopt);
}

void ModeAnimation::tick() {
    const double pace = shown_pace(motion_, workspace_.playback().tempo().speed);
    cycle_ = std::fmod(cycle_ + pace * 1e-3 * static_cast<double>(clock_.restart()), 1);
    workspace_.playback().set_pose(observe(plant_, 0, motion_.shown_at(cycle_)));
}

void ModeAnimation::start_model_in_it() {
    if (!plant_ || !workspace_.plant()->problems.empty() || !can_follow(*plant_, *workspace_.plant())) return;
    stop();
    Q_EMIT ended();
    // A mode that grows starts small, and a rigid-body mode as a steady drift.
    const bool grows = motion_.rate.real() > 0;
    State start = motion_.at(grows ? -3 / motion_.rate.real() : 0);
    const int n = plant_->system->coordinates;
    for (int k = 0; motion_.rate == Complex() && k < n; ++k)
        start[n + k] = 0.5 * (start[k] - motion_.rest[k]) / workspace_.playback().tempo().speed;
    workspace_.edit(tr("Start in a mode"), starting_in(*workspace_.plant(), start));
    workspace_.playback().reset();
    workspace_.playback().set_playing(true);
}

}  // namespace oscilla
