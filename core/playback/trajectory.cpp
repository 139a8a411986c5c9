#include "core/playback/trajectory.h"

#include <algorithm>

namespace oscilla {
namespace {

/// With half as many, a seek repeats no more than a two-thousandth of the run.
constexpr std::size_t enough_checkpoints = 4096;

SharedPlant plant_of_segment(const Script::Segment& segment) {
    return with_settings(Plant{segment.document, segment.system}, segment.settings);
}

double total_energy(const SharedPlant& plant, double time, const State& state) {
    Dynamics<double> dynamics(plant);
    State rates(state.size());
    dynamics.evaluate(time, state.data(), rates.data());
    return dynamics.signal({SignalKind::total_energy});
}

/// A beam's shapes change with its masses and with the places of its loads.
State in_new_shapes(const Plant& from, State state, const Plant& to) {
    for (int k = 0; k < std::ssize(to.beams); ++k) {
        if (from.beams[k].shapes != to.beams[k].shapes) carry_beam(from, k, state, to, k, state);
    }
    return state;
}

}  // namespace

Script::Script(const Plant& plant, double time, State state)
    : start(std::move(state)), segments{{time, plant.document, plant.system, plant.settings}} {}

bool can_follow(const Plant& earlier, const Plant& later) {
    if (earlier.system == later.system) return true;
    const System& a = *earlier.system;
    const System& b = *later.system;
    const auto same_part = [](const Part& p, const Part& q) { return p.id == q.id && p.type == q.type; };
    return std::ranges::equal(earlier.document->parts, later.document->parts, same_part) &&
           std::ranges::equal(a.bodies, b.bodies, {}, &System::Body::coordinate, &System::Body::coordinate) &&
           std::ranges::equal(a.chains, b.chains, {}, &System::Chain::count, &System::Chain::count) &&
           std::ranges::equal(a.rods, b.rods, {}, &System::Rod::count, &System::Rod::count) &&
           std::ranges::equal(a.beams, b.beams, {}, &System::Beam::count, &System::Beam::count) &&
           a.controller_states == b.controller_states &&
           std::ranges::equal(a.inner_states, b.inner_states, {}, &System::InnerState::name,
                              &System::InnerState::name) &&
           a.slots() == b.slots();
}

State carry_state(const Plant& from, const State& state, const Plant& to) {
    if (can_follow(from, to)) return in_new_shapes(from, state, to);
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
        for (int k = 0; k < now.coordinate_count(); ++k) carry_coordinate(old.coordinate + k, now.coordinate + k);
    });
    each_kept(before.chains, after.chains, [&](const System::Chain& old, const System::Chain& now) {
        for (int k = 0; k < now.count; ++k)
            carry_coordinate(old.coordinate + at_place(k, now.count, old.count), now.coordinate + k);
    });
    each_kept(before.beams, after.beams, [&](const System::Beam& old, const System::Beam& now) {
        carry_beam(from, before.primitives[old.part].beam, state, to, after.primitives[now.part].beam, carried);
    });
    each_kept(before.rods, after.rods, [&](const System::Rod& old, const System::Rod& now) {
        for (int k = 0; k < now.count; ++k)
            carried[after.temperature_slot(now.cell) + k] =
                state[before.temperature_slot(old.cell) + at_place(k, now.count, old.count)];
    });
    for (int k = 0; k < after.inner_count; ++k) {
        if (const std::optional<Signal> old = before.names.find(after.inner_states[k].name);
            old && before.slot_of(*old) >= 0)
            carried[after.inner_slot(k)] = state[before.slot_of(*old)];
    }
    return carried;
}

Trajectory::Trajectory(Script script, SolverSettings solver, std::size_t memory_bytes)
    : script_(std::move(script)),
      plant_(plant_of_segment(script_.segments.front())),
      warnings_(solver.warnings),
      events_(solver.events),
      integrator_(plant_, solver),
      formulation_(std::move(solver.formulation)),
      checkpoints_{{0, {script_.begin(), script_.start}}},
      most_checkpoints_(std::clamp<std::size_t>(
          memory_bytes / (sizeof(SavedCheckpoint) + sizeof(double) * script_.start.size()), 4, enough_checkpoints)),
      time_(script_.begin()),
      state_(script_.start) {}

