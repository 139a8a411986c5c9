#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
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

Drop drop(DropContext& /*context*/) { return {}; }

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
        .drop = drop};
}

}  // namespace oscilla::parts::body
