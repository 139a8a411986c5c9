#include "core/dynamics/compilation/lowering.h"
#include "core/editing/gears.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/formula/operators.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"
#include "core/scene/scene.h"

namespace oscilla::parts::gear {
namespace {

/// g = q_to − q_carrier − (q_from − q_carrier)/ratio, so that the constraint's force is what acts on `to`.
void lower(Lowering& part) {
    using namespace formula_operators;
    const Expression one(1);
    const Expression ratio = part.scalar("ratio").expression;
    System::Constraint mesh{.kind = ConstraintKind::gear};
    const auto add_term = [&](std::string_view field, const Expression& factor) {
        const System::Measure own = part.coordinate_of(field);
        for (const System::Term& term : mesh.terms) {
            if (term.measure.to.body == own.to.body && own.to.body != part.system().missing_body())
                part.report(field, say("'%1' is named twice. A gear joins different bodies.",
                                       owner(part.part().fields[field])));
        }
        mesh.terms.push_back({own, part.formula(factor, "ratio")});
    };
    add_term("to", one);
    add_term("from", -(one / ratio));
    if (part.has("carrier")) add_term("carrier", one / ratio - one);
    if (const int held = part.add(std::move(mesh)); held >= 0) {
        const bool is_torque = part.system().unit_of({SignalKind::constraint_force, held}) != "N";
        part.add_signal(is_torque ? ".torque" : ".force", SignalKind::constraint_force, held);
    }
}

Drop meshed(DropContext& context, const std::string& from, const std::string& to) {
    std::string id = add_mesh(context.document, from, to);
    return context.unless_faulty(context.changed(std::move(id), say("%1 meshes with %2.", to, from)));
}

std::string add_wheel(DropContext& context, Vec2 centre, double radius) {
    Part wheel = new_pulley(context, add_anchor(context.document, centre), radius);
    return context.document.parts.emplace_back(std::move(wheel)).id;
}

/// The pulley, sliding mass or wheel that the drop lies between `pulley` and; else −1.
int partner_of(const DropContext& context, int pulley) {
    const EditContext& canvas = context.canvas;
    int found = -1;
    double nearest = 4 * context.unit;
    for (const Site& site : canvas.sites()) {
        const Plant::Body& body = canvas.plant().bodies[site.body];
        const double distance = norm(canvas.centre(site.body) - canvas.centre(pulley));
        const Vec2 way = canvas.centre(site.body) - canvas.centre(pulley);
        const double miss =
            distance_to_segment(context.point, canvas.centre(pulley) + 0.05 * way, canvas.centre(site.body));
        if (!(canvas.is_pulley(site.body) || (body.has_track() && !body.is_curved)) || distance < 0.1 * context.unit ||
            distance > nearest || miss > 0.3 * context.unit ||
            are_geared(canvas.document(), canvas.part_of(pulley).id, canvas.part_of(site.body).id))
            continue;
        nearest = distance;
        found = site.body;
    }
    return found;
}

/// Two wheels mesh if they are close, and get a belt if not. A mass gets a rack. What is missing of a pair is added.
Drop drop(DropContext& context) {
    using namespace formula_operators;
    const EditContext& canvas = context.canvas;
    const int pulley =
        canvas.round_near(context.point, 1.5 * context.unit, [&](int body) { return canvas.is_pulley(body); });
    const int partner = pulley >= 0 ? partner_of(context, pulley) : -1;
    const double small = canvas.snapped(0.2 * context.unit);
    if (pulley < 0 ||
        (partner < 0 && norm(context.point - canvas.centre(pulley)) > canvas.radius(pulley) + 0.8 * context.unit)) {
        const Vec2 middle = canvas.snapped(context.point);
        const std::string first = add_wheel(context, middle - Vec2{small, 0}, small);
        return meshed(context, first, add_wheel(context, middle + Vec2{2 * small, 0}, 2 * small));
    }
    context.aim_at(pulley);
    if (partner < 0) {
        const Vec2 way = normalized(context.point - canvas.centre(pulley));
        const Vec2 centre = canvas.plant().bodies[pulley].origin + (canvas.radius(pulley) + small) * way;
        return meshed(context, canvas.part_of(pulley).id, add_wheel(context, centre, small));
    }
    context.aim_at(partner);
    const Vec2 way = canvas.centre(partner) - canvas.centre(pulley);
    const bool is_rack = !canvas.is_pulley(partner);
    const std::string from = canvas.part_of(is_rack ? partner : std::min(pulley, partner)).id;
    const std::string to = canvas.part_of(is_rack ? pulley : std::max(pulley, partner)).id;
    if (!is_rack && norm(way) < canvas.radius(pulley) + canvas.radius(partner) + 0.6 * context.unit)
        return meshed(context, from, to);
    Expression ratio = formula_from(named_radius(context.document, to));
    if (!is_rack) ratio = ratio / formula_from(named_radius(context.document, from));
    if (is_rack && cross(way, canvas.pose().tangent(partner)) < 0) ratio = -ratio;
    std::string id = add_gear(context.document, from, to, ratio);
    return context.unless_faulty(context.changed(
        std::move(id), is_rack ? say("%1 becomes a rack on %2.", from, to) : say("A belt joins %1 and %2.", from, to)));
}

}  // namespace

PartType type() {
    return {
        .name = "gear",
        .label = say("Gear"),
        .help = say(
            "Couples the coordinates of two bodies in a fixed ratio: a pair of gears, a belt, or a rack and pinion."),
        .rank = 114,
        .group = PartGroup::couplings,
        .fields = {required("ratio", say("Ratio"), "", Range::any,
                            say("The first body's coordinate over the second's. It is negative for two wheels that "
                                "mesh outside.")),
                   end_at("from", Form::part), end_at("to", Form::part),
                   defaulted("carrier", say("Carrier"), "", {},
                             say("The body against whose coordinate both are counted, as the arm of a planetary gear."),
                             Form::part)},
        .lower = lower,
        .drop = drop};
}

}  // namespace oscilla::parts::gear
