#include <algorithm>
#include <numeric>

#include "core/parts/common/looks/heat_look.h"
#include "core/scene/solid_builder.h"

namespace oscilla::parts::rod {
namespace {

constexpr int most_solid_cells = 100;
constexpr int most_strips = 400;
constexpr int most_dividers = 50;

void draw_rod_end(const Stage& stage, const Pen& pen, const System::RodEnd& end, double value, Vec2 face,
                  Vec2 outward) {
    const double unit = stage.unit;
    const Expression& formula = end.value.expression;
    const Vec2 half{0.13 * unit, 0.3 * unit};
    const Vec2 centre = face + (half.x + (end.conductance ? 0.1 * unit : 0)) * outward;
    if (!end.is_heat_flow) {
        pen.in(stage.plant.problems.empty() ? heat_paint(stage.options.extremes, value) : paper_paint)
            .fill(rectangle(centre, half));
        draw_frame(pen, centre, half, 1.15);
        if (end.conductance)
            pen.dashes(face + Vec2{0.05 * unit * outward.x, -rod_half_height * unit},
                       face + Vec2{0.05 * unit * outward.x, rod_half_height * unit});
    } else if (formula.op() == Op::number && formula.number() == 0) {
        pen.ground(face, -outward, half.y);
        return;
    } else {
        const Vec2 tail = face + 0.4 * unit * outward;
        pen.arrow(value >= 0 ? std::vector{tail, face} : std::vector{face, tail}, 1.5);
    }
    if (stage.plant.problems.empty())
        pen.label_beside(centre + Vec2{0, half.y}, {0, 1},
                         stage.reading_label(formula, value, end.is_heat_flow ? "W" : "°C"));
}

void draw_ambient(const Stage& stage, const Pen& pen, int index, Vec2 top, double length) {
    constexpr int arrows = 7;
    const std::vector<double>& loss = stage.plant.rods[index].loss;
    if (std::ranges::max(loss) <= 0) return;  // insulated along its length
    const double ambient = stage.instant.rods[index].ambient;
    const System::Rod& rod = stage.system.rods[index];
    const Vec2 centre = top + Vec2{length / 2, 0.62 * stage.unit};
    const Vec2 half{0.42 * length, 0.035 * stage.unit};
    pen.in(heat_paint(stage.options.extremes, ambient)).fill(rectangle(centre, half));
    draw_frame(pen.aside(), centre, half, 0.5);
    pen.label_beside(centre + Vec2{0, half.y}, {0, 1},
                     stage.reading_label(rod.ambient.entries[0].expression, ambient, "°C"));
    const auto [cold, hot] = stage.options.extremes.temperature_range();
    for (int k = 0; k < arrows; ++k) {
        const double share = 0.2 + 0.6 * k / (arrows - 1);
        const int cell = static_cast<int>(share * rod.count);
        const double excess =
            (stage.instant.state[stage.system.slot_of({SignalKind::temperature, rod.cell + cell})] - ambient) /
            (hot - cold);
        const Vec2 middle = top + Vec2{share * length, 0.3 * stage.unit};
        const Vec2 reach{0, std::copysign(0.24 * stage.unit * std::sqrt(std::min(std::abs(excess), 1.0)), excess)};
        if (loss[cell] > 0) pen.aside().arrow({middle - reach, middle + reach}, 0.6);
    }
}

void draw_cells(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].rod;
    const System::Rod& rod = stage.system.rods[index];
    const Figure::Row& row = stage.figure.rods[index];
    const Pen pen = stage.pen(rod.part, Role::element).in(stage.figure.faulty[rod.part] ? fault_paint : ink_paint);
    const double* temperature = stage.instant.state.data() + stage.system.temperature_slot(rod.cell);
    const Vec2 half{row.size / 2, rod_half_height * stage.unit};
    const int strips = pen.resolved_pieces(row.size, std::min(rod.count, most_strips));
    draw_strips(pen.as(Role::body), row.at, row.size, half.y, strips, [&](int k) {
        const std::int64_t first = std::int64_t{k} * rod.count / strips;
        const std::int64_t end = std::int64_t{k + 1} * rod.count / strips;
        return heat_paint(stage.options.extremes, std::accumulate(temperature + first, temperature + end, 0.0) /
                                                      static_cast<double>(end - first));
    });
    for (int k = 1; k < rod.count && rod.count <= pen.resolved_pieces(row.size / 3, most_dividers); ++k) {
        const Vec2 at = row.at + Vec2{row.size * k / rod.count, 0};
        pen.aside()
            .in(heat_paint(stage.options.extremes, temperature[k]).washed(0.6))
            .line({at - Vec2{0, half.y}, at + Vec2{0, half.y}}, 0.4);
    }
    draw_frame(pen, row.at + Vec2{half.x, 0}, half, 1.15);
    draw_rod_end(stage, pen, rod.left, stage.instant.rods[index].ends[0], row.at, {-1, 0});
    draw_rod_end(stage, pen, rod.right, stage.instant.rods[index].ends[1], row.at + Vec2{row.size, 0}, {1, 0});
    if (stage.plant.problems.empty()) draw_ambient(stage, pen, index, row.at + Vec2{0, half.y}, row.size);
    const bool probed = std::ranges::find(stage.system.probes, index, &System::Probe::rod) != stage.system.probes.end();
    draw_colour_bar(stage, pen.as(Role::backdrop), row.at + Vec2{0.15 * row.size, -(probed ? 0.7 : 0.48) * stage.unit},
                    0.7 * row.size);
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].rod;
    const System::Rod& rod = space.system.rods[index];
    const Figure::Row& row = space.figure.rods[index];
    const double* temperature = space.instant.state.data() + space.system.temperature_slot(rod.cell);
    const std::int64_t slices = std::min(rod.count, most_solid_cells);
    const Vec2 step{row.size / static_cast<double>(slices), 0};
    for (std::int64_t k = 0; k < slices; ++k) {
        const std::int64_t first = k * rod.count / slices;
        const std::int64_t end = (k + 1) * rod.count / slices;
        const Vec2 left = row.at + static_cast<double>(k) * step;
        space.paint = heat_paint(space.extremes, std::accumulate(temperature + first, temperature + end, 0.0) /
                                                     static_cast<double>(end - first));
        space.add_between(Solid::Form::cylinder, left, left + step, 0.38 * space.unit);
    }
    for (const int side : {0, 1}) {
        space.paint = (side == 0 ? rod.left : rod.right).is_heat_flow
                          ? ground_paint
                          : heat_paint(space.extremes, space.instant.rods[index].ends[side]);
        space.add(Solid::Form::box, row.at + Vec2{side == 0 ? -0.1 * space.unit : row.size + 0.1 * space.unit, 0},
                  {0.2 * space.unit, 0.6 * space.unit, 0.6 * space.unit});
    }
}

}  // namespace

PartLook look() { return {Layer::rows, draw_cells, add_solids}; }

}  // namespace oscilla::parts::rod
