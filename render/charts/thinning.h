#pragma once

#include <QPolygonF>
#include <vector>

#include "render/charts/projection.h"

/// From samples to the few points that can be seen. `pixel` is the smallest visible length in the painter's units.
namespace oscilla {

/// The curve's stretches inside the area. Each column of pixels keeps its lowest and highest point, and no sample
/// lies more than about a pixel from the result.
std::vector<QPolygonF> thinned_line(const Curve& curve, const Projection& projection, double pixel);

/// The samples inside the area, one for each pixel.
QPolygonF thinned_points(const Curve& curve, const Projection& projection, double pixel);

/// The stretches of `line` inside `area`.
std::vector<QPolygonF> clipped_line(const QPolygonF& line, const QRectF& area);

struct NearSample {
    int curve = -1;
    int point = -1;
};

/// The curve that passes nearest to `position`, within `reach`, and its sample there.
NearSample nearest_sample(const Chart& chart, const Projection& projection, QPointF position, double reach);

}  // namespace oscilla
