#include "widgets/workspace/playback.h"

#include <utility>

#include "core/playback/plots.h"

namespace oscilla {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds frame_time{16};
constexpr milliseconds paused_budget{25};
/// How long an edit waits to be drawn together with its new run.
constexpr milliseconds prompt_time{12};
/// After a longer stall the run goes on from where it was, and does not leap.
constexpr double longest_stall = 0.25;

bool moves_alike(const Plant& a, const Plant& b) { return a.system == b.system && a.settings == b.settings; }

}  // namespace

Playback::Playback() {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(frame_time);
    connect(&ticker_, &QTimer::timeout, this, &Playback::request);
    publish_delay_.setTimerType(Qt::PreciseTimer);
    publish_delay_.setSingleShot(true);
    publish_delay_.setInterval(prompt_time);
    connect(&publish_delay_, &QTimer::timeout, this, &Playback::publish);
    connect(&worker_, &BackgroundTask::failed, this, [this](const QString& /*cause*/, const Problem& problem) {
        Frame frame;
        frame.failure = problem;
        receive(std::move(frame));
    });
}

void Playback::load(const SharedPlant& plant) {
    chosen_speed_.reset();
    chosen_span_.reset();
    tempo_system_.reset();
    replans_promptly_ = false;
    companions_.clear();
    pose_.reset();
    adopt(plant);
    set_playing(false);
    reset();
}

void Playback::adopt(const SharedPlant& plant) {
    plant_ = plant;
    plots_ = plots_of(*plant);
    recorded_signals_ = signals_to_record(plots_, lay_out(plant));
}

void Playback::change(const SharedPlant& plant) {
    const bool changes_only_values =
        plant->system == plant_->system && plant->problems.empty() && !moves_alike(*plant_, *plant);
    if (!moves_alike(*plant_, *plant))
        change_ = std::max(change_, playing_ ? FrameRequest::Change::live : FrameRequest::Change::replan);
    const Instant& shown = frame_.run.instant;
    if (!can_follow(*plant_, *plant)) pull_.reset();
    adopt(plant);
    // The edit is drawn at once, whatever the worker is doing.
    if (change_ != FrameRequest::Change::none || moves_alike(*shown.plant, *plant) || !plant->problems.empty()) {
        show(observe(plant, shown.time,
                     shown.time == 0 ? plant->start : carry_state(*shown.plant, shown.state, *plant)));
    }
    if (change_ != FrameRequest::Change::none) {
        frame_.failure.reset();
        frame_.warnings.clear();
        frame_.events.reset();
    }
    request();
    // A run that is computed anew in a moment is drawn once, together with the edit.
    if (playing_ || !changes_only_values || !replans_promptly_) return publish();
    follow_instant();
    if (!publish_delay_.isActive()) publish_delay_.start();
}

void Playback::settle() {
    if (time() != 0) return;
    choose_tempo();
    extent_ = estimate_extent(plant_, Script(*plant_), tempo_.span);
    publish();
    request();
}

void Playback::choose_tempo() {
    if (plant_->system == tempo_system_ || (tempo_system_ && !plant_->problems.empty())) return;
    tempo_system_ = plant_->system;
    const Tempo suited = tempo_of(plant_);
    tempo_ = {chosen_speed_.value_or(suited.speed), chosen_span_.value_or(suited.span)};
    Q_EMIT transport_changed();
}

void Playback::set_playing(bool playing) {
    playing_ = playing && plant_->problems.empty() && plant_->system->states() > 0;
    achieved_.reset();
    pull_.reset();
    if (playing_) {
        pose_.reset();
        since_request_.start();
        since_review_.start();
        gained_ = 0;
        ticker_.start();
    } else {
        ticker_.stop();
        if (!worker_.busy()) target_ = time();
    }
    Q_EMIT transport_changed();
    request();
}

void Playback::step(int frames) {
    if (playing_) set_playing(false);
    seek(target_ + frames * tempo_.speed / 30);
}

void Playback::seek(double time) {
    target_ = std::max(time, frame_.begin);
    pose_.reset();
    request();
}

void Playback::reset() {
    ++generation_;
    change_ = FrameRequest::Change::reset;
    target_ = from_ = shown_from_ = furthest_ = 0;
    pull_.reset();
    pose_.reset();
    frame_ = {};
    extent_ = {};
    show(observe(plant_, 0, plant_->start));
    settle();
}

void Playback::set_speed(double speed) {
    chosen_speed_ = tempo_.speed = std::clamp(speed, slowest_speed, fastest_speed);
    Q_EMIT transport_changed();
}

void Playback::set_span(double span) {
    chosen_span_ = tempo_.span = std::clamp(span, 1e-9, 1e12);
    from_ = std::max(0.0, time() - tempo_.span);
    Q_EMIT transport_changed();
    request();
}

void Playback::set_pull(const std::optional<Pull>& pull) { pull_ = playing_ ? pull : std::nullopt; }

void Playback::set_companions(std::vector<SharedCompanion> companions) {
    companions_ = std::move(companions);
    request();
}

