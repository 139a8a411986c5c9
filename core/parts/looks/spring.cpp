#include <algorithm>

#include "core/parts/common/looks/span_look.h"

namespace oscilla::parts::spring {
namespace {

double half_storey(const Figure& figure, const Plant::Measure& span) {
    return 0.88 *
           std::max({figure.bodies[span.from.body].half.x, figure.bodies[span.to.body].half.x, 0.15 * figure.unit});
}

/// Across the line through its ends it is a pair of columns, clamped at both ends.
void draw_columns(const Stage& stage, const Pen& pen, const Plant::Measure& span) {
    const Vec2 rise = normalized(span.gap);
    const Vec2 foot = edge_of(stage, span.from, rise);
    const Vec2 head = edge_of(stage, span.to, -rise);
    const Vec2 height = dot(head - foot, rise) * rise;
    const Vec2 sway = head - foot - height;
    const double half_width = half_storey(stage.figure, span);
    if (!stage.sees(foot, head, half_width)) return;
    constexpr int pieces = 16;
    for (const double side : {-half_width, half_width}) {
        std::vector<Vec2> column;
        for (int k = 0; k <= pieces; ++k) {
            const double s = static_cast<double>(k) / pieces;
            column.push_back(foot + side * span.axis + s * height + s * s * (3 - 2 * s) * sway);
        }
        pen.line(std::move(column), 2.2);
        draw_outrigger(stage, pen, span, span.from.body, foot, side * span.axis);
        draw_outrigger(stage, pen, span, span.to.body, head, side * span.axis);
    }
    pen.label_beside(0.5 * (foot + head) + (half_width + 0.03 * stage.unit) * span.axis, span.axis,
                     stage.element_label(stage.system.primitives[pen.part].element, "N/m"));
}

void draw_symbol(const Stage& stage, int part) {
    const Pen pen = stage.pen(part, Role::element);
    if (stage.figure.spans[part].shear) return draw_columns(stage, pen, *measure_of_part(stage.plant, part));
    const std::optional<SymbolPlace> place = draw_span_ends(stage, pen, part);
    if (!place) return;
    pen.coil(place->from, place->to, place->usual_length);
    label_span(stage, pen, *place, "N/m");
}

void add_solids(SolidBuilder& space, int part) {
    if (!space.figure.spans[part].shear) {
        return add_span_solids(space, part, [&](const SymbolPlace& at) {
            space.add_coil(at.from, at.to, at.usual_length, 0.16 * space.unit);
        });
    }
    const Plant::Measure& span = *measure_of_part(space.plant, part);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 aside = side * half_storey(space.figure, span) * span.axis;
        for (const double depth : {-0.25, 0.25}) {
            space
                .add_between(Solid::Form::cylinder, space.pose.position(span.from) + aside,
                             space.pose.position(span.to) + aside, 0.05 * space.unit)
                .depth = depth * space.unit;
        }
    }
}

}  // namespace

PartLook look() { return {Layer::spans, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::spring
