// The gap and the slip of two surfaces. With d from the one point to the other, the normal n and the tangent t = −⊥n,
// the gap is n·d − r_from − r_to, and the slip has the rate t·ḋ + r_to·(ω_to − ω_from) + ω_from·n·d. Both bodies take
// the force at one place on the surface of `to`, so that a gap of rounding makes no moment.

#include "core/dynamics/bodies/measure.h"

namespace oscilla {
namespace {

template <class S>
Vector2<S> normal_of_surfaces(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& d) {
    using std::sqrt;
    const Vector2<S> drawn = pose.lifted(measure.axis);
    if (measure.is_flat) return measure.turns ? rotated(drawn, pose.body(measure.from.body).attitude) : drawn;
    const S length = sqrt(dot(d, d));
    return value_of(length) > 0 ? (1.0 / length) * d : Vector2<S>{1, 0};
}

}  // namespace

template <class S>
Vector2<S> surface_axis(const Mechanics<S>& pose, const Plant::Measure& measure) {
    const Vector2<S> n = normal_of_surfaces(pose, measure, gap_of(pose, measure));
    return measure.kind == MeasureType::gap ? n : -perpendicular(n);
}

template <class S>
Reading<S> read_surface(const Mechanics<S>& pose, const Plant::Measure& measure) {
    const Vector2<S> d = gap_of(pose, measure);
    const Vector2<S> n = normal_of_surfaces(pose, measure, d);
    const double radii = measure.from_radius + measure.to_radius;
    if (measure.kind == MeasureType::gap) return {dot(n, d) - radii - measure.rest, n};
    const Vector2<S> t = -perpendicular(n);
    const S from = pose.body(measure.from.body).angle;
    const S rolled = measure.to_radius * pose.body(measure.to.body).angle - measure.rest;
    if (measure.turns) return {dot(t, d) + rolled - measure.to_radius * from, t};
    return {rolled + measure.from_radius * from - radii * turn_between(measure.axis, n), t};
}

template <class S>
S surface_rate(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis) {
    const S along = dot(axis, pose.velocity(measure.to) - pose.velocity(measure.from));
    const S spin = pose.body(measure.from.body).rate;
    if (measure.kind == MeasureType::gap)
        return measure.turns ? along + spin * cross(axis, gap_of(pose, measure)) : along;
    return along + measure.to_radius * (pose.body(measure.to.body).rate - spin) +
           spin * cross(axis, gap_of(pose, measure));
}

template <class S>
S surface_acceleration(const Mechanics<S>& pose, const Plant::Measure& measure, const Vector2<S>& axis) {
    const typename Mechanics<S>::Body& from = pose.body(measure.from.body);
    const Vector2<S> n = surface_normal(measure, axis);
    const Vector2<S> d = gap_of(pose, measure);
    const Vector2<S> v = pose.velocity(measure.to) - pose.velocity(measure.from);
    const S along = dot(axis, pose.acceleration(measure.to) - pose.acceleration(measure.from));
    const S swing = measure.turns ? from.rate : measure.is_flat ? S{} : cross(n, v) / dot(n, d);  // the rate of n
    if (measure.kind == MeasureType::slip) {
        return along + swing * dot(n, v) + from.rate * (dot(n, v) + swing * cross(n, d)) +
               measure.to_radius * (pose.body(measure.to.body).angular_acceleration - from.angular_acceleration) +
               from.angular_acceleration * dot(n, d);
    }
    if (!measure.turns) return along + swing * cross(n, v);
    return along + swing * (2.0 * cross(n, v) - swing * dot(n, d)) + from.angular_acceleration * cross(n, d);
}

template Vec2 surface_axis(const Mechanics<double>&, const Plant::Measure&);
template Vector2<Dual> surface_axis(const Mechanics<Dual>&, const Plant::Measure&);
template Vector2<Traced> surface_axis(const Mechanics<Traced>&, const Plant::Measure&);
template Reading<double> read_surface(const Mechanics<double>&, const Plant::Measure&);
template Reading<Dual> read_surface(const Mechanics<Dual>&, const Plant::Measure&);
template Reading<Traced> read_surface(const Mechanics<Traced>&, const Plant::Measure&);
template double surface_rate(const Mechanics<double>&, const Plant::Measure&, const Vec2&);
template Dual surface_rate(const Mechanics<Dual>&, const Plant::Measure&, const Vector2<Dual>&);
template Traced surface_rate(const Mechanics<Traced>&, const Plant::Measure&, const Vector2<Traced>&);
template double surface_acceleration(const Mechanics<double>&, const Plant::Measure&, const Vec2&);
template Dual surface_acceleration(const Mechanics<Dual>&, const Plant::Measure&, const Vector2<Dual>&);
template Traced surface_acceleration(const Mechanics<Traced>&, const Plant::Measure&, const Vector2<Traced>&);

}  // namespace oscilla
