#include "widgets/analysis/mode_animation.h"

namespace oscilla {
namespace {

/// By how much to scale a motion so that it fills its room at the canvas's magnification, or its colour scale.
double fitting_factor(const SharedPlant& plant, const ModalMotion& motion, const Extremes& of_run) {
    const System& system = *plant->system;
    const Figure figure = lay_out(plant);
    State sizes(system.slots());
    for (int k = 0; k < system.first_controller_slot(); ++k)
        sizes[k] = std::copysign(std::abs(motion.shape[k]), motion.shape[k].real());
    Extremes own;
    own.widen(figure, observe(plant, 0, sizes));
    const double drawn = magnification(figure, of_run) * std::max(figure.linear ? own.body_swing : 0, own.chain_swing);
    const auto [coldest, hottest] = of_run.temperature_range();
    const double heat = largest_magnitude(std::span(sizes).subspan(system.temperature_slot(), system.temperatures)) /
                        (0.5 * (hottest - coldest));
    const double filled = std::max({drawn / 0.8, heat, figure.linear ? 0 : own.body_swing / 0.45});
    return filled > 0 ? 1 / filled : 1;
}

}  // namespace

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
    const double factor = fitting_factor(plant, motion, playback.extent().extremes);
    for (Complex& entry : motion.shape) entry *= factor;
    plant_ = plant;
    motion_ = std::move(motion);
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

/// At its true pace, as far as the eye can follow.
void ModeAnimation::tick() {
    const double frequency = pole_frequency({0, motion_.rate.imag()}) * workspace_.playback().tempo().speed;
    const double pace = frequency > 0 ? std::clamp(frequency, 0.3, 2.5) : 0.5;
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
