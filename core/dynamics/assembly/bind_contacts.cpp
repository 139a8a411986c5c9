#include <algorithm>
#include <limits>

#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/bodies/measure.h"

namespace oscilla {
namespace {

/// What the coordinate of a contact in a joint is counted from.
std::vector<Plant::AngleTerm> base_of_joint(const Plant& plant, const std::vector<Plant::Term>& terms) {
    if (terms.size() > 1) {
        const int other = terms[1].measure.to.body;
        if (plant.bodies[other].coordinate < 0) return {};
        return {{other, plant.bodies[other].coordinate, 1}};
    }
    const Plant::Measure& joint = terms.front().measure;
    return joint.kind == MeasureType::angle ? plant.bodies[joint.from.body].angle : std::vector<Plant::AngleTerm>{};
}

void bind_friction(Binder& binder, const System::Contact& given, Plant::Contact& contact) {
    contact.force_varies = given.force.program.changes_in_a_run() || given.static_force.program.changes_in_a_run();
    if (!given.force.program.changes_in_a_run()) contact.force = binder.number(given.force);
    if (!given.static_force.program.changes_in_a_run()) contact.static_force = binder.number(given.static_force);
    if (contact.force_varies) {
        contact.force = contact.static_force = 0;
    } else if (contact.static_force < contact.force) {
        binder.report(given.static_force.place,
                      say("is %1, less than the sliding force of %2.", contact.static_force, contact.force));
    }
    if (given.coefficient) contact.coefficient = contact.static_coefficient = binder.number(*given.coefficient);
    if (!given.static_coefficient) return;
    contact.static_coefficient = binder.number(*given.static_coefficient);
    if (contact.static_coefficient < contact.coefficient)
        binder.report(given.static_coefficient->place, say("is %1, less than the sliding coefficient of %2.",
                                                           contact.static_coefficient, contact.coefficient));
}

Plant::Contact bind_contact(Binder& binder, const System::Contact& given) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Plant::Contact contact{.body = given.body,
                           .kind = given.kind,
                           .terms = binder.terms(given.terms),
                           .min = given.min ? binder.number(*given.min) : -infinity,
                           .max = given.max ? binder.number(*given.max) : infinity,
                           .restitution = binder.number(given.restitution)};
    if (contact.is_in_joint()) {
        contact.coordinate = binder.plant().bodies[given.body].coordinate;
        contact.base = base_of_joint(binder.plant(), contact.terms);
    }
    bind_friction(binder, given, contact);
    if (given.max && contact.min >= contact.max)
        binder.report(given.max->place,
                      say("is %1, but must be greater than min, which is %2.", contact.max, contact.min));
    if (contact.restitution > 1)
        binder.report(given.restitution.place, say("must be from 0 to 1, but is %1.", contact.restitution));
    return contact;
}

/// Whether pins, ropes, gears or drives may yet move a body from the start that it is given.
bool is_placed_by_constraints(const Plant& plant, int body) {
    for (; plant.bodies[body].coordinate >= 0; body = plant.bodies[body].hinge.body) {
        if (std::ranges::any_of(plant.constraints, [&](const Plant::Constraint& held) { return held.joins(body); }))
            return true;
    }
    return false;
}

/// A body whose centre lies behind a wall is not moved out, since it is more likely that the wall faces the wrong way.
/// A point that was meant to lie on the wall may miss it by the rounding of typed numbers.
void check_side(Binder& binder, const Mechanics<double>& pose, const Plant::Measure& wall, const Part& part) {
    const Plant& plant = binder.plant();
    const auto is_behind = [&](const Plant::Point& point) {
        const Vec2 offset = pose.position(point) - pose.position(wall.from);
        return wall.from_radius - dot(offset, surface_axis(pose, wall)) > std::max(1e-3, 0.01 * norm(offset));
    };
    const Plant::Body& body = plant.bodies[wall.to.body];
    if (!is_behind(wall.to) || (body.coordinate >= 0 && !is_behind({wall.to.body, body.own_com})) ||
        is_placed_by_constraints(plant, wall.from.body) || is_placed_by_constraints(plant, wall.to.body))
        return;
    binder.report(part.place("normal"),
                  say("'%1' starts behind this wall. Turn the normal toward it, or move it to the other side.",
                      plant.document->parts[plant.system->bodies[wall.to.body].part].id));
}

}  // namespace

void bind_contacts(Binder& binder) {
    for (const System::Contact& given : binder.system().contacts)
        binder.plant().contacts.push_back(bind_contact(binder, given));
}

/// Two circles face each other as they lie at the start, and a wall must face what it holds.
void face_surfaces(Binder& binder) {
    Plant& plant = binder.plant();
    std::optional<Mechanics<double>> pose;
    for (std::size_t k = 0; k < plant.contacts.size(); ++k) {
        Plant::Measure& surfaces = plant.contacts[k].terms.front().measure;
        if (!surfaces.is_at_surface()) continue;
        if (!pose) pose.emplace(plant).place_bodies(plant.start.data());
        const Part& part = plant.document->parts[plant.system->contacts[k].part];
        if (surfaces.turns) {
            if (surfaces.kind == MeasureType::gap) check_side(binder, *pose, surfaces, part);
            continue;
        }
        const Vec2 between = gap_of(*pose, surfaces);
        if (between != Vec2{}) {
            const Vec2 line = dot(between, surfaces.axis) < 0 ? -surfaces.axis : surfaces.axis;
            surfaces.axis = surfaces.is_flat ? line : normalized(between);
        } else if (!surfaces.is_flat) {
            binder.report(part.place("to"), say("both ends start at the same place, so it has no way to push them "
                                                "apart. Move one, or give a normal."));
        }
        if (!surfaces.is_flat && surfaces.from_radius + surfaces.to_radius == 0)
            binder.report(
                part.place("to_radius"),
                say("two points that move in the plane would never meet. Give a radius, or a normal for a wall."));
    }
}

}  // namespace oscilla