double Trajectory::segment_end(std::size_t segment) const {
    return segment + 1 < script_.segments.size() ? script_.segments[segment + 1].time
                                                 : std::numeric_limits<double>::infinity();
}

void Trajectory::enter(std::size_t segment) {
    const Script::Segment& next = script_.segments[segment_ = segment];
    if (next.system != plant_->system || next.settings != plant_->settings) plant_ = plant_of_segment(next);
    if (events_) events_->ignore_from(segment_end(segment));
}

void Trajectory::go_to(const SavedCheckpoint& saved) {
    enter(saved.segment);
    positioned_ = false;
    integrator_.resume(plant_, pull(), saved.checkpoint);
    positioned_ = true;
    steps_since_checkpoint_ = 0;
}

void Trajectory::begin_next_segment() {
    Integrator::Checkpoint start{segment_end(segment_), {}, integrator_.control()};
    integrator_.interpolate(start.time, start.state);
    const SharedPlant before = plant_;
    enter(segment_ + 1);
    if (plant_ != before) {
        const double earlier = total_energy(before, start.time, start.state);
        start.state = in_new_shapes(*before, std::move(start.state), *plant_);
        start.state[plant_->system->supplied_slot()] += total_energy(plant_, start.time, start.state) - earlier;
    }
    positioned_ = false;  // the loops may not close with the new values
    integrator_.resume(plant_, pull(), start);
    positioned_ = true;
}

void Trajectory::save_checkpoint() {
    if (++steps_since_checkpoint_ < steps_per_checkpoint_ || integrator_.end() >= segment_end(segment_) ||
        integrator_.end() <= checkpoints_.back().checkpoint.time)
        return;
    steps_since_checkpoint_ = 0;
    checkpoints_.push_back({segment_, integrator_.checkpoint()});
    if (checkpoints_.size() <= most_checkpoints_) return;
    for (std::size_t k = 1; 2 * k < checkpoints_.size(); ++k) checkpoints_[k] = std::move(checkpoints_[2 * k]);
    checkpoints_.resize((checkpoints_.size() + 1) / 2);
    steps_per_checkpoint_ *= 2;
}

bool Trajectory::seek(double time, const std::function<bool()>& give_up) {
    return estimator_ ? seek_estimate(time, give_up) : seek_motion(time, give_up);
}

bool Trajectory::seek_motion(double time, const std::function<bool()>& give_up) {
    time = std::max(time, script_.begin());
    const auto saved = std::prev(
        std::ranges::upper_bound(checkpoints_, time, {}, [](const SavedCheckpoint& m) { return m.checkpoint.time; }));
    const bool behind = time < integrator_.begin() || (time == integrator_.begin() && time < integrator_.end());
    if (!positioned_ || behind || saved->checkpoint.time > integrator_.end()) go_to(*saved);

    bool arrived = true;
    while (arrived) {
        if (segment_end(segment_) <= std::min(time, integrator_.end())) {
            begin_next_segment();
        } else if (integrator_.end() >= time) {
            break;
        } else if (give_up && give_up()) {
            time = integrator_.end();
            arrived = false;
        } else {
            positioned_ = false;
            if (events_) events_->ignore_from(segment_end(segment_));
            integrator_.step();
            positioned_ = true;
        }
        if (arrived) save_checkpoint();
    }
    integrator_.interpolate(time_ = time, state_);
    return arrived;
}

void Trajectory::intervene(double time, const SharedPlant& plant, const std::optional<Pull>& pull) {
    time = std::max(time, script_.begin());
    while (script_.segments.size() > 1 && script_.segments.back().time >= time) script_.segments.pop_back();
    while (checkpoints_.size() > 1 && checkpoints_.back().checkpoint.time >= time) checkpoints_.pop_back();
    while (saved_estimates_.size() > 1 && saved_estimates_.back().time >= time) saved_estimates_.pop_back();
    if (estimator_ && estimate_.time >= time) estimate_ = saved_estimates_.back();
    if (warnings_) warnings_->forget_from(time);
    if (events_) events_->forget_from(time);
    positioned_ = positioned_ && segment_ < script_.segments.size();
    // Acts that differ only in their settings share a document, so a slider's thousand moves cost no copies.
    const bool same_system = plant->system == script_.segments.back().system;
    script_.segments.push_back(
        {time, same_system ? script_.segments.back().document : plant->document, plant->system, plant->settings, pull});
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
