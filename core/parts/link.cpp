#include <numbers>

#include "core/dynamics/compilation/lowering.h"
#include "core/editing/gears.h"
#include "core/formula/operators.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::link {
namespace {

void declare(Lowering& part) { part.add_body(System::BodyKind::link); }

void lower(Lowering& part) {
    using namespace formula_operators;
    System::Body& body = part.system().bodies[part.own().body];
    body.mass = part.scalar("mass");
    body.start = part.per_coordinate("start");
    body.start_rate = part.per_coordinate("start_rate");
    body.length = part.scalar("length");
    body.zero = part.scalar("zero");
    const Expression& length = body.length.expression;
    body.inertia = part.has("inertia")
                       ? part.scalar("inertia")
                       : part.formula(body.mass.expression * squared(length) / Expression(12), "inertia");
    body.com = part.has("com") ? part.pair("com") : std::array{part.formula(length / Expression(2), "com"), Quantity{}};
    part.add_hinge("hinge");
}

Vec2 level_with_hinges(const EditContext& canvas, Vec2 point) {
    Vec2 at = canvas.snapped(point);
    for (const Plant::Body& body : canvas.plant().bodies) {
        if (body.is_link() && std::abs(body.origin.y - point.y) < 0.15 * canvas.unit()) at.y = body.origin.y;
    }
    return at;
}

/// A link's start, length and inertia, for which the tiles of the palette differ.
enum class Build : std::uint8_t { general, level_bar, bob };

template <Build Kind>
Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Site> site = canvas.site_near(context.point, 0.35 * context.unit);
    if (site) context.aim_at(site->body);
    const Value hinge =
        site ? site->point : Value(add_anchor(context.document, level_with_hinges(canvas, context.point)));
    const std::string number = context.namer.number_for({"link", "m", "l", "s", "J", "phi"});
    const std::string length = "l" + number;
    const std::string mass = "m" + number;
    const bool on_link = site && canvas.kind(site->body) == System::BodyKind::link;
    const double usual_length = canvas.snapped(Kind == Build::level_bar ? 2.4 * context.unit : context.unit);
    context.name_gravity();
    Record fields{{"hinge", hinge},
                  {"mass", context.parameter(mass, context.like_the_last("link", "mass", 1))},
                  {"length", context.parameter(length, context.like_the_last("link", "length", usual_length))}};
    if (Kind != Build::level_bar) {
        fields.set("com", Kind == Build::bob ? Value(length) : context.parameter("s" + number, length + "/2"));
        fields.set("inertia",
                   Kind == Build::bob ? Value(0) : context.parameter("J" + number, mass + "*" + length + "^2/12"));
    }
    fields.set("coordinate", "phi" + number);
    if (Kind == Build::level_bar) fields.set("zero", "pi/2");
    if (Kind == Build::general) fields.set("start", std::numbers::pi * (on_link ? 2.0 / 3 : 1.0 / 3));
    if (Kind == Build::bob && context.is_undeflected()) fields.set("start", std::numbers::pi / 9);
    return context.add({"link" + number, "link", std::move(fields)},
                       site ? say("It hangs from %1.", owner(hinge)) : say("It hangs from a new anchor."));
}

/// Adds a round link on an anchor of its own, whose rim is put against that of the body `other`.
Drop add_meshing(DropContext& context, Part wheel, int other) {
    context.aim_at(other);
    const std::string id = context.document.parts.emplace_back(std::move(wheel)).id;
    add_mesh(context.document, context.targets.back(), id);
    return context.changed(id, say("%1 meshes with %2.", id, context.targets.back()));
}

/// The place on which a round link would turn.
std::optional<Site> axle_near(const DropContext& context) {
    return context.canvas.site_near(context.point, 0.15 * context.unit,
                                    [&](int body) { return !context.canvas.is_pulley(body); });
}

