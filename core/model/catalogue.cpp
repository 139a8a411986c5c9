#include "core/model/catalogue.h"

#include <algorithm>

namespace oscilla {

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

std::string_view field_unit(const Document& document, const Part& part, const Field& field) {
    const Part* on = has_trait(part, Trait::in_joint) ? document.part(part.fields["on"].text()) : nullptr;
    if (on == nullptr || !has_trait(*on, Trait::rotatable) || field.unit.empty()) return field.unit;
    return field.unit == "m" ? "rad" : "N·m";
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
    return coordinate != nullptr && !coordinate->fallback.empty();
}

std::vector<std::string> coordinate_names(const Part& part) {
    if (is_fixed_mass(part)) return {};
    const Value& given = part.fields["coordinate"];
    if (!is_free_mass(part)) return {given.is_text() ? given.text() : part.id};
    if (!given.is_list()) return {part.id + "_x", part.id + "_y"};
    return {given.item(0).text(), given.item(1).text()};
}

bool applies_to(const Field& field, const Part& part) {
    if (field.variant >= Variant::fixed) return is_fixed_mass(part) == (field.variant == Variant::fixed);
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
