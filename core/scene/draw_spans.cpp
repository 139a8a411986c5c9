#include <algorithm>

#include "core/scene/stage.h"

namespace oscilla {
namespace {

/// A spring or a damper.
struct DrawnSpan {
    Pen pen;
    const Plant::Span& span;
    Figure::Element element;
    bool is_spring;
    Notation name;
};

/// How far a body's outline lies from its centre in a direction.
double outline_reach(const Stage& stage, int body, Vec2 heading) {
    const Figure::Body& shown = stage.figure.bodies[body];
    if (shown.look == Look::ball) return shown.half.x;
    if (shown.look != Look::block && shown.look != Look::cart && shown.look != Look::storey) return 0;
    const Vec2 track = stage.plant.bodies[body].track;
    return 1 / std::max(std::abs(dot(heading, track)) / shown.half.x, std::abs(cross(heading, track)) / shown.half.y);
}

void draw_symbol(const DrawnSpan& drawn, Vec2 from, Vec2 to, double usual_length) {
    if (drawn.is_spring) {
        drawn.pen.coil(from, to, usual_length);
    } else {
        drawn.pen.dashpot(from, to, usual_length);
    }
}

/// Where an end's symbol begins. Beside others it needs a face to sit on, or else gets a yoke.
Vec2 dock(const Stage& stage, const DrawnSpan& drawn, int body, Vec2 point, Vec2 heading, Vec2 offset) {
    const Vec2 edge = point + outline_reach(stage, body, heading) * heading;
    const Look look = stage.figure.bodies[body].look;
    if (offset == Vec2{} || (drawn.span.projected && (look == Look::wall || look == Look::block || look == Look::cart)))
        return edge + offset;
    const Vec2 yoke = edge + 0.1 * stage.unit * heading;
    drawn.pen.line({edge, yoke, yoke + offset});
    return yoke + offset;
}

void draw_lengthwise(const Stage& stage, const DrawnSpan& drawn) {
    const Plant::Span& span = drawn.span;
    Vec2 from = stage.pose.position(span.from);
    Vec2 to = stage.pose.position(span.to);
    Vec2 gap = span.gap;
    const bool loose_from = span.from.body == stage.system.missing_body();
    const bool loose_to = span.to.body == stage.system.missing_body() || span.to.body == span.from.body;
    if (loose_from || (loose_to && (from == to || span.to.body != span.from.body))) {
        gap = stage.unit * Vec2{0.75, 0.75};
        from = loose_from ? to - gap : from;
        to = from + gap;
        drawn.pen.dot(loose_from ? from : to, 0.035 * stage.unit);
    }
    // On a straight track the symbol keeps to its faces even when the masses pass each other.
    const Vec2 heading =
        normalized(span.projected && std::abs(cross(gap, span.axis)) < 1e-9 * norm(gap) ? gap : to - from);
    const Vec2 offset = drawn.element.lane * perpendicular(heading);
    const Vec2 begin = dock(stage, drawn, span.from.body, from, heading, offset);
    const Vec2 end = dock(stage, drawn, span.to.body, to, -heading, offset);
    const double usual_length = norm(gap) - outline_reach(stage, span.from.body, normalized(gap)) -
                                outline_reach(stage, span.to.body, normalized(gap));
    draw_symbol(drawn, begin, end, std::max(usual_length, 0.3 * stage.unit));
    const double usual_side = dot(perpendicular(normalized(gap)), upper_side(normalized(gap)));
    const Vec2 side =
        std::copysign(1.0, drawn.element.lane != 0 ? drawn.element.lane : usual_side) * perpendicular(heading);
    drawn.pen.label_beside(0.5 * (begin + end) + 0.07 * stage.unit * side, side, drawn.name);
}

/// A spring is a pair of columns, clamped at both ends; a damper lies between two brackets.
void draw_crosswise(const Stage& stage, const DrawnSpan& drawn) {
    const Plant::Span& span = drawn.span;
    const Vec2 rise = normalized(span.gap);
    const Vec2 foot = stage.pose.position(span.from) + outline_reach(stage, span.from.body, rise) * rise;
    const Vec2 head = stage.pose.position(span.to) - outline_reach(stage, span.to.body, rise) * rise;
    const Vec2 height = dot(head - foot, rise) * rise;
    const Vec2 sway = head - foot - height;
    if (!drawn.is_spring) {
        const Vec2 half = 0.27 * stage.unit * span.axis;
        const Vec2 left = foot - half + 0.4 * height;
        const Vec2 right = head + half - 0.6 * height;
        drawn.pen.line({foot - half, left});
        drawn.pen.line({head + half, right});
        drawn.pen.dashpot(left, right, 2 * norm(half));
        drawn.pen.label_beside(0.5 * (left + right) + 0.06 * stage.unit * rise, rise, drawn.name);
        return;
    }
    constexpr int pieces = 16;
    const double half_width = 0.88 * std::max({stage.figure.bodies[span.from.body].half.x,
                                               stage.figure.bodies[span.to.body].half.x, 0.15 * stage.unit});
    for (const double side : {-half_width, half_width}) {
        std::vector<Vec2> column;
        for (int k = 0; k <= pieces; ++k) {
            const double s = static_cast<double>(k) / pieces;
            column.push_back(foot + side * span.axis + s * height + s * s * (3 - 2 * s) * sway);
        }
        drawn.pen.line(std::move(column), 2.2);
    }
    drawn.pen.label_beside(0.5 * (foot + head) + (half_width + 0.03 * stage.unit) * span.axis, span.axis, drawn.name);
}

bool is_seen(const Stage& stage, const Plant::Span& span) {
    return stage.sees(stage.pose.position(span.from), stage.pose.position(span.to),
                      std::max(stage.figure.bodies[span.from.body].half.x, stage.figure.bodies[span.to.body].half.x));
}

void draw_span(const Stage& stage, const DrawnSpan& drawn) {
    if (drawn.element.shear) {
        draw_crosswise(stage, drawn);
    } else {
        draw_lengthwise(stage, drawn);
    }
}

}  // namespace

void draw_spans(const Stage& stage) {
    for (std::size_t k = 0; k < stage.plant.springs.size(); ++k) {
        if (!is_seen(stage, stage.plant.springs[k].span)) continue;
        const System::Spring& given = stage.system.springs[k];
        draw_span(stage, {stage.pen(given.part, Role::element), stage.plant.springs[k].span, stage.figure.springs[k],
                          true, stage.label_of(given.stiffness.expression, "N/m")});
    }
    for (std::size_t k = 0; k < stage.plant.dampers.size(); ++k) {
        if (!is_seen(stage, stage.plant.dampers[k].span)) continue;
        const System::Damper& given = stage.system.dampers[k];
        draw_span(stage, {stage.pen(given.part, Role::element), stage.plant.dampers[k].span, stage.figure.dampers[k],
                          false, stage.label_of(given.damping.expression, "N·s/m")});
    }
}

}  // namespace oscilla
