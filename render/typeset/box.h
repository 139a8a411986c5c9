#pragma once

#include <QRectF>
#include <QString>
#include <vector>

/// Mathematics set in boxes, after TeX. Lengths are ems, y points down, and a box's origin is its baseline's left end.
namespace oscilla::typeset {

struct Box {
    /// Of the mathematical font.
    struct Glyph {
        quint32 index;
        QPointF at;
        double size;
        double stretch = 1;  ///< upward, of a bracket taller than the font has
        int part = -1;       ///< whose colour it takes
    };
    struct Rule {
        QRectF rect;
        int part = -1;
    };
    /// In the text font.
    struct Words {
        QString text;
        QPointF at;
        double size;
        bool bold = false;
    };
    /// Where a term lies. One inside another comes first.
    struct Area {
        QRectF rect;
        std::vector<int> parts;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Glyph> glyphs{};
    std::vector<Rule> rules{};
    std::vector<Words> words{};
    std::vector<Area> areas{};

    [[nodiscard]] QRectF bounds() const { return {0, -ascent, width, ascent + descent}; }
    /// Takes in another box with its origin at `at`, and grows to hold it.
    void place(const Box& other, QPointF at);
    void append(const Box& other) { place(other, {width, 0}); }
    void scale(double factor);
    /// Gives the colour of `part` to what has none yet.
    void tint(int part);
};

}  // namespace oscilla::typeset
