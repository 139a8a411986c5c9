#pragma once

#include <QImage>
#include <functional>

#include "render/style/theme.h"

class QPdfWriter;

/// One picture, as pixels or as vectors.
namespace oscilla {

inline constexpr int smallest_sheet_side = 64;
inline constexpr int largest_sheet_side = 8192;

/// What a picture is drawn on. Lengths are in pixels, in the vector formats too.
struct Sheet {
    QSize size{1280, 720};
    double text_size = 24;
    int dots_per_inch = 96;
    bool dark = false;
    bool transparent = false;

    /// With text that is legible when it fills a screen.
    static Sheet of_size(QSize size);
    /// 16:9, with the size of a PowerPoint slide.
    static Sheet slide();
    /// 85 mm wide, with 8 pt text.
    static Sheet paper_column();

    [[nodiscard]] const Theme& theme() const { return dark ? dark_theme() : light_theme(); }
};

using Painting = std::function<void(QPainter&)>;

/// Into `image`, which is made anew only if it does not fit.
void paint_pixels(QImage& image, const Sheet& sheet, const Painting& painting);

QByteArray png_of(const QImage& image);
QByteArray svg_of(const Sheet& sheet, const QString& title, const Painting& painting);
QByteArray pdf_of(const Sheet& sheet, const QString& title, const Painting& painting);

/// Pages of the sheet's size with no margins.
void set_up_pdf(QPdfWriter& writer, const Sheet& sheet, const QString& title);

}  // namespace oscilla
