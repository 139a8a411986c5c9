#include "core/editing/references.h"

namespace oscilla {
namespace {

bool names_one_part(const Field& field, const Value& value) {
    return field.form == Form::point || field.form == Form::part ||
           (field.form == Form::thermal_place && !owner(value).empty());
}

}  // namespace

List references(const Part& part) {
    List found;
    for (const Member& member : part.fields.members()) {
        const Field* field = find_field(part, member.key);
        if (field == nullptr) continue;
        if (names_one_part(*field, member.value)) found.push_back(member.value);
        if (field->form == Form::route)
            found.insert(found.end(), member.value.list().begin(), member.value.list().end());
    }
    return found;
}

void change_references(Part& part, const std::function<Value(const Field& field, const Value& reference)>& change) {
    for (Member& member : part.fields.members()) {
        const Field* field = find_field(part, member.key);
        if (field == nullptr || member.value.empty()) continue;
        if (names_one_part(*field, member.value)) member.value = change(*field, member.value);
        if (field->form != Form::route || !member.value.is_list()) continue;
        List route = member.value.list();
        for (Value& entry : route) entry = change(*field, entry);
        member.value = std::move(route);
    }
}

Value with_owner(const Value& reference, const std::string& id) {
    if (id == owner(reference)) return reference;
    if (!reference.is_record()) return id;
    Record changed = reference.record();
    changed.set(is_circle(reference) ? "around" : "part", id);
    return changed;
}

const std::string& carrier_of(const Part& part) {
    static const std::string none;
    if (!has_trait(part, Trait::body)) return none;
    return owner(part.fields[has_trait(part, Trait::hinged) ? "hinge" : "on"]);
}

std::string root_of(const Document& document, const std::string& id) {
    constexpr int most_carriers = 200;  // they may form a cycle
    const Part* part = document.part(id);
    for (int k = 0; part != nullptr && k < most_carriers; ++k) {
        const Part* carrier = document.part(carrier_of(*part));
        if (carrier == nullptr) return part->id;
        part = carrier;
    }
    return id;
}

Value circle_about(const std::string& id, const Value& radius, double sense) {
    return Record{{"around", id}, {"radius", radius}, {"sense", sense > 0 ? "anticlockwise" : "clockwise"}};
}

}  // namespace oscilla
