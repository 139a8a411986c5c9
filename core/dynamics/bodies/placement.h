#pragma once

#include <cmath>

#include "core/dynamics/bodies/mechanics.h"
#include "core/dynamics/simd/sines.h"

namespace oscilla {

// The first pass of `Mechanics`, which places the bodies. It is a header so that mechanics.cpp can inline it into the
// others.

inline Vec2 attitude_at(double /*angle*/, double cosine, double sine) { return {cosine, sine}; }

inline Vector2<Dual> attitude_at(Dual angle, double cosine, double sine) {
    return {{cosine, -sine * angle.slope}, {sine, cosine * angle.slope}};
}

template <class S>
void Mechanics<S>::move_anchors(const S& time) {
    const Variables<S> variables{plant_->settings.data(), time};
    const auto now = [&](const std::array<Quantity, 2>& pair) {
        return Vector{pair[0].program.run(variables), pair[1].program.run(variables)};
    };
    for (std::size_t k = 0; k < plant_->system->supports.size(); ++k) {
        const System::Support& given = plant_->system->supports[k];
        supports_[k].shift = now(given.shift);
        if (plant_->supports_rest) continue;
        supports_[k].velocity = now(given.velocity);
        supports_[k].acceleration = now(given.acceleration);
    }
}

/// Nothing with a mass hangs on these anchors, so their accelerations do not matter.
template <class S>
void Mechanics<S>::follow_beams(const S* state) {
    const System& system = *plant_->system;
    for (std::size_t k = 0; k < system.beam_places.size(); ++k) {
        const S* q = state + system.beams[system.beam_places[k].beam].coordinate;
        Support place{};
        for (const double shape : plant_->beam_places[k].shapes) {
            place.shift.y += shape * *q;
            place.velocity.y += shape * q++ [system.coordinates];
        }
        supports_[system.supports.size() + k] = place;
    }
}

template <class S>
void Mechanics<S>::turn_links(const S* state) {
    for (std::size_t k = 0; k < angles_.size(); k += lane_count) {
        Lanes sine;
        Lanes cosine;
        sines_and_cosines(gather([&](std::size_t lane) { return value_of(state[angles_[k + lane]]); }), sine, cosine);
        store(&sines_[k], sine);
        store(&cosines_[k], cosine);
    }
}

template <class S>
void Mechanics<S>::place_link(const Joint& joint, std::size_t link, const S* state, const S* rates) {
    Body& body = bodies_[joint.body];
    const Body& parent = bodies_[joint.parent];
    const S angle = state[joint.coordinate];
    if constexpr (std::is_same_v<S, Traced>) {
        body.attitude = {cos(angle), sin(angle)};
    } else if (std::abs(value_of(angle)) > largest_quick_angle) [[unlikely]] {
        body.attitude = attitude_at(angle, std::cos(value_of(angle)), std::sin(value_of(angle)));
    } else {
        body.attitude = attitude_at(angle, cosines_[link], sines_[link]);
    }
    body.offset = rotated(lifted(joint.axis), parent.attitude);
    body.angle = angle;
    body.rate = rates[joint.coordinate];
}

template <class S>
void Mechanics<S>::place_root(const Joint& joint, const S* state, const S* rates) {
    Body& body = bodies_[joint.body];
    const int q = joint.coordinate;
    if (joint.is_guided) return place_guided(joint, state, rates);
    if (joint.kind == System::BodyKind::rigid) return place_rigid(joint, state, rates);
    if (joint.kind == System::BodyKind::slider) {
        body.shift = state[q] * lifted(joint.axis);
        body.velocity = rates[q] * lifted(joint.axis);
    } else if (joint.kind == System::BodyKind::free) {
        body.shift = {state[q], state[q + 1]};
        body.velocity = {rates[q], rates[q + 1]};
    } else {
        body.shift = supports_[q].shift;
        body.velocity = supports_[q].velocity;
        body.acceleration = supports_[q].acceleration;
    }
}

template <class S>
void Mechanics<S>::place_all(const S* state) {
    if constexpr (!std::is_same_v<S, Traced>) turn_links(state);
    const S* rates = state + plant_->system->coordinates;
    std::size_t link = 0;
    for (const Joint& joint : joints_) {
        ArticulatedInertia& inertia = bodies_[joint.body];
        inertia.b = {};
        inertia.moment = {};
        if (joint.branches) inertia = {};
        if (joint.kind != System::BodyKind::link) {
            place_root(joint, state, rates);
            continue;
        }
        place_link(joint, link++, state, rates);
        Body& body = bodies_[joint.body];
        const Body& parent = bodies_[joint.parent];
        body.velocity = parent.velocity + parent.rate * perpendicular(body.offset);
        body.shift = parent.shift + (body.offset - lifted(joint.axis));
    }
}

}  // namespace oscilla
