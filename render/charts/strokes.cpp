#include "render/charts/strokes.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <utility>

#include "core/base/parallel.h"
#include "render/charts/line_raster.h"
#include "render/charts/thinning.h"

namespace oscilla {
namespace {

constexpr double paleness = 0.4;

/// From this count on, marks are small and stamped from one picture.
constexpr int crowd = 150;

/// More curves than this are thinned on all cores, and the pale ones less finely.
constexpr std::size_t most_distinct_curves = 100;

enum class StrokeDepth { faded, pale, plain, emphasised };
using LayeredStrokes = std::vector<std::pair<StrokeDepth, CurveStroke>>;

/// Cuts what lies right of `edge` off the stroke and gives it in a paler colour.
void add_with_forecast(LayeredStrokes& strokes, StrokeDepth depth, const CurveStroke& stroke, double edge,
                       const Theme& theme) {
    const QRectF bounds = stroke.points.boundingRect().adjusted(-1, -1, 1, 1);
    if (!(edge < bounds.right() - 1)) {
        strokes.emplace_back(depth, stroke);
        return;
    }
    QPen pale = stroke.pen;
    pale.setColor(theme.wash(pale.color(), paleness));
    const auto add_side = [&](double left, double right, StrokeDepth side_depth, const QPen& pen) {
        if (left >= right) return;
        const QRectF side(left, bounds.top(), right - left, bounds.height());
        std::vector<QPolygonF> pieces =
            stroke.is_line() ? clipped_line(stroke.points, side) : std::vector{stroke.points};
        if (!stroke.is_line()) pieces.front().removeIf([&](QPointF point) { return !side.contains(point); });
        for (const QPolygonF& piece : pieces) strokes.emplace_back(side_depth, CurveStroke{piece, pen, stroke.style});
    };
    add_side(std::max(edge, bounds.left()), bounds.right(),
             depth == StrokeDepth::pale ? StrokeDepth::faded : StrokeDepth::pale, pale);
    add_side(bounds.left(), edge, depth, stroke.pen);
}

void draw_mark(QPainter& painter, QPointF centre, const CurveStroke& stroke, double radius) {
    painter.setPen(stroke.style == CurveStyle::dots ? QPen(Qt::NoPen) : stroke.pen);
    painter.setBrush(stroke.style == CurveStyle::dots ? QBrush(stroke.pen.color()) : QBrush());
    if (stroke.style != CurveStyle::crosses) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    for (const double slope : {-1.0, 1.0}) {
        const QPointF arm(0.9 * radius, 0.9 * slope * radius);
        painter.drawLine(centre - arm, centre + arm);
    }
}

void draw_marks(QPainter& painter, const CurveStroke& stroke, int em) {
    const bool is_crowded = stroke.points.size() >= crowd;
    const double dot_radius = (is_crowded ? 0.8 : 1.5) * stroke.pen.widthF();
    const double radius = stroke.style == CurveStyle::dots ? dot_radius : (is_crowded ? 0.22 : 0.34) * em;
    if (!is_crowded || !draws_pixels(painter)) {
        for (const QPointF& point : stroke.points) draw_mark(painter, point, stroke, radius);
        return;
    }
    const double pixel = pixel_length(painter, em);
    const int side = 2 * static_cast<int>(std::ceil((radius + stroke.pen.widthF()) / pixel)) + 1;
    const QPointF middle = QPointF(side, side) * pixel / 2;
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    QPainter stamp_painter(&stamp);
    stamp_painter.setRenderHint(QPainter::Antialiasing);
    stamp_painter.scale(1 / pixel, 1 / pixel);
    draw_mark(stamp_painter, middle, stroke, radius);
    stamp_painter.end();
    stamp.setDevicePixelRatio(1 / pixel);
    for (const QPointF& point : stroke.points) painter.drawImage(point - middle, stamp);
}

void draw_stroke_line(QPainter& painter, const CurveStroke& stroke) {
    QPen pen = stroke.pen;
    painter.setBrush(Qt::NoBrush);
    if (stroke.style == CurveStyle::solid) pen.setCapStyle(Qt::RoundCap);
    pen.setJoinStyle(Qt::RoundJoin);
    painter.setPen(pen);
    painter.drawPolyline(stroke.points);
}

}  // namespace

bool draws_pixels(const QPainter& painter) { return painter.paintEngine()->type() == QPaintEngine::Raster; }

double pixel_length(const QPainter& painter, int em) {
    return draws_pixels(painter) ? 1 / std::sqrt(std::abs(painter.deviceTransform().determinant())) : em / 40.0;
}

QPen curve_pen(const Curve& curve, const Theme& theme, int em) {
    const QColor colour = theme.accent(curve.colour);
    const double weight = curve.emphasised ? 0.22 : 0.135;
    QPen pen(curve.pale ? theme.wash(colour, paleness) : colour, weight * em, Qt::SolidLine, Qt::SquareCap);
    if (curve.style == CurveStyle::dashed) pen.setDashPattern({2.5, 3});
    if (curve.style == CurveStyle::dotted) pen.setDashPattern({0.1, 2.2});
    return pen;
}

std::vector<CurveStroke> curve_strokes(const Chart& chart, const ChartLayout& layout, const Theme& theme,
                                       double pixel) {
    const double edge = chart.dim_from ? layout.projection.across(*chart.dim_from) : INFINITY;
    const bool is_cloud = chart.curves.size() > most_distinct_curves;
    std::vector<LayeredStrokes> of_curves(chart.curves.size());
    for_each_task(chart.curves.size(), is_cloud ? 0 : 1, [&](std::size_t k) {
        const Curve& curve = chart.curves[k];
        StrokeDepth depth = curve.pale ? StrokeDepth::pale : StrokeDepth::plain;
        if (curve.emphasised) depth = StrokeDepth::emphasised;
        const QPen pen = curve_pen(curve, theme, layout.em);
        const std::vector<QPolygonF> pieces =
            curve.style < CurveStyle::dots
                ? thinned_line(curve, layout.projection, is_cloud && curve.pale ? 2 * pixel : pixel)
                : std::vector{thinned_points(curve, layout.projection, pixel)};
        for (const QPolygonF& piece : pieces)
            add_with_forecast(of_curves[k], depth, {piece, pen, curve.style}, edge, theme);
    });
    LayeredStrokes layered;
    for (LayeredStrokes& own : of_curves) std::ranges::move(own, std::back_inserter(layered));
    std::ranges::stable_sort(layered, {}, &LayeredStrokes::value_type::first);
    std::vector<CurveStroke> strokes;
    strokes.reserve(layered.size());
    for (auto& entry : layered) strokes.push_back(std::move(entry.second));
    return strokes;
}

void draw_curve_strokes(QPainter& painter, std::span<const CurveStroke> strokes, int em) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (auto next = strokes.begin(); next != strokes.end();) {
        if (!next->is_line()) {
            draw_marks(painter, *next++, em);
        } else if (draws_pixels(painter)) {
            const auto end = std::find_if_not(next, strokes.end(), std::mem_fn(&CurveStroke::is_line));
            draw_lines_as_pixels(painter, {std::exchange(next, end), end});
        } else {
            draw_stroke_line(painter, *next++);
        }
    }
}

}  // namespace oscilla
