#include "render/typeset/line_breaks.h"

#include <QFontMetricsF>
#include <QStringList>
#include <algorithm>
#include <limits>
#include <utility>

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

std::vector<Box> paragraph_lines(const QString& text, double size, bool bold, double width) {
    const QFontMetricsF metrics(text_font(bold));
    const auto advance = [&](const QString& words) {
        return size * metrics.horizontalAdvance(words) / font_design_size;
    };
    const double blank = advance(" ");
    std::vector<Box> lines;
    QString line;
    double used = 0;
    const auto finish = [&] {
        Box& box = lines.emplace_back(words_box(std::exchange(line, {}), size, bold));
        if (box.width > width) box.scale(width / box.width);
    };
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        const double needed = advance(word);
        if (!line.isEmpty() && used + blank + needed > width) finish();
        used = line.isEmpty() ? needed : used + blank + needed;
        line += line.isEmpty() ? word : ' ' + word;
    }
    if (!line.isEmpty()) finish();
    return lines;
}

}  // namespace oscilla::typeset
