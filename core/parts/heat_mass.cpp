#include "core/dynamics/compilation/lowering.h"
#include "core/parts/common/drops/heat_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::heat_mass {
namespace {

void declare(Lowering& part) {
    const Quantity one = part.formula(Expression(1), {});
    part.add(System::Rod{.cell = part.system().temperatures,
                         .count = 1,
                         .count_formula = one,
                         .length = one,
                         .lumped = true,
                         .is_node = true});
    part.add_temperature();
}

void lower(Lowering& part) {
    const auto single = [&](std::string_view field) {
        const Quantity given = part.scalar(field);
        return Profile{{Formula{given.expression, given.program}}, false, given.place, given.range};
    };
    System::Rod& node = part.system().rods[part.own().rod];
    node.capacity = single("capacity");
    node.heating = single("heating");
    node.start = single("start");
}

}  // namespace

PartType type() {
    return {.name = "heat_mass",
            .label = say("Heat mass"),
            .help = say("A body with one temperature. Conductors join it to others."),
            .rank = 172,
            .group = PartGroup::continua,
            .traits = {Trait::thermal},
            .fields = {required("capacity", say("Heat capacity"), "J/K", Range::positive,
                                say("The heat that warms it by one kelvin.")),
                       within(Scope::state, defaulted("heating", say("Heating"), "W", 0,
                                                      say("The heat fed into it; may use t, inputs and any state."))),
                       defaulted("start", say("Start"), "°C", 20, say("Its temperature at t = 0.")),
                       defaulted("coordinate", say("Coordinate"), "", {},
                                 say("The name of its temperature; its id if not given."), Form::coordinate),
                       cosmetic(defaulted("at", say("Place"), "m", {}, say("Where it is drawn."), Form::pair))},
            .declare = declare,
            .lower = lower,
            .drop = drop_heat_mass};
}

}  // namespace oscilla::parts::heat_mass
