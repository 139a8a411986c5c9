#include "core/scene/scene.h"

#include <algorithm>
#include <unordered_set>

#include "core/base/text.h"

namespace oscilla {
namespace {

double distance_to_path(Vec2 point, const std::vector<Vec2>& path) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t k = 0; k + 1 < path.size(); ++k)
        nearest = std::min(nearest, distance_to_segment(point, path[k], path[k + 1]));
    return nearest;
}

bool encloses(const Polygon& polygon, Vec2 point) {
    bool left = false;
    bool right = false;
    for (std::size_t k = 0; k < polygon.points.size(); ++k) {
        const Vec2 corner = polygon.points[k];
        const double side = cross(polygon.points[(k + 1) % polygon.points.size()] - corner, point - corner);
        left = left || side > 0;
        right = right || side < 0;
    }
    return left != right;
}

/// Zero or less inside.
double distance_to_shape(Vec2 point, const Shape& shape) {
    if (const auto* stroke = std::get_if<Stroke>(&shape.form))
        return distance_to_path(point, stroke->points) - stroke->width / 2;
    if (const auto* disc = std::get_if<Disc>(&shape.form)) return norm(point - disc->centre) - disc->radius;
    if (const auto* polygon = std::get_if<Polygon>(&shape.form))
        return encloses(*polygon, point) ? 0 : distance_to_path(point, polygon->points);
    return bounds(shape).contains(point) ? 1e-300
                                         : std::numeric_limits<double>::infinity();  // a label yields to what it covers
}

}  // namespace

Vec2 Label::half_size() const {
    double ems = 0;
    for (const Glyphs& glyphs : text) {
        for (std::size_t at = 0; at < glyphs.text.size();) {
            const char32_t letter = next_code_point(glyphs.text, at);
            const bool narrow = std::u32string_view(U" \u2009.,()ijlt").find(letter) != std::u32string_view::npos;
            const bool wide = letter == U'm' || letter == U'=' || letter == U'−' || letter == U'+' ||
                              (letter >= U'A' && letter <= U'Z');
            double width = wide ? 0.8 : 0.52;
            if (narrow) width = 0.32;
            ems += glyphs.level == 0 ? width : 0.72 * width;
        }
    }
    return {0.5 * ems * size, 0.52 * size};
}

void Box::include(Vec2 point, Vec2 reach) {
    low = {std::min(low.x, point.x - reach.x), std::min(low.y, point.y - reach.y)};
    high = {std::max(high.x, point.x + reach.x), std::max(high.y, point.y + reach.y)};
}

void Box::include(const Box& other) {
    if (!other.empty()) include(other.centre(), 0.5 * other.size());
}

bool Box::contains(Vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
}

Box bounds(const Shape& shape) {
    Box box;
    if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
        for (const Vec2 point : stroke->points) box.include(point, {stroke->width / 2, stroke->width / 2});
    } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
        for (const Vec2 point : polygon->points) box.include(point);
    } else if (const auto* disc = std::get_if<Disc>(&shape.form)) {
        box.include(disc->centre, {disc->radius, disc->radius});
    } else if (const auto* label = std::get_if<Label>(&shape.form)) {
        box.include(label->centre, label->half_size());
    }
    return box;
}

Box bounds(const Scene& scene) {
    Box box;
    for (const Shape& shape : scene) box.include(bounds(shape));
    return box;
}

Box bounds(const Scene& scene, int part) {
    Box box;
    for (const Shape& shape : scene) {
        if (shape.part == part && shape.role != Role::backdrop && !std::holds_alternative<Label>(shape.form))
            box.include(bounds(shape));
    }
    return box;
}

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 run = to - from;
    const double share = dot(run, run) > 0 ? std::clamp(dot(point - from, run) / dot(run, run), 0.0, 1.0) : 0;
    return norm(point - from - share * run);
}

const Shape* pick(const Scene& scene, Vec2 point, double reach) {
    const Shape* found = nullptr;
    for (const Shape& shape : scene) {
        if (shape.role == Role::backdrop || shape.part < 0) continue;
        const double distance = std::max(distance_to_shape(point, shape), 0.0);
        if (distance > reach) continue;
        reach = distance;
        found = &shape;
    }
    return found;
}

Scene halo(const Scene& scene, std::span<const int> parts, double width, Paint paint) {
    Scene glow;
    if (parts.empty()) return glow;
    const std::unordered_set<int> lit(parts.begin(), parts.end());
    for (const Shape& shape : scene) {
        if (shape.role == Role::backdrop || !lit.contains(shape.part)) continue;
        if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
            glow.push_back({Stroke{stroke->points, stroke->width + 2 * width}, paint});
        } else if (const auto* disc = std::get_if<Disc>(&shape.form)) {
            glow.push_back({Disc{disc->centre, disc->radius + width}, paint});
        }
    }
    return glow;
}

Scene ghost(Scene scene, double strength) {
    std::erase_if(scene, [](const Shape& shape) {
        return shape.role != Role::body || std::holds_alternative<Label>(shape.form);
    });
    for (Shape& shape : scene) {
        shape.paint = shape.paint.washed(strength);
        shape.role = Role::backdrop;
    }
    return scene;
}

void append(Scene& scene, Scene more) {
    scene.insert(scene.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace oscilla
