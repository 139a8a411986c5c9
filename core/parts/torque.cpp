#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::torque {
namespace {

void lower(Lowering& part) {
    const System::Measure angle{MeasureType::angle, part.ground(), {part.body("on")}};
    if (angle.to.body != part.system().missing_body() && !part.system().can_turn(angle.to.body))
        part.report("on", say("'%1' cannot turn. Name a link, a wheel, a body, or a mass on one of these.",
                              owner(part.part().fields["on"])));
    const int element =
        part.add(System::Element{.account = Account::supplied, .measure = angle, .law = part.law("value")});
    part.add_signal(".torque", SignalKind::tension, element);
}

Drop drop(DropContext& context) {
    const int body = turning_near(context.canvas, context.point, 0.6 * context.unit);
    if (body < 0) return refused(say("Drop a torque on a link, a wheel or a free body."));
    context.aim_at(body);
    const std::string number = context.namer.number_for({"torque", "M"}, context.canvas.part_of(body).id);
    const std::string& id = context.canvas.part_of(body).id;
    return context.add({"torque" + number, "torque", {{"on", id}, {"value", context.input("M" + number, 1)}}},
                       say("It turns %1.", id));
}

}  // namespace

PartType type() {
    return {
        .name = "torque",
        .label = say("Torque"),
        .help = say("An anticlockwise torque on a body that can turn, against the ground."),
        .rank = 100,
        .group = PartGroup::loads,
        .traits = {Trait::load},
        .fields = {load_value("N·m"), reference("on", say("On"), Form::part, say("Where it acts."), Trait::movable)},
        .lower = lower,
        .drop = drop,
        .specimen = {.host = [] { return model_of_drops({"link"}); }}};
}

}  // namespace oscilla::parts::torque
