#include "core/parts/common/looks/slack_look.h"
#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"
#include "core/scene/wraps.h"

namespace oscilla::parts::rope {
namespace {

/// From its first end to its last.
std::vector<Plant::Measure> spans_of(const Plant& plant, int part) {
    std::vector<Plant::Measure> spans;
    for (const Plant::RopeSpan& span : plant.rope_spans()) {
        if (span.part == part) spans.push_back(*span.measure);
    }
    return spans;
}

/// A rope that is tied to the middle of a mass is seen up to its outline.
Vec2 tied_at(const Figure& figure, const Mechanics<double>& pose, const Plant::Point& end, Vec2 point, Vec2 heading) {
    const Look look = figure.bodies[end.body].look;
    if (end.arm != Vec2{} || look == Look::wheel || look == Look::box) return point;
    return point + outline_reach(figure, pose, end.body, point, heading) * heading;
}

void draw_route(const Stage& stage, int part) {
    const std::vector<Plant::Measure> spans = spans_of(stage.plant, part);
    const Pen pen = stage.pen(part, Role::element);
    const Tangent first = tangent_of(stage.pose, spans.front());
    const Tangent last = tangent_of(stage.pose, spans.back());
    std::vector<Vec2> route{tied_at(stage.figure, stage.pose, spans.front().from, first.from, first.heading)};
    const std::vector<std::optional<double>> slack = slack_of_spans(stage.instant, stage.pose, part);
    for (std::size_t k = 0; k < spans.size(); ++k) {
        const std::vector<Vec2> wrap =
            k + 1 < spans.size() ? wrap_between(stage.pose, spans[k], spans[k + 1])
                                 : std::vector{tied_at(stage.figure, stage.pose, spans[k].to, last.to, -last.heading)};
        if (slack[k] > 1e-6 * stage.unit) {
            const std::vector<Vec2> curve = sagging_line(route.back(), wrap.front(), *slack[k]);
            route.insert(route.end(), curve.begin() + 1, curve.end() - 1);
        }
        route.insert(route.end(), wrap.begin(), wrap.end());
    }
    const auto draw_end = [&](const Plant::Point& end, double radius, Vec2 point) {
        if (radius != 0) return pen.circle(stage.origin(end.body), std::abs(radius), 1.1);
        if (end.body == stage.system.missing_body() || stage.plant.bodies[end.body].coordinate >= 0)
            pen.dot(point, 0.02 * stage.unit);
    };
    draw_end(spans.front().from, spans.front().from_radius, route.front());
    draw_end(spans.back().to, spans.back().to_radius, route.back());
    for (std::size_t k = 1; k < spans.size(); ++k) {
        if (spans[k].from_radius == 0) pen.ring(stage.pose.position(spans[k].from), 0.045 * stage.unit, 0);
    }
    pen.line(std::move(route), 1.1);
    const std::vector<Plant::RopeSpan> all = stage.plant.rope_spans();
    const System::Term* given = std::ranges::find(all, part, &Plant::RopeSpan::part)->given;
    if (const std::optional<Quantity>& length = given->measure.rest) {
        const Vec2 side = -upper_side(first.heading);
        pen.label_beside(0.5 * (first.from + first.to), side, stage.label_of(length->expression, "m"));
    }
}

void add_solids(SolidBuilder& space, int part) {
    constexpr int wrap_pieces = 12;
    const double diameter = 0.022 * space.unit;
    const std::vector<Plant::Measure> spans = spans_of(space.plant, part);
    const std::vector<std::optional<double>> slack = slack_of_spans(space.instant, space.pose, part);
    double depth = 0;
    for (std::size_t k = 0; k < spans.size(); ++k) {
        const Plant::Measure& span = spans[k];
        const Tangent straight = tangent_of(space.pose, span);
        if (slack[k]) {
            space.add_wire(sagging_line(straight.from, straight.to, *slack[k]), wrap_pieces, diameter);
        } else {
            space.add_between(Solid::Form::cylinder, straight.from, straight.to, diameter);
        }
        if (k > 0 && span.from_radius != 0)
            space.add_wire(wrap_between(space.pose, spans[k - 1], span), wrap_pieces, diameter);
        if (k > 0 && span.from_radius == 0)
            space.add(Solid::Form::ring, straight.from, {0.1 * space.unit, 0.1 * space.unit, 0.04 * space.unit});
        depth = std::max({depth, space.drum_depth(span.from.body, std::abs(span.from_radius)),
                          space.drum_depth(span.to.body, std::abs(span.to_radius))});
    }
    for (const auto& [end, radius] : {std::pair(spans.front().from, spans.front().from_radius),
                                      std::pair(spans.back().to, spans.back().to_radius)}) {
        if (radius != 0) space.add_facing(space.pose.position(end), 2 * std::abs(radius) + diameter, 2 * diameter);
    }
    space.set_depth(depth);
}

}  // namespace

PartLook look() { return {Layer::hinges, draw_route, add_solids}; }

}  // namespace oscilla::parts::rope
