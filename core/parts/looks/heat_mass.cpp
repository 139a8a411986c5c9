#include "core/parts/common/looks/heat_look.h"
#include "core/scene/solid_builder.h"

namespace oscilla::parts::heat_mass {
namespace {

double temperature_of(const Instant& instant, int index) {
    const System& system = *instant.plant->system;
    return instant.state[system.temperature_slot(system.rods[index].cell)];
}

void draw_heater(const Stage& stage, const Pen& pen, int index) {
    const Expression& formula = stage.system.rods[index].heating.entries[0].expression;
    if (formula.op() == Op::number && formula.number() == 0) return;
    const Figure::Row& row = stage.figure.rods[index];
    const double power = stage.instant.rods[index].heating;
    const Vec2 face = row.at + 0.5 * row.size * row.heater_side;
    const Vec2 tail = face + 0.4 * stage.unit * row.heater_side;
    const double share = stage.heat_flow_share(power);
    pen.in(share > 0 ? heat_flow_paint : heat_flow_paint.washed(0.35))
        .arrow(power >= 0 ? std::vector{tail, face} : std::vector{face, tail}, 0.8 + 1.2 * share);
    if (stage.plant.problems.empty())
        pen.in(heat_flow_paint).label_beside(tail, row.heater_side, stage.reading_label(formula, power, "W"));
}

void draw_block(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].rod;
    const System::Rod& node = stage.system.rods[index];
    const Figure::Row& row = stage.figure.rods[index];
    const Pen pen = stage.pen(part, Role::element);
    const Vec2 half{row.size / 2, row.size / 2};
    const double temperature = temperature_of(stage.instant, index);
    pen.as(Role::body).in(heat_paint(stage.options.extremes, temperature)).fill(rectangle(row.at, half));
    draw_frame(pen, row.at, half, 1.8);
    draw_heater(stage, pen, index);
    // The reading stands above the capacity.
    const Vec2 foot = row.at + (half.x + 0.03 * stage.unit) * row.label_side;
    const Vec2 leading{0, 1.15 * pen.em};
    const double lift = (row.label_side.y + 1) / 2;
    const std::string name = stage.system.state_name(stage.system.temperature_slot(node.cell));
    pen.label_beside(foot + lift * leading, row.label_side,
                     stage.reading_label(Expression::named(name), temperature, "°C"));
    pen.label_beside(foot + (lift - 1) * leading, row.label_side,
                     stage.label_of(node.capacity.entries[0].expression, "J/K"));
    if (index > 0 || !stage.figure.colour_bar) return;
    const double length = 1.8 * stage.unit;
    draw_colour_bar(stage, pen.as(Role::backdrop).in(ink_paint), *stage.figure.colour_bar - Vec2{length / 2, 0},
                    length);
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].rod;
    const Figure::Row& row = space.figure.rods[index];
    space.paint = heat_paint(space.extremes, temperature_of(space.instant, index));
    space.add(Solid::Form::box, row.at, {row.size, row.size, row.size});
}

}  // namespace

PartLook look() { return {Layer::rows, draw_block, add_solids}; }

}  // namespace oscilla::parts::heat_mass
