#pragma once

#include <algorithm>
#include <cmath>

namespace oscilla {

/// The least and the greatest of the values taken so far.
struct ValueRange {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    void take(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

}  // namespace oscilla
