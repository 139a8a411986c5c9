#include "core/scene/solids.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/scene/stage.h"

namespace oscilla {
namespace {

constexpr Paint steel_paint{Paint::Tone::faint, 0, 0.9};
constexpr Paint ground_paint{Paint::Tone::faint, 0, 0.6};
constexpr int most_solid_blocks = 24;
constexpr int most_solid_cells = 100;

double heading_of(Vec2 vector) { return std::atan2(vector.y, vector.x); }

class SolidBuilder {
public:
    SolidBuilder(const Figure& figure, const Instant& instant, const Extremes& extremes)
        : figure_(figure),
          plant_(*figure.plant),
          system_(*plant_.system),
          instant_(instant),
          extremes_(extremes),
          unit_(figure.unit),
          factor_(magnification(figure, extremes)),
          pose_(drawn_pose(figure, instant.state, factor_, instant.time)),
          counts_(figure.colours.size()) {}

    std::vector<Solid> build() {
        for (int k = 0; k < system_.missing_body(); ++k) {
            begin(system_.bodies[k].part);
            if (plant_.bodies[k].kind == System::BodyKind::anchor) {
                add_anchor(k);
            } else if (plant_.bodies[k].is_link()) {
                add_link(k);
            } else {
                add_mass(k);
            }
        }
        each(system_.springs, [&](int k) { add_span(plant_.springs[k].span, figure_.springs[k], true); });
        each(system_.dampers, [&](int k) { add_span(plant_.dampers[k].span, figure_.dampers[k], false); });
        each(system_.torsion_springs, [&](int k) { add_torsion(plant_.torsion_springs[k], true); });
        each(system_.torsion_dampers, [&](int k) { add_torsion(plant_.torsion_dampers[k], false); });
        each(system_.pins, [&](int k) { add_facing(pose_.position(plant_.pins[k].from), 0.05 * unit_, 0.19 * unit_); });
        each(system_.contacts, [&](int k) { add_contact(plant_.contacts[k]); });
        each(system_.forces, [&](int k) { add_force(k); });
        each(system_.chains, [&](int k) { add_chain(k); });
        each(system_.rods, [&](int k) { add_rod(k); });
        each(system_.probes, [&](int k) { add_probe(k); });
        return std::move(solids_);
    }

private:
    using Form = Solid::Form;

    template <class Item, class Add>
    void each(const std::vector<Item>& items, Add add_item) {
        for (int k = 0; k < std::ssize(items); ++k) {
            begin(items[k].part);
            add_item(k);
        }
    }

    void begin(int part) {
        part_ = part;
        paint_ = figure_.colours[part] < 0 ? steel_paint : Paint{Paint::Tone::accent, 1.0 * figure_.colours[part]};
    }

    Solid& add(Form form, Vec2 centre, std::array<double, 3> size, double heading = 0) {
        const int count = counts_[part_]++;
        for (double& side : size) side = std::max(side, 1e-6 * unit_);  // a scale of 0 is not valid in VRML
        solids_.push_back({.name = plant_.document->parts[part_].id + (count > 0 ? "." + std::to_string(count) : ""),
                           .form = form,
                           .centre = centre,
                           .size = size,
                           .heading = heading,
                           .paint = paint_});
        return solids_.back();
    }

    Solid& add_between(Form form, Vec2 from, Vec2 to, double diameter) {
        return add(form, 0.5 * (from + to), {norm(to - from), diameter, diameter}, heading_of(to - from));
    }

    Solid& add_facing(Vec2 centre, double diameter, double thickness, double heading = 0) {
        Solid& solid = add(Form::cylinder, centre, {thickness, diameter, diameter}, heading);
        solid.is_facing = true;
        return solid;
    }

    void add_ball(Vec2 centre, double diameter) { add(Form::ball, centre, {diameter, diameter, diameter}); }

    void add_wall(Vec2 surface, Vec2 facing, double half_length) {
        add(Form::box, surface - 0.04 * unit_ * facing, {0.08 * unit_, 2 * half_length, 0.7 * unit_},
            heading_of(facing))
            .paint = ground_paint;
    }

    void add_coil(Vec2 from, Vec2 to, double usual_length, double diameter) {
        add_between(Form::coil, from, to, diameter).turns =
            static_cast<int>(std::clamp(usual_length / (coil_pitch * diameter), 4.0, 24.0));
    }

