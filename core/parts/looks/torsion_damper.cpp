#include <numbers>

#include "core/parts/common/looks/torsion_look.h"

namespace oscilla::parts::torsion_damper {
namespace {

/// A drum that belongs to the base, with a vane that turns with the link.
void draw_drum(const Pen& pen, const HingePlace& hinge, Notation name) {
    const double radius = 0.085 * pen.unit;
    pen.line(arc(hinge.centre, radius, hinge.fixed + 0.5, hinge.fixed + 2 * std::numbers::pi - 0.5), 1.1);
    for (const double side : {-0.5, 0.5}) {
        const Vec2 vane = radius * direction(hinge.fixed + hinge.twist + side * std::numbers::pi);
        pen.line({hinge.centre + 0.4 * vane, hinge.centre + 0.75 * vane}, 1.3);
    }
    const Vec2 side = normalized({1, 0.25});
    pen.label_beside(hinge.centre + 0.11 * pen.unit * side, side, std::move(name));
}

void draw_symbol(const Stage& stage, int part) {
    const Plant::Measure& twist = *measure_of_part(stage.plant, part);
    const Pen pen = stage.pen(part, Role::element);
    Notation name = stage.element_label(stage.system.primitives[part].element, "N·m·s/rad");
    if (!stage.figure.is_shaft(twist)) return draw_drum(pen, draw_hinge_base(stage, pen, twist), std::move(name));
    const Shaft lane = shaft_of(stage, twist, -0.22 * stage.unit);
    pen.dashpot(lane.from, lane.to, norm(lane.to - lane.from) * (1 - 0.3 * std::tanh(lane.to_angle - lane.from_angle)));
    pen.label_beside(0.5 * (lane.from + lane.to) - Vec2{0, 0.07 * stage.unit}, {0, -1}, std::move(name));
}

void add_solids(SolidBuilder& space, int part) {
    const Plant::Measure& twist = *measure_of_part(space.plant, part);
    const Vec2 from = space.origin(twist.from.body);
    const Vec2 to = space.origin(twist.to.body);
    if (space.figure.is_shaft(twist)) return space.add_dashpot(from, to, norm(to - from), 0.09 * space.unit);
    add_hinge_drum(space, twist, 0.13 * space.unit);
}

}  // namespace

PartLook look() { return {Layer::hinges, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::torsion_damper
