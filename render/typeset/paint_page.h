#pragma once

#include <QImage>

#include "render/style/theme.h"
#include "render/typeset/page.h"

class QPainter;

namespace oscilla::typeset {

struct Ink {
    const Theme* theme = &light_theme();
    double size = 16;            ///< the em, in the painter's units
    std::vector<int> colours{};  ///< the accent of each part, as from `part_colours`; without, all is ink
    std::vector<int> lit{};      ///< the parts whose terms are highlighted
    /// Paints the free-body diagram into the room that was left for it.
    std::function<void(QPainter&, const QRectF&)> figure{};
};

/// With its origin at `at`. It leaves the background alone.
void paint_box(QPainter& painter, const Box& box, QPointF at, const Ink& ink);

/// With the top left corner of the first row at `at`.
void paint_rows(QPainter& painter, const Page& page, std::span<const Page::Row> rows, QPointF at, const Ink& ink);

/// One equation on the theme's paper, in lines of at most `width` ems.
QImage equation_image(const Math& shown, double width, const Ink& ink);

}  // namespace oscilla::typeset
