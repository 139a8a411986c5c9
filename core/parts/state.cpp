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

Drop drop(DropContext& /*context*/) { return refused({}); }

}  // namespace

PartType type() {
    return {.name = "state",
            .label = say("State"),
            .help = say("Any equation of the first order. Its id is the state's name."),
            .rank = 178,
            .group = PartGroup::continua,
            .traits = {Trait::sensor},
            .fields = {within(Scope::state, required("rate", say("Rate"), "", Range::any,
                                                     say("Its derivative in time; may use t, inputs and any state."))),
                       defaulted("start", say("Start"), "", 0, say("Its value at t = 0.")),
                       cosmetic(defaulted("unit", say("Unit"), "", {}, say("Shown beside its values."), Form::text)),
                       cosmetic(defaulted("at", say("Place"), "m", {}, say("Where it is drawn."), Form::pair))},
            .declare = declare,
            .lower = lower,
            .drop = drop};
}

}  // namespace oscilla::parts::state
