#include "core/dynamics/compilation/lowering.h"
#include "core/parts/common/drops/contact_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::body {
namespace {

void declare(Lowering& part) { part.add_body(System::BodyKind::rigid); }

void lower(Lowering& part) {
    System::Body& body = part.system().bodies[part.own().body];
    body.at = part.pair("at");
    body.mass = part.scalar("mass");
    body.inertia = part.scalar("inertia");
    body.start = part.per_coordinate("start");
    body.start_rate = part.per_coordinate("start_rate");
}

/// A uniform box or disc.
template <bool IsRound>
Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::string number =
        context.namer.number_for({"body", "m", "J", "x", "y", "phi", IsRound ? "r" : "l", IsRound ? "r" : "h"});
    const Value mass = context.parameter("m" + number, context.like_the_last("body", "mass", 1));
    Record fields{{"at", canvas.snapped(context.point)}, {"mass", mass}};
    const double depth = canvas.snapped(0.3 * context.unit);
    const double width = canvas.snapped(1.6 * context.unit);
    std::string gyration = "r" + number + "^2/2";
    if (IsRound) {
        fields.set("radius", context.parameter("r" + number, depth));
    } else {
        const Value length = context.parameter("l" + number, width);
        fields.set("size", List{length, context.parameter("h" + number, depth)});
        gyration = "(l" + number + "^2+h" + number + "^2)/12";
    }
    fields.set("inertia", context.parameter("J" + number, mass.text() + "*" + gyration));
    fields.set("coordinate", List{"x" + number, "y" + number, "phi" + number});
    context.name_gravity();
    return drop_free_body(context, {"body" + number, "body", std::move(fields)},
                          IsRound ? Vec2{} : 0.5 * Vec2{width, depth}, IsRound ? depth : 0);
}

}  // namespace

PartType type() {
    return {
        .name = "body",
        .label = say("Free body"),
        .help = say("A rigid body that moves and turns freely in the plane."),
        .rank = 74,
        .traits = {Trait::body, Trait::movable, Trait::rotatable, Trait::planar},
        .fields = {required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")),
                   required("inertia", say("Inertia"), "kg·m²", Range::non_negative, say("About the centre of mass.")),
                   start("m", Form::per_coordinate), start_rate("m/s", Form::per_coordinate),
                   required("at", say("Place"), "m", Range::any,
                            say("Where its centre of mass is when its coordinates are 0."), Form::pair),
                   coordinate(),
                   cosmetic(defaulted("radius", say("Drawn radius"), "m", {},
                                      say("It is drawn as a disc of this radius."), Form::scalar, Range::positive)),
                   cosmetic(defaulted("size", say("Drawn size"), "m", {},
                                      say("It is drawn as a box of this width and height."), Form::pair,
                                      Range::positive))},
        .declare = declare,
        .lower = lower,
        .drop = drop<false>,
        .presets = {{.name = "free_disc",
                     .label = say("Free disc"),
                     .help = say("A free body that is round, such as a yo-yo, a spool or a hanging pulley."),
                     .rank = 76,
                     .drop = drop<true>}}};
}

}  // namespace oscilla::parts::body
