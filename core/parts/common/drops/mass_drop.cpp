#include "core/parts/common/drops/mass_drop.h"

#include <algorithm>
#include <numbers>

#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/parts/common/drops/beam_drop.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/drops/surface_drop.h"

namespace oscilla::parts {
namespace {

/// Half the height of a block that lies on a surface, in units.
constexpr double block_height = 0.13;

Drop fix_to_body(DropContext& context, const Site& site) {
    const std::string number = context.namer.number_for({"mass", "m"});
    const Value mass = context.parameter("m" + number, context.like_the_last("mass", "mass", 1));
    Value at = named_point(context.document, site.point)["at"];
    if (at.empty())
        at = List{
            context.canvas.kind(site.body) == System::BodyKind::link ? distance_along(context.canvas, site) : Value(0),
            0};
    context.aim_at(site.body);
    Record fields{{"on", owner(site.point)}, {"at", at}, {"track", "fixed"}, {"mass", mass}};
    return context.add({"mass" + number, "mass", std::move(fields)},
                       say("It is fixed to %1, and adds to its mass.", owner(site.point)));
}

Drop slide_on(DropContext& context, const Surface& surface) {
    const Seat seat = seat_on(context, surface, block_height * context.unit);
    Part mass = new_mass(context, {}, "s");
    seat.put(mass);
    return context.add(std::move(mass),
                       seat.on.empty() ? say("It slides on the slope.") : say("It slides along %1.", seat.on.text()));
}

/// Of two weights on one pulley the second is heavier, so that Play shows motion.
Drop hang_from_rim(DropContext& context, const Placement& place) {
    Part mass = new_mass(context, place.at);
    mass.fields.set("track", place.track);
    const bool has_partner = std::ranges::any_of(
        context.canvas.document().parts, [&](const Part& other) { return other.fields["track"] == place.track; });
    Value& value = context.document.parameter(mass.fields["mass"].text())->value;
    if (has_partner) value = tidy(1.2 * value.number());
    context.name_gravity();
    context.aim_at(place.neighbour);
    return context.add(std::move(mass), say("It hangs under the rim of %1, ready for a rope.", context.targets.back()));
}

bool hangs_from_beam(const EditContext& canvas, int body) {
    return std::ranges::any_of(canvas.plant().elements, [&](const Plant::Element& element) {
        const Plant::Measure& span = element.measure;
        return span.joins(body) &&
               canvas.plant().bodies[span.from.body == body ? span.to.body : span.from.body].beam_place >= 0;
    });
}

/// In an anchor's place a mass slides along the springs that ended there, or hangs from the pulley that turned there.
Placement in_place_of_anchor(const EditContext& canvas, int anchor) {
    const Value& at = canvas.part_of(anchor).fields["at"];
    const Value place = at.list().size() == 2 && (canvas.system().has_couplings() || hangs_from_beam(canvas, anchor))
                            ? at
                            : Value(canvas.plant().bodies[anchor].origin);
    for (const Site& site : canvas.sites()) {
        if (canvas.is_pulley(site.body) && canvas.plant().bodies[site.body].hinge.body == anchor)
            return {place, "-pi/2", true, anchor};
    }
    const Figure::Body& shown = canvas.figure().bodies[anchor];
    const bool vertical = shown.look == Look::wall && std::abs(shown.facing.y) > 0.99;
    const bool oblique = shown.look == Look::wall && !vertical && std::abs(shown.facing.y) > 1e-9;
    Value track = vertical ? Value(std::numbers::pi / 2) : Value();
    if (oblique) track = std::atan(shown.facing.y / shown.facing.x);
    return {place, track, vertical || oblique, anchor};
}

/// A wheel gets a bowl.
Drop bend_ground(DropContext& context, const std::string& wheel, double radius) {
    const Expression own = formula_from(named_radius(context.document, wheel));
    const Value bowl = named_length(context.document, "R", context.canvas.snapped(4 * radius));
    context.document.parameters.back().min = field_from({Op::multiply, {Expression(1.2), own}});
    context.document.part(wheel)->fields.set("surface_radius", bowl);
    context.document.part(wheel)->fields.set("start", context.canvas.snapped(2 * radius));
    return context.changed(wheel, say("%1 rolls in a round bowl.", wheel));
}

}  // namespace

Drop drop_mass(DropContext& context) {
    const EditContext& canvas = context.canvas;
    if (std::optional<Drop> at_beam = drop_mass_at_beam(context)) return std::move(*at_beam);
    if (const std::optional<Surface> surface = surface_near(context, Surfaces::tops))
        return slide_on(context, *surface);
    const std::optional<Site> site = canvas.site_near(context.point, 0.25 * context.unit);
    const bool replaces = site && canvas.kind(site->body) == System::BodyKind::anchor;
    const bool is_on_body =
        site && canvas.site_near(context.point, 0.05 * context.unit) &&
        (canvas.kind(site->body) == System::BodyKind::wheel || canvas.kind(site->body) == System::BodyKind::rigid);
    if (is_on_body || (site && canvas.kind(site->body) == System::BodyKind::link)) return fix_to_body(context, *site);
    if (const std::optional<Placement> rim = replaces ? std::nullopt : under_a_rim(context))
        return hang_from_rim(context, *rim);

    const Placement place = replaces ? in_place_of_anchor(canvas, site->body) : lined_up(canvas, context.point);
    Part mass = new_mass(context, place.at);
    mass.fields.set("track", place.track);
    if (context.is_undeflected() && place.track != Value("-pi/2"))
        mass.fields.set("start", canvas.snapped(0.2 * context.unit));
    if (place.hangs) context.name_gravity();
    if (place.neighbour >= 0) context.aim_at(place.neighbour);
    if (replaces) {
        if (hangs_from_beam(canvas, site->body)) carry_weight(context);
        const std::string anchor = canvas.part_of(site->body).id;
        std::erase_if(context.document.parts, [&](const Part& part) { return part.id == anchor; });
        rename_parts(context.document, {{anchor, mass.id}});
        for (Part& part : context.document.parts) {  // the mass of a pulley begins to count
            if (owner(part.fields["hinge"]) == mass.id && part.fields["mass"].is_number() &&
                place.track == Value("-pi/2"))
                part.fields.set("mass", context.parameter("m" + context.namer.number_for({"m"}), part.fields["mass"]));
        }
        return context.add(std::move(mass), say("It takes the place of %1.", anchor));
    }
    if (place.hangs) return context.add(std::move(mass), say("It slides vertically under %1.", context.targets.back()));
    return context.add(std::move(mass), place.neighbour >= 0 ? say("It lines up with %1.", context.targets.back())
                                                             : say("It slides on a level track."));
}

Drop drop_slider(DropContext& context) {
    const std::optional<Surface> surface = surface_near(context, Surfaces::all);
    return surface ? slide_on(context, *surface) : refused(say("Drop it on a bar, a cart, a wedge or a slope."));
}

Drop drop_wedge(DropContext& context) {
    Part wedge = new_mass(context, context.canvas.snapped(context.point), "x");
    wedge.fields.set("look", "wedge");
    return context.add(std::move(wedge), say("It slides on level ground. Drop a mass or a wheel on its face."));
}

Drop drop_curve(DropContext& context, Guide curve) {
    const EditContext& canvas = context.canvas;
    const double size = canvas.snapped(context.unit);
    const std::optional<Site> site = canvas.site_near(
        context.point, 0.15 * context.unit, [&](int body) { return canvas.plant().bodies[body].has_track(); });
    context.name_gravity();
    if (site) context.aim_at(site->body);
    if (site && canvas.kind(site->body) == System::BodyKind::wheel) {
        if (curve == Guide::circle && !canvas.plant().bodies[site->body].is_curved)
            return bend_ground(context, owner(site->point), canvas.radius(site->body));
        return refused(say("The ground of a wheel is straight or a circle. Select it to change the radius."));
    }
    if (!site) context.document.parts.push_back(new_mass(context, canvas.snapped(context.point)));
    const std::string id = site ? owner(site->point) : context.document.parts.back().id;
    set_guide(context.document, canvas.plant(), id, curve, size);
    return context.unless_faulty(
        context.changed(id, site ? say("It bends the track of %1.", id) : say("A bead slides on it.")));
}

}  // namespace oscilla::parts
