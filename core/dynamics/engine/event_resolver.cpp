#include "core/dynamics/engine/event_resolver.h"

#include <limits>

#include "core/base/numbers.h"
#include "core/dynamics/constraints/constraints.h"

namespace oscilla {
namespace {

/// A bounce that would rise less than this, in m or rad, is the last of an endless series.
constexpr double lowest_bounce = 1e-11;
/// The same for one that is slower than a given resting speed.
constexpr double lowest_slow_bounce = 1e-7;

/// +1 where a stop with this mode pushes its coordinate up.
double outward(ContactMode mode) { return mode == ContactMode::at_min ? 1 : -1; }

ContactMode sliding(double rate) { return rate > 0 ? ContactMode::forward : ContactMode::backward; }

}  // namespace

EventResolver::EventResolver(const Plant& plant)
    : plant_(&plant),
      n_(plant.system->coordinates),
      order_(contacts_in_order(plant)),
      loops_(plant),
      mechanics_(plant),
      mobility_(plant),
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

double EventResolver::energy(double time, const State& state) {
    mechanics_.move_anchors(time);
    mechanics_.place_bodies(state.data());
    return mechanics_.kinetic_energy() + mechanics_.potential_energy() +
           stored_energy(*plant_, mechanics_, state.data());
}

/// Leaves `mobility_` with the constraints' slip cancelled.
void EventResolver::prepare_impulses(double time, const State& state, const std::vector<int>& contacts,
                                     const double* gained) {
    mechanics_.move_anchors(time);
    mechanics_.place_bodies(state.data());
    mechanics_.accelerate(scratch_.data());
    constraint_rates(*plant_, mechanics_, errors_);
    mobility_.prepare(mechanics_, contacts);
    mobility_.cancel(errors_, state.data() + n_, gained);
}

/// By impulses. Returns the energy that the contacts' impulses take.
double EventResolver::hold_rates(double time, State& state, const std::vector<int>& held, const double* gained) {
    if (held.empty() && plant_->constraints.empty()) return 0;
    prepare_impulses(time, state, held, gained);
    mobility_.holding_forces(impulses_);
    mobility_.add(impulses_);
    mobility_.apply(state.data() + n_);
    hold_exactly(*plant_, held, state.data() + n_);
    double lost = 0;
    for (int k = 0; k < std::ssize(held); ++k) lost -= impulses_[k] * mobility_.free(k) / 2;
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
    if (plant_->constraints.empty()) return hold_exactly(*plant_, held_in(state), state.data() + n_);
    hold_rates(time, state, held_in(state));
}

void EventResolver::require_closed(double time, const State& state) {
    if (std::optional<Problem> open = loops_.broken_constraint(time, state)) throw Error(std::move(*open));
}

/// A rate of a contact that counts as rest. An event's time is known no better than t is rounded.
double EventResolver::rest_rate(double time, const State& state, int contact) const {
    const Plant::Contact& given = plant_->contacts[contact];
    return 1e-10 * (1 + std::abs(state[n_ + given.coordinate])) + 1e-15 * time * std::abs(given.of(rates_.data() + n_));
}

/// Marks as holding each friction that has come to rest, and each stop that is touched.
void EventResolver::find_candidates(double time, State& state) {
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = plant_->mode(state, k);
        if (is_holding(mode)) continue;
        const double rate = contact.of(state.data() + n_);
        if (!contact.is_stop) {
            if ((mode == ContactMode::forward ? rate : -rate) <= rest_rate(time, state, k))
                set_mode(state, k, ContactMode::stuck);
            continue;
        }
        const double touch =
            lowest_bounce + 1e-13 * (1 + std::abs(state[contact.coordinate])) + 1e-15 * time * std::abs(rate);
        if (contact.of(state.data()) <= contact.min + touch) set_mode(state, k, ContactMode::at_min);
        if (contact.of(state.data()) >= contact.max - touch) set_mode(state, k, ContactMode::at_max);
    }
}

/// Newton's law of impact at all touched stops together: each leaves with at least `restitution` times the speed that
/// it came with, and takes an impulse only if with no more. Friction, being finite, takes none. Returns the energy
/// lost.
double EventResolver::collide(double time, State& state) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    double* rates = state.data() + n_;
    const auto leaving = [&](int k) { return outward(plant_->mode(state, k)) * plant_->contacts[k].of(rates); };
    std::vector<int> stops;
    bool hits = false;
    for (const int k : held_in(state)) {
        if (!plant_->contacts[k].is_stop || leaving(k) > rest_rate(time, state, k)) continue;
        stops.push_back(k);
        hits = hits || leaving(k) < -rest_rate(time, state, k);
    }
    double lost = 0;
    if (hits) {
        prepare_impulses(time, state, stops);
        ContactProblem problem = mobility_.problem();
        for (int i = 0; i < std::ssize(stops); ++i) {
            const Plant::Contact& stop = plant_->contacts[stops[i]];
            const double side = outward(plant_->mode(state, stops[i]));
            problem.free[i] -= side * stop.restitution * std::max(-side * problem.free[i], 0.0);
            problem.low.push_back(side > 0 ? 0 : -infinity);
            problem.high.push_back(side > 0 ? infinity : 0);
        }
        impulses_ = problem.solve();
        const State before = state;
        mobility_.add(impulses_);
        mobility_.apply(rates);
        find_pushed_rope();
        for (int i = 0; i < std::ssize(stops); ++i) {
            const Plant::Contact& stop = plant_->contacts[stops[i]];
            lost -= impulses_[i] * (mobility_.free(i) + stop.of(rates)) / 2;
            if (leaving(stops[i]) < -1e-3 * std::abs(mobility_.free(i)) - 1e-6)
                throw Error(Problem{plant_->place_of_part(plant_->system->contacts[stops[i]].part),
                                    say("the mechanism jams: a moving anchor or a drive forces it into this stop."),
                                    time});
        }
        for (const int k : order_) {
            const Plant::Contact& friction = plant_->contacts[k];
            const double rate = friction.of(rates);
            if (friction.is_stop || std::abs(rate - friction.of(before.data() + n_)) <= rest_rate(time, state, k))
                continue;
            set_mode(state, k, std::abs(rate) <= rest_rate(time, before, k) ? ContactMode::stuck : sliding(rate));
        }
    }
    return lost;
}

