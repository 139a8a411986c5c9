#include "core/base/text.h"

#include <algorithm>

#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/math/sentence.h"
#include "core/derivation/math/written.h"
#include "core/formula/notation.h"

namespace oscilla {
namespace {

/// Lines of one width.
using TextBlock = std::vector<std::string>;

std::size_t text_width(std::string_view text) {
    std::size_t width = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t letter = next_code_point(text, at);
        if (letter < 0x300 || letter > 0x36F) ++width;  // dots take no room
    }
    return width;
}

/// Side by side, with their middle lines level.
void append_block(TextBlock& block, const TextBlock& next) {
    const auto padded = [](const TextBlock& lines, std::size_t height) {
        TextBlock result(height, std::string(text_width(lines[0]), ' '));
        std::ranges::copy(lines, result.begin() + static_cast<std::ptrdiff_t>((height - lines.size()) / 2));
        return result;
    };
    if (next.size() > block.size()) block = padded(block, next.size());
    const TextBlock right = padded(next, block.size());
    for (std::size_t k = 0; k < block.size(); ++k) block[k] += right[k];
}

TextBlock text_block(const Math& value);

std::string superscript(const std::string& text) {
    constexpr std::u32string_view plain = U"0123456789+−T×";
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀˣ";
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t letter = next_code_point(text, at);
        if (letter == U' ') continue;
        if (plain.find(letter) == std::u32string_view::npos)
            return text_width(text) == 1 ? "^" + text : "^(" + text + ")";
        append_utf8(result, raised[plain.find(letter)]);
    }
    return result;
}

std::string name_text(const std::string& name) {
    Notation notation = name_notation(name);
    if (notation.size() > 1 &&
        (notation[1].text.find("−") != std::string::npos || notation[1].text.find('+') != std::string::npos)) {
        notation[1].text = "(" + notation[1].text + ")";
    }
    return plain_text(notation);
}

TextBlock matrix_block(const Math& matrix) {
    const auto columns = static_cast<std::size_t>(matrix.columns);
    std::vector<std::string> cells;
    std::vector<std::size_t> widths(columns);
    for (const Math& cell : matrix.items) {
        cells.push_back(text_block(cell)[0]);
        std::size_t& width = widths[(cells.size() - 1) % columns];
        width = std::max(width, text_width(cells.back()));
    }
    const std::size_t rows = cells.size() / columns;
    TextBlock block;
    for (std::size_t row = 0; row < rows; ++row) {
        const bool is_first = row == 0;
        const bool is_last = row + 1 == rows;
        std::string line = rows == 1 ? "[" : is_first ? "⎡" : is_last ? "⎣" : "⎢";
        for (std::size_t column = 0; column < columns; ++column) {
            const std::string& cell = cells[row * columns + column];
            const std::size_t room = widths[column] - text_width(cell);
            line += std::string(room / 2 + 1, ' ') + cell + std::string(room - room / 2 + 1, ' ');
        }
        block.push_back(line + (rows == 1 ? "]" : is_first ? "⎤" : is_last ? "⎦" : "⎥"));
    }
    return block;
}

/// On one line, a side of a fraction needs brackets if it holds one of these signs.
std::string fraction_side(const Math& side, std::string_view signs) {
    const auto is_loose = [&](const Math& item) {
        return item.kind == Math::Kind::sign && signs.find(item.text) != std::string_view::npos;
    };
    const bool is_determinant = !side.items.empty() && side.items[0].text == "det";
    const bool loose = side.kind == Math::Kind::fraction ||
                       (side.kind == Math::Kind::row && !is_determinant && std::ranges::any_of(side.items, is_loose));
    return loose ? "(" + text_block(side)[0] + ")" : text_block(side)[0];
}

TextBlock text_block(const Math& value) {
    using Kind = Math::Kind;
    const std::vector<Math>& items = value.items;
    switch (value.kind) {
        case Kind::name:
        case Kind::bold: return {name_text(value.text)};
        case Kind::word: return {value.text == math::no_sign ? " " : value.text};
        case Kind::sign:
            if (value.text == ",") return {", "};
            return {value.text[0] == ' ' || value.text == "·" ? value.text : " " + value.text + " "};
        case Kind::fraction: {
            const std::string text = fraction_side(items[0], "+−∓") + "/" + fraction_side(items[1], "+− ·");
            return {text == "1/2" ? "½" : is_small_fraction(value) ? "(" + text + ")" : text};
        }
        case Kind::power: return {text_block(items[0])[0] + superscript(text_block(items[1])[0])};
        case Kind::root: return {"√(" + text_block(items[0])[0] + ")"};
        case Kind::matrix: return matrix_block(value);
        default: break;
    }
    TextBlock block{value.text};
    for (const Math& item : items) append_block(block, text_block(item));
    if (value.kind == Kind::fence) append_block(block, {value.text == "(" ? ")" : value.text});
    return block;
}

std::string wrapped(const std::string& sentence) {
    constexpr std::size_t line_length = 100;
    std::string text;
    std::size_t width = 0;
    std::string plain;
    for (const Math& piece : sentence_pieces(sentence)) plain += text_block(piece)[0];
    for (const std::string& word : split(plain, ' ')) {
        if (width > 0) text += width + 1 + text_width(word) > line_length ? '\n' : ' ';
        width = (text.ends_with(' ') ? width + 1 : 0) + text_width(word);
        text += word;
    }
    return text + "\n";
}

std::string underlined(const std::string& title, char mark) {
    return title + "\n" + std::string(text_width(title), mark) + "\n\n";
}

}  // namespace

std::string as_text(const Math& shown) {
    TextBlock block = text_block(written(shown));
    for (std::string& line : block) line.erase(line.find_last_not_of(' ') + 1);
    return join(block, "\n");
}

std::string text_document(const Derivation& derivation, const SharedPlant& plant) {
    using Kind = Derivation::Line::Kind;
    std::string text = plant->document->title.empty() ? "" : underlined(as_argument(plant->document->title), '#');
    const auto part = [&] { text += text.empty() || text.ends_with("\n\n") ? "" : "\n"; };
    const auto put = [&](const Math& shown) {
        const std::vector<std::string> lines = split(as_text(shown), '\n');
        if (lines.size() > 1) part();
        for (const std::string& line : lines) text += "    " + line + "\n";
        if (lines.size() > 1) part();
    };
    for (const Message& note : derivation.notes) text += wrapped(spell(note)) + "\n";
    for (const Derivation::Route& route : derivation.routes) {
        part();
        text += underlined(spell(route.title), '=');
        int number = 0;
        for (const Derivation::Step& step : route.steps) {
            part();
            text += underlined(std::to_string(++number) + ". " + spell(step.heading), '-');
            for (const Derivation::Line& line : step.lines) {
                if (line.kind == Kind::sentence) {
                    part();
                    text += wrapped(spell(line.sentence)) + "\n";
                } else if (line.kind == Kind::equation) {
                    put(line.math);
                } else if (line.kind == Kind::instant) {
                    std::ranges::for_each(ConstraintForces(derivation, plant).lines(), put);
                }
            }
        }
    }
    if (text.ends_with("\n\n")) text.pop_back();
    return text;
}

}  // namespace oscilla
