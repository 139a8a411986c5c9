// The gap and the slip of two surfaces in symbols. With d from the one point to the other, the normal n and the tangent
// t = −⊥n, the gap is n·d − r_from − r_to. While that is 0, they slide with t·ḋ + r_from·ω_from + r_to·ω_to.

#include <array>
#include <cmath>

#include "core/derivation/mechanism/measures.h"

namespace oscilla::derivation {
namespace {

/// In names and numbers. Longer sides of a gap go by ξ and η.
constexpr int longest_plain_side = 3;

/// The same vector with quarter turns taken out of its angle, so that π/2 − α gives sin α and cos α.
Planar without_quarter_turns(const Leg& leg) {
    const Symbolic quarter = Symbolic::of(Expression::named("pi"), [](const std::string&) { return Symbolic(); }) / 2;
    const std::array<Pair, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    Leg best = leg;
    for (int count = -4; count <= 4; ++count) {
        const Symbolic left = (leg.angle - count * quarter).expanded();
        if (left.length() < best.angle.length() || (left.is_zero() && !best.angle.is_zero()))
            best = {rotated(leg.own, axes[(count + 4) % 4]), left};
    }
    return {best};
}

}  // namespace

Measures::Facing Measures::facing_of(const System::Measure& given, const Plant::Measure& bound, const Planar& gap,
                                     int part) {
    const auto along = [&](const Planar& normal) { return Facing{normal, dot(algebra_, gap, normal)}; };
    if (given.turns) {
        const Planar own = without_quarter_turns(unit_vector(algebra_, given.axis).front());
        return along(turned(own, mechanism_.bodies[given.from.body].axis()));
    }
    if (bound.is_flat) {
        const Planar drawn{{{Symbolic::exact(bound.axis.x), Symbolic::exact(bound.axis.y)}, 0}};
        return along(common_line(given, bound).value_or(drawn));
    }
    const Pair full = components(algebra_, gap);
    const bool is_short = full.x.length() <= longest_plain_side && full.y.length() <= longest_plain_side;
    const Pair sides = is_short ? Pair{algebra_.grouped(full.x), algebra_.grouped(full.y)} : short_sides(full, part);
    const Symbolic length = algebra_[names_for(sides, 0, {}, {.part = part}).length];
    return {{{1 / length * sides, 0}}, length, sides};
}

/// The angle of the line between two circles. Where the slip has a rest, it counts from the start as the engine's does.
Symbolic Measures::swing_of(const System::Measure& given, const Plant::Measure& bound, const Facing& facing, int part) {
    if (bound.is_flat) return 0;
    const Pair axis = nearest_axis(bound.axis);
    const Pair& sides = facing.sides;
    const Pair slope = 1 / (facing.distance * facing.distance) * perpendicular(sides);
    mechanism_.lengths.push_back(algebra_.invent("psi_" + std::to_string(names_.size()), Role::coordinate));
    const Symbolic swing =
        algebra_.define(mechanism_.lengths.back(), atan2(cross(axis, sides).expanded(), dot(axis, sides).expanded()),
                        part, {{slope.x, sides.x}, {slope.y, sides.y}});
    const Vec2 nearest{axis.x.number(algebra_.valuation()), axis.y.number(algebra_.valuation())};
    const double first = std::atan2(cross(nearest, bound.axis), dot(nearest, bound.axis));
    return given.rest ? swing - Symbolic::exact(first) : swing;
}

Measures::Reading Measures::read_surfaces(const System::Measure& given, const Plant::Measure& bound,
                                          const Request& request) {
    Reading reading{{point_of(algebra_, given.from), point_of(algebra_, given.to)}};
    Mechanism::Span& span = reading.span;
    const Mechanism::Body& from = mechanism_.bodies[given.from.body];
    const Mechanism::Body& to = mechanism_.bodies[given.to.body];
    const Symbolic from_radius = algebra_.of(given.from_circle.radius).held();
    const Symbolic to_radius = algebra_.of(given.to_circle.radius).held();
    const Planar gap = mechanism_.gap(span.from, span.to);
    const Facing facing = facing_of(given, bound, gap, request.part);
    const Planar tangent = -1 * perpendicular(facing.normal);
    const Symbolic along_wall = given.turns ? dot(algebra_, gap, tangent) : Symbolic();
    // A body that cannot turn has its forces at the point itself.
    const int from_turns = from.turns ? 1 : 0;
    const int to_turns = to.turns ? 1 : 0;
    if (given.kind == MeasureType::gap) {
        span.direction = facing.normal;
        span.from_radius = from_turns * along_wall.held();
        span.from_shift = from_turns * from_radius;
        span.to_shift = -to_turns * to_radius;
        const Symbolic width = facing.distance - from_radius - to_radius;
        reading.strain = request.of_rate ? algebra_.rate(width) : width;
        return reading;
    }
    span.direction = tangent;
    span.from_radius = -from_turns * from_radius;
    span.to_radius = to_turns * to_radius;
    span.from_shift = from_turns * along_wall.held();
    if (request.of_rate) {
        reading.strain = dot(algebra_, velocity_of(algebra_, gap), tangent) + algebra_.rate(wound(span));
        return reading;
    }
    reading.strain = given.turns
                         ? along_wall + to_radius * (to.angle - from.angle)
                         : wound(span) - (from_radius + to_radius) * swing_of(given, bound, facing, request.part);
    if (given.rest) reading.strain = reading.strain - algebra_.of(*given.rest);
    return reading;
}

}  // namespace oscilla::derivation
