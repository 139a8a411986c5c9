#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>
#include <optional>

#include "core/scene/scene.h"

namespace oscilla {
namespace {

/// Beyond these a picture is too full for labels to find room beside its lines, and they only avoid each other.
constexpr std::size_t most_shapes_dodged = 600;
constexpr std::size_t most_labels_compared = 300;
constexpr double longest_dodge = 3;  ///< ems
constexpr double longest_dodge_of_thin = 2;

/// What a label should not cover: the points within `radius` of a segment.
struct Obstacle {
    Vec2 from, to;
    double radius;
    bool is_thin = false;  ///< an arc or a dashed line, which may run through a label that finds no other place
    int part = -1;         ///< whose own labels avoid it even so
};

struct PlacedLabel {
    Vec2 centre, half;
};

/// The boxes of masses. A label that dodged across one would seem to name what lies beyond it.
std::vector<Box> blocks_in(const Scene& scene) {
    std::vector<Box> blocks;
    for (const Shape& shape : scene) {
        if (shape.role == Role::body && std::holds_alternative<Polygon>(shape.form)) blocks.push_back(bounds(shape));
    }
    return blocks;
}

/// Parts, their coordinates' arrows and the faint lines that these count from. Traces may run through a label.
std::vector<Obstacle> obstacles_in(const Scene& scene) {
    std::vector<Obstacle> all;
    for (const Shape& shape : scene) {
        const bool is_solid = shape.role != Role::backdrop;
        if (const auto* disc = std::get_if<Disc>(&shape.form); disc != nullptr && is_solid)
            all.push_back({disc->centre, disc->centre, disc->radius});
        const auto* stroke = std::get_if<Stroke>(&shape.form);
        if (stroke == nullptr) continue;
        const bool is_mark = shape.part >= 0 && shape.paint.tone == Paint::Tone::accent && shape.paint.strength == 1;
        const bool is_faint = !is_solid && shape.paint == faint_paint;
        const bool is_thin = is_faint || (!is_solid && stroke->points.size() > 2);
        for (std::size_t k = 1; k < stroke->points.size() && (is_solid || is_mark || is_faint); ++k)
            all.push_back(
                {stroke->points[k - 1], stroke->points[k], stroke->width / 2, is_thin, is_faint ? -1 : shape.part});
    }
    return all;
}

/// By the three axes that could separate them. The obstacle's ends count as square.
bool touches(const Obstacle& obstacle, Vec2 centre, Vec2 half) {
    const Vec2 apart = 0.5 * (obstacle.from + obstacle.to) - centre;
    const Vec2 reach = 0.5 * (obstacle.to - obstacle.from);
    if (std::abs(apart.x) >= half.x + std::abs(reach.x) + obstacle.radius ||
        std::abs(apart.y) >= half.y + std::abs(reach.y) + obstacle.radius)
        return false;
    if (reach == Vec2{})
        return std::hypot(std::max(std::abs(apart.x) - half.x, 0.0), std::max(std::abs(apart.y) - half.y, 0.0)) <
               obstacle.radius;
    return std::abs(cross(reach, apart)) <
           half.x * std::abs(reach.y) + half.y * std::abs(reach.x) + obstacle.radius * norm(reach);
}

/// Such as a mass's name, which belongs on the mass whatever passes behind it.
bool is_on_its_part(const Scene& scene, const Shape& text, Vec2 centre) {
    return std::ranges::any_of(scene, [&](const Shape& shape) {
        const bool is_filled = std::holds_alternative<Polygon>(shape.form) || std::holds_alternative<Disc>(shape.form);
        return is_filled && shape.part == text.part && shape.role == text.role && bounds(shape).contains(centre);
    });
}

Vec2 overlap_of(const Label& label, Vec2 centre, Vec2 half, const PlacedLabel& other) {
    const Vec2 apart = centre - other.centre;
    return half + other.half - Vec2{std::abs(apart.x) - 0.15 * label.size, std::abs(apart.y)};
}

/// The nearest place that is clear of all, along one of a fan of rays. Not set if there is none close by.
std::optional<Vec2> clear_place(const Label& label, int part, bool avoids_thin, std::span<const Obstacle> obstacles,
                                std::span<const Box> blocks, std::span<const PlacedLabel> placed) {
    constexpr int rays = 16;
    const double stride = 0.25 * label.size;
    double nearest = (avoids_thin ? longest_dodge_of_thin : longest_dodge) * label.size;
    const Vec2 half = label.half_size();
    const Vec2 ink = half + label.size * Vec2{0.08, -0.1};  // letters fill the width of their box, but not its height
    const Vec2 airy = half + label.size * Vec2{0.25, 0};
    std::vector<Obstacle> around;
    std::ranges::copy_if(obstacles, std::back_inserter(around), [&](const Obstacle& one) {
        return (avoids_thin || !one.is_thin || one.part == part) &&
               touches(one, label.centre, half + Vec2{nearest, nearest});
    });
    const auto is_clear = [&](Vec2 centre) {
        return std::ranges::none_of(around,
                                    [&](const Obstacle& one) {
                                        return touches(one, centre, one.is_thin && avoids_thin ? airy : ink);
                                    }) &&
               std::ranges::none_of(placed, [&](const PlacedLabel& other) {
                   const Vec2 overlap = overlap_of(label, centre, half, other);
                   return overlap.x > 0 && overlap.y > 0;
               });
    };
    if (is_clear(label.centre)) return label.centre;
    std::optional<Vec2> best;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = direction(2 * std::numbers::pi * ray / rays);
        int strides = 1;
        while ((strides - 1) * stride < nearest && !is_clear(label.centre + strides * stride * way)) ++strides;
        if (!((strides - 1) * stride < nearest)) continue;
        double distance = strides * stride;
        for (const double share : {0.5, 0.25, 0.125, 0.0625}) {
            if (is_clear(label.centre + (distance - share * stride) * way)) distance -= share * stride;
        }
        const Obstacle path{label.centre, label.centre + distance * way, 0};
        const auto is_crossed = [&](const Box& block) {
            return !block.contains(path.from) && touches(path, block.centre(), 0.5 * block.size());
        };
        if (distance >= nearest || std::ranges::any_of(blocks, is_crossed)) continue;
        nearest = distance;
        best = path.to;
    }
    return best;
}

void nudge_off_others(Label& label, Vec2 half, std::span<const PlacedLabel> placed) {
    // A nudge away from one label may end on another.
    for (int pass = 0; pass < 3; ++pass) {
        for (const PlacedLabel& other : placed) {
            const Vec2 apart = label.centre - other.centre;
            const Vec2 overlap = overlap_of(label, label.centre, half, other);
            if (overlap.x <= 0 || overlap.y <= 0) continue;
            label.centre += overlap.x < overlap.y && pass == 0 ? Vec2{std::copysign(overlap.x, apart.x), 0}
                                                               : Vec2{0, std::copysign(overlap.y, apart.y)};
        }
    }
}

}  // namespace