void Playback::set_pose(std::optional<Instant> pose) {
    pose_ = std::move(pose);
    publish();
}

void Playback::store_choices(View& view) const {
    if (chosen_speed_) view.speed = chosen_speed_;
    if (chosen_span_) view.span = chosen_span_;
}

void Playback::fetch_script(const QObject* receiver, std::function<void(const Script&)> take) {
    if (idle() && change_ == FrameRequest::Change::none) return take(players_script());
    script_readers_.push_back({receiver, std::move(take)});
    request();
}

Script Playback::players_script() const { return player_.script() != nullptr ? *player_.script() : Script(*plant_); }

void Playback::request() {
    wanted_ = plant_->problems.empty();
    if (!wanted_) script_readers_.clear();
    if (worker_.busy() || !wanted_) return;
    wanted_ = false;
    if (playing_) {
        const double elapsed = 1e-9 * static_cast<double>(since_request_.nsecsElapsed());
        target_ += std::min(elapsed, longest_stall) * tempo_.speed;
        fell_behind_ = fell_behind_ || elapsed > longest_stall;
    }
    since_request_.start();
    if (frame_.failure && change_ == FrameRequest::Change::none)
        target_ = std::min(target_, frame_.failure->time.value_or(target_));
    if (target_ > from_ + tempo_.span) from_ = target_ - tempo_.span;
    if (target_ < from_) from_ = std::max(0.0, target_ - tempo_.span / 2);
    const FrameRequest request{plant_,      std::exchange(change_, FrameRequest::Change::none),
                               pull_,       target_,
                               playing_,    from_,
                               tempo_.span, recorded_signals_,
                               companions_};
    sent_ = {request.time, request.from, generation_, request.change == FrameRequest::Change::replan,
             std::exchange(script_readers_, {})};
    worker_.run([this, request](const auto& /*poll*/, auto& /*progress*/) {
        return [this, frame = player_.serve(request, request.playing ? frame_time : paused_budget)]() mutable {
            receive(std::move(frame));
        };
    });
}

void Playback::receive(Frame frame) {
    const Sent sent = std::exchange(sent_, {});
    if (sent.replans) replans_promptly_ = frame.complete;
    // The player is read here, before a listener can set the worker going again.
    std::optional<Script> script;
    if (change_ == FrameRequest::Change::none && plant_->problems.empty() && !sent.script_readers.empty()) {
        script = players_script();
    } else if (plant_->problems.empty()) {
        std::ranges::copy(sent.script_readers, std::back_inserter(script_readers_));  // an edit has overtaken them
    }
    if (sent.generation == generation_) {
        shown_from_ = sent.from;
        const double before = time();
        Instant shown = std::move(frame_.run.instant);
        frame_ = std::move(frame);
        Instant& reached = frame_.run.instant;
        const bool outdated =
            !reached.plant || !plant_->problems.empty() ||
            (change_ != FrameRequest::Change::none && (reached.time == 0 || !can_follow(*reached.plant, *plant_)));
        if (outdated) frame_.events.reset();  // they count the parts of another model
        show(std::move(outdated ? shown : reached));
        furthest_ = std::max(furthest_, time());
        const bool failed = frame_.failure && frame_.arrived && frame_.failure->time.value_or(0) <= sent.time &&
                            change_ == FrameRequest::Change::none;
        if (failed || (playing_ && !frame_.arrived && target_ == sent.time)) target_ = time();
        if (playing_) watch_speed(time() - before, frame_.arrived);
        if (failed && playing_) set_playing(false);
        wanted_ = wanted_ || !frame_.complete;
        publish();
    }
    if (wanted_ && (!playing_ || !frame_.arrived)) request();
    for (const ScriptReader& reader : sent.script_readers) {
        if (script && reader.receiver != nullptr) reader.take(*script);
    }
}

void Playback::watch_speed(double gained, bool arrived) {
    gained_ += gained;
    fell_behind_ = fell_behind_ || !arrived;
    if (since_review_.elapsed() < 1000) return;
    const double speed = 1000 * std::exchange(gained_, 0) / static_cast<double>(since_review_.restart());
    achieved_ = std::exchange(fell_behind_, false) && speed >= 0 && speed < 0.9 * tempo_.speed ? std::optional(speed)
                                                                                               : std::nullopt;
}

void Playback::show(Instant instant) {
    if (moves_alike(*instant.plant, *plant_)) instant.plant = plant_;  // which has the latest view
    frame_.run.instant = std::move(instant);
}

void Playback::follow_instant() {
    if (figure_.plant != instant().plant) figure_ = lay_out(instant().plant);
    if (pose_) return;
    const double earlier_swing = extent_.extremes.chain_swing;
    extent_.extremes.widen(figure_, instant());
    // A body that is dragged against its neighbour must not shrink away from the pointer.
    if (figure_.chains.empty() && (pull_ || instant().time == 0)) extent_.extremes.chain_swing = earlier_swing;
}

void Playback::publish() {
    publish_delay_.stop();
    follow_instant();
    Q_EMIT frame_changed();
}

}  // namespace oscilla
