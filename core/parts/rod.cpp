#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/parts/common/drops/heat_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::rod {
namespace {

/// A field with a value for each cell, which may use i and z.
Field of_cells(Variant variant, Field field) {
    field.form = Form::indexed;
    field.argument = "z";
    return only_in(variant, std::move(field));
}

Field end_field(std::string_view name, Message label) {
    Field field = required(name, std::move(label), "", Range::any, say("A temperature, a heat flow, or convection."),
                           Form::rod_end);
    field.members = {
        within(Scope::drive, defaulted("temperature", say("Temperature"), "°C", {}, say("May use t and inputs."))),
        within(Scope::drive,
               defaulted("heat_flow", say("Heat flow"), "W", {}, say("Into the rod; 0 insulates the end."))),
        defaulted("conductance", say("Convection"), "W/K", {}, say("Between the end and that temperature."),
                  Form::scalar, Range::non_negative)};
    return field;
}

/// The usual variant is made of a material, and the special one is lumped.
std::vector<Field> fields() {
    const auto material = [](std::string_view name, Message label, std::string_view unit, Message help) {
        return of_cells(Variant::usual, required(name, std::move(label), unit, Range::positive, std::move(help)));
    };
    const auto to_ambient = [](Variant variant, std::string_view name, Message label, std::string_view unit,
                               Message help) {
        return of_cells(
            variant, defaulted(name, std::move(label), unit, 0, std::move(help), Form::indexed, Range::non_negative));
    };
    Field faces = of_cells(Variant::special,
                           required("conductance", say("Conductance"), "W/K", Range::non_negative,
                                    say("From cell i to the next, for i = 0 … N; the first and last reach the ends.")));
    faces.first_index = 0;
    return {
        required("cells", say("Cells"), "", Range::count,
                 say("How many cells it has. With a material, more cells refine the rod. With a heat capacity and a "
                     "conductance for each cell, they lengthen the thermal path.")),
        defaulted("length", say("Length"), "m", 1, say("Its length."), Form::scalar, Range::positive),
        of_cells(Variant::special,
                 required("capacity", say("Heat capacity"), "J/K", Range::positive, say("Of cell i."))),
        std::move(faces),
        to_ambient(Variant::special, "loss", say("Loss"), "W/K", say("The conductance from cell i to the ambient.")),
        material("area", say("Area"), "m²", say("Of the cross-section.")),
        material("conductivity", say("Conductivity"), "W/(m·K)", say("Of the material.")),
        material("density", say("Density"), "kg/m³", say("Of the material.")),
        material("specific_heat", say("Specific heat"), "J/(kg·K)", say("Of the material.")),
        to_ambient(Variant::usual, "perimeter", say("Perimeter"), "m", say("Of the cross-section.")),
        to_ambient(Variant::usual, "transfer", say("Heat transfer"), "W/(m²·K)",
                   say("From the surface to the ambient.")),
        end_field("left", say("Left end")),
        end_field("right", say("Right end")),
        of_cells(Variant::both,
                 within(Scope::drive, defaulted("ambient", say("Ambient"), "°C", 20,
                                                say("The temperature around cell i; may use t and inputs.")))),
        of_cells(Variant::both,
                 within(Scope::state, defaulted("heating", say("Heating"), "W", 0,
                                                say("The heat fed into cell i; may use t, inputs and any state.")))),
        of_cells(Variant::both, defaulted("start", say("Start"), "°C", 20, say("The temperature of cell i at t = 0."))),
        numbered("T"),
        drawn_at(),
        drawn_size()};
}

void declare(Lowering& part) {
    System::Rod row{
        .cell = part.system().temperatures, .count_formula = part.scalar("cells"), .length = part.scalar("length")};
    row.count = part.add_family(row.count_formula, SignalKind::temperature);
    part.add(std::move(row));
}

System::RodEnd lowered_end(const Lowering& part, std::string_view side) {
    if (std::optional<Quantity> flow = part.member(side, "heat_flow")) return {true, std::move(*flow)};
    std::optional<Quantity> temperature = part.member(side, "temperature");
    return temperature ? System::RodEnd{false, std::move(*temperature), part.member(side, "conductance")}
                       : System::RodEnd{};
}

void lower(Lowering& part) {
    System::Rod& row = part.system().rods[part.own().rod];
    const auto cells = [&](std::string_view field) { return part.profile(field, row.count); };
    row.lumped = is_special(part.part());
    if (row.lumped) {
        row.capacity = cells("capacity");
        row.conductance = part.profile("conductance", row.count + 1);
        row.loss = cells("loss");
    } else {
        row.area = cells("area");
        row.conductivity = cells("conductivity");
        row.density = cells("density");
        row.specific_heat = cells("specific_heat");
        row.perimeter = cells("perimeter");
        row.transfer = cells("transfer");
    }
    row.left = lowered_end(part, "left");
    row.right = lowered_end(part, "right");
    row.ambient = cells("ambient");
    row.heating = cells("heating");
    row.start = cells("start");
}

Drop drop(DropContext& context) {
    if (std::optional<Drop> heated = drop_heated_rod(context)) return std::move(*heated);
    Namer& namer = context.namer;
    const auto temperature = [&](const char* name, double value) {
        return context.input(namer.fresh(namer.is_taken(name) ? name + std::string("_2") : name), value);
    };
    Record fields{{"cells", context.parameter(namer.fresh("N"), 20)},
                  {"capacity", context.parameter(namer.fresh("C"), 2)},
                  {"conductance", context.parameter(namer.fresh("lambda"), 40)},
                  {"loss", context.parameter(namer.fresh("lambda_U"), 0.05)},
                  {"left", Record{{"temperature", temperature("T0", 100)}}},
                  {"ambient", temperature("TU", 20)},
                  {"right", Record{{"temperature", temperature("TR", 0)}}},
                  {"coordinate", namer.fresh_prefix("T")},
                  {"at", context.canvas.snapped(context.point - Vec2{1.5 * context.unit, 0})}};
    return context.add({namer.fresh("rod1"), "rod", std::move(fields)}, say("A rod with a hot and a cold end."));
}

void shorten(Document& document, Part& part) {
    set_value(document, "N", 8);
    part.fields.set("size", 1.8);
}

}  // namespace

PartType type() {
    return {.name = "rod",
            .label = say("Heat rod"),
            .help = say("Heat conduction along a rod that is divided into cells."),
            .rank = 160,
            .group = PartGroup::continua,
            .traits = {Trait::thermal},
            .fields = fields(),
            .special = {{"capacity", "conductance"},
                        {},
                        say("does not go with this rod. Give either capacity, conductance and loss, or a material.")},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .specimen = {.adjust = shorten}};
}

}  // namespace oscilla::parts::rod
