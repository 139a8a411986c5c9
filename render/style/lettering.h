#pragma once

#include <QColor>
#include <QPointF>
#include <QRectF>

#include "core/formula/notation.h"

class QPainter;

/// One-line labels such as φ₁ or 3c₁, set in the type of the equations. `size` is the em in the painter's units.
namespace oscilla {

/// Around the baseline's left end. The height is that of a line, whatever the letters, so that labels align.
QRectF notation_bounds(const Notation& notation, double size);

void draw_notation(QPainter& painter, QPointF baseline_start, const Notation& notation, double size,
                   const QColor& colour);

}  // namespace oscilla
