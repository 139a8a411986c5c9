#include "core/simulation/assumptions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

/// A force this small beside the largest is rounding.
constexpr double force_noise = 1e-7;
/// A tangent's heading is known only within half a turn of where it was.
constexpr double widest_swing = 3;
constexpr double most_samples_in_a_step = 200;

}  // namespace

Assumptions::Assumptions(const Plant& plant) : plant_(&plant), rates_(plant.system->slots()) {
    const System& system = *plant.system;
    for (int k = 0; k < std::ssize(plant.bodies); ++k) {
        if (plant.bodies[k].coordinate >= 0) force_scale_ += plant.bodies[k].mass * std::abs(plant.gravity);
        if (plant.bodies[k].radius > 0) open_.push_back({Kind::presses, k});
    }
    for (int k = 0; k < std::ssize(plant.constraints); ++k) {
        if (plant.constraints[k].kind == ConstraintKind::rope) open_.push_back({Kind::pulls, k});
    }
    for (int k = 0; k < std::ssize(system.rods); ++k) {
        if (system.rods[k].is_node) open_.push_back({Kind::node_is_warm, k});
    }
    for (int k = 0; k < std::ssize(system.conductors); ++k) open_.push_back({Kind::end_is_warm, k});
    for (const Plant::RopeSpan& span : plant.rope_spans()) {
        if (span.contact < 0 || span.measure->wraps || span.measure->is_projected())
            open_.push_back({Kind::has_length, span.part, span.measure});
    }
    for (std::size_t k = 0; k < plant.elements.size(); ++k) {
        const Plant::Measure& span = plant.elements[k].measure;
        if (!span.wraps) continue;
        open_.push_back({Kind::has_length, system.elements[k].part, &span});
        if (!span.is_projected() && plant.elements[k].account == Account::stored)
            open_.push_back({Kind::keeps_heading, system.elements[k].part, &span});
    }
}

double Assumptions::coldest(const Assumption& assumption, Dynamics<double>& now) const {
    const System& system = *plant_->system;
    if (assumption.kind == Kind::node_is_warm)
        return now.signal({SignalKind::temperature, system.rods[assumption.index].cell});
    const Variables<double> variables{plant_->settings.data(), now.signal({SignalKind::time}), now.inputs().data(),
                                      state_.data()};
    const std::array<Quantity, 2>& ends = system.conductors[assumption.index].temperatures;
    return std::min(ends[0].program.run(variables), ends[1].program.run(variables));
}

/// A span that is free to swing does not get a negative length, but turns back at 0. So it counts as broken for the
/// time `lately` after a turn that may have been there.
bool Assumptions::is_broken(const Assumption& assumption, Dynamics<double>& now, double lately) {
    if (assumption.kind >= Kind::node_is_warm) return coldest(assumption, now) < absolute_zero - 1e-4;
    if (assumption.span == nullptr) {
        const double force =
            now.signal({assumption.kind == Kind::pulls ? SignalKind::constraint_force : SignalKind::normal_force,
                        assumption.index});
        force_scale_ = std::max(force_scale_, force);
        return force < -force_noise * force_scale_ - 1e-12;
    }
    const Mechanics<double>& pose = now.mechanics();
    const Plant::Measure& span = *assumption.span;
    if (assumption.kind == Kind::keeps_heading)
        return dot(measure_axis(pose, span), span.axis) < std::cos(widest_swing);
    if (span.is_projected()) return straight_length(pose, span) < -1e-9;
    const Vec2 velocity = pose.velocity(span.to) - pose.velocity(span.from);
    return dot(gap_of(pose, span), velocity) > 0 && straight_length(pose, span) < 2 * lately * norm(velocity);
}

Problem Assumptions::warning(const Assumption& assumption, double time) const {
    const auto of_part = [&](int part, Message cause) {
        return Problem{plant_->place_of_part(part), std::move(cause), rounded(time, 6)};
    };
    if (assumption.kind >= Kind::node_is_warm)
        return of_part(assumption.kind == Kind::node_is_warm ? plant_->system->rods[assumption.index].part
                                                             : plant_->system->conductors[assumption.index].part,
                       say("a temperature falls below absolute zero, so the run is not physical from here on."));
    if (assumption.kind == Kind::pulls)
        return of_part(plant_->system->constraints[assumption.index].part,
                       say("the rope would have to push. A real one would go slack, so the motion is not its own from "
                           "here on. Let it go slack to see what follows."));
    if (assumption.kind == Kind::presses)
        return of_part(plant_->system->bodies[assumption.index].part,
                       say("the wheel would lift off. It is held to its ground, so the motion is not a real wheel's "
                           "from here on."));
    if (assumption.kind == Kind::has_length)
        return of_part(assumption.index, say("one of its straight runs has no length left, and the parts pass through "
                                             "each other from here on. Move them apart, or add a stop."));
    return of_part(
        assumption.index,
        say("it has swung nearly half a turn round its drum. Beyond that, its length is wrong by a whole turn."));
}

void Assumptions::check(Dynamics<double>& dynamics, double begin, double end, double spacing, const StateAt& state_at,
                        Warnings& warnings) {
    const auto evaluate = [&](double time) {
        state_at(time, state_);
        dynamics.evaluate(time, state_.data(), rates_.data());
    };
    const int samples =
        spacing > 0 ? static_cast<int>(std::clamp(std::ceil((end - begin) / spacing), 1.0, most_samples_in_a_step)) : 1;
    const double interval = (end - begin) / samples;
    for (int k = std::exchange(has_begun_, true) ? 1 : 0; k <= samples && !open_.empty(); ++k) {
        const double time = k == samples ? end : begin + k * interval;
        evaluate(time);
        std::erase_if(open_, [&](const Assumption& assumption) {
            if (!is_broken(assumption, dynamics, interval)) return false;
            double low = std::max(time - interval, begin);
            double high = time;
            for (int halving = 0; halving < 30 && low < high; ++halving) {
                const double middle = std::midpoint(low, high);
                evaluate(middle);
                (is_broken(assumption, dynamics, interval) ? high : low) = middle;
            }
            const bool passes_by =
                assumption.kind == Kind::has_length &&
                straight_length(dynamics.mechanics(), *assumption.span) > 1e-3 * norm(assumption.span->gap);
            if (!passes_by) warnings.note(warning(assumption, high));
            evaluate(time);
            return !passes_by;
        });
    }
}

}  // namespace oscilla
