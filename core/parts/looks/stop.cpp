#include <algorithm>

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"
#include "core/scene/tracks.h"

namespace oscilla::parts::stop {
namespace {

/// Where a mass or wheel touches the wall at a limit of its coordinate, and the way that the wall faces.
std::pair<Vec2, Vec2> wall_at(const Figure& figure, const Mechanics<double>& pose, int body, double limit,
                              double side) {
    const double drawn = drawn_coordinate(figure, figure.plant->bodies[body], 0, limit, 1);
    const TrackPoint point = placed(figure, pose, body, track_point(figure, body, drawn));
    const Figure::Body& shown = figure.bodies[body];
    double reach = shown.radius;
    for (const Vec2 corner : shown.corners)
        reach = std::max(reach, side * dot(corner, figure.plant->bodies[body].track));
    for (int k = 0; k < std::ssize(figure.bodies); ++k) {
        const Plant::Body& link = figure.plant->bodies[k];
        if (link.is_link() && link.hinge.body == body && figure.bodies[k].look == Look::wheel)
            reach =
                std::max(reach, side * dot(link.hinge.arm, figure.plant->bodies[body].track) + figure.bodies[k].radius);
    }
    return {point.centre + side * reach * point.along, -side * point.along};
}

/// A piece of wall that the body touches at its limit. `side` is +1 for the upper limit.
void draw_limit(const Stage& stage, const Pen& pen, int index, double limit, double side) {
    const Plant::Body& body = stage.plant.bodies[index];
    const Figure::Body& shown = stage.figure.bodies[index];
    limit *= stage.figure.linear ? stage.magnification : 1;
    if (!body.is_link()) {
        const auto [face, facing] = wall_at(stage.figure, stage.pose, index, limit, side);
        const bool is_small = body.is_curved || stage.plant.bodies[body.hinge.body].coordinate >= 0;
        const double half =
            is_small ? std::max(shown.half.y, 0.11 * stage.unit) : std::max(0.8 * shown.half.y, 0.2 * stage.unit);
        // On a surface it stands on that.
        const Vec2 up = -side * shown.track.side * perpendicular(facing);
        return pen.ground(face + (shown.track.look == TrackLook::surface ? half - shown.track.sole : 0) * up, facing,
                          half);
    }
    const double length = norm(body.tip);
    const double size = std::min(stage.unit, 2 * length);
    const Vec2 across = perpendicular(body.arm(direction(stage.pose.body(body.hinge.body).angle + limit)));
    const Vec2 along = -perpendicular(across);
    const bool is_round = shown.radius > 0;
    const double clearance = shown.look == Look::bar ? 0.05 * size : 0.015 * size;
    const Vec2 face = stage.origin(index) + (is_round ? shown.radius + 0.14 * size : 0.6 * length) * along;
    if (stage.plant.bodies[body.hinge.body].coordinate >= 0) pen.aside().dashes(stage.origin(index), face);
    pen.ground(face + side * clearance * across, -side * across, 0.12 * size);
}

void draw_symbol(const Stage& stage, int part) {
    const Plant::Contact& contact = stage.plant.contacts[stage.system.primitives[part].contact];
    const System::Contact& given = stage.system.contacts[stage.system.primitives[part].contact];
    const Pen pen = stage.pen(part, Role::element);
    if (contact.coordinate < 0 || (!given.min && !given.max))
        return pen.ground(stage.origin(contact.body) + Vec2{0.6 * stage.unit, 0}, {-1, 0}, 0.2 * stage.unit);
    if (given.min) draw_limit(stage, pen, contact.body, contact.min, -1);
    if (given.max) draw_limit(stage, pen, contact.body, contact.max, 1);
}

/// A wall or a peg at each limit.
void add_solids(SolidBuilder& space, int part) {
    const Plant::Contact& contact = space.plant.contacts[space.system.primitives[part].contact];
    const Plant::Body& body = space.plant.bodies[contact.body];
    const Vec2 half = space.figure.bodies[contact.body].half;
    for (const double side : {-1.0, 1.0}) {
        const double limit = (side < 0 ? contact.min : contact.max) * (space.figure.linear ? space.magnification : 1);
        if (!std::isfinite(limit)) continue;
        if (!body.is_link()) {
            const auto [face, facing] = wall_at(space.figure, space.pose, contact.body, limit, side);
            space.add_wall(face, facing, half.y);
            continue;
        }
        const Vec2 turn = direction(space.pose.body(body.hinge.body).angle + limit);
        space
            .add_facing(
                space.origin(contact.body) + rotated(0.6 * body.tip + body.arm({0, 0.09 * side * space.unit}), turn),
                0.08 * space.unit, 0.2 * space.unit)
            .depth = space.layer(contact.body);
    }
}

}  // namespace

PartLook look() { return {Layer::constraints, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::stop