void separate_labels(Scene& scene) {
    const bool dodges = scene.size() <= most_shapes_dodged;
    const std::vector<Obstacle> obstacles = dodges ? obstacles_in(scene) : std::vector<Obstacle>();
    const std::vector<Box> blocks = dodges ? blocks_in(scene) : std::vector<Box>();
    std::vector<PlacedLabel> placed;
    std::vector<std::pair<Label*, int>> loose;
    for (Shape& shape : scene) {
        auto* label = std::get_if<Label>(&shape.form);
        if (label == nullptr || placed.size() + loose.size() == most_labels_compared) continue;
        if (!dodges || !is_on_its_part(scene, shape, label->centre)) {
            loose.emplace_back(label, shape.part);
            continue;
        }
        nudge_off_others(*label, label->half_size(), placed);
        placed.push_back({label->centre, label->half_size()});
    }
    for (const auto& [label, part] : loose) {
        const Vec2 half = label->half_size();
        std::optional<Vec2> place;
        for (const bool avoids_thin : {true, false}) {
            if (dodges && !place) place = clear_place(*label, part, avoids_thin, obstacles, blocks, placed);
        }
        if (place) {
            label->centre = *place;
        } else {
            nudge_off_others(*label, half, placed);
        }
        placed.push_back({label->centre, half});
    }
}

}  // namespace oscilla
