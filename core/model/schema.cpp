#include "core/model/schema.h"

#include <set>

#include "core/model/catalogue.h"
#include "core/model/exercise_text.h"
#include "core/model/file_format.h"
#include "core/model/json.h"
#include "core/model/lesson.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace schema {
namespace {

Record merged(Record first, const Record& second) {
    for (const Member& member : second.members()) first.set(member.key, member.value);
    return first;
}

Record told(const std::string& description, const Record& rule) { return merged({{"description", description}}, rule); }
Record of_type(const char* type) { return {{"type", type}}; }
Record defined(std::string_view name) { return {{"$ref", "#/definitions/" + std::string(name)}}; }
/// In draft 7 a reference hides the keys beside it.
Record like(std::string_view name) { return {{"allOf", List{defined(name)}}}; }
Record list_of(const Record& item) { return {{"type", "array"}, {"items", item}}; }
Record several(int count, const Record& item) {
    return count < 2 ? item : merged(list_of(item), {{"minItems", count}, {"maxItems", count}});
}
Record pair_of(const Record& item) { return several(2, item); }
Record any_of(const Record& first, const Record& second) { return {{"anyOf", List{first, second}}}; }
Record map_of(const Record& item) { return {{"type", "object"}, {"additionalProperties", item}}; }
Record filled_text() { return {{"type", "string"}, {"minLength", 1}}; }
Record names() { return list_of(of_type("string")); }
Record size() { return {{"type", "number"}, {"minimum", 1e-12}, {"maximum", 1e12}}; }
Record flag(bool usual) { return {{"type", "boolean"}, {"default", usual}}; }

template <class Words>
Record word_from(const Words& words) {
    List list;
    for (const auto& word : words) list.emplace_back(std::string(word));
    return {{"enum", list}};
}

Record object(const Record& properties, const List& required = {}) {
    Record rule{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.empty()) rule.set("required", required);
    return rule;
}

Record where_key_is(const char* key, const std::string& word) {
    return {{"properties", Record{{key, Record{{"const", word}}}}}, {"required", List{key}}};
}

/// A number or a formula. Bounds hold only for the number.
Record scalar(Range range = Range::any) {
    Record rule{{"type", List{range == Range::count ? "integer" : "number", "string"}}};
    if (range == Range::non_negative) rule.set("minimum", 0);
    if (range == Range::positive) rule.set("exclusiveMinimum", 0);
    return range == Range::count ? merged(rule, {{"minimum", 1}, {"maximum", max_cells}}) : rule;
}

Record field_rule(const Field& field, int coordinates);

Record members_rule(const Field& field) {
    Record properties;
    List required;
    for (const Field& member : field.members) {
        properties.set(member.name, field_rule(member, 1));
        if (member.required) required.emplace_back(std::string(member.name));
    }
    return object(properties, required);
}

Record thermal_place_rule(const Field& field) {
    List cases{of_type("string"), object({{"part", of_type("string")}, {"at", scalar(Range::non_negative)}}, {"part"})};
    if (!field.members.empty()) cases.emplace_back(members_rule(field));
    return {{"anyOf", cases}};
}

Record rod_end_rule(const Field& field) {
    return merged(members_rule(field), {{"if", Record{{"required", List{"heat_flow"}}}},
                                        {"then", Record{{"maxProperties", 1}}},
                                        {"else", Record{{"required", List{"temperature"}}}}});
}

Record form_of(const Field& field, int coordinates) {
    const Record value = scalar(field.range);
    switch (field.form) {
        case Form::law:
        case Form::scalar: return scalar(field.range);
        case Form::path:
        case Form::pair: return pair_of(value);
        case Form::per_coordinate: return several(coordinates, value);
        case Form::offset: return any_of(value, pair_of(value));
        case Form::track: return merged(value, {{"examples", List{"free", "fixed"}}});
        case Form::indexed: return any_of(value, merged(list_of(value), {{"minItems", 1}}));
        case Form::point: return field.wraps ? any_of(defined("point"), defined("circle")) : like("point");
        case Form::route:
            return merged(list_of(any_of(defined("point"), defined("circle"))),
                          {{"minItems", 2}, {"maxItems", max_route_entries}});
        case Form::coordinate: return several(coordinates, of_type("string"));
        case Form::choice: return word_from(field.choices);
        case Form::rod_end: return rod_end_rule(field);
        case Form::flag: return of_type("boolean");
        case Form::records:
            return merged(list_of(merged(members_rule(field), {{"minProperties", 1}})),
                          {{"minItems", field.required ? 1 : 0}, {"maxItems", max_records}});
        case Form::record: return members_rule(field);
        case Form::thermal_place: return thermal_place_rule(field);
        case Form::part:
        case Form::text:
        case Form::input: return of_type("string");
    }
    return {};
}

/// Always in English: the schema is one published file.
Record field_rule(const Field& field, int coordinates) {
    const std::string unit = field.unit.empty() ? "" : " (" + std::string(field.unit) + ")";
    Record rule = told(field.label.id + unit + ". " + field.help.id, form_of(field, coordinates));
    if (coordinates < 2 || field.form != Form::per_coordinate) rule.set("default", field.fallback);
    return rule;
}

/// For the parts of this type that are of the same variant as `sample`.
Record variant_rule(const PartType& type, const Record& sample) {
    const Part part{{}, std::string(type.name), sample};
    Record properties{{"id", true}, {"type", true}};
    List required;
    for (const Field& field : type.fields) {
        if (applies_to(field, part)) properties.set(field.name, field_rule(field, coordinate_count(part)));
        if (is_required(field, part)) required.emplace_back(std::string(field.name));
    }
    return object(properties, required);
}

Record type_rule(const PartType& type) {
    const auto any_given = [](const std::vector<std::string_view>& keys) {
        List cases;
        for (const std::string_view key : keys) cases.emplace_back(Record{{"required", List{std::string(key)}}});
        return Record{{"anyOf", cases}};
    };
    Record usual = variant_rule(type, {});
    if (!type.needs_one_of.empty()) usual = merged(usual, any_given(type.needs_one_of));
    if (std::ranges::count(type.fields, Variant::moving, &Field::variant) > 0)
        usual = {{"if", where_key_is("track", "fixed")},
                 {"then", variant_rule(type, {{"track", "fixed"}})},
                 {"else", usual}};
    if (type.special.fields.empty()) return usual;
    const std::string key(type.special.fields.front());
    const std::string word(type.special.word);
    return {{"if", word.empty() ? any_given(type.special.fields) : where_key_is(key.c_str(), word)},
            {"then", variant_rule(type, {{key, word}})},
            {"else", usual}};
}

Record part_rule() {
    std::vector<std::string_view> types;
    List cases;
    for (const PartType& type : catalogue()) {
        types.push_back(type.name);
        cases.emplace_back(Record{{"if", where_key_is("type", std::string(type.name))}, {"then", defined(type.name)}});
    }
    const Record properties{{"id", told("Unique among the parts.", filled_text())}, {"type", word_from(types)}};
    return {{"type", "object"}, {"properties", properties}, {"required", List{"id", "type"}}, {"allOf", cases}};
}

Record point_rule() {
    return any_of(
        told("A part's id: an anchor, the tip of a link, or the centre of any other body.", of_type("string")),
        object({{"part", told("A body's id.", of_type("string"))},
                {"at", told("Along and across a link from its hinge, or x and y from another body's centre (m).",
                            pair_of(scalar()))}},
               {"part"}));
}

Record circle_rule() {
    return object({{"around", told("The id of a link, wheel or body.", of_type("string"))},
                   {"radius", told("About the link's hinge, or the centre (m).", scalar(Range::positive))},
                   {"sense", told("The way round it, from the first end to the last.",
                                  {{"enum", List{"clockwise", "anticlockwise"}}})}},
                  {"around", "radius", "sense"});
}

Record parameter_rule() {
    return object({{"value", told("A number, or a formula of other parameters.", scalar())},
                   {"min", told("The lower bound of its slider and of a fit.", scalar())},
                   {"max", told("The upper bound of its slider and of a fit.", scalar())},
                   {"unit", told("A label; it converts nothing.", of_type("string"))}},
                  {"value"});
}

Record plot_rule() {
    const Record two_signals{{"properties", Record{{"signals", pair_of({})}}}, {"required", List{"signals"}}};
    return merged(object({{"type", word_from(plot_kinds)},
                          {"signals", told("The curves of a time plot, or the two axes of a phase plot.", names())},
                          {"part", told("The rod, chain or beam of a profile or a map.", of_type("string"))},
                          {"presented", told("Whether it also shows while presenting.", flag(true))}},
                         {"type"}),
                  {{"if", where_key_is("type", "phase")}, {"then", two_signals}});
}

Record view_rule() {
    const Record positive{{"type", "number"}, {"exclusiveMinimum", 0}};
    return object({{"centre", told("The middle of the canvas (m).", pair_of(of_type("number")))},
                   {"extent", told("The width and height that the canvas shows at least (m).", pair_of(positive))},
                   {"scale", told("The length by which symbols are sized (m).", size())},
                   {"magnification", told("The factor on drawn displacements.", size())},
                   {"speed", told("Model seconds per second.", size())},
                   {"span", told("The length of the time plots (s).", size())},
                   {"velocities", told("Whether to draw velocity arrows.", flag(View().velocities))},
                   {"forces", told("Whether to draw force arrows.", flag(View().forces))},
                   {"traces", told("Whether to draw fading traces.", flag(View().traces))},
                   {"panel", told("The open panel and its page, such as analysis/modes.", of_type("string"))},
                   {"sliders", told("The parameters and inputs whose sliders show while presenting.", names())}});
}

Record channel_rule() {
    return object({{"column", told("A header, or a number from 1.", scalar())},
                   {"factor", told("On the column's numbers.", of_type("number"))},
                   {"offset", told("Added after the factor.", of_type("number"))}},
                  {"column"});
}

Record measurements_rule() {
    const Record properties{
        {"file", told("A path relative to the model's file, or example:NAME.", filled_text())},
        {"separator", told("Between the cells.", word_from(separator_words))},
        {"decimal", told("The decimal mark.", word_from(decimal_words))},
        {"sheet", told("A workbook's sheet, by name or number.", of_type("string"))},
        {"block", told("Which of several tables in the file, from 1.", {{"type", "integer"}, {"minimum", 1}})},
        {"map", told("The column of t, a signal or an input.", map_of(any_of(scalar(), defined("channel"))))},
        {"from", told("The start of the range to fit (s).", of_type("number"))},
        {"to", told("The end of the range to fit (s).", of_type("number"))},
        {"fit", told("The parameters to fit.", names())}};
    return merged(object(properties),
                  {{"if", Record{{"minProperties", 1}}}, {"then", Record{{"required", List{"file"}}}}});
}

Record design_rule() {
    const Record poles = list_of(any_of(of_type("number"), pair_of(of_type("number"))));
    return object({{"method", told("How the controller is designed.", word_from(design_methods))},
                   {"input", told("The input that it drives.", of_type("string"))},
                   {"output", told("What is measured: a signal, or a formula of signals.", of_type("string"))},
                   {"state_weights", told("The diagonal of an LQR's Q, by the states' names; 1 for the others.",
                                          map_of({{"type", "number"}, {"minimum", 0}}))},
                   {"input_weight", told("An LQR's R.", {{"type", "number"}, {"exclusiveMinimum", 0}, {"default", 1}})},
                   {"poles", told("Of the closed loop: numbers, and [re, im] for conjugate pairs (1/s).", poles)},
                   {"observer_poles", told("Of the observer, in the same form (1/s).", poles)}});
}

Record step_rule() {
    std::set<std::string_view> settable;
    for (const PartType& type : catalogue()) {
        for (const Field& field : type.fields) {
            if (holds_formulas(field) || field.form == Form::rod_end) settable.insert(field.name);
        }
    }
    const Record fields{
        {"type", "object"},
        {"anyOf", List{Record{{"propertyNames", word_from(settable)}}, Record{{"required", List{"type"}}}}}};
    return object({{"title", of_type("string")},
                   {"text", told("With formulas between $ and $.", of_type("string"))},
                   {"question", told("The step waits for a prediction before it plays.", of_type("string"))},
                   {"answer", told("Shown after the prediction.", of_type("string"))},
                   {"set", told("Other values of parameters and inputs.", map_of(scalar()))},
                   {"parts", told("Other fields of parts, by their ids; null gives the default. An entry with a type "
                                  "is a part of this step alone.",
                                  map_of(fields))},
                   {"plots", told("In place of the model's.", list_of(defined("plot")))},
                   {"view", told("In place of the model's.", like("view"))},
                   {"show", told("What is switched on.", list_of(word_from(step_switches)))},
                   {"input", told("The input of the analysis.", of_type("string"))},
                   {"output", told("The output of the analysis.", of_type("string"))},
                   {"play", told("Whether the step starts playing.", flag(false))},
                   {"until", told("When it pauses (s).", size())}});
}

Record grid_rule() {
    return object({{"from", told("The lowest value.", of_type("number"))},
                   {"to", told("No value is higher.", of_type("number"))},
                   {"step", told("From one value to the next, above 0.", of_type("number"))}},
                  {"from", "to", "step"});
}

Record question_rule() {
    const Record share{{"type", "number"}, {"default", 0.01}};
    return object({{"text", told("As the exercise's.", of_type("string"))},
                   {"answer", told("In SI: a formula of parameters, omega(k), zeta(k), tau(k), rest(signal) and "
                                   "measures such as max(signal).",
                                   scalar())},
                   {"unit", told("In which the student answers.", of_type("string"))},
                   {"tolerance", told("Relative to the answer.", share)},
                   {"absolute_tolerance", told("In SI; the larger tolerance counts.", of_type("number"))},
                   {"duration", told("Of the run that its measures are taken from (s).", size())}},
                  {"answer"});
}

Record exercise_rule() {
    return object(
        {{"title", told("In place of the model's.", of_type("string"))},
         {"text", told("With formulas between $ and $, and {{m}} for a parameter's value.", of_type("string"))},
         {"vary", told("The values that parameters are drawn from.", map_of(defined("grid")))},
         {"questions", merged(list_of(defined("question")), {{"maxItems", max_questions}})},
         {"hide", told("What is left out of the given values.", names())},
         {"seed", told("Decides the variants.",
                       {{"type", "integer"}, {"minimum", 0}, {"maximum", max_seed}, {"default", 1}})}});
}

Record model_rule() {
    const auto at_most = [](int count, const Record& list) { return merged(list, {{"maxItems", count}}); };
    const Record named_value{{"if", of_type("object")}, {"then", defined("parameter")}, {"else", scalar()}};
    return object({{"$schema", told("Where a text editor finds this schema.", of_type("string"))},
                   {"oscilla", told("The format version.", {{"const", format_version}})},
                   {"title", of_type("string")},
                   {"notes", told("A few lines for the reader, such as what to try.", of_type("string"))},
                   {"gravity", told("Acts along −y (m/s²).", merged(scalar(), {{"default", 9.81}}))},
                   {"balanced", told("Preloads the springs, so that the pose with all coordinates 0 is an equilibrium.",
                                     flag(false))},
                   {"parameters", told("Named values, which formulas use and sliders change.", map_of(named_value))},
                   {"inputs", told("Named numbers, or formulas of t and parameters.", map_of(scalar()))},
                   {"outputs", told("Named formulas of signals and parameters.", map_of(scalar()))},
                   {"parts", at_most(max_parts, list_of(defined("part")))},
                   {"plots", told("Chosen to suit the model if not given.", list_of(defined("plot")))},
                   {"view", told("How the model is shown.", like("view"))},
                   {"measurements", told("A link to measured data.", like("measurements"))},
                   {"design", told("What a controller and an observer are designed from.", like("design"))},
                   {"exercise", told("A problem that every student gets with other numbers.", like("exercise"))},
                   {"lesson", told("The steps of a lesson.", at_most(max_steps, list_of(defined("step"))))}},
                  {"oscilla", "parts"});
}

const Record& objects() {
    static const Record all{
        {"model", model_rule()},   {"parameter", parameter_rule()}, {"plot", plot_rule()},
        {"view", view_rule()},     {"channel", channel_rule()},     {"measurements", measurements_rule()},
        {"design", design_rule()}, {"step", step_rule()},           {"exercise", exercise_rule()},
        {"grid", grid_rule()},     {"question", question_rule()}};
    return all;
}

Record whole() {
    Record definitions = merged(objects(), {{"part", part_rule()}, {"point", point_rule()}, {"circle", circle_rule()}});
    definitions.set("model", {});
    for (const PartType& type : catalogue()) definitions.set(type.name, told(type.help.id, type_rule(type)));
    const Record head{{"$schema", "http://json-schema.org/draft-07/schema#"},
                      {"title", "Oscilla model"},
                      {"description", "Written by `oscilla schema`. A value is a number in SI units, or a formula."}};
    return merged(merged(head, objects()["model"].record()), {{"definitions", definitions}});
}

}  // namespace
}  // namespace schema

std::string model_schema() { return write_json(schema::whole(), 4) + '\n'; }

std::vector<std::string> schema_keys(std::string_view kind) {
    std::vector<std::string> keys;
    for (const Member& member : schema::objects()[kind]["properties"].record().members()) keys.push_back(member.key);
    return keys;
}

}  // namespace oscilla
