// How the step loop notices that a run cannot go on, and finds what to blame.

#include <algorithm>
#include <cmath>

#include "core/model/validation.h"
#include "core/simulation/error_control.h"
#include "core/simulation/events.h"
#include "core/simulation/integrator.h"

namespace oscilla {
namespace {

constexpr double largest_state = 1e100;
constexpr int most_chatter = 3000;
constexpr std::int64_t steps_between_audits = 200'000;
constexpr double most_steps = 2e9;

}  // namespace

/// Crossing a `sign` takes some dozen attempts that straddle it. Sticking to it takes nothing else, for ever.
void Integrator::watch_chatter() {
    ahead_ = step_.from;
    for (std::size_t k = 0; k < ahead_.size(); ++k) ahead_[k] += step_.size * step_.from_rates[k];
    const Place* flipped = lookout_.flipped_switch(step_.begin, step_.from, ahead_);
    if (flipped == nullptr) flipped = lookout_.flipped_switch(step_.begin, step_.from, step_.to);
    const bool crawls = step_.size < 1e-5 * (step_.begin + 1e-3);
    pace_.chatter = crawls ? pace_.chatter + (flipped != nullptr ? 1 : 0) : 0;
    if (flipped != nullptr && pace_.chatter > most_chatter) {
        fail(*flipped, say("a sign() or step() here switches back and forth without end. Smooth it, as with "
                           "tanh(x/0.001) for sign(x)."));
    }
}

void Integrator::audit_progress(const StepQuality& quality) {
    const System& system = *plant().system;
    pace_.peak = std::max(pace_.peak, quality.motion);
    pace_.details += step_.size / detail(end_);
    for (int k = 0; quality.largest > largest_state && k < system.states(); ++k) {
        if (std::abs(step_.to[k]) > largest_state)
            fail(place_of(k), say("the run blows up: %1 grows without bound.", system.state_name(k)));
    }
    if (++pace_.steps % steps_between_audits != 0) return;
    const double mean_size = (end_ - pace_.audited_time) / steps_between_audits;
    pace_.audited_time = end_;
    if (std::isfinite(settings_.horizon) && settings_.horizon - end_ > most_steps * mean_size) {
        const int slot = worst_slot(system, step_, pace_.peak);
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

/// No step from here succeeds: a link has lost its inertia, a formula has no value just ahead, or the state runs away.
void Integrator::fail_stalled(int slot) {
    if (State ahead = step_.from; events_ && !plant().pins.empty() && !plant().system->supports.empty()) {
        const double time = step_.begin + 1e-5 * (1 + step_.begin);  // an anchor may be about to tear a loop
        events_->settler().restore(time, ahead);
        events_->settler().require_closed(time, ahead);
    }
    right_side_.values.evaluate(step_.begin, step_.from.data(), step_.to_rates.data());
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
        if (const std::optional<Place> place = right_side_.values.undefined_formula())
            fail(*place, range_fault(NAN, Range::any));
    }
    fail(place_of(slot), say("the run blows up: %1 grows without bound.", plant().system->state_name(slot)));
}

}  // namespace oscilla
