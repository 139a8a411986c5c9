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
constexpr double hub_reach = 1.7;   ///< of a round body whose forces all act at its centre
constexpr double rim_reach = 2.4;
constexpr double farthest_load = 4.4;
constexpr double longest_arrow = 3;
constexpr double guide_length = 2.2;
constexpr double lane_pitch = 1.3;

Vec2 attitude_of(const Plant::Body& body, const State& state) {
    double angle = 0;
    for (const Plant::AngleTerm& term : body.angle) angle += term.factor * state[term.coordinate];
    return direction(angle);
}

/// How far a point outside a convex, anticlockwise outline must go in a direction to meet it. Not set if it never does.
std::optional<double> distance_to_outline(const std::vector<Vec2>& corners, Vec2 from, Vec2 way) {
    double enters = -HUGE_VAL;
    double leaves = HUGE_VAL;
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const Vec2 inward = normalized(perpendicular(corners[(k + 1) % corners.size()] - corners[k]));
        const double depth = dot(inward, from - corners[k]);
        const double slope = dot(inward, way);
        if (std::abs(slope) < 1e-9 && depth < 1e-6) return std::nullopt;
        if (slope >= 1e-9) enters = std::max(enters, -depth / slope);
        if (slope <= -1e-9) leaves = std::min(leaves, -depth / slope);
    }
    return enters > -0.05 && enters + 0.05 < leaves ? std::optional(enters) : std::nullopt;
}

