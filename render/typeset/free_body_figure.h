#pragma once

#include "core/derivation/free_bodies.h"
#include "core/scene/camera.h"
#include "render/typeset/paint_page.h"

namespace oscilla::typeset {

/// The `PageRequest::figure_height` for the diagram on a page of that width.
double figure_height(const FreeBodies& bodies, double width);

/// Centres the diagram in `room`, with labels of the text's size where it fits.
Camera figure_camera(const FreeBodies& bodies, QSizeF room, const Ink& ink);

/// For `Ink::figure`.
void paint_free_bodies(QPainter& painter, const QRectF& room, const FreeBodies& bodies, const ConstraintForces& forces,
                       const Ink& ink);

}  // namespace oscilla::typeset
