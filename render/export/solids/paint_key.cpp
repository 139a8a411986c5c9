#include <QPainter>
#include <algorithm>
#include <cmath>

#include "render/export/solids/keyframes.h"
#include "render/export/solids/meshes.h"

namespace oscilla {
namespace {

template <class Value>
const Value& value_at_key(const std::vector<Value>& values, std::size_t key) {
    return values[std::min(key, values.size() - 1)];
}

/// A picture with the nearness of each pixel, since solids pierce each other.
class DepthImage {
public:
    DepthImage(QSize size, const QColor& background)
        : image_(size, QImage::Format_RGB32), nearness_(size.width() * size.height(), 0) {
        image_.fill(background);
    }

    /// The corners are in pixels, with 1/distance as z, and run clockwise on the screen if the face is turned away.
    void fill(const std::array<QVector3D, 3>& corners, QRgb colour) {
        const auto& [a, b, c] = corners;
        const auto area = [](const QVector3D& p, const QVector3D& q, float x, float y) {
            return (q.y() - p.y()) * (x - p.x()) - (q.x() - p.x()) * (y - p.y());
        };
        const float whole = area(a, b, c.x(), c.y());
        if (!(whole > 0)) return;
        const auto pixels = [&](int axis, int count) {
            const auto [low, high] = std::minmax({a[axis], b[axis], c[axis]});
            return std::pair{static_cast<int>(std::clamp<float>(low, 0, count)),
                             static_cast<int>(std::clamp<float>(high + 1, 0, count))};
        };
        const auto [left, right] = pixels(0, image_.width());
        const auto [top, bottom] = pixels(1, image_.height());
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const QVector3D shares = QVector3D(area(b, c, x, y), area(c, a, x, y), area(a, b, x, y)) / whole;
                const float nearness = QVector3D::dotProduct(shares, {a.z(), b.z(), c.z()});
                float& nearest = nearness_[y * image_.width() + x];
                if (std::min({shares.x(), shares.y(), shares.z()}) < -1e-4F || nearness <= nearest) continue;
                nearest = nearness;
                image_.setPixel(x, y, colour);
            }
        }
    }

    [[nodiscard]] const QImage& image() const { return image_; }

private:
    QImage image_;
    std::vector<float> nearness_;
};

QRgb lit_colour(const QColor& colour, const QVector3D& normal, const std::vector<DirectionalLight>& lamps) {
    float light = 0.3F;
    for (const DirectionalLight& lamp : lamps) {
        light += 0.9F * lamp.strength *
                 std::max(QVector3D::dotProduct(normal, lamp.attitude.rotatedVector({0, 0, 1})), 0.0F);
    }
    const auto channel = [light](int level) {
        return std::min(static_cast<int>(light * static_cast<float>(level)), 255);
    };
    return qRgb(channel(colour.red()), channel(colour.green()), channel(colour.blue()));
}

}  // namespace

void paint_key(QPainter& painter, const QRectF& box, const Keyframes& keyframes, std::size_t key) {
    const QSize size = 2 * box.size().toSize();  // and then halved, for smooth edges
    DepthImage picture(size, keyframes.background);
    const QQuaternion to_camera = Keyframes::camera_attitude().conjugated();
    const QVector3D eye = keyframes.camera_place();
    const float distance = keyframes.camera_distance();
    const float focal_length = static_cast<float>(size.height()) / 2 / std::tan(Keyframes::field_of_view / 2);
    const std::vector<DirectionalLight> lamps = scene_lights();
    for (const SolidTrack& track : keyframes.tracks) {
        const Mesh mesh = unit_mesh(track.form, track.turns);
        const QQuaternion& attitude = value_at_key(track.attitudes, key);
        const QVector3D& scale = value_at_key(track.sizes, key);
        for (std::size_t first = 0; first < mesh.corners.size(); first += 3) {
            std::array<QVector3D, 3> corners;
            QVector3D normal;
            for (std::size_t k = 0; k < 3; ++k) {
                const std::size_t point = mesh.corners[first + k];
                const QVector3D seen =
                    to_camera * (value_at_key(track.places, key) + attitude * (scale * mesh.points[point]) - eye);
                corners[k] = {static_cast<float>(size.width()) / 2 - focal_length * seen.x() / seen.z(),
                              static_cast<float>(size.height()) / 2 + focal_length * seen.y() / seen.z(),
                              -distance / seen.z()};
                normal += mesh.normals[point] * (distance * QVector3D(1, 1, 1) / scale);
            }
            picture.fill(corners,
                         lit_colour(value_at_key(track.colours, key), (attitude * normal).normalized(), lamps));
        }
    }
    painter.drawImage(box, picture.image().scaled(size / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

}  // namespace oscilla