    void add_dashpot(Vec2 from, Vec2 to, double usual_length, double diameter) {
        const Vec2 axis = normalized(to - from);
        add_between(Form::cylinder, from, to, 0.3 * diameter);
        const double cylinder = std::min(0.5 * usual_length, 0.8 * norm(to - from));
        add_between(Form::cylinder, from + 0.2 * cylinder * axis, from + 1.2 * cylinder * axis, diameter).paint =
            faint_paint;
    }

    [[nodiscard]] Vec2 origin(int body) const { return pose_.position({body, {}}); }

    /// Links that hang from each other swing in two planes by turns, in front of the cart that carries them.
    [[nodiscard]] double layer(int body) const {
        int links = 0;
        for (; plant_.bodies[body].is_link(); body = plant_.bodies[body].hinge.body) ++links;
        if (links == 0) return 0;
        const double base = plant_.bodies[body].kind == System::BodyKind::anchor ? 0 : half_depth(body) + 0.04 * unit_;
        return base + (links % 2 == 0 ? 0.06 * unit_ : 0);
    }

    [[nodiscard]] double half_depth(int mass) const {
        const Figure::Body& shown = figure_.bodies[mass];
        return shown.look == Look::ball ? shown.half.x
                                        : std::min(std::max(shown.half.x, shown.half.y), 0.2 * unit_) +
                                              (shown.look == Look::storey ? 0.15 * unit_ : 0);
    }

    void add_anchor(int index) {
        const Figure::Body& shown = figure_.bodies[index];
        if (shown.look == Look::wall) add_wall(origin(index), shown.facing, shown.half.y);
        if (shown.look != Look::mount) return;
        add_facing(origin(index), 0.07 * unit_, 0.3 * unit_).depth = -0.1 * unit_;
        Solid& plate = add(Form::box, origin(index), {0.3 * unit_, 0.3 * unit_, 0.06 * unit_});
        plate.depth = -0.25 * unit_;
        plate.paint = ground_paint;
    }

    void add_mass(int index) {
        const Plant::Body& body = plant_.bodies[index];
        const Figure::Body& shown = figure_.bodies[index];
        add(shown.look == Look::ball ? Form::ball : Form::box, origin(index),
            {2 * shown.half.x, 2 * shown.half.y, 2 * half_depth(index)}, heading_of(body.track));
        if (body.kind != System::BodyKind::slider || shown.look == Look::storey || shown.hemmed) return;
        const double reach = std::max(0.9 * unit_, norm(origin(index) - body.origin)) + shown.half.x;
        add_between(Form::cylinder, body.origin - reach * body.track, body.origin + reach * body.track, 0.04 * unit_)
            .paint = ground_paint;
    }

    void add_link(int index) {
        const Plant::Body& body = plant_.bodies[index];
        const Look look = figure_.bodies[index].look;
        const Vec2 hinge = origin(index);
        const Vec2 tip = pose_.position({index, body.tip});
        const double length = norm(body.tip);
        const double size = std::min(unit_, 2 * length);
        const double angle = pose_.body(index).angle;
        const std::size_t first = solids_.size();
        if (look == Look::disc) {
            add(Form::cylinder, hinge, {0.09 * unit_, 2 * length, 2 * length}).roll = angle;
            Solid& spoke = add(Form::box, hinge, {0.11 * unit_, 2.02 * length, 0.05 * unit_});
            spoke.roll = angle;
            spoke.paint = ground_paint;
            return;
        }
        if (look == Look::wheel) {
            add_facing(hinge, 2 * length, 0.05 * unit_, angle);
            add(Form::box, 0.5 * (hinge + tip), {0.04 * unit_, length, 0.07 * unit_}, angle).paint = ground_paint;
        } else if (look == Look::bar) {
            add(Form::box, 0.5 * (hinge + tip), {0.1 * size, length, 0.05 * size}, angle);
            for (const Vec2 end : {hinge, tip}) add_facing(end, 0.1 * size, 0.05 * size);
        } else {
            add(Form::box, 0.5 * (hinge + tip), {0.025 * size, length, 0.025 * size}, angle);
            add_ball(tip, 0.22 * size);
        }
        add_facing(hinge, 0.05 * size, 0.19 * unit_).paint = steel_paint;
        for (std::size_t k = first; k < solids_.size(); ++k) solids_[k].depth = layer(index);
    }

