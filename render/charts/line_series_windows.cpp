#include <QPainter>

#include "render/charts/line_series.h"

namespace oscilla {

// The program for Windows comes without Qt Charts, and draws sparse curves as it does dense ones.
struct LineSeries::Plot {};

LineSeries::LineSeries() = default;
LineSeries::~LineSeries() = default;

void LineSeries::draw(QPainter& painter, const QRectF& /*box*/, std::span<const CurveStroke> strokes, int em) {
    painter.setRenderHint(QPainter::Antialiasing);
    draw_curve_strokes(painter, strokes, em);
}

}  // namespace oscilla
