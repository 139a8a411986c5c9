#include <algorithm>

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::chain {
namespace {

constexpr int most_solid_blocks = 24;
constexpr int most_solid_cells = 100;
/// A longer chain is shown by a sample of its masses.
constexpr int most_beads = 240;
constexpr int most_string_points = 1500;

class ChainDrawing {
public:
    ChainDrawing(const Stage& stage, int index)
        : stage_(stage),
          index_(index),
          given_(stage.system.chains[index]),
          row_(stage.figure.chains[index]),
          spacing_(stage.figure.spacing(index)),
          pen_(stage.pen(given_.part, Role::body)),
          plain_(stage.figure.faulty[given_.part] ? pen_.as(Role::element) : pen_.in(ink_paint).as(Role::element)) {}

    void draw() const {
        const double half =
            row_.look == Look::row ? 0.4 * std::clamp(spacing_, 0.6 * stage_.unit, stage_.unit) : 0.35 * stage_.unit;
        plain_.ground(row_.at, {1, 0}, half);
        if (given_.fixed_right) plain_.ground(right_end(), {-1, 0}, half);
        if (row_.look != Look::row) {
            draw_across();
        } else if (given_.count <= 3 * longest_labelled_chain) {
            draw_blocks();
        } else {
            draw_stripes();
        }
        if (labelled()) return;
        const Notation count{{"N", true}, {" = " + std::to_string(given_.count)}};
        pen_.as(Role::element).label_beside(row_.at + Vec2{0.1 * stage_.unit, -half}, normalized({1, -1}), count);
    }

private:
    [[nodiscard]] bool labelled() const { return given_.count <= longest_labelled_chain; }
    [[nodiscard]] Vec2 right_end() const { return row_.at + Vec2{row_.size, 0}; }
    [[nodiscard]] int springs() const { return given_.count + (given_.fixed_right ? 1 : 0); }

    [[nodiscard]] double shift(int cell) const {
        return std::clamp(stage_.magnification * stage_.instant.state[given_.coordinate + cell], -100 * row_.size,
                          100 * row_.size);
    }

    /// Cell −1 and cell N are the walls.
    [[nodiscard]] Vec2 place(int cell) const {
        return stage_.figure.chain_place(index_, cell, cell < 0 || cell >= given_.count ? 0 : shift(cell));
    }

    [[nodiscard]] Pen mass_pen(int cell) const {
        Pen pen = pen_;
        pen.cell = cell;
        return pen;
    }

    [[nodiscard]] Notation entry(const Profile& profile, int cell, std::string_view unit) const {
        if (!labelled()) return {};
        return caption(substitute(profile.entries[profile.listed ? cell : 0].expression,
                                  [&](const std::string& name) {
                                      return name == "i" ? std::optional(Expression(cell + 1.0)) : std::nullopt;
                                  }),
                       unit);
    }

    [[nodiscard]] static bool is_given(const Profile& profile, int cell) {
        const Expression& formula = profile.entries[profile.listed ? cell : 0].expression;
        return formula.op() != Op::number || formula.number() != 0;
    }

    void draw_force(const Pen& pen, int cell, Vec2 root, Vec2 heading) const {
        const std::vector<double>& forces = stage_.instant.chain_forces[index_];
        if (cell >= std::ssize(forces) || !is_given(given_.force, cell)) return;
        const Vec2 full = 0.42 * pen.unit * heading;
        draw_load(pen, forces[cell], stage_.options.extremes.force, [&](double share) {
            return std::vector{root, root + share * full};
        });
        pen.label_beside(root + (heading.y == 0 ? 0.5 : 1) * full, {0, 1}, entry(given_.force, cell, "N"));
    }

    void draw_blocks() const {
        const double unit = std::min(stage_.unit, spacing_);
        const Vec2 half = unit * Vec2{0.2, 0.3};
        Pen link = plain_;
        link.unit = unit;
        link.em = std::min(link.em, 0.24 * unit);
        for (int k = 0; k < springs(); ++k) {
            const Vec2 from = place(k - 1) + Vec2{k > 0 ? half.x : 0, 0};
            const Vec2 to = place(k) - Vec2{k < given_.count ? half.x : 0, 0};
            const bool damped = is_given(given_.damping, k);
            const Vec2 lane{0, damped ? 0.13 * unit : 0};
            const Vec2 clear = lane + Vec2{0, 0.07 * unit};
            link.coil(from + lane, to + lane, spacing_ - 2 * half.x);
            link.label_beside(0.5 * (from + to) + clear, {0, 1}, entry(given_.stiffness, k, "N/m"));
            if (!damped) continue;
            link.dashpot(from - lane, to - lane, spacing_ - 2 * half.x);
            link.label_beside(0.5 * (from + to) - clear, {0, -1}, entry(given_.damping, k, "N·s/m"));
        }
        for (int k = 0; k < given_.count; ++k) {
            Pen pen = mass_pen(k);
            pen.unit = unit;
            pen.em = link.em;
            pen.plate(rectangle(place(k), half), 0.2);
            pen.label(place(k), entry(given_.mass, k, "kg"));
            if (labelled()) pen.label_beside(place(k) - Vec2{0, half.y + 0.1 * unit}, {0, -1}, coordinate(k));
            draw_force(pen.as(Role::element), k, place(k) + Vec2{0, half.y + 0.2 * unit}, {1, 0});
        }
    }

    /// Each stripe is a mass, so a wave shows as a crowding of stripes.
    void draw_stripes() const {
        const int stride = (given_.count - 1) / pen_.resolved_pieces(row_.size / 2, most_beads / 2) + 1;
        const Vec2 half{0, 0.18 * stage_.unit};
        plain_.line({row_.at, place(springs() - 1)}, 0.6);
        for (int k = stride / 2; k < given_.count; k += stride) {
            mass_pen(k).bar({place(k) - half, place(k) + half}, std::min(0.4 * stride * spacing_, 0.05 * stage_.unit));
        }
    }

    /// A cubic through the masses that leaves a wall at a right angle.
    [[nodiscard]] std::vector<Vec2> bending_line() const {
        constexpr int pieces = 10;
        const auto slope = [&](int cell) {
            if (cell < 0 || cell >= given_.count) return 0.0;
            return cell == springs() - 1 ? place(cell).y - place(cell - 1).y
                                         : (place(cell + 1).y - place(cell - 1).y) / 2;
        };
        std::vector<Vec2> points{row_.at};
        for (int k = 0; k < springs(); ++k) {
            const Vec2 from = place(k - 1);
            const Vec2 run = place(k) - from;
            for (int piece = 1; piece <= pieces; ++piece) {
                const double s = static_cast<double>(piece) / pieces;
                points.push_back(from + Vec2{s * run.x, s * s * (3 - 2 * s) * run.y +
                                                            s * (1 - s) * ((1 - s) * slope(k - 1) - s * slope(k))});
            }
        }
        return points;
    }

    /// Where many masses share a point, the one that is displaced most stands for them.
    [[nodiscard]] std::vector<Vec2> string_line() const {
        const int stride = (given_.count - 1) / pen_.resolved_pieces(row_.size, most_string_points) + 1;
        std::vector<Vec2> points{row_.at};
        for (int first = 0; first < given_.count; first += stride) {
            const double* q = &stage_.instant.state[given_.coordinate];
            const double* widest = std::ranges::max_element(q + first, q + std::min(first + stride, given_.count), {},
                                                            [](double value) { return std::abs(value); });
            points.push_back(place(static_cast<int>(widest - q)));
        }
        if (given_.fixed_right) points.push_back(right_end());
        return points;
    }

    void draw_across() const {
        const bool beam = row_.look == Look::beam;
        plain_.aside().dashes(row_.at, right_end());
        const std::vector<Vec2> curve = beam && given_.count <= most_beads ? bending_line() : string_line();
        if (given_.count > most_beads) {
            pen_.line(curve, beam ? 4 : 1.4);
            return;
        }
        plain_.in(plain_.paint.washed(0.6)).line(curve, beam ? 4 : 0.7);
        const double radius = std::min(0.17 * stage_.unit, (labelled() ? 0.3 : 0.46) * spacing_);
        for (int k = 0; k < given_.count; ++k) mass_pen(k).ring(place(k), radius, labelled() ? 0.2 : 1);
        for (int k = 0; labelled() && k < springs(); ++k) {
            Notation name = entry(given_.stiffness, k, "N/m");
            if (is_given(given_.damping, k)) name = name + Notation{{", "}} + entry(given_.damping, k, "N·s/m");
            plain_.label_beside(0.5 * (place(k - 1) + place(k)) + Vec2{0, 0.08 * stage_.unit}, {0, 1}, std::move(name));
            if (k == given_.count) break;
            const Vec2 rest = stage_.figure.chain_place(index_, k, 0);
            const Vec2 edge{0, std::copysign(radius, shift(k))};
            mass_pen(k).label(place(k), entry(given_.mass, k, "kg"));
            if (std::abs(shift(k)) > radius) pen_.as(Role::backdrop).arrow({rest, place(k) - edge}, 0.6);
            pen_.as(Role::backdrop).label_beside(rest - Vec2{0, radius}, {0, -1}, coordinate(k));
            draw_force(pen_.as(Role::element), k, place(k) + Vec2{0, radius}, {0, 1});
        }
    }

    [[nodiscard]] Notation coordinate(int cell) const {
        return name_notation(stage_.system.state_name(given_.coordinate + cell));
    }

    const Stage& stage_;
    int index_;
    const System::Chain& given_;
    const Figure::Row& row_;
    double spacing_;
    Pen pen_;
    Pen plain_;
};

void draw_row(const Stage& stage, int part) { ChainDrawing(stage, stage.system.primitives[part].chain).draw(); }

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].chain;
    const System::Chain& given = space.system.chains[index];
    const Figure::Row& row = space.figure.chains[index];
    const int stride = (given.count - 1) / most_solid_cells + 1;
    const double spacing = stride * space.figure.spacing(index);
    const double size = std::min(space.unit, spacing);
    const bool is_row = row.look == Look::row;
    std::vector<Vec2> places{row.at};
    for (int k = stride - 1; k < given.count; k += stride) {
        const double shift = std::clamp(space.magnification * space.instant.state[given.coordinate + k],
                                        -100 * row.size, 100 * row.size);
        places.push_back(space.figure.chain_place(index, k, shift));
        if (is_row) {
            space.add(Solid::Form::box, places.back(),
                      {0.4 * size, 0.6 * std::max(size, 0.6 * space.unit), 0.4 * space.unit});
        } else {
            space.add_ball(places.back(), std::min(0.34 * space.unit, 0.9 * spacing));
        }
    }
    if (given.fixed_right) places.push_back(row.at + Vec2{row.size, 0});
    space.paint = steel_paint;
    for (std::size_t k = 1; k < places.size(); ++k) {
        if (is_row && given.count <= most_solid_blocks) {
            space.add_coil(places[k - 1], places[k], spacing, 0.18 * size);
        } else {
            space.add_between(Solid::Form::cylinder, places[k - 1], places[k],
                              (row.look == Look::beam ? 0.07 : 0.02) * space.unit);
        }
    }
    space.add_wall(row.at, {1, 0}, 0.4 * space.unit);
    if (given.fixed_right) space.add_wall(places.back(), {-1, 0}, 0.4 * space.unit);
}

}  // namespace

PartLook look() { return {Layer::rows, draw_row, add_solids}; }

}  // namespace oscilla::parts::chain
