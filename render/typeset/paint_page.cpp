#include "render/typeset/paint_page.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>
#include <algorithm>
#include <cmath>
#include <map>

#include "render/typeset/line_breaks.h"

namespace oscilla::typeset {
namespace {

QColor ink_of_part(int part, const Ink& ink) {
    return ink.theme->accent(part >= 0 && part < std::ssize(ink.colours) ? ink.colours[part] : -1);
}

/// Small type on a screen is drawn twice, since the font's hairlines would fade to grey.
int passes_for(const QPainter& painter, const Ink& ink) {
    return painter.paintEngine()->type() == QPaintEngine::Raster && ink.size * painter.deviceTransform().m11() < 26 ? 2
                                                                                                                    : 1;
}

void paint_highlights(QPainter& painter, const Box& box, const Ink& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.theme->wash(ink.theme->highlight, ink.theme->dark ? 0.3 : 0.38));
    for (const Box::Area& area : box.areas) {
        if (std::ranges::find_first_of(area.parts, ink.lit) == area.parts.end()) continue;
        const QRectF rect = area.rect.adjusted(-0.12, -0.1, 0.12, 0.1);
        painter.drawRoundedRect(QRectF(ink.size * rect.topLeft(), ink.size * rect.size()), 0.2 * ink.size,
                                0.2 * ink.size);
    }
}

/// On a screen a thin line lies on whole pixels, or it would blur to grey.
void paint_rules(QPainter& painter, const Box& box, const Ink& ink) {
    const QTransform to_device = painter.deviceTransform();
    const bool has_pixels = painter.paintEngine()->type() == QPaintEngine::Raster && !to_device.isRotating();
    for (const Box::Rule& rule : box.rules) {
        QRectF rect(ink.size * rule.rect.topLeft(), ink.size * rule.rect.size());
        if (has_pixels) {
            const QRectF exact = to_device.mapRect(rect);
            const double thickness = std::min(exact.width(), exact.height());
            const double pixels = std::max(std::round(thickness), 1.0);
            const auto snapped = [&](double from, double length) {
                const double first = std::round(from + (thickness - pixels) / 2);
                return std::pair(first, std::round(from + length - (thickness + pixels) / 2) + pixels - first);
            };
            const auto [x, width] = snapped(exact.x(), exact.width());
            const auto [y, height] = snapped(exact.y(), exact.height());
            rect = to_device.inverted().mapRect(QRectF(x, y, width, height));
        }
        painter.fillRect(rect, ink_of_part(rule.part, ink));
    }
}

void paint_glyphs(QPainter& painter, const Box& box, const Ink& ink) {
    if (box.glyphs.empty()) return;
    std::map<std::tuple<double, double, QRgb>, std::pair<QList<quint32>, QList<QPointF>>> runs;
    for (const Box::Glyph& glyph : box.glyphs) {
        auto& [indices, places] = runs[{glyph.size, glyph.stretch, ink_of_part(glyph.part, ink).rgb()}];
        indices.push_back(glyph.index);
        places.push_back(font_design_size / glyph.size * QPointF(glyph.at.x(), glyph.at.y() / glyph.stretch));
    }
    QGlyphRun run;
    run.setRawFont(QRawFont::fromFont(math_font()));
    const QTransform outer = painter.transform();
    for (const auto& [style, glyphs] : runs) {
        const auto [size, stretch, colour] = style;
        const double scale = ink.size * size / font_design_size;
        run.setGlyphIndexes(glyphs.first);
        run.setPositions(glyphs.second);
        painter.setTransform(QTransform::fromScale(scale, scale * stretch) * outer);
        painter.setPen(QColor(colour));
        painter.drawGlyphRun({}, run);
    }
    painter.setTransform(outer);
}

void paint_words(QPainter& painter, const Box& box, const Ink& ink) {
    const QTransform outer = painter.transform();
    painter.setPen(ink.theme->ink);
    for (const Box::Words& words : box.words) {
        const double scale = ink.size * words.size / font_design_size;
        painter.setTransform(QTransform(scale, 0, 0, scale, ink.size * words.at.x(), ink.size * words.at.y()) * outer);
        painter.setFont(text_font(words.bold));
        painter.drawText(QPointF(), words.text);
    }
    painter.setTransform(outer);
}

}  // namespace

void paint_box(QPainter& painter, const Box& box, QPointF at, const Ink& ink) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(at);
    paint_highlights(painter, box, ink);
    paint_rules(painter, box, ink);
    for (int pass = passes_for(painter, ink); pass > 0; --pass) {
        paint_glyphs(painter, box, ink);
        paint_words(painter, box, ink);
        painter.setOpacity(0.6 * painter.opacity());
    }
    painter.restore();
}

void paint_rows(QPainter& painter, const Page& page, std::span<const Page::Row> rows, QPointF at, const Ink& ink) {
    for (const Page::Row& row : rows) {
        const double top = at.y() + ink.size * (row.top - rows.front().top);
        if (row.kind == Page::Kind::figure && ink.figure) {
            ink.figure(painter, {at.x(), top, ink.size * page.width, ink.size * row.ascent});
        }
        for (const Page::Item& item : row.items) {
            paint_box(painter, item.box, {at.x() + ink.size * item.x, std::round(top + ink.size * row.ascent)}, ink);
        }
    }
}

QImage equation_image(const Math& shown, double width, const Ink& ink) {
    constexpr double margin = 0.4;
    MathMetrics metrics;
    Box all;
    for (const Box& line : equation_lines(metrics, shown, width))
        all.place(line, {margin, all.descent + margin + line.ascent});
    QImage image(static_cast<int>(std::ceil(ink.size * (all.width + margin))),
                 static_cast<int>(std::ceil(ink.size * (all.descent + margin))), QImage::Format_RGB32);
    image.fill(ink.theme->paper);
    QPainter painter(&image);
    paint_box(painter, all, {}, ink);
    return image;
}

}  // namespace oscilla::typeset
