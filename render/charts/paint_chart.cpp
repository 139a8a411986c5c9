#include "render/charts/paint_chart.h"

#include <QPainter>

#include "render/charts/backdrop.h"
#include "render/charts/paint_block_diagram.h"
#include "render/charts/strokes.h"

namespace oscilla {

void paint_chart(QPainter& painter, const QRectF& box, const Chart& chart, const Theme& theme, double text_size) {
    if (chart.diagram) return paint_block_diagram(painter, box, *chart.diagram, theme, text_size);
    // Qt knows only whole font sizes, so the chart is laid out for one and then scaled.
    const int em = draws_pixels(painter) ? std::max(qRound(text_size), 6) : 16;
    const double scale = text_size / em;
    const ChartLayout layout = lay_out_chart(chart, fitted_ranges(chart), {QPointF(), box.size() / scale}, em);
    if (!layout.is_drawable()) return;
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    draw_backdrop(painter, chart, layout, theme);
    if (chart.map) draw_colour_map(painter, *chart.map, layout, theme);
    draw_curve_strokes(painter, curve_strokes(chart, layout, theme, pixel_length(painter, em)), em);
    draw_instant(painter, chart, layout, theme);
    painter.restore();
}

}  // namespace oscilla
