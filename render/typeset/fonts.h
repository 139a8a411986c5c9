#pragma once

#include <QFont>
#include <unordered_map>

#include "render/typeset/box.h"

namespace oscilla::typeset {

/// Fonts are measured and drawn at this size in pixels and then scaled, since Qt knows only whole sizes.
inline constexpr int font_design_size = 64;

QFont math_font();
QFont text_font(bool bold);
Box words_box(const QString& text, double size, bool bold = false);

/// The measures of the mathematical font, from its OpenType MATH table. Each thread needs its own.
class MathMetrics {
public:
    struct Letter {
        quint32 glyph = 0;  ///< 0 if the font lacks it
        double width = 0;
        double ascent = 0;
        double descent = 0;
        double italic = 0;  ///< how far it leans out to the right
        double accent = 0;  ///< where a dot sits above it

        [[nodiscard]] Box box(double size) const {
            return {size * width, size * ascent, size * descent, {{glyph, {}, size}}};
        }
    };

    /// With `small`, the sturdier form that is cut for subscripts.
    const Letter& letter(char32_t code, bool small = false);
    /// The smallest form of a bracket or root that is `height` tall, or else the largest.
    Letter stretched(char32_t code, double height);

    /// Above the baseline, of a fraction's bar.
    [[nodiscard]] double axis() const { return axis_; }
    [[nodiscard]] double rule() const { return rule_; }

    MathMetrics();

private:
    std::unordered_map<char32_t, Letter> letters_;
    double axis_;
    double rule_;
};

}  // namespace oscilla::typeset
