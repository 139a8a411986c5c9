#include "core/model/quantity.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// Blanks and signs of multiplication are optional, and powers may be typed plainly.
std::string unit_key(std::string_view unit) {
    std::string key;
    for (std::size_t at = 0; at < unit.size();) {
        const char32_t letter = next_code_point(unit, at);
        if (is_space(letter) || std::u32string_view(U"·⋅*^()").find(letter) != std::u32string_view::npos) continue;
        if (letter == U'²' || letter == U'³') {
            key += letter == U'²' ? '2' : '3';
        } else {
            append_utf8(key, letter == U'μ' || letter == U'µ' ? U'u' : letter);
        }
    }
    return key;
}

/// What one `typed` is in SI; not set if it measures something else.
std::optional<double> unit_factor(const std::string& typed, const std::string& si) {
    static const std::map<std::string, std::map<std::string, double>> others{
        {"kg", {{"g", 1e-3}, {"mg", 1e-6}, {"t", 1e3}}},
        {"m", {{"cm", 1e-2}, {"dm", 0.1}, {"in", 0.0254}, {"ft", 0.3048}}},
        {"m2", {{"cm2", 1e-4}, {"mm2", 1e-6}}},
        {"m/s", {{"cm/s", 1e-2}, {"km/h", 1 / 3.6}, {"in/s", 0.0254}, {"ft/s", 0.3048}}},
        {"m/s2", {{"cm/s2", 1e-2}, {"g", 9.80665}, {"in/s2", 0.0254}, {"ft/s2", 0.3048}}},
        {"s", {{"min", 60}, {"h", 3600}, {"d", 86400}, {"days", 86400}, {"sec", 1}, {"ns", 1e-9}}},
        {"rad", {{"°", degree}, {"deg", degree}, {"rev", 360 * degree}}},
        {"rad/s",
         {{"°/s", degree},
          {"deg/s", degree},
          {"rpm", 6 * degree},
          {"1/min", 6 * degree},
          {"U/min", 6 * degree},
          {"Hz", 360 * degree},
          {"rev/s", 360 * degree},
          {"1/s", 1}}},
        {"rad/s2", {{"°/s2", degree}, {"deg/s2", degree}}},
        {"1/s", {{"rad/s", 1}, {"rpm", 6 * degree}, {"1/min", 6 * degree}, {"Hz", 360 * degree}}},
        {"Hz", {{"1/min", 1.0 / 60}, {"rpm", 1.0 / 60}, {"U/min", 1.0 / 60}, {"rev/s", 1}}},
        {"J", {{"Wh", 3600}, {"kWh", 3.6e6}}},
        {"N/m", {{"N/mm", 1e3}, {"N/cm", 1e2}, {"kN/mm", 1e6}}},
        {"Ns/m", {{"kg/s", 1}, {"Ns/mm", 1e3}}},
        {"Nm/rad", {{"Nm", 1}, {"Nm/°", 1 / degree}}},
        {"Nms/rad", {{"Nms", 1}}},
        {"kgm2", {{"kgcm2", 1e-4}, {"gcm2", 1e-7}}},
        {"kg/m3", {{"g/cm3", 1e3}}},
        {"°C", {{"C", 1}}}};
    static const std::map<char, double> prefixes{{'u', 1e-6}, {'m', 1e-3}, {'k', 1e3}, {'M', 1e6}, {'G', 1e9}};
    if (typed.empty()) return std::nullopt;
    if (typed == si) return 1;
    if (const auto known = others.find(si); known != others.end() && known->second.contains(typed))
        return known->second.at(typed);
    const bool takes_prefix = !si.empty() && si != "m2" && !si.starts_with("kg");
    if (takes_prefix && typed.substr(1) == si && prefixes.contains(typed[0])) return prefixes.at(typed[0]);
    return std::nullopt;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// The length of the digits, separators and exponent that the text begins with.
std::size_t number_length(std::string_view text) {
    std::size_t end = std::min(
        text.find_first_not_of("0123456789.,", text.starts_with('-') || text.starts_with('+') ? 1 : 0), text.size());
    if (!std::ranges::any_of(text.substr(0, end), is_digit)) return 0;
    if (end < text.size() && (text[end] == 'e' || text[end] == 'E')) {
        const std::size_t digits =
            end + (text.substr(end + 1).starts_with('-') || text.substr(end + 1).starts_with('+') ? 2 : 1);
        if (digits < text.size() && is_digit(text[digits]))
            end = std::min(text.find_first_not_of("0123456789", digits), text.size());
    }
    return end;
}

double read_typed_number(std::string digits) {
    const std::string typed = digits;
    if (digits.starts_with('+')) digits.erase(0, 1);
    const std::size_t comma = digits.find(',');
    if (comma != std::string::npos) {
        const std::size_t whole = comma - (digits.starts_with('-') ? 1 : 0);
        digits[comma] = '.';
        if (digits.size() - comma == 4 && whole >= 1 && whole <= 3 && digits[comma - whole] != '0' &&
            read_number(digits) && is_digit(digits[comma + 2])) {
            throw Error(say("'%1' can be read in two ways. Type %2 or %3.", typed, digits,
                            digits.substr(0, comma) + digits.substr(comma + 1)));
        }
    }
    const std::optional<double> number = read_number(digits);
    if (!number)
        throw Error(say("'%1' is no number. Use one decimal point or comma, and no separator for thousands.", typed));
    return *number;
}

void collect_names(const Value& value, std::vector<std::string>& names) {
    for (const Value& item : value.list()) collect_names(item, names);
    for (const Member& member : value.record().members()) {
        if (!is_word_member(member.key)) collect_names(member.value, names);
    }
    if (!value.is_text()) return;
    try {
        for (std::string& name : names_in(parse_formula(value.text()))) {
            if (std::ranges::find(names, name) == names.end()) names.push_back(std::move(name));
        }
    } catch (const Error&) {
        return;  // `assemble` reports it
    }
}

/// The unit is that of the first field that is this name alone, and the range that of the first to have one.
void note_use(std::string_view unit, Range range, const Value& value, const std::string& name, Usage& usage,
              bool& known) {
    for (const Value& item : value.list()) note_use(unit, range, item, name, usage, known);
    if (value.text() != name) return;
    if (!std::exchange(known, true)) usage.unit = unit;
    if (usage.range == Range::any && usage.unit == unit) usage.range = range;
}

void note_field(const Field& field, std::string_view unit, const Value& value, const std::string& name, Usage& usage,
                bool& known) {
    for (const Member& member : value.record().members()) {
        if (const Field* inner = field.member(member.key))
            note_field(*inner, inner->unit, member.value, name, usage, known);
    }
    if (field.form == Form::per_coordinate)
        note_use(unit == "m" ? "rad" : "rad/s", field.range, value.item(2), name, usage, known);
    for (const Value& item : value.list()) note_field(field, unit, item, name, usage, known);
    note_use("m", Range::any, value["at"], name, usage, known);
    note_use("m", Range::positive, value["radius"], name, usage, known);
    if (value.is_text()) note_use(unit, field.range, value, name, usage, known);
}

/// What is left of a field's value without the ids and choices that stand alone in it.
Value formulas_in(const Field& field, const Value& value) {
    if (holds_formulas(field) || value.is_record()) return value;
    List entries = field.form == Form::route ? value.list() : List{};
    std::erase_if(entries, [](const Value& entry) { return !entry.is_record(); });
    return entries;
}

}  // namespace

