#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::anchor {
namespace {

void draw_ground(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    const Figure::Body& shown = stage.figure.bodies[index];
    if (shown.look == Look::bearing || !stage.sees(index)) return;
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

/// A double arrow for each direction in which the anchor is shaken.
void draw_shaking(const Stage& stage, int part) {
    if (stage.system.primitives[part].support < 0) return;
    const System::Support& support = stage.system.supports[stage.system.primitives[part].support];
    const Figure::Body& shown = stage.figure.bodies[support.body];
    const Pen pen = stage.pen(stage.system.bodies[support.body].part, Role::element);
    const double width = (shown.look == Look::wall ? shown.half.y : 0.22 * stage.unit) + 0.12 * stage.unit;
    const Vec2 base = stage.origin(support.body) - (shown.look == Look::wall ? 0 : 0.15 * stage.unit) * shown.facing;
    for (std::size_t k = 0; k < 2; ++k) {
        const Expression& motion = support.motion[k].expression;
        if (motion.op() == Op::number && motion.number() == 0) continue;
        const Vec2 heading = k == 0 ? Vec2{1, 0} : Vec2{0, 1};
        const bool is_normal = std::abs(dot(heading, shown.facing)) > 0.7;
        const Vec2 side = is_normal ? upper_side(shown.facing) : -shown.facing;
        const Vec2 middle = base + (is_normal ? width : 0.2 * stage.unit) * side;
        for (const double way : {-0.18, 0.18}) pen.arrow({middle, middle + way * stage.unit * heading}, 0.9);
        pen.label_beside(middle + 0.03 * stage.unit * side, side, caption(motion, "m"));
    }
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    const Figure::Body& shown = space.figure.bodies[index];
    if (shown.look == Look::wall) space.add_wall(space.origin(index), shown.facing, shown.half.y);
    if (shown.look != Look::mount) return;
    space.add_facing(space.origin(index), 0.07 * space.unit, 0.3 * space.unit).depth = -0.1 * space.unit;
    Solid& plate =
        space.add(Solid::Form::box, space.origin(index), {0.3 * space.unit, 0.3 * space.unit, 0.06 * space.unit});
    plate.depth = -0.25 * space.unit;
    plate.paint = ground_paint;
}

}  // namespace

PartLook look() { return {Layer::constraints, draw_shaking, add_solids, draw_ground}; }

}  // namespace oscilla::parts::anchor
