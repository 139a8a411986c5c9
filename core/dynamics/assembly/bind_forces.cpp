#include <algorithm>
#include <limits>

#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/bodies/measure.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

/// Whether an anchor stays on a line of this direction.
bool moves_along(const Plant& plant, const Plant::Body& anchor, Vec2 axis) {
    if (anchor.support < 0) return true;
    const auto is_zero = [&](std::size_t k) {
        const Expression& motion = plant.system->supports[anchor.support].motion[k].expression;
        return motion.op() == Op::number && motion.number() == 0;
    };
    return (is_zero(0) || std::abs(axis.y) < 1e-9) && (is_zero(1) || std::abs(axis.x) < 1e-9);
}

/// The anchor or mass that a point moves with, or null if it swings on a link.
const Plant::Body* carrier_of(const Plant& plant, Plant::Point at) {
    while (plant.bodies[at.body].is_link()) {
        if (at.arm != Vec2{}) return nullptr;
        at = plant.bodies[at.body].hinge;
    }
    return &plant.bodies[at.body];
}

/// Makes a projection of a distance whose ends can move only along the line through them.
void straighten(const Plant& plant, Plant::Measure& measure) {
    using Kind = System::BodyKind;
    const std::array ends{carrier_of(plant, measure.from), carrier_of(plant, measure.to)};
    measure.axis = normalized(measure.gap);
    for (const Plant::Body* end : ends) {  // ends that coincide have no line through them but their track
        if (measure.gap == Vec2{} && end != nullptr && end->kind == Kind::slider) measure.axis = end->track;
    }
    const auto keeps_to_axis = [&](const Plant::Body* end) {
        return end != nullptr && end->kind != Kind::free &&
               (end->kind == Kind::anchor ? moves_along(plant, *end, measure.axis)
                                          : std::abs(cross(end->track, measure.axis)) < 1e-9);
    };
    if (std::ranges::all_of(ends, keeps_to_axis)) measure.kind = MeasureType::projection;
}

Plant::Measure bind_measure(Binder& binder, const System::Measure& given) {
    const Plant& plant = binder.plant();
    const auto place = [&](const Plant::Point& at) { return plant.bodies[at.body].origin + at.arm; };
    Plant::Measure measure{given.kind, binder.point(given.from), binder.point(given.to)};
    measure.gap = place(measure.to) - place(measure.from);
    measure.axis = direction(binder.number(given.axis));
    measure.turns = given.turns && plant.bodies[measure.to.body].is_link();
    if (measure.turns) measure.axis = plant.bodies[measure.to.body].arm(measure.axis);
    if (given.kind == MeasureType::distance) straighten(plant, measure);
    measure.rest = given.rest ? binder.number(*given.rest) : measure.at_zero();
    return measure;
}

Plant::Contact bind_contact(Binder& binder, const System::Contact& given) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const Plant::Body& body = binder.plant().bodies[given.body];
    const Plant::Body& parent = binder.plant().bodies[body.hinge.body];
    const Plant::Contact contact{given.body,
                                 body.coordinate,
                                 body.is_link() && parent.is_link() ? parent.coordinate : -1,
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
        Plant::Element element{bind_measure(binder, given.measure), given.account, binder.number(given.coefficient)};
        element.pulls_by_gap = given.is_plain() && given.account == Account::stored &&
                               element.measure.kind == MeasureType::distance && element.measure.rest == 0;
        plant.elements.push_back(element);
    }
    for (int k = 0; k < system.inner_count; ++k)
        plant.start[system.inner_slot(k)] = binder.number(system.inner_states[k].start);
}

void bind_constraints(Binder& binder) {
    for (const System::Constraint& given : binder.system().constraints)
        binder.plant().constraints.push_back(bind_measure(binder, given.measure));
    for (const System::Contact& given : binder.system().contacts)
        binder.plant().contacts.push_back(bind_contact(binder, given));
}

void close_start(Binder& binder) {
    if (!binder.system().is_constrained()) return;
    LoopProjection loops(binder.plant());
    if (std::optional<Problem> open = loops.close(0, binder.plant().start))
        return binder.report(open->place, open->cause);
    loops.complete_rates(0, binder.plant().start);
}

void check_directions(Binder& binder) {
    const Plant& plant = binder.plant();
    Mechanics<double> pose(plant);
    pose.place_bodies(plant.start.data());
    for (std::size_t k = 0; k < plant.elements.size(); ++k) {
        const Plant::Element& element = plant.elements[k];
        if (element.measure.kind != MeasureType::distance || element.pulls_by_gap ||
            norm(gap_of(pose, element.measure)) > 0)
            continue;
        binder.report(
            plant.document->parts[plant.system->elements[k].part].place("to"),
            say("both ends start at the same place, so its direction is not defined. Move one end, or give an axis."));
    }
}

}  // namespace oscilla
