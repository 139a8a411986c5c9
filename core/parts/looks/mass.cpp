#include <algorithm>

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::mass {
namespace {

double wheel_radius(const Stage& stage, int body) {
    return (stage.figure.bodies[body].look == Look::cart ? 0.075 : 0.045) * stage.unit;
}

bool rolls(const Stage& stage, int body) {
    const Look look = stage.figure.bodies[body].look;
    return (look == Look::block || look == Look::cart) && stage.plant.bodies[body].kind == System::BodyKind::slider &&
           std::abs(stage.plant.bodies[body].track.y) < 0.9 && !stage.figure.bodies[body].rough;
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
    draw_coordinate_mark(pen, mark, body.track, stage.coordinate_label(body.coordinate));
}

double fixed_radius(const Figure& figure, int part) {
    const double width = figure.plant->evaluate(figure.plant->document->parts[part].fields["size"]);
    return width > 0 ? width / 2 : 0.11 * figure.unit;
}

void draw_fixed(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].point_mass;
    const Plant::Point& at = stage.plant.point_masses[index].at;
    const Vec2 centre = stage.pose.position(at);
    if (!stage.sees(centre, centre)) return;
    const Pen pen = stage.pen(part, Role::body);
    const double radius = fixed_radius(stage.figure, part);
    const Vec2 along = stage.along(at.body);
    const Vec2 side = at.arm == stage.plant.bodies[at.body].tip ? along : -upper_side(along);
    pen.ring(centre, radius, 0.45);
    pen.label_beside(centre + radius * side, side,
                     stage.label_of(stage.system.point_masses[index].mass.expression, "kg"));
}

void draw_behind(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (index < 0) return;
    const Plant::Body& body = stage.plant.bodies[index];
    if (!stage.blank.resolves(0.1) || !stage.sees(index)) return;
    if (body.kind == System::BodyKind::slider) return draw_track(stage, index);
    const Pen pen = stage.pen(part, Role::backdrop);
    const Vec2 corner = body.origin + Vec2{0.7 * stage.unit, 0};
    pen.aside().dashes(body.origin, corner);
    draw_coordinate_mark(pen, corner, {1, 0}, stage.coordinate_label(body.coordinate));
    draw_coordinate_mark(pen, corner, {0, 1}, stage.coordinate_label(body.coordinate + 1));
}

void draw_body(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (index < 0) return draw_fixed(stage, part);
    if (!stage.sees(index)) return;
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

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    if (index < 0) {
        const Plant::Point& at = space.plant.point_masses[space.system.primitives[part].point_mass].at;
        space.add_ball(space.pose.position(at), 2 * fixed_radius(space.figure, part));
        return space.set_depth(space.layer(at.body));
    }
    const Plant::Body& body = space.plant.bodies[index];
    const Figure::Body& shown = space.figure.bodies[index];
    space.add(shown.look == Look::ball ? Solid::Form::ball : Solid::Form::box, space.origin(index),
              {2 * shown.half.x, 2 * shown.half.y, 2 * space.half_depth(index)}, heading_of(body.track));
    if (body.kind != System::BodyKind::slider || shown.look == Look::storey || shown.hemmed) return;
    const double reach = std::max(0.9 * space.unit, norm(space.origin(index) - body.origin)) + shown.half.x;
    space
        .add_between(Solid::Form::cylinder, body.origin - reach * body.track, body.origin + reach * body.track,
                     0.04 * space.unit)
        .paint = ground_paint;
}

}  // namespace

PartLook look() { return {Layer::bodies, draw_body, add_solids, draw_behind}; }

}  // namespace oscilla::parts::mass
