#include "core/editing/gears.h"

#include <algorithm>
#include <numbers>

#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/formula/operators.h"

namespace oscilla {

bool are_geared(const Document& document, const std::string& a, const std::string& b) {
    return std::ranges::any_of(document.parts, [&](const Part& part) {
        const std::string& from = owner(part.fields["from"]);
        const std::string& to = owner(part.fields["to"]);
        return part.fields.has("ratio") && ((from == a && to == b) || (from == b && to == a));
    });
}

int pulley_touching(const EditContext& canvas, Vec2 centre, double radius, const std::string& id) {
    int found = -1;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Site& site : canvas.sites()) {
        if (!canvas.is_pulley(site.body) ||
            !canvas.plant().bodies[canvas.plant().bodies[site.body].hinge.body].is_at_rest())
            continue;
        const double distance = norm(centre - canvas.centre(site.body));
        const double gap = distance - radius - canvas.radius(site.body);
        const std::string& other = canvas.part_of(site.body).id;
        if (gap > 0.1 * canvas.unit() || distance < 0.7 * std::max(radius, canvas.radius(site.body)) ||
            std::abs(gap) >= nearest || other == id || are_geared(canvas.document(), id, other))
            continue;
        nearest = std::abs(gap);
        found = site.body;
    }
    return found;
}

std::string add_gear(Document& document, const std::string& from, const std::string& to, const Expression& ratio) {
    document.part(to)->fields.set("start", {});
    document.part(to)->fields.set("start_rate", {});
    std::string id = Namer(document).fresh("gear1");
    document.parts.push_back({id, "gear", {{"from", from}, {"to", to}, {"ratio", field_from(ratio)}}});
    return id;
}

std::string add_mesh(Document& document, const std::string& from, const std::string& to) {
    using namespace formula_operators;
    const Expression first = formula_from(named_radius(document, from));
    const Expression second = formula_from(named_radius(document, to));
    const std::string axle = carrier_of(*document.part(to));
    const auto holds_axle = [&](const Part& part) { return std::ranges::count(references(part), axle, owner) > 0; };
    const std::optional<VectorFormula> centre = zero_place_formula(document, circle_about(from, {}, 1));
    const std::optional<VectorFormula> own = zero_place_formula(document, circle_about(to, {}, 1));
    if (centre && own && has_trait(*document.part(axle), Trait::support) &&
        std::ranges::count_if(document.parts, holds_axle) == 1) {
        constexpr double pitch = std::numbers::pi / 12;
        const Vec2 way = (*own - *centre).in(*assemble(document));
        const Value heading = angle_value(pitch * std::round(std::atan2(way.y, way.x) / pitch));
        document.part(axle)->fields.set("at", (*centre + (first + second) * direction_formula(heading)).field());
    }
    std::string id = add_gear(document, from, to, -(second / first));
    for (const std::string& wheel : {from, to}) {  // a planet's arm
        const Part* carrier = document.part(carrier_of(*document.part(wheel)));
        if (carrier != nullptr && has_trait(*carrier, Trait::hinged) && carrier->id != from && carrier->id != to)
            document.part(id)->fields.set("carrier", carrier->id);
    }
    return id;
}

}  // namespace oscilla
