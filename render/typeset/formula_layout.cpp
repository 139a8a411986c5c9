#include "render/typeset/formula_layout.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "core/base/text.h"
#include "core/derivation/math/written.h"
#include "core/formula/notation.h"

namespace oscilla::typeset {
namespace {

enum class Face : std::uint8_t { upright, italic, bold };

/// A mathematical font keeps its italic and bold letters under codes of their own.
char32_t in_face(char32_t code, Face face) {
    if (code == U'∂') return 0x1D715;
    if (code == U'*') return U'∗';
    if (face == Face::upright) return code;
    const bool bold = face == Face::bold;
    if (code == U'h' && !bold) return 0x210E;
    if (code >= U'a' && code <= U'z') return (bold ? 0x1D482 : 0x1D44E) + (code - U'a');
    if (code >= U'A' && code <= U'Z') return (bold ? 0x1D468 : 0x1D434) + (code - U'A');
    if (code >= U'α' && code <= U'ω') return (bold ? 0x1D736 : 0x1D6FC) + (code - U'α');
    if (code >= U'Α' && code <= U'Ω' && bold) return 0x1D6A8 + (code - U'Α');
    if (code >= U'0' && code <= U'9' && bold) return 0x1D7CE + (code - U'0');
    return code;
}

/// By level: the line itself, its scripts, and theirs. Scripts are a little larger than TeX's, for the screen.
double size_at(int level) { return std::array{1.0, 0.72, 0.58}[std::min(level, 2)]; }

/// A name without the combining marks on its first letter, and these marks.
std::pair<std::string, std::u32string> split_off_accents(const std::string& name) {
    std::size_t letter_end = 0;
    if (!name.empty()) next_code_point(name, letter_end);
    std::u32string accents;
    std::size_t rest = letter_end;
    for (std::size_t at = rest; at < name.size(); rest = at) {
        const char32_t code = next_code_point(name, at);
        if ((code < 0x300 || code > 0x36F) && code != 0x20D7) break;
        accents += code;
    }
    return {name.substr(0, letter_end) + name.substr(rest), accents};
}

class FormulaLayout {
public:
    explicit FormulaLayout(MathMetrics& metrics) : metrics_(metrics) {}

    void add(const Math& value, int level, int depth, std::vector<Piece>& pieces) {
        const std::size_t first = pieces.size();
        add_untagged(value, level, depth, pieces);
        if (value.parts.empty()) return;
        ++terms_;
        for (Piece& piece : std::span(pieces).subspan(first)) {
            if (piece.term != 0) continue;
            piece.parts = value.parts;
            piece.term = terms_;
            if (value.parts.size() == 1) piece.box.tint(value.parts[0]);
        }
    }

private:
    /// Letters in a row, and how far the last one leans out.
    struct Run {
        Box box;
        double italic = 0;
        double accent = 0;
    };

    Box whole(const Math& value, int level) {
        std::vector<Piece> pieces;
        add(value, level, 0, pieces);
        return joined(pieces, 0, pieces.size());
    }

    template <class FaceOf>
    Run letters(std::string_view text, int level, FaceOf face_of) {
        const double size = size_at(level);
        Run run;
        int count = 0;
        for (std::size_t at = 0; at < text.size(); ++count) {
            const char32_t code = next_code_point(text, at);
            const Face face = face_of(code);
            const MathMetrics::Letter& letter = metrics_.letter(in_face(code, face), level > 0);
            run.box.width += run.italic;
            run.accent = size * letter.accent;
            run.italic = face != Face::upright || code == U'∂' ? size * letter.italic : 0;
            run.box.append(letter.glyph != 0 ? letter.box(size) : words_box(QString::fromUcs4(&code, 1), size));
        }
        if (count != 1) run.accent = run.box.width / 2;
        return run;
    }
    Box upright(std::string_view text, int level) {
        Run run = letters(text, level, [](char32_t /*code*/) { return Face::upright; });
        run.box.width += run.italic;
        return std::move(run.box);
    }

    void add_accent(Run& run, char32_t code, double size) {
        constexpr double plain_height = 0.45;  // the font places its accents above a letter this tall
        const MathMetrics::Letter& mark = metrics_.letter(code);
        const double width = run.box.width;
        run.box.place(mark.box(size),
                      {run.accent - size * mark.accent, -std::max(run.box.ascent - size * plain_height, 0.0)});
        run.box.width = width;
    }

