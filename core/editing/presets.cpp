#include "core/editing/presets.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/editing/edit_context.h"
#include "core/formula/derivative.h"
#include "core/formula/operators.h"
#include "core/formula/parser.h"
#include "core/model/quantity.h"
#include "core/scene/figure.h"

namespace oscilla {
namespace {

using Holes = std::map<std::string, Expression>;

Expression as_expression(const Value& value) {
    return value.is_text() ? parse_formula(value.text()) : Expression(value.number());
}

Value as_value(const Expression& expression) {
    if (expression.op() == Op::number) return expression.number();
    const bool negative = expression.op() == Op::negate && expression.operands()[0].op() == Op::number;
    return negative ? Value(-expression.operands()[0].number()) : Value(to_text(expression));
}

/// Each of the pattern's names but `t` and `pi` is a hole for a formula that does not change with time.
bool fits_pattern(const Expression& pattern, const Expression& formula, Holes& holes) {
    if (pattern.op() == Op::name && pattern.name() != "t" && pattern.name() != "pi") {
        const std::vector<std::string> names = names_in(formula);
        const Expression& filled = holes.try_emplace(pattern.name(), formula).first->second;
        return std::ranges::find(names, "t") == names.end() && to_text(filled) == to_text(formula);
    }
    if (pattern.op() != formula.op() || pattern.name() != formula.name() || pattern.number() != formula.number())
        return false;
    return std::ranges::equal(pattern.operands(), formula.operands(),
                              [&](const Expression& p, const Expression& f) { return fits_pattern(p, f, holes); });
}

std::optional<Holes> holes_filled(const Waveform& waveform, const Value& input) {
    try {
        Holes holes;
        return fits_pattern(parse_formula(waveform.formula), as_expression(input), holes) ? std::optional(holes)
                                                                                          : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// One number where all are the same.
Value listed(const std::vector<double>& values) {
    List list;
    for (const double value : values) list.emplace_back(rounded(value, 12));
    return std::ranges::count(list, list.front()) == std::ssize(list) ? list.front() : Value(list);
}

std::size_t entries_along(const Plant& plant, const Part& part, const std::string& field) {
    const System& system = *plant.system;
    const int index = part_index(*plant.document, part.id);
    if (const int rod = index_of_part(system.rods, index); rod >= 0)
        return system.rods[rod].count + 1 - first_index(part, field);
    const int chain = index_of_part(system.chains, index);
    if (chain < 0) return 0;
    return system.chains[chain].count +
           (system.chains[chain].fixed_right && (field == "stiffness" || field == "damping") ? 1 : 0);
}

void drop_fields(Part& part, Variant variant) {
    for (const Field& field : find_part_type(part.type)->fields) {
        if (field.variant == variant) part.fields.set(field.name, {});
    }
}

}  // namespace

const std::vector<Waveform>& waveforms() {
    static const std::vector<Waveform> known{{say("Constant"), "a"},
                                             {say("Step"), "a*step(t-t0)"},
                                             {say("Pulse"), "a*(step(t-t0)-step(t-t1))"},
                                             {say("Sine"), "a*sin(w*t)"},
                                             {say("Sweep"), "a*sin(r*t^2/2)"}};
    return known;
}

const Waveform* waveform_of(const Value& input) {
    const auto found = std::ranges::find_if(
        waveforms(), [&](const Waveform& waveform) { return holes_filled(waveform, input).has_value(); });
    return found == waveforms().end() ? nullptr : &*found;
}

void apply_waveform(Document& document, const Plant& plant, const std::string& input, const Waveform& waveform,
                    double span) {
    const Document before = document;
    const Waveform* present = waveform_of(before.inputs[input]);
    if (present == &waveform) return;
    const double level =
        present != nullptr ? plant.evaluate(as_value(holes_filled(*present, before.inputs[input])->at("a"))) : 0;
    document.inputs.set(input, level);
    sweep_up(before, document);
    if (&waveform == &waveforms().front()) return;

    const double amplitude = level != 0 ? level : 5;
    const double reach = nice_above(2 * std::abs(amplitude));
    const std::map<std::string, Parameter> usual{
        {"a",
         {input + "_a", amplitude, std::min(0.0, std::copysign(reach, amplitude)),
          std::max(0.0, std::copysign(reach, amplitude)), usage_of(before, input).unit}},
        {"t0", {"t_on", tidy(span / 10), 0, span, "s"}},
        {"t1", {"t_off", tidy(span / 5), 0, span, "s"}},
        {"w", {"Omega", tidy(40 / span), tidy(4 / span), tidy(400 / span), "rad/s"}},
        {"r", {"alpha", tidy(100 / (span * span)), {}, {}, "1/s²"}}};
    Namer namer(document);
    Renaming symbols;
    const Expression pattern = parse_formula(waveform.formula);
    for (const std::string& hole : names_in(pattern)) {
        if (!usual.contains(hole)) continue;
        Parameter& parameter = document.parameters.emplace_back(usual.at(hole));
        symbols[hole] = parameter.name = namer.fresh(parameter.name);
    }
    document.inputs.set(input, to_text(substitute(pattern, [&](const std::string& name) {
                            return Expression::named(symbols.contains(name) ? symbols.at(name) : name);
                        })));
}

void apply_material(Document& document, const std::string& rod, const Material& material) {
    const Document before = document;
    Part& part = *document.part(rod);
    if (is_special(part)) {
        drop_fields(part, Variant::special);
        part.fields.set("area", 1e-4);
        part.fields.set("perimeter", 0.0354);
        part.fields.set("transfer", 10);
    }
    set_number(document, rod, "conductivity", material.conductivity);
    set_number(document, rod, "density", material.density);
    set_number(document, rod, "specific_heat", material.specific_heat);
    sweep_up(before, document);
}

void make_lumped(Document& document, const Plant& plant, const std::string& rod) {
    const Document before = document;
    const Plant::Rod& bound = plant.rods[index_of_part(plant.system->rods, part_index(document, rod))];
    Part& part = *document.part(rod);
    drop_fields(part, Variant::usual);
    part.fields.set("capacity", listed(bound.capacity));
    part.fields.set("conductance", listed(bound.conductance));
    part.fields.set("loss", listed(bound.loss));
    sweep_up(before, document);
}

void set_law(Document& document, const std::string& id, bool is_formula) {
    using namespace formula_operators;
    const Document before = document;
    Part& part = *document.part(id);
    if (is_special(part) == is_formula) return;
    const std::vector<Field>& fields = find_part_type(part.type)->fields;
    const Field& law = *std::ranges::find(fields, Form::law, &Field::form);
    const Field& coefficient = *std::ranges::find(fields, Variant::usual, &Field::variant);
    const std::string argument(law.argument);
    Expression written(1);
    try {
        written = as_expression(part.fields[is_formula ? coefficient.name : law.name]);
    } catch (const Error&) {
        written =
            is_formula ? Expression(1) : Expression::named(argument);  // a faulty formula has nothing to carry over
    }
    if (Parameter* symbol = document.parameter(part.fields[coefficient.name].text());
        symbol != nullptr && symbol->unit.empty())
        symbol->unit = coefficient.unit;  // which the law will not tell
    const Expression converted = is_formula ? written * Expression::named(argument) : slope_at_zero(written, argument);
    drop_fields(part, is_formula ? Variant::usual : Variant::special);
    part.fields.set(is_formula ? law.name : coefficient.name, as_value(converted));
    sweep_up(before, document);
}

std::optional<Document> with_lists_refitted(const Plant& plant, const Document& earlier) {
    std::optional<Document> refitted;
    SharedPlant before;
    for (const Problem& problem : plant.problems) {
        const Part* part = problem.place.section == Section::part ? plant.document->part(problem.place.name) : nullptr;
        const Field* field = part != nullptr ? find_field(*part, problem.place.field) : nullptr;
        if (field == nullptr || field->form != Form::indexed || earlier.part(part->id) == nullptr) continue;
        const List& old = earlier.part(part->id)->fields[field->name].list();
        if (old.empty()) continue;
        if (!before) before = assemble(earlier);
        const std::size_t length = entries_along(plant, *part, problem.place.field);
        if (old.size() != entries_along(*before, *earlier.part(part->id), problem.place.field) || old.size() == length)
            continue;
        List entries;
        for (std::size_t k = 0; k < length; ++k) entries.push_back(old[(2 * k + 1) * old.size() / (2 * length)]);
        if (!refitted) refitted = *plant.document;
        refitted->part(part->id)->fields.set(field->name, std::move(entries));
    }
    return refitted;
}

int first_index(const Part& part, const std::string& field) { return find_field(part, field)->first_index; }

List values_along(const Plant& plant, const std::string& part, const std::string& field) {
    const int index = part_index(*plant.document, part);
    const Part& given = plant.document->parts[index];
    const int rod = index_of_part(plant.system->rods, index);
    const int first = first_index(given, field);
    const int count = static_cast<int>(entries_along(plant, given, field));
    const int cells = count - 1 + first;
    const Value& value = field_value(given, field);
    List values;
    for (int k = 0; k < count; ++k) {
        const double depth = rod >= 0 ? (k + 0.5 * first) * plant.rods[rod].length / cells : 0;
        const Value& entry = value.is_list() ? value.item(k) : value;
        const Expression here =
            substitute(as_expression(entry), [&](const std::string& name) -> std::optional<Expression> {
                if (name == "i") return Expression(static_cast<double>(first + k));
                return name == "z" && rod >= 0 ? std::optional(Expression(rounded(depth, 12))) : std::nullopt;
            });
        values.push_back(names_in(here).empty() && !value.is_list() ? Value(plant.evaluate(to_text(here)))
                                                                    : as_value(here));
    }
    return values;
}

}  // namespace oscilla