    void add_span(const Plant::Span& span, const Figure::Element& element, bool is_spring) {
        const Vec2 from = pose_.position(span.from);
        const Vec2 to = pose_.position(span.to);
        if (element.shear && is_spring) {
            const double half_width = 0.88 * std::max({figure_.bodies[span.from.body].half.x,
                                                       figure_.bodies[span.to.body].half.x, 0.15 * unit_});
            for (const double side : {-half_width, half_width}) {
                for (const double depth : {-0.25, 0.25}) {
                    add_between(Form::cylinder, from + side * span.axis, to + side * span.axis, 0.05 * unit_).depth =
                        depth * unit_;
                }
            }
            return;
        }
        const Vec2 heading = normalized(to - from);
        const Vec2 lane = (element.shear ? 0 : element.lane) * perpendicular(heading);
        const Vec2 brace = element.shear ? 0.4 * unit_ * span.axis : Vec2{};
        const auto inset = [&](int body) {
            return element.shear || plant_.bodies[body].coordinate < 0
                       ? 0
                       : std::min(figure_.bodies[body].half.x, figure_.bodies[body].half.y);
        };
        const Vec2 start = from + lane - brace + inset(span.from.body) * heading;
        const Vec2 end = to + lane + brace - inset(span.to.body) * heading;
        const double usual_length = std::max(norm(span.gap) - inset(span.from.body) - inset(span.to.body), 0.3 * unit_);
        const std::size_t first = solids_.size();
        if (is_spring) {
            add_coil(start, end, usual_length, 0.16 * unit_);
        } else {
            add_dashpot(start, end, usual_length, 0.12 * unit_);
        }
        for (const auto& [body, point] : {std::pair{span.from.body, start}, std::pair{span.to.body, end}}) {
            const Look look = figure_.bodies[body].look;
            const bool has_face = span.projected && (look == Look::wall || look == Look::block || look == Look::cart);
            if (element.lane != 0 && !element.shear && !has_face)
                add_between(Form::cylinder, point - lane, point, 0.025 * unit_);
        }
        for (std::size_t k = first; k < solids_.size(); ++k)
            solids_[k].depth = std::max(layer(span.from.body), layer(span.to.body));
    }

    void add_torsion(const Plant::Torsion& torsion, bool is_spring) {
        if (figure_.is_shaft(torsion)) {
            const Vec2 from = origin(torsion.from);
            const Vec2 to = origin(torsion.to);
            if (is_spring) {
                add_coil(from, to, norm(to - from), 0.16 * unit_);
                solids_.back().roll = (pose_.body(torsion.from).angle + pose_.body(torsion.to).angle) / 2;
            } else {
                add_dashpot(from, to, norm(to - from), 0.09 * unit_);
            }
            return;
        }
        const Plant::Body& from = plant_.bodies[torsion.from];
        const bool at_from = !plant_.bodies[torsion.to].is_link() || (from.is_link() && from.hinge.body == torsion.to);
        const int link = at_from ? torsion.from : torsion.to;
        Solid& drum = add_facing(origin(link), (is_spring ? 0.22 : 0.13) * unit_, 0.1 * unit_, pose_.body(link).angle);
        drum.depth = layer(link) + 0.08 * unit_;
        if (is_spring) drum.form = Form::coil;
        if (is_spring) drum.turns = 4;
    }

    /// Friction is a floor under a mass or a collar on a hinge; a stop is a wall or a peg at each limit.
    void add_contact(const Plant::Contact& contact) {
        const Plant::Body& body = plant_.bodies[contact.body];
        const Vec2 half = figure_.bodies[contact.body].half;
        if (!contact.is_stop && body.is_link())
            add_facing(origin(contact.body), 0.18 * unit_, 0.08 * unit_).depth = layer(contact.body);
        if (!contact.is_stop && !body.is_link()) {
            const Vec2 up = upper_side(body.track);
            add_wall(body.origin - half.y * up, up,
                     std::max(0.5 * unit_, norm(origin(contact.body) - body.origin)) + half.x);
        }
        for (const double side : {-1.0, 1.0}) {
            const double limit = (side < 0 ? contact.min : contact.max) * (figure_.linear ? factor_ : 1);
            if (!contact.is_stop || !std::isfinite(limit)) continue;
            if (!body.is_link()) {
                add_wall(body.origin + (limit + side * half.x) * body.track, -side * body.track, half.y);
                continue;
            }
            const Vec2 turn = direction(pose_.body(body.hinge.body).angle + limit);
            add_facing(origin(contact.body) + rotated(0.6 * body.tip + Vec2{0.09 * side * unit_, 0}, turn),
                       0.08 * unit_, 0.2 * unit_)
                .depth = layer(contact.body);
        }
    }

