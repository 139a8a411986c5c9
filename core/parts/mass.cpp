#include <numbers>

#include "core/dynamics/compilation/lowering.h"
#include "core/editing/places.h"
#include "core/parts/common/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::mass {
namespace {

void declare(Lowering& part) {
    if (is_fixed_mass(part.part())) return part.add_point_mass();
    part.add_body(is_special(part.part()) ? System::BodyKind::free : System::BodyKind::slider);
}

void lower(Lowering& part) {
    if (is_fixed_mass(part.part())) {
        System::PointMass& point = part.system().point_masses[part.own().point_mass];
        point.at = part.place_on_carrier();
        point.mass = part.scalar("mass");
        return;
    }
    System::Body& body = part.system().bodies[part.own().body];
    body.mass = part.scalar("mass");
    body.start = part.per_coordinate("start");
    body.start_rate = part.per_coordinate("start_rate");
    if (body.kind == System::BodyKind::free) {
        body.at = part.pair("at");
        if (part.has("on")) part.report("on", say("does not go with a free mass, which nothing carries."));
    } else {
        part.add_track();
    }
    if (!part.has("path")) return;
    if (part.has("track")) return part.report("path", say("takes the place of a track. Give one of the two."));
    body.path = part.path("path");
    body.has_angular_path = has_angular_coordinate(part.part());
}

Drop fix_to_link(DropContext& context, const Site& site) {
    const std::string number = context.namer.number_for({"mass", "m"});
    const Value mass = context.parameter("m" + number, context.like_the_last("mass", "mass", 1));
    const Value distance = distance_along(context.canvas, site);
    context.aim_at(site.body);
    Record fields{{"on", owner(site.point)},
                  {"at", List{site.point.is_text() ? distance : named_distance(context.document, distance), 0}},
                  {"track", "fixed"},
                  {"mass", mass}};
    return context.add({"mass" + number, "mass", std::move(fields)},
                       say("It is fixed to %1, and adds to its mass.", owner(site.point)));
}

/// In an anchor's place a mass slides along the springs that ended there.
Placement in_place_of_anchor(const EditContext& canvas, int anchor) {
    const Figure::Body& shown = canvas.figure().bodies[anchor];
    const bool vertical = shown.look == Look::wall && std::abs(shown.facing.y) > 0.99;
    const bool oblique = shown.look == Look::wall && !vertical && std::abs(shown.facing.y) > 1e-9;
    Value track = vertical ? Value(std::numbers::pi / 2) : Value();
    if (oblique) track = std::atan(shown.facing.y / shown.facing.x);
    return {canvas.plant().bodies[anchor].origin, track, vertical || oblique, anchor};
}

Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Site> site = canvas.site_near(context.point, 0.25 * context.unit);
    if (site && canvas.kind(site->body) == System::BodyKind::link) return fix_to_link(context, *site);

    const bool replaces = site && canvas.kind(site->body) == System::BodyKind::anchor;
    const Placement place = replaces ? in_place_of_anchor(canvas, site->body) : lined_up(canvas, context.point);
    const std::string number = context.namer.number_for({"mass", "m", "q"});
    Part mass{"mass" + number,
              "mass",
              {{"at", place.at}, {"mass", context.parameter("m" + number, context.like_the_last("mass", "mass", 1))}}};
    mass.fields.set("track", place.track);
    mass.fields.set("coordinate", Namer(canvas.document()).fresh("q" + number));
    if (context.is_undeflected()) mass.fields.set("start", canvas.snapped(0.2 * context.unit));
    if (place.hangs) context.name_gravity();
    if (place.neighbour >= 0) context.aim_at(place.neighbour);
    if (replaces) {
        const std::string anchor = canvas.part_of(site->body).id;
        std::erase_if(context.document.parts, [&](const Part& part) { return part.id == anchor; });
        rename_parts(context.document, {{anchor, mass.id}});
        return context.add(std::move(mass), say("It takes the place of %1.", anchor));
    }
    if (place.hangs) return context.add(std::move(mass), say("It slides vertically under %1.", context.targets.back()));
    return context.add(std::move(mass), place.neighbour >= 0 ? say("It lines up with %1.", context.targets.back())
                                                             : say("It slides on a level track."));
}

}  // namespace

PartType type() {
    return {.name = "mass",
            .label = say("Mass"),
            .help = say(
                "A mass that slides on a straight or curved track, moves freely in the plane, or is fixed to a body."),
            .rank = 10,
            .traits = {Trait::body, Trait::movable},
            .fields = {required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")),
                       only_in(Variant::moving, start("m", Form::per_coordinate)),
                       only_in(Variant::moving, start_rate("m/s", Form::per_coordinate)),
                       defaulted("track", say("Track"), "rad", 0, say("The track's angle from +x, or free, or fixed."),
                                 Form::track),
                       only_in(Variant::moving,
                               defaulted("path", say("Path"), "m", {},
                                         say("A curved track: x and y from its place, as formulas of its coordinate."),
                                         Form::path)),
                       carrier(),
                       required("at", say("Place"), "m", Range::any,
                                say("Where it is when its coordinate is 0; on a carrier, that place on the carrier."),
                                Form::pair),
                       only_in(Variant::moving, coordinate()),
                       look_field({"auto", "block", "ball", "storey", "cart", "wedge"}),
                       cosmetic(defaulted("size", say("Drawn size"), "m", {}, say("How wide it is drawn."),
                                          Form::scalar, Range::positive))},
            .special = {{"track"}, "free"},
            .declare = declare,
            .lower = lower,
            .drop = drop};
}

}  // namespace oscilla::parts::mass
