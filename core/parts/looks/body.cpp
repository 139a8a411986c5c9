#include "core/parts/common/looks/body_look.h"
#include "core/parts/common/looks/wheel_look.h"
#include "core/scene/surfaces.h"

namespace oscilla::parts::body {
namespace {

void draw_marks(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (!stage.blank.resolves(0.1) || !stage.sees(index) || is_crowded(stage.figure)) return;
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(part, Role::backdrop);
    draw_plane_marks(stage, pen, index, {-shown.half.x - 0.45 * stage.unit - 1.5 * pen.em, 0});
    const bool stands = shown.half.y > shown.half.x;
    draw_angle_arc(stage, pen, index, stands ? Vec2{0, 1} : Vec2{1, 0},
                   std::max(shown.half.x, shown.half.y) + 0.12 * stage.unit, -1);
}

void draw_body(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (!stage.sees(index)) return;
    const Figure::Body& shown = stage.figure.bodies[index];
    const Pen pen = stage.pen(part, Role::body);
    const Vec2 centre = stage.origin(index);
    draw_brackets(stage, pen, index);
    if (shown.look == Look::wheel) {
        draw_wheel(stage, pen, index, {1, 0});
    } else {
        pen.plate(drawn_corners(stage.figure, stage.pose, index), body_wash);
        draw_circles(stage, pen, index);
    }
    const Notation radii = draw_radii(stage, pen, index);
    draw_place_dimensions(stage, index);
    const double spot = std::min({0.045 * stage.unit, 0.8 * shown.half.x, 0.8 * shown.half.y,
                                  shown.drums.empty() ? HUGE_VAL : 0.4 * shown.drums.back().radius});
    draw_mass_centre(pen, centre, spot);
    if (is_crowded(stage.figure)) return;
    // A disc may hang from a rope, which leaves it straight up.
    const Vec2 side = shown.look == Look::wheel ? direction(shown.drums.empty() ? 1.57 : 0.9)
                                                : rotated(shown.half.y > shown.half.x ? Vec2{1, 0} : Vec2{0, 1},
                                                          stage.pose.body(index).attitude);
    pen.label_beside(centre + (std::min(shown.half.x, shown.half.y) + 0.01 * stage.unit) * side, side,
                     listed(inertia_caption(stage, index), radii));
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    const Figure::Body& shown = space.figure.bodies[index];
    if (shown.look == Look::wheel) {
        add_wheel(space, index, {1, 0});
    } else {
        space.add(Solid::Form::box, space.origin(index),
                  {2 * shown.half.x, 2 * shown.half.y, 2 * space.half_depth(index)}, space.pose.body(index).angle);
        add_circles(space, index);
    }
    add_brackets(space, index);
}

}  // namespace

PartLook look() { return {Layer::bodies, draw_body, add_solids, draw_marks}; }

}  // namespace oscilla::parts::body
