#include <algorithm>
#include <numbers>

#include "core/parts/common/looks/torsion_look.h"

namespace oscilla::parts::torsion_spring {
namespace {

/// Lines along its surface show the twist.
void draw_shaft(const Pen& pen, const Shaft& shaft, Notation name) {
    constexpr int lines = 6;
    constexpr int pieces = 16;
    const double radius = 0.055 * pen.unit;
    const Vec2 run = shaft.to - shaft.from;
    const Vec2 side = perpendicular(normalized(run));
    pen.plate(rectangle(shaft.from + 0.5 * run, {norm(run) / 2, radius}, normalized(run)), 0.1);
    for (int line = 0; line < lines; ++line) {
        std::vector<Vec2> visible;
        for (int k = 0; k <= pieces; ++k) {
            const double s = static_cast<double>(k) / pieces;
            const double angle =
                std::lerp(shaft.from_angle, shaft.to_angle, s) + 2 * std::numbers::pi * (line + 0.5) / lines;
            if (std::sin(angle) < 0) visible.push_back(shaft.from + s * run - 0.9 * radius * std::cos(angle) * side);
            if (std::sin(angle) < 0 && k < pieces) continue;
            if (visible.size() > 1) pen.in(pen.paint.washed(0.55)).line(visible, 0.5);
            visible.clear();
        }
    }
    pen.label_beside(shaft.from + 0.55 * run + radius * side, side, std::move(name));
}

void draw_symbol(const Stage& stage, int part) {
    const Plant::Measure& twist = *measure_of_part(stage.plant, part);
    const Pen pen = stage.pen(part, Role::element);
    Notation name = stage.element_label(stage.system.primitives[part].element, "N·m/rad");
    if (stage.figure.is_shaft(twist)) return draw_shaft(pen, shaft_of(stage, twist, 0), std::move(name));
    constexpr int pieces = 72;
    const HingePlace hinge = draw_hinge_base(stage, pen, twist);
    const double sweep = 5 * std::numbers::pi + std::clamp(hinge.twist, -12.0, 12.0);
    std::vector<Vec2> spiral;
    for (int k = 0; k <= pieces; ++k) {
        const double s = static_cast<double>(k) / pieces;
        spiral.push_back(hinge.centre + (0.04 + 0.14 * s) * stage.unit * direction(hinge.fixed + s * sweep));
    }
    pen.dot(spiral.back(), 0.02 * stage.unit);
    pen.line(std::move(spiral), 0.8);
    const Vec2 side = normalized({-1, 0.25});
    pen.label_beside(hinge.centre + 0.19 * stage.unit * side, side, std::move(name));
}

void add_solids(SolidBuilder& space, int part) {
    const Plant::Measure& twist = *measure_of_part(space.plant, part);
    if (!space.figure.is_shaft(twist)) {
        Solid& drum = add_hinge_drum(space, twist, 0.22 * space.unit);
        drum.form = Solid::Form::coil;
        drum.turns = 4;
        return;
    }
    const Vec2 from = space.origin(twist.from.body);
    const Vec2 to = space.origin(twist.to.body);
    const double usual_length =
        norm(space.plant.bodies[twist.to.body].origin - space.plant.bodies[twist.from.body].origin);
    space.add_coil(from, to, usual_length, 0.16 * space.unit);
    space.solids.back().roll = (space.pose.body(twist.from.body).angle + space.pose.body(twist.to.body).angle) / 2;
}

}  // namespace

PartLook look() { return {Layer::hinges, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::torsion_spring
