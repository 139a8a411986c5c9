#include "core/derivation/mechanism/measures.h"

#include <algorithm>
#include <cmath>

namespace oscilla::derivation {
namespace {

/// The gap between two circles' centres is length·e + step·⊥e. This is the angle from `axis` to e.
Symbolic heading_of_tangent(const Pair& gap, const Symbolic& length, const Symbolic& step, const Pair& axis) {
    const Pair way = length * gap - step * perpendicular(gap);
    return atan2(cross(axis, way).expanded(), dot(axis, way).expanded());
}

/// The difference of the signed radii.
Symbolic step_of(const Algebra& algebra, const Mechanism::Span& span) {
    const Symbolic step = span.to_radius - span.from_radius;
    return step.is_zero() ? step : algebra.grouped(step);
}

}  // namespace

Pair nearest_axis(Vec2 direction) {
    if (std::abs(direction.x) > std::abs(direction.y)) return {direction.x < 0 ? -1 : 1, 0};
    return {0, direction.y < 0 ? -1 : 1};
}

Mechanism::Span Measures::span_of(const System::Measure& given) {
    Mechanism::Span span{point_of(algebra_, given.from), point_of(algebra_, given.to)};
    span.from_radius = given.from_circle.sense * algebra_.of(given.from_circle.radius).held();
    span.to_radius = given.to_circle.sense * algebra_.of(given.to_circle.radius).held();
    if (given.kind != MeasureType::travel) return span;
    const Mechanism::Body& body = mechanism_.bodies[given.to.body];
    span.from = body.hinge;
    span.direction = 1 / body.tangent_square.held() * body.tangent;
    return span;
}

/// The line along which the ends of a projection move. Not set if neither moves.
std::optional<Planar> Measures::common_line(const System::Measure& given, const Plant::Measure& bound) {
    if (given.kind == MeasureType::projection) return unit_vector(algebra_, given.axis);
    const Plant& plant = algebra_.plant();
    bool moves = false;
    for (int k : {bound.from.body, bound.to.body}) {
        while (plant.bodies[k].is_link()) k = plant.bodies[k].hinge.body;
        if (plant.bodies[k].has_track())
            return Symbolic(dot(plant.bodies[k].track, bound.axis) < 0 ? -1 : 1) * mechanism_.bodies[k].tangent;
        moves = moves || !plant.bodies[k].is_at_rest();
    }
    const bool is_oblique = std::min(std::abs(bound.axis.x), std::abs(bound.axis.y)) >= 1e-9;
    return moves && !is_oblique ? std::optional(Planar{{nearest_axis(bound.axis), 0}}) : std::nullopt;
}

Measures::Tangent Measures::tangent_at_rest(const System::Measure& given, const Plant::Measure& bound,
                                            const Mechanism::Span& span) {
    const Pair roots = mechanism_.bodies[span.to.body].root - mechanism_.bodies[span.from.body].root;
    const Planar gap{{roots + mechanism_.at_rest(span.to) - mechanism_.at_rest(span.from), 0}};
    const auto along = [&](const Planar& direction) { return Tangent{direction, dot(algebra_, gap, direction)}; };
    if (const std::optional<Planar> line = bound.is_projected() ? common_line(given, bound) : std::nullopt)
        return along(*line);
    const Pair sides = components(algebra_, gap);
    const Pair axis = nearest_axis(bound.axis);
    const Symbolic step = step_of(algebra_, span);
    if ((cross(axis, sides) - step).plain().is_zero()) return along({{axis, 0}});
    const Symbolic reach = dot(gap[0].own, gap[0].own).expanded();
    const Symbolic square = (reach - step * step).expanded();
    const Symbolic length = square.is_number() ? Symbolic::exact(bound.at_zero()) : sqrt(square.held());
    if (step.is_zero()) return {length.is_zero() ? Planar{} : 1 / length * gap, length};
    const Symbolic heading = heading_of_tangent(sides, length, step, axis);
    if (heading.is_number())
        return {{{{Symbolic::exact(bound.axis.x), Symbolic::exact(bound.axis.y)}, 0}}, length, heading};
    return {{{1 / reach.held() * (length * sides - step * perpendicular(sides)), 0}}, length, heading};
}

/// What the circles at its ends have paid out.
Symbolic Measures::wound(const Mechanism::Span& span) const {
    return (span.to_radius * mechanism_.bodies[span.to.body].angle -
            span.from_radius * mechanism_.bodies[span.from.body].angle)
        .expanded();
}

/// ξ and η stand for the sides of a gap that holds sines and cosines.
Pair Measures::short_sides(const Pair& sides, int part) {
    if (const auto reversed = short_sides_.find({-sides.x, -sides.y}); reversed != short_sides_.end())
        return -reversed->second;
    const auto [found, is_new] = short_sides_.try_emplace({sides.x, sides.y});
    const auto shorten = [&](const std::string& letter, const Symbolic& side) {
        mechanism_.lengths.push_back(algebra_.invent(letter + std::to_string(names_.size() + 1), Role::coordinate));
        return algebra_.define(mechanism_.lengths.back(), side, part);
    };
    if (is_new) found->second = {shorten("xi_", sides.x), shorten("eta_", sides.y)};
    return found->second;
}

/// A spring and a damper between the same points share these. With e = axis turned by the heading ψ, a change of the
/// gap gives l·dψ = ⊥e·dgap and dl = e·dgap + step·dψ.
const Measures::Names& Measures::names_for(const Pair& sides, const Symbolic& step, const Pair& axis,
                                           const Request& request) {
    const Symbolic square = dot(sides, sides) - step * step;
    const auto [found, is_new] =
        names_.try_emplace(step.is_zero() ? std::vector{square} : std::vector{sides.x, sides.y, step});
    Names& names = found->second;
    if (!is_new) return names;
    const std::string subscript = request.subscript + (request.counts ? std::to_string(names_.size()) : "");
    mechanism_.lengths.push_back(names.length = algebra_.invent("l_" + subscript, Role::coordinate));
    const Symbolic length = algebra_[names.length];
    if (step.is_zero()) {
        algebra_.define(names.length, sqrt(square.held()), request.part, {{1 / (2 * length), square}});
        return names;
    }
    mechanism_.lengths.push_back(names.heading = algebra_.invent("psi_" + subscript, Role::coordinate));
    const Pair way = components(algebra_, {{axis, algebra_[names.heading]}});
    const Pair swing = 1 / length * perpendicular(way);
    const Pair growth = way + step * swing;
    algebra_.define(names.length, sqrt(square.held()), request.part, {{growth.x, sides.x}, {growth.y, sides.y}});
    algebra_.define(names.heading, heading_of_tangent(sides, length, step, axis), request.part,
                    {{swing.x, sides.x}, {swing.y, sides.y}});
    return names;
}

Symbolic Measures::rate_of_length(const std::string& name, const Pair& sides, int part) {
    if (algebra_.definition(name + "_dot") == nullptr) {
        mechanism_.lengths.push_back(algebra_.invent(name + "_dot", Role::rate));
        algebra_.define(mechanism_.lengths.back(),
                        (algebra_.rate(dot(sides, sides)) / 2).expanded().held() / algebra_[name], part);
    }
    return algebra_[name + "_dot"];
}

/// Sets the direction, and returns the strain.
Symbolic Measures::read_length(const System::Measure& given, const Plant::Measure& bound, const Request& request,
                               Reading& reading) {
    Mechanism::Span& span = reading.span;
    const Planar gap = mechanism_.gap(span.from, span.to);
    const Tangent at_rest = tangent_at_rest(given, bound, span);
    const Symbolic rest = given.rest ? algebra_.of(*given.rest).held() : at_rest.length - request.preload;
    if (bound.is_projected()) {
        span.direction = at_rest.direction;
        const bool is_fixed = !common_line(given, bound);
        const Symbolic length = (is_fixed ? at_rest.length : dot(algebra_, gap, span.direction)) + wound(span);
        return algebra_.grouped(request.of_rate ? algebra_.rate(length) : length - rest);
    }
    const Pair full = components(algebra_, gap);
    Pair sides{algebra_.grouped(full.x), algebra_.grouped(full.y)};
    reading.pulls_by_gap = request.may_pull_by_gap && !given.wraps() && rest.is_zero();
    const bool swings = mechanism_.bodies[span.from.body].is_link() || mechanism_.bodies[span.to.body].is_link() ||
                        given.wraps() || !full.x.calls().empty() || !full.y.calls().empty();
    if (swings && !reading.pulls_by_gap) sides = short_sides(full, request.part);
    span.direction = {{sides, 0}};
    if (reading.pulls_by_gap) return 0;

    const Symbolic step = step_of(algebra_, span);
    const Pair axis = nearest_axis(bound.axis);
    const Names& names = names_for(sides, step, axis, request);
    Symbolic length = algebra_[names.length] + wound(span);
    if (step.is_zero()) {
        span.direction = 1 / algebra_[names.length] * span.direction;
        if (request.of_rate)
            return (rate_of_length(names.length, sides, request.part) + algebra_.rate(wound(span))).held();
    } else {
        span.direction = {{axis, algebra_[names.heading]}};
        length = length - step * algebra_[names.heading] + step * at_rest.heading;
    }
    return (request.of_rate ? algebra_.rate(length) : length - rest).held();
}

Measures::Reading Measures::read(const System::Measure& given, const Plant::Measure& bound, const Request& request) {
    if (bound.is_at_surface()) return read_surfaces(given, bound, request);
    Reading reading{span_of(given)};
    const Mechanism::Body& to = mechanism_.bodies[given.to.body];
    if (given.kind == MeasureType::angle || given.kind == MeasureType::travel) {
        const Symbolic value = given.kind == MeasureType::travel ? algebra_[to.coordinates[0]]
                                                                 : to.angle - mechanism_.bodies[given.from.body].angle;
        const Symbolic rest = algebra_.of(given.rest.value_or(Quantity{})).held() - request.preload;
        reading.strain = algebra_.grouped(request.of_rate ? algebra_.rate(value) : value - rest);
    } else if (given.kind != MeasureType::none) {
        reading.strain = read_length(given, bound, request, reading);
    }
    return reading;
}

Measures::Reading Measures::read_at_rest(const System::Measure& given, const Plant::Measure& bound) {
    Reading reading{span_of(given)};
    Symbolic value;
    if (bound.is_length()) {
        const Tangent tangent = tangent_at_rest(given, bound, reading.span);
        reading.span.direction = tangent.direction;
        value = tangent.length;
    }
    if (given.rest) reading.strain = value - algebra_.of(*given.rest).held();
    return reading;
}

}  // namespace oscilla::derivation
