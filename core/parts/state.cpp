#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::state {
namespace {

void declare(Lowering& part) {
    part.add(System::InnerState{.unit = part.part().fields["unit"].text(), .meaning = say("The state %1:")});
}

void lower(Lowering& part) {
    System::InnerState& own = part.system().inner_states[part.own().inner_state];
    own.start = part.scalar("start");
    own.rate = part.scalar("rate");
}

Drop drop(DropContext& context) {
    const std::string number = context.namer.number_for({"x", "k"});
    const std::string id = Namer(context.document).fresh("x" + number);
    const Value rate = context.parameter(Namer(context.document).fresh("k" + number), 1, "1/s");
    return context.add(
        {id,
         "state",
         {{"rate", "-" + rate.text() + "*" + id}, {"start", 1}, {"at", context.canvas.snapped(context.point)}}},
        say("It decays at first. Select it to type its equation."));
}

}  // namespace

PartType type() {
    return {.name = "state",
            .label = say("State"),
            .help = say("Any equation of the first order. Its id is the state's name."),
            .rank = 190,
            .group = PartGroup::loads,
            .traits = {Trait::sensor},
            .fields = {within(Scope::state, required("rate", say("Rate"), "", Range::any,
                                                     say("Its derivative in time; may use t, inputs and any state."))),
                       defaulted("start", say("Start"), "", 0, say("Its value at t = 0.")),
                       cosmetic(defaulted("unit", say("Unit"), "", {}, say("Shown beside its values."), Form::text)),
                       cosmetic(defaulted("at", say("Place"), "m", {}, say("Where it is drawn."), Form::pair))},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .specimen = {.is_labelled = true}};
}

}  // namespace oscilla::parts::state
