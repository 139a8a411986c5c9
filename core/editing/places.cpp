#include "core/editing/places.h"

#include <algorithm>
#include <numbers>

#include "core/editing/edit_context.h"
#include "core/editing/place_formulas.h"

namespace oscilla {

namespace {

/// The field that holds the place of that end.
const char* field_of_end(const Part& part, int end) {
    if (end == 1) return "to";
    return part.fields.has("from") ? "from" : part.fields.has("hinge") ? "hinge" : "on";
}

void put_distance(Part& part, int end, const Value& distance) {
    if (is_fixed_mass(part)) return part.fields.set("at", List{distance, part.fields["at"].item(1)});
    Record point = part.fields[field_of_end(part, end)].record();
    point.set("at", List{distance, point["at"].item(1)});
    part.fields.set(field_of_end(part, end), std::move(point));
}

}  // namespace

Value point_along(const std::string& link, const Value& distance) {
    return Record{{"part", link}, {"at", List{distance, 0}}};
}

Value named_distance(Document& document, const Value& distance) {
    if (!distance.is_number() || distance.number() == 0) return distance;
    Namer namer(document);
    const std::string name = namer.fresh(!namer.is_taken("a") ? "a" : !namer.is_taken("b") ? "b" : "a1");
    document.parameters.push_back({.name = name, .value = std::abs(distance.number()), .unit = "m"});
    return distance.number() < 0 ? "-" + name : name;
}

Value named_point(Document& document, const Value& point) {
    if (point["at"].list().size() != 2) return point;
    Record named = point.record();
    const Value first = named_distance(document, point["at"].item(0));
    named.set("at", List{first, named_distance(document, point["at"].item(1))});
    return named;
}

Value named_length(Document& document, const std::string& symbol, double length) {
    const std::string name = Namer(document).fresh(symbol);
    document.parameters.push_back({.name = name, .value = tidy(length), .unit = "m"});
    return name;
}

Value named_radius(Document& document, const std::string& id) {
    Part& part = *document.part(id);
    const char* field = has_trait(part, Trait::hinged) ? "length" : "radius";
    if (part.fields[field].is_number()) {
        const std::string number = id.substr(id.find_last_not_of("0123456789") + 1);
        part.fields.set(field, named_length(document, "r" + number, part.fields[field].number()));
    }
    return part.fields[field];
}

Value distance_of(const Part& part, int end) {
    return (is_fixed_mass(part) ? part.fields["at"] : part.fields[field_of_end(part, end)]["at"]).item(0);
}

Document with_distance(const Plant& plant, int part, int end, const Value& typed) {
    const Document& before = *plant.document;
    Document document = before;
    const Value old = distance_of(before.parts[part], end);
    if (typed.empty()) throw Error(say("type a number or a formula."));
    if (typed.is_number() && document.parameter(old.text()) != nullptr) {
        set_value(document, old.text(), typed);
        return document;
    }
    const Value distance = named_distance(document, typed);
    const auto link_of = [](const Part& other, int its_end) -> const std::string& {
        return owner(other.fields[field_of_end(other, its_end)]);
    };
    const std::string& link = link_of(before.parts[part], end);
    for (Part& other : document.parts) {
        const auto shares = [&](int its_end) {
            return link_of(other, its_end) == link && distance_of(other, its_end) == old;
        };
        if (!shares(0) && !shares(1)) continue;
        for (const int its_end : {0, 1}) {  // a spring between two links stays parallel to itself
            if (distance_of(other, its_end) == old) put_distance(other, its_end, distance);
        }
    }
    declare_unknown_names(document, distance, tidy(plant.evaluate(old, 1)));
    sweep_up(before, document);
    return document;
}

void count_from_start(Document& document, const Plant& plant, const std::string& link) {
    Record& fields = document.part(link)->fields;
    const double angle = plant.evaluate(fields["zero"]) + plant.evaluate(fields["start"]);
    fields.set("zero", angle_value(std::remainder(angle, 2 * std::numbers::pi)));
    fields.set("start", {});
}

}  // namespace oscilla
