#include "core/parts/common/looks/track_look.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"

namespace oscilla::parts {
namespace {

std::vector<TrackPoint> placed_track(const Figure& figure, const Mechanics<double>& pose, int body, Travel range) {
    std::vector<TrackPoint> points = sample_track(figure, body, range);
    for (TrackPoint& point : points) point = placed(figure, pose, body, point);
    return points;
}

/// The line that lies `depth` beneath the centre's way.
std::vector<Vec2> line_beneath(const std::vector<TrackPoint>& points, double depth) {
    std::vector<Vec2> line;
    for (const TrackPoint& point : points) line.push_back(point.centre - depth * point.up);
    return line;
}

TrackPoint point_at(const Stage& stage, int body, double coordinate) {
    return placed(stage.figure, stage.pose, body, track_point(stage.figure, body, coordinate));
}

/// The name that the track's formula has for its angle, or else that in degrees.
Notation slope_caption(const Stage& stage, int body, double angle) {
    for (const std::string& name : names_in(stage.system.bodies[body].track.expression)) {
        if (std::abs(std::abs(stage.plant.evaluate(name)) - angle) < 1e-9) return name_notation(name);
    }
    return formula_notation(Expression(rounded(angle * 180 / std::numbers::pi, 3))) + Notation{{"°"}};
}

/// The angle at the foot of a slope, against the level or the base of the wedge.
void draw_slope_angle(const Stage& stage, int body) {
    const Figure::Track& track = stage.figure.bodies[body].track;
    const int carrier = stage.plant.bodies[body].hinge.body;
    if (!track.shows_slope || stage.blank.em == 0) return;
    const Vec2 base = rotated(normalized(stage.plant.bodies[carrier].track), stage.pose.body(carrier).attitude);
    const Vec2 along = point_at(stage, body, 0).along;
    const bool falls = dot(along, upper_side(base)) < 0;
    const Vec2 foot = point_at(stage, body, falls ? track.shown.high : track.shown.low).foot(track);
    const Vec2 uphill = falls ? -along : along;
    const Vec2 level = std::copysign(1.0, dot(uphill, base)) * base;
    const double angle = std::atan2(cross(level, uphill), dot(level, uphill));
    // Far enough from the foot for the name to fit in.
    const double radius = std::clamp((stage.blank.em + (track.is_face ? 0 : 0.1 * stage.unit)) / std::abs(angle),
                                     0.3 * stage.unit, 1.1 * stage.unit);
    const Pen pen = stage.blank.as(Role::backdrop);
    const double inside = std::min(radius, 0.45 * (track.shown.high - track.shown.low));
    if (!track.is_face) pen.aside().line({foot, foot + (inside + 1.6 * pen.em) * level}, 0.6);
    pen.line(arc(foot, inside, heading_of(level), heading_of(level) + angle), 0.5);
    Notation name = slope_caption(stage, body, std::abs(angle));
    const double half = Label{{}, name, pen.em}.half_size().x;
    Pen text = track.is_face ? stage.pen(stage.system.bodies[carrier].part, Role::body).in(ink_paint) : pen;
    text.label(
        foot + (inside + half + 0.2 * pen.em) * direction(heading_of(level) + (track.is_face ? 0.45 : 0.35) * angle),
        std::move(name));
}

/// From the centre of a bowl or hill to its surface.
void draw_surface_radius(const Stage& stage, int body) {
    const std::optional<Quantity>& given = stage.system.bodies[body].surface_radius;
    const Figure::Track& track = stage.figure.bodies[body].track;
    if (!given || stage.blank.em == 0 || names_in(given->expression).empty()) return;
    const double radius = given->program.run(Variables<double>{stage.plant.settings.data()});
    if (!std::isfinite(radius)) return;
    const bool starts_ahead = stage.plant.start[stage.plant.bodies[body].coordinate] >= 0;
    const TrackPoint point = point_at(stage, body, 0.6 * (starts_ahead ? track.shown.low : track.shown.high));
    const bool is_near = std::abs(radius) < 3 * stage.unit;
    const Vec2 tail = point.foot(track) + (is_near ? radius : std::copysign(0.7 * stage.unit, radius)) * point.up;
    const Pen faint = stage.blank.aside();
    faint.arrow({tail, point.foot(track)}, 0.5);
    if (is_near) faint.dot(tail, 0.016 * stage.unit);
    const Expression& formula = given->expression;
    stage.blank.label_beside(0.5 * (tail + point.foot(track)), upper_side(point.up),
                             caption(formula.op() == Op::negate ? formula.operands()[0] : formula, "m"));
}

void draw_curved_ground(const Stage& stage, int body, Travel range) {
    const Figure::Track& track = stage.figure.bodies[body].track;
    const std::vector<TrackPoint> points = placed_track(stage.figure, stage.pose, body, range);
    const Pen pen = stage.blank.aside();
    const std::vector<Vec2> surface = line_beneath(points, track.sole);
    if (track.look == TrackLook::wire) return pen.line(surface, 1.3);
    const double depth = 0.075 * stage.unit;
    // The strokes count from the start, so that they stand still while the curve grows.
    const double start = stage.plant.start[stage.plant.bodies[body].coordinate];
    const auto phase =
        static_cast<std::size_t>(std::ranges::lower_bound(points, start, {}, &TrackPoint::coordinate) - points.begin());
    for (std::size_t k = phase % 3; k < points.size() && depth >= pen.pixel; k += 3)
        pen.line({surface[k], surface[k] - depth * (points[k].up + perpendicular(points[k].up))}, 0.55);
    pen.line(surface, 0.8);
}

void draw_straight_ground(const Stage& stage, int body, Travel range) {
    const Figure::Body& shown = stage.figure.bodies[body];
    const Pen pen = stage.blank.aside();
    const TrackPoint zero = point_at(stage, body, 0);
    const double now = stage.pose.travel(body)[0];
    for (const double side : {-1.0, 1.0}) range.include(now + side * (shown.radius > 0 ? 0.5 : 1) * shown.half.x);
    if (const Box& window = stage.options.window; !window.empty()) {
        const double middle = dot(window.centre() - zero.centre, zero.along);
        range = {std::max(range.low, middle - norm(window.size())), std::min(range.high, middle + norm(window.size()))};
    }
    if (!(range.low < range.high)) return;
    // It has whole strokes of hatching, counted from the origin, so that these stand still and are the same for all on
    // it.
    const double pitch = 0.07501 * stage.unit;
    const double phase = std::remainder(dot(stage.plant.bodies[body].origin, zero.along), pitch);
    const double begin = pitch * std::floor((range.low + phase) / pitch + 1e-6) - phase;
    const double end = pitch * std::ceil((range.high + phase) / pitch - 1e-6) - phase;
    if (shown.track.look == TrackLook::floor || shown.track.look == TrackLook::surface)
        return pen.ground(zero.foot(shown.track) + 0.5 * (begin + end) * zero.along, zero.up, 0.5 * (end - begin));
    if (shown.track.look == TrackLook::wire)
        return pen.dashes(zero.centre + begin * zero.along, zero.centre + end * zero.along);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 rail = zero.centre + side * (shown.half.y + 0.03 * stage.unit) * zero.up;
        pen.dashes(rail + begin * zero.along, rail + end * zero.along);
    }
}

/// +1 if the side `up` of a hanging weight has no neighbour nearer than the other, and else −1.
double side_without_neighbour(const Stage& stage, int body, Vec2 up) {
    double nearest = HUGE_VAL;
    for (int k = 0; k < stage.system.missing_body(); ++k) {
        const double offset = dot(stage.plant.bodies[k].origin - stage.plant.bodies[body].origin, up);
        if (std::abs(offset) > 0.02 * stage.unit && std::abs(offset) < std::abs(nearest)) nearest = offset;
    }
    return nearest > 0 ? -1 : 1;
}

void draw_mark(const Stage& stage, int body) {
    const Plant::Body& given = stage.plant.bodies[body];
    const Figure::Body& shown = stage.figure.bodies[body];
    const TrackPoint zero = point_at(stage, body, 0);
    if (zero.coordinate != 0) return;  // the curve has no such point
    const bool rides = stage.plant.bodies[given.hinge.body].coordinate >= 0;
    const bool rests = shown.track.look == TrackLook::floor || shown.track.look == TrackLook::surface;
    const bool is_on_slope = rests && !given.is_curved && std::abs(zero.along.y) > 0.02 && given.radius == 0;
    const bool is_above = (rides && shown.track.look != TrackLook::slot) || (is_on_slope && !shown.carries);
    Vec2 mark = zero.centre - (shown.half.y + 0.14 * stage.unit) * zero.up;
    if (shown.look == Look::storey) {
        mark = zero.centre + (shown.half.x + 0.45 * stage.unit) * zero.along;
    } else if (shown.track.look == TrackLook::none && std::abs(zero.along.y) > 0.5) {
        mark = zero.centre + shown.middle +
               side_without_neighbour(stage, body, zero.up) * (shown.half.y + 0.14 * stage.unit) * zero.up;
    } else if (shown.track.look == TrackLook::none) {
        mark = zero.centre + shown.middle + (shown.half.y + 0.14 * stage.unit) * zero.up;
    } else if (is_above) {
        mark = zero.centre + (shown.half.y + 0.12 * stage.unit) * zero.up;
    } else if (rests) {
        mark = zero.foot(shown.track) - 0.2 * stage.unit * zero.up;
        if (shown.carries && !shown.rough)
            mark +=
                0.6 * (shown.half.x + (shown.hemmed ? 0.3 : 0.9) * stage.unit) * zero.along;  // clear of the plumb line
    }
    mark += (is_above ? 1 : -1) * shown.track.lane * (0.04 * stage.unit + 1.1 * stage.blank.em) * zero.up;
    draw_coordinate_mark(stage.pen(stage.system.bodies[body].part, Role::backdrop), mark, zero.along,
                         stage.coordinate_label(given.coordinate));
}

/// From the ends of a rail, or from the nearest point of a bent wire, to its carrier.
std::vector<std::pair<Vec2, Vec2>> struts_of(const Figure& figure, const Mechanics<double>& pose, int body) {
    const int carrier = figure.plant->bodies[body].hinge.body;
    const Figure::Track& track = figure.bodies[body].track;
    const std::vector<TrackPoint> points = sample_track(figure, body, track.shown);
    const auto gap = [&](const TrackPoint& point) {
        return norm(point.foot(track) - nearest_arm(figure, carrier, point.foot(track)));
    };
    const bool is_wire = track.look != TrackLook::surface;
    const bool is_crossed =
        !figure.plant->bodies[body].is_curved && gap(track_point(figure, body, 0)) < 0.05 * figure.unit;
    std::vector<std::pair<Vec2, Vec2>> struts;
    if (is_wire && is_crossed) return struts;
    for (const TrackPoint& point : is_wire&& points.size() > 2 ? std::vector{std::ranges::min(points, {}, gap)}
                                                               : std::vector{points.front(), points.back()}) {
        if (gap(point) > 0.03 * figure.unit)
            struts.emplace_back(pose.position({carrier, point.foot(track)}),
                                pose.position({carrier, nearest_arm(figure, carrier, point.foot(track))}));
    }
    return struts;
}

}  // namespace

