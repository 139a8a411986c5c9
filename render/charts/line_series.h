#pragma once

#include <QRectF>
#include <memory>
#include <span>

#include "render/charts/strokes.h"

namespace oscilla {

/// Draws the curves of a live chart with Qt Charts, which no other file includes. The module is bound to the
/// application's thread and slow on dense curves, so exports and crowded charts use `draw_curve_strokes`.
class LineSeries {
public:
    LineSeries();
    LineSeries(const LineSeries&) = delete;
    LineSeries& operator=(const LineSeries&) = delete;
    ~LineSeries();

    /// `box` holds all strokes. Series whose points and pen are as in the last call are not computed again.
    void draw(QPainter& painter, const QRectF& box, std::span<const CurveStroke> strokes, int em);

private:
    struct Plot;
    std::unique_ptr<Plot> plot_;
};

}  // namespace oscilla
