#include "core/parts/common/drops/element_drop.h"
#include "core/parts/common/element_lowering.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::damper {
namespace {

void lower(Lowering& part) { add_resistance(part, Account::dissipated, length_between_ends(part), "damping"); }

Drop drop(DropContext& context) { return add_element(context, span_ends(context), "damper", "damping", "d", 0.3); }

}  // namespace

PartType type() {
    return {.name = "damper",
            .label = say("Damper"),
            .help = say("A damper between two points. It is viscous, or follows a law that you type."),
            .rank = 30,
            .group = PartGroup::elements,
            .fields = {only_in(Variant::usual, required("damping", say("Damping"), "N·s/m", Range::any,
                                                        say("Tension per rate of extension."))),
                       law_of("rate", "m/s", "N",
                              say("The tension as a formula of rate, which is how fast the length grows.")),
                       axis(), or_on_beam(wrapping_end("from")), or_on_beam(wrapping_end("to")), heats()},
            .special = with_law(),
            .lower = lower,
            .drop = drop};
}

}  // namespace oscilla::parts::damper
