#include "core/formula/parser.h"
#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::anchor {
namespace {

void draw_fixture(const Stage& stage, const Pen& pen, int index, const Figure::Fixture& fixture) {
    const Vec2 at = stage.pose.position({index, fixture.arm});
    if (fixture.look == Look::wall) pen.ground(at, fixture.facing, fixture.size);
    if (fixture.look != Look::mount) return;
    const Vec2 foot = at - fixture.size * fixture.facing;
    const double width = std::min(fixture.size / 1.5, 0.1 * stage.unit);
    const Vec2 spread = width * perpendicular(fixture.facing);
    // In front of a gear it lets the pointer through to that.
    const Pen over = fixture.is_in_front ? pen.as(Role::backdrop) : pen;
    over.plate({at, foot + spread, foot - spread}, 0.1);
    pen.ground(foot, fixture.facing, (fixture.is_in_front ? 1.4 : 2.2) * width);
    over.ring(at, 0.035 * stage.unit, 0);
}

void draw_fixtures(const Stage& stage, int part, bool in_front) {
    const int index = stage.system.primitives[part].body;
    for (const Figure::Fixture& fixture : stage.figure.bodies[index].fixtures) {
        const Vec2 at = stage.pose.position({index, fixture.arm});
        if (fixture.is_in_front == in_front && stage.sees(at, at, fixture.size))
            draw_fixture(stage, stage.pen(part, Role::element), index, fixture);
    }
}

/// A slope that nothing lies on yet, with its angle at its foot.
void draw_slope(const Stage& stage, int part, const Value& incline) {
    const double angle = stage.plant.evaluate(incline);
    const Vec2 middle = stage.origin(stage.system.primitives[part].body);
    const Vec2 level{angle < 0 ? 1.0 : -1.0, 0};
    const Vec2 uphill = level.x * direction(-angle);
    const Vec2 foot = middle - 1.2 * stage.unit * uphill;
    const Pen pen = stage.pen(part, Role::element);
    pen.ground(middle, perpendicular(direction(-angle)), 1.2 * stage.unit);
    pen.aside().line({foot, foot + stage.unit * level}, 0.6);
    pen.line(arc(foot, 0.6 * stage.unit, heading_of(level), heading_of(level) - angle), 0.5);
    if (incline.is_text() && is_name(incline.text()))
        pen.label(foot + 0.75 * stage.unit * direction(heading_of(level) - 0.35 * angle),
                  name_notation(incline.text()));
}

void draw_behind(const Stage& stage, int part) {
    const Value& incline = stage.plant.document->parts[part].fields["incline"];
    incline.empty() ? draw_fixtures(stage, part, false) : draw_slope(stage, part, incline);
}

/// A double arrow for each direction in which the anchor is shaken.
void draw_shaking(const Stage& stage, int part) {
    if (stage.system.primitives[part].support < 0) return;
    const System::Support& support = stage.system.supports[stage.system.primitives[part].support];
    const Figure::Body& shown = stage.figure.bodies[support.body];
    const Pen pen = stage.pen(stage.system.bodies[support.body].part, Role::element);
    const double width = (shown.look == Look::wall ? shown.half.y : 0.22 * stage.unit) + 0.12 * stage.unit;
    const Figure::Fixture& fixture = shown.fixtures.front();
    const Vec2 base =
        stage.pose.position({support.body, fixture.arm}) - (shown.look == Look::wall ? 0 : fixture.size) * shown.facing;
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

void draw_in_front(const Stage& stage, int part) {
    draw_fixtures(stage, part, true);
    draw_shaking(stage, part);
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    for (const Figure::Fixture& fixture : space.figure.bodies[index].fixtures) {
        const Vec2 at = space.pose.position({index, fixture.arm});
        if (fixture.look == Look::wall) space.add_wall(at, fixture.facing, fixture.size);
        if (fixture.look != Look::mount) continue;
        space.add_facing(at, 0.07 * space.unit, 0.3 * space.unit).depth = -0.1 * space.unit;
        Solid& plate = space.add(Solid::Form::box, at, {0.3 * space.unit, 0.3 * space.unit, 0.06 * space.unit});
        plate.depth = -0.25 * space.unit;
        plate.paint = ground_paint;
    }
}

}  // namespace

PartLook look() { return {Layer::constraints, draw_in_front, add_solids, draw_behind}; }

}  // namespace oscilla::parts::anchor
