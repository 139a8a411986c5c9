#include "core/base/numbers.h"
#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/formula/operators.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::motor {
namespace {

using namespace formula_operators;

/// Without an inductance the current follows the voltage at once, and is no state.
void declare(Lowering& part) {
    if (part.is_zero(part.scalar("inductance"))) return;
    part.add(
        System::InnerState{.name = ".current", .unit = "A", .symbol = "i", .meaning = say("The current %1 of ‘%2’:")});
}

void lower(Lowering& part) {
    const int element = static_cast<int>(part.system().elements.size());
    const int state = part.own().inner_state;
    const Quantity resistance = part.scalar("resistance");
    const Quantity inductance = part.scalar("inductance");
    const Quantity constant = part.scalar("constant");
    part.system().given_values.insert(part.system().given_values.end(), {resistance, inductance, constant});
    const Expression driving = part.scalar("voltage").expression;
    const Expression induced = constant.expression * part.rate();
    Expression current = Expression::named(part.part().id + ".current");
    if (state >= 0) {
        System::InnerState& own = part.system().inner_states[state];
        own.element = element;
        own.rate =
            part.formula((driving - resistance.expression * current - induced) / inductance.expression, "voltage");
    } else {
        if (part.is_zero(resistance))
            part.report("resistance", say("must be greater than 0, since there is no inductance."));
        current = (driving - induced) / resistance.expression;
        part.add_readout(".current", {.unit = "A", .formula = part.formula(current, "voltage"), .element = element});
    }
    Law torque{part.formula(constant.expression * current, "voltage")};
    torque.written = torque.expression;
    part.add(System::Element{.account = Account::supplied, .measure = part.joint_of("on"), .law = std::move(torque)});
    part.add_signal(".torque", SignalKind::tension, element);
}

/// It runs up to 6 rad/s in about a second.
Drop drop(DropContext& context) {
    const int link = link_near(context.canvas, context.point, 0.6 * context.unit);
    if (link < 0) return refused(say("Drop a motor on a flywheel, a pulley or a link."));
    context.aim_at(link);
    const Plant::Body& body = context.canvas.plant().bodies[link];
    const double inertia = body.inertia + body.added_inertia + body.mass * dot(body.com, body.com);
    const double constant = inertia > 0 ? rounded(std::sqrt(2.5 * inertia), 1) : 1;
    const std::string number = context.namer.number_for({"motor", "U", "R", "L", "k"}, context.targets[0]);
    return context.add({"motor" + number,
                        "motor",
                        {{"on", context.targets[0]},
                         {"voltage", context.input("U" + number, tidy(6 * constant))},
                         {"resistance", context.parameter("R" + number, 1)},
                         {"inductance", context.parameter("L" + number, 0.05)},
                         {"constant", context.parameter("k" + number, constant)}}},
                       say("It turns %1.", context.targets[0]));
}

}  // namespace

PartType type() {
    return {.name = "motor",
            .label = say("Motor"),
            .help = say("A DC motor in a link's hinge, with its circuit."),
            .rank = 105,
            .group = PartGroup::loads,
            .traits = {Trait::load},
            .fields = {within(Scope::state, required("voltage", say("Voltage"), "V", Range::any,
                                                     say("May use t, inputs and any state."))),
                       required("resistance", say("Resistance"), "Ω", Range::non_negative, say("Of the armature.")),
                       defaulted("inductance", say("Inductance"), "H", 0,
                                 say("Of the armature. With 0, the current follows at once."), Form::scalar,
                                 Range::non_negative),
                       required("constant", say("Motor constant"), "N·m/A", Range::any,
                                say("The torque per current, and the induced voltage per speed.")),
                       reference("on", say("On"), Form::part,
                                 say("The link that it turns, against what that is hinged to."), Trait::hinged)},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .specimen = {.host = [] { return model_of_drops({"flywheel"}); }}};
}

}  // namespace oscilla::parts::motor
