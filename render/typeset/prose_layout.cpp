#include "render/typeset/prose_layout.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "render/typeset/line_breaks.h"

namespace oscilla::typeset {
namespace {

/// What stays on one line, and the room before it if that is not the line's start.
struct Chunk {
    Box box;
    double gap = 0;
};

class Chunker {
public:
    Chunker(MathMetrics& metrics, bool bold) : metrics_(metrics), bold_(bold), blank_(words_box(" ", 1, bold).width) {}

    void add_text(const std::string& text) {
        bool is_first = true;
        for (const std::string& piece : split(text, ' ')) {
            if (!std::exchange(is_first, false)) gap_ = blank_;
            if (piece.empty()) continue;
            constexpr int longest_unit = 6;
            // The font's own no-break space is wider than its blank.
            const QString word = QString::fromStdString(piece).replace(QChar::Nbsp, u' ');
            const bool is_relation = word == "=" || word == "≈";
            const bool is_unit = follows_number_ && word.size() <= longest_unit;
            const bool is_ordinal = word.size() == 1 && word[0].isDigit();  // "mass 1"
            add(words_box(word, 1, bold_), gap_ > 0 && !is_relation && !is_unit && !is_ordinal && !follows_relation_);
            follows_relation_ = is_relation;
            follows_number_ = word.back().isDigit();
        }
    }

    void add_formula(const Math& formula) {
        bool is_first = true;
        for (const Piece& piece : lay_out(metrics_, formula)) {
            const bool may_break = is_first ? gap_ > 0 && !follows_relation_
                                            : piece.penalty > 0 && piece.penalty <= relation_penalty + 1 &&
                                                  chunks_.back().box.width > shortest_broken;
            if (!std::exchange(is_first, false)) gap_ = piece.gap;
            add(piece.box, may_break);
        }
        follows_relation_ = follows_number_ = false;
    }

    [[nodiscard]] const std::vector<Chunk>& chunks() const { return chunks_; }

private:
    static constexpr double shortest_broken = 4;

    void add(const Box& box, bool may_break) {
        const double gap = std::exchange(gap_, 0);
        if (may_break || chunks_.empty()) return chunks_.push_back({box, gap});
        chunks_.back().box.place(box, {chunks_.back().box.width + gap, 0});
    }

    MathMetrics& metrics_;
    bool bold_;
    double blank_;
    double gap_ = 0;
    bool follows_relation_ = false;
    bool follows_number_ = false;
    std::vector<Chunk> chunks_;
};

std::vector<Box> text_lines(MathMetrics& metrics, const Prose::Paragraph& paragraph, double width, bool bold) {
    Chunker chunker(metrics, bold);
    for (const Math& piece : paragraph.pieces) {
        if (piece.kind == Math::Kind::word) {
            chunker.add_text(piece.text);
        } else {
            chunker.add_formula(piece);
        }
    }
    std::vector<Box> lines;
    for (Chunk chunk : chunker.chunks()) {
        if (chunk.box.width > width) chunk.box.scale(width / chunk.box.width);
        if (lines.empty() || lines.back().width + chunk.gap + chunk.box.width > width) {
            lines.push_back({0, 0.82, 0.28});
            chunk.gap = 0;
        }
        lines.back().place(chunk.box, {lines.back().width + chunk.gap, 0});
    }
    return lines;
}

}  // namespace

std::vector<Box> paragraph_lines(MathMetrics& metrics, const Prose::Paragraph& paragraph, double width, bool bold) {
    if (!paragraph.is_display) return text_lines(metrics, paragraph, width, bold);
    std::vector<Box> lines = equation_lines(metrics, paragraph.pieces.at(0), width);
    double widest = 0;
    for (const Box& line : lines) widest = std::max(widest, line.width);
    for (Box& line : lines) line.place(std::exchange(line, {}), {(width - widest) / 2, 0});
    return lines;
}

Box prose_box(MathMetrics& metrics, const Prose& prose, double width, bool bold) {
    constexpr double between_lines = 0.17;
    constexpr double between_paragraphs = 0.4;
    Box all;
    double space = 0;
    for (const Prose::Paragraph& paragraph : prose.paragraphs) {
        for (const Box& line : paragraph_lines(metrics, paragraph, width, bold)) {
            all.place(line, {0, all.descent + space + line.ascent});
            space = between_lines;
        }
        space = between_paragraphs;
    }
    return all;
}

}  // namespace oscilla::typeset
