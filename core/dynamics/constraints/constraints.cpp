#include "core/dynamics/constraints/constraints.h"

#include <limits>
#include <utility>

namespace oscilla {

std::vector<int> contacts_in_order(const Plant& plant) {
    std::vector<int> position(plant.bodies.size());
    for (int k = 0; k < std::ssize(position); ++k) position[plant.system->body_order[k]] = k;
    std::vector<int> order(plant.contacts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int k) { return position[plant.contacts[k].body]; });
    return order;
}

template <class S>
Constraints<S>::Constraints(const Plant& plant)
    : plant_(&plant),
      mobility_(plant),

      modes_(plant.contacts.size()),
      order_(contacts_in_order(plant)),
      errors_(plant.constraints.size()),
      forces_(errors_.size()),
      contact_forces_(plant.contacts.size()),
      unused_(plant.system->coordinates) {}

template <class S>
void Constraints<S>::exert(Mechanics<S>& mechanics, int contact, bool late) const {
    const int k = plant_->contacts[contact].body;
    const Plant::Body& body = plant_->bodies[k];
    const S& force = contact_forces_[contact];
    const Vector2<S> along = force * Vector2<S>{body.track.x, body.track.y};
    if (!body.is_link() && late) {
        mechanics.push_late({k}, along);
    } else if (!body.is_link()) {
        mechanics.push({k}, along);
    } else if (late) {
        mechanics.turn_late(k, force);
        mechanics.turn_late(body.hinge.body, -force);
    } else {
        mechanics.turn(k, force);
        mechanics.turn(body.hinge.body, -force);
    }
}

template <class S>
S Constraints<S>::accelerate(Mechanics<S>& mechanics, const S* state, S* accelerations) {
    const System& system = *plant_->system;
    S dissipation{};
    held_.clear();
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = modes_[k] =
            static_cast<ContactMode>(static_cast<int>(value_of(state[system.mode_slot(k)])));
        contact_forces_[k] = mode == ContactMode::forward    ? -contact.force
                             : mode == ContactMode::backward ? contact.force
                                                             : 0;
        if (is_holding(mode)) held_.push_back(k);
        exert(mechanics, k, false);
        dissipation -= contact_forces_[k] * contact.of(state + system.coordinates);
    }
    overloaded_ = -1;
    if (held_.empty() && plant_->constraints.empty()) {
        mechanics.accelerate(accelerations);
        return dissipation;
    }

    mechanics.accelerate(accelerations);

    double largest = std::abs(plant_->gravity);
    for (std::size_t k = 0; k < errors_.size(); ++k) {
        const Plant::Measure& held = plant_->constraints[k];
        errors_[k] =
            dot(mechanics.acceleration(held.to) - mechanics.acceleration(held.from), mechanics.lifted(held.axis));
        if (plant_->loop_stiffness != 0) errors_[k] += plant_->loop_stiffness * read_measure(mechanics, held).stretch;
        largest = std::max(largest, std::abs(value_of(errors_[k])));
    }
    for (const int k : held_)
        largest = std::max(largest, std::abs(value_of(accelerations[plant_->contacts[k].coordinate])));
    noise_ = 1e-13 * largest;
    mobility_.prepare(mechanics, held_);
    mobility_.cancel(errors_, accelerations);
    mobility_.holding_forces(needed_);
    share_loads();
    mobility_.add(shared_);
    mobility_.apply(accelerations);
    mobility_.constraint_forces(forces_);
    hold_exactly(*plant_, held_, accelerations);

    // These forces as loads, so that the hinges and the anchors feel them.
    Vector2<S> load{};
    for (std::size_t k = 0; k < forces_.size(); ++k) {
        const Plant::Measure& held = plant_->constraints[k];
        load += forces_[k] * mechanics.lifted(held.axis);
        const Plant::Measure* next = k + 1 < forces_.size() ? &held + 1 : nullptr;
        if (next != nullptr && next->from == held.from && next->to == held.to) continue;  // one pass carries both
        mechanics.push_late(held.to, load);
        mechanics.push_late(held.from, -std::exchange(load, {}));
    }
    for (std::size_t k = 0; k < held_.size(); ++k) {
        contact_forces_[held_[k]] = shared_[k];
        exert(mechanics, held_[k], true);
    }
    mechanics.spread(unused_.data());
    return dissipation;
}

template <class S>
std::pair<double, double> Constraints<S>::bounds(int contact) const {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (modes_[contact] == ContactMode::at_min) return {0, infinity};
    if (modes_[contact] == ContactMode::at_max) return {-infinity, 0};
    return {-plant_->contacts[contact].static_force, plant_->contacts[contact].static_force};
}

template <class S>
ContactProblem Constraints<S>::problem() const {
    ContactProblem result = mobility_.problem();
    result.noise = noise_;
    for (const int k : held_) {
        result.low.push_back(bounds(k).first);
        result.high.push_back(bounds(k).second);
    }
    return result;
}

/// A contact past its limit need not give way while a redundant one can take its load.
template <class S>
void Constraints<S>::share_loads() {
    constexpr double margin = 100;  // well over what decides the modes, so that an event always changes one
    shared_ = needed_;
    bool within = true;
    for (int k = 0; k < std::ssize(held_); ++k) {
        const auto [low, high] = bounds(held_[k]);
        within = within && value_of(needed_[k]) >= low && value_of(needed_[k]) <= high &&
                 !(mobility_.is_locked(k) && std::abs(value_of(mobility_.free(k))) > margin * noise_);
    }
    if (within) return;
    const ContactProblem limited = problem();
    const std::vector<double> forces = limited.solve();
    for (int k = 0; k < std::ssize(held_); ++k) {
        if (limited.yielding(forces, k, margin) != 0) overloaded_ = held_[k];
    }
    for (int k = 0; overloaded_ < 0 && k < std::ssize(held_); ++k) shared_[k] += forces[k] - value_of(needed_[k]);
}

template class Constraints<double>;
template class Constraints<Dual>;

}  // namespace oscilla
