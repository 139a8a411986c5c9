#include "core/parts/common/looks/body_look.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/scene/dimensions.h"

namespace oscilla::parts {
namespace {

/// What the arc leaves out of an angle. Until it nearly closes, it is the angle that the plots show.
double whole_turns(double angle) {
    const double turns = angle / (2 * std::numbers::pi);
    return std::abs(turns) < 0.875 ? 0 : std::round(turns);
}

/// "φ − 360°"
Notation less_turns(const Notation& name, double turns) {
    if (turns == 0 || name.empty()) return name;
    return name + Notation{{(turns > 0 ? " − " : " + ") + rounded_text(360 * std::abs(turns), 9) + "°"}};
}

}  // namespace

void draw_brackets(const Stage& stage, const Pen& pen, int body) {
    for (const Vec2 arm : stage.figure.bodies[body].brackets) {
        const std::vector<Vec2> post{drawn_place(stage.figure, stage.pose, body, nearest_arm(stage.figure, body, arm)),
                                     stage.pose.position({body, arm})};
        pen.bar(post, 0.06 * stage.unit);
        if (pen.resolves(0.06)) pen.in(pen.paint.washed(body_wash)).bar(post, 0.03 * stage.unit);
    }
}

void add_brackets(SolidBuilder& space, int body) {
    for (const Vec2 arm : space.figure.bodies[body].brackets) {
        space.add_between(Solid::Form::box,
                          drawn_place(space.figure, space.pose, body, nearest_arm(space.figure, body, arm)),
                          space.pose.position({body, arm}), 0.05 * space.unit);
    }
}

void draw_place_dimensions(const Stage& stage, int body) {
    const Figure::Body& shown = stage.figure.bodies[body];
    if (stage.blank.em == 0 || !stage.annotates_links) return;
    const Pen faint = stage.blank.aside();
    const Pen text = stage.pen(stage.system.bodies[body].part, Role::backdrop).in(ink_paint);
    std::array<double, 4> offsets{};  // of the next line for each half axis
    for (const Offset& place : offsets_of(stage.plant, body)) {
        const bool is_level = place.arm.y == 0;
        const Vec2 side = is_level ? Vec2{0, shown.look == Look::box ? -1.0 : 1.0} : Vec2{1, 0};
        double& offset = offsets[(is_level ? 0 : 2) + (place.arm.x + place.arm.y > 0 ? 1 : 0)];
        if (offset == 0) offset = shown.radius > 0 ? 0 : outline_reach(stage.figure, {body}, side) + 0.14 * stage.unit;
        const auto at = [&](Vec2 arm, double out) { return stage.pose.position({body, arm + out * side}); };
        for (const Vec2 end : {Vec2{}, place.arm}) {
            if (offset > 0) faint.line({at(end, 0.04 * stage.unit), at(end, offset + 0.04 * stage.unit)}, 0.5);
            if (norm(place.arm) > 0.3 * stage.unit || offset > 0)
                faint.arrow({at(0.5 * place.arm, offset), at(end, offset)}, 0.5);
        }
        text.as(shown.radius > 0 && offset == 0 ? Role::body : Role::backdrop)
            .label_beside(at(0.5 * place.arm, offset), rotated(side, stage.pose.body(body).attitude),
                          caption(place.formula, "m"));
        offset += 0.09 * stage.unit + stage.blank.em;
    }
}

void draw_angle_arc(const Stage& stage, const Pen& pen, int body, Vec2 zero, double radius, double side) {
    const Plant::Body& given = stage.plant.bodies[body];
    const Vec2 centre = stage.origin(body);
    const double turns = whole_turns(stage.pose.body(body).angle);
    const double angle = stage.pose.body(body).angle - 2 * std::numbers::pi * turns;
    const double clearance = std::min(std::abs(angle), 0.045 * stage.unit / radius);
    pen.aside().dashes(centre, centre + std::min(1.25 * radius, radius + 0.18 * stage.unit) * zero);
    pen.arrow(arc(centre, radius, heading_of(zero), heading_of(zero) + angle - std::copysign(clearance, angle)), 0.55);
    Notation name = less_turns(stage.coordinate_label(given.coordinate + given.coordinate_count() - 1), turns);
    // Beneath a free body that collides lie the floor and its forces.
    if (given.coordinate_count() == 3 && stage.figure.gaps > 0 && zero.y == 0)
        return pen.label_beside(centre + radius * zero, normalized({1, 1}), std::move(name));
    // The name stays on the line of the angle 0, on the side that the body has left free.
    if (std::abs(angle) >= 0.15 || side == 0) side = -std::clamp(angle / 0.15, -1.0, 1.0);
    pen.label(centre + rotated({radius + 0.25 * pen.em, 0.85 * side * pen.em}, zero), std::move(name));
}

void draw_plane_marks(const Stage& stage, const Pen& pen, int body, Vec2 offset) {
    const Plant::Body& given = stage.plant.bodies[body];
    const Vec2 corner = given.origin + offset;
    pen.aside().dashes(given.origin, offset.x > 0 ? corner : corner + Vec2{0.32 * stage.unit + stage.blank.em, 0});
    draw_coordinate_mark(pen, corner, {1, 0}, stage.coordinate_label(given.coordinate));
    draw_coordinate_mark(pen, corner, {0, 1}, stage.coordinate_label(given.coordinate + 1));
}

Notation listed(const Notation& first, const Notation& second) {
    return first.empty() || second.empty() ? first + second : first + Notation{{", "}} + second;
}

Notation inertia_caption(const Stage& stage, int body) {
    const System::Body& given = stage.system.bodies[body];
    const Notation mass = stage.label_of(given.mass.expression, "kg");
    return given.inertia.expression.op() == Op::name ? listed(mass, stage.label_of(given.inertia.expression, ""))
                                                     : mass;
}

void label_outline(const Stage& stage, const Pen& pen, int body, Notation name) {
    const Figure::Body& shown = stage.figure.bodies[body];
    if (name.empty()) return;
    const Vec2 middle = drawn_place(stage.figure, stage.pose, body, shown.middle);
    const auto room = [&](Vec2 way) { return outline_reach(stage.figure, stage.pose, body, middle, way); };
    const Vec2 half = Label{{}, name, pen.em}.half_size();
    const bool is_small = stage.plant.bodies[body].hinge.body != stage.system.missing_body() ||
                          stage.plant.bodies[body].is_curved || shown.look == Look::box;
    if (half.x > (is_small && shown.radius > 0 ? 0.6 : 1) * room({1, 0}) ||
        (is_small && 0.85 * half.y > room({0, 1}))) {
        const bool hangs = shown.track.look == TrackLook::none && shown.hemmed && shown.look == Look::block;
        const Vec2 side = hangs ? Vec2{0, -1} : Vec2{0, 1};
        pen.label_beside(middle + room(side) * side, side, std::move(name));
    } else if (shown.carries && shown.middle == Vec2{}) {
        pen.label(middle + (shown.look == Look::cart ? Vec2{-0.58 * room({1, 0}), 0} : Vec2{0, 0.6 * room({0, 1})}),
                  std::move(name));
    } else {
        pen.label(middle, std::move(name));
    }
}

void draw_mass_centre(const Pen& pen, Vec2 centre, double radius) {
    pen.ring(centre, radius, 0);
    for (const double first : {0.0, std::numbers::pi}) {
        std::vector<Vec2> quarter = arc(centre, 0.9 * radius, first, first + std::numbers::pi / 2);
        quarter.push_back(centre);
        if (radius > 2 * pen.pixel) pen.fill(std::move(quarter));
    }
}

}  // namespace oscilla::parts
