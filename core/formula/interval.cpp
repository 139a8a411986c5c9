#include "core/formula/interval.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/formula/arithmetic.h"

namespace oscilla {
namespace {

Interval anything() { return {-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()}; }

/// Exact where `op` is monotonic in each operand.
Interval by_corners(Op op, Interval a, Interval b) {
    Interval result(apply(op, a.low, b.low));
    const auto widen = [&](double x, double y) {
        const double corner = apply(op, x, y);
        result =
            std::isnan(corner) ? anything() : Interval(std::min(result.low, corner), std::max(result.high, corner));
    };
    if (std::isnan(result.low)) return anything();
    widen(a.high, b.high);
    if (is_binary(op)) {
        widen(a.low, b.high);
        widen(a.high, b.low);
    }
    return result;
}

/// Whether `a` holds phase + k·period for a whole k.
bool passes(Interval a, double phase, double period) {
    return std::ceil((a.low - phase) / period) <= std::floor((a.high - phase) / period);
}

Interval wave(Op op, Interval a, double crest) {
    constexpr double pi = std::numbers::pi;
    Interval result = by_corners(op, a, a);
    if (passes(a, crest, 2 * pi)) result.high = 1;
    if (passes(a, crest + pi, 2 * pi)) result.low = -1;
    return result;
}

Interval magnitude(Interval a) {
    return a.holds(0) ? Interval(0, std::max(-a.low, a.high)) : by_corners(Op::abs, a, a);
}

}  // namespace

Interval apply(Op op, Interval a, Interval b) {
    constexpr double pi = std::numbers::pi;
    if (a.low == a.high && (!is_binary(op) || b.low == b.high)) return by_corners(op, a, b);
    switch (op) {
        case Op::sin: return wave(op, a, pi / 2);
        case Op::cos: return wave(op, a, 0);
        case Op::tan: return passes(a, pi / 2, pi) ? anything() : by_corners(op, a, a);
        case Op::abs: return magnitude(a);
        case Op::cosh: return by_corners(op, magnitude(a), a);
        case Op::sqrt:
        case Op::log: return by_corners(op, {std::max(a.low, 0.0), a.high}, a);
        case Op::asin:
        case Op::acos: return by_corners(op, {std::max(a.low, -1.0), std::min(a.high, 1.0)}, a);
        case Op::divide: return b.holds(0) ? anything() : by_corners(op, a, b);
        case Op::atan2: return a.holds(0) && b.low <= 0 ? Interval(-pi, pi) : by_corners(op, a, b);
        case Op::power:
            if (b.low == b.high && std::fmod(b.low, 2) == 0) return by_corners(op, magnitude(a), b);
            if (a.holds(0) && (b.low != b.high || b.low != std::round(b.low))) a.low = 0;  // no value below that
            return a.holds(0) && b.low < 0 ? anything() : by_corners(op, a, b);
        default: return by_corners(op, a, b);
    }
}

}  // namespace oscilla
