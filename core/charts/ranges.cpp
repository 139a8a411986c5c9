#include "core/charts/ranges.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oscilla {
namespace {

constexpr double largest_end = 1e300;
constexpr double air = 0.06;
constexpr double room_to_grow = 0.2;

bool is_resolvable(double low, double high) {
    return high - low > 1e-13 * std::max({std::abs(low), std::abs(high), 1e-280});
}

/// What the data need of one axis.
class AxisNeed {
public:
    explicit AxisNeed(const Axis& axis) : axis_(axis), floor_(axis.logarithmic ? 0 : -largest_end) {}

    [[nodiscard]] bool admits(double value) const { return value > floor_ && value < largest_end; }
    void add(double value) {
        if (!admits(value)) return;
        low_ = std::min(low_, value);
        high_ = std::max(high_, value);
    }
    void make_symmetric() {
        if (axis_.logarithmic || low_ > high_) return;
        high_ = std::max(-low_, high_);
        low_ = -high_;
    }

    /// `margin` is the share of the span that is added at each free end.
    [[nodiscard]] AxisRange fitted(double margin) const {
        const auto [low, high] = ends();
        if (!is_resolvable(low, high)) return around(is_given(axis_.low) ? low : high);
        return padded(low, high, margin);
    }

    [[nodiscard]] AxisRange steady(const AxisRange& held, double margin) const {
        const auto [low, high] = ends();
        if (!is_resolvable(low, high)) return fitted(margin);
        const AxisRange wanted = padded(low, high, margin);
        if (wanted.span() < 0.45 * held.span()) return wanted;
        AxisRange range = held;
        if (low < held.low) range.low = wanted.low - room_to_grow * wanted.span();
        if (high > held.high) range.high = wanted.high + room_to_grow * wanted.span();
        if (is_given(axis_.low)) range.low = low;
        if (is_given(axis_.high)) range.high = high;
        return range;
    }

private:
    [[nodiscard]] bool is_given(const std::optional<double>& end) const { return end && admits(*end); }
    [[nodiscard]] double scaled(double value) const { return axis_.logarithmic ? std::log10(value) : value; }

    [[nodiscard]] std::pair<double, double> ends() const {
        const bool has_data = low_ <= high_;
        const double low = has_data ? scaled(low_) : 0;
        const double high = has_data ? scaled(high_) : 1;
        return {is_given(axis_.low) ? scaled(axis_.low.value_or(1)) : low,
                is_given(axis_.high) ? scaled(axis_.high.value_or(1)) : high};
    }

    [[nodiscard]] AxisRange padded(double low, double high, double margin) const {
        const double extra = margin * (high - low);
        return {is_given(axis_.low) ? low : low - extra, is_given(axis_.high) ? high : high + extra, axis_.logarithmic};
    }

    [[nodiscard]] AxisRange around(double centre) const {
        const double half = axis_.logarithmic || std::abs(centre) < 1e-280 ? 1 : 0.1 * std::abs(centre);
        if (is_given(axis_.low) && !is_given(axis_.high)) return {centre, centre + half, axis_.logarithmic};
        return {centre - half, centre + half, axis_.logarithmic};
    }

    const Axis& axis_;
    double floor_;
    double low_ = std::numeric_limits<double>::infinity();
    double high_ = -std::numeric_limits<double>::infinity();
};

struct ChartNeeds {
    AxisNeed x;
    AxisNeed y;
    double x_margin = 0;  ///< graphs of functions run from edge to edge
    double y_margin = air;
};

ChartNeeds needs_of(const Chart& chart) {
    ChartNeeds needs{AxisNeed(chart.x), AxisNeed(chart.y)};
    const AxisRange window = needs.x.fitted(0);
    const bool is_windowed = chart.x.low && chart.x.high;
    const double from = is_windowed ? window.value_at(-1e-9) : -largest_end;
    const double to = is_windowed ? window.value_at(1 + 1e-9) : largest_end;
    for (const Curve& curve : chart.curves) {
        bool turns_back = curve.style >= CurveStyle::dots;
        const std::size_t count = std::min(curve.x.size(), curve.y.size());
        for (std::size_t i = 0; i < count; ++i) {
            const double x = curve.x[i];
            if (i > 0 && x < curve.x[i - 1]) turns_back = true;
            needs.x.add(x);
            if (x >= from && x <= to) needs.y.add(curve.y[i]);
        }
        if ((turns_back && count > 0) || chart.equal_scales) needs.x_margin = air;
    }
    if (chart.map) {
        for (const double x : {chart.map->x_low, chart.map->x_high}) needs.x.add(x);
        for (const double y : {chart.map->y_low, chart.map->y_high}) needs.y.add(y);
        needs.x_margin = needs.y_margin = 0;
    }
    return needs;
}

AxisNeed bar_need(const ColourMap& map) {
    AxisNeed need(map.bar);
    for (const float value : map.values) need.add(value);
    if (map.scale == ColourScale::signed_values) need.make_symmetric();
    return need;
}

}  // namespace

double AxisRange::share_of(double value) const { return ((logarithmic ? std::log10(value) : value) - low) / span(); }

double AxisRange::value_at(double share) const {
    const double scaled = low + share * span();
    return logarithmic ? std::pow(10.0, scaled) : scaled;
}

AxisRange AxisRange::part(double from, double to) const {
    const AxisRange range{low + from * span(), low + to * span(), logarithmic};
    const double limit = logarithmic ? std::log10(largest_end) : largest_end;
    const bool is_fine = is_resolvable(range.low, range.high) && (!logarithmic || range.span() > 1e-12);
    return is_fine && range.low > -limit && range.high < limit ? range : *this;
}

ChartRanges fitted_ranges(const Chart& chart) {
    const ChartNeeds needs = needs_of(chart);
    return {needs.x.fitted(needs.x_margin), needs.y.fitted(needs.y_margin),
            chart.map ? bar_need(*chart.map).fitted(0) : AxisRange{}};
}

ChartRanges steady_ranges(const Chart& chart, const ChartRanges& held) {
    const ChartNeeds needs = needs_of(chart);
    ChartRanges ranges{needs.x.fitted(needs.x_margin), needs.y.fitted(needs.y_margin)};
    if (chart.map) {
        const AxisNeed bar = bar_need(*chart.map);
        ranges.bar = bar.steady(held.bar, 0);
        return ranges;
    }
    // A graph whose start stays is being written on. One whose start moves is a window, which follows exactly.
    const bool is_growing = ranges.x.low == held.x.low && !chart.x.logarithmic;
    if (needs.x_margin > 0 || is_growing) ranges.x = needs.x.steady(held.x, needs.x_margin);
    ranges.y = needs.y.steady(held.y, needs.y_margin);
    return ranges;
}

ChartRanges with_equal_scales(ChartRanges ranges, Vec2 area) {
    const double ratio = (ranges.x.span() / area.x) / (ranges.y.span() / area.y);
    if (ratio < 1) ranges.x = ranges.x.part(0.5 - 0.5 / ratio, 0.5 + 0.5 / ratio);
    if (ratio > 1) ranges.y = ranges.y.part(0.5 - 0.5 * ratio, 0.5 + 0.5 * ratio);
    return ranges;
}

}  // namespace oscilla
