#include "core/model/catalogue.h"

#include <algorithm>
#include <array>

#include "core/formula/parser.h"

namespace oscilla {
namespace {

bool is_sine_of(const Expression& formula, const std::string& name) {
    const bool is_periodic = formula.op() == Op::sin || formula.op() == Op::cos;
    return std::ranges::any_of(formula.operands(), [&](const Expression& operand) {
        return (is_periodic && operand.op() == Op::name && operand.name() == name) || is_sine_of(operand, name);
    });
}

}  // namespace

const Field* Field::member(std::string_view key) const {
    const auto found = std::ranges::find(members, key, &Field::name);
    return found == members.end() ? nullptr : &*found;
}

const Field* PartType::field(std::string_view field_name) const {
    const auto found = std::ranges::find(fields, field_name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

bool PartType::is(Trait trait) const { return std::ranges::find(traits, trait) != traits.end(); }

const PartType* find_part_type(std::string_view name) {
    const auto found = std::ranges::find(catalogue(), name, &PartType::name);
    return found == catalogue().end() ? nullptr : &*found;
}

bool has_trait(const Part& part, Trait trait) {
    const PartType* type = find_part_type(part.type);
    return type != nullptr && type->is(trait);
}

const Field* find_field(const Part& part, std::string_view name) {
    const PartType* type = find_part_type(part.type);
    return type != nullptr ? type->field(name) : nullptr;
}

const Value& field_value(const Part& part, std::string_view name) {
    const Value& given = part.fields[name];
    const Field* field = given.empty() ? find_field(part, name) : nullptr;
    return field != nullptr ? field->fallback : given;
}

bool has_angular_coordinate(const Part& part) {
    if (has_trait(part, Trait::hinged)) return true;
    if (!part.fields["path"].is_list() || coordinate_count(part) != 1) return false;
    const std::string name = coordinate_names(part).front();
    bool is_angle = false;
    for (const Value& half : part.fields["path"].list()) {
        if (half.text() == name) return false;
        try {
            is_angle = is_angle || (half.is_text() && is_sine_of(parse_formula(half.text()), name));
        } catch (const Error&) {
            return false;
        }
    }
    return is_angle;
}

std::string_view field_unit(const Document& document, const Part& part, const Field& field) {
    const Part* on = has_trait(part, Trait::in_joint)     ? document.part(part.fields["on"].text())
                     : field.form == Form::per_coordinate ? &part
                                                          : nullptr;
    if (on == nullptr || !has_angular_coordinate(*on) || field.unit.empty()) return field.unit;
    return field.unit == "m" ? "rad" : field.unit == "m/s" ? "rad/s" : "N·m";
}

bool is_special(const Part& part) {
    const PartType* type = find_part_type(part.type);
    return type != nullptr && std::ranges::any_of(type->special.fields, [&](std::string_view field) {
               return part.fields.has(field) &&
                      (type->special.word.empty() || part.fields[field].text() == type->special.word);
           });
}

bool is_free_mass(const Part& part) { return part.fields["track"].text() == "free" && is_special(part); }

bool is_fixed_mass(const Part& part) {
    return part.fields["track"].text() == "fixed" && find_field(part, "track") != nullptr;
}

bool is_row(const Part& part) {
    const Field* coordinate = find_field(part, "coordinate");
    return coordinate != nullptr && (!coordinate->fallback.empty() || has_trait(part, Trait::flexible));
}

std::string row_prefix(const Part& part) {
    const Value& given = field_value(part, "coordinate");
    return given.empty() ? part.id + "_" : given.text();
}

int coordinate_count(const Part& part) {
    return is_fixed_mass(part) ? 0 : is_free_mass(part) ? 2 : has_trait(part, Trait::planar) ? 3 : 1;
}

std::vector<std::string> coordinate_names(const Part& part) {
    constexpr std::array suffixes{"_x", "_y", "_angle"};
    const Value& given = part.fields["coordinate"];
    const auto count = static_cast<std::size_t>(coordinate_count(part));
    if (count == 1) return {given.is_text() ? given.text() : part.id};
    std::vector<std::string> names(count);
    for (std::size_t k = 0; k < count; ++k) names[k] = given.is_list() ? given.item(k).text() : part.id + suffixes[k];
    return names;
}

bool applies_to(const Field& field, const Part& part) {
    if (field.variant == Variant::moving) return !is_fixed_mass(part);
    return field.variant == Variant::both || is_special(part) == (field.variant == Variant::special);
}

bool is_required(const Field& field, const Part& part) { return field.required && applies_to(field, part); }

const std::vector<Material>& materials() {
    static const std::vector<Material> known{
        {say("Copper"), 401, 8960, 385}, {say("Aluminium"), 237, 2700, 897},      {say("Brass"), 110, 8530, 380},
        {say("Steel"), 50, 7850, 460},   {say("Stainless steel"), 15, 7900, 477}, {say("Concrete"), 1.4, 2300, 880},
        {say("Glass"), 1.0, 2500, 750},  {say("Wood"), 0.15, 600, 1700}};
    return known;
}

}  // namespace oscilla
