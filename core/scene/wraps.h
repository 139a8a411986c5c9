#pragma once

#include <vector>

#include "core/dynamics/bodies/measure.h"

namespace oscilla {

/// The straight piece of a length: from end to end, or between the points where it leaves its circles.
struct Tangent {
    Vec2 from, to;
    Vec2 heading;
};

/// With the centres of its ends at these points. Where the circles overlap it has no length.
Tangent tangent_of(const Plant::Measure& span, Vec2 from, Vec2 to);
inline Tangent tangent_of(const Mechanics<double>& pose, const Plant::Measure& span) {
    return tangent_of(span, pose.position(span.from), pose.position(span.to));
}

/// The arc on which a rope passes the pulley between two of its spans; one point at an eyelet.
std::vector<Vec2> wrap_between(const Mechanics<double>& pose, const Plant::Measure& before,
                               const Plant::Measure& after);

/// The other span of a belt.
Plant::Measure return_span(const Plant::Measure& span);

}  // namespace oscilla
