#include "render/typeset/box.h"

#include <algorithm>

namespace oscilla::typeset {

void Box::place(const Box& other, QPointF at) {
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
    for (const Glyph& glyph : other.glyphs) glyphs.emplace_back(glyph).at += at;
    for (const Rule& rule : other.rules) rules.emplace_back(rule).rect.translate(at);
    for (const Words& text : other.words) words.emplace_back(text).at += at;
    for (const Area& area : other.areas) areas.emplace_back(area).rect.translate(at);
}

void Box::scale(double factor) {
    const auto scaled = [&](const QRectF& rect) { return QRectF(factor * rect.topLeft(), factor * rect.size()); };
    width *= factor;
    ascent *= factor;
    descent *= factor;
    for (Glyph& glyph : glyphs) {
        glyph.at *= factor;
        glyph.size *= factor;
    }
    for (Words& text : words) {
        text.at *= factor;
        text.size *= factor;
    }
    for (Rule& rule : rules) rule.rect = scaled(rule.rect);
    for (Area& area : areas) area.rect = scaled(area.rect);
}

void Box::tint(int part) {
    for (Glyph& glyph : glyphs) glyph.part = glyph.part < 0 ? part : glyph.part;
    for (Rule& rule : rules) rule.part = rule.part < 0 ? part : rule.part;
}

}  // namespace oscilla::typeset