void draw_ground_track(const Stage& stage, int part) {
    const int body = stage.system.primitives[part].body;
    const Plant::Body& given = stage.plant.bodies[body];
    if (stage.plant.bodies[given.hinge.body].coordinate >= 0 || !stage.blank.resolves(0.1) || !stage.sees(body)) return;
    const Travel range = drawn_range(stage.figure, stage.options.extremes, stage.magnification, body);
    if (given.is_curved) {
        draw_curved_ground(stage, body, range);
    } else if (stage.figure.bodies[body].track.look != TrackLook::none) {
        draw_straight_ground(stage, body, range);
    }
    draw_slope_angle(stage, body);
    draw_surface_radius(stage, body);
    draw_mark(stage, body);
}

void draw_carried_track(const Stage& stage, int body) {
    const Figure::Body& shown = stage.figure.bodies[body];
    const Figure::Track& track = shown.track;
    const int carrier = stage.plant.bodies[body].hinge.body;
    if (stage.plant.bodies[carrier].coordinate < 0 || !stage.blank.resolves(0.1)) return;
    const Pen pen = stage.pen(stage.system.bodies[carrier].part, Role::body);
    if (!track.is_face && track.look != TrackLook::none) {
        const std::vector<TrackPoint> points =
            placed_track(stage.figure, stage.pose, body,
                         drawn_range(stage.figure, stage.options.extremes, stage.magnification, body));
        for (const auto& [from, to] : struts_of(stage.figure, stage.pose, body)) pen.line({from, to}, 1.15);
        if (track.look == TrackLook::slot) {
            const double half_width = shown.half.y + 0.02 * stage.unit;
            pen.plate(rectangle(0.5 * (points[0].centre + points[1].centre),
                                {0.5 * norm(points[1].centre - points[0].centre), half_width}, points[0].along),
                      0);
        } else {
            pen.line(line_beneath(points, track.sole + (track.sole > 0 ? 0.012 * stage.unit : 0)), 1.8);
        }
    }
    // The model's track has no end.
    const double now = stage.pose.travel(body)[0];
    if (const double end = std::clamp(now, track.shown.low, track.shown.high);
        end != now && !stage.plant.bodies[body].is_curved)
        pen.aside().dashes(point_at(stage, body, end).foot(track),
                           point_at(stage, body, now + std::copysign(shown.half.x, now - end)).foot(track));
    draw_slope_angle(stage, body);
    draw_surface_radius(stage, body);
    draw_mark(stage, body);
}

