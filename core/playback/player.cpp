#include "core/playback/player.h"

#include <algorithm>
#include <utility>

namespace oscilla {
namespace {

/// The same pulls on another plant.
Script replanned(const Script& old, const Plant& plant) {
    Script script = old.begin() == 0 ? Script(plant) : Script(plant, old.begin(), old.start);
    for (const Script::Act& act : old.acts) {
        if (act.pull != script.acts.back().pull)
            script.acts.push_back({act.time, plant.document, plant.system, plant.settings, act.pull});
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

void Player::apply_change(const Cue& cue) {
    const auto start = [&](Script script) {
        main_ = std::make_unique<Run>(
            Run{.trajectory = Trajectory(std::move(script)), .shown = main_ ? std::move(main_->shown) : Instant{}});
    };
    const double now = main_ ? main_->shown.time : 0;
    const bool untouched = now == 0 && cue.change != Cue::Change::none;
    if (!main_ || cue.change == Cue::Change::reset || (untouched && !can_follow(*main_->shown.plant, *cue.plant))) {
        start(Script(*cue.plant));
        main_->shown = observe(cue.plant, 0, cue.plant->start);
        pull_.reset();
    } else if (cue.change != Cue::Change::none && !can_follow(*main_->shown.plant, *cue.plant)) {
        const State state = carry_state(*main_->shown.plant, main_->shown.state, *cue.plant);
        start(Script(*cue.plant, now, state));
        main_->shown = observe(cue.plant, now, state);
        pull_.reset();
    } else if (cue.change == Cue::Change::replan || untouched) {
        start(replanned(main_->trajectory.script(), *cue.plant));
    }
    if ((cue.change != Cue::Change::live || untouched) && cue.pull == pull_) return;
    pull_ = cue.pull;
    main_->shown_for.reset();
    main_->trajectory.intervene(main_->shown.time, cue.plant, pull_);
    main_->recorder.forget_from(main_->shown.time);
    if (main_->failure && main_->failure->time >= main_->shown.time) main_->failure.reset();
}

void Player::match_companions(const Cue& cue) {
    std::vector<std::unique_ptr<Run>> matched;
    for (const SharedCompanion& companion : cue.companions) {
        const auto known =
            std::ranges::find_if(companions_, [&](const auto& run) { return run && run->companion == companion; });
        if (known != companions_.end()) {
            matched.push_back(std::move(*known));
            continue;
        }
        Trajectory trajectory(companion->script,
                              {.formulation = companion->formulation ? companion->formulation() : Formulation{}});
        Instant first = observe(trajectory.plant(), trajectory.time(), trajectory.state());
        matched.push_back(std::make_unique<Run>(
            Run{.trajectory = std::move(trajectory), .companion = companion, .shown = std::move(first)}));
    }
    companions_ = std::move(matched);
}

Frame Player::serve(const Cue& cue, std::chrono::nanoseconds budget) {
    using Clock = std::chrono::steady_clock;
    apply_change(cue);
    match_companions(cue);
    const Clock::time_point deadline = Clock::now() + budget;
    bool has_stepped = false;  // however short the budget, each frame gets on
    const std::function<bool()> give_up = [&] { return std::exchange(has_stepped, true) && Clock::now() > deadline; };
    const auto record_to = [&](Run& run, double time) {
        return (run.companion && run.companion->replay) || short_of_failure(run.failure, time, [&](double end) {
                   return run.recorder.record(run.trajectory, end, give_up);
               });
    };
    const auto show = [&](Run& run, double time, bool wherever_it_gets) {
        if (run.companion && run.companion->replay) return true;
        run.recorder.aim(cue.subjects, cue.from, cue.span);
        // Going back to the instant in each frame would undo the progress that the recording makes beyond it.
        if (run.shown_for == time) return record_to(run, time);
        Trajectory& trajectory = run.trajectory;
        const bool arrived = record_to(run, time) && short_of_failure(run.failure, time, [&](double end) {
                                 return trajectory.seek(end, give_up);
                             });
        if (arrived || (wherever_it_gets && trajectory.time() > run.shown.time)) {
            run.shown = observe(trajectory.plant(), trajectory.time(), trajectory.state(), trajectory.pull());
        }
        run.shown_for = arrived ? std::optional(time) : std::nullopt;
        return arrived;
    };

    Frame frame;
    frame.complete = frame.arrived = show(*main_, cue.time, cue.playing);
    for (const auto& run : companions_) frame.complete = show(*run, main_->shown.time, true) && frame.complete;
    if (!cue.playing) {
        const double end = cue.from + cue.span * (1 + 1e-9);
        frame.complete = frame.complete && record_to(*main_, end);
        for (const auto& run : companions_) frame.complete = frame.complete && record_to(*run, end);
    }
    frame.run = {main_->shown, main_->recorder.recording()};
    for (const auto& run : companions_) {
        const auto& replay = run->companion->replay;
        frame.companions.push_back(replay ? replay(main_->shown, cue.from, cue.from + cue.span)
                                          : Track{run->shown, run->recorder.recording()});
        frame.companions.back().kind = run->companion->kind;
    }
    frame.begin = main_->trajectory.script().begin();
    frame.failure = main_->failure;
    return frame;
}

}  // namespace oscilla
