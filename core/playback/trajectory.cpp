#include "core/playback/trajectory.h"

#include <algorithm>

namespace oscilla {
namespace {

/// With half as many, a seek repeats no more than a two-thousandth of the run.
constexpr std::size_t enough_marks = 4096;

SharedPlant plant_of_act(const Script::Act& act) {
    return with_settings(Plant{act.document, act.system}, act.settings);
}

double total_energy(const SharedPlant& plant, double time, const State& state) {
    Dynamics<double> dynamics(plant);
    State rates(state.size());
    dynamics.evaluate(time, state.data(), rates.data());
    return dynamics.signal({SignalKind::total_energy});
}

}  // namespace

Script::Script(const Plant& plant, double time, State state)
    : start(std::move(state)), acts{{time, plant.document, plant.system, plant.settings}} {}

bool can_follow(const Plant& earlier, const Plant& later) {
    if (earlier.system == later.system) return true;
    const System& a = *earlier.system;
    const System& b = *later.system;
    const auto same_part = [](const Part& p, const Part& q) { return p.id == q.id && p.type == q.type; };
    return std::ranges::equal(earlier.document->parts, later.document->parts, same_part) &&
           std::ranges::equal(a.bodies, b.bodies, {}, &System::Body::coordinate, &System::Body::coordinate) &&
           std::ranges::equal(a.chains, b.chains, {}, &System::Chain::count, &System::Chain::count) &&
           std::ranges::equal(a.rods, b.rods, {}, &System::Rod::count, &System::Rod::count) &&
           a.controller_states == b.controller_states && a.slots() == b.slots();
}

State carry_state(const Plant& from, const State& state, const Plant& to) {
    if (can_follow(from, to)) return state;
    const System& before = *from.system;
    const System& after = *to.system;
    State carried = to.start;
    const auto each_kept = [&](const auto& olds, const auto& nows, const auto& carry) {
        std::map<std::string_view, std::size_t> by_id;
        for (std::size_t k = 0; k < olds.size() && olds[k].part >= 0; ++k)
            by_id.emplace(from.document->parts[olds[k].part].id, k);
        for (const auto& now : nows) {
            const auto old = now.part >= 0 ? by_id.find(to.document->parts[now.part].id) : by_id.end();
            if (old != by_id.end()) carry(olds[old->second], now);
        }
    };
    const auto carry_coordinate = [&](int old, int now) {
        carried[now] = state[old];
        carried[after.coordinates + now] = state[before.coordinates + old];
    };
    // With another count of masses or cells, each takes over from the one that lay at its place.
    const auto at_place = [](int k, int count, int old_count) {
        return static_cast<int>((k + 0.5) * old_count / count);
    };
    each_kept(before.bodies, after.bodies, [&](const System::Body& old, const System::Body& now) {
        if (old.kind != now.kind || now.coordinate < 0) return;
        for (int k = 0; k < (now.kind == System::BodyKind::free ? 2 : 1); ++k)
            carry_coordinate(old.coordinate + k, now.coordinate + k);
    });
    each_kept(before.chains, after.chains, [&](const System::Chain& old, const System::Chain& now) {
        for (int k = 0; k < now.count; ++k)
            carry_coordinate(old.coordinate + at_place(k, now.count, old.count), now.coordinate + k);
    });
    each_kept(before.rods, after.rods, [&](const System::Rod& old, const System::Rod& now) {
        for (int k = 0; k < now.count; ++k)
            carried[2 * after.coordinates + now.cell + k] =
                state[2 * before.coordinates + old.cell + at_place(k, now.count, old.count)];
    });
    return carried;
}

Trajectory::Trajectory(Script script, SolverSettings solver, std::size_t memory_bytes)
    : script_(std::move(script)),
      plant_(plant_of_act(script_.acts.front())),
      integrator_(plant_, solver),
      formulation_(std::move(solver.formulation)),
      marks_{{0, {script_.begin(), script_.start}}},
      most_marks_(std::clamp<std::size_t>(memory_bytes / (sizeof(Mark) + sizeof(double) * script_.start.size()), 4,
                                          enough_marks)),
      time_(script_.begin()),
      state_(script_.start) {}

double Trajectory::act_end(std::size_t act) const {
    return act + 1 < script_.acts.size() ? script_.acts[act + 1].time : std::numeric_limits<double>::infinity();
}

void Trajectory::enter(std::size_t act) {
    const Script::Act& next = script_.acts[act_ = act];
    if (next.system != plant_->system || next.settings != plant_->settings) plant_ = plant_of_act(next);
}

void Trajectory::go_to(const Mark& mark) {
    enter(mark.act);
    positioned_ = false;
    integrator_.resume(plant_, pull(), mark.checkpoint);
    positioned_ = true;
    steps_since_mark_ = 0;
}

void Trajectory::begin_next_act() {
    Integrator::Checkpoint start{act_end(act_), {}, integrator_.pace()};
    integrator_.interpolate(start.time, start.state);
    const SharedPlant before = plant_;
    enter(act_ + 1);
    if (plant_ != before) {
        start.state[plant_->system->supplied_slot()] +=
            total_energy(plant_, start.time, start.state) - total_energy(before, start.time, start.state);
    }
    positioned_ = false;  // the loops may not close with the new values
    integrator_.resume(plant_, pull(), start);
    positioned_ = true;
}

void Trajectory::leave_mark() {
    if (++steps_since_mark_ < steps_per_mark_ || integrator_.end() >= act_end(act_) ||
        integrator_.end() <= marks_.back().checkpoint.time)
        return;
    steps_since_mark_ = 0;
    marks_.push_back({act_, integrator_.checkpoint()});
    if (marks_.size() <= most_marks_) return;
    for (std::size_t k = 1; 2 * k < marks_.size(); ++k) marks_[k] = std::move(marks_[2 * k]);
    marks_.resize((marks_.size() + 1) / 2);
    steps_per_mark_ *= 2;
}

bool Trajectory::seek(double time, const std::function<bool()>& give_up) {
    time = std::max(time, script_.begin());
    const auto mark =
        std::prev(std::ranges::upper_bound(marks_, time, {}, [](const Mark& m) { return m.checkpoint.time; }));
    const bool behind = time < integrator_.begin() || (time == integrator_.begin() && time < integrator_.end());
    if (!positioned_ || behind || mark->checkpoint.time > integrator_.end()) go_to(*mark);

    bool arrived = true;
    while (arrived) {
        if (act_end(act_) <= std::min(time, integrator_.end())) {
            begin_next_act();
        } else if (integrator_.end() >= time) {
            break;
        } else if (give_up && give_up()) {
            time = integrator_.end();
            arrived = false;
        } else {
            positioned_ = false;
            integrator_.step();
            positioned_ = true;
        }
        if (arrived) leave_mark();
    }
    integrator_.interpolate(time_ = time, state_);
    return arrived;
}

void Trajectory::intervene(double time, const SharedPlant& plant, const std::optional<Pull>& pull) {
    time = std::max(time, script_.begin());
    while (script_.acts.size() > 1 && script_.acts.back().time >= time) script_.acts.pop_back();
    while (marks_.size() > 1 && marks_.back().checkpoint.time >= time) marks_.pop_back();
    positioned_ = positioned_ && act_ < script_.acts.size();
    // Acts that differ only in their settings share a document, so a slider's thousand moves cost no copies.
    const bool same_system = plant->system == script_.acts.back().system;
    script_.acts.push_back(
        {time, same_system ? script_.acts.back().document : plant->document, plant->system, plant->settings, pull});
}

Dynamics<double>& Trajectory::signals() {
    if (!observer_ || observer_->values.plant() != plant_)
        observer_.emplace(RightSide{Dynamics<double>(plant_), Dynamics<Dual>(plant_), formulation_});
    observer_->values.set_pull(pull());
    rates_.resize(state_.size());
    (*observer_)(state_, rates_, time_);
    return observer_->values;
}

}  // namespace oscilla
