#pragma once

#include <QQuaternion>
#include <QString>
#include <vector>

#include <QVector3D>

#include "core/scene/solids.h"
#include "render/style/theme.h"

class QPainter;

namespace oscilla {

/// One solid's motion. Each list has an entry for every key time, or a single one if it never changes.
struct SolidTrack {
    QString name;
    Solid::Form form = Solid::Form::box;
    int turns = 0;
    std::vector<QVector3D> places{};
    std::vector<QQuaternion> attitudes{};
    std::vector<QVector3D> sizes{};
    std::vector<QColor> colours{};
};

/// Solids in motion, and a camera that holds them all. What the 3D formats write.
struct Keyframes {
    static constexpr float field_of_view = 0.6F;  ///< upright, rad

    QString title;
    QColor background;
    std::vector<float> times;  ///< of the playback, from 0, s
    std::vector<SolidTrack> tracks;
    Box bounds;

    /// The solids must be the same ones each time.
    void add(double time, const std::vector<Solid>& solids, const Theme& theme);

    /// A little from above and from the right, far enough for a window of 4:3.
    [[nodiscard]] QVector3D camera_place() const;
    [[nodiscard]] static QQuaternion camera_attitude();
    [[nodiscard]] float camera_distance() const;
};

/// A lamp that shines along its −z axis.
struct DirectionalLight {
    QQuaternion attitude;
    float strength;
};

/// The main light from the upper left, and a weaker one from the right.
std::vector<DirectionalLight> scene_lights();

/// One key as the camera sees it, with flat shading: a preview.
void paint_key(QPainter& painter, const QRectF& box, const Keyframes& keyframes, std::size_t key);

QByteArray vrml_of(const Keyframes& keyframes);
/// glTF has no animated colours, so these are the last key's.
QByteArray glb_of(const Keyframes& keyframes);

}  // namespace oscilla
