#include <algorithm>
#include <numbers>

#include "core/scene/stage.h"

namespace oscilla {
namespace {

constexpr double body_wash = 0.2;
/// With more links than this, their angles and labels would hide them.
constexpr int most_annotated_links = 5;

Notation coordinate_caption(const Stage& stage, int coordinate) {
    return stage.blank.em > 0 ? name_notation(stage.system.state_name(coordinate)) : Notation{};
}

bool annotates_links(const Stage& stage) {
    return std::ranges::count_if(stage.plant.bodies, &Plant::Body::is_link) <= most_annotated_links;
}

double wheel_radius(const Stage& stage, int body) {
    return (stage.figure.bodies[body].look == Look::cart ? 0.075 : 0.045) * stage.unit;
}

bool rolls(const Stage& stage, int body) {
    const Look look = stage.figure.bodies[body].look;
    return (look == Look::block || look == Look::cart) && stage.plant.bodies[body].kind == System::BodyKind::slider &&
           std::abs(stage.plant.bodies[body].track.y) < 0.9 && !stage.figure.bodies[body].rough;
}

/// Where a coordinate is 0, and which way it counts.
void draw_coordinate_mark(const Pen& pen, Vec2 zero, Vec2 heading, Notation name) {
    const Vec2 tick = 0.045 * pen.unit * perpendicular(heading);
    const Vec2 tip = zero + 0.24 * pen.unit * heading;
    pen.line({zero - tick, zero + tick}, 0.7);
    pen.arrow({zero, tip}, 0.7);
    pen.label_beside(tip, heading, std::move(name));
}

void draw_track(const Stage& stage, int index) {
    const Plant::Body& body = stage.plant.bodies[index];
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(stage.system.bodies[index].part, Role::backdrop);
    const Vec2 up = upper_side(body.track);
    const double shift = dot(stage.origin(index) - body.origin, body.track);
    const double reach = shown.half.x + (shown.hemmed ? 0.3 : 0.9) * stage.unit;
    // The track grows in whole strokes of its hatching, which then stands still.
    const double pitch = 0.0751 * stage.unit;
    const double begin = pitch * std::floor(std::min(-reach, shift - shown.half.x) / pitch);
    const double end = pitch * std::ceil(std::max(reach, shift + shown.half.x) / pitch);
    Vec2 mark = body.origin - (shown.half.y + 0.14 * stage.unit) * up;
    if (rolls(stage, index)) {
        const Vec2 floor = body.origin - (shown.half.y + 2 * wheel_radius(stage, index)) * up;
        pen.aside().ground(floor + 0.5 * (begin + end) * body.track, up, 0.5 * (end - begin));
        mark = floor - 0.2 * stage.unit * up;
        if (shown.carries) mark += 0.6 * reach * body.track;  // clear of the link's plumb line
    } else if (shown.rough && shown.look != Look::storey) {
        const Vec2 floor = body.origin - (shown.half.y + 0.04 * stage.unit) * up;
        pen.aside().ground(floor + 0.5 * (begin + end) * body.track, up, 0.5 * (end - begin));
        mark = floor - 0.2 * stage.unit * up;
    } else if (shown.look == Look::storey) {
        mark = body.origin + (shown.half.x + 0.45 * stage.unit) * body.track;
    } else {
        const double half_width = shown.look == Look::ball ? 0 : shown.half.y + 0.03 * stage.unit;
        for (const Vec2 side : {half_width * up, -half_width * up}) {
            pen.aside().dashes(body.origin + side + begin * body.track, body.origin + side + end * body.track);
        }
    }
    draw_coordinate_mark(pen, mark, body.track, coordinate_caption(stage, body.coordinate));
}

void draw_angle_mark(const Stage& stage, int index) {
    const Plant::Body& body = stage.plant.bodies[index];
    const Pen pen = stage.pen(stage.system.bodies[index].part, Role::backdrop);
    const Vec2 hinge = stage.origin(index);
    const double length = norm(body.tip);
    const Notation name = coordinate_caption(stage, body.coordinate);
    if (stage.figure.bodies[index].look == Look::disc) {
        pen.label_beside(hinge - Vec2{0, length + 0.03 * stage.unit}, {0, -1}, name);
        return;
    }
    const bool on_mass = stage.plant.bodies[body.hinge.body].kind == System::BodyKind::slider;
    const bool stands = stage.plant.bodies[body.hinge.body].kind == System::BodyKind::anchor &&
                        stage.figure.bodies[body.hinge.body].facing.y > 0.5;
    const double least = stands ? std::min(0.36 * stage.unit, 0.9 * length) : 0;  // clear of the mount beneath it
    const double radius = stage.figure.bodies[index].look == Look::wheel
                              ? length + 0.1 * stage.unit
                              : std::clamp((on_mass ? 0.62 : 0.4) * length, least, 0.7 * stage.unit);
    const double angle = std::remainder(stage.pose.body(index).angle, 2 * std::numbers::pi);
    const double down = -std::numbers::pi / 2;
    const double clearance = std::min(std::abs(angle), 0.045 * stage.unit / radius);
    pen.aside().dashes(hinge, hinge - Vec2{0, 1.25 * radius});
    pen.arrow(arc(hinge, radius, down, down + angle - std::copysign(clearance, angle)), 0.55);
    // The name stays on the plumb line, on the side that the link has left free.
    const double side = -std::clamp(angle / 0.15, -1.0, 1.0);
    pen.label(hinge + Vec2{0.85 * side * pen.em, -radius - 0.25 * pen.em}, name);
}

void draw_anchor(const Stage& stage, int index) {
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(stage.system.bodies[index].part, Role::element);
    const Vec2 at = stage.origin(index);
    if (shown.look == Look::wall) {
        pen.ground(at, shown.facing, shown.half.y);
    } else {
        const Vec2 foot = at - 0.15 * stage.unit * shown.facing;
        const Vec2 spread = 0.1 * stage.unit * perpendicular(shown.facing);
        pen.plate({at, foot + spread, foot - spread}, 0.1);
        pen.ground(foot, shown.facing, 0.22 * stage.unit);
        pen.ring(at, 0.035 * stage.unit, 0);
    }
}

void draw_mass(const Stage& stage, int index) {
    const Plant::Body& body = stage.plant.bodies[index];
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(stage.system.bodies[index].part, Role::body);
    const Vec2 centre = stage.origin(index);
    const Vec2 up = upper_side(body.track);
    Notation name = stage.label_of(stage.system.bodies[index].mass.expression, "kg");
    if (shown.look == Look::ball) {
        pen.ring(centre, shown.half.x, body_wash);
    } else {
        pen.plate(rectangle(centre, shown.half, body.track), body_wash);
    }
    if (rolls(stage, index) && pen.resolves(0.1)) {
        const double radius = wheel_radius(stage, index);
        for (const double side : {-0.6, 0.6})
            pen.ring(centre + side * shown.half.x * body.track - (shown.half.y + radius) * up, radius, 0);
    }
    const Vec2 room = std::abs(body.track.y) < 0.7 ? shown.half : Vec2{shown.half.y, shown.half.x};
    if (Label{{}, name, pen.em}.half_size().x > room.x) {
        pen.label_beside(centre + Vec2{0, room.y}, {0, 1}, std::move(name));
    } else if (shown.carries) {
        pen.label(centre + (shown.look == Look::cart ? Vec2{-0.58 * room.x, 0} : Vec2{0, 0.6 * room.y}),
                  std::move(name));
    } else {
        pen.label(centre, std::move(name));
    }
}

void draw_flywheel(const Stage& stage, int index, const Pen& pen) {
    const Vec2 hinge = stage.origin(index);
    const double radius = norm(stage.plant.bodies[index].tip);
    const double angle = stage.pose.body(index).angle;
    Vec2 rim = radius * stage.along(index);
    if (stage.figure.bodies[index].look == Look::wheel) {
        pen.ring(hinge, radius, body_wash);
    } else {
        const auto [down, forward] = disc_axes(radius);
        const Vec2 back = hinge - Vec2{0.09 * stage.unit, 0};
        std::vector<Vec2> edge = arc(back, down, forward, std::numbers::pi, 2 * std::numbers::pi);
        edge.insert(edge.end(), {hinge + down, hinge - down});
        pen.plate(std::move(edge), 0.45);
        pen.plate(arc(hinge, down, forward, 0, 2 * std::numbers::pi), body_wash);
        rim = std::cos(angle) * down + std::sin(angle) * forward;
    }
    for (const double share : {-0.9, 0.9}) pen.line({hinge, hinge + share * rim}, 1.2);
    pen.dot(hinge + 0.8 * rim, 0.035 * stage.unit);
    pen.label_beside(hinge + Vec2{0, radius}, {0, 1}, caption(stage.system.bodies[index].inertia.expression, "kg·m²"));
}

/// A link's label keeps to its right, unless a neighbour is folded back over that side.
Vec2 free_side(const Stage& stage, int index) {
    const Vec2 along = stage.along(index);
    for (const Plant::Pin& pin : stage.plant.pins) {  // in a loop, the outside
        const int other = pin.from.body == index ? pin.to.body : pin.from.body;
        if ((pin.from.body == index || pin.to.body == index) && stage.plant.bodies[other].is_link())
            return std::copysign(1.0, cross(along, stage.along(other))) * perpendicular(along);
    }
    for (int k = 0; k < stage.system.missing_body(); ++k) {
        const bool is_child = stage.plant.bodies[k].hinge.body == index;
        if (!stage.plant.bodies[k].is_link() || (!is_child && k != stage.plant.bodies[index].hinge.body)) continue;
        const Vec2 away = is_child ? stage.along(k) : -stage.along(k);
        if (dot(along, stage.along(k)) < 0.4 && cross(along, away) > 0) return -perpendicular(along);
    }
    return perpendicular(along);
}

void draw_link(const Stage& stage, int index, bool annotated) {
    const Plant::Body& body = stage.plant.bodies[index];
    const System::Body& given = stage.system.bodies[index];
    const Look look = stage.figure.bodies[index].look;
    const Pen pen = stage.pen(given.part, Role::body);
    const Vec2 hinge = stage.origin(index);
    const Vec2 tip = stage.pose.position({index, body.tip});
    const Vec2 centre = stage.pose.position({index, body.com});
    const Vec2 across = annotated ? free_side(stage, index) : Vec2{};
    const double size = std::min(stage.unit, 2 * norm(body.tip));
    if (look == Look::bob) {
        pen.line({hinge, tip}, 1.8);
        pen.ring(tip, 0.11 * size, 0.45);
        if (annotated) pen.label_beside(tip + 0.11 * size * across, across, caption(given.mass.expression, "kg"));
        if (annotated) pen.label_beside(hinge + 0.6 * (tip - hinge), across, caption(given.length.expression, "m"));
    } else if (look == Look::bar) {
        if (distance_to_segment(centre, hinge, tip) > 0.04 * size) pen.plate({hinge, tip, centre}, 0.08);
        pen.bar({hinge, tip}, 0.1 * size);
        if (0.1 * size >= pen.pixel) {
            pen.in(pen.paint.washed(body_wash)).bar({hinge, tip}, 0.07 * size);
            pen.dot(centre, 0.022 * size);
        }
        if (annotated) {
            pen.label_beside(hinge + 0.68 * (tip - hinge) + 0.05 * size * across, across,
                             stage.label_of(given.mass.expression, "kg") + Notation{{", "}} +
                                 stage.label_of(given.length.expression, "m"));
        }
    } else {
        draw_flywheel(stage, index, pen);
    }
    if (look != Look::disc && 0.1 * size >= pen.pixel) pen.in(ink_paint).ring(hinge, 0.033 * size, 0);
}

}  // namespace

std::pair<Vec2, Vec2> disc_axes(double radius) { return {{0, -radius}, {0.36 * radius, 0}}; }

void draw_supports(const Stage& stage) {
    const bool annotated = annotates_links(stage);
    for (int k = 0; k < stage.system.missing_body(); ++k) {
        const Plant::Body& body = stage.plant.bodies[k];
        if ((body.kind != System::BodyKind::anchor && !stage.blank.resolves(0.1)) || !stage.sees(k)) continue;
        if (body.kind == System::BodyKind::slider) draw_track(stage, k);
        if (body.is_link() && annotated) draw_angle_mark(stage, k);
        if (body.kind == System::BodyKind::anchor && stage.figure.bodies[k].look != Look::bearing)
            draw_anchor(stage, k);
        if (body.kind != System::BodyKind::free) continue;
        const Pen pen = stage.pen(stage.system.bodies[k].part, Role::backdrop);
        const Vec2 corner = body.origin + Vec2{0.7 * stage.unit, 0};
        pen.aside().dashes(body.origin, corner);
        draw_coordinate_mark(pen, corner, {1, 0}, coordinate_caption(stage, body.coordinate));
        draw_coordinate_mark(pen, corner, {0, 1}, coordinate_caption(stage, body.coordinate + 1));
    }
}

void draw_bodies(const Stage& stage) {
    const bool annotated = annotates_links(stage);
    for (const int k : stage.system.body_order) {
        if (!stage.sees(k)) continue;
        if (stage.plant.bodies[k].is_link()) {
            draw_link(stage, k, annotated);
        } else if (stage.plant.bodies[k].kind != System::BodyKind::anchor) {
            draw_mass(stage, k);
        }
    }
}

}  // namespace oscilla
