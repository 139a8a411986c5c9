#include "core/playback/player.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/base/parallel.h"

namespace oscilla {
namespace {

/// However early the deadline, it lets one step through, so that each frame gets on.
std::function<bool()> giving_up_at(std::chrono::steady_clock::time_point deadline) {
    return [deadline, has_stepped = false]() mutable {
        return std::exchange(has_stepped, true) && std::chrono::steady_clock::now() > deadline;
    };
}

/// The same pulls on another plant.
Script replanned(const Script& old, const Plant& plant) {
    Script script = old.begin() == 0 ? Script(plant) : Script(plant, old.begin(), old.start);
    for (const Script::Segment& segment : old.segments) {
        if (segment.pull != script.segments.back().pull)
            script.segments.push_back({segment.time, plant.document, plant.system, plant.settings, segment.pull});
    }
    return script;
}

/// Does `work` up to `time`, or up to the run's failure if that comes first.
bool short_of_failure(std::optional<Problem>& failure, double time, const std::function<bool(double)>& work) {
    try {
        return work(failure ? std::min(time, failure->time.value_or(0)) : time);
    } catch (const Error& error) {
        failure = error.first();
        return work(std::min(time, failure->time.value_or(0)));
    }
}

}  // namespace

void Player::apply_change(const FrameRequest& request) {
    const auto start = [&](Script script) {
        main_ = std::make_unique<Run>(Run{
            .trajectory = Trajectory(
                std::move(script), {.warnings = std::make_shared<Warnings>(), .events = std::make_shared<EventLog>()}),
            .shown = main_ ? std::move(main_->shown) : Instant{}});
        std::erase_if(companions_, [](const auto& run) { return run->companion->estimator.has_value(); });
    };
    const double now = main_ ? main_->shown.time : 0;
    const bool untouched = now == 0 && request.change != FrameRequest::Change::none;
    if (!main_ || request.change == FrameRequest::Change::reset ||
        (untouched && !can_follow(*main_->shown.plant, *request.plant))) {
        start(Script(*request.plant));
        main_->shown = observe(request.plant, 0, request.plant->start);
        pull_.reset();
    } else if (request.change != FrameRequest::Change::none && !can_follow(*main_->shown.plant, *request.plant)) {
        const State state = carry_state(*main_->shown.plant, main_->shown.state, *request.plant);
        start(Script(*request.plant, now, state));
        main_->shown = observe(request.plant, now, state);
        pull_.reset();
    } else if (request.change == FrameRequest::Change::replan || untouched) {
        start(replanned(main_->trajectory.script(), *request.plant));
    }
    if ((request.change != FrameRequest::Change::live || untouched) && request.pull == pull_) return;
    pull_ = request.pull;
    main_->intervene(main_->shown.time, request.plant, pull_);
    for (const auto& run : companions_) {
        if (!run->companion->estimator) continue;
        if (run->shown_for) run->has_arrived = false;  // it was in step, so the run is not to wait for it
        run->intervene(main_->shown.time, request.plant, pull_);
    }
}

void Player::Run::intervene(double time, const SharedPlant& plant, const std::optional<Pull>& pull) {
    shown_for.reset();
    trajectory.intervene(time, plant, pull);
    recorder.forget_from(time);
    if (failure && failure->time >= time) failure.reset();
}

void Player::match_companions(const FrameRequest& request) {
    std::vector<std::unique_ptr<Run>> matched;
    for (const SharedCompanion& companion : request.companions) {
        const auto known =
            std::ranges::find_if(companions_, [&](const auto& run) { return run && run->companion == companion; });
        if (known != companions_.end()) {
            matched.push_back(std::move(*known));
            continue;
        }
        Trajectory trajectory(companion->estimator ? main_->trajectory.script() : companion->script,
                              {.formulation = companion->formulation ? companion->formulation() : Formulation{}},
                              checkpoint_bytes / request.companions.size());
        if (companion->estimator) trajectory.estimate_with(*companion->estimator);
        Instant first = observe(trajectory.plant(), trajectory.time(), trajectory.state());
        matched.push_back(
            std::make_unique<Run>(Run{.trajectory = std::move(trajectory),
                                      .companion = companion,
                                      .recorder = Recorder(request.companions.size() > most_distinct_companions),
                                      .shown = std::move(first)}));
    }
    companions_ = std::move(matched);
}

bool Player::Run::record_to(double time, const std::function<bool()>& give_up) {
    return short_of_failure(failure, time, [&](double end) { return recorder.record(trajectory, end, give_up); });
}

bool Player::Run::show(const FrameRequest& request, double time, bool wherever_it_gets, Deadline deadline) {
    const std::function<bool()> give_up = giving_up_at(deadline);
    recorder.set_span(companion ? RecordedSignals{request.recorded.names} : request.recorded, request.from,
                      request.span);
    // Going back to the instant in each frame would undo the progress that the recording makes beyond it.
    if (shown_for == time) return record_to(time, give_up);
    const bool arrived = record_to(time, give_up) &&
                         short_of_failure(failure, time, [&](double end) { return trajectory.seek(end, give_up); });
    if (arrived || (wherever_it_gets && trajectory.time() > shown.time))
        shown = observe(trajectory.plant(), trajectory.time(), trajectory.state(), trajectory.pull());
    shown_for = arrived ? std::optional(time) : std::nullopt;
    has_arrived = has_arrived || arrived;
    return arrived;
}

bool Player::for_each_companion(const std::function<bool(Run&)>& work) {
    std::atomic<bool> all = true;
    for_each_task(companions_.size(), threads_, [&](std::size_t k) {
        if (!companions_[k]->companion->replay && !work(*companions_[k])) all = false;
    });
    return all;
}

Frame Player::serve(const FrameRequest& request, std::chrono::nanoseconds budget) {
    apply_change(request);
    match_companions(request);
    const Deadline begun = std::chrono::steady_clock::now();
    const Deadline deadline = begun + budget;

    // While playing, the run goes no further than its companions can follow: it takes only its share of the budget,
    // and waits for one that has fallen behind. A new one, which may have an hour to catch up, holds nothing up.
    const auto lags = [](const auto& run) { return run->has_arrived && !run->shown_for; };
    const bool waits =
        request.playing && request.change == FrameRequest::Change::none && std::ranges::any_of(companions_, lags);
    const std::ptrdiff_t cores = thread_count(threads_);
    const std::ptrdiff_t turns = request.playing ? 1 + (std::ssize(companions_) + cores - 1) / cores : 1;
    Frame frame;
    frame.arrived = !waits && main_->show(request, request.time, request.playing, begun + budget / turns);
    const bool followed = for_each_companion([&](Run& run) {
        return run.show(request, main_->shown.time, true,
                        request.playing && run.has_arrived ? deadline + budget / 2 : deadline);
    });
    frame.complete = frame.arrived && followed;
    if (!request.playing) {
        const auto record_span = [&](Run& run) {
            return run.record_to(request.from + request.span * (1 + 1e-9), giving_up_at(deadline));
        };
        frame.complete = frame.complete && record_span(*main_) && for_each_companion(record_span);
    }
    frame.run = {main_->shown, main_->recorder.recording()};
    for (const auto& run : companions_) {
        const auto& replay = run->companion->replay;
        frame.companions.push_back(replay ? replay(main_->shown, request.from, request.from + request.span)
                                          : Track{run->shown, run->recorder.recording()});
        frame.companions.back().kind = run->companion->kind;
    }
    frame.begin = main_->trajectory.script().begin();
    frame.failure = main_->failure;
    frame.warnings = main_->trajectory.warnings();
    frame.events = main_->trajectory.events();
    return frame;
}

}  // namespace oscilla
