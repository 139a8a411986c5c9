#include "render/charts/line_raster.h"

#include <QImage>
#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace oscilla {
namespace {

/// For each pixel the squared distance from its centre to the nearest of some segments. Lines of one pen are gathered
/// here and painted once, so that joints and crossings come out no darker than the rest.
class DistanceField {
public:
    explicit DistanceField(QSize size)
        : size_(size),
          stride_(size.width() + lanes),
          squares_(static_cast<std::size_t>(stride_) * size.height(), unreached),
          touched_(size.height(), untouched) {}

    /// Only the pixels within `reach` of the segment are sure to be set.
    void add(QPointF from, QPointF to, float reach) {
        const auto x = static_cast<float>(from.x() - 0.5);
        const auto y = static_cast<float>(from.y() - 0.5);
        const auto run = static_cast<float>(to.x() - from.x());
        const auto rise = static_cast<float>(to.y() - from.y());
        const float squared_length = run * run + rise * rise;
        const float inverse = squared_length > 1e-12F ? 1 / squared_length : 0;
        const bool is_level = std::abs(rise) < 1;
        const float slope = is_level ? 0 : run / rise;
        const float half_chord = is_level ? unreached : reach * std::sqrt(squared_length) / std::abs(rise);
        const float left = std::max(std::min(x, x + run) - reach + 1, 0.0F);
        const float right = std::min(std::max(x, x + run) + reach + 1, static_cast<float>(size_.width()));
        const int top = static_cast<int>(std::max(std::min(y, y + rise) - reach + 1, 0.0F));
        const int bottom =
            static_cast<int>(std::min(std::max(y, y + rise) + reach + 1, static_cast<float>(size_.height())));
        for (int row = top; row < bottom; ++row) {
            const float down = static_cast<float>(row) - y;
            const int first = static_cast<int>(std::max(x + slope * down - half_chord + 1, left));
            const int end = static_cast<int>(std::min(x + slope * down + half_chord + 1, right));
            if (first >= end) continue;
            touched_[row] = {std::min(touched_[row].first, first), std::max(touched_[row].end, end)};
            float* line = &squares_[static_cast<std::size_t>(row) * stride_];
            for (int column = first; column < end; column += lanes) {
                // A fixed count without branches becomes one vector instruction for each operation.
                std::array<float, lanes> held;
                std::memcpy(held.data(), line + column, sizeof held);
                for (int lane = 0; lane < lanes; ++lane) {
                    const float across = static_cast<float>(column + lane) - x;
                    const float along = (across * run + down * rise) * inverse;
                    const float share = 0.5F * (std::abs(along) - std::abs(along - 1) + 1);  // clamped to 0…1
                    const float gap_x = across - share * run;
                    const float gap_y = down - share * rise;
                    const float square = gap_x * gap_x + gap_y * gap_y;
                    held[lane] = square < held[lane] ? square : held[lane];
                }
                std::memcpy(line + column, held.data(), sizeof held);
            }
        }
    }

    /// Covers what lies within `reach` less a pixel, fades out towards `reach`, and forgets the segments.
    void paint(QImage& layer, QRgb colour, float reach) {
        for (int row = 0; row < size_.height(); ++row) {
            const auto [first, end] = std::exchange(touched_[row], untouched);
            if (first >= end) continue;
            float* line = &squares_[static_cast<std::size_t>(row) * stride_];
            auto* pixels = reinterpret_cast<QRgb*>(layer.scanLine(row));
            for (int column = first; column < end; ++column) {
                if (line[column] >= reach * reach) continue;
                const float cover = std::min(reach - std::sqrt(line[column]), 1.0F);
                pixels[column] = mixed(pixels[column], colour, static_cast<std::uint32_t>(256 * cover));
            }
            std::fill(line + first, line + end + lanes, unreached);
        }
    }

private:
    struct Columns {
        int first;
        int end;
    };
    static constexpr int lanes = 4;
    static constexpr float unreached = 1e9F;
    static constexpr Columns untouched{1 << 30, 0};

    /// With a `share` from 0 to 256, two channels at a time.
    static QRgb mixed(QRgb under, QRgb over, std::uint32_t share) {
        constexpr std::uint32_t channels = 0x00FF00FF;
        const auto mix = [&](unsigned shift) {
            return ((under >> shift & channels) * (256 - share) + (over >> shift & channels) * share) >> 8U & channels;
        };
        return mix(0) | mix(8) << 8U;
    }

    QSize size_;
    int stride_;
    std::vector<float> squares_;
    std::vector<Columns> touched_;
};

/// `dashes` are lengths that are drawn and left out in turn.
void add_dashed(DistanceField& field, const QPolygonF& points, const QList<qreal>& dashes, float reach) {
    qsizetype dash = 0;
    double left = dashes[0];
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF step = points[i] - points[i - 1];
        const double length = std::sqrt(QPointF::dotProduct(step, step));
        for (double done = 0; done < length;) {
            const bool ends = left <= length - done;
            const double next = ends ? done + left : length;
            if (dash % 2 == 0)
                field.add(points[i - 1] + done / length * step, points[i - 1] + next / length * step, reach);
            if (ends) dash = (dash + 1) % dashes.size();
            left = ends ? dashes[dash] : left - (next - done);
            done = next;
        }
    }
}

}  // namespace

void draw_lines_as_pixels(QPainter& painter, std::span<const CurveStroke> lines) {
    const QTransform to_device = painter.deviceTransform();
    const double scale = std::sqrt(std::abs(to_device.determinant()));
    QRectF bounds;
    for (const CurveStroke& line : lines) {
        const double margin = line.pen.widthF() + 2 / scale;
        bounds |= line.points.boundingRect().adjusted(-margin, -margin, margin, margin);
    }
    const QRect area = to_device.mapRect(bounds).toAlignedRect();
    QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (layer.isNull()) return;
    layer.fill(Qt::transparent);
    DistanceField field(area.size());
    const QTransform to_layer = to_device * QTransform::fromTranslate(-area.left(), -area.top());
    for (std::size_t k = 0; k < lines.size(); ++k) {
        const QPen& pen = lines[k].pen;
        const double width = std::max(scale * pen.widthF(), 0.5);
        const auto reach = static_cast<float>(width / 2 + 0.5);
        const QPolygonF points = to_layer.map(lines[k].points);
        if (QList<qreal> dashes = pen.dashPattern(); !dashes.isEmpty()) {
            for (qreal& dash : dashes) dash *= width;
            add_dashed(field, points, dashes, reach);
        } else {
            for (qsizetype i = 1; i < points.size(); ++i) field.add(points[i - 1], points[i], reach);
        }
        const QPen* next = k + 1 < lines.size() ? &lines[k + 1].pen : nullptr;
        if (next == nullptr || next->color() != pen.color() || next->widthF() != pen.widthF())
            field.paint(layer, pen.color().rgb(), reach);
    }
    painter.save();
    painter.setTransform(to_device.inverted(), true);  // which leaves the device's own pixels
    painter.drawImage(area.topLeft(), layer);
    painter.restore();
}

}  // namespace oscilla