ShownUnit shown_unit(std::string_view si_unit) {
    if (si_unit != "rad" && !si_unit.starts_with("rad/s")) return {std::string(si_unit)};
    return {"°" + std::string(si_unit.substr(3)), 1 / degree};
}

Value read_quantity(std::string_view text, std::string_view si_unit) {
    std::string typed(trimmed(text));
    for (std::size_t at = typed.find("−"); at != std::string::npos; at = typed.find("−"))
        typed.replace(at, std::string_view("−").size(), "-");
    if (typed.empty()) return {};
    const std::size_t length = number_length(typed);
    const std::string_view rest = trimmed(std::string_view(typed).substr(length));
    if (length > 0 && rest.empty()) return read_typed_number(typed) / shown_unit(si_unit).factor;
    if (length > 0 && std::string_view("+-*/^").find(rest[0]) == std::string_view::npos) {
        const double number = read_typed_number(typed.substr(0, length));
        if (si_unit == "°C" && rest == "K") return rounded(number - 273.15, 15);
        if (const std::optional<double> factor = unit_factor(unit_key(rest), unit_key(si_unit))) {
            if (!std::isfinite(number * *factor)) throw Error(say("the number %1 is too large.", typed));
            return si_unit.starts_with("rad") ? number * *factor : rounded(number * *factor, 15);
        }
        if (si_unit.empty())
            throw Error(say("this takes no unit. For a product, write %1*%2.", typed.substr(0, length), rest));
        throw Error(say("'%1' is no unit for a value in %2. For a product, write %3*%1.", rest, si_unit,
                        typed.substr(0, length)));
    }
    parse_formula(typed);
    return typed;
}

