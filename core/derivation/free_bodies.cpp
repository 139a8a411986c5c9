#include "core/derivation/free_bodies.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <tuple>

#include "core/scene/pen.h"

namespace oscilla {
namespace {

// All in ems.
constexpr double symbol_unit = 8;
constexpr double link_reach = 3.7;  ///< of the longest, from its middle
constexpr double wheel_radius = 1.7;
constexpr double longest_arrow = 3;
constexpr double guide_length = 2.2;
constexpr double lane_pitch = 1.3;

/// The middle between a link's hinge and tip, or a wheel's hub: what stays in place as it turns.
Vec2 pivot_of(const Plant::Body& body, Look look) {
    return look == Look::wheel || look == Look::disc ? Vec2{} : 0.5 * body.tip;
}

/// How deep lines and other labels reach into a label, summed over a few points along it.
double crowding(const Label& label, std::span<const Shape> others) {
    const Vec2 half = label.half_size();
    double sum = 0;
    for (const double along : {-0.7, 0.0, 0.7}) {
        const Vec2 point = label.centre + Vec2{along * half.x, 0};
        double nearest = half.y;
        for (const Shape& shape : others) {
            if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
                nearest = std::min(nearest, distance_to_segment(point, stroke->points.front(), stroke->points.back()) -
                                                stroke->width / 2);
            } else if (bounds(shape).contains(point)) {
                nearest = std::min(nearest, 0.0);
            }
        }
        sum += half.y - nearest;
    }
    return sum;
}

}  // namespace

/// Draws one body and its loads.
class FreeBodies::Sketch {
public:
    Sketch(const FreeBodies& all, const Place& place, const ConstraintForces& forces, Scene& scene, double label_size)
        : all_(all), place_(place), forces_(forces), blank_{&scene, symbol_unit, label_size} {
        if (place.body < 0) return;
        body_ = all.figure_.plant->bodies[place.body];
        look_ = all.figure_.bodies[place.body].look;
        if (body_.is_link()) attitude_ = direction(forces.state()[body_.coordinate]);
    }

    void draw() {
        for (const std::size_t k : place_.loads) arrows_.push_back(forces_.arrow(k));
        const std::size_t first = blank_.scene->size();
        draw_body();
        int moments = 0;
        for (std::size_t k = 0; k < arrows_.size(); ++k) {
            if (load(k).is_moment) {
                draw_moment(k, moments++);
            } else {
                draw_force(k);
            }
        }
        for (const Tip& tip : tips_) label_force(tip, first);
    }

private:
    struct Tip {
        std::size_t load;
        Vec2 at;
        Vec2 way;
    };

    [[nodiscard]] const Derivation::Load& load(std::size_t k) const { return all_.loads_[place_.loads[k]]; }
    [[nodiscard]] bool is_round() const { return look_ == Look::wheel || look_ == Look::disc; }
    [[nodiscard]] bool is_anchor() const { return place_.body >= 0 && body_.kind == System::BodyKind::anchor; }

    [[nodiscard]] Pen pen_of(int part, Role role) const {
        const int accent = all_.figure_.colours[part];
        Pen pen = blank_.as(role).in(accent < 0 ? ink_paint : Paint{Paint::Tone::accent, static_cast<double>(accent)});
        pen.part = part;
        return pen;
    }
    [[nodiscard]] Vec2 spot(Vec2 arm) const {
        // A short link is drawn shorter than a long one, but not to scale: its arrows need room too.
        const double link_scale = place_.reach > 0 ? link_reach / std::sqrt(place_.reach * all_.longest_reach_) : 1;
        const double scale = is_round() ? wheel_radius / norm(body_.tip) : link_scale;
        return place_.centre + scale * (arm - rotated(pivot_of(body_, look_), attitude_));
    }
    [[nodiscard]] Vec2 on_body(Vec2 arm) const { return spot(rotated(arm, attitude_)); }
    [[nodiscard]] Vec2 half_size() const {
        if (is_anchor()) return look_ == Look::wall ? Vec2{} : Vec2{0.3, 0.3};
        if (place_.body < 0 && !arrows_.empty() && arrows_.front().direction.x == 0)
            return {2.6, 0.8};  // a beam's mass
        return look_ == Look::ball ? Vec2{1, 1} : Vec2{1.5, 1.9};
    }

