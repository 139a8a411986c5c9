// The fields of a part that name other parts.

#include <algorithm>

#include "core/base/text.h"
#include "core/dynamics/compilation/lowering.h"
#include "core/formula/operators.h"

namespace oscilla {

System::Primitives Lowering::target(const Value& value, std::string_view field, Trait wanted, bool or_beam) const {
    const std::vector<Part>& parts = all_.document.parts;
    const std::string& id = owner(value);
    const auto found = all_.part_index.find(id);
    if (found == all_.part_index.end()) {
        std::vector<std::string> ids;
        for (std::size_t k = 0; k < std::min<std::size_t>(parts.size(), 300); ++k) ids.push_back(parts[k].id);
        const std::string guess = nearest_word(id, ids);
        report(field, guess.empty() ? say("there is no part '%1'.", id)
                                    : say("there is no part '%1'. Did you mean '%2'?", id, guess));
        return {};
    }

    const auto fits = [&](const PartType& type) { return type.is(wanted) || (or_beam && type.is(Trait::flexible)); };
    if (const PartType* type = find_part_type(parts[found->second].type); type != nullptr && fits(*type))
        return system().primitives[found->second];
    std::vector<std::string> allowed;
    for (const PartType& type : catalogue()) {
        if (fits(type)) allowed.emplace_back(type.name);
    }
    report(field,
           say("'%1' has the type %2, but this needs one of: %3.", id, parts[found->second].type, join(allowed, ", ")));
    return {};
}

int Lowering::body(std::string_view field) const {
    const System::Primitives found = target(field);
    if (found.point_mass >= 0) return system().point_masses[found.point_mass].at.body;
    return found.body < 0 ? system().missing_body() : found.body;
}

Expression Lowering::heading_of(int body) const {
    using namespace formula_operators;
    const System::Body& given = system().bodies[body];
    return given.kind == System::BodyKind::link ? given.zero.expression - Expression::named("pi") / Expression(2)
                                                : Expression(0);
}

/// A beam's id alone is its right end.
System::Point Lowering::place_on_beam(const Value& value, std::string_view field) const {
    using namespace formula_operators;
    const auto place = std::ranges::find_if(system().beam_places, [&](const System::BeamPlace& other) {
        return other.holder == index_ && other.field == field;
    });
    if (place == system().beam_places.end()) return ground();
    const System::Beam& beam = system().beams[place->beam];
    place->at[0] = beam.length;
    for (std::size_t k = 0; k < 2 && !value["at"].empty(); ++k)
        place->at[k] = all_.fields.quantity(value["at"].item(k), part().place(field), Scope::parameters);
    system().bodies[place->body].at = {formula(beam.at[0].expression + place->at[0].expression, field), beam.at[1]};
    return {place->body};
}

int Lowering::thermal_place(std::string_view field) const {
    const Value& value = part().fields[field];
    const int rod = owner(value).empty() ? -1 : target(value, field, Trait::thermal).rod;
    if (rod < 0) return -1;
    const System::Rod& row = system().rods[rod];
    if (row.is_node != value["at"].empty()) {
        report(field,
               row.is_node
                   ? say("'%1' has one temperature, so it takes no place. Give its id alone.", owner(value))
                   : say(R"('%1' has many temperatures. Name a place, as in {"part": "%1", "at": 0}.)", owner(value)));
        return -1;
    }
    const Quantity z =
        row.is_node ? Quantity{} : all_.fields.quantity(value["at"], part().place(field), Scope::parameters);
    const int cell = system().cell_at(rod, z, all_.settings.data());
    if (cell < 0) {
        const Variables<double> variables{all_.settings.data()};
        report(field, say("lies at %1 m, off the rod '%2', which reaches from 0 to %3 m.", z.program.run(variables),
                          owner(value), row.length.program.run(variables)));
        return -1;
    }
    system().thermal_places.push_back({rod, cell, z});
    return static_cast<int>(system().thermal_places.size()) - 1;
}

System::Point Lowering::point(const Value& value, std::string_view field) const {
    using namespace formula_operators;
    const Field* description = find_field(part(), field.substr(0, field.find('[')));
    const System::Primitives found = target(value, field, is_circle(value) ? Trait::rotatable : description->target,
                                            description->reaches_beams && !is_circle(value));
    if (found.beam >= 0) return place_on_beam(value, field);
    const int fixed = found.point_mass;
    System::Point result = fixed >= 0        ? system().point_masses[fixed].at
                           : found.body >= 0 ? System::Point{found.body}
                                             : ground();
    const System::Body& carrier = system().bodies[result.body];
    if (value["at"].empty()) {
        if (fixed < 0 && !is_circle(value)) result.at[0] = carrier.length;
        return result;
    }
    const auto given = [&](std::size_t k) {
        return all_.fields.quantity(value["at"].item(k), part().place(field), Scope::parameters);
    };
    if (fixed < 0) return {result.body, {given(0), given(1)}};
    // From the fixed mass's x and y to the directions of its carrier.
    const Expression x = given(0).expression;
    const Expression y = given(1).expression;
    std::array offset{x, y};
    if (carrier.kind == System::BodyKind::link) {
        const Expression sine = call(Op::sin, carrier.zero.expression);
        const Expression cosine = call(Op::cos, carrier.zero.expression);
        offset = {x * sine - y * cosine, x * cosine + y * sine};
    }
    for (std::size_t k = 0; k < 2; ++k) result.at[k] = formula(result.at[k].expression + offset[k], field);
    return result;
}

System::Circle Lowering::circle(const Value& value, std::string_view field) const {
    if (!is_circle(value)) return {};
    return {all_.fields.quantity(value["radius"], part().place(field), Scope::parameters, Range::positive),
            value["sense"].text() == "clockwise" ? -1 : 1};
}

System::Point Lowering::place_on_carrier() const {
    if (!has("on")) {
        report("on", say("is missing. Name the body that carries it."));
        return ground();
    }
    const System::Primitives carrier = target("on");
    if (carrier.point_mass >= 0)
        report("on", say("'%1' is a fixed mass itself. Name the body that carries it.", owner(part().fields["on"])));
    return {carrier.body < 0 ? system().missing_body() : carrier.body, pair("at")};
}

System::Measure Lowering::between_ends(MeasureType kind) const {
    const auto end = [&](std::string_view field) {
        return kind == MeasureType::angle ? System::Point{body(field)} : point(field);
    };
    System::Measure measure{kind, end("from"), end("to")};
    if (measure.from.body == measure.to.body && measure.to.body != system().missing_body())
        report("to",
               say("both ends are on the same body, '%1'. Attach one end elsewhere.", owner(part().fields["to"])));
    measure.from_circle = circle(part().fields["from"], "from");
    measure.to_circle = circle(part().fields["to"], "to");
    return measure;
}

System::Measure Lowering::span_of_route(std::string_view field, std::size_t k) const {
    const Value& route = part().fields[field];
    const auto entry = [&](std::size_t index) { return std::string(field) + "[" + std::to_string(index + 1) + "]"; };
    return {.kind = MeasureType::distance,
            .from = point(route.item(k), entry(k)),
            .to = point(route.item(k + 1), entry(k + 1)),
            .from_circle = circle(route.item(k), entry(k)),
            .to_circle = circle(route.item(k + 1), entry(k + 1))};
}

System::Measure Lowering::joint_of(std::string_view field) const {
    const System::Primitives found = target(field);
    const std::string& id = owner(part().fields[field]);
    if (found.point_mass >= 0) report(field, say("'%1' is fixed, so it has no track for this to act in.", id));
    const int index = found.body < 0 ? system().missing_body() : found.body;
    const System::Body& given = system().bodies[index];
    if (given.coordinate_count() > 1)
        report(field, say("'%1' is free, so it has no track for this to act in. Give it one.", id));
    return {System::has_track(given.kind) ? MeasureType::travel : MeasureType::angle, {given.hinge.body}, {index}};
}

System::Measure Lowering::coordinate_of(std::string_view field) const {
    const System::Primitives found = target(field);
    const bool is_single = found.body >= 0 && system().bodies[found.body].coordinate_count() <= 1;
    if (!is_single && (found.body >= 0 || found.point_mass >= 0))
        report(field, say("'%1' does not have exactly one coordinate. Name a sliding mass, a wheel or a link.",
                          owner(part().fields[field])));
    const System::Point at = is_single ? System::Point{found.body} : ground();
    return {System::has_track(system().bodies[at.body].kind) ? MeasureType::travel : MeasureType::angle, ground(), at};
}

}  // namespace oscilla
