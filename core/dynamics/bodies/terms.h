#pragma once

#include <vector>

#include "core/dynamics/bodies/measure.h"

/// The sums of measures that constraints and contacts act on. `S` is double, `Dual` or `Traced`.
namespace oscilla {

template <class S>
inline S sum_of_stretches(const Mechanics<S>& pose, const std::vector<Plant::Term>& terms) {
    S sum{};
    for (const auto& [measure, factor] : terms) sum += factor * read_measure(pose, measure).stretch;
    return sum;
}

template <class S>
inline S sum_of_rates(const Mechanics<S>& pose, const std::vector<Plant::Term>& terms) {
    S sum{};
    for (const auto& [measure, factor] : terms)
        sum += factor * measure_rate(pose, measure, measure_axis(pose, measure));
    return sum;
}

/// After `Mechanics::accelerate`.
template <class S>
inline S sum_of_accelerations(const Mechanics<S>& pose, const std::vector<Plant::Term>& terms) {
    S sum{};
    for (const auto& [measure, factor] : terms)
        sum += factor * measure_acceleration(pose, measure, measure_axis(pose, measure));
    return sum;
}

/// Adds a force that drives the sum up to the loads on each body.
template <class S>
inline void add_loads(const Mechanics<S>& pose, const std::vector<Plant::Term>& terms, const S& force,
                      std::vector<typename Mechanics<S>::Load>& loads) {
    for (const auto& [measure, factor] : terms) {
        resolve_force(pose, measure, measure_axis(pose, measure), S(factor * force),
                      [&](int body, const Vector2<S>& own, const S& moment) {
                          loads[body].b -= own;
                          loads[body].moment += moment;
                      });
    }
}

// A contact's s, its rate and its acceleration. Each takes those of all coordinates, and the pose that has them.

template <class S>
inline S contact_value(const Mechanics<S>& pose, const Plant::Contact& contact, const S* coordinates) {
    return contact.is_in_joint() ? contact.of(coordinates) : sum_of_stretches(pose, contact.terms);
}

template <class S>
inline S contact_rate(const Mechanics<S>& pose, const Plant::Contact& contact, const S* rates) {
    return contact.is_in_joint() ? contact.of(rates) : sum_of_rates(pose, contact.terms);
}

template <class S>
inline S contact_acceleration(const Mechanics<S>& pose, const Plant::Contact& contact, const S* accelerations) {
    return contact.is_in_joint() ? contact.of(accelerations) : sum_of_accelerations(pose, contact.terms);
}

/// Rounding leaves a contact's s uncertain in proportion to this, in m or rad. With rates, it is that of its rate.
inline double contact_size(const Plant& plant, const Plant::Contact& contact, const double* values) {
    if (contact.is_in_joint()) return 1 + std::abs(values[contact.coordinate]);
    double size = 1;
    for (const int end : {contact.terms.front().measure.from.body, contact.terms.back().measure.to.body}) {
        const Plant::Body& body = plant.bodies[end];
        for (int k = 0; k < body.coordinate_count(); ++k) size += std::abs(values[body.coordinate + k]) * body.reach(k);
    }
    return size;
}

}  // namespace oscilla