Drop drop_pulley(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const double radius = canvas.snapped(0.3 * context.unit);
    if (const std::optional<Site> site = axle_near(context)) {
        context.aim_at(site->body);
        const bool moves = canvas.kind(site->body) != System::BodyKind::anchor;
        return context.add(new_pulley(context, site->point, radius, moves), say("It turns on %1.", owner(site->point)));
    }
    const int other = pulley_touching(canvas, context.point, radius);
    const Vec2 at = other >= 0 ? context.point : level_with_hinges(canvas, context.point);
    Part pulley = new_pulley(context, add_anchor(context.document, at), radius);
    return other >= 0 ? add_meshing(context, std::move(pulley), other)
                      : context.add(std::move(pulley), say("It turns on a new bearing."));
}

Drop drop_flywheel(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Site> site = axle_near(context);
    const double radius = canvas.snapped(0.4 * context.unit);
    const int other = site ? -1 : pulley_touching(canvas, context.point, radius);
    const Placement place = lined_up(canvas, context.point);
    if (site) context.aim_at(site->body);
    const Vec2 at = place.hangs || other >= 0 ? canvas.snapped(context.point)
                                              : Vec2{place.at.item(0).number(), place.at.item(1).number()};
    const Value hinge = site ? site->point : Value(add_anchor(context.document, at));
    const std::string number = context.namer.number_for({"disc", "J", "phi"});
    Record fields{{"hinge", hinge},
                  {"mass", 1},
                  {"length", radius},
                  {"com", 0},
                  {"inertia", context.parameter("J" + number, 0.1)},
                  {"coordinate", "phi" + number}};
    if (other >= 0) return add_meshing(context, {"disc" + number, "link", std::move(fields)}, other);
    if (context.is_undeflected()) fields.set("start", std::numbers::pi / 6);
    return context.add({"disc" + number, "link", std::move(fields)},
                       site ? say("It turns on %1.", owner(hinge)) : say("It turns on a new bearing."));
}

}  // namespace

PartType type() {
    return {.name = "link",
            .label = say("Link"),
            .help = say("A rigid body on a hinge. Its angle counts anticlockwise from the downward vertical, or from a "
                        "zero that you set."),
            .rank = 40,
            .traits = {Trait::body, Trait::movable, Trait::rotatable, Trait::hinged},
            .fields = {required("length", say("Length"), "m", Range::positive, say("From the hinge to the tip.")),
                       required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")),
                       defaulted("com", say("Centre of mass"), "m", {},
                                 say("From the hinge, along the link; half the length if not given."), Form::offset),
                       defaulted("inertia", say("Inertia"), "kg·m²", {},
                                 say("About the centre of mass; that of a uniform bar if not given."), Form::scalar,
                                 Range::non_negative),
                       defaulted("zero", say("Zero at"), "rad", 0,
                                 say("The angle from the downward vertical at which its coordinate is 0.")),
                       start("rad", Form::scalar), start_rate("rad/s", Form::scalar),
                       reference("hinge", say("Hinge"), Form::point, say("The point it hangs from.")), coordinate(),
                       look_field({"auto", "bar", "disc"})},
            .declare = declare,
            .lower = lower,
            .drop = drop<Build::general>,
            .presets = {
                {.name = "bar",
                 .label = say("Level bar"),
                 .help = say("A uniform bar on a hinge. Its angle counts from the horizontal."),
                 .rank = 54,
                 .drop = drop<Build::level_bar>,
                 .specimen = {.adjust = [](Document&, Part& bar) { bar.fields.set("length", 1); }}},
                {.name = "pendulum",
                 .label = say("Pendulum"),
                 .help = say("A bob on a rod that has no mass."),
                 .rank = 56,
                 .drop = drop<Build::bob>},
                {.name = "flywheel",
                 .label = say("Flywheel"),
                 .help = say("A disc that turns about its centre. A torsion spring between two is a shaft."),
                 .rank = 70,
                 .drop = drop_flywheel},
                {.name = "pulley",
                 .label = say("Pulley"),
                 .help = say("A wheel on an axle, for a rope to pass or wind on. Two that are pushed together mesh."),
                 .rank = 105,
                 .group = PartGroup::couplings,
                 .drop = drop_pulley}}};
}

}  // namespace oscilla::parts::link
