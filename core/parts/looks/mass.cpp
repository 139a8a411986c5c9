#include <algorithm>

#include "core/parts/common/looks/body_look.h"
#include "core/parts/common/looks/track_look.h"
#include "core/scene/surfaces.h"

namespace oscilla::parts::mass {
namespace {

void draw_fixed(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].point_mass;
    const Plant::Point& at = stage.plant.point_masses[index].at;
    const Vec2 centre = stage.pose.position(at);
    if (!stage.sees(centre, centre)) return;
    const Pen pen = stage.pen(part, Role::body);
    const double radius = point_mass_radius(stage.figure, part);
    const Vec2 along = stage.along(at.body);
    const Vec2 side = !stage.plant.bodies[at.body].is_link()      ? normalized(stage.pose.arm(at))
                      : at.arm == stage.plant.bodies[at.body].tip ? along
                                                                  : -upper_side(along);
    pen.ring(centre, radius, 0.45);
    pen.label_beside(centre + radius * side, side,
                     stage.label_of(stage.system.point_masses[index].mass.expression, "kg"));
}

void draw_behind(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (index < 0) return;
    if (stage.plant.bodies[index].has_track()) return draw_ground_track(stage, part);
    if (stage.blank.resolves(0.1) && stage.sees(index) && !is_crowded(stage.figure))
        draw_plane_marks(stage, stage.pen(part, Role::backdrop), index, {0.7 * stage.unit, 0});
}

void draw_rollers(const Stage& stage, const Pen& pen, int index) {
    const Figure::Body& shown = stage.figure.bodies[index];
    const TrackPoint here = track_point(stage.figure, stage.pose, index);
    const double radius = roller_radius(stage.figure, index);
    const double reach = std::max(0.6 * shown.half.x, shown.half.x - 0.25 * stage.unit);
    for (const double side : {-reach, reach})
        pen.ring(here.foot(shown.track) + side * here.along + radius * here.up, radius, 0);
}

void draw_body(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (index < 0) return draw_fixed(stage, part);
    if (!stage.sees(index)) return;
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(part, Role::body);
    if (stage.plant.bodies[index].has_track()) draw_carried_track(stage, index);
    draw_brackets(stage, pen, index);
    if (shown.look == Look::ball) {
        pen.ring(stage.origin(index), shown.radius, shown.radius < 0.1 * stage.unit ? 0.45 : body_wash);
    } else {
        pen.plate(drawn_corners(stage.figure, stage.pose, index), body_wash);
    }
    if (shown.track.look == TrackLook::floor && pen.resolves(0.1)) draw_rollers(stage, pen, index);
    if (stage.plant.bodies[index].swings) draw_place_dimensions(stage, index);
    if (is_crowded(stage.figure) && !stage.plant.bodies[index].has_track()) return;
    label_outline(stage, pen, index, stage.label_of(stage.system.bodies[index].mass.expression, "kg"));
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    if (index < 0) {
        const Plant::Point& at = space.plant.point_masses[space.system.primitives[part].point_mass].at;
        space.add_ball(space.pose.position(at), 2 * point_mass_radius(space.figure, part));
        return space.set_depth(space.layer(at.body));
    }
    const Plant::Body& body = space.plant.bodies[index];
    const Figure::Body& shown = space.figure.bodies[index];
    const Vec2 axis = shown.track.side * normalized(body.track);
    const Vec2 attitude = rotated(axis, drawn_attitude(space.figure, space.pose, index));
    const double depth = 2 * space.half_depth(index);
    if (shown.middle == Vec2{} && shown.look != Look::wedge) {
        space.add(shown.look == Look::ball ? Solid::Form::ball : Solid::Form::box, space.origin(index),
                  {2 * shown.half.x, 2 * shown.half.y, depth}, heading_of(shown.track.side * attitude));
    } else {
        space.add_ball(space.origin(index), 0.01 * space.unit);
        std::vector<Vec2> corners = shown.corners;
        for (Vec2& corner : corners) corner = unrotated(corner, axis);
        space.add_prism(corners, space.origin(index), attitude, depth);
    }
    add_brackets(space, index);
    space.set_depth(space.layer(index));
    if (body.has_track()) add_track(space, index);
}

}  // namespace

PartLook look() { return {Layer::bodies, draw_body, add_solids, draw_behind}; }

}  // namespace oscilla::parts::mass
