#pragma once

#include "core/formula/expression.h"

namespace oscilla {

/// Bounds on a value. Running a formula on these bounds it over a whole range of its arguments.
struct Interval {
    double low = 0;
    double high = 0;

    Interval() = default;
    explicit Interval(double point) : low(point), high(point) {}
    Interval(double from, double to) : low(from), high(to) {}

    [[nodiscard]] double width() const { return high - low; }
    [[nodiscard]] bool holds(double point) const { return low <= point && point <= high; }
};

/// `b` is ignored where `op` takes one operand.
Interval apply(Op op, Interval a, Interval b);

}  // namespace oscilla