std::optional<double> conversion_factor(std::string_view unit, std::string_view si_unit) {
    return unit_factor(unit_key(unit), unit_key(si_unit));
}

ShownUnit si_unit_of(std::string_view unit) {
    if (unit == "%") return {"", 100};
    if (unit_key(unit) == "1/s") return {"1/s"};
    for (const char* si :
         {"Hz", "kg",  "m",    "s",     "rad",    "N",   "N·m",   "J",   "W",       "V",         "A",     "Pa",
          "m²", "m/s", "m/s²", "rad/s", "rad/s²", "N/m", "N·s/m", "N·s", "N·m/rad", "N·m·s/rad", "kg·m²", "kg/m³"}) {
        if (const std::optional<double> factor = conversion_factor(unit, si)) return {si, 1 / *factor};
    }
    return {std::string(unit)};
}

std::string quantity_text(const Value& value, std::string_view si_unit) {
    return value.is_number() ? rounded_text(value.number() * shown_unit(si_unit).factor, 6) : value.text();
}

std::vector<std::string> names_used(const Value& value) {
    std::vector<std::string> names;
    collect_names(value, names);
    return names;
}

double measured_time_at_start(const Document& document) {
    const Measurements& link = document.measurements;
    if (link.first_time == 0) return 0;
    std::vector<std::string> names = names_used(document.outputs);
    for (const Part& part : document.parts) collect_names(part.fields, names);
    for (const Member& input : document.inputs.members()) {
        if (std::ranges::find(link.channels, input.key, &Measurements::Channel::name) == link.channels.end())
            collect_names(input.value, names);
    }
    return std::ranges::find(names, "t") == names.end() ? link.first_time : 0;
}

bool holds_formulas(const Field& field) {
    return field.form != Form::point && field.form != Form::part && field.form != Form::coordinate &&
           field.form != Form::choice && field.form != Form::flag && field.form != Form::route &&
           field.form != Form::thermal_place && field.form != Form::text;
}

bool is_word_member(std::string_view key) { return key == "part" || key == "around" || key == "sense"; }

Usage usage_of(const Document& document, const std::string& name) {
    Usage usage;
    bool known = document.gravity.text() == name;
    if (known) usage = {"m/s²", Range::non_negative};
    for (const Part& part : document.parts) {
        for (const Member& member : part.fields.members()) {
            const Field* field = member.value.is_number() ? nullptr : find_field(part, member.key);
            if (field == nullptr) continue;
            if (member.value.is_text() && member.value.text().find(name) == std::string::npos) continue;
            const Value formulas = formulas_in(*field, member.value);
            const std::vector<std::string> names = names_used(formulas);
            if (std::ranges::find(names, name) == names.end() || name == field->argument) continue;
            if (usage.parts.empty() || usage.parts.back() != part.id) usage.parts.push_back(part.id);
            note_field(*field, field_unit(document, part, *field), formulas, name, usage, known);
        }
    }
    const Parameter* parameter = document.parameter(name);
    if (parameter != nullptr && !parameter->unit.empty())
        usage.unit = parameter->unit == "rad/s" ? "1/s" : parameter->unit;  // a frequency, not for degrees
    return usage;
}

std::string setting_unit(const Document& document, const std::string& name) {
    const Parameter* parameter = document.parameter(name);
    return parameter != nullptr && !parameter->unit.empty() ? parameter->unit : usage_of(document, name).unit;
}

}  // namespace oscilla
