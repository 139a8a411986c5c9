#include "core/editing/beams.h"

#include <algorithm>
#include <array>

#include "core/base/numbers.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/formula/operators.h"
#include "core/model/quantity.h"
#include "core/scene/beams.h"

namespace oscilla {
namespace {

/// w = c₀ + c₁ξ + c₂ξ² + c₃ξ³ + c₄·max(ξ − α, 0)³ over ξ = z/l, under a force at α.
struct StaticShape {
    std::array<double, 5> c{};
    double alpha = 1;

    [[nodiscard]] double at(double xi) const {
        return c[0] + xi * (c[1] + xi * (c[2] + xi * c[3])) + c[4] * std::pow(std::max(xi - alpha, 0.0), 3);
    }
};

/// With c₄ = 1. The left support leaves two of the other four, and the right one decides them.
StaticShape static_shape(const std::string& left, const std::string& right, double alpha) {
    const double beta = 1 - alpha;
    // The deflection and its first three derivatives at ξ = 1, by each coefficient.
    const std::array<std::array<double, 5>, 4> at_end{
        {{1, 1, 1, 1, beta * beta * beta}, {0, 1, 2, 3, 3 * beta * beta}, {0, 0, 2, 6, 6 * beta}, {0, 0, 0, 6, 6}}};
    using Pair = std::array<std::size_t, 2>;
    const auto [i, j] = left == "clamped" ? Pair{2, 3} : left == "pinned" ? Pair{1, 3} : Pair{0, 1};
    const Pair held = right == "clamped" ? Pair{0, 1} : right == "pinned" ? Pair{0, 2} : Pair{2, 3};
    const std::array<double, 5>& a = at_end[held[0]];
    const std::array<double, 5>& b = at_end[held[1]];
    const double determinant = a[i] * b[j] - a[j] * b[i];
    if (determinant == 0)
        return {{left == "pinned" ? 0.0 : 1.0, left == "pinned" ? 1.0 : right == "pinned" ? -1.0 : 0.0}};
    StaticShape shape{{0, 0, 0, 0, 1}, alpha};
    shape.c[i] = (a[j] * b[4] - a[4] * b[j]) / determinant;
    shape.c[j] = (a[4] * b[i] - a[i] * b[4]) / determinant;
    if (alpha == 0) shape.c[3] += shape.c[4];
    if (alpha == 0 || alpha == 1) shape.c[4] = 0;
    return shape;
}

/// Its largest deflection is 1.
StaticShape normalised(StaticShape shape) {
    constexpr int samples = 200;
    double peak = 0;
    for (int k = 0; k <= samples; ++k) peak = std::max(peak, shape.at(1.0 * k / samples));
    for (double& coefficient : shape.c) coefficient = tidy(rounded(coefficient / peak, 7));
    return shape;
}

/// A force too near a support would need a huge deflection elsewhere.
StaticShape plucked_shape(const Part& beam, double place) {
    const std::string& left = field_value(beam, "left").text();
    const std::string& right = field_value(beam, "right").text();
    const double alpha = std::clamp(std::round(20 * place) / 20, left == "free" ? 0 : 0.2, right == "free" ? 1 : 0.8);
    StaticShape shape = static_shape(left, right, alpha);
    shape.alpha = alpha;
    return normalised(shape);
}

Expression shape_formula(const StaticShape& shape, const Value& length) {
    using namespace formula_operators;
    const Expression xi = Expression::named("z") / formula_from(length);
    const Expression beyond(Op::max, {xi - Expression(shape.alpha), Expression(0)});
    const std::array terms{Expression(1), xi, squared(xi), raised(xi, Expression(3)), raised(beyond, Expression(3))};
    Expression sum;
    for (std::size_t k = 0; k < terms.size(); ++k) {
        const Expression term = Expression(std::abs(shape.c[k])) * terms[k];
        sum = shape.c[k] < 0 ? sum - term : sum + term;
    }
    return sum;
}

bool is_piecewise_polynomial(const Expression& formula) {
    return (formula.op() <= Op::power || formula.op() == Op::max || formula.op() == Op::negate) &&
           std::ranges::all_of(formula.operands(), is_piecewise_polynomial);
}

/// The parameter that scales a start such as `pluck` writes; empty for any other start.
std::string plucked_amplitude(const Document& document, const Part& beam) {
    const Expression start = formula_from(beam.fields["start"]);
    const Expression& factor = start.op() == Op::multiply ? start.operands()[0] : start;
    const bool is_plucked = factor.op() == Op::name && is_piecewise_polynomial(start) &&
                            document.parameter(factor.name()) != nullptr &&
                            usage_of(document, factor.name()).parts.size() == 1 &&
                            std::ranges::count(beam.fields.members(), Value(factor.name()), &Member::value) ==
                                (start.op() == Op::name ? 1 : 0);
    return is_plucked ? factor.name() : std::string();
}

/// Without a peak, it keeps the one that it has.
void set_start(Document& document, const std::string& id, const StaticShape& shape, std::optional<double> peak) {
    using namespace formula_operators;
    const Document before = document;
    std::string amplitude = plucked_amplitude(document, *document.part(id));
    if (amplitude.empty()) {
        amplitude = named_length(document, Namer(document).is_taken("w0") ? "w0_2" : "w0", peak.value_or(0)).text();
    } else if (peak) {
        set_value(document, amplitude, *peak);
    }
    Part& beam = *document.part(id);
    beam.fields.set("start", to_text(Expression::named(amplitude) * shape_formula(shape, field_value(beam, "length"))));
    sweep_up(before, document);
}

/// `put` writes a distance into a document. A parameter that only the moved place has keeps its name and slider.
Document with_place_moved(const EditContext& canvas, const Value& old, const Value& distance, bool needs_name,
                          const std::function<void(Document&, const Value&)>& put) {
    Document document = canvas.draft();
    if (distance == old) return document;
    put(document, distance);
    sweep_up(canvas.document(), document);
    if (!distance.is_number() || distance == Value(0)) return document;
    const bool had_own_name =
        canvas.document().parameter(old.text()) != nullptr && document.parameter(old.text()) == nullptr;
    if (had_own_name) {
        document = canvas.draft();
        set_value(document, old.text(), distance);
    } else if (needs_name) {
        put(document, named_distance(document, distance));
    }
    return document;
}

}  // namespace

BeamSite site_on_beam(const EditContext& canvas, int beam, Vec2 point) {
    using namespace formula_operators;
    const System& system = canvas.system();
    const System::Beam& given = system.beams[beam];
    const Plant::Beam& bound = canvas.plant().beams[beam];
    const double wanted = std::clamp(point.x - bound.at.x, 0.0, bound.length);
    const double plain = std::min(canvas.snapped(wanted), bound.length);
    BeamSite site{beam, canvas.document().parts[given.part].id, plain, plain};
    double nearest = canvas.snaps() ? 0.03 * bound.length : 1e-9 * bound.length;
    const auto offer = [&](const Expression& formula, double z) {
        if (std::abs(z - wanted) > nearest || (names_in(formula).empty() && z != bound.length)) return;
        nearest = std::abs(z - wanted);
        site.distance = names_in(formula).empty() ? Value(z) : Value(to_text(formula));
        site.z = z;
    };
    for (const auto& [above, below] : {std::pair(1, 2), {1, 3}, {2, 3}, {1, 4}, {3, 4}, {1, 1}})
        offer(Expression(above) * given.length.expression / Expression(below), above * bound.length / below);
    for (std::size_t k = 0; k < bound.masses.size(); ++k) offer(given.masses[k].at.expression, bound.masses[k].at);
    for (std::size_t k = 0; k < system.beam_places.size(); ++k) {
        if (system.beam_places[k].beam == beam)
            offer(system.beam_places[k].at[0].expression, canvas.plant().beam_places[k].z);
    }
    return site;
}

std::optional<BeamSite> beam_near(const EditContext& canvas, Vec2 point, double reach) {
    int found = -1;
    for (int k = 0; k < std::ssize(canvas.plant().beams); ++k) {
        const Plant::Beam& beam = canvas.plant().beams[k];
        const double z = std::clamp(point.x - beam.at.x, 0.0, beam.length);
        const double distance = std::min(std::abs(point.y - beam.at.y), std::abs(point.y - canvas.beam_point(k, z).y));
        if (distance > reach || std::abs(point.x - beam.at.x - z) > 0.25 * canvas.unit()) continue;
        reach = distance;
        found = k;
    }
    return found < 0 ? std::nullopt : std::optional(site_on_beam(canvas, found, point));
}

int beam_held_by(const System& system, int part) {
    if (const int probe = system.primitives[part].probe; probe >= 0) return system.probes[probe].beam;
    const auto place = std::ranges::find(system.beam_places, part, &System::BeamPlace::holder);
    return place == system.beam_places.end() ? -1 : place->beam;
}

void line_up_with_beam(Document& document, const std::string& id) {
    const Record ends = document.part(id)->fields;
    for (const auto& [near, far] : {std::pair("from", "to"), std::pair("to", "from")}) {
        const Part* beam = document.part(owner(ends[near]));
        Part* other = document.part(ends[far].text());
        if (beam == nullptr || other == nullptr || !has_trait(*beam, Trait::flexible)) continue;
        const VectorFormula track = direction_formula(other->fields["track"]);
        const bool is_upright = coordinate_count(*other) == 1 && formula_operators::is_number(track.x, 0) &&
                                !other->fields.has("on") && !other->fields.has("path");
        const std::optional<VectorFormula> place = zero_place_formula(document, ends[near]);
        if (place && (is_upright || has_trait(*other, Trait::support)))
            other->fields.set("at", List{field_from(place->x), other->fields["at"].item(1)});
    }
}

Document slide_along_beam(const EditContext& canvas, int part, Vec2 point) {
    const System& system = canvas.system();
    const Part& own = canvas.document().parts[part];
    const BeamSite site = site_on_beam(canvas, beam_held_by(system, part), point);
    if (system.primitives[part].probe >= 0) {
        return with_place_moved(
            canvas, own.fields["at"], site.distance, false,
            [&](Document& document, const Value& z) { document.part(own.id)->fields.set("at", z); });
    }
    const std::string& field = std::ranges::find(system.beam_places, part, &System::BeamPlace::holder)->field;
    const auto put = [&](Document& document, const Value& z) {
        for (const Part& other : canvas.document().parts) {
            const bool is_beside =
                field != "on" && other.fields["from"] == own.fields["from"] && other.fields["to"] == own.fields["to"];
            if (other.id != own.id && !is_beside) continue;
            Record& fields = document.part(other.id)->fields;
            fields.set(field, point_along(site.id, z));
            // Between two beams it stays upright.
            const char* far = field == "from" ? "to" : "from";
            if (fields[far].is_record() && fields[far]["at"] == own.fields[field]["at"] &&
                std::ranges::count(system.beam_places, part, &System::BeamPlace::holder) > 1)
                fields.set(far, point_along(owner(fields[far]), z));
            line_up_with_beam(document, other.id);
        }
    };
    return with_place_moved(canvas, own.fields[field]["at"].item(0), site.distance, true, put);
}

Document slide_beam_mass(const EditContext& canvas, int beam, int mass, Vec2 point) {
    const BeamSite site = site_on_beam(canvas, beam, point);
    const List& masses = canvas.document().part(site.id)->fields["masses"].list();
    return with_place_moved(canvas, masses[mass]["at"], site.distance, true, [&](Document& document, const Value& z) {
        List changed = masses;
        Record entry = masses[mass].record();
        entry.set("at", z);
        changed[mass] = std::move(entry);
        document.part(site.id)->fields.set("masses", std::move(changed));
    });
}

void pluck(Document& document, const std::string& id, double place, double deflection) {
    const StaticShape shape = plucked_shape(*document.part(id), place);
    set_start(document, id, shape, tidy(rounded(deflection / shape.at(shape.alpha), 2)));
}

Document pluck_toward(const EditContext& canvas, int beam, Vec2 from, Vec2 point) {
    const Plant::Beam& bound = canvas.plant().beams[beam];
    const double place = std::clamp((from.x - bound.at.x) / bound.length, 0.0, 1.0);
    const std::string& id = canvas.document().parts[canvas.system().beams[beam].part].id;
    Document document = canvas.draft();
    // No further than the picture has room for, which keeps the deflection small, as the theory needs.
    const StaticShape shape = plucked_shape(*document.part(id), place);
    const double most = canvas.figure().beams[beam].room * shape.at(shape.alpha);
    const double height = point.y - bound.at.y;
    const double drawn =
        canvas.snaps() && std::abs(height) < 0.03 * canvas.unit() ? 0 : std::clamp(height, -most, most);
    pluck(document, id, place, drawn / beam_magnification(canvas.figure(), beam, canvas.magnification()));
    return document;
}

void set_support(Document& document, const Plant& plant, const std::string& id, const std::string& side,
                 const std::string& support) {
    using namespace formula_operators;
    Part& beam = *document.part(id);
    beam.fields.set(side, support);
    const Value length = field_value(beam, "length");
    for (Part& probe : document.parts) {
        const bool is_at_end = has_trait(probe, Trait::sensor) && probe.fields["on"].text() == id &&
                               plant.evaluate(probe.fields["at"]) == (side == "left" ? 0 : plant.evaluate(length));
        if (is_at_end && support != "free") {
            probe.fields.set("at", length.is_number() ? Value(length.number() / 2)
                                                      : Value(to_text(formula_from(length) / Expression(2))));
        }
    }
    if (plucked_amplitude(document, beam).empty()) return;
    const double place = field_value(beam, "right").text() == "free"  ? 1
                         : field_value(beam, "left").text() == "free" ? 0
                                                                      : 0.5;
    set_start(document, id, plucked_shape(beam, place), std::nullopt);
}

}  // namespace oscilla
