#pragma once

#include <array>
#include <cmath>

#include "core/dynamics/bodies/mechanics.h"

namespace oscilla {

// What `Mechanics` does at the joints of wheels, of masses on curved or moving tracks and of free rigid bodies, and
// how any joint answers to a load. It is a header so that mechanics.cpp can instantiate the whole class.

template <class S>
void Mechanics<S>::place_guided(const Joint& joint, const S* state, const S* rates) {
    using std::cos;
    using std::sin;
    const Plant::Body& given = plant_->bodies[joint.body];
    const Body& parent = bodies_[joint.parent];
    Body& body = bodies_[joint.body];
    Guide& guide = guides_[joint.body];
    const S q = state[joint.coordinate];
    const S rate = rates[joint.coordinate];
    const Vector track = rotated(lifted(given.track), parent.attitude);
    Vector way = q * track;
    guide.travel = {q, rate};
    guide.tangent = track;
    guide.bias = {};
    if (given.is_curved) {
        const System::Path& path = *plant_->system->bodies[joint.body].path;
        const Variables<S> variables{.settings = plant_->settings.data(), .signals = &q};
        const auto at_q = [&](const std::array<Quantity, 2>& pair) {
            return Vector{pair[0].program.run(variables), pair[1].program.run(variables)};
        };
        way = rotated(at_q(path.point) - lifted(given.path_origin), track);
        guide.tangent = rotated(at_q(path.tangent), track);
        guide.bias = rate * rate * rotated(at_q(path.curvature), track);
    }
    body.offset = arm(given.hinge) + way;
    body.shift = shift(given.hinge) + way;
    body.velocity = parent.velocity + parent.rate * perpendicular(body.offset) + rate * guide.tangent;
    guide.bias += parent.rate * (2.0 * rate * perpendicular(guide.tangent) - parent.rate * body.offset);
    body.angle = parent.angle + given.roll() * q;
    body.rate = parent.rate + given.roll() * rate;
    body.attitude = given.radius > 0 ? Vector{cos(body.angle), sin(body.angle)} : parent.attitude;
}

template <class S>
void Mechanics<S>::place_rigid(const Joint& joint, const S* state, const S* rates) {
    using std::cos;
    using std::sin;
    Body& body = bodies_[joint.body];
    const int q = joint.coordinate;
    body.shift = {state[q], state[q + 1]};
    body.velocity = {rates[q], rates[q + 1]};
    body.angle = state[q + 2];
    body.rate = rates[q + 2];
    body.attitude = {cos(body.angle), sin(body.angle)};
}

/// The joint does no work along its own motion, which eliminates q̈.
template <class S>
void Mechanics<S>::pass_guided_inward(const Joint& joint) {
    Body& body = bodies_[joint.body];
    Guide& guide = guides_[joint.body];
    const S roll = plant_->bodies[joint.body].roll();
    guide.h = times_a(body, guide.tangent) + roll * body.u;
    guide.h_moment = dot(body.u, guide.tangent) + roll * body.d;
    body.inverse_d = 1.0 / (dot(guide.tangent, guide.h) + roll * guide.h_moment);
    if (!joint.loads_parent) return;

    const S none{};
    const Load load = passed_to_carrier(
        joint.body, {body.b + times_a(body, guide.bias), body.moment - dot(body.u, guide.bias)}, &none);
    const Vector lever = body.inverse_d * guide.h;
    ArticulatedInertia passed{load.b, load.moment, body.a_xx - guide.h.x * lever.x, body.a_xy - guide.h.x * lever.y,
                              body.a_yy - guide.h.y * lever.y};
    const Vector u = body.u - guide.h_moment * lever;
    const Vector across = perpendicular(body.offset);
    passed.u = times_a(passed, across) + u;
    passed.d = dot(across, passed.u + u) + body.d - guide.h_moment * guide.h_moment * body.inverse_d;
    add(bodies_[joint.parent], passed);
}

template <class S>
void Mechanics<S>::pass_other_outward(const Joint& joint, S* accelerations) {
    Body& body = bodies_[joint.body];
    const Body& parent = bodies_[joint.parent];
    const std::array<S, 3> none{};
    Acceleration carried{parent.acceleration, parent.angular_acceleration};
    if (joint.is_guided) carried.linear += guides_[joint.body].bias;
    const Acceleration own =
        respond(joint.body, {body.b, body.moment}, none.data(), carried, accelerations + joint.coordinate);
    body.acceleration = own.linear;
    body.angular_acceleration = own.angular;
    if (joint.is_guided) guides_[joint.body].travel[2] = accelerations[joint.coordinate];
}

template <class S>
auto Mechanics<S>::passed_to_carrier(int body, const Load& load, const S* own) const -> Load {
    const Body& moving = bodies_[body];
    Load passed;
    if (plant_->bodies[body].is_link()) {
        passed.b = load.b + (load.moment + *own) * moving.inverse_d * moving.u;
    } else {
        const Guide& guide = guides_[body];
        const S unheld =
            (*own + plant_->bodies[body].roll() * load.moment - dot(guide.tangent, load.b)) * moving.inverse_d;
        passed = {load.b + unheld * guide.h, load.moment - unheld * guide.h_moment};
    }
    passed.moment -= cross(moving.offset, passed.b);
    return passed;
}

template <class S>
auto Mechanics<S>::respond(int body, const Load& load, const S* own, const Acceleration& carrier,
                           S* accelerations) const -> Acceleration {
    const Plant::Body& given = plant_->bodies[body];
    const Body& moving = bodies_[body];
    const Vector carried = carrier.linear + carrier.angular * perpendicular(moving.offset);
    if (given.is_link()) {
        *accelerations = (load.moment + *own - dot(moving.u, carried)) * moving.inverse_d;
        return {carried, *accelerations};
    }
    if (is_guided(body)) {
        const Guide& guide = guides_[body];
        *accelerations = (*own + given.roll() * load.moment - dot(guide.tangent, load.b) - dot(guide.h, carried) -
                          guide.h_moment * carrier.angular) *
                         moving.inverse_d;
        return {carried + *accelerations * guide.tangent, carrier.angular + given.roll() * *accelerations};
    }
    if (given.has_track()) {
        const Vector track = lifted(given.track);
        *accelerations = (*own - dot(track, load.b)) / dot(track, times_a(moving, track));
        return {*accelerations * track};
    }
    // A free body's α is eliminated first, as a link's is.
    const bool turns = given.kind == System::BodyKind::rigid;
    const Vector lever = turns ? moving.u / moving.d : Vector{};
    const S moment = turns ? load.moment + own[2] : S{};
    const Vector force = Vector{own[0], own[1]} - load.b - moment * lever;
    const S a_xx = moving.a_xx - moving.u.x * lever.x;
    const S a_xy = moving.a_xy - moving.u.x * lever.y;
    const S ratio = a_xy / a_xx;
    accelerations[1] = (force.y - ratio * force.x) / (moving.a_yy - moving.u.y * lever.y - ratio * a_xy);
    accelerations[0] = force.x / a_xx - ratio * accelerations[1];
    const Vector linear{accelerations[0], accelerations[1]};
    if (!turns) return {linear};
    accelerations[2] = moment / moving.d - dot(lever, linear);
    return {linear, accelerations[2]};
}

}  // namespace oscilla
