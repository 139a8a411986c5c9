#pragma once

#include "core/scene/heat.h"
#include "core/scene/stage.h"

namespace oscilla::parts {

/// On the one colour scale that all temperatures of a model share.
Paint heat_paint(const Extremes& extremes, double temperature);

/// A band of `count` colours, from the middle of its left edge.
void draw_strips(const Pen& pen, Vec2 left, double length, double half_height, int count,
                 const std::function<Paint(int)>& paint);
void draw_frame(const Pen& pen, Vec2 centre, Vec2 half, double weight);
void draw_colour_bar(const Stage& stage, Pen pen, Vec2 left, double length);

}  // namespace oscilla::parts
