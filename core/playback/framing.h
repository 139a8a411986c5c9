#pragma once

#include "core/playback/extent_estimate.h"

/// What the studio's canvas and the live page show alike.
namespace oscilla {

/// What a canvas shows unless somebody moves it: all of the motion, with a margin for the labels.
Box fitted_view(const Figure& figure, const Instant& instant, const ExtentEstimate& extent, bool has_large_labels);

/// Turns the part red at which a run has failed.
void mark_failure(Scene& scene, const Figure& figure, const Problem& failure);

/// Where the point that a pull holds is drawn.
Vec2 pulled_point(const Figure& figure, const Instant& instant, const Extremes& extremes, const Pull& pull);

/// The line from there to the pointer. `pixel` is in metres.
void draw_pull(Scene& scene, Vec2 from, Vec2 to, double pixel);

}  // namespace oscilla