void add_track(SolidBuilder& space, int body) {
    constexpr int curve_pieces = 64;
    const Plant::Body& given = space.plant.bodies[body];
    const Figure::Body& shown = space.figure.bodies[body];
    const Figure::Track& track = shown.track;
    const int carrier = given.hinge.body;
    const bool rides = space.plant.bodies[carrier].coordinate >= 0;
    const bool is_surface = track.look == TrackLook::surface;
    if (track.is_face || track.look == TrackLook::none || (shown.hemmed && !rides && !is_surface && !given.is_curved))
        return;
    const std::size_t first = space.solids.size();
    const Paint own = space.paint;
    space.paint = rides ? Paint{Paint::Tone::accent, 1.0 * space.figure.colours[space.system.bodies[carrier].part]}
                        : ground_paint;
    const std::vector<TrackPoint> points = placed_track(
        space.figure, space.pose, body, drawn_range(space.figure, space.extremes, space.magnification, body));
    const double thickness = (is_surface ? rides ? 0.03 : 0.08 : given.is_curved ? 0.025 : 0.04) * space.unit;
    const bool is_slab = is_surface || (track.look == TrackLook::floor && shown.middle != Vec2{});
    // In space there are no rollers or teeth between a mass and its floor.
    const double depth = track.sole - (track.look == TrackLook::floor ? 2 * roller_radius(space.figure, body) : 0) -
                         (shown.rough && !rides && !given.is_curved && given.radius == 0 ? 0.04 * space.unit : 0);
    space.add_wire(line_beneath(points, is_slab ? depth + thickness / 2 : 0), given.is_curved ? curve_pieces : 1,
                   thickness);
    for (std::size_t k = first; k < space.solids.size() && is_slab; ++k) {
        space.solids[k].form = Solid::Form::box;
        space.solids[k].size[2] = std::max((rides ? 0.3 : 0.7) * space.unit, 2 * space.half_depth(body));
    }
    if (rides) {
        for (const auto& [from, to] : struts_of(space.figure, space.pose, body))
            space.add_between(Solid::Form::cylinder, from, to, 0.03 * space.unit);
    }
    for (std::size_t k = first; k < space.solids.size(); ++k) space.solids[k].depth = space.layer(body);
    space.paint = own;
}

}  // namespace oscilla::parts