    void draw_link(const Pen& pen) const {
        const Vec2 hinge = spot({});
        if (is_round()) {
            pen.ring(hinge, wheel_radius, 0.16);
            pen.in(pen.paint.washed(0.45)).line({hinge, on_body(0.9 * body_.tip)});
        } else {
            const double width = look_ == Look::bob ? 0.16 : 0.62;
            pen.bar({hinge, on_body(body_.tip)}, width);
            if (look_ != Look::bob) pen.in(pen.paint.washed(0.16)).bar({hinge, on_body(body_.tip)}, width - 0.2);
        }
        for (const ConstraintForces::Arrow& arrow : arrows_) {  // a load off the link's axis needs something to act on
            const Vec2 along = rotated(body_.along, attitude_);
            if (std::abs(cross(along, arrow.arm)) > 1e-9 && !is_round())
                pen.aside().line({spot(dot(along, arrow.arm) * along), spot(arrow.arm)}, 0.6);
        }
        if (look_ == Look::bob) pen.ring(on_body(body_.com), 0.6, 0.16);
        pen.dot(on_body(body_.com), 0.17);
        pen.ring(hinge, 0.26, 0);
    }

    void draw_body() const {
        const Pen pen = pen_of(place_.part, is_anchor() ? Role::element : Role::body);
        if (body_.is_link()) return draw_link(pen);
        const Vec2 centre = place_.centre;
        if (is_anchor() && look_ == Look::wall) return pen.ground(centre, all_.figure_.bodies[place_.body].facing, 1.7);
        if (is_anchor()) {
            pen.ground(centre + Vec2{0, 0.9}, {0, -1}, 1);
            pen.plate({centre, centre + Vec2{0.55, 0.9}, centre + Vec2{-0.55, 0.9}}, 0.08);
            return pen.ring(centre, 0.26, 0);
        }
        if (look_ == Look::ball) {
            pen.ring(centre, 1, 0.16);
        } else {
            pen.plate(rectangle(centre, half_size()), 0.16);
        }
        const System& system = *all_.figure_.plant->system;
        if (place_.body < 0) return pen.label(centre, name_notation("m" + std::to_string(place_.cell + 1)));
        const Expression& mass = system.bodies[place_.body].mass.expression;
        pen.label(centre, name_notation(mass.op() == Op::name ? mass.name() : system.state_name(body_.coordinate)));
    }

    /// From 0 to 1. It grows ever more slowly, so that a weight and a force a hundred times as large can both be seen.
    [[nodiscard]] double share_of(std::size_t k) const {
        const double root = std::sqrt(std::abs(arrows_[k].value) / all_.typical_[load(k).is_moment ? 1 : 0]);
        return std::isfinite(root) ? root / (1 + root) : 0;
    }

    /// Whether it acts against the direction in which the equations count it, by more than rounding.
    [[nodiscard]] bool is_reversed(std::size_t k) const {
        return arrows_[k].value < -1e-9 * all_.typical_[load(k).is_moment ? 1 : 0];
    }
    /// What the arrow is worth in the direction in which it is drawn.
    [[nodiscard]] Notation label_of(std::size_t k) const {
        const Expression& counted = load(k).label;
        if (!is_reversed(k)) return formula_notation(counted);
        return formula_notation(counted.op() == Op::negate ? counted.operands()[0] : Expression(Op::negate, {counted}));
    }