/// Lets go of those candidates that cannot hold, or that bounce off. Friction that breaks away has only its sliding
/// force left, which may overload the next.
void EventResolver::choose_modes(Dynamics<double>& dynamics, double time, State& state, double resting_speed) {
    const std::vector<int>& held = held_in(state);
    if (held.empty()) return;
    dynamics.evaluate(time, state.data(), rates_.data());
    ContactProblem problem = dynamics.constraints()->problem();
    std::vector<double> forces;
    std::vector<bool> bounces(held.size());
    for (bool weakened = true; weakened;) {
        weakened = false;
        forces = problem.solve();
        for (int i = 0; i < std::ssize(held); ++i) {
            const Plant::Contact& contact = plant_->contacts[held[i]];
            if (contact.is_stop) {
                const double speed = outward(plant_->mode(state, held[i])) * contact.of(state.data() + n_);
                const double pressing = problem.mobility[i][i] * std::abs(forces[i]);
                const double lowest = speed < resting_speed ? lowest_slow_bounce : lowest_bounce;
                if (bounces[i] || speed <= rest_rate(time, state, held[i]) || speed * speed <= 2 * pressing * lowest)
                    continue;
                bounces[i] = true;
            } else if (problem.high[i] == contact.force || problem.yielding(forces, i, 1) == 0) {
                continue;
            }
            problem.low[i] = -contact.force;
            problem.high[i] = contact.force;
            weakened = true;
        }
    }
    for (int i = 0; i < std::ssize(held); ++i) {
        if (const int way = problem.yielding(forces, i, 1); way != 0 || bounces[i])
            set_mode(state, held[i], plant_->contacts[held[i]].is_stop ? ContactMode::none : sliding(way));
    }
}

void EventResolver::settle(Dynamics<double>& dynamics, double time, State& state, double resting_speed) {
    if (plant_->contacts.empty()) return;
    const double before = energy(time, state);
    dynamics.evaluate(time, state.data(), rates_.data());
    find_candidates(time, state);
    loops_.restore(time, state);
    double lost = collide(time, state);
    const State candidates = state;
    choose_modes(dynamics, time, state, resting_speed);
    lost += hold_rates(time, state, held_in(state));
    // In a loop, what holds one joint can bring another to rest.
    bool more = false;
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const bool rests = !contact.is_stop && std::abs(contact.of(state.data() + n_)) <= rest_rate(time, state, k);
        more = more || (rests && plant_->mode(candidates, k) != ContactMode::stuck);
    }
    if (more) {
        find_candidates(time, state);
        lost += collide(time, state);
        choose_modes(dynamics, time, state, resting_speed);
        lost += hold_rates(time, state, held_in(state));
    }
    const System& system = *plant_->system;
    state[system.dissipated_slot()] += lost;
    // An anchor that moves does work on the impulse that it takes.
    if (!system.supports.empty()) state[system.supplied_slot()] += energy(time, state) - before + lost;
}

void EventResolver::follow_rates(State& state) const {
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        set_mode(state, k, contact.is_stop ? ContactMode::none : sliding(contact.of(state.data() + n_)));
    }
}

void EventResolver::take_over(Dynamics<double>& dynamics, double time, State& state) {
    if (!plant_->system->is_constrained()) return;
    const double before = energy(time, state);
    if (std::optional<Problem> open = loops_.close(time, state)) throw Error(std::move(*open));
    hold_rates(time, state, {});
    state[plant_->system->supplied_slot()] += energy(time, state) - before;
    follow_rates(state);
    settle(dynamics, time, state);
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
    if (std::ranges::none_of(plant_->bodies, hangs) && std::ranges::none_of(plant_->constraints, joins) && !damps)
        return;
    throw Error(Problem{given.motion[0].place,
                        say("it jumps by %1 m, which no link, pin or damper can follow with finite energy. Smooth the "
                            "jump, as with tanh(x/0.01).",
                            rounded(size, 3)),
                        time});
}

void EventResolver::cross_jump(Dynamics<double>& dynamics, double before, double after, State& state) {
    const System& system = *plant_->system;
    const int supports = static_cast<int>(system.supports.size());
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
        follow_rates(state);
    }
    if (supports > 0) state[system.supplied_slot()] += energy(after, state) - energy_before;
    settle(dynamics, after, state);
}

}  // namespace oscilla
