#include "core/editing/places.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/editing/edit_context.h"
#include "core/formula/operators.h"
#include "core/formula/parser.h"

namespace oscilla {

namespace {

using PlaceFormulas = std::array<Expression, 2>;

Expression place_formula(const Value& value) {
    return value.is_text() ? parse_formula(value.text()) : Expression(value.number());
}

/// From a link's hinge to the place [along, across]. Quarter turns leave no sine or cosine.
PlaceFormulas arm_formulas(const Part& link, const Expression& along, const Expression& across) {
    using namespace formula_operators;
    const Expression zero = place_formula(link.fields["zero"]);
    if (std::ranges::all_of(names_in(zero), [](const std::string& name) { return name == "pi"; })) {
        const Vec2 turn =
            direction(Program(zero, [](const std::string&) { return Address{}; }).run(Variables<double>{}));
        if (turn.y == 0) return turn.x > 0 ? PlaceFormulas{across, -along} : PlaceFormulas{-across, along};
        if (turn.x == 0) return turn.y > 0 ? PlaceFormulas{along, across} : PlaceFormulas{-along, -across};
    }
    const Expression sine = call(Op::sin, zero);
    const Expression cosine = call(Op::cos, zero);
    return {along * sine + across * cosine, across * sine - along * cosine};
}

Expression sum_of_places(const Expression& a, const Expression& b) {
    using namespace formula_operators;
    return b.op() == Op::negate ? a - b.operands()[0] : a + b;
}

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

/// A multiple of 15° as a fraction of pi, so that the equations hold it exactly.
Value angle_value(double angle) {
    const double steps = 12 * angle / std::numbers::pi;
    if (std::abs(steps - std::round(steps)) > 1e-9) return angle;
    const int whole = static_cast<int>(std::lround(steps));
    if (whole == 0) return {};
    const int common = std::gcd(whole, 12);
    const int above = std::abs(whole) / common;
    return (whole < 0 ? "-" : "") + (above == 1 ? "" : std::to_string(above) + "*") + "pi" +
           (common == 12 ? "" : "/" + std::to_string(12 / common));
}

}  // namespace

Value point_along(const std::string& link, const Value& distance) {
    return Record{{"part", link}, {"at", List{distance, 0}}};
}

Value named_distance(Document& document, const Value& distance) {
    if (!distance.is_number() || distance.number() == 0) return distance;
    Namer namer(document);
    const std::string name = namer.fresh(!namer.is_taken("a") ? "a" : !namer.is_taken("b") ? "b" : "a1");
    document.parameters.push_back({.name = name, .value = distance, .unit = "m"});
    return name;
}

Value named_point(Document& document, const Value& point) {
    if (!point["at"].item(0).is_number() || point["at"].item(1) != Value(0)) return point;
    return point_along(owner(point), named_distance(document, point["at"].item(0)));
}

std::optional<std::array<Value, 2>> zero_place_formulas(const Document& document, const Value& point) try {
    constexpr int most_links = 8;  // beyond them the formulas would be of no use, and the hinges may form a cycle
    std::vector<PlaceFormulas> arms;
    Value place = point;
    for (int links = 0; links <= most_links; ++links) {
        const Part* part = document.part(owner(place));
        if (part == nullptr) break;
        if (is_fixed_mass(*part)) {
            place = Record{{"part", part->fields["on"]}, {"at", part->fields["at"]}};
        } else if (has_trait(*part, Trait::hinged)) {
            const Value at = place["at"].empty() ? Value(List{part->fields["length"], 0}) : place["at"];
            arms.insert(arms.begin(), arm_formulas(*part, place_formula(at.item(0)), place_formula(at.item(1))));
            place = part->fields["hinge"];
        } else {
            std::array<Value, 2> result;
            for (std::size_t k = 0; k < 2; ++k) {
                Expression sum = place_formula(part->fields["at"].item(k));
                for (const PlaceFormulas& arm : arms) sum = sum_of_places(sum, arm[k]);
                result[k] = sum.op() == Op::number ? Value(sum.number()) : Value(to_text(sum));
            }
            return result;
        }
    }
    return std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

void keep_anchors_in_line(const Document& before, Document& after) {
    for (const Part& part : before.parts) {
        for (const auto& [held, other] : {std::pair("from", "to"), std::pair("to", "from")}) {
            if (!part.fields.has("axis") || !part.fields[held].is_text()) continue;
            Part* anchor = after.part(part.fields[held].text());
            const Part* earlier = before.part(part.fields[held].text());
            const Part* now = after.part(part.id);
            if (anchor == nullptr || earlier == nullptr || now == nullptr || !has_trait(*anchor, Trait::support) ||
                now->fields[held] != part.fields[held] || owner(now->fields[other]) != owner(part.fields[other]))
                continue;
            const auto was = zero_place_formulas(before, part.fields[other]);
            const auto is = zero_place_formulas(after, now->fields[other]);
            List at = anchor->fields["at"].list();
            for (std::size_t k = 0; was && is && k < 2 && at.size() == 2; ++k) {
                const Value& old = earlier->fields["at"].item(k);
                if (old.is_text() && old == (*was)[k] && old != (*is)[k]) at[k] = (*is)[k];
            }
            if (at.size() == 2) anchor->fields.set("at", std::move(at));
        }
    }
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
