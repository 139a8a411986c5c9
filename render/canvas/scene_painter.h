#pragma once

#include <QImage>

#include "core/scene/camera.h"
#include "render/style/theme.h"

class QPainter;

namespace oscilla {

QColor colour_of(const Paint& paint, const Theme& theme);

/// Draws a scene as vectors into the rectangle from (0, 0) to the camera's size. It leaves the background alone.
void paint_scene(QPainter& painter, const Scene& scene, const Camera& camera, const Theme& theme);

/// The same on the theme's paper, with `pixel_ratio` device pixels for each of the camera's.
QImage scene_image(const Scene& scene, const Camera& camera, const Theme& theme, double pixel_ratio = 1);

/// Whether any of a shape can be seen.
bool is_in_view(const Shape& shape, const Box& view);

}  // namespace oscilla
