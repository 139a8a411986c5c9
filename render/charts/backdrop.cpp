#include "render/charts/backdrop.h"

#include <QImage>
#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "render/charts/strokes.h"
#include "render/style/lettering.h"

namespace oscilla {
namespace {

/// Draws thin upright and level lines, on whole pixels where there are pixels.
class Hairlines {
public:
    Hairlines(QPainter& painter, int em)
        : painter_(painter), pixel_(pixel_length(painter, em)), is_raster_(draws_pixels(painter)) {
        width_ = is_raster_ ? pixel_ * std::max(1.0, std::round(em / 15.0 / pixel_)) : em / 18.0;
    }

    void upright(double x, double top, double bottom, const QColor& colour) { line({x, top}, {x, bottom}, colour); }
    void level(double y, double left, double right, const QColor& colour) { line({left, y}, {right, y}, colour); }
    void frame(const QRectF& box, const QColor& colour) {
        for (const double x : {box.left(), box.right()}) upright(x, box.top(), box.bottom(), colour);
        for (const double y : {box.top(), box.bottom()}) level(y, box.left(), box.right(), colour);
    }

private:
    void line(QPointF from, QPointF to, const QColor& colour) {
        painter_.setRenderHint(QPainter::Antialiasing, !is_raster_);
        if (is_raster_) {
            const QPointF half = QPointF(width_, width_) / 2 - QPointF(pixel_, pixel_) / 100;
            painter_.fillRect(QRectF(from - half, QSizeF(to.x() - from.x() + width_, to.y() - from.y() + width_)),
                              colour);
            return;
        }
        painter_.setPen(QPen(colour, width_, Qt::SolidLine, Qt::SquareCap));
        painter_.drawLine(from, to);
    }

