#include "render/export/solids/keyframes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/canvas/scene_painter.h"

namespace oscilla {
namespace {

/// Holds one entry for as long as all are the same.
template <class Value>
void add_key(std::vector<Value>& values, std::size_t index, const Value& value) {
    if (values.size() == 1 && values.front() == value) return;
    values.resize(index, values.empty() ? value : Value(values.front()));
    values.push_back(value);
}

QQuaternion turn_about(const QVector3D& axis, double angle) {
    return {static_cast<float>(std::cos(angle / 2)), static_cast<float>(std::sin(angle / 2)) * axis};
}

QVector3D vector_of(double x, double y, double z) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

}  // namespace

void Keyframes::add(double time, const std::vector<Solid>& solids, const Theme& theme) {
    const std::size_t key = times.size();
    times.push_back(static_cast<float>(time));
    for (std::size_t k = 0; k < solids.size(); ++k) {
        const Solid& solid = solids[k];
        if (key == 0) tracks.push_back({QString::fromStdString(solid.name), solid.form, solid.turns});
        SolidTrack& track = tracks.at(k);
        QQuaternion attitude = turn_about({0, 0, 1}, solid.heading) * turn_about({1, 0, 0}, solid.roll) *
                               turn_about({0, 1, 0}, solid.is_facing ? std::numbers::pi / 2 : 0);
        if (key > 0 && QQuaternion::dotProduct(attitude, track.attitudes.back()) < 0) attitude = -attitude;
        add_key(track.places, key, vector_of(solid.centre.x, solid.centre.y, solid.depth));
        add_key(track.attitudes, key, attitude);
        add_key(track.sizes, key, vector_of(solid.size[0], solid.size[1], solid.size[2]));
        add_key(track.colours, key, colour_of(solid.paint, theme));
        const Vec2 along = 0.5 * solid.size[solid.is_facing ? 2 : 0] * direction(solid.heading);
        const Vec2 across = 0.5 * solid.size[1] * perpendicular(direction(solid.heading));
        bounds.include(solid.centre, {std::abs(along.x) + std::abs(across.x), std::abs(along.y) + std::abs(across.y)});
    }
}

QQuaternion Keyframes::camera_attitude() { return turn_about({0, 1, 0}, 0.3) * turn_about({1, 0, 0}, -0.22); }

float Keyframes::camera_distance() const {
    if (bounds.empty()) return 1;
    const Vec2 size = bounds.size();
    return static_cast<float>(0.6 * std::max(size.y, 0.75 * size.x) / std::tan(field_of_view / 2) + 0.2 * norm(size));
}

QVector3D Keyframes::camera_place() const {
    const Vec2 centre = bounds.empty() ? Vec2{} : bounds.centre();
    return vector_of(centre.x, centre.y, 0) + camera_attitude().rotatedVector({0, 0, camera_distance()});
}

std::vector<DirectionalLight> scene_lights() {
    return {{turn_about({0, 1, 0}, -0.45) * turn_about({1, 0, 0}, -0.7), 0.75F},
            {turn_about({0, 1, 0}, 0.9) * turn_about({1, 0, 0}, 0.1), 0.4F}};
}

}  // namespace oscilla
