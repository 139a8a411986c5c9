#include "core/dynamics/bodies/measure.h"

#include <cmath>

namespace oscilla {

/// The gap is s·e + Δr·⊥e, for the tangent's length s and direction e.
template <class S>
Reading<S> read_wrapped(const Mechanics<S>& pose, const Plant::Measure& measure) {
    using std::sqrt;
    const S wound =
        measure.to_radius * pose.body(measure.to.body).angle - measure.from_radius * pose.body(measure.from.body).angle;
    if (measure.is_projected()) {
        const Vector2<S> axis = pose.lifted(measure.axis);
        return {
            dot(pose.shift(measure.to) - pose.shift(measure.from), axis) + wound + (measure.at_zero() - measure.rest),
            axis};
    }
    const double step = measure.to_radius - measure.from_radius;
    const Vector2<S> gap = gap_of(pose, measure);
    const S square = dot(gap, gap);
    const S length = sqrt(square - step * step);
    const Vector2<S> axis = (length * gap - S(step) * perpendicular(gap)) / square;
    return {(length - measure.rest) + wound - step * turn_between(measure.axis, axis), axis};
}

template Reading<double> read_wrapped(const Mechanics<double>&, const Plant::Measure&);
template Reading<Dual> read_wrapped(const Mechanics<Dual>&, const Plant::Measure&);
template Reading<Traced> read_wrapped(const Mechanics<Traced>&, const Plant::Measure&);

}  // namespace oscilla
