#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::drive {
namespace {

/// A link is driven against the body that it is hinged to.
void lower(Lowering& part) {
    const System& system = part.system();
    System::Measure motion = part.coordinate_of("on");
    const int body = motion.to.body;
    if (body == system.missing_body()) return;
    if (motion.kind == MeasureType::angle) motion.from = {system.bodies[body].hinge.body};
    for (const System::Constraint& other : system.constraints) {
        if (other.kind == ConstraintKind::drive && other.terms[0].measure.to.body == body)
            return part.report(
                "on", say("'%1' has a drive already. A body can follow only one.", owner(part.part().fields["on"])));
    }
    const int held = part.add(System::Constraint{.kind = ConstraintKind::drive,
                                                 .terms = {{motion, part.formula(Expression(1), {})}},
                                                 .support = part.add_motion("value")});
    if (held >= 0)
        part.add_signal(system.bodies[body].is_angular(0) ? ".torque" : ".force", SignalKind::constraint_force, held);
}

Drop drop(DropContext& /*context*/) { return {}; }

}  // namespace

PartType type() {
    return {
        .name = "drive",
        .label = say("Drive"),
        .help = say("Prescribes the motion of a sliding mass, a wheel or a link, with whatever force that takes."),
        .rank = 116,
        .group = PartGroup::loads,
        .traits = {Trait::in_joint},
        .fields = {within(
                       Scope::drive,
                       required(
                           "value", say("Value"), "m", Range::any,
                           say("The coordinate; a link's angle against what it is hinged to. May use t and inputs."))),
                   reference("on", say("On"), Form::part, say("What it moves."), Trait::movable)},
        .lower = lower,
        .drop = drop};
}

}  // namespace oscilla::parts::drive
