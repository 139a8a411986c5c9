#pragma once

#include "core/charts/chart.h"

namespace oscilla {

/// The stretch of an axis that is shown. On a logarithmic axis the ends are decimal logarithms.
struct AxisRange {
    double low = 0;
    double high = 1;
    bool logarithmic = false;

    [[nodiscard]] double span() const { return high - low; }
    /// 0 at the low end and 1 at the high end; not finite for a value that the axis has no place for.
    [[nodiscard]] double share_of(double value) const;
    [[nodiscard]] double value_at(double share) const;
    /// The stretch between two shares; this one where doubles cannot resolve that.
    [[nodiscard]] AxisRange part(double from, double to) const;

    bool operator==(const AxisRange&) const = default;
};

struct ChartRanges {
    AxisRange x;
    AxisRange y;
    AxisRange bar;

    bool operator==(const ChartRanges&) const = default;
};

/// Ranges that hold all the data, with a little air around the curves.
ChartRanges fitted_ranges(const Chart& chart);

/// The same, but `held` stays while the data fit and fill half of it, and grows with room to spare.
ChartRanges steady_ranges(const Chart& chart, const ChartRanges& held);

/// Widens x or y, so that a unit is as long on both in an area of that size.
ChartRanges with_equal_scales(ChartRanges ranges, Vec2 area);

}  // namespace oscilla
