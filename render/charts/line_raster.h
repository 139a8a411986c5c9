#pragma once

#include <span>

#include "render/charts/strokes.h"

namespace oscilla {

/// Draws lines, solid or dashed, with smooth edges and round ends on a painter that `draws_pixels`. The time goes with
/// the pixels that they cover: QPainter takes ten times as long over a dense curve or a cloud of them.
void draw_lines_as_pixels(QPainter& painter, std::span<const CurveStroke> lines);

}  // namespace oscilla
