#pragma once

#include <type_traits>

#include "core/dynamics/bodies/mechanics.h"

namespace oscilla {

// The numeric side of the measures; core/derivation has the symbolic one. All of these read a pose after
// `Mechanics::place_bodies`. `S` is double, `Dual` or `Batch`.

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

template <class S>
inline Reading<S> read_measure(const Mechanics<S>& pose, const Plant::Measure& measure) {
    using std::sqrt;
    if (measure.kind == MeasureType::projection) {
        const Vector2<S> axis = pose.lifted(measure.axis);
        const double preload = dot(measure.gap, measure.axis) - measure.rest;
        return {dot(pose.shift(measure.to) - pose.shift(measure.from), axis) + preload, axis};
    }
    if (measure.kind == MeasureType::distance) {
        const Vector2<S> gap = gap_of(pose, measure);
        const S length = sqrt(dot(gap, gap));
        if constexpr (std::is_same_v<S, double> || std::is_same_v<S, Dual>) {
            return {length - measure.rest, value_of(length) > 0 ? gap / length : Vector2<S>{}};
        } else {
            return {length - measure.rest, gap / (length + 1e-300)};
        }
    }
    if (measure.kind == MeasureType::angle)
        return {pose.body(measure.to.body).angle - pose.body(measure.from.body).angle - measure.rest};
    if (measure.kind == MeasureType::none) return {};
    const Vector2<S> axis = load_axis(pose, measure);
    return {dot(pose.shift(measure.to), axis), axis};
}

/// `axis` is that of its `Reading`.
template <class S>
inline S measure_rate(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis) {
    if (measure.kind == MeasureType::angle) return pose.body(measure.to.body).rate - pose.body(measure.from.body).rate;
    return dot(pose.velocity(measure.to) - pose.velocity(measure.from), axis);
}

/// Applies a force or torque that drives the measure up, and returns its power.
template <class S>
inline S drive_measure(Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis, const S& force) {
    if (measure.kind == MeasureType::angle)
        return pose.turn(measure.from.body, -force) + pose.turn(measure.to.body, force);
    if (measure.kind == MeasureType::none) return {};
    const Vector2<S> along = force * axis;
    if (measure.kind == MeasureType::displacement) return pose.push(measure.to, along);
    return pose.push(measure.from, -along) + pose.push(measure.to, along);
}

}  // namespace oscilla
