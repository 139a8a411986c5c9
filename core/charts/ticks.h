#pragma once

#include <string>
#include <vector>

#include "core/charts/ranges.h"

namespace oscilla {

struct Tick {
    double value = 0;
    std::string label;  ///< empty for a minor tick
};

/// A label stands for `offset` + label·10^`exponent`, which keeps labels short on tiny and huge ranges.
struct Ticks {
    std::vector<Tick> marks;
    int exponent = 0;
    double offset = 0;
};

/// Round values inside the range, with at most about `room` intervals between the labelled ones. An axis in degrees
/// counts in parts of a full turn.
Ticks choose_ticks(const AxisRange& range, double room, bool in_degrees = false);

/// The same for an axis, which may be in degrees, count in whole numbers or name its places.
Ticks axis_ticks(const Axis& axis, const AxisRange& range, double room);

/// "q₁ (m)", or with a common factor and an offset "T − 293 (10⁻³ K)".
Notation axis_title(const Axis& axis, const Ticks& ticks);

/// With − for the hyphen.
std::string with_minus_sign(std::string_view number);

/// The unit ° as a word, for where the lone sign would be overlooked.
std::string degrees_word();

}  // namespace oscilla
