#include "core/editing/specimen.h"
#include "core/parts/common/drops/element_drop.h"
#include "core/parts/common/element_lowering.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::torsion_spring {
namespace {

void lower(Lowering& part) {
    System::Measure twist = part.between_ends(MeasureType::angle);
    twist.rest = part.if_given("rest_angle");
    add_resistance(part, Account::stored, std::move(twist), "stiffness");
}

Drop drop(DropContext& context) {
    return add_element(context, torsion_ends(context), "torsion_spring", "stiffness", "c", 5);
}

}  // namespace

PartType type() {
    return {
        .name = "torsion_spring",
        .label = say("Torsion spring"),
        .help = say("A spring on the angle between two parts: a hinge spring or a shaft."),
        .rank = 80,
        .group = PartGroup::elements,
        .fields = {only_in(Variant::usual,
                           required("stiffness", say("Stiffness"), "N·m/rad", Range::any, say("Torque per twist."))),
                   law_of(
                       "stretch", "rad", "N·m",
                       say("The torque as a formula of stretch, which is the twist less the rest angle, in radians.")),
                   defaulted("rest_angle", say("Rest angle"), "rad", {},
                             say("The twist without torque; if not given, 0 or what a balanced model needs.")),
                   end_at("from", Form::part), end_at("to", Form::part)},
        .special = with_law(),
        .lower = lower,
        .drop = drop,
        .specimen = {.host = [] { return model_of_drops({"link"}); }}};
}

}  // namespace oscilla::parts::torsion_spring