/// The index of a part's gap among the plant's contacts; −1 if it has none.
int gap_of_part(const Plant& plant, int part) {
    const int row = plant.system->primitives[part].contact;
    return row >= 0 && plant.contacts[row].kind == ContactKind::gap ? row : -1;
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
        shown_ = all.figure_.bodies[place.body];
        attitude_ = attitude_of(body_, forces.state());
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
    [[nodiscard]] bool is_to_scale() const { return place_.form >= Form::bar; }
    [[nodiscard]] bool is_tilted() const {
        return body_.has_track() &&
               (!body_.angle.empty() || body_.is_curved || std::abs(body_.track.x * body_.track.y) > 1e-9);
    }
    [[nodiscard]] bool is_anchor() const { return place_.form == Form::anchor; }

    [[nodiscard]] Pen pen_of(int part, Role role) const {
        const int accent = all_.figure_.colours[part];
        Pen pen = blank_.as(role).in(accent < 0 ? ink_paint : Paint{Paint::Tone::accent, static_cast<double>(accent)});
        pen.part = part;
        return pen;
    }
    /// A body that has slid far along its carrier still presses on it within the carrier's own room.
    [[nodiscard]] Vec2 spot(Vec2 arm) const {
        const Vec2 offset = place_.scale * (arm - rotated(place_.pivot, attitude_));
        return place_.centre + std::min(1.0, farthest_load / norm(offset)) * offset;
    }
    [[nodiscard]] Vec2 on_body(Vec2 arm) const { return spot(rotated(arm, attitude_)); }
    [[nodiscard]] Vec2 half_size() const {
        if (is_anchor()) return shown_.look == Look::wall ? Vec2{} : Vec2{0.3, 0.3};
        if (place_.body < 0 && !arrows_.empty() && arrows_.front().direction.x == 0)
            return {2.6, 0.8};  // a beam's mass
        return shown_.look == Look::ball ? Vec2{1, 1} : is_tilted() ? Vec2{1.6, 1.2} : Vec2{1.5, 1.9};
    }

    [[nodiscard]] std::vector<Vec2> outline() const {
        std::vector<Vec2> corners;
        for (const Vec2 corner : shown_.corners) corners.push_back(on_body(corner));
        return corners;
    }

    void draw_bar(const Pen& pen) const {
        const Vec2 along = rotated(body_.along, attitude_);
        const Vec2 tail = on_body(2 * place_.pivot - body_.tip);
        const double width = shown_.look == Look::bob ? 0.16 : 0.62;
        pen.bar({tail, on_body(body_.tip)}, width);
        if (shown_.look != Look::bob) pen.in(pen.paint.washed(0.16)).bar({tail, on_body(body_.tip)}, width - 0.2);
        for (const ConstraintForces::Arrow& arrow : arrows_) {  // a load off the link's axis needs something to act on
            if (std::abs(cross(along, arrow.arm)) > 1e-9)
                pen.aside().line({spot(dot(along, arrow.arm) * along), spot(arrow.arm)}, 0.6);
        }
        if (shown_.look == Look::bob) pen.ring(on_body(body_.com), 0.6, 0.16);
    }

    void draw_round(const Pen& pen) const {
        pen.ring(place_.centre, place_.scale * shown_.radius, 0.16);
        for (const Figure::Drum& drum : shown_.drums) {
            if (drum.radius < 0.99 * shown_.radius) pen.circle(place_.centre, place_.scale * drum.radius, 0.7);
        }
        const Vec2 spoke = body_.is_link() ? body_.along : direction(std::numbers::pi / 4);
        pen.in(pen.paint.washed(0.45)).line({place_.centre, on_body(0.9 * shown_.radius * spoke)});
    }

    void draw_to_scale(const Pen& pen) const {
        if (place_.form == Form::bar) draw_bar(pen);
        if (place_.form == Form::round) draw_round(pen);
        if (place_.form == Form::plate) pen.plate(outline(), 0.16);
        pen.dot(on_body(body_.com), 0.17);
        if (body_.is_link()) pen.ring(spot({}), 0.26, 0);
    }

    /// A block on a slope or on a track that turns lies along it, which is across its normal force.
    [[nodiscard]] Vec2 block_axis() const {
        for (std::size_t k = 0; is_tilted() && k < arrows_.size(); ++k) {
            if (load(k).part == place_.part && load(k).label.name().starts_with("N_"))
                return -perpendicular(normalized(arrows_[k].direction));
        }
        return {1, 0};
    }

    void draw_body() const {
        const Pen pen = pen_of(place_.part, is_anchor() ? Role::element : Role::body);
        if (is_to_scale()) return draw_to_scale(pen);
        const Vec2 centre = place_.centre;
        if (is_anchor() && shown_.look == Look::wall) return pen.ground(centre, shown_.facing, 1.7);
        if (is_anchor()) {
            pen.ground(centre + Vec2{0, 0.9}, {0, -1}, 1);
            pen.plate({centre, centre + Vec2{0.55, 0.9}, centre + Vec2{-0.55, 0.9}}, 0.08);
            return pen.ring(centre, 0.26, 0);
        }
        if (shown_.look == Look::ball) {
            pen.ring(centre, 1, 0.16);
        } else {
            pen.plate(rectangle(centre, half_size(), block_axis()), 0.16);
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

    /// `path(share)` leads away from the body. A force that `pushes` runs back along it, and a negative one the other
    /// way.
    template <class Path>
    void draw_arrows(std::size_t k, const Path& path, bool pushes = false) const {
        const Pen pen = pen_of(load(k).part, Role::element);
        const auto directed = [&](double share) {
            std::vector<Vec2> points = path(share);
            if (is_reversed(k) != pushes) std::ranges::reverse(points);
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
        if (!is_to_scale()) {
            const Vec2 half = half_size();
            const Vec2 own{dot(block_axis(), way), cross(block_axis(), way)};
            from += (shown_.look == Look::ball ? half.x
                     : half == Vec2{}          ? 0
                                               : 1 / std::max(std::abs(own.x) / half.x, std::abs(own.y) / half.y)) *
                    way;
        }
        // A contact's forces stay outside the body, also a friction that points along its edge.
        const bool is_pressed = is_to_scale() && gap_of_part(*all_.figure_.plant, load(k).part) >= 0 &&
                                (load(k).label.name().starts_with("F_N") || dot(place_.centre - from, way) > 0.1);
        const std::optional<Vec2> contact =
            is_pressed ? pressed_point(from, way).value_or(from) : pressed_point(from, way);
        const Vec2 away = contact ? -way : way;
        from = contact.value_or(from);
        draw_arrows(
            k,
            [&](double share) {
                return std::vector{from, from + share * longest_arrow * away};
            },
            contact.has_value());
        const double reach = std::max(guide_length, share_of(k) * longest_arrow);
        tips_.push_back({k, from + reach * away, away});
    }

    /// A force that points into the body from its outline, as a normal force does, is drawn outside and ends there.
    [[nodiscard]] std::optional<Vec2> pressed_point(Vec2 from, Vec2 way) const {
        if (place_.form == Form::round) {
            const bool presses = dot(from - place_.centre, way) < -0.9 * place_.scale * shown_.radius;
            return presses ? std::optional(from) : std::nullopt;
        }
        const std::optional<double> gap =
            place_.form == Form::plate ? distance_to_outline(outline(), from, way) : std::nullopt;
        return gap ? std::optional(from + *gap * way) : std::nullopt;
    }

    /// Ahead of its arrow, or to one side of the head where a link, another arrow or the row's edge is in the way.
    void label_force(const Tip& tip, std::size_t first_shape) const {
        Scene& scene = *blank_.scene;
        const Pen pen = pen_of(load(tip.load).part, Role::element);
        const Vec2 across = perpendicular(tip.way);
        std::optional<Shape> best;
        double least = 0;
        for (const Vec2 side :
             {tip.way, across, -across, normalized(tip.way + 2 * across), normalized(tip.way - 2 * across)}) {
            const double back = dot(side, tip.way) < 0.1 ? 0.3 : 0;
            pen.label_beside(side == tip.way ? tip.at : tip.at - back * tip.way + 0.2 * side, side, label_of(tip.load));
            Shape label = std::move(scene.back());
            scene.pop_back();
            const Label& text = std::get<Label>(label.form);
            const double beyond_row = std::abs(text.centre.y - place_.centre.y) + text.half_size().y - row_height / 2;
            const double cost = crowding(text, std::span(scene).subspan(first_shape)) + 3 * std::max(beyond_row, 0.0);
            if (!best || cost < least - 0.15) std::tie(best, least) = std::pair(std::move(label), cost);
            if (!is_to_scale()) break;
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
        const double radius = (is_anchor() ? 1.7 : is_to_scale() ? 4.3 : 3.2) + 2 * std::floor(position / 8.0);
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
    Figure::Body shown_{};
    Vec2 attitude_{1, 0};
    std::vector<ConstraintForces::Arrow> arrows_;
    std::vector<Tip> tips_;
};

FreeBodies::FreeBodies(const Derivation& derivation, const ConstraintForces& start, double width)
    : figure_(lay_out(start.plant())), loads_(derivation.loads) {
    const SharedPlant& plant = start.plant();
    for (std::size_t k = 0; k < loads_.size(); ++k) {
        Derivation::Load& load = loads_[k];
        const int body = index_of_part(plant->system->bodies, load.body_part);
        // Floors and walls are cut away, like the ground under a track.
        if (body >= 0 && plant->bodies[body].coordinate < 0 && gap_of_part(*plant, load.part) >= 0) continue;
        if (plain_text(formula_notation(load.label)).size() > 16)
            load.label = Expression::named(load.is_moment ? "M" : "F");
        if (places_.empty() || places_.back().part != load.body_part || places_.back().cell != load.cell) {
            places_.push_back({load.body_part, load.cell, body});
        }
        Place& place = places_.back();
        place.loads.push_back(k);
        const ConstraintForces::Arrow arrow = start.arrow(k);
        double& typical = typical_[load.is_moment ? 1 : 0];
        if (std::isfinite(arrow.value)) typical = std::max(typical, 0.25 * std::abs(arrow.value));
    }
    double longest_bar = 0;
    for (Place& place : places_) {
        if (place.body >= 0) shape(place, start);
        if (place.form == Form::bar) longest_bar = std::max(longest_bar, place.reach);
    }
    // A short link is drawn shorter than a long one, but not to scale: its arrows need room too.
    for (Place& place : places_) {
        if (place.form == Form::bar) place.scale = link_reach / std::sqrt(place.reach * longest_bar);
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

void FreeBodies::shape(Place& place, const ConstraintForces& start) const {
    const Plant& plant = *figure_.plant;
    const Plant::Body& body = plant.bodies[place.body];
    const Figure::Body& shown = figure_.bodies[place.body];
    const Vec2 attitude = attitude_of(body, start.state());
    std::vector<Vec2> arms;  // at the angle 0
    for (const std::size_t k : place.loads) arms.push_back(rotated(start.arrow(k).arm, Vec2{attitude.x, -attitude.y}));
    const bool is_central = std::ranges::all_of(arms, [](Vec2 arm) { return arm == Vec2{}; }) &&
                            std::ranges::none_of(plant.bodies, [&](const Plant::Body& rider) {
                                return rider.has_track() && rider.hinge.body == place.body;
                            });
    const bool turns_by_itself = body.is_link() || body.radius > 0 || body.coordinate_count() == 3;
    if (body.coordinate < 0) {
        place.form = Form::anchor;
        return;
    }
    if (is_central && !turns_by_itself) return;

    const bool is_round =
        body.is_link() ? shown.look == Look::wheel || shown.look == Look::disc : shown.corners.empty();
    place.form = is_round ? Form::round : body.is_link() ? Form::bar : Form::plate;
    Box box;
    for (const Vec2 corner : shown.corners) box.include(corner);
    if (place.form == Form::plate) place.pivot = box.centre();
    if (place.form == Form::bar) {  // a beam that is hinged in its middle reaches to both sides
        const bool is_centred = !shown.corners.empty() && dot(box.centre(), body.along) < 0.25 * norm(body.tip);
        place.pivot = is_centred ? Vec2{} : 0.5 * body.tip;
    }
    place.reach = is_round ? shown.radius : body.is_link() ? norm(body.tip - place.pivot) : 0.5 * norm(box.size());
    for (const Vec2 arm : arms) place.reach = std::max(place.reach, norm(arm - place.pivot));
    place.scale = (place.form == Form::plate ? 1.25 * rim_reach : is_central ? hub_reach : rim_reach) / place.reach;
}

double FreeBodies::width_of(const Place& place) {
    return place.form == Form::anchor ? 8 : place.form == Form::bar || place.form == Form::plate ? 17 : 14;
}

void FreeBodies::drop_open_contacts(Place& place, const ConstraintForces& forces) const {
    constexpr int most_contact_arrows = 4;
    const Plant& plant = *figure_.plant;
    const auto gap_row = [&](std::size_t load) { return gap_of_part(plant, loads_[load].part); };
    if (std::ranges::count_if(place.loads, [&](std::size_t load) { return gap_row(load) >= 0; }) <= most_contact_arrows)
        return;
    std::erase_if(place.loads, [&](std::size_t load) {
        return gap_row(load) >= 0 && !is_holding(plant.mode(forces.state(), gap_row(load)));
    });
}

Scene FreeBodies::draw(const ConstraintForces& forces, double label_size) const {
    Scene scene;
    for (Place place : places_) {
        drop_open_contacts(place, forces);
        Sketch(*this, place, forces, scene, label_size).draw();
    }
    std::ranges::stable_partition(scene, [](const Shape& shape) { return !std::holds_alternative<Label>(shape.form); });
    separate_labels(scene);
    return scene;
}

}  // namespace oscilla
