#pragma once

#include <QPen>
#include <QPolygonF>
#include <span>
#include <vector>

#include "render/charts/chart_layout.h"
#include "render/style/theme.h"

class QPainter;

namespace oscilla {

/// A stretch of a curve, or its marks, ready to draw.
struct CurveStroke {
    QPolygonF points;
    QPen pen;
    CurveStyle style = CurveStyle::solid;

    [[nodiscard]] bool is_line() const { return style < CurveStyle::dots; }
};

QPen curve_pen(const Curve& curve, const Theme& theme, int em);

/// All curves, thinned and clipped, from back to front. `pixel` is the smallest visible length.
std::vector<CurveStroke> curve_strokes(const Chart& chart, const ChartLayout& layout, const Theme& theme, double pixel);

void draw_curve_strokes(QPainter& painter, std::span<const CurveStroke> strokes, int em);

/// The length of a pixel in the painter's units; for vectors, of a detail that print still shows.
double pixel_length(const QPainter& painter, int em);
bool draws_pixels(const QPainter& painter);

}  // namespace oscilla
