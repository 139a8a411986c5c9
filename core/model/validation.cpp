#include "core/model/validation.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace oscilla {
namespace {

bool is_pair(const Value& value) { return value.list().size() == 2 && std::ranges::all_of(value.list(), is_scalar); }

Message unless(bool fine, Message fault) { return fine ? Message{} : std::move(fault); }

Message stray_key(const Value& value, const std::vector<std::string>& known) {
    for (const Member& member : value.record().members()) {
        if (std::ranges::find(known, member.key) == known.end()) return unknown_field(member.key, known);
    }
    return {};
}

Message point_fault(const Value& value) {
    if (Message stray = stray_key(value, {"part", "at"}); !stray.empty()) return stray;
    return unless(value.is_text() || (value["part"].is_text() && (value["at"].empty() || is_pair(value["at"]))),
                  say(R"(must be a part's id, or {"part": id, "at": [along, across]}.)"));
}

Message end_fault(const Value& value) {
    if (!is_circle(value)) return point_fault(value);
    if (Message stray = stray_key(value, {"around", "radius", "sense"}); !stray.empty()) return stray;
    return unless(value["around"].is_text() && is_scalar(value["radius"]) &&
                      (value["sense"].text() == "clockwise" || value["sense"].text() == "anticlockwise"),
                  say(R"(must be {"around": id, "radius": r, "sense": "clockwise"}, or "anticlockwise".)"));
}

Message route_fault(const Value& value) {
    if (std::ssize(value.list()) > max_route_entries)
        return say("has more than the limit of %1 entries.", max_route_entries);
    if (value.list().size() < 2) return say("must be a list of two or more points and circles.");
    int number = 0;
    for (const Value& entry : value.list()) {
        ++number;
        if (const Message fault = end_fault(entry); !fault.empty()) return say("entry %1: %2", number, fault);
    }
    return {};
}

bool is_list_of(const Value& value, int count, bool (*fits)(const Value&)) {
    return std::ssize(value.list()) == count && std::ranges::all_of(value.list(), fits);
}

Message rod_end_fault(const Field& field, const Value& value) {
    if (Message stray = stray_key(value, field_names(field.members)); !stray.empty()) return stray;
    const auto& members = value.record().members();
    const bool fine = std::ranges::all_of(members, is_scalar, &Member::value) &&
                      (value.record().has("heat_flow") ? members.size() == 1 : value.record().has("temperature"));
    return unless(fine,
                  say(R"(must be {"temperature": …}, {"heat_flow": …} or {"temperature": …, "conductance": …}.)"));
}

Message missing_member(const Field& field, const Value& record) {
    for (const Field& member : field.members) {
        if (member.required && record[member.name].empty()) return say("the field '%1' is missing.", member.name);
    }
    return {};
}

Message record_fault(const Field& field, const Value& value) {
    const std::vector<std::string> keys = field_names(field.members);
    if (!value.is_record()) return say("must be { … } with these fields: %1.", join(keys, ", "));
    const Message stray = stray_key(value, keys);
    return stray.empty() ? missing_member(field, value) : stray;
}

Message thermal_place_fault(const Field& field, const Value& value) {
    const bool is_imposed = !field.members.empty() && value.record().has("temperature");
    if (is_imposed) return record_fault(field, value);
    if (Message stray = stray_key(value, {"part", "at"}); !stray.empty()) return stray;
    return unless(value.is_text() || (value["part"].is_text() && (value["at"].empty() || is_scalar(value["at"]))),
                  field.members.empty()
                      ? say(R"(must be a heat mass's id, or {"part": rod, "at": z}.)")
                      : say(R"(must be a heat mass's id, {"part": rod, "at": z} or {"temperature": …}.)"));
}

Message records_fault(const Field& field, const Value& value) {
    if (std::ssize(value.list()) > max_records) return say("has more than the limit of %1 entries.", max_records);
    const std::vector<std::string> keys = field_names(field.members);
    if (value.list().empty() && (field.required || !value.is_list()))
        return say("must be a list of one or more entries { … }, whose fields are: %1.", join(keys, ", "));
    int number = 0;
    for (const Value& entry : value.list()) {
        ++number;
        if (const Message stray = stray_key(entry, keys); !stray.empty()) return say("in entry %1, %2", number, stray);
        if (entry.record().members().empty())
            return say("entry %1 must be { … } with some of these fields: %2.", number, join(keys, ", "));
        if (const Message gap = missing_member(field, entry); !gap.empty()) return say("in entry %1, %2", number, gap);
    }
    return {};
}

Message form_fault(const Field& field, const Value& value, const Part& part) {
    const int count = coordinate_count(part);
    switch (field.form) {
        case Form::per_coordinate:
            if (count == 2) return unless(is_pair(value), say("must be a pair [x, y], since the mass is free."));
            if (count == 3) return unless(is_list_of(value, 3, is_scalar), say("must be a triple [x, y, angle]."));
            [[fallthrough]];
        case Form::law:
        case Form::scalar: return unless(is_scalar(value), say("must be a number or a formula in quotes."));
        case Form::path:
        case Form::pair: return unless(is_pair(value), say("must be a pair [x, y]."));
        case Form::offset:
            return unless(is_scalar(value) || is_pair(value), say("must be a distance or [along, across]."));
        case Form::track: return unless(is_scalar(value), say("must be an angle, \"free\" or \"fixed\"."));
        case Form::indexed:
            return unless(is_scalar(value) || (!value.list().empty() && std::ranges::all_of(value.list(), is_scalar)),
                          say("must be a number, a formula of i, or a list of them."));
        case Form::point: return field.wraps ? end_fault(value) : point_fault(value);
        case Form::route: return route_fault(value);
        case Form::part: return unless(value.is_text(), say("must be a part's id."));
        case Form::coordinate:
            if (count < 2) return unless(value.is_text(), say("must be a name in quotes."));
            return unless(is_list_of(value, count, [](const Value& name) { return name.is_text(); }),
                          count == 2 ? say("must be a pair of names, since the mass is free.")
                                     : say("must be three names, for x, y and the angle."));
        case Form::choice:
            return unless(std::ranges::find(field.choices, value.text()) != field.choices.end(),
                          say("must be one of: %1.", join({field.choices.begin(), field.choices.end()}, ", ")));
        case Form::rod_end: return rod_end_fault(field, value);
        case Form::flag: return unless(value.is_flag(), say("must be true or false."));
        case Form::records: return records_fault(field, value);
        case Form::text: return unless(value.is_text(), say("must be text in quotes."));
        case Form::record: return record_fault(field, value);
        case Form::thermal_place: return thermal_place_fault(field, value);
        case Form::input: return unless(value.is_text(), say("must be the name of an input, in quotes."));
    }
    return {};
}

Message variant_conflict(const PartType& type, const Field& field) {
    return field.variant == Variant::moving ? say("does not go with a fixed mass, which has no coordinate.")
                                            : type.special.conflict;
}

Message unknown_type(const std::string& type) {
    std::vector<std::string> known;
    for (const PartType& other : catalogue()) known.emplace_back(other.name);
    const std::string guess = nearest_word(type, known);
    return guess.empty() ? say("there is no type '%1'. The types are: %2.", type, join(known, ", "))
                         : say("there is no type '%1'. Did you mean '%2'?", type, guess);
}

}  // namespace

