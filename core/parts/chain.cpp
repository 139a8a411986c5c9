#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::chain {
namespace {

void declare(Lowering& part) {
    System::Chain row{.coordinate = part.system().coordinates, .count_formula = part.scalar("count")};
    row.count = part.add_family(row.count_formula, SignalKind::coordinate);
    part.add(std::move(row));
}

void lower(Lowering& part) {
    System::Chain& row = part.system().chains[part.own().chain];
    row.fixed_right = field_value(part.part(), "right").text() != "free";
    const int springs = row.count + (row.fixed_right ? 1 : 0);
    row.mass = part.profile("mass", row.count);
    row.stiffness = part.profile("stiffness", springs);
    row.damping = part.profile("damping", springs);
    row.force = part.profile("force", row.count);
    row.start = part.profile("start", row.count);
    row.start_rate = part.profile("start_rate", row.count);
}

Drop drop(DropContext& context) {
    Namer& namer = context.namer;
    const Value count = context.parameter(namer.fresh("N"), 6);
    Record fields{{"count", count},
                  {"mass", context.parameter(namer.fresh("m"), 1)},
                  {"stiffness", context.parameter(namer.fresh("c"), 40)},
                  {"damping", context.parameter(namer.fresh("d"), 0.1)},
                  // A jump at a wall would be many times the spacing of a long chain, and be drawn shrunk to fit.
                  {"start", "0.2*sin(pi*i/(" + count.text() + "+1))^8"},
                  {"coordinate", namer.fresh_prefix("q")},
                  {"at", context.canvas.snapped(context.point - Vec2{2 * context.unit, 0})}};
    return context.add({namer.fresh("chain1"), "chain", std::move(fields)}, say("A row of masses between two walls."));
}

void shorten(Document& document, Part& part) {
    set_value(document, "N", 3);
    part.fields.set("size", 1.8);
}

}  // namespace

PartType type() {
    return {.name = "chain",
            .label = say("Chain"),
            .help = say("Many masses in a row, joined by springs and dampers."),
            .rank = 150,
            .group = PartGroup::continua,
            .fields = {required("count", say("Masses"), "", Range::count, say("How many masses it has.")),
                       required("mass", say("Mass"), "kg", Range::positive, say("Of mass i."), Form::indexed),
                       required("stiffness", say("Stiffness"), "N/m", Range::any,
                                say("Of spring i, which joins mass i to the one before."), Form::indexed),
                       defaulted("damping", say("Damping"), "N·s/m", 0, say("Of damper i, beside spring i."),
                                 Form::indexed),
                       within(Scope::state, defaulted("force", say("Force"), "N", 0,
                                                      say("On mass i; may use t and inputs."), Form::indexed)),
                       one_of({"fixed", "free"},
                              defaulted("right", say("Right end"), "", "fixed",
                                        say("A fixed end adds one more spring and damper."), Form::choice)),
                       start("m", Form::indexed), start_rate("m/s", Form::indexed), numbered("q"),
                       look_field({"row", "beam", "string"}), drawn_at(), drawn_size()},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .specimen = {.adjust = shorten}};
}

}  // namespace oscilla::parts::chain
