#include "core/scene/wraps.h"

#include <numbers>

#include "core/scene/outline.h"
#include "core/scene/pen.h"

namespace oscilla {

/// The gap is s·e + Δr·⊥e, for the tangent's length s and direction e.
Tangent tangent_of(const Plant::Measure& span, Vec2 from, Vec2 to) {
    const Vec2 gap = to - from;
    const double step = span.to_radius - span.from_radius;
    const double length = std::sqrt(std::max(dot(gap, gap) - step * step, 0.0));
    // Ends that keep to one line keep to their side of a pulley, also when they have passed it.
    const bool is_straight = span.is_projected() && std::abs(cross(span.axis, span.gap) - step) < 1e-9 * norm(span.gap);
    const Vec2 heading = is_straight ? std::copysign(1.0, dot(span.axis, span.gap)) * span.axis
                                     : normalized(length * gap - step * perpendicular(gap));
    return {from - span.from_radius * perpendicular(heading), to - span.to_radius * perpendicular(heading), heading};
}

std::vector<Vec2> wrap_between(const Mechanics<double>& pose, const Plant::Measure& before,
                               const Plant::Measure& after) {
    constexpr double turn = 2 * std::numbers::pi;
    constexpr double least_wrap = -0.2;  // a rope that has just left its pulley does not go all round it
    const Vec2 centre = pose.position(before.to);
    if (before.to_radius == 0) return {centre};
    const double sense = std::copysign(1.0, before.to_radius);
    const double first = heading_of(tangent_of(pose, before).to - centre);
    double wrap = sense * (heading_of(tangent_of(pose, after).from - centre) - first);
    wrap -= turn * std::floor((wrap - least_wrap) / turn);
    return arc(centre, std::abs(before.to_radius), first, first + sense * (std::isfinite(wrap) ? wrap : 0));
}

Plant::Measure return_span(const Plant::Measure& span) {
    Plant::Measure back = span;
    std::swap(back.from, back.to);
    std::swap(back.from_radius, back.to_radius);
    back.gap = -span.gap;
    return back;
}

}  // namespace oscilla
