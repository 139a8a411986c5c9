#include "core/simulation/integrator.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/base/samples.h"
#include "core/model/validation.h"
#include "core/simulation/events.h"

namespace oscilla {
namespace {

constexpr double largest_state = 1e100;
/// Motion smaller than 1 tightens the absolute tolerance with it, down to this size.
constexpr double smallest_scale = 1e-6;
/// h·|λ| at which an explicit step is held back by stability, not accuracy.
constexpr double stability_bound = 0.8;
constexpr int stiff_trial_steps = 25;
constexpr int most_peak_searches = 50;
constexpr int most_chatter = 3000;
constexpr int most_stalls = 5000;
constexpr std::int64_t steps_between_audits = 200'000;
constexpr double most_steps = 2e9;

bool all_finite(const State& values) {
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

}  // namespace

Integrator::Integrator(const SharedPlant& plant, SolverSettings settings)
    : settings_(std::move(settings)),
      right_side_{Dynamics<double>(runnable(plant)), Dynamics<Dual>(plant), settings_.formulation},
      lookout_(plant) {
    resume(plant, std::nullopt, {0, plant->start, {}});
}

Integrator::Integrator(Integrator&&) noexcept = default;
Integrator& Integrator::operator=(Integrator&&) noexcept = default;
Integrator::~Integrator() = default;

void Integrator::resume(const SharedPlant& plant, const std::optional<Pull>& pull, const Checkpoint& checkpoint) {
    if (!explicit_ || plant->system != this->plant().system) {
        explicit_ = make_explicit_stepper();
        stiff_.reset();
    }
    if (plant != right_side_.values.plant()) {
        right_side_ = {Dynamics<double>(plant), Dynamics<Dual>(plant), settings_.formulation};
        lookout_ = Lookout(plant);
        events_.reset();
    }
    if (!events_ && (plant->system->is_constrained() || !plant->system->supports.empty()))
        events_ = std::make_unique<Events>(*plant);
    right_side_.values.set_pull(pull);
    right_side_.slopes.set_pull(pull);
    step_.begin = end_ = checkpoint.time;
    step_.to = checkpoint.state;
    for (State* scratch : {&step_.from, &step_.from_rates, &step_.to_rates, &step_.error})
        scratch->assign(step_.to.size(), 0);
    pace_ = checkpoint.pace;
    rates_known_ = false;
    if (!events_) return;
    settled_ = checkpoint.state;
    if (!checkpoint.settled) events_->settler().take_over(right_side_.values, end_, settled_);
}

void Integrator::advance(double time, State& state) {
    while (end_ < time) step();
    interpolate(time, state);
}

void Integrator::interpolate(double time, State& state) const {
    if (time >= end_) {
        state = last();
    } else if (time <= step_.begin || step_.size == 0) {
        state = step_.from;
    } else {
        state.resize(step_.to.size());
        used_->interpolate(step_, time, state);
        if (events_) events_->settler().restore(time, state);
    }
}

void Integrator::begin_step() {
    step_.begin = end_;
    if (events_) step_.to = settled_;
    step_.from.swap(step_.to);
    step_.from_rates.swap(step_.to_rates);
    right_side_.latest = std::numeric_limits<double>::infinity();
    if (!rates_known_) {
        right_side_(step_.from, step_.from_rates, step_.begin);
        if (!all_finite(step_.from_rates)) {
            const auto bad = std::ranges::find_if(step_.from_rates, [](double rate) { return !std::isfinite(rate); });
            fail_stalled(std::min(static_cast<int>(bad - step_.from_rates.begin()), plant().system->states() - 1));
        }
    }
    if (pace_.size == 0) pace_.size = first_size();
    if (--pace_.until_review <= 0) review_stepper();
    if (pace_.stiff && !stiff_) stiff_ = make_stiff_stepper(*plant().system);
    used_ = pace_.stiff && stiff_ && *stiff_ ? stiff_->get() : explicit_.get();
}

/// Sets the size of the next attempt, and returns where it ends.
double Integrator::limit_step(std::optional<Lookout::Jump>& jump) {
    const double begin = step_.begin;
    double end = begin + pace_.size;
    if (begin < settings_.horizon) end = std::min(end, settings_.horizon);
    for (const System::Input& input : plant().system->inputs) {  // no step straddles a kink of a measured input
        const double corner = input.measured ? input.measured->next_corner(begin + input.lead) - input.lead : end;
        if (corner > begin) end = std::min(end, corner);
    }
    jump = lookout_.first_jump(begin, end);
    if (jump) end = jump->before;
    // A time on a pulse's far flank still hides its top, so the shortened step is searched again.
    for (int round = 0; round < most_peak_searches; ++round) {
        const std::optional<double> peak = lookout_.hidden_peak(begin, end);
        if (!peak) break;
        end = *peak;
        jump.reset();
    }
    step_.size = end - begin;
    right_side_.latest = end;
    return end;
}

void Integrator::step() {
    if (settings_.on_step) settings_.on_step();
    begin_step();
    std::optional<Lookout::Jump> jump;
    for (bool again = false;; again = true) {
        const double end = limit_step(jump);
        if (step_.size == 0 && jump) {
            step_.to = step_.from;
            break;
        }
        if (step_.size == 0) fail_stalled(worst_error().slot);
        used_->attempt(right_side_, step_, again);
        watch_chatter();
        const Worst worst = worst_error();
        const double factor =
            std::clamp(0.9 * std::pow(worst.ratio, -1.0 / used_->error_order()), 0.1, again ? 1.0 : 5.0);
        if (worst.ratio <= 1) {
            const bool cut_short = step_.size < 0.99 * pace_.size && factor >= 1;
            pace_.size = std::max(step_.size * factor, cut_short ? pace_.size : 0);
            end_ = end;
            audit_progress(worst.slot);
            break;
        }
        pace_.size = std::min(pace_.size, step_.size) * factor;  // rounding of t can have lengthened the step
        if (pace_.size < std::max(4e-16 * step_.begin, 1e-100)) fail_stalled(worst.slot);
    }
    if (jump) end_ = jump->after;
    // The rates at the end serve the next step, unless rounding put their time a hair before the end.
    rates_known_ = !jump && step_.begin + step_.size >= end_;
    if (events_) meet_events(jump);
}

/// Ends the step at its first event, and works out the state that the next one starts from.
void Integrator::meet_events(const std::optional<Lookout::Jump>& jump) {
    Settler& settler = events_->settler();
    const double end = jump ? jump->before : end_;
    const auto state_at = [&](double time, State& state) {
        state = time <= step_.begin ? step_.from : step_.to;
        if (time > step_.begin && time < end) used_->interpolate(step_, time, state);
    };
    const Events::Finding found = events_->search(right_side_.values, step_.begin, end, state_at);
    pace_.size = std::min(pace_.size, found.longest_step);
    const double reached = found.time.value_or(end);
    state_at(reached, settled_);
    if (found.time) {
        const bool stalled = reached - step_.begin < 1e-12 * (1 + step_.begin);
        pace_.stalls = stalled ? pace_.stalls + 1 : 0;
        if (pace_.stalls > most_stalls)
            fail(plant().place_of_part(plant().system->contacts[found.contact].part),
                 say("it takes hold and lets go without end, so the run cannot go on."));
        settler.settle(right_side_.values, end_ = reached, settled_);
    } else {
        settler.restore(reached, settled_);
        settler.require_closed(reached, settled_);
        const int strained = plant().pins.empty() || step_.size > 1e-4 ? -1 : settler.strained_pin();
        pace_.stalls = std::max(pace_.stalls + (strained >= 0 ? 2 : -1), 0);
        if (strained >= 0 && pace_.stalls > most_stalls)
            fail(plant().place_of_part(plant().system->pins[strained].part),
                 say("the links of this loop are locked in a straight line, where no finite force holds them. Change a "
                     "length, or move an anchor."));
        if (jump) settler.cross_jump(right_side_.values, jump->before, jump->after, settled_);
        // While all is held, no error estimate tells how fast the new forces change.
        if (jump && !plant().contacts.empty()) pace_.size = std::min(pace_.size, 1e-3 + 1e-9 * end_);
    }
    rates_known_ = rates_known_ && !found.time && settled_ == step_.to;
}

Integrator::Worst Integrator::worst_error() const {
    const System& system = *plant().system;
    const int moving = 2 * system.coordinates;
    double peak = std::max(pace_.peak, smallest_scale);
    for (int k = 0; k < moving && peak < 1; ++k) peak = std::max(peak, std::abs(step_.to[k]));
    Worst worst;
    for (int k = 0; k < system.states(); ++k) {
        const double scale =
            (k < moving ? std::min(peak, 1.0) : 1.0) + std::max(std::abs(step_.from[k]), std::abs(step_.to[k]));
        const double ratio = std::abs(step_.error[k]) / (settings_.tolerance * scale);
        if (!std::isfinite(ratio + step_.to[k] + step_.to_rates[k]))
            return {std::numeric_limits<double>::infinity(), k};
        if (ratio > worst.ratio) worst = {ratio, k};
    }
    // An anchor can do work while every state is constant or grows evenly, which alone would allow any step.
    if (system.supports.empty() || used_ != explicit_.get()) return worst;
    for (const int k : {system.dissipated_slot(), system.supplied_slot()}) {
        const double allowed = 10 * settings_.tolerance * (1 + std::abs(step_.to[k]));
        worst.ratio = std::max(worst.ratio, std::abs(step_.error[k]) / allowed);
    }
    return worst;
}

double Integrator::first_size() const {
    double size = 1e-3;
    for (int k = 0; k < plant().system->states(); ++k) {
        const double rate = std::abs(step_.from_rates[k]);
        if (rate > 0) size = std::min(size, 1e-3 * (1 + std::abs(step_.from[k])) / rate);
    }
    return std::max(size, 1e-14 * step_.begin);
}

/// The largest |λ| of the Jacobian, roughly, by power iteration. An oscillation alternates between positions and
/// rates, so the growth is averaged over an even number of rounds.
double Integrator::spectral_radius() {
    constexpr int warm_up = 4;
    constexpr int rounds = 6;
    const int size = plant().system->states();
    std::vector<Dual> state(step_.from.begin(), step_.from.end());
    std::vector<Dual> rates(state.size());
    std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same every time, so that runs repeat
    for (int k = 0; k < size; ++k) state[k].slope = static_cast<double>(random() % 2001) / 1000 - 1;
    double growth = 0;
    for (int round = 0; round < warm_up + rounds; ++round) {
        right_side_.slopes.evaluate(step_.begin, state.data(), rates.data());
        double largest = 0;
        for (int k = 0; k < size; ++k) largest = std::max(largest, std::abs(rates[k].slope));
        if (largest == 0 || !std::isfinite(largest)) return 0;
        for (int k = 0; k < size; ++k) state[k].slope = rates[k].slope / largest;
        if (round >= warm_up) growth += std::log(largest);
    }
    return std::exp(growth / rounds);
}

void Integrator::review_stepper() {
    const double reach = pace_.size * spectral_radius();
    if (!pace_.stiff) {
        pace_.stiff = reach > stability_bound;
        pace_.patience =
            std::min(pace_.patience + pace_.patience / 2, pace_.stiff ? 1'000'000 : std::max(pace_.patience, 400));
    } else if (const Stepper* stiff = stiff_ ? stiff_->get() : nullptr; stiff == nullptr) {
        pace_.stiff = false;
    } else {
        // The explicit stepper would manage h·|λ| of about 2, unless accuracy held it back as well.
        const bool pays = reach > 2 * stiff->cost() / explicit_->cost();
        const bool gaining = pace_.size > 1.3 * pace_.reviewed_size;
        pace_.stiff = pays || gaining;
        if (!pace_.stiff)
            pace_.patience = std::max(2 * pace_.patience, static_cast<int>(std::min(10 * stiff->cost(), 1e6)));
        if (pays) pace_.patience = Pace().patience;
    }
    pace_.until_review = pace_.stiff ? stiff_trial_steps : pace_.patience;
    pace_.reviewed_size = pace_.size;
}

/// Crossing a `sign` takes some dozen attempts that straddle it. Sticking to it takes nothing else, for ever.
void Integrator::watch_chatter() {
    if (!lookout_.has_switches()) return;
    State ahead = step_.from;
    for (std::size_t k = 0; k < ahead.size(); ++k) ahead[k] += step_.size * step_.from_rates[k];
    const Place* flipped = lookout_.flipped_switch(step_.begin, step_.from, ahead);
    if (flipped == nullptr) flipped = lookout_.flipped_switch(step_.begin, step_.from, step_.to);
    const bool crawls = step_.size < 1e-5 * (step_.begin + 1e-3);
    pace_.chatter = crawls ? pace_.chatter + (flipped != nullptr ? 1 : 0) : 0;
    if (flipped != nullptr && pace_.chatter > most_chatter) {
        fail(*flipped, say("a sign() or step() here switches back and forth without end. Smooth it, as with "
                           "tanh(x/0.001) for sign(x)."));
    }
}

void Integrator::audit_progress(int slot) {
    const System& system = *plant().system;
    for (int k = 0; k < system.states(); ++k) {
        const double size = std::abs(step_.to[k]);
        if (k < 2 * system.coordinates) pace_.peak = std::max(pace_.peak, size);
        if (size > largest_state)
            fail(place_of(k), say("the run blows up: %1 grows without bound.", system.state_name(k)));
    }
    if (++pace_.steps % steps_between_audits != 0) return;
    const double mean_size = (end_ - pace_.audited_time) / steps_between_audits;
    pace_.audited_time = end_;
    if (std::isfinite(settings_.horizon) && settings_.horizon - end_ > most_steps * mean_size) {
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
