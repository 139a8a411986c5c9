#include "core/parts/common/span_look.h"

#include <algorithm>

namespace oscilla::parts {
namespace {

/// Where an end's symbol begins. Beside others it needs a face to sit on, or else gets a yoke.
Vec2 dock(const Stage& stage, const Pen& pen, const Plant::Measure& span, int body, Vec2 point, Vec2 heading,
          Vec2 offset) {
    const Vec2 edge = point + outline_reach(stage, body, heading) * heading;
    const Look look = stage.figure.bodies[body].look;
    if (offset == Vec2{} || (span.is_projected() && (look == Look::wall || look == Look::block || look == Look::cart)))
        return edge + offset;
    const Vec2 yoke = edge + 0.1 * stage.unit * heading;
    pen.line({edge, yoke, yoke + offset});
    return yoke + offset;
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
    const Vec2 heading =
        normalized(span.is_projected() && std::abs(cross(gap, span.axis)) < 1e-9 * norm(gap) ? gap : to - from);
    const Vec2 offset = lane * perpendicular(heading);
    const Vec2 begin = dock(stage, pen, span, span.from.body, from, heading, offset);
    const Vec2 end = dock(stage, pen, span, span.to.body, to, -heading, offset);
    const double usual_length = norm(gap) - outline_reach(stage, span.from.body, normalized(gap)) -
                                outline_reach(stage, span.to.body, normalized(gap));
    const double usual_side = dot(perpendicular(normalized(gap)), upper_side(normalized(gap)));
    return {begin, end, std::max(usual_length, 0.3 * stage.unit),
            std::copysign(1.0, lane != 0 ? lane : usual_side) * perpendicular(heading)};
}

SymbolPlace draw_brackets(const Stage& stage, const Pen& pen, const Plant::Measure& span) {
    const Vec2 rise = normalized(span.gap);
    const Vec2 foot = stage.pose.position(span.from) + outline_reach(stage, span.from.body, rise) * rise;
    const Vec2 head = stage.pose.position(span.to) - outline_reach(stage, span.to.body, rise) * rise;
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

double outline_reach(const Stage& stage, int body, Vec2 heading) {
    const Figure::Body& shown = stage.figure.bodies[body];
    if (shown.look == Look::ball) return shown.half.x;
    if (shown.look != Look::block && shown.look != Look::cart && shown.look != Look::storey) return 0;
    const Vec2 track = stage.plant.bodies[body].track;
    return 1 / std::max(std::abs(dot(heading, track)) / shown.half.x, std::abs(cross(heading, track)) / shown.half.y);
}

void draw_outrigger(const Stage& stage, const Pen& pen, const Plant::Measure& span, int body, Vec2 point, Vec2 reach) {
    const Figure::Body& shown = stage.figure.bodies[body];
    double face = shown.look == Look::ball ? 0 : outline_reach(stage, body, span.axis);
    if (shown.look == Look::wall && std::abs(dot(shown.facing, span.axis)) < 0.01) face = shown.half.y;
    if (face < norm(reach)) pen.line({point, point + reach});
}

std::optional<SymbolPlace> draw_span_ends(const Stage& stage, const Pen& pen, int part) {
    const Plant::Measure& span = *measure_of_part(stage.plant, part);
    const double reach = std::max(stage.figure.bodies[span.from.body].half.x, stage.figure.bodies[span.to.body].half.x);
    if (!stage.sees(stage.pose.position(span.from), stage.pose.position(span.to), reach)) return std::nullopt;
    const Figure::Span& laid = stage.figure.spans[part];
    return laid.shear ? draw_brackets(stage, pen, span) : draw_docks(stage, pen, span, laid.lane);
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
    const Vec2 from = space.pose.position(span.from);
    const Vec2 to = space.pose.position(span.to);
    const Vec2 heading = normalized(to - from);
    const Vec2 lane = (laid.shear ? 0 : laid.lane) * perpendicular(heading);
    const Vec2 brace = laid.shear ? 0.4 * space.unit * span.axis : Vec2{};
    const auto inset = [&](int body) {
        return laid.shear || space.plant.bodies[body].coordinate < 0
                   ? 0
                   : std::min(space.figure.bodies[body].half.x, space.figure.bodies[body].half.y);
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
    space.set_depth(std::max(space.layer(span.from.body), space.layer(span.to.body)));
}

}  // namespace oscilla::parts
