#pragma once

#include "core/dynamics/bodies/measure.h"
#include "core/scene/instant.h"

namespace oscilla::parts {

/// By how much each span of a rope is too long, or nothing for one that cannot go slack. The spans of a section share
/// its slack by their lengths.
std::vector<std::optional<double>> slack_of_spans(const Instant& instant, const Mechanics<double>& pose, int part);

/// A parabola between two points that is longer by `slack` than their distance. It hangs down, and bulges to the side
/// where one point lies above the other.
std::vector<Vec2> sagging_line(Vec2 from, Vec2 to, double slack);

}  // namespace oscilla::parts