bool is_scalar(const Value& value) { return value.is_number() || value.is_text(); }

std::vector<std::string> field_names(const std::vector<Field>& fields) {
    std::vector<std::string> names;
    names.reserve(fields.size());
    for (const Field& field : fields) names.emplace_back(field.name);
    return names;
}

Message unknown_field(const std::string& key, const std::vector<std::string>& known) {
    const std::string guess = nearest_word(key, known);
    return guess.empty() ? say("there is no field '%1'. The fields are: %2.", key, join(known, ", "))
                         : say("there is no field '%1'. Did you mean '%2'?", key, guess);
}

std::vector<Problem> check_part(const Part& part) {
    const PartType* type = find_part_type(part.type);
    if (type == nullptr) return {{part.place("type"), unknown_type(part.type)}};
    constexpr std::size_t most_problems = 50;  // each costs a search through all the part's fields
    std::vector<Problem> problems;
    for (const Member& member : part.fields.members()) {
        const Field* field = type->field(member.key);
        Message fault;
        if (field == nullptr) {
            fault = unknown_field(member.key, field_names(type->fields));
        } else if (!applies_to(*field, part)) {
            fault = variant_conflict(*type, *field);
        } else if (!member.value.empty()) {
            fault = form_fault(*field, member.value, part);
        }
        if (!fault.empty()) problems.push_back({part.place(member.key), fault});
        if (problems.size() > most_problems) break;
    }
    for (const Field& field : type->fields) {
        if (!is_required(field, part) || !part.fields[field.name].empty()) continue;
        const bool is_end = field.form == Form::point || field.form == Form::part || field.form == Form::thermal_place;
        problems.push_back(
            {part.place(field.name), is_end ? say("is missing. Attach this end to a part.") : say("is missing.")});
    }
    return problems;
}

Message range_fault(double number, Range range) {
    if (!std::isfinite(number))
        return say("has no finite value. Look for a division by zero, an overflow or a root of a negative number.");
    if (range == Range::positive && number <= 0) return say("must be greater than 0, but is %1.", number);
    if (range == Range::non_negative && number < 0) return say("must not be negative, but is %1.", number);
    if (range == Range::count && (number < 0.5 || number > max_cells || std::abs(number - std::round(number)) > 1e-9)) {
        return say("must be a whole number from 1 to %1, but is %2.", max_cells, number);
    }
    return {};
}

}  // namespace oscilla
