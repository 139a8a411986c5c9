// How the step loop ends a step at the events of contacts and controllers.

#include <algorithm>
#include <cmath>

#include "core/dynamics/engine/switching.h"
#include "core/simulation/integrator.h"
#include "core/simulation/relay_search.h"

namespace oscilla {
namespace {

constexpr int most_stalls = 5000;
/// Of the tolerance, how far the constraints may drift before the state is put back on them.
constexpr double drift_share = 0.1;
/// After so many impacts, a low bounce is the last if its speed is this share of the highest, for each impact so far.
constexpr std::int64_t most_exact_impacts = 1000;
constexpr double resting_share_per_impact = 1e-6;
constexpr double largest_resting_share = 0.1;

/// Whether a rate differs by more than the closing of loops explains.
bool rates_jump(const System& system, const State& before, const State& after, double tolerance) {
    for (int k = system.coordinates; k < system.motion_slots(); ++k) {
        if (std::abs(after[k] - before[k]) > 100 * tolerance * (1 + std::abs(before[k]))) return true;
    }
    return false;
}

}  // namespace

/// Under an elastic stop, damping alone makes the bounces ever lower and quicker, but never ends them.
double Integrator::resting_speed(int contact) {
    const Plant::Contact& given = plant().contacts[contact];
    if (given.kind == ContactKind::friction) return 0;
    control_.impact_speeds.resize(plant().contacts.size() + 1);
    const bool is_surface = given.kind == ContactKind::gap || given.kind == ContactKind::slip;
    double& highest = is_surface ? control_.impact_speeds.back() : control_.impact_speeds[contact];
    if (given.is_limit()) {
        highest = std::max(highest, std::abs(events_->resolver().rate_of(contact, end_, settled_)));
        ++control_.impacts;
    }
    if (control_.impacts <= most_exact_impacts) return 0;
    return highest * std::min(resting_share_per_impact * static_cast<double>(control_.impacts), largest_resting_share);
}

void Integrator::meet_contact(int contact, double time) {
    const bool stalled = time - step_.begin < 1e-12 * (1 + step_.begin);
    control_.stalls = stalled ? control_.stalls + 1 : 0;
    if (control_.stalls > most_stalls)
        fail(plant().place_of_part(plant().system->contacts[contact].part),
             say("it takes hold and lets go without end, so the run cannot go on."));
    // Free flight has no error to limit the steps, which would grow however soon events end them.
    control_.size = std::min(control_.size, std::max(8 * (time - step_.begin), 0.5 * step_.size));
    end_ = time;
    events_->resolver().settle(right_side_.values, end_, settled_, resting_speed(contact));
}

void Integrator::keep_constraints(double time) {
    EventResolver& resolver = events_->resolver();
    // A step of high order hardly drifts, and as long as its end stays as it is, its rates serve the next one.
    const bool stays =
        may_drift() && step_.size > 1e-4 &&
        resolver.drift(time, settled_) < drift_share * settings_.tolerance * std::ranges::min(step_.scales);
    if (!stays) {
        resolver.restore(time, settled_);
        resolver.require_closed(time, settled_);
    }
    const int strained = plant().constraints.empty() || step_.size > 1e-4 ? -1 : resolver.strained_constraint();
    control_.stalls = std::max(control_.stalls + (strained >= 0 ? 2 : -1), 0);
    if (strained >= 0 && control_.stalls > most_stalls)
        fail(plant().place_of_part(plant().system->constraints[strained].part),
             say("the links of this loop are locked in a straight line, where no finite force holds them. Change a "
                 "length, or move an anchor."));
}

/// To the contacts, a controller that acts is a load that jumps.
void Integrator::switch_at_end() {
    if (!switch_controllers(right_side_.values, step_.begin, end_, settled_, switch_rates_)) return;
    if (!plant().contacts.empty()) events_->resolver().cross_jump(right_side_.values, end_, end_, settled_);
}

/// Ends the step at its first event, and works out the state that the next one starts from.
void Integrator::meet_events(std::optional<Jump> jump) {
    const double end = jump ? jump->before : end_;
    const auto state_at = [&](double time, State& state) {
        if (time > step_.begin && (time < end || is_extended_)) return interpolate_step(time, state);
        state = time <= step_.begin ? step_.from : step_.to;
    };
    const Events::Finding relay =
        relays_ ? relays_->search(right_side_.values, step_.begin, end, state_at) : Events::Finding{};
    const Events::Finding found = events_->search(right_side_.values, step_.begin, relay.time.value_or(end), state_at);
    control_.size = std::min({control_.size, found.longest_step, relay.longest_step});
    const bool is_cut = found.time && !plant().contacts[found.contact].is_in_joint();
    control_.cut_steps = std::clamp(control_.cut_steps + (is_cut ? 1 : -3), 0, 10);
    const double reached = found.time.value_or(relay.time.value_or(end));
    state_at(reached, settled_);
    before_event_ = settled_;
    if (found.time) {
        meet_contact(found.contact, reached);
    } else {
        keep_constraints(reached);
        if (relay.time) {
            count_switch(relay.contact, end_ = reached);
            jump.reset();
        }
        if (jump) events_->resolver().cross_jump(right_side_.values, jump->before, jump->after, settled_);
        // While all is held, no error estimate tells how fast the new forces change.
        if (jump && !plant().contacts.empty()) control_.size = std::min(control_.size, 1e-3 + 1e-9 * end_);
    }
    if (relays_) switch_at_end();
    log_events();
    if ((found.time || jump) && rates_jump(*plant().system, before_event_, settled_, settings_.tolerance))
        control_.has_impulses = true;
    rates_known_ = rates_known_ && !found.time && !relay.time && settled_ == step_.to;
}

}  // namespace oscilla
