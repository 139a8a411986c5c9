#include <cmath>
#include <limits>

#include "core/dynamics/assembly/binder.h"

namespace oscilla {
namespace {

Plant::Contact bind_contact(Binder& binder, const System::Contact& given) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const Plant::Body& body = binder.plant().bodies[given.body];
    const Plant::Body& parent = binder.plant().bodies[body.hinge.body];
    Plant::Contact contact{
        given.body,
        body.coordinate,
        body.is_link() ? parent.angle : std::vector<Plant::AngleTerm>{},
        {body.has_track() ? MeasureType::travel : MeasureType::angle, {body.hinge.body}, {given.body}},
        given.is_stop,
        binder.number(given.force),
        binder.number(given.static_force),
        given.min ? binder.number(*given.min) : -infinity,
        given.max ? binder.number(*given.max) : infinity,
        binder.number(given.restitution)};
    if (contact.static_force < contact.force)
        binder.report(given.static_force.place,
                      say("is %1, less than the sliding force of %2.", contact.static_force, contact.force));
    if (given.max && contact.min >= contact.max)
        binder.report(given.max->place,
                      say("is %1, but must be greater than min, which is %2.", contact.max, contact.min));
    if (contact.restitution > 1)
        binder.report(given.restitution.place, say("must be from 0 to 1, but is %1.", contact.restitution));
    return contact;
}

}  // namespace

void bind_elements(Binder& binder) {
    const System& system = binder.system();
    Plant& plant = binder.plant();
    for (const auto& given : system.given_values) binder.number(given);
    for (const System::Element& given : system.elements) {
        Plant::Element element{binder.measure(given.measure), given.account, binder.number(given.coefficient)};
        element.pulls_by_gap = given.is_plain() && given.account == Account::stored &&
                               element.measure.kind == MeasureType::distance && element.measure.rest == 0 &&
                               !element.measure.wraps;
        plant.elements.push_back(element);
    }
    for (int k = 0; k < system.inner_count; ++k)
        plant.start[system.inner_slot(k)] = binder.number(system.inner_states[k].start);
}

void bind_constraints(Binder& binder) {
    for (const System::Constraint& given : binder.system().constraints) {
        Plant::Constraint held{.kind = given.kind, .support = given.support};
        for (const auto& [measure, factor] : given.terms) {
            if (std::isinf(factor.program.run(Variables<double>{binder.plant().settings.data()})))
                binder.report(factor.place, say("must not be 0."));
            held.terms.push_back({binder.measure(measure), binder.number(factor)});
        }
        binder.plant().constraints.push_back(std::move(held));
    }
    for (const System::Contact& given : binder.system().contacts)
        binder.plant().contacts.push_back(bind_contact(binder, given));
}

}  // namespace oscilla