    /// `path(share)` leads away from the body. A negative value runs back along it.
    template <class Path>
    void draw_arrows(std::size_t k, const Path& path) const {
        const Pen pen = pen_of(load(k).part, Role::element);
        const auto directed = [&](double share) {
            std::vector<Vec2> points = path(share);
            if (is_reversed(k)) std::ranges::reverse(points);
            return points;
        };
        pen.in(pen.paint.washed(0.3)).arrow(directed(guide_length / longest_arrow), 0.7);
        pen.arrow(directed(share_of(k)), 1.3);
    }

    void draw_force(std::size_t k) {
        const ConstraintForces::Arrow& arrow = arrows_[k];
        const Vec2 way = normalized(arrow.direction);
        double before = 0;
        double alike = 0;
        // Those that would cover each other lie side by side.
        for (std::size_t other = 0; other < arrows_.size(); ++other) {
            if (load(other).is_moment || arrows_[other].arm != arrow.arm ||
                dot(normalized(arrows_[other].direction), way) < 0.98)
                continue;
            alike += 1;
            before += other < k ? 1 : 0;
        }
        const bool is_level = std::abs(way.x) > std::abs(way.y);
        const Vec2 side =
            is_level ? std::copysign(1.0, way.x) * perpendicular(way) : std::copysign(1.0, way.y) * perpendicular(way);
        Vec2 from = spot(arrow.arm) +
                    ((alike - 1) / 2 - before) * std::min(lane_pitch * (is_level ? 1 : 1.7), 4.4 / alike) * side;
        if (!body_.is_link()) {
            const Vec2 half = half_size();
            from += (look_ == Look::ball ? half.x
                     : half == Vec2{}    ? 0
                                         : 1 / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y)) *
                    way;
        }
        draw_arrows(k, [&](double share) { return std::vector{from, from + share * longest_arrow * way}; });
        const double reach = std::max(guide_length, share_of(k) * longest_arrow);
        tips_.push_back({k, from + reach * way, way});
    }

    /// Ahead of its arrow, or to one side of the head where a link, another arrow or the row's edge is in the way.
    void label_force(const Tip& tip, std::size_t first_shape) const {
        Scene& scene = *blank_.scene;
        const Pen pen = pen_of(load(tip.load).part, Role::element);
        const Vec2 across = perpendicular(tip.way);
        std::optional<Shape> best;
        double least = 0;
        for (const Vec2 side : {tip.way, across, -across}) {
            pen.label_beside(side == tip.way ? tip.at : tip.at - 0.3 * tip.way + 0.2 * side, side, label_of(tip.load));
            Shape label = std::move(scene.back());
            scene.pop_back();
            const Label& text = std::get<Label>(label.form);
            const double beyond_row = std::abs(text.centre.y - place_.centre.y) + text.half_size().y - row_height / 2;
            const double cost = crowding(text, std::span(scene).subspan(first_shape)) + 3 * std::max(beyond_row, 0.0);
            if (!best || cost < least - 0.15) std::tie(best, least) = std::pair(std::move(label), cost);
            if (!body_.is_link()) break;
        }
        scene.push_back(std::move(*best));
    }

    /// Around the body, each moment in a sector of its own.
    void draw_moment(std::size_t k, int position) const {
        const auto count =
            std::ranges::count_if(place_.loads, [&](std::size_t each) { return all_.loads_[each].is_moment; });
        const double pitch = 2 * std::numbers::pi / static_cast<double>(count <= 4 ? 4 : 8 * ((count + 7) / 8));
        const double middle =
            count <= 4 ? (position + 0.5) * pitch
                       : (2 * (position % 4) + 1 + 0.36 * (position / 4 % 2 == 0 ? -1 : 1)) * std::numbers::pi / 4;
        const double radius = (is_anchor() ? 1.7 : body_.is_link() ? 4.3 : 3.2) + 2 * std::floor(position / 8.0);
        const double sweep = std::copysign(std::min(0.7 * pitch, 3 / radius), arrows_[k].direction.x);
        const double start = middle - 0.375 * sweep;
        draw_arrows(k, [&](double share) { return arc(place_.centre, radius, start, start + share * sweep); });
        pen_of(load(k).part, Role::element)
            .label_beside(place_.centre + (radius + 0.15) * direction(middle), direction(middle), label_of(k));
    }

    const FreeBodies& all_;
    const Place& place_;
    const ConstraintForces& forces_;
    Pen blank_;
    Plant::Body body_{};
    Look look_ = Look::block;
    Vec2 attitude_{1, 0};
    std::vector<ConstraintForces::Arrow> arrows_;
    std::vector<Tip> tips_;
};