    Box name_box(const Math& name, int level, const Math* exponent) {
        auto [bare, accents] = split_off_accents(name.text);
        const Symbol symbol = to_symbol(bare);
        if (symbol.dots > 0) accents += symbol.dots == 1 ? U'\u0307' : U'\u0308';
        const double size = size_at(level);
        const Face face = name.kind == Math::Kind::bold ? Face::bold : symbol.is_word ? Face::upright : Face::italic;
        Run run = letters(symbol.base, level, [&](char32_t /*code*/) { return face; });
        for (const char32_t accent : accents) add_accent(run, accent, size);
        Box box = std::move(run.box);
        const double foot = box.width;
        box.width += run.italic;
        if (!symbol.subscript.empty()) {
            const Run below = letters(symbol.subscript, level + 1, [&](char32_t code) {
                return is_running_index(code, symbol.subscript, symbol.base) || code >= U'α' ? Face::italic
                                                                                             : Face::upright;
            });
            box.place(below.box, {foot, size * (exponent != nullptr ? 0.27 : 0.18)});
        }
        if (exponent != nullptr) {
            box.place(whole(*exponent, level + 1), {foot + run.italic + (accents.empty() ? 0 : 0.04), -0.41 * size});
        }
        if (exponent != nullptr || !symbol.subscript.empty()) box.width += 0.04 * size;
        return box;
    }

    Box fraction_box(const Math& fraction, int level) {
        const bool is_small = level > 0 || is_small_fraction(fraction);
        const double size = size_at(level);
        const Box above = whole(fraction.items[0], is_small ? level + 1 : level);
        const Box below = whole(fraction.items[1], is_small ? level + 1 : level);
        const double axis = size * metrics_.axis();
        const double clearance = size * (is_small ? 0.1 : 0.14);
        const double margin = 0.1 * size;
        const double width = std::max(above.width, below.width) + margin;
        Box box;
        box.place(above, {margin + (width - above.width) / 2,
                          -std::max(size * (is_small ? 0.39 : 0.66), axis + clearance + above.descent)});
        box.place(below, {margin + (width - below.width) / 2,
                          std::max(size * (is_small ? 0.35 : 0.68), below.ascent + clearance - axis)});
        box.rules.push_back({{margin, -axis - metrics_.rule() / 2, width, metrics_.rule()}});
        box.width = width + 2 * margin;
        return box;
    }

    /// Exactly `height` tall if the font has nothing as tall, with its top at the baseline.
    Box hanging(char32_t code, double height, double size) {
        const MathMetrics::Letter letter = metrics_.stretched(code, height / size);
        const double own = size * (letter.ascent + letter.descent);
        const double stretch = own > 0 ? std::max(height / own, 1.0) : 1;
        return {size * letter.width,
                0,
                stretch * own,
                {{letter.glyph, {0, stretch * size * letter.ascent}, size, stretch}}};
    }

    Box root_box(const Math& root, int level) {
        const double size = size_at(level);
        const Box inner = whole(root.items[0], level);
        const Box sign = hanging(U'√', inner.ascent + inner.descent + 0.16 * size, size);
        const double top = -inner.ascent - std::max(0.16 * size, (sign.descent - inner.ascent - inner.descent) / 2);
        Box box;
        box.place(sign, {0, top});
        box.rules.push_back({{sign.width, top, inner.width + 0.08, size * metrics_.rule()}});
        box.append(inner);
        box.width += 0.1;
        return box;
    }

    Box matrix_box(const Math& matrix, int level) {
        constexpr double column_gap = 1;
        constexpr double margin = 0.52;
        const auto columns = static_cast<std::size_t>(matrix.columns);
        std::vector<Box> cells;
        std::vector<double> widths(columns);
        std::vector<Box> rows(matrix.items.size() / columns, Box{0, 0.78, 0.24});
        for (const Math& item : matrix.items) {
            const std::size_t k = cells.size();
            const Box& cell = cells.emplace_back(whole(item, level));
            widths[k % columns] = std::max(widths[k % columns], cell.width);
            rows[k / columns].ascent = std::max(rows[k / columns].ascent, cell.ascent);
            rows[k / columns].descent = std::max(rows[k / columns].descent, cell.descent);
        }
        const bool is_roomy = std::ranges::any_of(rows, [](const Box& row) { return row.descent > 0.6; });
        const double row_gap = is_roomy ? 0.5 : 0.3;
        double height = 0;
        for (const Box& row : rows) height += row.ascent + row.descent + row_gap;
        const double top = -metrics_.axis() - height / 2;
        Box box{0, -top, height + top};
        double y = top + row_gap / 2;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            double x = margin;
            for (std::size_t column = 0; column < columns; ++column) {
                const Box& cell = cells[row * columns + column];
                box.place(cell, {x + (widths[column] - cell.width) / 2, y + rows[row].ascent});
                x += widths[column] + column_gap;
            }
            box.width = x - column_gap + margin;
            y += rows[row].ascent + rows[row].descent + row_gap;
        }
        const double line = 1.2 * metrics_.rule();
        constexpr double serif = 0.24;
        for (const bool left : {true, false}) {
            box.rules.push_back({{left ? 0.16 : box.width - 0.16 - line, top, line, height}});
            for (const double edge : {top, top + height - line})
                box.rules.push_back({{left ? 0.16 : box.width - 0.16 - serif, edge, serif, line}});
        }
        return box;
    }

