

#include "core/parts/common/looks/machine_look.h"
#include "core/scene/tracks.h"

namespace oscilla::parts::drive {
namespace {

int driven_body(const Plant& plant, int part) {
    return plant.constraints[plant.system->primitives[part].constraint].ends().to.body;
}

/// "φ = Ωt". A link's angle counts against a carrier that turns.
Notation motion_label(const Stage& stage, int part, int body) {
    const System::Constraint& held = stage.system.constraints[stage.system.primitives[part].constraint];
    const Plant::Body& given = stage.plant.bodies[body];
    const bool is_relative = given.is_link() && !stage.plant.bodies[given.hinge.body].angle.empty();
    const Notation name = (is_relative ? Notation{{"Δ"}} : Notation{}) + stage.coordinate_label(given.coordinate);
    const Notation value = stage.label_of(stage.system.supports[held.support].motion[0].expression,
                                          stage.system.bodies[body].is_angular(0) ? "rad" : "m");
    return value.empty() ? name + Notation{{"("}, {"t", true}, {")"}} : name + Notation{{" = "}} + value;
}

/// The motor stands on a stalk, and an arrow leaves it the way that the coordinate counts.
void draw_symbol(const Stage& stage, int part) {
    const int body = driven_body(stage.plant, part);
    const Plant::Body& given = stage.plant.bodies[body];
    const Figure::Body& shown = stage.figure.bodies[body];
    const Pen pen = stage.pen(part, Role::element);
    const Vec2 centre = stage.origin(body);
    if (given.coordinate < 0) return draw_machine(pen, centre + Vec2{0.4 * stage.unit, 0}, 0.075 * stage.unit);
    Vec2 side = direction(2.3);
    Vec2 foot = centre;
    Vec2 motor;
    if (given.is_link()) {
        const Figure::Body& carrier = stage.figure.bodies[given.hinge.body];
        const Vec2 beyond = carrier.fixtures.empty() ? Vec2{} : carrier.facing;
        if (beyond.y < -0.5 && shown.radius == 0) side = direction(3.3);  // clear of the ceiling
        const double radius =
            std::max({shown.radius + 0.17 * stage.unit,
                      outline_reach(stage.figure, stage.pose, given.hinge.body, centre, side) + 0.17 * stage.unit,
                      0.4 * stage.unit});
        const double first = clear_direction(stage.figure, body, radius, heading_of(side));
        side = direction(first);
        pen.arrow(arc(centre, radius, first, first + 0.3 * stage.unit / radius), 0.9);
        foot += 0.033 * stage.unit * side;
        motor = centre + radius * side;
    } else {
        const TrackPoint here = track_point(stage.figure, stage.pose, body);
        side = here.up;
        foot += 0.6 * shown.half.x * (shown.radius > 0 ? Vec2{} : here.along);
        foot += outline_reach(stage.figure, stage.pose, body, foot, side) * side;
        motor = foot + 0.17 * stage.unit * side;
        pen.arrow({motor, motor + 0.3 * stage.unit * here.along}, 0.9);
    }
    pen.line({foot, motor}, 0.7);
    draw_machine(pen, motor, 0.075 * stage.unit);
    pen.label_beside(motor + 0.08 * stage.unit * side, side, motion_label(stage, part, body));
}

void add_solids(SolidBuilder& space, int part) { add_motor_case(space, driven_body(space.plant, part)); }

}  // namespace

PartLook look() { return {Layer::loads, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::drive
