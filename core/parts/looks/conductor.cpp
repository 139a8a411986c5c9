#include <algorithm>
#include <numbers>

#include "core/parts/common/looks/heat_look.h"
#include "core/scene/solid_builder.h"

namespace oscilla::parts::conductor {
namespace {

/// From the edge of its first end to that of its second, round the elbows of its lane.
std::array<Vec2, 4> route_of(const Figure::Conductor& shown, double unit) {
    const Vec2 from = port_edge(shown.ends[0], shown.ends[1].centre);
    const Vec2 to = port_edge(shown.ends[1], shown.ends[0].centre);
    const Vec2 along = normalized(to - from);
    const Vec2 lead = std::min(0.15 * unit, 0.2 * norm(to - from)) * along;
    const Vec2 offset = shown.lane * perpendicular(along);
    return {from, from + lead + offset, to - lead + offset, to};
}

void draw_wave(const Pen& pen, Vec2 from, Vec2 to) {
    constexpr int pieces = 48;
    const Vec2 crest = 0.055 * pen.unit * perpendicular(normalized(to - from));
    std::vector<Vec2> points;
    for (int k = 0; k <= pieces; ++k)
        points.push_back(from + (1.0 * k / pieces) * (to - from) + std::sin(8 * std::numbers::pi * k / pieces) * crest);
    pen.line(std::move(points));
}

/// A resistor for conduction and a wave for radiation, side by side if it has both. Returns half its width.
double draw_paths(const Pen& pen, const System::Conductor& given, Vec2 from, Vec2 to) {
    const Vec2 along = normalized(to - from);
    const bool has_both = given.radiation && given.conductance;
    const Vec2 apart = (has_both ? 0.09 * pen.unit : 0) * upper_side(along);
    if (has_both) {
        for (const Vec2 end : {from, to}) pen.line({end - apart, end + apart});
    }
    if (given.radiation) draw_wave(pen, from - apart, to - apart);
    if (given.conductance || !given.radiation) {
        pen.line({from + apart, to + apart});
        pen.plate(rectangle(0.5 * (from + to) + apart, {0.38 * norm(to - from), 0.06 * pen.unit}, along), 0.08);
    }
    return norm(apart) + 0.07 * pen.unit;
}

Notation name_of(const Stage& stage, const System::Conductor& given) {
    const Notation conduction = given.conductance ? stage.label_of(given.conductance->expression, "W/K") : Notation{};
    const Notation radiation = given.radiation ? stage.label_of(given.radiation->expression, "m²") : Notation{};
    return conduction + (conduction.empty() || radiation.empty() ? Notation{} : Notation{{", "}}) + radiation;
}

/// A box in the colour of the given temperature, on hatched ground.
void draw_reservoir(const Stage& stage, const Pen& pen, int index, std::size_t side) {
    const Figure::Conductor& shown = stage.figure.conductors[index];
    const Figure::ThermalPort& port = shown.ends[side];
    const Vec2 away = port.centre - shown.ends[1 - side].centre;
    const Vec2 back = std::abs(away.x) >= std::abs(away.y) ? Vec2{std::copysign(1.0, away.x), 0}
                                                           : Vec2{0, std::copysign(1.0, away.y)};
    const double temperature = stage.instant.conductors[index].temperatures[side];
    const bool is_known = stage.plant.problems.empty();
    pen.in(is_known ? heat_paint(stage.options.extremes, temperature) : paper_paint)
        .fill(rectangle(port.centre, {port.half, port.half}));
    draw_frame(pen, port.centre, {port.half, port.half}, 1.15);
    pen.ground(port.centre + port.half * back, -back, 1.7 * port.half);
    const Vec2 free = back.x == 0 ? back : Vec2{0, 1};
    if (is_known)
        pen.label_beside(
            port.centre + 1.8 * port.half * free, free,
            stage.reading_label(stage.system.conductors[index].temperatures[side].expression, temperature, "°C"));
}

void draw_symbol(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].conductor;
    const System::Conductor& given = stage.system.conductors[index];
    const Figure::Conductor& shown = stage.figure.conductors[index];
    const Pen pen = stage.pen(part, Role::element);
    const std::array<Vec2, 4> route = route_of(shown, stage.unit);
    const Vec2 along = normalized(route[3] - route[0]);
    const Vec2 across = shown.lane * perpendicular(along);
    const Vec2 middle = 0.5 * (route[1] + route[2]);
    const Vec2 half = std::min(0.3 * stage.unit, 0.45 * norm(route[2] - route[1])) * along;
    pen.line({route[0], route[1] - across, route[1], middle - half});
    pen.line({route[3], route[2] - across, route[2], middle + half});
    const double width = draw_paths(pen, given, middle - half, middle + half);
    for (std::size_t side = 0; side < 2; ++side) {
        given.ends[side] < 0 ? draw_reservoir(stage, pen, index, side) : pen.dot(route[3 * side], 0.03 * stage.unit);
    }
    const Vec2 up = upper_side(along);
    pen.label_beside(middle + width * up, up, name_of(stage, given));
    if (!stage.plant.problems.empty()) return;
    const double flow = stage.instant.conductors[index].flow;
    const double share = stage.heat_flow_share(flow);
    const Vec2 centre = middle - (width + 0.08 * stage.unit) * up;
    const Vec2 reach = std::copysign(0.3 * stage.unit * share, flow) * along;
    pen.in(heat_flow_paint).arrow({centre - reach, centre + reach}, 0.8 + 0.8 * share);
    pen.in(heat_flow_paint)
        .label_beside(centre - 0.04 * stage.unit * up, -up, stage.result_label({}, std::abs(flow), "W"));
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].conductor;
    const Figure::Conductor& shown = space.figure.conductors[index];
    const std::array<Vec2, 4> route = route_of(shown, space.unit);
    const Instant::Conductor& now = space.instant.conductors[index];
    space.paint = heat_paint(space.extremes, (now.temperatures[0] + now.temperatures[1]) / 2);
    space
        .add_between(space.system.conductors[index].conductance ? Solid::Form::cylinder : Solid::Form::coil, route[1],
                     route[2], 0.12 * space.unit)
        .turns = 5;
    for (std::size_t side = 0; side < 2; ++side) {
        space.paint = heat_paint(space.extremes, now.temperatures[side]);
        space.add_between(Solid::Form::cylinder, route[3 * side], route[1 + side], 0.05 * space.unit);
        const double size = 2 * shown.ends[side].half;
        if (space.system.conductors[index].ends[side] < 0)
            space.add(Solid::Form::box, shown.ends[side].centre, {size, size, size});
    }
}

}  // namespace

PartLook look() { return {Layer::sensors, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::conductor