    void add_fence(const Math& fence, int level, int depth, std::vector<Piece>& pieces) {
        const double size = size_at(level);
        const double axis = size * metrics_.axis();
        const std::size_t first = pieces.size();
        pieces.emplace_back();
        add(fence.items[0], level, depth + 1, pieces);
        double reach = 0;
        for (const Piece& piece : std::span(pieces).subspan(first))
            reach = std::max({reach, piece.box.ascent - axis, piece.box.descent + axis});
        const auto bracket = [&](char32_t code) {
            const Box sign = hanging(code, reach < 0.8 * size ? 0 : 1.8 * reach, size);
            Box box;
            box.place(sign, {0, -axis - sign.descent / 2});
            return box;
        };
        pieces[first].box = bracket(fence.text == "|" ? U'|' : U'(');
        pieces.push_back({bracket(fence.text == "|" ? U'|' : U')')});
    }

    void add_power(const Math& power, int level, int depth, std::vector<Piece>& pieces) {
        const Math& base = power.items[0];
        if (base.kind == Math::Kind::name || base.kind == Math::Kind::bold) {
            return pieces.push_back({name_box(base, level, &power.items[1])});
        }
        add(base, level, depth, pieces);
        Box& last = pieces.back().box;
        const double size = size_at(level);
        last.place(whole(power.items[1], level + 1), {last.width, -std::max(0.41 * size, last.ascent - 0.34 * size)});
        last.width += 0.04 * size;
    }

    void add_row(const Math& row, int level, int depth, std::vector<Piece>& pieces) {
        double gap = 0;
        int penalty = 0;
        for (const Math& item : row.items) {
            const std::size_t first = pieces.size();
            const bool is_sign = item.kind == Math::Kind::sign;
            if (is_sign && item.text[0] == ' ') {
                gap += size_at(level) * (item.text.size() == 1 ? 0.15 : 0.8);
                continue;
            }
            add(item, level, depth, pieces);
            if (pieces.size() == first) continue;
            pieces[first].gap += std::exchange(gap, 0);
            pieces[first].penalty = std::max(pieces[first].penalty, std::exchange(penalty, 0));
            if (!is_sign) continue;
            const bool is_relation =
                std::string_view("= ∈ < > ≤ ≥ ≈ ≠ ≪ ≫ ∼ ≃ ≅ ≡ ∝ ≲ ≳ ⊥ ∥ → ← ↔ ⇒ ⇐ ⇔").find(item.text) !=
                std::string_view::npos;
            const bool is_additive = item.text == "+" || item.text == "−";
            gap = level > 0 ? 0 : is_relation ? 0.28 : item.text == "·" ? 0.12 : 0.22;
            if (item.text == ",") {
                penalty = relation_penalty + 2 * depth;
            } else {
                pieces[first].gap += gap;
                if (is_relation || is_additive)
                    pieces[first].penalty = relation_penalty + (is_additive ? 1 : 0) + 2 * depth;
            }
        }
        if (gap > 0 && !pieces.empty()) pieces.back().box.width += gap;
    }

    void add_untagged(const Math& value, int level, int depth, std::vector<Piece>& pieces) {
        switch (value.kind) {
            case Math::Kind::name:
            case Math::Kind::bold: return pieces.push_back({name_box(value, level, nullptr)});
            case Math::Kind::fraction: return pieces.push_back({fraction_box(value, level)});
            case Math::Kind::root: return pieces.push_back({root_box(value, level)});
            case Math::Kind::matrix: return pieces.push_back({matrix_box(value, level)});
            case Math::Kind::fence: return add_fence(value, level, depth, pieces);
            case Math::Kind::power: return add_power(value, level, depth, pieces);
            case Math::Kind::row: return add_row(value, level, depth, pieces);
            default:
                pieces.push_back(
                    {value.text == math::no_sign ? Box{upright("−", level).width} : upright(value.text, level)});
        }
    }

    MathMetrics& metrics_;
    int terms_ = 0;
};

}  // namespace

std::vector<Piece> lay_out(MathMetrics& metrics, const Math& shown) {
    std::vector<Piece> pieces;
    FormulaLayout(metrics).add(written(shown), 0, 0, pieces);
    return pieces;
}

Box joined(const std::vector<Piece>& pieces, std::size_t begin, std::size_t end) {
    Box box;
    std::vector<Box::Area> own;
    for (std::size_t k = begin; k < end; ++k) {
        const Piece& piece = pieces[k];
        const QPointF at(box.width + (k > begin ? piece.gap : 0), 0);
        box.place(piece.box, at);
        if (piece.term == 0) continue;
        const QRectF rect = piece.box.bounds().translated(at) | QRectF(at.x(), -0.7, piece.box.width, 0.9);
        if (k > begin && pieces[k - 1].term == piece.term) {
            own.back().rect |= rect;
        } else {
            own.push_back({rect, piece.parts});
        }
    }
    std::ranges::move(own, std::back_inserter(box.areas));
    return box;
}

}  // namespace oscilla::typeset
