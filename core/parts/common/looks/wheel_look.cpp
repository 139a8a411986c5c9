#include "core/parts/common/looks/wheel_look.h"

#include <algorithm>
#include <numbers>

#include "core/parts/common/looks/body_look.h"
#include "core/scene/gears.h"

namespace oscilla::parts {
namespace {

/// The gear whose teeth are a body's rim, or null.
const Figure::Gear* rim_gear(const Figure& figure, int body) {
    const Figure::Body& shown = figure.bodies[body];
    if (shown.gears.empty()) return nullptr;
    const Figure::Gear& largest = figure.gears[shown.gears.front()];
    return outer_radius(largest) >= shown.radius ? &largest : nullptr;
}

/// Lit from the upper left, with a great circle that turns.
void draw_sphere(const Pen& pen, Vec2 centre, double radius, Vec2 mark) {
    constexpr int shades = 8;
    pen.ring(centre, radius, 0.42);
    for (int k = 1; k <= shades && radius > 4 * pen.pixel; ++k) {
        const double share = static_cast<double>(k) / shades;
        pen.in(pen.paint.washed(0.42 - 0.36 * share))
            .dot(centre + 0.3 * share * radius * Vec2{-1, 1}, (0.92 - 0.76 * share) * radius);
    }
    pen.line(arc(centre, 0.97 * radius * mark, 0.35 * radius * perpendicular(mark), 0, std::numbers::pi), 0.6);
}

}  // namespace

void draw_gear(const Stage& stage, const Pen& pen, int gear) {
    const Figure::Gear& shown = stage.figure.gears[gear];
    const Vec2 centre = stage.pose.position(shown.centre);
    const double module = shown.module();
    const double angle = gear_angle(stage.figure, stage.pose, gear);
    const Pen wash = pen.in(pen.paint.washed(shown.plane > 0 ? 1.6 * body_wash : body_wash));
    if (shown.is_internal) {
        wash.bar(arc(centre, shown.radius + 0.5 * (dedendum + gear_backing) * module, 0, 2 * std::numbers::pi),
                 (gear_backing - dedendum) * module);
        pen.circle(centre, outer_radius(shown), 1.15);
    } else {
        wash.dot(centre, shown.radius - dedendum * module);
    }
    if (module < pen.pixel) return pen.circle(centre, shown.radius, 1.15);
    // One stroke that runs out into each tooth fills them all.
    std::vector<Vec2> filling;
    for (int tooth = 0; tooth < shown.teeth; ++tooth) {
        for (const Vec2 point : {Vec2{0, -1.55}, {-0.13, -1}, {0, 0.3}, {0.13, -1}, {0, -1.55}})
            filling.push_back(centre + on_gear(shown, angle, point + Vec2{1.0 * tooth, 0}));
    }
    wash.bar(std::move(filling), module);
    std::vector<Vec2> outline = tooth_profile(0, shown.teeth - 1);
    for (Vec2& corner : outline) corner = centre + on_gear(shown, angle, corner);
    outline.push_back(outline.front());
    pen.bar(std::move(outline), std::min(0.013 * stage.unit, 0.3 * module));
}

void draw_circles(const Stage& stage, const Pen& pen, int body) {
    const Figure::Body& shown = stage.figure.bodies[body];
    auto gear = shown.gears.begin();
    double strength = body_wash;
    for (const Figure::Drum& drum : shown.drums) {
        for (; gear != shown.gears.end() && stage.figure.gears[*gear].radius > drum.radius; ++gear)
            draw_gear(stage, pen, *gear);
        if (shown.radius > 0 && drum.radius > 1.001 * shown.radius) continue;
        if (drum.radius < 0.999 * shown.radius || gear != shown.gears.begin())
            strength = std::min(strength + 0.14, 0.6);
        pen.ring(stage.origin(body), drum.radius, strength);
    }
    for (; gear != shown.gears.end(); ++gear) draw_gear(stage, pen, *gear);
}

void draw_wheel(const Stage& stage, const Pen& pen, int body, Vec2 mark) {
    const Figure::Body& shown = stage.figure.bodies[body];
    const Vec2 centre = stage.origin(body);
    const Figure::Gear* rim = rim_gear(stage.figure, body);
    const double radius = rim != nullptr ? rim->radius - 1.4 * rim->module() : shown.radius;
    const double spot = std::min(0.035 * stage.unit, 0.12 * radius);
    mark = rotated(mark, stage.pose.body(body).attitude);
    // The flange of a reel reaches beneath the rail that its axle rolls on.
    for (const Figure::Drum& drum : shown.drums) {
        if (drum.radius > 1.001 * shown.radius) pen.ring(centre, drum.radius, 0.5 * body_wash);
    }
    if (shown.wheel == WheelLook::sphere) {
        draw_sphere(pen, centre, radius, mark);
    } else if (shown.wheel == WheelLook::hoop) {
        pen.ring(centre, radius, 0.5);
        pen.ring(centre, 0.84 * radius, 0);
    } else if (rim == nullptr) {
        pen.ring(centre, radius, body_wash);
    }
    draw_circles(stage, pen, body);
    if (radius < 2 * pen.pixel) return;
    if (rim != nullptr && rim->is_internal)
        return pen.dot(centre + (rim->radius + 2 * rim->module()) * mark, 0.7 * rim->module());
    const bool is_flywheel = stage.plant.bodies[body].is_link() && shown.drums.empty() && shown.gears.empty();
    if (shown.wheel == WheelLook::hoop) {
        pen.line({centre, centre + 0.84 * radius * mark}, 0.5);
        return pen.dot(centre + 0.92 * radius * mark, 0.08 * radius);
    }
    if (shown.wheel == WheelLook::disc)
        pen.line({centre - (is_flywheel ? 0.9 : 0) * radius * mark, centre + (is_flywheel ? 0.9 : 0.8) * radius * mark},
                 is_flywheel ? 1.2 : 0.9);
    pen.dot(centre + 0.8 * radius * mark, spot);
}

Notation draw_radii(const Stage& stage, const Pen& pen, int body) {
    const Figure::Body& shown = stage.figure.bodies[body];
    std::vector<Figure::Drum> circles = shown.drums;
    const double rolling = stage.plant.bodies[body].radius;
    if (rolling > 0 && std::ranges::count(circles, rolling, &Figure::Drum::radius) == 0)
        circles.insert(circles.begin(), {rolling, stage.system.bodies[body].radius.expression});
    Notation others;
    double angle = 0.65;
    for (const Figure::Drum& circle : circles) {
        if (pen.em == 0 || names_in(circle.formula).empty() || shown.track.lane > 0) continue;
        Notation name = caption(circle.formula, "m");
        if (circle.radius < 0.13 * stage.unit || Label{{}, name, pen.em}.half_size().x > 1.2 * pen.em) {
            others = listed(others, name);
            continue;
        }
        const Vec2 centre = stage.origin(body);
        const Vec2 way = direction(angle);
        const Pen ink = pen.in(ink_paint);
        ink.as(Role::backdrop).arrow({centre, centre + circle.radius * way}, 0.45);
        const double inner = &circle == &circles.back() ? 0 : std::min((&circle + 1)->radius, circle.radius);
        if (circle.radius - inner > 1.5 * pen.em) {
            ink.label_beside(centre + (inner + 0.5 * (circle.radius - inner)) * way, upper_side(way), std::move(name));
        } else {
            ink.label_beside(centre + circle.radius * way, way, std::move(name));
        }
        angle -= 1.4;
    }
    return others;
}

double gear_depth(const SolidBuilder& space, int gear) {
    return (0.08 * space.figure.gears[gear].plane - 0.075) * space.unit;
}

void add_gear(SolidBuilder& space, int gear) {
    const Figure::Gear& shown = space.figure.gears[gear];
    const double diameter = 2 * outer_radius(shown);
    Solid& solid =
        space.add(shown.is_internal ? Solid::Form::ring_gear : Solid::Form::gear, space.pose.position(shown.centre),
                  {diameter, diameter, 0.075 * space.unit}, gear_angle(space.figure, space.pose, gear));
    solid.turns = shown.teeth;
    if (shown.plane % 2 == 1) solid.paint = solid.paint.washed(0.75);
    solid.depth = gear_depth(space, gear);
}

void add_circles(SolidBuilder& space, int body) {
    const Figure::Body& shown = space.figure.bodies[body];
    for (const Figure::Drum& drum : shown.drums) {
        if (std::abs(drum.radius - shown.radius) < 1e-3 * drum.radius && rim_gear(space.figure, body) == nullptr)
            continue;
        const double front = space.drum_depth(body, drum.radius) + 0.035 * space.unit;
        const double back = space.layer(body) - 0.03 * space.unit;
        Solid& step = space.add_facing(space.origin(body), 2 * drum.radius, front - back, space.pose.body(body).angle);
        step.depth = (front + back) / 2;
        step.paint = step.paint.washed(0.75);
    }
    for (const int gear : shown.gears) add_gear(space, gear);
}

void add_wheel(SolidBuilder& space, int body, Vec2 mark) {
    const Figure::Body& shown = space.figure.bodies[body];
    const Figure::Gear* rim = rim_gear(space.figure, body);
    const Vec2 centre = space.origin(body);
    const double radius = rim != nullptr ? rim->radius - 1.4 * rim->module() : shown.radius;
    const double angle =
        space.pose.body(body).angle + (space.plant.bodies[body].is_link() ? heading_of(perpendicular(mark)) : 0);
    const double thickness = 2 * space.half_depth(body);
    const Vec2 spoke = radius * rotated(mark, space.pose.body(body).attitude);
    if (rim != nullptr) {
        space.add_facing(centre, std::min(0.1 * space.unit, radius), thickness, angle);
    } else if (shown.wheel == WheelLook::disc) {
        space.add_facing(centre, 2 * radius, thickness, angle);
    } else {
        space.add(shown.wheel == WheelLook::hoop ? Solid::Form::ring : Solid::Form::ball, centre,
                  {2 * radius, 2 * radius, thickness}, angle);
    }
    const double width = std::min(0.04 * space.unit, 0.15 * radius);
    if (shown.wheel == WheelLook::sphere) {
        space.add(Solid::Form::cylinder, centre, {width, 2.02 * radius, 2.02 * radius}, angle).paint = ground_paint;
    } else if (rim == nullptr || !rim->is_internal) {
        const double depth = shown.wheel == WheelLook::hoop ? width : thickness + 0.02 * space.unit;
        space.add(Solid::Form::box, centre + 0.48 * spoke, {0.96 * radius, width, depth}, heading_of(spoke)).paint =
            ground_paint;
    }
    space.set_depth(rim != nullptr ? gear_depth(space, shown.gears.front()) : space.layer(body));
    add_circles(space, body);
}

}  // namespace oscilla::parts
