// How the step loop notices that a run cannot go on, and finds what to blame.

#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/constraints/constraints.h"
#include "core/model/validation.h"
#include "core/simulation/error_control.h"
#include "core/simulation/events.h"
#include "core/simulation/integrator.h"

namespace oscilla {
namespace {

constexpr double largest_state = 1e100;
constexpr int most_chatter = 10'000;
constexpr std::int64_t steps_between_checks = 200'000;
constexpr double most_steps = 2e9;

/// Where a path ends upright, as sqrt(1 − x²) does, the steps would shrink without ever passing its end.
std::optional<Problem> end_of_path(const Plant& plant, const Step& step, int body) {
    const System& system = *plant.system;
    const int coordinate = system.bodies[body].coordinate;
    const double q = step.to[coordinate];
    const double ahead = q + std::copysign(1e-6 * (1 + std::abs(q)), step.to[system.rate_slot(coordinate)]);
    if (std::isfinite(norm(plant.along_track(body, ahead)))) return std::nullopt;
    return Problem{system.bodies[body].path->point[0].place,
                   say("the mass comes to the end of its path at %1 = %2. Add a stop, or give the path by another "
                       "coordinate, such as an angle.",
                       system.state_name(coordinate), rounded(q, 4)),
                   step.begin};
}

}  // namespace

/// For a switch that comes right after a step's begin. A longer step starts the count anew.
void Integrator::count_chatter(const Place& place) {
    if (++control_.chatter > most_chatter) {
        fail(place, say("a sign() or step() here switches back and forth without end. Smooth it, as with "
                        "tanh(x/0.001) for sign(x)."));
    }
}

void Integrator::count_switch(int controller, double time) {
    constexpr int most_quick_switches = 1000;
    control_.quick_switches = time - step_.begin < 1e-7 * (1 + 1e-2 * time) ? control_.quick_switches + 1 : 0;
    if (control_.quick_switches > most_quick_switches)
        fail(plant().place_of_part(plant().system->controllers[controller].part),
             say("the relay switches back and forth without end. Widen its band, or give it a sample time."));
}

void Integrator::check_progress(const StepQuality& quality) {
    const System& system = *plant().system;
    control_.details += step_.size / detail(end_);
    for (int k = 0; quality.largest > largest_state && k < system.states(); ++k) {
        if (std::abs(step_.to[k]) > largest_state)
            fail(place_of(k), say("the run blows up: %1 grows without bound.", system.state_name(k)));
    }
    for (int k = 0; k < system.missing_body(); ++k) {
        if (!plant().bodies[k].is_curved) continue;
        if (std::optional<Problem> end = end_of_path(plant(), step_, k)) throw Error(std::move(*end));
    }
    if (++control_.steps % steps_between_checks != 0) return;
    const double mean_size = (end_ - control_.checked_time) / steps_between_checks;
    control_.checked_time = end_;
    if (std::isfinite(settings_.horizon) && settings_.horizon - end_ > most_steps * mean_size) {
        const int slot = worst_slot(system, step_);
        fail(place_of(slot), say("%1 changes so fast that the run would take more than %2 steps of %3 s. Add damping, "
                                 "soften the model or shorten the run.",
                                 system.state_name(slot), most_steps, mean_size));
    }
}

Place Integrator::place_of(int slot) const {
    const System& system = *plant().system;
    return plant().place_of_part(system.signal(system.state_name(slot)).part);
}

void Integrator::fail(const Place& place, Message cause) const {
    throw Error(Problem{place, std::move(cause), step_.begin});
}

/// After an evaluation at the step's begin: a mass has come to a cusp of its path, or a rope's end to its pulley.
void Integrator::blame_geometry() const {
    constexpr double nearness = 1e-3;
    const System& system = *plant().system;
    const Mechanics<double>& pose = right_side_.values.mechanics();
    for (int k = 0; k < system.missing_body(); ++k) {
        if (!system.bodies[k].path) continue;
        const double q = pose.travel(k)[0];
        if (norm(pose.tangent(k)) < 10 * nearness * norm(plant().along_track(k, q + 1) - plant().along_track(k, q)))
            fail(system.bodies[k].path->point[0].place, has_cusp(system.state_name(system.bodies[k].coordinate), q));
    }
    const auto check = [&](const Plant::Measure& span, int part) {
        if (span.kind == MeasureType::distance && !(straight_length(pose, span) > nearness * norm(span.gap)))
            fail(plant().place_of_part(part), say("one of its straight runs has no length left, so the run cannot go "
                                                  "on. Move the parts apart, or add a stop."));
    };
    for (const Plant::RopeSpan& span : plant().rope_spans()) check(*span.measure, span.part);
    for (std::size_t k = 0; k < system.elements.size(); ++k) {
        if (plant().elements[k].measure.wraps) check(plant().elements[k].measure, system.elements[k].part);
    }
}

/// No step from here succeeds: a link has lost its inertia, a formula has no value just ahead, or the state runs away.
void Integrator::fail_stalled(int slot) {
    if (State ahead = step_.from; events_ && !plant().constraints.empty() && !plant().system->supports.empty()) {
        const double time = step_.begin + 1e-5 * (1 + step_.begin);  // an anchor may be about to tear a loop
        events_->resolver().restore(time, ahead);
        events_->resolver().require_closed(time, ahead);
    }
    right_side_.values.evaluate(step_.begin, step_.from.data(), step_.to_rates.data());
    blame_geometry();
    if (const Constraints<double>* held = right_side_.values.constraints(); held != nullptr) {
        const ContactProblem<double>& problem = held->problem();
        if (!problem.rows.empty() && problem.self_locking() >= 0)
            fail(plant().place_of_part(plant().system->contacts[problem.rows[problem.self_locking()].contact].part),
                 painleve_paradox());
    }
    for (int k = 0; k < plant().system->missing_body(); ++k) {
        const Plant::Body& link = plant().bodies[k];
        const double inertia = right_side_.values.mechanics().body(k).d;
        if (link.is_link() && link.inertia == 0 && link.com == Vec2{} &&
            inertia < 1e-9 * link.mass * dot(link.tip, link.tip)) {
            fail(plant().system->bodies[k].inertia.place,
                 say("in this position the link has no inertia about its hinge. Give it an inertia, or move its "
                     "centre of mass off the hinge."));
        }
    }
    const double reach = std::max(step_.size, 1e-14 * step_.begin);
    for (const double ahead : {0.0, reach}) {
        for (std::size_t k = 0; k < step_.to.size(); ++k)
            step_.to[k] = step_.from[k] + (ahead > 0 ? ahead * step_.from_rates[k] : 0);
        right_side_.values.evaluate(step_.begin + ahead, step_.to.data(), step_.to_rates.data());
        if (const std::optional<Problem> loop = right_side_.values.algebraic_loop()) fail(loop->place, loop->cause);
        if (const std::optional<Place> place = right_side_.values.undefined_formula())
            fail(*place, range_fault(NAN, Range::any));
    }
    fail(place_of(slot), say("the run blows up: %1 grows without bound.", plant().system->state_name(slot)));
}

}  // namespace oscilla
