#include "render/charts/readout.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "render/style/lettering.h"

namespace oscilla {
namespace {

/// With the digits that tell a thousandth of the range apart.
Notation reading(const Notation& name, double value, const std::string& unit, const AxisRange& range) {
    const double resolution = std::abs(range.value_at(range.share_of(value) + 1e-3) - value);
    const double needed = std::ceil(std::log10(std::abs(value) / resolution));
    const int digits = std::isfinite(needed) ? static_cast<int>(std::clamp(needed, 3.0, 15.0)) : 3;
    std::string text = QString::fromStdString(rounded_text(value, digits)).replace(u'-', u'−').toStdString();
    if (!unit.empty()) text += (unit == "°" ? "" : " ") + unit;
    return name + Notation{{name.empty() ? text : " = " + text}};
}

double map_value(const ColourMap& map, const Projection& projection, QPointF position) {
    const QPointF low = projection.position_of({map.x_low, map.y_low});
    const QPointF high = projection.position_of({map.x_high, map.y_high});
    const double column = std::floor(map.columns * (position.x() - low.x()) / (high.x() - low.x()));
    const double row = std::floor(map.rows * (position.y() - low.y()) / (high.y() - low.y()));
    const bool is_inside = column >= 0 && column < map.columns && row >= 0 && row < map.rows;
    const std::size_t cell = is_inside ? static_cast<std::size_t>(row * map.columns + column) : map.values.size();
    return cell < map.values.size() ? map.values[cell] : NAN;
}

QPointF sample_value(const Chart& chart, NearSample near) {
    return {chart.curves[near.curve].x[near.point], chart.curves[near.curve].y[near.point]};
}

}  // namespace

NearSample sample_read(const Chart& chart, const Projection& projection, QPointF position, double reach) {
    NearSample read = nearest_sample(chart, projection, position, reach);
    if (read.point >= 0 || chart.map) return read;
    const double x = projection.value_at(position).x();
    std::pair least{true, HUGE_VAL};  // a pale curve is only the background of another
    for (int index = 0; index < std::ssize(chart.curves); ++index) {
        const Curve& curve = chart.curves[index];
        if (curve.style >= CurveStyle::dots || curve.x.empty() || curve.x.size() != curve.y.size() ||
            !std::ranges::is_sorted(curve.x) || x < curve.x.front() || x > curve.x.back())
            continue;
        int point = static_cast<int>(std::ranges::lower_bound(curve.x, x) - curve.x.begin());
        if (point > 0 && x - curve.x[point - 1] < curve.x[point] - x) --point;
        const std::pair distance{curve.pale, std::abs(projection.down(curve.y[point]) - position.y())};
        if (!std::isfinite(distance.second) || distance >= least) continue;
        least = distance;
        read = {index, point};
    }
    return read.point >= 0 ? read : nearest_sample(chart, projection, position, HUGE_VAL);
}

Notation readout_text(const Chart& chart, const Projection& projection, QPointF position, NearSample near) {
    const bool is_on_curve = near.point >= 0;
    const QPointF value = is_on_curve ? sample_value(chart, near) : projection.value_at(position);
    const bool is_named = is_on_curve && !chart.curves[near.curve].name.empty();
    const Notation comma{{",  "}};
    Notation text = reading(chart.x.name, value.x(), chart.x.unit, projection.x) + comma;
    if (is_named && chart.y.name.empty()) {
        return text + reading(chart.curves[near.curve].name, value.y(), chart.y.unit, projection.y);
    }
    if (is_named && chart.curves.size() > 1) text = chart.curves[near.curve].name + Notation{{":  "}} + text;
    text = text + reading(chart.y.name, value.y(), chart.y.unit, projection.y);
    if (!chart.map) return text;
    const double level = map_value(*chart.map, projection, position);
    return std::isfinite(level) ? text + comma + reading(chart.map->bar.name, level, chart.map->bar.unit, {0, level})
                                : text;
}

void draw_readout(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme,
                  QPointF position, NearSample near) {
    const QRectF& area = layout.projection.area;
    const double em = layout.em;
    painter.setRenderHint(QPainter::Antialiasing);
    if (near.point >= 0 &&
        area.adjusted(-1, -1, 1, 1).contains(layout.projection.position_of(sample_value(chart, near)))) {
        painter.setPen(QPen(theme.accent(chart.curves[near.curve].colour), 0.13 * em));
        painter.setBrush(theme.paper);
        painter.drawEllipse(layout.projection.position_of(sample_value(chart, near)), 0.28 * em, 0.28 * em);
    }
    const Notation text = readout_text(chart, layout.projection, position, near);
    const double natural = notation_bounds(text, layout.caption_size()).width();
    const double width = std::min(natural, area.right() - em);
    QRectF box(0, 0, width + 0.8 * em, 1.6 * em);
    box.moveLeft(std::clamp(position.x() - box.width() / 2, 0.0, std::max(0.0, area.right() - box.width() - 2)));
    box.moveTop(position.y() < area.center().y() ? area.bottom() - box.height() - 2 : area.top() + 2);
    painter.setPen(QPen(theme.wash(theme.faint, 0.6), 1));
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(box, 0.25 * em, 0.25 * em);
    draw_notation(painter, box.topLeft() + em * QPointF(0.4, 1.15), text, layout.caption_size() * width / natural,
                  theme.ink);
}

}  // namespace oscilla
