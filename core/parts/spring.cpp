#include "core/parts/common/drops/element_drop.h"
#include "core/parts/common/element_lowering.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::spring {
namespace {

void lower(Lowering& part) { add_resistance(part, Account::stored, length_between_ends(part), "stiffness"); }

Drop drop(DropContext& context) { return add_element(context, span_ends(context), "spring", "stiffness", "c", 40); }

}  // namespace

PartType type() {
    return {.name = "spring",
            .label = say("Spring"),
            .help = say("A spring between two points. It is linear, or follows a law that you type."),
            .rank = 20,
            .group = PartGroup::elements,
            .fields = {only_in(Variant::usual, required("stiffness", say("Stiffness"), "N/m", Range::any,
                                                        say("Tension per extension."))),
                       law_of("stretch", "m", "N",
                              say("The tension as a formula of stretch, which is the length less the rest length.")),
                       rest_length(), axis(), or_on_beam(wrapping_end("from")), or_on_beam(wrapping_end("to"))},
            .special = with_law(),
            .lower = lower,
            .drop = drop};
}

}  // namespace oscilla::parts::spring
