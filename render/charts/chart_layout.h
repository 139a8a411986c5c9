#pragma once

#include <QFont>
#include <QLineF>
#include <QString>
#include <vector>

#include "core/charts/ticks.h"
#include "render/charts/projection.h"

namespace oscilla {

/// A typeset name and the left end of its baseline.
struct ChartCaption {
    Notation text;
    QPointF start;
    bool is_turned = false;  ///< reads upwards
};

struct ChartNumber {
    QString text;
    QPointF start;
};

struct LegendEntry {
    int curve = 0;
    QRectF box;
    QLineF sample;
};

/// Where everything around the curves goes. A low chart has its axes' titles at the axes' ends, where they cost no
/// room; a high one has them centred beside the axes.
struct ChartLayout {
    int em = 0;
    Projection projection;
    Ticks x_ticks;
    Ticks y_ticks;
    QRectF bar;  ///< empty without a colour map
    AxisRange bar_range;
    Ticks bar_ticks;
    ChartNumber title;
    std::vector<ChartNumber> numbers;
    std::vector<ChartCaption> captions;
    std::vector<LegendEntry> legend;

    [[nodiscard]] bool is_drawable() const { return projection.area.width() >= em && projection.area.height() >= em; }
    /// The type of the equations is small for its em.
    [[nodiscard]] double caption_size() const { return 1.2 * em; }
};

QFont chart_font(int em, bool is_title = false);

ChartLayout lay_out_chart(const Chart& chart, const ChartRanges& ranges, const QRectF& box, int em);

}  // namespace oscilla
