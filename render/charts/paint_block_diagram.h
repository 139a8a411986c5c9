#pragma once

#include <QRectF>

#include "core/charts/block_diagram.h"
#include "render/style/theme.h"

class QPainter;

namespace oscilla {

/// Centred in `box` and as large as fits there, with letters of up to 1.6 times `text_size`. It works on any thread.
void paint_block_diagram(QPainter& painter, const QRectF& box, const BlockDiagram& diagram, const Theme& theme,
                         double text_size);

}  // namespace oscilla
