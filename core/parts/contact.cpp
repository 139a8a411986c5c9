#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::contact {
namespace {

void lower(Lowering& part) {
    const Quantity one = part.formula(Expression(1), {});
    System::Measure surfaces = part.between_ends(MeasureType::gap);
    surfaces.from_circle.radius = part.scalar("from_radius");
    surfaces.to_circle.radius = part.scalar("to_radius");
    surfaces.turns = part.has("normal");
    if (surfaces.turns) surfaces.axis = part.scalar("normal");
    const int gap = part.add(System::Contact{.kind = ContactKind::gap,
                                             .terms = {{surfaces, one}},
                                             .min = Quantity{},
                                             .restitution = part.scalar("restitution")});
    if (gap < 0) return;
    surfaces.kind = MeasureType::slip;
    const int slip = part.add(System::Contact{.kind = ContactKind::slip,
                                              .terms = {{surfaces, one}},
                                              .coefficient = part.scalar("coefficient"),
                                              .static_coefficient = part.if_given("static_coefficient")});
    part.add_signal(".gap", SignalKind::contact_value, gap);
    part.add_signal(".force", SignalKind::contact_force, gap);
    part.add_signal(".friction", SignalKind::contact_force, slip);
}

Drop drop(DropContext& /*context*/) { return {}; }

}  // namespace

PartType type() {
    return {
        .name = "contact",
        .label = say("Contact"),
        .help = say("Keeps two bodies apart. It only pushes, and has impacts and Coulomb friction."),
        .rank = 135,
        .group = PartGroup::couplings,
        .fields = {restitution(1),
                   defaulted("coefficient", say("Sliding coefficient"), "", 0,
                             say("The friction over the size of the normal force."), Form::scalar, Range::non_negative),
                   static_coefficient(), end_at("from", Form::point), end_at("to", Form::point),
                   defaulted("from_radius", say("First radius"), "m", 0,
                             say("Of the circle about the first end, or how far before it the wall lies."),
                             Form::scalar, Range::non_negative),
                   defaulted("to_radius", say("Second radius"), "m", 0, say("Of the circle about the second end."),
                             Form::scalar, Range::non_negative),
                   defaulted(
                       "normal", say("Normal"), "rad", {},
                       say("A direction on the first body. That end is then a straight wall that faces this way."))},
        .lower = lower,
        .drop = drop};
}

}  // namespace oscilla::parts::contact