    QPainter& painter_;
    double pixel_;
    bool is_raster_;
    double width_ = 0;
};

QColor scale_colour(ColourScale scale, double level, const Theme& theme) {
    return scale == ColourScale::heat ? heat_colour(level) : signed_colour(level, theme);
}

QColor grid_colour(const Tick& tick, const Theme& theme) {
    if (tick.label.empty()) return theme.wash(theme.grid, 0.55);
    return tick.value == 0 ? theme.wash(theme.faint, 0.55) : theme.grid;
}

void draw_axes(Hairlines& lines, const ChartLayout& layout, const Theme& theme) {
    const Projection& projection = layout.projection;
    const QRectF& area = projection.area;
    const auto length = [&](const Tick& tick) { return (tick.label.empty() ? 0.12 : 0.22) * layout.em; };
    for (const Tick& tick : layout.x_ticks.marks) {
        const double x = projection.across(tick.value);
        if (std::abs(x - area.center().x()) > area.width() / 2 + 0.5) continue;
        lines.upright(x, area.top(), area.bottom(), grid_colour(tick, theme));
        lines.upright(x, area.bottom(), area.bottom() + length(tick), theme.faint);
    }
    for (const Tick& tick : layout.y_ticks.marks) {
        const double y = projection.down(tick.value);
        if (std::abs(y - area.center().y()) > area.height() / 2 + 0.5) continue;
        lines.level(y, area.left(), area.right(), grid_colour(tick, theme));
        lines.level(y, area.left() - length(tick), area.left(), theme.faint);
    }
    lines.frame(area, theme.faint);
}

void draw_colour_bar(QPainter& painter, ColourScale scale, const ChartLayout& layout, const Theme& theme) {
    constexpr int shades = 96;
    const QRectF& bar = layout.bar;
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Each shade reaches under the next one, so that a viewer's smoothing shows no seams.
    for (int shade = 0; shade < shades; ++shade) {
        const double bottom = bar.bottom() - bar.height() * shade / shades;
        const double top = std::max(bar.top(), bottom - 3 * bar.height() / shades);
        painter.fillRect(QRectF(bar.left(), top, bar.width(), bottom - top),
                         scale_colour(scale, (shade + 0.5) / shades, theme));
    }
    Hairlines lines(painter, layout.em);
    lines.frame(bar, theme.faint);
    for (const Tick& tick : layout.bar_ticks.marks) {
        const double y = bar.bottom() - bar.height() * layout.bar_range.share_of(tick.value);
        if (!tick.label.empty()) lines.level(y, bar.right(), bar.right() + 0.22 * layout.em, theme.faint);
    }
}

void draw_chart_text(QPainter& painter, const ChartLayout& layout, const Theme& theme) {
    painter.setPen(theme.wash(theme.ink, 0.88));
    painter.setFont(chart_font(layout.em));
    for (const ChartNumber& number : layout.numbers) painter.drawText(number.start, number.text);
    if (!layout.title.text.isEmpty()) {
        painter.setPen(theme.ink);
        painter.setFont(chart_font(layout.em, true));
        painter.drawText(layout.title.start, layout.title.text);
    }
    for (const ChartCaption& caption : layout.captions) {
        painter.save();
        painter.translate(caption.start);
        if (caption.is_turned) painter.rotate(-90);
        draw_notation(painter, {}, caption.text, layout.caption_size(), theme.ink);
        painter.restore();
    }
}

/// For each of `count` pixels along an axis the cell it shows, or −1.
std::vector<int> cells_along(const AxisRange& range, double low, double high, int cells, int count) {
    const double first = range.share_of(low);
    const double last = range.share_of(high);
    std::vector<int> indices(count, -1);
    for (int i = 0; i < count; ++i) {
        const double share = ((i + 0.5) / count - first) / (last - first);
        if (share >= 0 && share < 1) indices[i] = static_cast<int>(share * cells);
    }
    return indices;
}

}  // namespace

void draw_backdrop(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme) {
    Hairlines lines(painter, layout.em);
    draw_axes(lines, layout, theme);
    if (chart.map) draw_colour_bar(painter, chart.map->scale, layout, theme);
    draw_chart_text(painter, layout, theme);
    std::vector<CurveStroke> samples;
    for (const auto& [index, box, sample] : layout.legend) {
        const Curve& curve = chart.curves[index];
        const bool is_line = curve.style < CurveStyle::dots;
        samples.push_back({is_line ? QPolygonF{sample.p1(), sample.p2()} : QPolygonF{sample.center()},
                           curve_pen(curve, theme, layout.em), curve.style});
    }
    draw_curve_strokes(painter, samples, layout.em);
}

void draw_colour_map(QPainter& painter, const ColourMap& map, const ChartLayout& layout, const Theme& theme) {
    if (map.columns < 1 || map.rows < 1 || std::ssize(map.values) < std::ptrdiff_t{map.columns} * map.rows) return;
    std::array<QRgb, 256> shades{};
    for (std::size_t i = 0; i < shades.size(); ++i) {
        shades[i] = scale_colour(map.scale, static_cast<double>(i) / (shades.size() - 1), theme).rgb();
    }
    const auto& [area, x, y] = layout.projection;
    const QSize size = (area.size() / pixel_length(painter, layout.em)).toSize().expandedTo({1, 1});
    const std::vector<int> columns = cells_along(x, map.x_low, map.x_high, map.columns, size.width());
    const std::vector<int> rows = cells_along(y, map.y_low, map.y_high, map.rows, size.height());
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    std::vector<QRgb> line(columns.size(), 0);
    for (int i = 0; i < size.height(); ++i) {
        if (i == 0 || rows[i] != rows[i - 1]) {
            std::ranges::transform(columns, line.begin(), [&](int column) -> QRgb {
                if (column < 0 || rows[i] < 0) return 0;
                const double level =
                    layout.bar_range.share_of(map.values[std::ptrdiff_t{rows[i]} * map.columns + column]);
                return std::isnan(level) ? 0 : shades[static_cast<std::size_t>(std::clamp(256 * level, 0.0, 255.0))];
            });
        }
        std::memcpy(image.scanLine(size.height() - 1 - i), line.data(), line.size() * sizeof(QRgb));
    }
    painter.drawImage(area, image);
    Hairlines(painter, layout.em).frame(area, theme.faint);
}

void draw_instant(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme) {
    const QRectF& area = layout.projection.area;
    const auto is_inside = [&](QPointF point) {
        return std::isfinite(point.x() + point.y()) && area.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point);
    };
    if (const double x = layout.projection.across(chart.cursor.value_or(NAN)); is_inside({x, area.top()})) {
        if (chart.map) Hairlines(painter, 3 * layout.em).upright(x, area.top(), area.bottom(), theme.paper);
        Hairlines(painter, layout.em).upright(x, area.top(), area.bottom(), theme.ink);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.paper, 0.09 * layout.em));
    for (const Curve& curve : chart.curves) {
        const Vec2 marker = curve.marker.value_or(Vec2{NAN, NAN});
        const QPointF centre = layout.projection.position_of({marker.x, marker.y});
        if (!is_inside(centre)) continue;
        painter.setBrush(curve_pen(curve, theme, layout.em).color());
        painter.drawEllipse(centre, 0.33 * layout.em, 0.33 * layout.em);
    }
}

}  // namespace oscilla
