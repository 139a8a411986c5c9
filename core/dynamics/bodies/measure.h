#pragma once

#include <type_traits>
#include <utility>

#include "core/dynamics/bodies/mechanics.h"

namespace oscilla {

// The numeric side of the measures; core/derivation has the symbolic one. All of these read a pose after
// `Mechanics::place_bodies`. `S` is double, `Dual` or `Traced`. `Plain` promises a measure that has no circles or
// surfaces and is no travel, which saves the tests for these.

template <class S>
struct Reading {
    S stretch{};
    Vector2<S> axis{};  ///< the direction in which moving `to` raises it
};

/// to − from
template <class S>
inline Vector2<S> gap_of(const Mechanics<S>& pose, const Plant::Measure& measure) {
    return pose.lifted(measure.gap) + (pose.shift(measure.to) - pose.shift(measure.from));
}

/// The axis of a displacement.
template <class S>
inline Vector2<S> load_axis(const Mechanics<S>& pose, const Plant::Measure& measure) {
    const Vector2<S> axis = pose.lifted(measure.axis);
    return measure.turns ? rotated(axis, pose.body(measure.to.body).attitude) : axis;
}

/// Of a length whose ends are circles. It jumps by a turn's length where the tangent has swung by more than π.
template <class S>
[[gnu::noinline]] Reading<S> read_wrapped(const Mechanics<S>& pose, const Plant::Measure& measure);

// Of a gap or slip, in surfaces.cpp. The slip of two circles jumps where their line has swung by more than π.
template <class S>
Vector2<S> surface_axis(const Mechanics<S>& pose, const Plant::Measure& measure);
template <class S>
Reading<S> read_surface(const Mechanics<S>& pose, const Plant::Measure& measure);
template <class S>
S surface_rate(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis);
template <class S>
S surface_acceleration(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis);

/// From the first surface to the second. `axis` is that of its `Reading`.
template <class S>
inline Vector2<S> surface_normal(const Plant::Measure& measure, const Vector2<S>& axis) {
    return measure.kind == MeasureType::gap ? axis : perpendicular(axis);
}

/// The angle from one direction to another. A `Dual` one must be a unit vector.
inline double turn_between(Vec2 from, Vec2 to) { return std::atan2(cross(from, to), dot(from, to)); }
inline Dual turn_between(Vec2 from, const Vector2<Dual>& to) {
    const Vec2 way{to.x.value, to.y.value};
    return {turn_between(from, way), cross(way, Vec2{to.x.slope, to.y.slope})};
}
inline Traced turn_between(Vec2 from, const Vector2<Traced>& to) {
    const Vector2<Traced> way{from.x, from.y};
    return apply(Op::atan2, cross(way, to), dot(way, to));
}

template <class S, bool Plain = false>
inline Reading<S> read_measure(const Mechanics<S>& pose, const Plant::Measure& measure) {
    using std::sqrt;
    if constexpr (!Plain) {
        if (measure.wraps) [[unlikely]]
            return read_wrapped(pose, measure);
        if (measure.is_at_surface()) [[unlikely]]
            return read_surface(pose, measure);
        if (measure.kind == MeasureType::travel) [[unlikely]]
            return {pose.travel(measure.to.body)[0], pose.tangent(measure.to.body)};
    }
    if (measure.kind == MeasureType::projection) {
        const Vector2<S> axis = pose.lifted(measure.axis);
        const double preload = dot(measure.gap, measure.axis) - measure.rest;
        return {dot(pose.shift(measure.to) - pose.shift(measure.from), axis) + preload, axis};
    }
    if (measure.kind == MeasureType::distance) {
        const Vector2<S> gap = gap_of(pose, measure);
        const S length = sqrt(dot(gap, gap));
        return {length - measure.rest, exceeds(length, S{}) ? gap / length : Vector2<S>{}};
    }
    if (measure.kind == MeasureType::angle)
        return {pose.body(measure.to.body).angle - pose.body(measure.from.body).angle - measure.rest};
    if (measure.kind == MeasureType::none) return {};
    const Vector2<S> axis = load_axis(pose, measure);
    return {dot(pose.shift(measure.to), axis), axis};
}

/// That of its `Reading`.
template <class S>
inline Vector2<S> measure_axis(const Mechanics<S>& pose, const Plant::Measure& measure) {
    if (measure.is_projected()) return pose.lifted(measure.axis);
    return measure.is_at_surface() ? surface_axis(pose, measure) : read_measure(pose, measure).axis;
}

/// Of a distance or projection, without what is wound on its circles.
template <class S>
inline S straight_length(const Mechanics<S>& pose, const Plant::Measure& measure) {
    return dot(gap_of(pose, measure), measure_axis(pose, measure));
}

/// `axis` is that of its `Reading`.
template <class S, bool Plain = false>
inline S measure_rate(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis) {
    if (measure.kind == MeasureType::angle) return pose.body(measure.to.body).rate - pose.body(measure.from.body).rate;
    if constexpr (!Plain) {
        if (measure.kind == MeasureType::travel) return pose.travel(measure.to.body)[1];
        if (measure.is_at_surface()) return surface_rate(pose, measure, axis);
    }
    const S rate = dot(pose.velocity(measure.to) - pose.velocity(measure.from), axis);
    if (Plain || !measure.wraps) return rate;
    return rate + measure.to_radius * pose.body(measure.to.body).rate -
           measure.from_radius * pose.body(measure.from.body).rate;
}

/// After `Mechanics::accelerate`; of any measure but a displacement.
template <class S>
inline S measure_acceleration(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis) {
    const S from_turn = pose.body(measure.from.body).angular_acceleration;
    const S to_turn = pose.body(measure.to.body).angular_acceleration;
    if (measure.kind == MeasureType::angle) return to_turn - from_turn;
    if (measure.kind == MeasureType::travel) return pose.travel(measure.to.body)[2];
    if (measure.is_at_surface()) return surface_acceleration(pose, measure, axis);
    S sum = dot(pose.acceleration(measure.to) - pose.acceleration(measure.from), axis);
    if (measure.wraps) sum += measure.to_radius * to_turn - measure.from_radius * from_turn;
    if (measure.is_projected()) return sum;
    const S across = cross(axis, pose.velocity(measure.to) - pose.velocity(measure.from));
    return sum + across * across / dot(gap_of(pose, measure), axis);
}

/// Applies an element's force or torque that drives the measure up, and returns its power.
template <class S, bool Plain = false>
inline S drive_measure(Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis, const S& force) {
    if (measure.kind == MeasureType::angle)
        return pose.turn(measure.from.body, -force) + pose.turn(measure.to.body, force);
    if (measure.kind == MeasureType::none) return {};
    const Vector2<S> along = force * axis;
    if (measure.kind == MeasureType::displacement) return pose.push(measure.to, along);
    const S power = pose.push(measure.from, -along) + pose.push(measure.to, along);
    if (Plain || !measure.wraps) return power;
    return power + pose.turn(measure.from.body, -measure.from_radius * force) +
           pose.turn(measure.to.body, measure.to_radius * force);
}

/// The same for a constraint or contact, as calls of `load(body, force, moment)` with the force at the body's origin.
template <class S, class Load>
inline void resolve_force(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis,
                          const S& force, const Load& load) {
    if (measure.kind == MeasureType::angle) {
        load(measure.from.body, Vector2<S>{}, -force);
        load(measure.to.body, Vector2<S>{}, force);
    } else if (measure.kind == MeasureType::travel) {
        const Vector2<S> along = force / dot(axis, axis) * axis;
        load(measure.from.body, -along, -cross(pose.body(measure.to.body).offset, along));
        load(measure.to.body, along, S{});
    } else if (measure.is_at_surface()) {
        const Vector2<S> along = force * axis;
        const Vector2<S> to_touch = S(-measure.to_radius) * surface_normal(measure, axis);
        load(measure.from.body, -along, -cross(pose.arm(measure.from) + gap_of(pose, measure) + to_touch, along));
        load(measure.to.body, along, cross(pose.arm(measure.to) + to_touch, along));
    } else if (measure.kind != MeasureType::none) {
        const Vector2<S> along = force * axis;
        load(measure.from.body, -along, -cross(pose.arm(measure.from), along) - measure.from_radius * force);
        load(measure.to.body, along, cross(pose.arm(measure.to), along) + measure.to_radius * force);
    }
}

/// The generalised forces of a load on a body, as calls of `add(body, k, force)` for the k-th coordinate of that body
/// and of those that carry it.
template <class S, class Add>
inline void generalise_load(const Plant& plant, const Mechanics<S>& pose, int body, const Vector2<S>& force, S moment,
                            const Add& add) {
    for (; plant.bodies[body].coordinate >= 0; body = plant.bodies[body].hinge.body) {
        const Plant::Body& given = plant.bodies[body];
        if (given.is_link()) {
            add(body, 0, std::exchange(moment, S{}));
        } else if (given.has_track()) {
            add(body, 0, dot(pose.tangent(body), force) + given.roll() * moment);
        } else {
            add(body, 0, force.x);
            add(body, 1, force.y);
            if (given.coordinate_count() == 3) add(body, 2, moment);
        }
        moment += cross(pose.body(body).offset, force);
    }
}

/// Calls `add(body, k, slope)` with `factor` times the measure's slopes by the coordinates.
template <class S, class Add>
inline void measure_slopes(const Plant& plant, const Mechanics<S>& pose, const Plant::Measure& measure, const S& factor,
                           const Add& add) {
    if (measure.kind == MeasureType::travel) return add(measure.to.body, 0, factor);
    resolve_force(pose, measure, measure_axis(pose, measure), factor,
                  [&](int body, const Vector2<S>& force, const S& moment) {
                      generalise_load(plant, pose, body, force, moment, add);
                  });
}

}  // namespace oscilla
