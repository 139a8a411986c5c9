#include "core/model/catalogue.h"

#include <algorithm>

namespace oscilla {
namespace {

Field required(std::string_view name, Message label, std::string_view unit, Range range, Message help,
               Form form = Form::scalar, Need need = Need::always) {
    return {name, std::move(label), form, unit, range, need, {}, Scope::parameters, std::move(help)};
}

Field defaulted(std::string_view name, Message label, std::string_view unit, Value fallback, Message help,
                Form form = Form::scalar, Range range = Range::any, Need need = Need::optional) {
    return {name, std::move(label), form, unit, range, need, std::move(fallback), Scope::parameters, std::move(help)};
}

Field within(Scope scope, Field field) {
    field.scope = scope;
    return field;
}

Field cosmetic(Field field) {
    field.cosmetic = true;
    return field;
}

Field one_of(std::vector<std::string_view> choices, Field field) {
    field.choices = std::move(choices);
    return field;
}

Field reference(std::string_view name, Message label, Form form, Message help,
                std::vector<std::string_view> types = {"anchor", "mass", "link"}) {
    return one_of(std::move(types), required(name, std::move(label), "", Range::any, std::move(help), form));
}

Field look(std::vector<std::string_view> choices) {
    const std::string first(choices.front());
    return cosmetic(
        one_of(std::move(choices), defaulted("look", say("Look"), "", first, say("How it is drawn."), Form::choice)));
}

Field end_at(std::string_view name, Form form) {
    return reference(name, name == "from" ? say("From") : say("To"), form, say("Where this end is attached."));
}

Field axis() {
    return defaulted(
        "axis", say("Axis"), "rad", {},
        say("Measure the length along this direction from +x. Without it, the length is the distance of the ends."));
}

Field coordinate() {
    return defaulted("coordinate", say("Coordinate"), "", {}, say("The name of its coordinate; without one, the id."),
                     Form::coordinate);
}

Field start(std::string_view unit, Form form) {
    return defaulted("start", say("Start"), unit, 0, say("The coordinate at t = 0."), form);
}

Field start_rate(std::string_view unit, Form form) {
    return defaulted("start_rate", say("Start rate"), unit, 0, say("The coordinate's rate at t = 0."), form);
}

Field drawn_at() {
    return cosmetic(defaulted("at", say("Place"), "m", {}, say("Where its left end is drawn."), Form::pair));
}

Field drawn_size() {
    return cosmetic(
        defaulted("size", say("Drawn length"), "m", {}, say("How long it is drawn."), Form::scalar, Range::positive));
}

Field numbered(const char* prefix) {
    return defaulted("coordinate", say("Coordinate"), "", prefix,
                     say("Its coordinates are this name with 1, 2, … appended."), Form::coordinate);
}

PartType anchor_type() {
    return {"anchor",
            say("Anchor"),
            say("A point of a wall, a ceiling or the ground. It is fixed, or shaken as you prescribe."),
            {required("at", say("Place"), "m", Range::any, say("Its x and y."), Form::pair),
             within(Scope::drive, defaulted("motion", say("Motion"), "m", {},
                                            say("Its displacement in x and y; may use t and inputs."), Form::pair))}};
}

PartType mass_type() {
    return {"mass",
            say("Mass"),
            say("A mass that slides on a straight track or moves freely in the plane."),
            {required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")), start("m", Form::per_coordinate),
             start_rate("m/s", Form::per_coordinate),
             defaulted("track", say("Track"), "rad", 0, say("The track's angle from +x, or free."), Form::track),
             required("at", say("Place"), "m", Range::any, say("Where it is when its coordinate is 0."), Form::pair),
             coordinate(), look({"auto", "block", "ball", "storey", "cart"}),
             cosmetic(defaulted("size", say("Drawn size"), "m", {}, say("How wide it is drawn."), Form::scalar,
                                Range::positive))}};
}

PartType link_type() {
    return {"link",
            say("Link"),
            say("A rigid body on a hinge. Its angle counts anticlockwise from the downward vertical."),
            {required("length", say("Length"), "m", Range::positive, say("From the hinge to the tip.")),
             required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")),
             defaulted("com", say("Centre of mass"), "m", {},
                       say("From the hinge, along the link; half the length if not given."), Form::offset),
             defaulted("inertia", say("Inertia"), "kg·m²", {},
                       say("About the centre of mass; that of a uniform bar if not given."), Form::scalar,
                       Range::non_negative),
             start("rad", Form::scalar), start_rate("rad/s", Form::scalar),
             reference("hinge", say("Hinge"), Form::point, say("The point it hangs from.")), coordinate()}};
}

PartType spring_type() {
    return {"spring",
            say("Spring"),
            say("A linear spring between two points."),
            {required("stiffness", say("Stiffness"), "N/m", Range::any, say("Tension per extension.")),
             defaulted("rest_length", say("Rest length"), "m", {},
                       say("Its length without tension; if not given, that with all coordinates 0.")),
             axis(), end_at("from", Form::point), end_at("to", Form::point)}};
}

PartType damper_type() {
    return {"damper",
            say("Damper"),
            say("A viscous damper between two points."),
            {required("damping", say("Damping"), "N·s/m", Range::any, say("Tension per rate of extension.")), axis(),
             end_at("from", Form::point), end_at("to", Form::point)}};
}

PartType force_type() {
    return {"force",
            say("Force"),
            say("A force of fixed direction on a mass or a link."),
            {within(Scope::state, required("value", say("Value"), "N", Range::any,
                                           say("May use t, inputs, coordinates and their rates."))),
             defaulted("direction", say("Direction"), "rad", {}, say("From +x; along the mass's track if not given.")),
             reference("on", say("On"), Form::point, say("Where it acts."), {"mass", "link"})}};
}

PartType torsion_spring_type() {
    return {"torsion_spring",
            say("Torsion spring"),
            say("A spring on the angle between two parts: a hinge spring or a shaft."),
            {required("stiffness", say("Stiffness"), "N·m/rad", Range::any, say("Torque per twist.")),
             defaulted("rest_angle", say("Rest angle"), "rad", 0, say("The twist without torque.")),
             end_at("from", Form::part), end_at("to", Form::part)}};
}

PartType torsion_damper_type() {
    return {"torsion_damper",
            say("Torsion damper"),
            say("Viscous friction on the angle between two parts."),
            {required("damping", say("Damping"), "N·m·s/rad", Range::any, say("Torque per rate of twist.")),
             end_at("from", Form::part), end_at("to", Form::part)}};
}

PartType torque_type() {
    return {"torque",
            say("Torque"),
            say("An anticlockwise torque on a link, against the ground."),
            {within(Scope::state, required("value", say("Value"), "N·m", Range::any,
                                           say("May use t, inputs, coordinates and their rates."))),
             reference("on", say("On"), Form::part, say("Where it acts."), {"link"})}};
}

PartType pin_type() {
    return {"pin",
            say("Pin"),
            say("Holds two points together, and so closes a loop."),
            {end_at("from", Form::point), end_at("to", Form::point)}};
}

PartType friction_type() {
    return {"friction",
            say("Friction"),
            say("Dry friction in a mass's track or a link's hinge. It sticks until its static force is exceeded."),
            {required("force", say("Sliding force"), "N", Range::non_negative,
                      say("Against the motion; in a hinge, a torque.")),
             defaulted("static_force", say("Static force"), "N", {},
                       say("The most that it holds at rest; the sliding force if not given."), Form::scalar,
                       Range::non_negative),
             reference("on", say("On"), Form::part, say("Whose track or hinge it is in."), {"mass", "link"})}};
}

PartType stop_type() {
    return {"stop",
            say("Stop"),
            say("Limits a mass's displacement, or a link's angle against what it is hinged to."),
            {defaulted("min", say("Lower limit"), "m", {}, say("No lower limit if not given.")),
             defaulted("max", say("Upper limit"), "m", {}, say("No upper limit if not given.")),
             defaulted("restitution", say("Restitution"), "", 1,
                       say("The speed after an impact over that before: 1 is elastic, 0 is plastic."), Form::scalar,
                       Range::non_negative),
             reference("on", say("On"), Form::part, say("What it limits."), {"mass", "link"})}};
}

PartType chain_type() {
    return {"chain",
            say("Chain"),
            say("Many masses in a row, joined by springs and dampers."),
            {required("count", say("Masses"), "", Range::count, say("How many masses it has.")),
             required("mass", say("Mass"), "kg", Range::positive, say("Of mass i."), Form::indexed),
             required("stiffness", say("Stiffness"), "N/m", Range::any,
                      say("Of spring i, which joins mass i to the one before."), Form::indexed),
             defaulted("damping", say("Damping"), "N·s/m", 0, say("Of damper i, beside spring i."), Form::indexed),
             within(Scope::state,
                    defaulted("force", say("Force"), "N", 0, say("On mass i; may use t and inputs."), Form::indexed)),
             one_of({"fixed", "free"}, defaulted("right", say("Right end"), "", "fixed",
                                                 say("A fixed end adds one more spring and damper."), Form::choice)),
             start("m", Form::indexed), start_rate("m/s", Form::indexed), numbered("q"),
             look({"row", "beam", "string"}), drawn_at(), drawn_size()}};
}

PartType rod_type() {
    const auto of_cell = [](std::string_view name, Message label, std::string_view unit, Need need, Message help) {
        return required(name, std::move(label), unit, Range::positive, std::move(help), Form::indexed, need);
    };
    const auto to_ambient = [](std::string_view name, Message label, std::string_view unit, Need need, Message help) {
        return defaulted(name, std::move(label), unit, 0, std::move(help), Form::indexed, Range::non_negative, need);
    };
    const auto end = [](std::string_view name, Message label) {
        return required(name, std::move(label), "", Range::any, say("A temperature, a heat flow, or convection."),
                        Form::rod_end);
    };
    return {
        "rod",
        say("Heat rod"),
        say("Heat conduction along a rod that is divided into cells."),
        {required("cells", say("Cells"), "", Range::count,
                  say("How many cells it has. With a material, more cells refine the rod. With a heat capacity and a "
                      "conductance for each cell, they lengthen the thermal path.")),
         defaulted("length", say("Length"), "m", 1, say("Its length."), Form::scalar, Range::positive),
         of_cell("capacity", say("Heat capacity"), "J/K", Need::lumped, say("Of cell i.")),
         required("conductance", say("Conductance"), "W/K", Range::non_negative,
                  say("From cell i to the next, for i = 0 … N; the first and last reach the ends."), Form::indexed,
                  Need::lumped),
         to_ambient("loss", say("Loss"), "W/K", Need::lumped_optional,
                    say("The conductance from cell i to the ambient.")),
         of_cell("area", say("Area"), "m²", Need::material, say("Of the cross-section.")),
         of_cell("conductivity", say("Conductivity"), "W/(m·K)", Need::material, say("Of the material.")),
         of_cell("density", say("Density"), "kg/m³", Need::material, say("Of the material.")),
         of_cell("specific_heat", say("Specific heat"), "J/(kg·K)", Need::material, say("Of the material.")),
         to_ambient("perimeter", say("Perimeter"), "m", Need::material_optional, say("Of the cross-section.")),
         to_ambient("transfer", say("Heat transfer"), "W/(m²·K)", Need::material_optional,
                    say("From the surface to the ambient.")),
         end("left", say("Left end")), end("right", say("Right end")),
         within(Scope::drive, defaulted("ambient", say("Ambient"), "°C", 20,
                                        say("The temperature around cell i; may use t and inputs."), Form::indexed)),
         within(Scope::drive, defaulted("heating", say("Heating"), "W", 0,
                                        say("The heat fed into cell i; may use t and inputs."), Form::indexed)),
         defaulted("start", say("Start"), "°C", 20, say("The temperature of cell i at t = 0."), Form::indexed),
         numbered("T"), drawn_at(), drawn_size()}};
}

PartType probe_type() {
    return {"probe",
            say("Probe"),
            say("The temperature at one place of a rod. Its id is a signal."),
            {required("at", say("Place"), "m", Range::non_negative, say("From the rod's left end.")),
             reference("on", say("On"), Form::part, say("The rod it measures."), {"rod"})}};
}

PartType controller_type() {
    return {"controller",
            say("Controller"),
            say("Feedback: it adds a PID term of an error, or any law of the signals, to an input."),
            {required("input", say("Drives"), "", Range::any, say("The input that it adds to."), Form::input),
             within(Scope::any_signal,
                    defaulted("error", say("Error"), "", 0, say("Set point minus measurement; may use any signals."))),
             defaulted("proportional", say("Proportional gain"), "", 0, say("On the error.")),
             defaulted("integral", say("Integral gain"), "", {}, say("On the error's integral, which is a state.")),
             defaulted("derivative", say("Derivative gain"), "", {},
                       say("On the rate of the filtered error, which is a state.")),
             defaulted("filter", say("Filter time"), "s", 0.01, say("The time constant of the derivative's filter."),
                       Form::scalar, Range::positive),
             within(Scope::any_signal, defaulted("law", say("Law"), "", 0,
                                                 say("Added as it stands: state feedback; may use any signals."))),
             defaulted("limit", say("Limit"), "", {}, say("The input never exceeds this; no limit if not given.")),
             defaulted("lower_limit", say("Lower limit"), "", {},
                       say("The input never falls below this; minus the limit if not given.")),
             cosmetic(defaulted("at", say("Place"), "m", {}, say("Where it is drawn."), Form::pair))}};
}

}  // namespace

const Field* PartType::field(std::string_view field_name) const {
    const auto found = std::ranges::find(fields, field_name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const std::vector<PartType>& catalogue() {
    static const std::vector<PartType> types{mass_type(),   spring_type(), damper_type(),         link_type(),
                                             anchor_type(), force_type(),  torsion_spring_type(), torsion_damper_type(),
                                             torque_type(), pin_type(),    friction_type(),       stop_type(),
                                             chain_type(),  rod_type(),    probe_type(),          controller_type()};
    return types;
}

const PartType* find_part_type(std::string_view name) {
    const auto found = std::ranges::find(catalogue(), name, &PartType::name);
    return found == catalogue().end() ? nullptr : &*found;
}

const Field* find_field(const Part& part, std::string_view name) {
    const PartType* type = find_part_type(part.type);
    return type != nullptr ? type->field(name) : nullptr;
}

const PartType& rod_end_type() {
    static const PartType type{
        "end",
        {},
        {},
        {within(Scope::drive, defaulted("temperature", say("Temperature"), "°C", {}, say("May use t and inputs."))),
         within(Scope::drive,
                defaulted("heat_flow", say("Heat flow"), "W", {}, say("Into the rod; 0 insulates the end."))),
         defaulted("conductance", say("Convection"), "W/K", {}, say("Between the end and that temperature."),
                   Form::scalar, Range::non_negative)}};
    return type;
}

const Value& field_value(const Part& part, std::string_view name) {
    const Value& given = part.fields[name];
    const Field* field = given.empty() ? find_field(part, name) : nullptr;
    return field != nullptr ? field->fallback : given;
}

std::string_view field_unit(const Document& document, const Part& part, const Field& field) {
    const Part* on = part.type == "friction" || part.type == "stop" ? document.part(part.fields["on"].text()) : nullptr;
    if (on == nullptr || on->type != "link" || field.unit.empty()) return field.unit;
    return field.unit == "m" ? "rad" : "N·m";
}

bool is_free_mass(const Part& part) { return part.type == "mass" && part.fields["track"].text() == "free"; }

std::vector<std::string> coordinate_names(const Part& part) {
    const Value& given = part.fields["coordinate"];
    if (!is_free_mass(part)) return {given.is_text() ? given.text() : part.id};
    if (!given.is_list()) return {part.id + "_x", part.id + "_y"};
    return {given.item(0).text(), given.item(1).text()};
}

bool is_lumped_rod(const Part& part) { return part.fields.has("capacity") || part.fields.has("conductance"); }

bool applies_to(const Field& field, const Part& part) {
    if (field.need == Need::optional || field.need == Need::always) return true;
    return is_lumped_rod(part) == (field.need == Need::lumped || field.need == Need::lumped_optional);
}

bool is_required(const Field& field, const Part& part) {
    return field.need == Need::always ||
           ((field.need == Need::lumped || field.need == Need::material) && applies_to(field, part));
}

const std::vector<Material>& materials() {
    static const std::vector<Material> known{
        {say("Copper"), 401, 8960, 385}, {say("Aluminium"), 237, 2700, 897},      {say("Brass"), 110, 8530, 380},
        {say("Steel"), 50, 7850, 460},   {say("Stainless steel"), 15, 7900, 477}, {say("Concrete"), 1.4, 2300, 880},
        {say("Glass"), 1.0, 2500, 750},  {say("Wood"), 0.15, 600, 1700}};
    return known;
}

}  // namespace oscilla
