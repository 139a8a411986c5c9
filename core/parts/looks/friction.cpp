#include <algorithm>
#include <numbers>

#include "core/parts/common/looks/clutch_look.h"
#include "core/parts/common/looks/contact_look.h"
#include "core/scene/tracks.h"

namespace oscilla::parts::friction {
namespace {

double half_sole(const Stage& stage, const Figure::Body& shown) {
    if (shown.look == Look::wheel) return std::min(0.5 * shown.radius, 0.15 * stage.unit);
    return shown.look == Look::wedge ? 0.5 * shown.half.x : shown.half.x;
}

/// Teeth between the mass and its track. Returns their middle.
Vec2 draw_rough_sole(const Stage& stage, const Pen& pen, int body, Notation name) {
    const Figure::Body& shown = stage.figure.bodies[body];
    const TrackPoint here = track_point(stage.figure, stage.pose, body);
    const Vec2 track = here.along;
    const Vec2 up = here.up;
    const bool is_wedge = shown.look == Look::wedge;
    const Vec2 half{half_sole(stage, shown), shown.half.y + (shown.track.look == TrackLook::surface && !is_wedge &&
                                                                     shown.track.sole > shown.half.y
                                                                 ? shown.track.sole - shown.half.y - 0.04 * stage.unit
                                                                 : 0)};
    const Vec2 corner = here.centre - half.x * track - half.y * up;
    const int teeth = 2 * static_cast<int>(std::clamp(half.x / (0.033 * stage.unit), 3.0, 20.0));
    std::vector<Vec2> points;
    for (int k = 0; k <= teeth; ++k)
        points.push_back(corner + (2 * half.x * k / teeth) * track - (k % 2 == 0 ? 0 : 0.04 * stage.unit) * up);
    pen.line(std::move(points), 0.9);
    if (stage.system.contacts[stage.system.primitives[pen.part].contact].coefficient) {
        // The forces take up the room beneath.
        pen.label_beside(corner + 0.03 * stage.unit * (up - track), normalized(0.6 * up - track), std::move(name));
    } else {
        pen.label_beside(corner - 0.12 * stage.unit * up - 0.1 * stage.unit * track, normalized(-up - 0.6 * track),
                         std::move(name));
    }
    return corner + half.x * track - 0.02 * stage.unit * up;
}

/// "μ = 0.3" for a plain number.
Notation coefficient_caption(const Expression& coefficient) {
    if (names_in(coefficient).empty()) return name_notation("mu") + Notation{{" = "}} + formula_notation(coefficient);
    const Notation name = caption(coefficient, "");
    return name.empty() ? name_notation("mu") : name;
}

void draw_track_forces(const Stage& stage, int part, Vec2 sole) {
    const int contact = stage.system.primitives[part].contact;
    const TrackPoint here = track_point(stage.figure, stage.pose, stage.plant.contacts[contact].body);
    const Instant::Contact& now = stage.instant.contacts[contact];
    const Figure::Body& shown = stage.figure.bodies[stage.plant.contacts[contact].body];
    draw_surface_forces(stage, part,
                        {sole, here.up, now.normal * perpendicular(here.along), now.force * here.along,
                         stage.plant.mode(stage.instant.state, contact), half_sole(stage, shown)});
}

/// A toothed collar around the hinge.
void draw_rough_hinge(const Stage& stage, const Pen& pen, int link, Notation name) {
    constexpr int teeth = 24;
    const Vec2 hinge = stage.origin(link);
    const double turned = stage.pose.body(stage.plant.bodies[link].hinge.body).angle;
    std::vector<Vec2> points;
    for (int k = 0; k <= teeth; ++k)
        points.push_back(hinge + (k % 2 == 0 ? 0.075 : 0.105) * stage.unit *
                                     direction(turned + 2 * std::numbers::pi * k / teeth));
    pen.line(std::move(points), 0.8);
    const Vec2 side = normalized({-1, -0.3});
    pen.label_beside(hinge + 0.12 * stage.unit * side, side, std::move(name));
}

void draw_symbol(const Stage& stage, int part) {
    const Plant::Contact& contact = stage.plant.contacts[stage.system.primitives[part].contact];
    const System::Contact& given = stage.system.contacts[stage.system.primitives[part].contact];
    const Pen pen = stage.pen(part, Role::element);
    if (contact.coordinate < 0 || stage.plant.bodies[contact.body].coordinate_count() > 1)
        return pen.ground(stage.origin(contact.body) + Vec2{0.6 * stage.unit, 0}, {-1, 0}, 0.2 * stage.unit);
    const bool turns = stage.plant.bodies[contact.body].is_link();
    if (is_drawn_as_clutch(stage.plant, stage.system.primitives[part].contact))
        return draw_clutch(stage, part, load_caption(given.force.expression, turns ? "N·m" : "N", turns ? "M" : "F"));
    Notation name = given.coefficient ? coefficient_caption(given.coefficient->expression)
                                      : caption(given.force.expression, turns ? "N·m" : "N");
    if (turns) return draw_rough_hinge(stage, pen, contact.body, std::move(name));
    const Vec2 sole = draw_rough_sole(stage, pen, contact.body, std::move(name));
    if (given.coefficient && stage.plant.problems.empty()) draw_track_forces(stage, part, sole);
}

/// A clutch, a collar on a hinge, or a rough sole under a mass.
void add_solids(SolidBuilder& space, int part) {
    if (is_drawn_as_clutch(space.plant, space.system.primitives[part].contact)) return add_clutch(space, part);
    const Plant::Contact& contact = space.plant.contacts[space.system.primitives[part].contact];
    const Plant::Body& body = space.plant.bodies[contact.body];
    const Vec2 half = space.figure.bodies[contact.body].half;
    if (body.is_link()) {
        space.add_facing(space.origin(contact.body), 0.18 * space.unit, 0.08 * space.unit).depth =
            space.layer(contact.body);
        return;
    }
    const TrackPoint here = track_point(space.figure, space.pose, contact.body);
    space
        .add(Solid::Form::box, here.centre - half.y * here.up,
             {(body.radius > 0 ? 0.6 : 2.02) * half.x, 0.03 * space.unit, 2.04 * space.half_depth(contact.body)},
             heading_of(here.along))
        .depth = space.layer(contact.body);
}

}  // namespace

PartLook look() { return {Layer::constraints, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::friction
