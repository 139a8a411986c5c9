#pragma once

#include <QRectF>

#include "core/charts/chart.h"
#include "render/style/theme.h"

class QPainter;

namespace oscilla {

/// Draws what `ChartView` shows, as vectors and without a background. It needs no window and works on any
/// thread. `text_size` is the em of the labels in the painter's units; lines and margins scale with it.
void paint_chart(QPainter& painter, const QRectF& box, const Chart& chart, const Theme& theme, double text_size);

}  // namespace oscilla
