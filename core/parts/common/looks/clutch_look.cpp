#include "core/parts/common/looks/clutch_look.h"

#include <algorithm>

#include "core/parts/common/looks/contact_look.h"

namespace oscilla::parts {
namespace {

/// The two bodies, the left one first.
std::pair<int, int> clutched_bodies(const Plant& plant, int contact) {
    const int own = plant.contacts[contact].body;
    const int other = plant.contacts[contact].terms.back().measure.to.body;
    return plant.bodies[other].origin.x < plant.bodies[own].origin.x ? std::pair(other, own) : std::pair(own, other);
}

}  // namespace

bool is_drawn_as_clutch(const Plant& plant, int contact) {
    const auto [left, right] = clutched_bodies(plant, contact);
    return plant.bodies[left].origin != plant.bodies[right].origin && !plant.system->contacts[contact].coefficient &&
           plant.bodies[left].hinge.body != right && plant.bodies[right].hinge.body != left &&
           plant.bodies[left].coordinate >= 0 && plant.bodies[right].coordinate >= 0;
}

void draw_clutch(const Stage& stage, int part, Notation name) {
    const int contact = stage.system.primitives[part].contact;
    const auto [left, right] = clutched_bodies(stage.plant, contact);
    const Vec2 axis = normalized(stage.origin(right) - stage.origin(left));
    // A disc on a shaft shows its right face, and hides what comes from the left.
    const auto hidden = [&](int body, Vec2 heading, bool is_left) {
        const Figure::Body& shown = stage.figure.bodies[body];
        if (shown.look == Look::disc) return is_left ? 0 : 0.09 * stage.unit + disc_axes(shown.radius).second.x;
        return outline_reach(stage.figure, stage.pose, body, stage.origin(body), heading);
    };
    const Vec2 from = stage.origin(left) + hidden(left, axis, true) * axis;
    const Vec2 to = stage.origin(right) - hidden(right, -axis, false) * axis;
    const Vec2 middle = 0.5 * (from + to);
    const Vec2 up = upper_side(axis);
    const Vec2 half = stage.unit * Vec2{0.03, 0.22};
    const ContactMode mode = stage.plant.mode(stage.instant.state, contact);
    const bool is_engaged =
        !stage.plant.contacts[contact].force_varies || stage.instant.contacts[contact].force != 0 || is_holding(mode);
    const Pen pen = stage.pen(part, Role::element);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 plate = middle + side * (half.x + (is_engaged ? 0 : 0.035 * stage.unit)) * axis;
        pen.line({side < 0 ? from : to, plate}, 2.4);
        pen.plate(rectangle(plate, half, axis), is_engaged && is_holding(mode) ? 0.55 : 0.1);
    }
    pen.label_beside(middle + (half.y + 0.02 * stage.unit) * up, up, std::move(name));
    if (is_engaged && stage.options.readings && stage.plant.problems.empty())
        pen.as(Role::backdrop).label_beside(middle - (half.y + 0.02 * stage.unit) * up, -up, grip_caption(mode));
}

void add_clutch(SolidBuilder& space, int part) {
    const auto [left, right] = clutched_bodies(space.plant, space.system.primitives[part].contact);
    const Vec2 middle = 0.5 * (space.origin(left) + space.origin(right));
    for (const int body : {left, right}) {
        const Vec2 outward = space.unit * normalized(space.origin(body) - middle);
        space.add_between(Solid::Form::cylinder, middle + 0.01 * outward, space.origin(body), 0.05 * space.unit);
        space.add_between(Solid::Form::cylinder, middle + 0.004 * outward, middle + 0.06 * outward, 0.44 * space.unit);
    }
}

}  // namespace oscilla::parts
