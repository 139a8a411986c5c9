#include "core/editing/specimen.h"
#include "core/parts/common/drops/element_drop.h"
#include "core/parts/common/element_lowering.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::torsion_damper {
namespace {

void lower(Lowering& part) {
    add_resistance(part, Account::dissipated, part.between_ends(MeasureType::angle), "damping");
}

Drop drop(DropContext& context) {
    return add_element(context, torsion_ends(context), "torsion_damper", "damping", "d", 0.05);
}

}  // namespace

PartType type() {
    return {.name = "torsion_damper",
            .label = say("Torsion damper"),
            .help = say("Viscous friction on the angle between two parts."),
            .rank = 90,
            .group = PartGroup::elements,
            .fields = {only_in(Variant::usual, required("damping", say("Damping"), "N·m·s/rad", Range::any,
                                                        say("Torque per rate of twist."))),
                       law_of("rate", "rad/s", "N·m",
                              say("The torque as a formula of rate, which is how fast the twist grows, in rad/s.")),
                       end_at("from", Form::part), end_at("to", Form::part), heats()},
            .special = with_law(),
            .lower = lower,
            .drop = drop,
            .specimen = {.host = [] { return model_of_drops({"link"}); }}};
}

}  // namespace oscilla::parts::torsion_damper
