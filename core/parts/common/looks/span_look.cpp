#include "core/parts/common/looks/span_look.h"

#include <algorithm>

#include "core/scene/wraps.h"

namespace oscilla::parts {
namespace {

/// Whether a symbol keeps out of the body at one of its ends. A flywheel covers it, and a housing holds it.
bool keeps_out(const Figure& figure, const Plant::Measure& span, int body) {
    const Plant& plant = *figure.plant;
    const int other = body == span.from.body ? span.to.body : span.from.body;
    if (plant.bodies[other].has_track() && plant.bodies[other].hinge.body == body) return false;
    return !plant.bodies[body].is_link() || (span.wraps && figure.bodies[body].look == Look::wheel);
}

/// Where an end's symbol begins. Beside others it needs a face to sit on, or else gets a yoke.
Vec2 dock(const Stage& stage, const Pen& pen, const Plant::Measure& span, const Plant::Point& end, Vec2 point,
          Vec2 heading, Vec2 offset) {
    const Look look = stage.figure.bodies[end.body].look;
    const bool is_outside = keeps_out(stage.figure, span, end.body);
    const double radius = std::abs(&end == &span.from ? span.from_radius : span.to_radius);
    // It runs straight until it is clear of its drum.
    const double lead = std::min((offset == Vec2{} ? 0.4 : 0.8) * radius, 0.3 * norm(span.gap));
    const Vec2 edge =
        point +
        std::max(is_outside ? outline_reach(stage.figure, stage.pose, end.body, point, heading) : 0, lead) * heading;
    const Plant::Body& body = stage.plant.bodies[end.body];
    if (radius > 0) {
        pen.circle(stage.origin(end.body), radius);
    } else if (body.coordinate >= 0 && !body.is_link() &&
               (end.arm != Vec2{} || look == Look::wheel || look == Look::box || !is_outside)) {
        pen.dot(point, 0.025 * stage.unit);
    }
    if (edge != point && (radius > 0 || end.arm != Vec2{} || look == Look::wheel || look == Look::box))
        pen.line({point, edge});
    const bool has_face =
        look == Look::wall || ((look == Look::block || look == Look::cart) && end.arm == Vec2{} && is_outside &&
                               norm(offset) < stage.figure.bodies[end.body].half.y + 0.1 * stage.unit);
    if (offset == Vec2{} || (span.is_projected() && has_face)) return edge + offset;
    const Vec2 yoke = edge + 0.1 * stage.unit * heading;
    pen.line({edge, yoke, yoke + offset});
    return yoke + offset;
}

/// The symbol's length in the zero pose, where its ends are `gap` apart.
double usual_length_of(const Figure& figure, const Plant::Measure& span, Vec2 gap) {
    const Tangent rest = tangent_of(span, {}, gap);
    const Vec2 heading = span.wraps ? rest.heading : normalized(gap);
    double length = norm(rest.to - rest.from);
    if (keeps_out(figure, span, span.from.body))
        length -= outline_reach(figure, {span.from.body, span.from.arm + rest.from}, heading);
    if (keeps_out(figure, span, span.to.body))
        length -= outline_reach(figure, {span.to.body, span.to.arm + rest.to - gap}, -heading);
    return std::max(length, 0.3 * figure.unit);
}

SymbolPlace draw_docks(const Stage& stage, const Pen& pen, const Plant::Measure& span, double lane) {
    Vec2 from = stage.pose.position(span.from);
    Vec2 to = stage.pose.position(span.to);
    Vec2 gap = span.gap;
    const bool loose_from = span.from.body == stage.system.missing_body();
    const bool loose_to = span.to.body == stage.system.missing_body() || span.to.body == span.from.body;
    if (loose_from || (loose_to && (from == to || span.to.body != span.from.body))) {
        gap = stage.unit * Vec2{0.75, 0.75};
        from = loose_from ? to - gap : from;
        to = from + gap;
        pen.dot(loose_from ? from : to, 0.035 * stage.unit);
    }
    // On a straight track the symbol keeps to its faces even when the masses pass each other.
    const bool is_straight = span.is_projected() && std::abs(cross(gap, span.axis)) < 1e-9 * norm(gap);
    const Tangent line =
        span.wraps ? tangent_of(span, from, to) : Tangent{from, to, normalized(is_straight ? gap : to - from)};
    const Vec2 heading = line.heading;
    const Vec2 offset = lane * perpendicular(heading);
    const Vec2 begin = dock(stage, pen, span, span.from, line.from, heading, offset);
    const Vec2 end = dock(stage, pen, span, span.to, line.to, -heading, offset);
    const double usual_side = dot(perpendicular(normalized(gap)), upper_side(normalized(gap)));
    return {begin, end, usual_length_of(stage.figure, span, gap),
            std::copysign(1.0, lane != 0 ? lane : usual_side) * perpendicular(heading)};
}

SymbolPlace draw_shear_brackets(const Stage& stage, const Pen& pen, const Plant::Measure& span) {
    const Vec2 rise = normalized(span.gap);
    const Vec2 foot = edge_of(stage, span.from, rise);
    const Vec2 head = edge_of(stage, span.to, -rise);
    const Vec2 height = dot(head - foot, rise) * rise;
    const Vec2 half = 0.27 * stage.unit * span.axis;
    const SymbolPlace place{foot - half + 0.4 * height, head + half - 0.6 * height, 2 * norm(half), rise};
    pen.line({foot - half, place.from});
    pen.line({head + half, place.to});
    draw_outrigger(stage, pen, span, span.from.body, foot, -half);
    draw_outrigger(stage, pen, span, span.to.body, head, half);
    return place;
}

}  // namespace

Vec2 edge_of(const Stage& stage, const Plant::Point& end, Vec2 heading) {
    const Vec2 point = stage.pose.position(end);
    if (stage.plant.bodies[end.body].is_link()) return point;
    return point + outline_reach(stage.figure, stage.pose, end.body, point, heading) * heading;
}

void draw_outrigger(const Stage& stage, const Pen& pen, const Plant::Measure& span, int body, Vec2 point, Vec2 reach) {
    const Figure::Body& shown = stage.figure.bodies[body];
    double face = shown.corners.empty() || stage.plant.bodies[body].is_link()
                      ? 0
                      : outline_reach(stage.figure, {body}, span.axis);
    if (shown.look == Look::wall && std::abs(dot(shown.facing, span.axis)) < 0.01) face = shown.half.y;
    if (face < norm(reach)) pen.line({point, point + reach});
}

std::optional<SymbolPlace> draw_span_ends(const Stage& stage, const Pen& pen, int part) {
    const Plant::Measure& span = *measure_of_part(stage.plant, part);
    const double reach = std::max(stage.figure.bodies[span.from.body].half.x, stage.figure.bodies[span.to.body].half.x);
    if (!stage.sees(stage.pose.position(span.from), stage.pose.position(span.to), reach)) return std::nullopt;
    const Figure::Span& laid = stage.figure.spans[part];
    return laid.shear ? draw_shear_brackets(stage, pen, span) : draw_docks(stage, pen, span, laid.lane);
}

void label_span(const Stage& stage, const Pen& pen, const SymbolPlace& place, std::string_view unit) {
    const int element = stage.system.primitives[pen.part].element;
    const Vec2 middle = 0.5 * (place.from + place.to);
    const bool has_law = stage.system.elements[element].law.has_value();
    if (has_law) {
        const Vec2 along = normalized(place.to - place.from);
        const Vec2 slant = stage.unit * (0.17 * along + 0.125 * upper_side(along));
        pen.arrow({middle - slant, middle + slant}, 0.6);
    }
    pen.label_beside(middle + (has_law ? 0.13 : 0.07) * stage.unit * place.side, place.side,
                     stage.element_label(element, unit));
}

void add_span_solids(SolidBuilder& space, int part, const std::function<void(const SymbolPlace&)>& add_symbol) {
    const Plant::Measure& span = *measure_of_part(space.plant, part);
    const Figure::Span& laid = space.figure.spans[part];
    const Tangent line = tangent_of(space.pose, span);
    const Vec2 from = line.from;
    const Vec2 to = line.to;
    const Vec2 heading = normalized(to - from);
    const Vec2 lane = (laid.shear ? 0 : laid.lane) * perpendicular(heading);
    const Vec2 brace = laid.shear ? 0.4 * space.unit * span.axis : Vec2{};
    const auto inset = [&](int body) {
        const Figure::Body& shown = space.figure.bodies[body];
        const bool is_central = (body == span.from.body ? span.from : span.to).arm == Vec2{} && !span.wraps &&
                                keeps_out(space.figure, span, body);
        return laid.shear || space.plant.bodies[body].coordinate < 0 || !is_central || shown.look == Look::wheel
                   ? 0
                   : std::min(shown.half.x, shown.half.y);
    };
    const Vec2 start = from + lane - brace + inset(span.from.body) * heading;
    const Vec2 end = to + lane + brace - inset(span.to.body) * heading;
    const double usual_length =
        std::max(norm(span.gap) - inset(span.from.body) - inset(span.to.body), 0.3 * space.unit);
    add_symbol({start, end, usual_length, perpendicular(heading)});
    for (const auto& [body, point] : {std::pair{span.from.body, start}, std::pair{span.to.body, end}}) {
        const Look look = space.figure.bodies[body].look;
        const bool has_face = span.is_projected() && (look == Look::wall || look == Look::block || look == Look::cart);
        if (laid.lane != 0 && !laid.shear && !has_face)
            space.add_between(Solid::Form::cylinder, point - lane, point, 0.025 * space.unit);
    }
    // The spring on an axle passes in front of its wheel.
    const auto depth = [&](int body, double radius) {
        const bool is_axle =
            radius == 0 && !space.plant.bodies[body].is_link() && space.figure.bodies[body].look == Look::wheel;
        return space.drum_depth(body, std::abs(radius)) + (is_axle ? space.half_depth(body) + 0.09 * space.unit : 0);
    };
    const double front = std::max(depth(span.from.body, span.from_radius), depth(span.to.body, span.to_radius));
    space.set_depth(front);
    for (const auto& [body, point] : {std::pair{span.from.body, from}, std::pair{span.to.body, to}}) {
        if (!span.wraps && depth(body, 0) > space.layer(body))
            space.add_facing(point, 0.04 * space.unit, front + 0.02 * space.unit).depth = front / 2;
    }
}

}  // namespace oscilla::parts
