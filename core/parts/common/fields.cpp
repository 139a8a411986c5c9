#include "core/parts/common/fields.h"

namespace oscilla::parts {

Field required(std::string_view name, Message label, std::string_view unit, Range range, Message help, Form form) {
    return {name, std::move(label), form, unit, range, true, {}, Scope::parameters, std::move(help)};
}

Field defaulted(std::string_view name, Message label, std::string_view unit, Value fallback, Message help, Form form,
                Range range) {
    return {name, std::move(label), form, unit, range, false, std::move(fallback), Scope::parameters, std::move(help)};
}

Field reference(std::string_view name, Message label, Form form, Message help, Trait target) {
    Field field = required(name, std::move(label), "", Range::any, std::move(help), form);
    field.target = target;
    return field;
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

Field only_in(Variant variant, Field field) {
    field.variant = variant;
    return field;
}

Field look_field(std::vector<std::string_view> choices) {
    const std::string first(choices.front());
    return cosmetic(
        one_of(std::move(choices), defaulted("look", say("Look"), "", first, say("How it is drawn."), Form::choice)));
}

Field end_at(std::string_view name, Form form) {
    return reference(name, name == "from" ? say("From") : say("To"), form, say("Where this end is attached."));
}

Field wrapping_end(std::string_view name) {
    Field field = end_at(name, Form::point);
    field.wraps = true;
    return field;
}

Field or_on_beam(Field field) {
    field.reaches_beams = true;
    return field;
}

Field heats() {
    Field field =
        defaulted("heats", say("Heats"), "", {},
                  say("The heat mass, or the place on a rod, that gets what it dissipates."), Form::thermal_place);
    field.target = Trait::thermal;
    return field;
}

Field carrier() {
    return defaulted("on", say("On"), "", {}, say("The body that carries it; the ground if not given."), Form::part);
}

Field static_coefficient() {
    return defaulted(
        "static_coefficient", say("Static coefficient"), "", {},
        say("The most that friction holds at rest, over the normal force; the sliding coefficient if not given."),
        Form::scalar, Range::non_negative);
}

Field restitution(double fallback) {
    return defaulted("restitution", say("Restitution"), "", fallback,
                     say("The speed after an impact over that before: 1 is elastic, 0 is plastic."), Form::scalar,
                     Range::non_negative);
}

Field axis() {
    return defaulted(
        "axis", say("Axis"), "rad", {},
        say("Measure the length along this direction from +x. Without it, the length is the distance of the ends."));
}

Field rest_length() {
    return defaulted(
        "rest_length", say("Rest length"), "m", {},
        say("Its length without tension; if not given, that with all coordinates 0, or what a balanced model needs."));
}

Field coordinate() {
    return defaulted("coordinate", say("Coordinate"), "", {}, say("The name of its coordinate; without one, the id."),
                     Form::coordinate);
}

Field numbered(const char* prefix) {
    return defaulted("coordinate", say("Coordinate"), "", prefix,
                     say("Its coordinates are this name with 1, 2, … appended."), Form::coordinate);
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

Field load_value(std::string_view unit) {
    return within(Scope::state,
                  required("value", say("Value"), unit, Range::any, say("May use t, inputs and any state.")));
}

Field law_of(std::string_view argument, std::string_view argument_unit, std::string_view unit, Message help) {
    Field field = only_in(Variant::special, required("law", say("Law"), unit, Range::any, std::move(help), Form::law));
    field.argument = argument;
    field.argument_unit = argument_unit;
    return field;
}

PartType::Special with_law() {
    return {{"law"}, {}, say("does not go with a law, which takes its place. Give one of the two.")};
}

}  // namespace oscilla::parts
