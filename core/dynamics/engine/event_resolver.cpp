#include "core/dynamics/engine/event_resolver.h"

#include "core/base/numbers.h"
#include "core/dynamics/constraints/constraints.h"

namespace oscilla {

EventResolver::EventResolver(const Plant& plant)
    : plant_(&plant),
      n_(plant.system->coordinates),
      order_(contacts_in_order(plant)),
      loops_(plant),
      mechanics_(plant),
      mobility_(plant),
      needs_projection_(plant.system->needs_projection()),
      readings_(plant.contacts.size()),
      rates_(plant.system->slots()),
      scratch_(n_),
      errors_(plant.constraints.size()) {}

void EventResolver::set_mode(State& state, int contact, ContactMode mode) const {
    state[plant_->system->mode_slot(contact)] = static_cast<int>(mode);
}

const std::vector<int>& EventResolver::held_in(const State& state) {
    held_.clear();
    std::ranges::copy_if(order_, std::back_inserter(held_), [&](int k) { return is_holding(plant_->mode(state, k)); });
    return held_;
}

void EventResolver::place(double time, const State& state) {
    mechanics_.move_anchors(time);
    mechanics_.place_bodies(state.data());
}

double EventResolver::rate_in(const State& state, int contact) const {
    return contact_rate(mechanics_, plant_->contacts[contact], state.data() + n_);
}

double EventResolver::rate_of(int contact, double time, const State& state) {
    place(time, state);
    return rate_in(state, contact);
}

double EventResolver::energy(double time, const State& state) {
    place(time, state);
    return mechanics_.kinetic_energy() + mechanics_.potential_energy() +
           stored_energy(*plant_, mechanics_, state.data());
}

/// Leaves `mobility_` with the constraints' slip cancelled.
void EventResolver::prepare_impulses(double time, const State& state, const std::vector<int>& contacts,
                                     const double* gained) {
    place(time, state);
    mechanics_.accelerate(scratch_.data());
    constraint_rates(*plant_, mechanics_, errors_);
    mobility_.prepare(mechanics_, contacts);
    for (ContactRow& row : mobility_.problem().rows) row.free = rate_in(state, row.contact);
    mobility_.cancel(mechanics_, errors_, gained);
}

/// By impulses. Returns the energy that the contacts' impulses take.
double EventResolver::hold_rates(double time, State& state, const std::vector<int>& held, const double* gained) {
    if (held.empty() && plant_->constraints.empty()) return 0;
    prepare_impulses(time, state, held, gained);
    ContactProblem<double>& problem = mobility_.problem();
    for (ContactRow& row : problem.rows) row.mode = ContactMode::stuck;
    if (!held.empty()) problem.solve();
    double lost = 0;
    for (int k = 0; k < std::ssize(held); ++k) {
        mobility_.add(k, problem.rows[k].force);
        lost -= problem.rows[k].force * problem.rows[k].free / 2;
    }
    mobility_.apply(state.data() + n_);
    hold_exactly(*plant_, held, state.data() + n_);
    return lost;
}

void EventResolver::find_pushed_rope() {
    if (!plant_->system->has_couplings()) return;
    mobility_.constraint_forces(errors_);
    double largest = 1e-3;  // N·s
    for (const double impulse : errors_) largest = std::max(largest, std::abs(impulse));
    for (int k = 0; k < std::ssize(errors_); ++k) {
        if (plant_->constraints[k].kind == ConstraintKind::rope && errors_[k] < -1e-6 * largest) pushed_rope_ = k;
    }
}

void EventResolver::restore(double time, State& state) {
    loops_.restore(time, state);
    if (!needs_projection_) return hold_exactly(*plant_, held_in(state), state.data() + n_);
    hold_rates(time, state, held_in(state));
}

double EventResolver::drift(double time, const State& state) {
    place(time, state);
    constraint_rates(*plant_, mechanics_, errors_);
    double sum = 0;
    for (std::size_t k = 0; k < errors_.size(); ++k)
        sum += std::abs(errors_[k]) + std::abs(constraint_error(mechanics_, plant_->constraints[k]));
    return sum;
}

void EventResolver::require_closed(double time, const State& state) {
    if (std::optional<Problem> open = loops_.broken_constraint(time, state)) throw Error(std::move(*open));
}

/// All limits open, and friction slides as its rate says.
void EventResolver::follow_rates(double time, State& state) {
    place(time, state);
    for (const int k : order_) {
        const ContactMode sliding = rate_in(state, k) > 0 ? ContactMode::forward : ContactMode::backward;
        set_mode(state, k, plant_->contacts[k].kind == ContactKind::friction ? sliding : ContactMode::none);
    }
}

void EventResolver::settle(Dynamics<double>& dynamics, double time, State& state, double resting_speed) {
    for (const int k : order_) readings_[k].earlier_mode = plant_->mode(state, k);
    settle_contacts(dynamics, time, state, resting_speed);
}

void EventResolver::take_over(Dynamics<double>& dynamics, double time, State& state) {
    if (!plant_->system->is_constrained()) return;
    const double before = energy(time, state);
    if (std::optional<Problem> open = loops_.close(time, state)) throw Error(std::move(*open));
    hold_rates(time, state, {});
    state[plant_->system->supplied_slot()] += energy(time, state) - before;
    for (const int k : order_) readings_[k].earlier_mode = plant_->mode(state, k);
    follow_rates(time, state);
    settle_contacts(dynamics, time, state, 0);
}

/// A spring can follow a jump of an anchor's place. Anything else would take infinite energy.
void EventResolver::check_jump(int support, double size, double time) const {
    const System::Support& given = plant_->system->supports[support];
    if (given.body < 0)
        throw Error(Problem{
            given.motion[0].place,
            say("it jumps by %1, which no body can follow with finite energy. Smooth the jump, as with tanh(x/0.01).",
                rounded(size, 3)),
            time});
    const auto joins = [&](const auto& ends) { return ends.joins(given.body); };
    const auto hangs = [&](const Plant::Body& body) { return body.hinge.body == given.body; };
    bool damps = false;
    for (std::size_t k = 0; k < plant_->elements.size(); ++k) {
        const Plant::Element& element = plant_->elements[k];
        damps = damps || (element.account == Account::dissipated && element.measure.is_length() &&
                          joins(element.measure) && (element.coefficient != 0 || plant_->system->elements[k].law));
    }
    if (std::ranges::none_of(plant_->bodies, hangs) && std::ranges::none_of(plant_->constraints, joins) &&
        std::ranges::none_of(plant_->contacts, joins) && !damps)
        return;
    throw Error(
        Problem{given.motion[0].place,
                say("it jumps by %1 m, which no link, pin, contact or damper can follow with finite energy. Smooth the "
                    "jump, as with tanh(x/0.01).",
                    rounded(size, 3)),
                time});
}

void EventResolver::cross_jump(Dynamics<double>& dynamics, double before, double after, State& state) {
    const System& system = *plant_->system;
    const int supports = static_cast<int>(system.supports.size());
    for (const int k : order_) readings_[k].earlier_mode = plant_->mode(state, k);
    const double energy_before = energy(before, state);
    Mechanics<double> earlier = mechanics_;
    mechanics_.move_anchors(after);
    bool jumps = false;
    for (int k = 0; k < supports; ++k) {
        const Mechanics<double>::Support old = earlier.support(k);
        const Mechanics<double>::Support now = mechanics_.support(k);
        const double leap = norm(now.shift - old.shift);
        if (leap > 1e-9 + 2 * (after - before) * norm(now.velocity)) check_jump(k, leap, after);
        jumps = jumps || norm(now.velocity - old.velocity) > 1e-9 * (1 + norm(now.velocity));
        earlier.support(k).acceleration += now.velocity - old.velocity;
    }
    if (jumps) {
        // Accelerations are linear in the anchors', so their difference is the answer to an impulse.
        std::vector<double> struck(n_);
        std::vector<double> plain(n_);
        for (std::vector<double>* result : {&struck, &plain}) {
            earlier.place_bodies(state.data());
            earlier.accelerate(result->data());
            earlier.move_anchors(before);
        }
        for (int k = 0; k < n_; ++k) state[n_ + k] += struck[k] -= plain[k];
        hold_rates(after, state, {}, struck.data());
        find_pushed_rope();
        follow_rates(after, state);
    }
    if (supports > 0) state[system.supplied_slot()] += energy(after, state) - energy_before;
    settle_contacts(dynamics, after, state, 0);
}

}  // namespace oscilla
