#include "render/style/lettering.h"

#include <QFontMetricsF>
#include <QPainter>

namespace oscilla {
namespace {

/// Text is measured and drawn at this size and then scaled, since Qt knows only whole pixel sizes.
constexpr int design_size = 64;
constexpr double script_scale = 0.72;

const QFont& label_font() {
    static const QFont font = [] {
        QFont made;
        made.setFamilies({"Latin Modern Math", "Cambria Math", "STIX Two Math", "DejaVu Serif"});
        made.setPixelSize(design_size);
        made.setHintingPreference(QFont::PreferNoHinting);
        return made;
    }();
    return font;
}

/// A mathematical font keeps its italics as letters of their own.
char32_t italic_letter(char32_t letter) {
    if (letter == U'h') return 0x210E;
    if (letter >= U'a' && letter <= U'z') return 0x1D44E + (letter - U'a');
    if (letter >= U'A' && letter <= U'Z') return 0x1D434 + (letter - U'A');
    if (letter >= U'α' && letter <= U'ω') return 0x1D6FC + (letter - U'α');
    return letter;
}

/// A stretch of a label, in ems.
struct Run {
    QString text;
    QPointF start;
    double scale;
    double width;
    double top;  ///< of its ink above the baseline; known only where there are dots
    int dots;
};

std::vector<Run> set_runs(const Notation& notation) {
    const QFontMetricsF metrics(label_font());
    std::vector<Run> runs;
    double x = 0;
    for (const Glyphs& glyphs : notation) {
        std::u32string letters = QString::fromStdString(glyphs.text).toStdU32String();
        if (glyphs.italic) std::ranges::transform(letters, letters.begin(), italic_letter);
        const QString text = QString::fromStdU32String(letters);
        const double scale = glyphs.level == 0 ? 1 : script_scale;
        const double width = scale * metrics.horizontalAdvance(text) / design_size;
        const double top = glyphs.dots > 0 ? -metrics.tightBoundingRect(text).top() / design_size : 0;
        const double drop = glyphs.level < 0 ? 0.17 : -0.38 * glyphs.level;
        runs.push_back({text, {x, drop}, scale, width, top, glyphs.dots});
        x += width + 0.02;
    }
    return runs;
}

}  // namespace

QRectF notation_bounds(const Notation& notation, double size) {
    const std::vector<Run> runs = set_runs(notation);
    const double width = runs.empty() ? 0 : runs.back().start.x() + runs.back().width;
    return {0, -0.8 * size, width * size, 1.1 * size};
}

void draw_notation(QPainter& painter, QPointF baseline_start, const Notation& notation, double size,
                   const QColor& colour) {
    for (const Run& run : set_runs(notation)) {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.translate(baseline_start + size * run.start);
        painter.scale(size * run.scale / design_size, size * run.scale / design_size);
        painter.setFont(label_font());
        painter.setPen(colour);
        painter.drawText(QPointF(0, 0), run.text);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        for (int dot = 0; dot < run.dots; ++dot) {
            const QPointF centre(run.width / run.scale / 2 + 0.06 + 0.2 * (dot - (run.dots - 1) / 2.0),
                                 -run.top - 0.16);
            painter.drawEllipse(design_size * centre, 0.055 * design_size, 0.055 * design_size);
        }
        painter.restore();
    }
}

}  // namespace oscilla
