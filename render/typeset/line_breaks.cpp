#include "render/typeset/line_breaks.h"

#include <QFontMetricsF>
#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/text.h"
#include "core/derivation/math/sentence.h"

namespace oscilla::typeset {
namespace {

/// Where the line that begins at `begin` ends.
std::size_t line_end(const std::vector<Piece>& pieces, std::size_t begin, double room) {
    constexpr double least_filled = 0.2;  // "A =" does not stand alone above its matrix
    constexpr double cost_of_emptiness = 4;
    double x = -pieces[begin].gap;
    std::size_t best = 0;
    double lowest = std::numeric_limits<double>::infinity();
    for (std::size_t k = begin; k < pieces.size(); ++k) {
        if (k > begin && pieces[k].penalty > 0 && x >= least_filled * room) {
            if (x > room) return best > 0 ? best : k;
            const double cost = pieces[k].penalty + cost_of_emptiness * (1 - x / room);
            if (cost <= lowest) {
                lowest = cost;
                best = k;
            }
        }
        x += pieces[k].gap + pieces[k].box.width;
    }
    return x <= room || best == 0 ? pieces.size() : best;
}

/// Under the first relation, if that is near the start.
double hanging_indent(const std::vector<Piece>& pieces, double width) {
    double x = 0;
    for (const Piece& piece : pieces) {
        x += piece.gap;
        if (piece.penalty == relation_penalty) return x < 0.2 * width ? x : 2;
        x += piece.box.width;
    }
    return 2;
}

/// Plain words run on as one text, which is quicker to draw and can be searched in a PDF.
void join_word(Box& line, Box word, double blank) {
    const bool ends_in_text =
        !line.words.empty() && (line.glyphs.empty() || line.glyphs.back().at.x() < line.words.back().at.x());
    if (ends_in_text && !word.words.empty() && word.words[0].at.x() == 0 &&
        word.words[0].size == line.words.back().size) {
        line.words.back().text += ' ' + word.words[0].text;
        word.words.erase(word.words.begin());
    }
    line.place(word, {line.width + blank, 0});
}

}  // namespace

std::vector<Box> equation_lines(MathMetrics& metrics, const Math& shown, double width) {
    const std::vector<Piece> pieces = lay_out(metrics, shown);
    const double hang = hanging_indent(pieces, width);
    std::vector<Box> lines;
    for (std::size_t begin = 0; begin < pieces.size();) {
        const double indent = begin == 0 ? 0 : hang + (pieces[begin].penalty == relation_penalty ? 0 : 1);
        const double room = std::max(width - indent, 1.0);
        const std::size_t end = line_end(pieces, begin, room);
        Box line = joined(pieces, begin, end);
        if (line.width > room) line.scale(room / line.width);
        lines.emplace_back().place(line, {indent, 0});
        begin = end;
    }
    return lines;
}

std::vector<Box> paragraph_lines(MathMetrics& metrics, const std::string& text, double size, bool bold, double width) {
    const QFontMetricsF font(text_font(bold));
    const double blank = size * font.horizontalAdvance(' ') / font_design_size;
    std::vector<Box> lines;
    for (const std::string& word : split(text, ' ')) {
        Box box{0, 0.75 * size, 0.25 * size};
        for (const Math& piece : sentence_pieces(word)) {
            if (piece.kind == Math::Kind::word) {
                const QString letters = QString::fromStdString(piece.text);
                box.words.push_back({letters, {box.width, 0}, size, bold});
                box.width += size * font.horizontalAdvance(letters) / font_design_size;
            } else {
                box.append(lay_out(metrics, piece)[0].box);
            }
        }
        if (box.width > width) box.scale(width / box.width);
        if (lines.empty() || lines.back().width + blank + box.width > width) {
            lines.push_back(std::move(box));
        } else {
            join_word(lines.back(), std::move(box), blank);
        }
    }
    return lines;
}

}  // namespace oscilla::typeset
