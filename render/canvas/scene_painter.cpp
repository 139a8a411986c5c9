#include "render/canvas/scene_painter.h"

#include <QPaintEngine>
#include <QPainter>

#include "render/style/lettering.h"

namespace oscilla {
namespace {

QPointF pixel_point(const Camera& camera, Vec2 point) {
    const Vec2 pixel = camera.to_pixels(point);
    return {pixel.x, pixel.y};
}

QPolygonF pixel_path(const Camera& camera, const std::vector<Vec2>& points) {
    QPolygonF path;
    path.reserve(std::ssize(points));
    for (const Vec2 point : points) path.append(pixel_point(camera, point));
    return path;
}

void paint_stroke(QPainter& painter, const Stroke& stroke, const Camera& camera, const QColor& colour) {
    constexpr int longest_quick_path = 64;  // rasterising a longer one as a whole takes quadratic time
    const QPolygonF path = pixel_path(camera, stroke.points);
    painter.setPen(QPen(colour, std::max(stroke.width * camera.zoom, 1.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const qsizetype piece = painter.paintEngine()->type() == QPaintEngine::Raster ? longest_quick_path : path.size();
    for (qsizetype first = 0; first + 1 < path.size(); first += piece) {
        painter.drawPolyline(&path[first], static_cast<int>(std::min(piece + 1, path.size() - first)));
    }
}

}  // namespace

QColor colour_of(const Paint& paint, const Theme& theme) {
    const auto pure = [&]() -> QColor {
        switch (paint.tone) {
            case Paint::Tone::ink: return theme.ink;
            case Paint::Tone::faint: return theme.faint;
            case Paint::Tone::grid: return theme.grid;
            case Paint::Tone::paper: return theme.paper;
            case Paint::Tone::accent: return theme.accent(static_cast<int>(paint.level));
            case Paint::Tone::fault: return theme.fault;
            case Paint::Tone::highlight: return theme.highlight;
            case Paint::Tone::heat: return heat_colour(paint.level);
        }
        return theme.ink;
    };
    return theme.wash(pure(), paint.strength);
}

bool is_in_view(const Shape& shape, const Box& view) {
    const Box box = bounds(shape);
    return box.low.x <= view.high.x && box.high.x >= view.low.x && box.low.y <= view.high.y && box.high.y >= view.low.y;
}

void paint_scene(QPainter& painter, const Scene& scene, const Camera& camera, const Theme& theme) {
    const Box view = camera.visible();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : scene) {
        if (!is_in_view(shape, view)) continue;
        const QColor colour = colour_of(shape.paint, theme);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
            paint_stroke(painter, *stroke, camera, colour);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            painter.drawConvexPolygon(pixel_path(camera, polygon->points));
        } else if (const auto* disc = std::get_if<Disc>(&shape.form)) {
            const double radius = std::max(disc->radius * camera.zoom, 0.5);
            painter.drawEllipse(pixel_point(camera, disc->centre), radius, radius);
        } else if (const auto* label = std::get_if<Label>(&shape.form)) {
            const double size = label->size * camera.zoom;
            draw_notation(painter, pixel_point(camera, label->centre) - notation_bounds(label->text, size).center(),
                          label->text, size, colour);
        }
    }
    painter.restore();
}

QImage scene_image(const Scene& scene, const Camera& camera, const Theme& theme, double pixel_ratio) {
    QImage image(qRound(camera.size.x * pixel_ratio), qRound(camera.size.y * pixel_ratio), QImage::Format_RGB32);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(theme.paper);
    QPainter painter(&image);
    paint_scene(painter, scene, camera, theme);
    return image;
}

}  // namespace oscilla
