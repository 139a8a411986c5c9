#pragma once

#include "core/playback/trajectory.h"
#include "core/scene/drawing.h"

namespace oscilla {

/// What a look ahead tells about a run before it is shown.
struct ExtentEstimate {
    Extremes extremes;
    Box box;  ///< what the picture takes up as it moves
};

/// What the picture takes up at one instant. A track counts only as far as its body is now, so that one on which a
/// body runs away does not take the view with it.
Box bounds_at(const Figure& figure, const Instant& instant, DrawingOptions options);

/// Looks at the first `duration` of a script, for a few milliseconds at most: it stops after a fixed amount of work,
/// or where the run fails. A body that flies far off is not followed. A plant with problems is seen at its start.
ExtentEstimate estimate_extent(const SharedPlant& plant, const Script& script, double duration);

}  // namespace oscilla
