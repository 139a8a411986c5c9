#include "render/charts/thinning.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <unordered_set>
#include <utility>

namespace oscilla {
namespace {

using Stretch = std::vector<QPointF>;

bool has_place(QPointF point) { return std::isfinite(point.x() + point.y()); }

/// Cuts a line into its stretches inside a rectangle, after Liang and Barsky.
class Clipper {
public:
    explicit Clipper(const QRectF& area)
        : left_(area.left()), right_(area.right()), top_(area.top()), bottom_(area.bottom()) {}

    void add(QPointF point) {
        const bool inside = point.x() >= left_ && point.x() <= right_ && point.y() >= top_ && point.y() <= bottom_;
        if (inside && was_inside_) {
            stretches_.back().push_back(point);
        } else if (has_place(last_) && has_place(point)) {
            cross(point, inside);
        } else if (inside) {
            stretches_.push_back({point});
        }
        was_inside_ = inside;
        last_ = point;
    }

    std::vector<Stretch> take() { return std::move(stretches_); }

private:
    void cross(QPointF point, bool inside) {
        // Measured from the nearer end, so that a far one costs no digits.
        const bool is_reversed = point.manhattanLength() < last_.manhattanLength();
        const QPointF start = is_reversed ? point : last_;
        const QPointF step = (is_reversed ? last_ : point) - start;
        double enter = 0;
        double leave = 1;
        const auto narrow = [&](double from, double by, double low, double high) {
            if (by == 0) return from >= low && from <= high;
            enter = std::max(enter, ((by > 0 ? low : high) - from) / by);
            leave = std::min(leave, ((by > 0 ? high : low) - from) / by);
            return enter <= leave;
        };
        const bool meets = narrow(start.x(), step.x(), left_, right_) && narrow(start.y(), step.y(), top_, bottom_);
        if (!meets && !inside) return;
        if (is_reversed) std::swap(enter, leave);
        const auto at = [&](double share) {
            const QPointF place = start + share * step;
            return QPointF(std::clamp(place.x(), left_, right_), std::clamp(place.y(), top_, bottom_));
        };
        if (!was_inside_) stretches_.push_back({at(enter)});
        stretches_.back().push_back(inside ? point : at(leave));
    }

