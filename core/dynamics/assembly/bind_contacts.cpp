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

}  // namespace

void bind_contacts(Binder& binder) {
    for (const System::Contact& given : binder.system().contacts)
        binder.plant().contacts.push_back(bind_contact(binder, given));
}

/// Two circles face each other as they lie at the start.
void face_surfaces(Binder& binder) {
    Plant& plant = binder.plant();
    std::optional<Mechanics<double>> pose;
    for (std::size_t k = 0; k < plant.contacts.size(); ++k) {
        Plant::Measure& surfaces = plant.contacts[k].terms.front().measure;
        if (!surfaces.is_at_surface() || surfaces.turns) continue;
        if (!pose) pose.emplace(plant).place_bodies(plant.start.data());
        const Vec2 between = gap_of(*pose, surfaces);
        const Part& part = plant.document->parts[plant.system->contacts[k].part];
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
