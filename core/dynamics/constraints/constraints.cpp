#include "core/dynamics/constraints/constraints.h"

#include <limits>
#include <utility>

#include "core/dynamics/simd/lanes.h"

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
      unused_(plant.system->coordinates),
      late_(plant.bodies.size()) {}

/// The acceleration of each constraint's g without the constraints' forces. Returns the largest.
template <class S>
double Constraints<S>::find_errors(const Mechanics<S>& mechanics) {
    double largest = 0;
    for (std::size_t k = 0; k < errors_.size(); ++k) {
        const Plant::Constraint& held = plant_->constraints[k];
        S error = held.support < 0 ? S{} : -held.scale * mechanics.support(held.support).acceleration.x;
        for (const auto& [measure, factor] : held.terms)
            error += factor * measure_acceleration(mechanics, measure, measure_axis(mechanics, measure));
        if (plant_->loop_stiffness != 0) error += plant_->loop_stiffness * constraint_error(mechanics, held);
        errors_[k] = error;
        largest = std::max(largest, std::abs(value_of(error)));
    }
    return largest;
}

/// The forces that were found become loads, so that the hinges, tracks and anchors feel them.
template <class S>
void Constraints<S>::load_bodies(Mechanics<S>& mechanics) {
    const auto load = [&](int body, const Vector2<S>& force, const S& moment) {
        late_[body].b -= force;
        late_[body].moment += moment;
    };
    const auto exert = [&](const Plant::Measure& measure, const S& force) {
        resolve_force(mechanics, measure, measure_axis(mechanics, measure), force, load);
    };
    for (std::size_t k = 0; k < forces_.size(); ++k) {
        for (const auto& [measure, factor] : plant_->constraints[k].terms) exert(measure, factor * forces_[k]);
    }
    for (std::size_t k = 0; k < held_.size(); ++k)
        exert(plant_->contacts[held_[k]].measure, contact_forces_[held_[k]] = shared_[k]);
    for (std::size_t k = 0; k < mobility_.massless().size(); ++k)
        late_[mobility_.massless()[k]].moment += mobility_.relieving_torques()[k];
    mechanics.add_late(late_, unused_.data());
}

template <class S>
void Constraints<S>::accelerate(Mechanics<S>& mechanics, const S* state, S* accelerations, Power<S>& power) {
    const System& system = *plant_->system;
    held_.clear();
    for (const int k : order_) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = modes_[k] =
            static_cast<ContactMode>(static_cast<int>(value_of(state[system.mode_slot(k)])));
        contact_forces_[k] = mode == ContactMode::forward    ? -contact.force
                             : mode == ContactMode::backward ? contact.force
                                                             : 0;
        if (is_holding(mode)) held_.push_back(k);
        resolve_force(mechanics, contact.measure, measure_axis(mechanics, contact.measure), contact_forces_[k],
                      [&](int body, const Vector2<S>& force, const S& moment) {
                          mechanics.push({body}, force);
                          mechanics.turn(body, moment);
                      });
        power.dissipated -= contact_forces_[k] * contact.of(state + system.coordinates);
    }
    overloaded_ = -1;
    mechanics.accelerate(accelerations);
    if (!held_.empty() || !plant_->constraints.empty()) at_full_width([&] { hold(mechanics, accelerations, power); });
}

template <class S>
void Constraints<S>::hold(Mechanics<S>& mechanics, S* accelerations, Power<S>& power) {
    double largest = std::max(std::abs(plant_->gravity), find_errors(mechanics));
    for (const int k : held_)
        largest = std::max(largest, std::abs(value_of(accelerations[plant_->contacts[k].coordinate])));
    noise_ = 1e-13 * largest;
    mobility_.prepare(mechanics, held_);
    mobility_.cancel(errors_, accelerations, accelerations);
    if (!held_.empty()) share_loads();
    mobility_.apply(accelerations);
    mobility_.constraint_forces(forces_);
    hold_exactly(*plant_, held_, accelerations);
    load_bodies(mechanics);
    for (int k = 0; k < std::ssize(forces_); ++k) {
        if (const int drive = plant_->constraints[k].support; drive >= 0)
            power.supplied += force(k) * mechanics.support(drive).velocity.x;
    }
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
    mobility_.holding_forces(needed_);
    shared_ = needed_;
    bool within = true;
    for (int k = 0; k < std::ssize(held_); ++k) {
        const auto [low, high] = bounds(held_[k]);
        within = within && value_of(needed_[k]) >= low && value_of(needed_[k]) <= high &&
                 !(mobility_.is_locked(k) && std::abs(value_of(mobility_.free(k))) > margin * noise_);
    }
    if (within) return mobility_.add(shared_);
    const ContactProblem limited = problem();
    const std::vector<double> forces = limited.solve();
    for (int k = 0; k < std::ssize(held_); ++k) {
        if (limited.yielding(forces, k, margin) != 0) overloaded_ = held_[k];
    }
    for (int k = 0; overloaded_ < 0 && k < std::ssize(held_); ++k) shared_[k] += forces[k] - value_of(needed_[k]);
    mobility_.add(shared_);
}

template class Constraints<double>;
template class Constraints<Dual>;

}  // namespace oscilla
