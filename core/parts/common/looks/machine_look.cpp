#include "core/parts/common/looks/machine_look.h"

namespace oscilla::parts {

void draw_machine(const Pen& pen, Vec2 centre, double radius) {
    pen.ring(centre, radius, 0);
    std::vector<Vec2> letter{{-0.42, -0.42}, {-0.42, 0.42}, {0, -0.15}, {0.42, 0.42}, {0.42, -0.42}};
    for (Vec2& point : letter) point = centre + radius * point;
    if (pen.resolves(0.03)) pen.line(std::move(letter), 0.7);
}

void add_motor_case(SolidBuilder& space, int body) {
    const bool is_hinged = space.plant.bodies[body].is_link();
    const bool stands_on_a_body = is_hinged && space.plant.bodies[space.plant.bodies[body].hinge.body].coordinate >= 0;
    const double back = is_hinged ? 0.12 * space.unit : space.half_depth(body);
    space.add_facing(space.origin(body), 0.2 * space.unit, (stands_on_a_body ? 0.04 : 0.14) * space.unit).depth =
        space.layer(body) - (stands_on_a_body ? 0.04 * space.unit : back + 0.06 * space.unit);
}

}  // namespace oscilla::parts
