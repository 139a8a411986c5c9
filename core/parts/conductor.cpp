#include "core/dynamics/compilation/lowering.h"
#include "core/formula/operators.h"
#include "core/parts/common/drops/heat_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::conductor {
namespace {

using namespace formula_operators;

/// W/(m²·K⁴)
constexpr double stefan_boltzmann = 5.670374419e-8;

void lower(Lowering& part) {
    System::Conductor own{.conductance = part.if_given("conductance"), .radiation = part.if_given("radiation")};
    const System& system = part.system();
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string_view field = side == 0 ? "from" : "to";
        own.ends[side] = part.thermal_place(field);
        const int cell = own.ends[side] < 0 ? -1 : system.thermal_places[own.ends[side]].cell;
        own.temperatures[side] =
            cell < 0 ? part.member(field, "temperature").value_or(Quantity{})
                     : part.formula(Expression::named(system.state_name(system.temperature_slot(cell))), field);
    }
    if (!own.conductance && !own.radiation)
        part.report("conductance", say("is missing. Give a conductance, a radiation or both."));
    if (part.has("from") && !owner(part.part().fields["from"]).empty() &&
        part.part().fields["from"] == part.part().fields["to"])
        part.report("to", say("both ends are at the same place. Attach one end elsewhere."));

    const Expression& from = own.temperatures[0].expression;
    const Expression& to = own.temperatures[1].expression;
    const auto fourth_power = [](const Expression& celsius) {
        return Expression(Op::power, {celsius + Expression(-absolute_zero), Expression(4)});
    };
    Expression flow;
    if (own.conductance) flow = own.conductance->expression * (from - to);
    if (own.radiation)
        flow =
            flow + Expression(stefan_boltzmann) * own.radiation->expression * (fourth_power(from) - fourth_power(to));
    own.flow = part.formula(flow, {});
    part.add_readout(".flow", {.unit = "W", .formula = own.flow});
    part.add(std::move(own));
}

Field thermal_end(std::string_view name, Message label) {
    Field field = reference(name, std::move(label), Form::thermal_place,
                            say("A heat mass, a place on a rod, or a given temperature."), Trait::thermal);
    field.members = {within(
        Scope::drive, required("temperature", say("Temperature"), "°C", Range::any, say("May use t and inputs.")))};
    return field;
}

Document two_heat_masses() {
    return {.parts = {{"hot", "heat_mass", {{"capacity", 1}, {"start", 80}, {"at", Vec2{-0.7, 0}}}},
                      {"cold", "heat_mass", {{"capacity", 1}, {"at", Vec2{0.7, 0}}}}}};
}

}  // namespace

PartType type() {
    return {.name = "conductor",
            .label = say("Conductor"),
            .help = say("It passes heat between two places, by conduction or radiation."),
            .rank = 174,
            .group = PartGroup::continua,
            .fields = {defaulted("conductance", say("Conductance"), "W/K", {},
                                 say("The flow per difference of temperature."), Form::scalar, Range::non_negative),
                       defaulted("radiation", say("Radiation"), "m²", {}, say("The emissivity times the area."),
                                 Form::scalar, Range::non_negative),
                       thermal_end("from", say("From")), thermal_end("to", say("To")),
                       cosmetic(defaulted("at", say("Place"), "m", {}, say("Where a given temperature is drawn."),
                                          Form::pair))},
            .needs_one_of = {"conductance", "radiation"},
            .lower = lower,
            .drop = drop_conductor,
            .specimen = {.host = two_heat_masses}};
}

}  // namespace oscilla::parts::conductor
