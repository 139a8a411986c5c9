#include "core/live/reply.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/numbers.h"
#include "core/charts/ticks.h"

namespace oscilla::live {
namespace {

/// The size of a chart's numbers, in pixels.
constexpr double chart_em = 12.5;

/// Of the samples that follow each other in one column of half a pixel, the ends and the extremes.
Curve thinned(const Curve& curve, const AxisRange& x, double width) {
    Curve kept;
    const std::size_t count = std::min(curve.x.size(), curve.y.size());
    const bool may_thin = curve.style < CurveStyle::dots && !x.logarithmic;
    const double columns_per_unit = 2 * width / x.span();
    const auto column = [&](std::size_t k) {
        return std::isfinite(curve.y[k]) ? std::floor(columns_per_unit * (curve.x[k] - x.low)) : NAN;
    };
    for (std::size_t first = 0, next = 1; first < count; first = next++) {
        std::size_t low = first;
        std::size_t high = first;
        for (const double own = column(first); may_thin && next < count && column(next) == own; ++next) {
            if (curve.y[next] < curve.y[low]) low = next;
            if (curve.y[next] > curve.y[high]) high = next;
        }
        std::size_t done = count;
        for (const std::size_t k : {first, std::min(low, high), std::max(low, high), next - 1}) {
            if (k == std::exchange(done, k)) continue;
            kept.x.push_back(curve.x[k]);
            kept.y.push_back(curve.y[k]);
        }
    }
    return kept;
}

/// The value of a graph at the cursor, to a ten-thousandth of the axis. Empty where it has none.
std::string reading_at(const Curve& curve, double cursor, const ChartRanges& ranges) {
    if (curve.x.empty() || cursor < curve.x.front() || cursor > curve.x.back() + ranges.x.span() / 200) return "";
    const std::size_t after = std::ranges::upper_bound(curve.x, cursor) - curve.x.begin();
    const double value = after == curve.x.size()
                             ? curve.y.back()
                             : std::lerp(curve.y[after - 1], curve.y[after],
                                         (cursor - curve.x[after - 1]) / (curve.x[after] - curve.x[after - 1]));
    if (!std::isfinite(value)) return "";
    const double pitch = std::pow(10.0, std::floor(std::log10(ranges.y.span())) - 3);
    return with_minus_sign(rounded_text(pitch * std::round(value / pitch), 8));
}

Value axis_value(const Axis& axis, const AxisRange& range, double room) {
    const Ticks ticks = axis_ticks(axis, range, room);
    List marks;
    for (const Tick& tick : ticks.marks) marks.emplace_back(List{tick.value, tick.label});
    return Record{{"low", range.low},
                  {"high", range.high},
                  {"logarithmic", range.logarithmic},
                  {"ticks", std::move(marks)},
                  {"title", notation_value(axis.places.empty() ? axis_title(axis, ticks) : Notation{})},
                  {"unit", axis.unit}};
}

}  // namespace

Value Reply::add(std::span<const double> run) {
    numbers.insert(numbers.end(), run.begin(), run.end());
    return List{static_cast<int>(numbers.size() - run.size()), static_cast<int>(run.size())};
}

Vec2 pair_in(const Value& pair, Vec2 otherwise) {
    return {pair.item(0).number(otherwise.x), pair.item(1).number(otherwise.y)};
}

Value notation_value(const Notation& notation) {
    List runs;
    for (const Glyphs& run : notation) runs.emplace_back(List{run.text, run.italic, run.level, run.dots});
    return runs;
}

Value scene_value(Reply& reply, const Scene& scene, const Camera& camera) {
    const Box view = camera.visible();
    std::vector<double> shapes;
    List labels;
    for (const Shape& shape : scene) {
        const Box box = bounds(shape);
        if (!(box.low.x <= view.high.x && box.high.x >= view.low.x && box.low.y <= view.high.y &&
              box.high.y >= view.low.y))
            continue;
        const auto add = [&](double size, std::span<const Vec2> points) {
            shapes.insert(shapes.end(), {static_cast<double>(shape.form.index()), static_cast<double>(shape.paint.tone),
                                         shape.paint.level, shape.paint.strength, shape.role == Role::body ? 1.0 : 0.0,
                                         size * camera.zoom, static_cast<double>(points.size())});
            for (const Vec2 point : points) {
                const Vec2 pixel = camera.to_pixels(point);
                shapes.insert(shapes.end(), {pixel.x, pixel.y});
            }
        };
        if (const auto* stroke = std::get_if<Stroke>(&shape.form)) {
            add(stroke->width, stroke->points);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            add(0, polygon->points);
        } else if (const auto* disc = std::get_if<Disc>(&shape.form)) {
            add(disc->radius, {&disc->centre, 1});
        } else {
            const auto& label = std::get<Label>(shape.form);
            add(label.size, {&label.centre, 1});
            labels.push_back(notation_value(label.text));
        }
    }
    return Record{{"size", camera.size}, {"shapes", reply.add(shapes)}, {"labels", std::move(labels)}};
}

Value chart_value(Reply& reply, const Chart& chart, ChartRanges ranges, Vec2 size) {
    const Vec2 corner{3.7 * chart_em, 0.6 * chart_em};
    const Vec2 area{std::max(size.x - corner.x - (chart.map ? 5 : 0.6) * chart_em, chart_em),
                    std::max(size.y - corner.y - 1.8 * chart_em, chart_em)};
    if (chart.equal_scales) ranges = with_equal_scales(ranges, area);
    const double rows = area.y / (1.9 * chart_em);
    List curves;
    for (const Curve& curve : chart.curves) {
        const Curve kept = thinned(curve, ranges.x, area.x);
        Record fields{{"name", notation_value(curve.name)},
                      {"colour", curve.colour},
                      {"style", static_cast<int>(curve.style)},
                      {"pale", curve.pale},
                      {"emphasised", curve.emphasised},
                      {"x", reply.add(kept.x)},
                      {"y", reply.add(kept.y)}};
        if (curve.marker && std::isfinite(curve.marker->x + curve.marker->y)) fields.set("marker", *curve.marker);
        if (chart.cursor && !curve.name.empty()) fields.set("reading", reading_at(curve, *chart.cursor, ranges));
        curves.emplace_back(std::move(fields));
    }
    Record fields{{"size", size},
                  {"em", chart_em},
                  {"area", List{corner.x, corner.y, area.x, area.y}},
                  {"title", chart.title},
                  {"x", axis_value(chart.x, ranges.x, area.x / (4 * chart_em))},
                  {"y", axis_value(chart.y, ranges.y, rows)},
                  {"curves", std::move(curves)}};
    if (chart.cursor) fields.set("cursor", *chart.cursor);
    if (const std::optional<ColourMap>& map = chart.map) {
        fields.set("map", Record{{"columns", map->columns},
                                 {"rows", map->rows},
                                 {"values", reply.add(std::vector<double>(map->values.begin(), map->values.end()))},
                                 {"corners", List{map->x_low, map->y_low, map->x_high, map->y_high}},
                                 {"bar", axis_value(map->bar, ranges.bar, rows)},
                                 {"heat", map->scale == ColourScale::heat}});
    }
    return fields;
}

}  // namespace oscilla::live
