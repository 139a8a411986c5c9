#pragma once

#include <QRectF>

#include "core/charts/ranges.h"

namespace oscilla {

/// Between values and the painter's units.
struct Projection {
    QRectF area;
    AxisRange x;
    AxisRange y;

    [[nodiscard]] double across(double value) const { return area.left() + area.width() * x.share_of(value); }
    [[nodiscard]] double down(double value) const { return area.bottom() - area.height() * y.share_of(value); }
    [[nodiscard]] QPointF position_of(QPointF value) const { return {across(value.x()), down(value.y())}; }
    /// From (0, 0) in the area's lower left corner to (1, 1) in the upper right.
    [[nodiscard]] QPointF shares_at(QPointF position) const {
        return {(position.x() - area.left()) / area.width(), (area.bottom() - position.y()) / area.height()};
    }
    [[nodiscard]] QPointF value_at(QPointF position) const {
        const QPointF shares = shares_at(position);
        return {x.value_at(shares.x()), y.value_at(shares.y())};
    }
};

}  // namespace oscilla