FreeBodies::FreeBodies(const Derivation& derivation, const ConstraintForces& start, double width)
    : figure_(lay_out(start.plant())), loads_(derivation.loads) {
    const SharedPlant& plant = start.plant();
    for (std::size_t k = 0; k < loads_.size(); ++k) {
        Derivation::Load& load = loads_[k];
        if (plain_text(formula_notation(load.label)).size() > 16)
            load.label = Expression::named(load.is_moment ? "M" : "F");
        if (places_.empty() || places_.back().part != load.body_part || places_.back().cell != load.cell) {
            places_.push_back({load.body_part, load.cell, index_of_part(plant->system->bodies, load.body_part)});
        }
        Place& place = places_.back();
        place.loads.push_back(k);
        const ConstraintForces::Arrow arrow = start.arrow(k);
        double& typical = typical_[load.is_moment ? 1 : 0];
        if (std::isfinite(arrow.value)) typical = std::max(typical, 0.25 * std::abs(arrow.value));
        if (place.body < 0 || !plant->bodies[place.body].is_link()) continue;
        const Plant::Body& link = plant->bodies[place.body];
        const Vec2 pivot = pivot_of(link, figure_.bodies[place.body].look);
        if (pivot == Vec2{}) continue;
        place.reach = std::max({place.reach, norm(link.tip - pivot),
                                norm(arrow.arm - rotated(pivot, direction(start.state()[link.coordinate])))});
        longest_reach_ = std::max(longest_reach_, place.reach);
    }
    for (double& typical : typical_) typical = typical > 0 ? typical : 0.25;

    // From left to right and from top to bottom, as on the canvas; a hinge's carrier before its link.
    std::ranges::stable_sort(places_, {}, [&](const Place& place) {
        if (place.body < 0) return std::tuple(1, 0.0, 0.0, false);
        const Plant::Body& body = plant->bodies[place.body];
        return std::tuple(0, body.origin.x, -body.origin.y, body.is_link());
    });
    for (auto first = places_.begin(); first != places_.end();) {
        auto end = first;
        double used = 0;
        do {
            end->centre.x = used + width_of(*end) / 2;
            used += width_of(*end++);
        } while (end != places_.end() && used + width_of(*end) <= 1.12 * width);
        const double y = frame_.empty() ? 0 : frame_.low.y - row_height / 2;
        frame_.include({0, y}, {used / 2, row_height / 2});
        for (; first != end; ++first) first->centre += Vec2{-used / 2, y};
    }
}

double FreeBodies::width_of(const Place& place) const {
    if (place.body < 0) return 14;
    const Plant::Body& body = figure_.plant->bodies[place.body];
    if (body.kind == System::BodyKind::anchor) return 8;
    return body.is_link() && pivot_of(body, figure_.bodies[place.body].look) != Vec2{} ? 17 : 14;
}

Scene FreeBodies::draw(const ConstraintForces& forces, double label_size) const {
    Scene scene;
    for (const Place& place : places_) Sketch(*this, place, forces, scene, label_size).draw();
    std::ranges::stable_partition(scene, [](const Shape& shape) { return !std::holds_alternative<Label>(shape.form); });
    separate_labels(scene);
    return scene;
}

}  // namespace oscilla