    void add_force(int index) {
        const Plant::Force& force = plant_.forces[index];
        const double share = extremes_.force > 0 ? std::clamp(instant_.forces[index] / extremes_.force, -1.0, 1.0) : 0;
        const Vec2 root = pose_.position(force.on);
        const Vec2 reach = 0.6 * unit_ * share * force.direction;
        const double girth = std::min(4 * std::abs(share), 1.0) * unit_;
        const double depth =
            (plant_.bodies[force.on.body].is_link() ? layer(force.on.body) : half_depth(force.on.body)) + 0.07 * unit_;
        add_between(Form::cylinder, root, root + 0.75 * reach, 0.035 * girth).depth = depth;
        add_between(Form::cone, root + 0.75 * reach, root + reach, 0.1 * girth).depth = depth;
    }

    void add_chain(int index) {
        const System::Chain& chain = system_.chains[index];
        const Figure::Row& row = figure_.chains[index];
        const int stride = (chain.count - 1) / most_solid_cells + 1;
        const double spacing = stride * figure_.spacing(index);
        const double size = std::min(unit_, spacing);
        const bool is_row = row.look == Look::row;
        std::vector<Vec2> places{row.at};
        for (int k = stride - 1; k < chain.count; k += stride) {
            const double shift =
                std::clamp(factor_ * instant_.state[chain.coordinate + k], -100 * row.size, 100 * row.size);
            places.push_back(figure_.chain_place(index, k, shift));
            if (is_row) {
                add(Form::box, places.back(), {0.4 * size, 0.6 * std::max(size, 0.6 * unit_), 0.4 * unit_});
            } else {
                add_ball(places.back(), std::min(0.34 * unit_, 0.9 * spacing));
            }
        }
        if (chain.fixed_right) places.push_back(row.at + Vec2{row.size, 0});
        paint_ = steel_paint;
        for (std::size_t k = 1; k < places.size(); ++k) {
            if (is_row && chain.count <= most_solid_blocks) {
                add_coil(places[k - 1], places[k], spacing, 0.18 * size);
            } else {
                add_between(Form::cylinder, places[k - 1], places[k], (row.look == Look::beam ? 0.07 : 0.02) * unit_);
            }
        }
        add_wall(row.at, {1, 0}, 0.4 * unit_);
        if (chain.fixed_right) add_wall(places.back(), {-1, 0}, 0.4 * unit_);
    }

    void add_rod(int index) {
        const System::Rod& rod = system_.rods[index];
        const Figure::Row& row = figure_.rods[index];
        const double* temperature = instant_.state.data() + system_.slot_of({SignalKind::temperature, rod.cell});
        const std::pair<double, double> range = extremes_.temperature_range();
        const auto heat = [&](double value) {
            return Paint{Paint::Tone::heat, (value - range.first) / (range.second - range.first)};
        };
        const std::int64_t slices = std::min(rod.count, most_solid_cells);
        const Vec2 step{row.size / static_cast<double>(slices), 0};
        for (std::int64_t k = 0; k < slices; ++k) {
            const std::int64_t first = k * rod.count / slices;
            const std::int64_t end = (k + 1) * rod.count / slices;
            const Vec2 left = row.at + static_cast<double>(k) * step;
            paint_ =
                heat(std::accumulate(temperature + first, temperature + end, 0.0) / static_cast<double>(end - first));
            add_between(Form::cylinder, left, left + step, 0.38 * unit_);
        }
        for (const int side : {0, 1}) {
            paint_ =
                (side == 0 ? rod.left : rod.right).is_heat_flow ? ground_paint : heat(instant_.rods[index].ends[side]);
            add(Form::box, row.at + Vec2{side == 0 ? -0.1 * unit_ : row.size + 0.1 * unit_, 0},
                {0.2 * unit_, 0.6 * unit_, 0.6 * unit_});
        }
    }

    void add_probe(int index) {
        const int rod = system_.probes[index].rod;
        const Vec2 spot =
            figure_.rods[rod].at + Vec2{figure_.rods[rod].size * plant_.probes[index] / plant_.rods[rod].length, 0};
        add_between(Form::cylinder, spot, spot + Vec2{0, 0.4 * unit_}, 0.04 * unit_);
    }

    const Figure& figure_;
    const Plant& plant_;
    const System& system_;
    const Instant& instant_;
    const Extremes& extremes_;
    double unit_;
    double factor_;
    Mechanics<double> pose_;
    std::vector<int> counts_;  ///< of each part's solids so far
    std::vector<Solid> solids_;
    int part_ = 0;
    Paint paint_;
};

}  // namespace

std::vector<Solid> solids_of(const Figure& figure, const Instant& instant, const Extremes& extremes) {
    return SolidBuilder(figure, instant, extremes).build();
}

}  // namespace oscilla
