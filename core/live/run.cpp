#include "core/live/run.h"

#include <algorithm>
#include <utility>

#include "core/live/model.h"
#include "core/playback/plots.h"

namespace oscilla::live {
namespace {

// Drawing and the way to the page take the rest of a frame. While paused, half a curve is worth less than a whole one
// a frame later, since drawing it takes as long again.
constexpr std::chrono::milliseconds playing_budget{9};
constexpr std::chrono::milliseconds paused_budget{40};
/// After a longer stall, as in a hidden tab, the run goes on from where it was. In seconds.
constexpr double longest_stall = 0.25;

}  // namespace

Run::Run(const SharedPlant& plant, std::optional<double> until)
    : plant_(plant),
      plots_(shown_plots(*plant)),
      recorded_(signals_to_record(plots_, lay_out(plant))),
      tempo_(tempo_of(plant)),
      until_(until) {
    reset();
}

void Run::change(const SharedPlant& plant) {
    if (!can_follow(*plant_, *plant)) pull_.reset();
    if (plant->system != plant_->system && plant->problems.empty()) {
        plots_ = shown_plots(*plant);
        recorded_ = signals_to_record(plots_, lay_out(plant));
    }
    plant_ = plant;
    change_ = std::max(change_, playing_ ? FrameRequest::Change::live : FrameRequest::Change::replan);
    Instant& shown = frame_.run.instant;
    shown = observe(plant, shown.time, shown.time == 0 ? plant->start : carry_state(*shown.plant, shown.state, *plant));
    frame_.failure.reset();
    frame_.complete = false;
    follow_instant();
}

void Run::settle() {
    if (time() == 0) extent_ = estimate_extent(plant_, Script(*plant_), tempo_.span);
}

void Run::reset() {
    change_ = FrameRequest::Change::reset;
    target_ = from_ = furthest_ = 0;
    pull_.reset();
    frame_ = {.run = {observe(plant_, 0, plant_->start)}, .complete = false};
    settle();
    follow_instant();
}

void Run::set_playing(bool playing) {
    playing_ = playing && plant_->problems.empty() && plant_->system->states() > 0;
    achieved_.reset();
    watched_ = gained_ = 0;
    if (!playing_) pull_.reset();
    frame_.complete = false;
}

void Run::seek(double time) {
    target_ = std::clamp(time, frame_.begin, horizon());
    frame_.complete = false;
}

void Run::set_speed(double speed) { tempo_.speed = std::clamp(speed, slowest_speed, fastest_speed); }

void Run::set_span(double span) {
    tempo_.span = std::clamp(span, 1e-9, 1e12);
    from_ = std::max(0.0, time() - tempo_.span);
    frame_.complete = false;
}

void Run::set_companions(const std::string& kind, const std::vector<Companion>& companions) {
    std::erase_if(companions_, [&](const SharedCompanion& known) { return known->kind == kind; });
    for (const Companion& companion : companions) companions_.push_back(std::make_shared<const Companion>(companion));
    frame_.complete = false;
}

Script Run::script() const {
    return player_.script() != nullptr && change_ == FrameRequest::Change::none ? *player_.script() : Script(*plant_);
}

void Run::advance(double elapsed) {
    if (!has_work()) return;
    const double before = time();
    if (playing_) target_ += std::clamp(elapsed, 0.0, longest_stall) * tempo_.speed;
    const bool meets_pause = playing_ && until_ && before < *until_ && target_ >= *until_;
    if (meets_pause) target_ = *until_;
    if (frame_.failure) target_ = std::min(target_, frame_.failure->time.value_or(target_));
    if (target_ > from_ + tempo_.span) from_ = target_ - tempo_.span;
    if (target_ < from_) from_ = std::max(0.0, target_ - tempo_.span / 2);
    try {
        frame_ = player_.serve({plant_, std::exchange(change_, FrameRequest::Change::none), pull_, target_, playing_,
                                from_, tempo_.span, recorded_, companions_},
                               playing_ ? playing_budget : paused_budget);
    } catch (const Error& error) {
        frame_ = {.run = {std::move(frame_.run.instant)}, .failure = error.first()};
    }
    furthest_ = std::max(furthest_, time());
    const bool failed = frame_.failure && frame_.arrived && frame_.failure->time.value_or(0) <= target_;
    if (failed || (playing_ && !frame_.arrived)) target_ = time();
    if (playing_) watch_speed(elapsed, time() - before);
    if (playing_ && (failed || (meets_pause && frame_.arrived))) set_playing(false);
    follow_instant();
}

void Run::watch_speed(double elapsed, double gained) {
    watched_ += std::min(elapsed, longest_stall);
    gained_ += gained;
    if (watched_ < 1) return;
    const double speed = std::exchange(gained_, 0) / std::exchange(watched_, 0);
    achieved_ = speed >= 0 && speed < 0.9 * tempo_.speed ? std::optional(speed) : std::nullopt;
}

void Run::follow_instant() {
    const Instant& instant = frame_.run.instant;
    if (figure_.plant != instant.plant) figure_ = lay_out(instant.plant);
    const double earlier_swing = extent_.extremes.chain_swing;
    extent_.extremes.widen(figure_, instant);
    // A body that is dragged against its neighbour must not shrink away from the pointer.
    if (figure_.chains.empty() && (pull_ || instant.time == 0)) extent_.extremes.chain_swing = earlier_swing;
}

}  // namespace oscilla::live
