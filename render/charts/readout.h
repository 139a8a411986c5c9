#pragma once

#include "render/charts/chart_layout.h"
#include "render/charts/thinning.h"
#include "render/style/theme.h"

class QPainter;

namespace oscilla {

/// The sample that a pointer reads: that of a curve within `reach`, or else that of the nearest graph at its x, or
/// else the nearest of all. On a colour map, only the first.
NearSample sample_read(const Chart& chart, const Projection& projection, QPointF position, double reach);

/// "t = 1.25 s,  q₁ = 0.031 m": the sample `near`, or else the values at `position`, with a colour map's value there.
Notation readout_text(const Chart& chart, const Projection& projection, QPointF position, NearSample near);

/// Rings the sample and writes the readout in the edge of the area that is further from the pointer.
void draw_readout(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme,
                  QPointF position, NearSample near);

}  // namespace oscilla