    double left_, right_, top_, bottom_;
    QPointF last_{NAN, NAN};
    bool was_inside_ = false;
    std::vector<Stretch> stretches_;
};

/// Of the points that follow each other in one column, the ends and the extremes. Where the line swings to and fro
/// within the column, one stroke between the extremes covers it all.
Stretch column_extremes(const Stretch& line, double pixel) {
    Stretch kept;
    kept.reserve(std::min<std::size_t>(line.size(), 4096));
    for (std::size_t first = 0, next = 1; first < line.size(); first = next++) {
        const double left = pixel * std::floor(line[first].x() / pixel);
        std::size_t top = first;
        std::size_t bottom = first;
        double travel = 0;
        for (; next < line.size() && line[next].x() >= left && line[next].x() < left + pixel; ++next) {
            if (line[next].y() < line[top].y()) top = next;
            if (line[next].y() > line[bottom].y()) bottom = next;
            travel += std::abs(line[next].y() - line[next - 1].y());
        }
        const double height = line[bottom].y() - line[top].y();
        if (!kept.empty() && next < line.size() && height > 4 * pixel && travel > 2 * height) {
            if (kept.back().y() > line[top].y() + height / 2) std::swap(top, bottom);
            for (const std::size_t index : {top, bottom}) kept.emplace_back(left + pixel / 2, line[index].y());
            continue;
        }
        std::size_t done = line.size();
        for (const std::size_t index : {first, std::min(top, bottom), std::max(top, bottom), next - 1}) {
            if (index != std::exchange(done, index)) kept.push_back(line[index]);
        }
    }
    return kept;
}

/// Drops the points within `tolerance` of a chord, in one pass: the directions that pass near all points since the
/// last kept one form a wedge, and the chord ends when the line leaves the wedge or turns back.
QPolygonF straightened(const Stretch& line, double tolerance) {
    QPolygonF kept{line.front()};
    kept.reserve(std::min<qsizetype>(std::ssize(line), 256));
    QPointF direction;
    double reach = 0;
    double least_slope = 0;
    double most_slope = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        QPointF step = line[i] - kept.constLast();
        if (reach > 0) {
            const double along = QPointF::dotProduct(step, direction);
            const double aside = direction.x() * step.y() - direction.y() * step.x();
            if (along >= reach && aside >= least_slope * along && aside <= most_slope * along) {
                reach = along;
                least_slope = std::max(least_slope, (aside - tolerance) / along);
                most_slope = std::min(most_slope, (aside + tolerance) / along);
                continue;
            }
            kept.append(line[i - 1]);
            step = line[i] - line[i - 1];
        }
        const double length = std::sqrt(QPointF::dotProduct(step, step));
        reach = length > tolerance ? length : 0;
        if (reach == 0) continue;
        direction = step / length;
        most_slope = tolerance / length;
        least_slope = -most_slope;
    }
    kept.append(line.back());
    return kept;
}

double squared_distance(QPointF point, QPointF from, QPointF to) {
    const QPointF step = to - from;
    const double length = QPointF::dotProduct(step, step);
    const double share = length > 0 ? std::clamp(QPointF::dotProduct(point - from, step) / length, 0.0, 1.0) : 0;
    const QPointF gap = from + share * step - point;
    return QPointF::dotProduct(gap, gap);
}

template <class Visit>
void for_each_position(const Curve& curve, const Projection& projection, Visit visit) {
    const std::size_t count = std::min(curve.x.size(), curve.y.size());
    const QPointF scale(projection.area.width() / projection.x.span(), -projection.area.height() / projection.y.span());
    const QPointF origin = projection.area.bottomLeft();
    for (std::size_t i = 0; i < count; ++i) {
        const double x = projection.x.logarithmic ? std::log10(curve.x[i]) : curve.x[i];
        const double y = projection.y.logarithmic ? std::log10(curve.y[i]) : curve.y[i];
        visit(origin + QPointF(scale.x() * (x - projection.x.low), scale.y() * (y - projection.y.low)));
    }
}

/// A line along the edge of the area stays, whatever the rounding.
QRectF with_edge(const QRectF& area) { return area.adjusted(-0.01, -0.01, 0.01, 0.01); }

}  // namespace

std::vector<QPolygonF> thinned_line(const Curve& curve, const Projection& projection, double pixel) {
    Clipper clipper(with_edge(projection.area));
    for_each_position(curve, projection, [&](QPointF position) { clipper.add(position); });
    std::vector<QPolygonF> lines;
    for (const Stretch& stretch : clipper.take()) {
        lines.push_back(straightened(column_extremes(stretch, pixel), 0.15 * pixel));
    }
    return lines;
}

QPolygonF thinned_points(const Curve& curve, const Projection& projection, double pixel) {
    const QRectF area = with_edge(projection.area);
    std::unordered_set<std::int64_t> taken;
    QPolygonF points;
    for_each_position(curve, projection, [&](QPointF position) {
        if (!has_place(position) || !area.contains(position)) return;
        const QPointF cell = (position - area.topLeft()) / pixel;
        if (taken.insert((std::llround(cell.x()) << 32) + std::llround(cell.y())).second) points.append(position);
    });
    return points;
}

std::vector<QPolygonF> clipped_line(const QPolygonF& line, const QRectF& area) {
    Clipper clipper(area);
    for (const QPointF& point : line) clipper.add(point);
    std::vector<QPolygonF> lines;
    for (const Stretch& stretch : clipper.take()) lines.emplace_back(QList<QPointF>(stretch.begin(), stretch.end()));
    return lines;
}

NearSample nearest_sample(const Chart& chart, const Projection& projection, QPointF position, double reach) {
    NearSample nearest;
    double least = reach * reach;
    for (int index = 0; index < std::ssize(chart.curves); ++index) {
        const bool is_line = chart.curves[index].style < CurveStyle::dots;
        QPointF last(NAN, NAN);
        int point = 0;
        for_each_position(chart.curves[index], projection, [&](QPointF here) {
            const QPointF from = is_line && has_place(last) ? last : here;
            if (const double distance = squared_distance(position, from, here); distance < least) {
                least = distance;
                const bool is_earlier = QPointF::dotProduct(position - (from + here) / 2, here - from) < 0;
                nearest = {index, is_earlier ? point - 1 : point};
            }
            last = here;
            ++point;
        });
    }
    return nearest;
}

}  // namespace oscilla
