#pragma once

#include "render/charts/chart_layout.h"
#include "render/style/theme.h"

class QPainter;

/// What a chart draws besides its curves, from back to front.
namespace oscilla {

/// Grid, axes, numbers, titles, legend and colour bar: all that stays while only the data change.
void draw_backdrop(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme);

void draw_colour_map(QPainter& painter, const ColourMap& map, const ChartLayout& layout, const Theme& theme);

/// The cursor and the curves' markers.
void draw_instant(QPainter& painter, const Chart& chart, const ChartLayout& layout, const Theme& theme);

}  // namespace oscilla
