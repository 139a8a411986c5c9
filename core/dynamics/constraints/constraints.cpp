#include "core/dynamics/constraints/constraints.h"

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
        S error = sum_of_accelerations(mechanics, held.terms);
        if (held.support >= 0) error -= held.scale * mechanics.support(held.support).acceleration.x;
        if (plant_->loop_stiffness != 0) error += plant_->loop_stiffness * constraint_error(mechanics, held);
        errors_[k] = error;
        largest = std::max(largest, std::abs(estimate_of(error)));
    }
    return largest;
}

/// The forces that were found become loads, so that the hinges, tracks and anchors feel them.
template <class S>
void Constraints<S>::load_bodies(Mechanics<S>& mechanics) {
    for (std::size_t k = 0; k < forces_.size(); ++k)
        add_loads(mechanics, plant_->constraints[k].terms, forces_[k], late_);
    for (const int k : unknown_) add_loads(mechanics, plant_->contacts[k].terms, contact_forces_[k], late_);
    for (std::size_t k = 0; k < mobility_.massless().size(); ++k)
        late_[mobility_.massless()[k]].moment += mobility_.relieving_torques()[k];
    mechanics.add_late(late_, unused_.data());
}

/// A formula that falls below 0 counts as 0, and a static force is never below the sliding one.
template <class S>
std::pair<S, S> Constraints<S>::own_friction(int contact, const Variables<S>& now) const {
    const Plant::Contact& bound = plant_->contacts[contact];
    if (!bound.force_varies) return {bound.force, bound.static_force};
    const auto at_least = [](const S& value, const S& least) {
        return value_of(value) < value_of(least) ? least : value;
    };
    const System::Contact& given = plant_->system->contacts[contact];
    const S sliding = at_least(given.force.program.run(now), S{});
    return {sliding, at_least(given.static_force.program.run(now), sliding)};
}

template <class S>
void Constraints<S>::accelerate(Mechanics<S>& mechanics, const Variables<S>& now, S* accelerations, Power<S>& power) {
    const System& system = *plant_->system;
    unknown_.clear();
    held_.clear();
    for (const int k : order_) {
        const auto mode = static_cast<ContactMode>(static_cast<int>(value_of(now.state[system.mode_slot(k)])));
        contact_forces_[k] = {};
        if (mode == ContactMode::none) continue;
        const Plant::Contact& contact = plant_->contacts[k];
        if (is_holding(mode)) held_.push_back(k);
        if (is_holding(mode) || contact.coefficient > 0) {
            unknown_.push_back(k);
            continue;
        }
        contact_forces_[k] = -way_of(mode) * own_friction(k, now).first;
        for (const auto& [measure, factor] : contact.terms) {
            resolve_force(mechanics, measure, measure_axis(mechanics, measure), S(factor * contact_forces_[k]),
                          [&](int body, const Vector2<S>& force, const S& moment) {
                              mechanics.push({body}, force);
                              mechanics.turn(body, moment);
                          });
        }
        power.dissipate(-contact_forces_[k] * contact_rate(mechanics, contact, now.state + system.coordinates),
                        system.contacts[k].heats);
    }
    mechanics.accelerate(accelerations);
    if (unknown_.empty() && plant_->constraints.empty()) return mobility_.problem().rows.clear();
    at_full_width<S>([&] { hold(mechanics, now, accelerations, power); });
}

template <class S>
void Constraints<S>::hold(Mechanics<S>& mechanics, const Variables<S>& now, S* accelerations, Power<S>& power) {
    mobility_.problem().typical = std::max(std::abs(plant_->gravity), find_errors(mechanics));
    mobility_.prepare(mechanics, unknown_);
    if (!unknown_.empty()) pose_problem(mechanics, now, accelerations);
    mobility_.cancel(mechanics, errors_, accelerations);
    if (!unknown_.empty()) solve_problem(mechanics, now, power);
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
void Constraints<S>::pose_problem(const Mechanics<S>& mechanics, const Variables<S>& now, const S* accelerations) {
    for (typename ContactProblem<S>::Row& row : mobility_.problem().rows) {
        const Plant::Contact& contact = plant_->contacts[row.contact];
        row.mode =
            static_cast<ContactMode>(static_cast<int>(value_of(now.state[plant_->system->mode_slot(row.contact)])));
        row.free = contact_acceleration(mechanics, contact, accelerations);
        std::tie(row.sliding_force, row.static_force) = own_friction(row.contact, now);
        if (row.on_track) row.preload = cross(mechanics.tangent(contact.body), mechanics.hinge_force(contact.body));
    }
}

template <class S>
void Constraints<S>::solve_problem(const Mechanics<S>& mechanics, const Variables<S>& now, Power<S>& power) {
    ContactProblem<S>& problem = mobility_.problem();
    problem.solve();
    for (int k = 0; k < std::ssize(problem.rows); ++k) {
        const typename ContactProblem<S>::Row& row = problem.rows[k];
        mobility_.add(k, contact_forces_[row.contact] = row.force);
        if (!is_holding(row.mode))
            power.dissipate(-row.force * contact_rate(mechanics, plant_->contacts[row.contact],
                                                      now.state + plant_->system->coordinates),
                            plant_->system->contacts[row.contact].heats);
    }
}

template class Constraints<double>;
template class Constraints<Dual>;
template class Constraints<Traced>;

}  // namespace oscilla
