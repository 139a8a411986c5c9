#include "core/parts/common/looks/body_look.h"
#include "core/parts/common/looks/track_look.h"
#include "core/parts/common/looks/wheel_look.h"

namespace oscilla::parts::wheel {
namespace {

/// It starts where the wheel touches its ground, or on the side of its centre of mass.
Vec2 mark_of(const Plant::Body& body) {
    return body.own_com != Vec2{} ? normalized(body.own_com) : -perpendicular(body.track);
}

void draw_body(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (!stage.sees(index)) return;
    const Plant::Body& body = stage.plant.bodies[index];
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(part, Role::body);
    const double size = std::min(stage.unit, 3 * body.radius);
    draw_carried_track(stage, index);
    draw_brackets(stage, pen, index);
    draw_wheel(stage, pen, index, mark_of(body));
    if (body.own_com != Vec2{}) draw_mass_centre(pen, stage.pose.position({index, body.own_com}), 0.04 * size);
    const Notation radii = draw_radii(stage, pen, index);
    draw_place_dimensions(stage, index);
    pen.dot(stage.origin(index), 0.02 * size);
    const Vec2 up = track_point(stage.figure, stage.pose, index).up;
    const double radius = std::max(body.radius, shown.drums.empty() ? 0 : shown.drums.front().radius);
    pen.label_beside(stage.origin(index) + 1.02 * radius * up, up, listed(inertia_caption(stage, index), radii));
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    add_wheel(space, index, mark_of(space.plant.bodies[index]));
    add_brackets(space, index);
    add_track(space, index);
}

}  // namespace

PartLook look() { return {Layer::bodies, draw_body, add_solids, draw_ground_track}; }

}  // namespace oscilla::parts::wheel
