#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/formula/operators.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::gear {
namespace {

/// g = q_to − q_carrier − (q_from − q_carrier)/ratio, so that the constraint's force is what acts on `to`.
void lower(Lowering& part) {
    using namespace formula_operators;
    const Expression one(1);
    const Expression ratio = part.scalar("ratio").expression;
    System::Constraint mesh{.kind = ConstraintKind::gear};
    const auto add_term = [&](std::string_view field, const Expression& factor) {
        const System::Measure own = part.coordinate_of(field);
        for (const System::Constraint::Term& term : mesh.terms) {
            if (term.measure.to.body == own.to.body && own.to.body != part.system().missing_body())
                part.report(field, say("'%1' is named twice. A gear joins different bodies.",
                                       owner(part.part().fields[field])));
        }
        mesh.terms.push_back({own, part.formula(factor, "ratio")});
    };
    add_term("to", one);
    add_term("from", -(one / ratio));
    if (part.has("carrier")) add_term("carrier", one / ratio - one);
    if (const int held = part.add(std::move(mesh)); held >= 0) {
        const bool is_torque = part.system().unit_of({SignalKind::constraint_force, held}) != "N";
        part.add_signal(is_torque ? ".torque" : ".force", SignalKind::constraint_force, held);
    }
}

Drop drop(DropContext& /*context*/) { return {}; }

}  // namespace

PartType type() {
    return {
        .name = "gear",
        .label = say("Gear"),
        .help = say(
            "Couples the coordinates of two bodies in a fixed ratio: a pair of gears, a belt, or a rack and pinion."),
        .rank = 114,
        .group = PartGroup::couplings,
        .fields = {required("ratio", say("Ratio"), "", Range::any,
                            say("The first body's coordinate over the second's. It is negative for two wheels that "
                                "mesh outside.")),
                   end_at("from", Form::part), end_at("to", Form::part),
                   defaulted("carrier", say("Carrier"), "", {},
                             say("The body against whose coordinate both are counted, as the arm of a planetary gear."),
                             Form::part)},
        .lower = lower,
        .drop = drop};
}

}  // namespace oscilla::parts::gear
