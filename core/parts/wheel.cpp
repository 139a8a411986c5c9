#include "core/dynamics/compilation/lowering.h"
#include "core/formula/operators.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/drops/surface_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::wheel {
namespace {

void declare(Lowering& part) {
    part.add_body(System::BodyKind::wheel);
    part.add_signal(".angle", SignalKind::angle, part.own().body);
    part.add_signal(".friction", SignalKind::tangential_force, part.own().body);
}

/// On a round ground its centre runs on a circle whose radius is the ground's less its own.
void lower(Lowering& part) {
    using namespace formula_operators;
    System::Body& body = part.system().bodies[part.own().body];
    body.mass = part.scalar("mass");
    body.radius = part.scalar("radius");
    body.inertia =
        part.has("inertia")
            ? part.scalar("inertia")
            : part.formula(body.mass.expression * squared(body.radius.expression) / Expression(2), "inertia");
    body.com = part.pair("com");
    body.start = part.per_coordinate("start");
    body.start_rate = part.per_coordinate("start_rate");
    part.add_track();
    body.surface_radius = part.if_given("surface_radius");
    if (!body.surface_radius) return;
    const Expression bend = body.surface_radius->expression - body.radius.expression;
    const Expression turn = Expression::named(coordinate_names(part.part()).front()) / bend;
    body.path = part.path({bend * call(Op::sin, turn), bend * (Expression(1) - call(Op::cos, turn))}, "surface_radius");
}

Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Surface> surface = surface_near(context, Surfaces::all);
    const bool is_carried = surface && surface->kind != Surface::Kind::slope;
    const double radius = is_carried ? 0.5 * canvas.snapped(0.4 * context.unit)
                                     : context.like_the_last("wheel", "radius", canvas.snapped(0.3 * context.unit));
    const std::string letter = surface ? "s" : "x";
    const std::string number = context.namer.number_for({"wheel", "m", "r", "J", letter});
    const Value mass = context.parameter("m" + number, context.like_the_last("wheel", "mass", 1));
    const Value r = context.parameter("r" + number, radius);
    const Value inertia = context.parameter("J" + number, mass.text() + "*" + r.text() + "^2/2");
    Part wheel{"wheel" + number,
               "wheel",
               {{"radius", r}, {"mass", mass}, {"inertia", inertia}, {"coordinate", letter + number}}};
    if (surface) {
        const Seat seat = seat_on(context, *surface, radius, r);
        seat.put(wheel);
        return context.add(std::move(wheel),
                           is_carried ? say("It rolls on %1.", seat.on.text()) : say("It rolls down the slope."));
    }
    Placement place = lined_up(canvas, context.point);
    if (!place.track.empty()) place = {canvas.snapped(context.point)};
    wheel.fields.set("at", place.at);
    if (context.is_undeflected()) wheel.fields.set("start", canvas.snapped(0.2 * context.unit));
    if (place.neighbour >= 0) context.aim_at(place.neighbour);
    return context.add(std::move(wheel), place.neighbour >= 0 ? say("It lines up with %1.", context.targets.back())
                                                              : say("It rolls on level ground."));
}

}  // namespace

PartType type() {
    return {
        .name = "wheel",
        .label = say("Wheel"),
        .help = say(
            "A disc, hoop or sphere that rolls without slipping. Its coordinate is the way that its centre has gone."),
        .rank = 72,
        .traits = {Trait::body, Trait::movable, Trait::rotatable},
        .fields = {required("radius", say("Radius"), "m", Range::positive, say("From its centre to the ground.")),
                   required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")),
                   defaulted("inertia", say("Inertia"), "kg·m²", {},
                             say("About the centre of mass; that of a uniform disc if not given."), Form::scalar,
                             Range::non_negative),
                   defaulted("com", say("Centre of mass"), "m", Vec2{},
                             say("Its x and y from the centre, at the angle 0."), Form::pair),
                   start("m", Form::scalar), start_rate("m/s", Form::scalar),
                   defaulted("track", say("Track"), "rad", 0,
                             say("The direction in which it rolls. The ground lies a quarter turn clockwise from it.")),
                   defaulted("surface_radius", say("Ground's radius"), "m", {},
                             say("Above 0 the ground is a bowl, below 0 a hill. It is straight if not given.")),
                   carrier(),
                   required("at", say("Place"), "m", Range::any,
                            say("Where it is when its coordinate is 0; on a carrier, that place on the carrier."),
                            Form::pair),
                   coordinate(), look_field({"auto", "disc", "hoop", "sphere"})},
        .declare = declare,
        .lower = lower,
        .drop = drop};
}

}  // namespace oscilla::parts::wheel
