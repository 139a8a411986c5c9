#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/body_drop.h"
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

/// A link is turned at a steady rate, and a mass or wheel is moved to and fro.
Drop drop(DropContext& context) {
    const int body = guided_body(context, 0.7 * context.unit);
    if (body < 0) return refused(say("Drop a drive on a link, a sliding mass or a wheel."));
    context.aim_at(body);
    const std::string id = context.targets.back();
    const bool turns = context.canvas.system().bodies[body].is_angular(0);
    const std::string number = context.namer.number_for({"drive", "Omega", turns ? "Omega" : "a"});
    Value value = context.parameter("Omega" + number, turns ? 2 : 5, "rad/s").text() + "*t";
    if (!turns)
        value = context.parameter("a" + number, 2 * context.canvas.grid(), "m").text() + "*sin(" + value.text() + ")";
    context.document.part(id)->fields.set("start", {});
    context.document.part(id)->fields.set("start_rate", {});
    return context.unless_faulty(
        context.add({"drive" + number, "drive", {{"on", id}, {"value", value}}},
                    turns ? say("It turns %1 at a steady rate.", id) : say("It moves %1 to and fro.", id)));
}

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
        .drop = drop,
        .specimen = {.host = [] { return model_of_drops({"link"}); }}};
}

}  // namespace oscilla::parts::drive
