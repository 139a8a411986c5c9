#include "render/export/live/typesetter.h"

#include <QPainterPath>
#include <QRawFont>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/math/sentence.h"
#include "core/model/json.h"

namespace oscilla {
namespace {

int thousandths(double ems) { return static_cast<int>(std::lround(1000 * ems)); }

/// Where lines may begin within the pieces from `begin` to `end`: at the best breaks, and at worse ones only while a
/// stretch is too wide for a phone.
void add_breaks(const std::vector<typeset::Piece>& pieces, std::size_t begin, std::size_t end,
                std::vector<std::size_t>& breaks) {
    constexpr double widest_whole = 11;
    double width = 0;
    int least = 0;
    for (std::size_t k = begin; k < end; ++k) {
        width += pieces[k].gap + pieces[k].box.width;
        if (k > begin && pieces[k].penalty > 0 && (least == 0 || pieces[k].penalty < least)) least = pieces[k].penalty;
    }
    if (width <= widest_whole || least == 0) return breaks.push_back(begin);
    for (std::size_t k = begin + 1; k <= end; ++k) {
        if (k == end || pieces[k].penalty == least) add_breaks(pieces, std::exchange(begin, k), k, breaks);
    }
}

/// As SVG writes a path.
std::string outline_text(const QPainterPath& path) {
    constexpr std::array commands{"M", "L", "C", " "};  // in the order of `QPainterPath::ElementType`
    std::string text;
    for (int k = 0; k < path.elementCount(); ++k) {
        const QPainterPath::Element element = path.elementAt(k);
        text += commands.at(element.type) + std::to_string(std::lround(element.x)) + ' ' +
                std::to_string(std::lround(element.y));
    }
    return text;
}

/// Upright and italic Latin and Greek, and the signs of units and formulas.
std::u32string label_letters() {
    std::u32string letters = U"°·×−±²³µ…∞√≈≤≥′äöüßÄÖÜℎℓϑϕ";
    for (const auto& [first, last] :
         {std::pair<char32_t, char32_t>{U' ', U'~'}, {U'Α', U'ω'}, {0x1D434, 0x1D467}, {0x1D6FC, 0x1D714}}) {
        for (char32_t letter = first; letter <= last; ++letter) letters += letter;
    }
    return letters;
}

}  // namespace

int ValuePool::add(Value value) {
    const auto [entry, is_new] = indices_.try_emplace(write_json(value), static_cast<int>(values_.size()));
    if (is_new) {
        bytes_ += entry->first.size();
        values_.push_back(std::move(value));
    }
    return entry->second;
}

Value LiveTypesetter::chunk(const typeset::Box& box, double gap) {
    const auto edges = [](const QRectF& rect) {
        return List{thousandths(rect.x()), thousandths(rect.y()), thousandths(rect.width()),
                    thousandths(rect.height())};
    };
    List glyphs;
    for (const typeset::Box::Glyph& glyph : box.glyphs) {
        glyphs_.insert(glyph.index);
        glyphs.emplace_back(List{static_cast<int>(glyph.index), thousandths(glyph.at.x()), thousandths(glyph.at.y()),
                                 thousandths(glyph.size), thousandths(glyph.stretch), glyph.part});
    }
    List rules;
    for (const typeset::Box::Rule& rule : box.rules) rules.emplace_back(List{edges(rule.rect), rule.part});
    List words;
    for (const typeset::Box::Words& word : box.words)
        words.emplace_back(
            List{word.text.toStdString(), thousandths(word.at.x()), thousandths(word.at.y()), thousandths(word.size)});
    List terms;
    for (const typeset::Box::Area& area : box.areas)
        terms.emplace_back(List{edges(area.rect), List(area.parts.begin(), area.parts.end())});
    return Record{{"gap", thousandths(gap)},   {"box", edges(box.bounds())}, {"glyphs", std::move(glyphs)},
                  {"rules", std::move(rules)}, {"words", std::move(words)},  {"terms", std::move(terms)}};
}

int LiveTypesetter::formula(const Math& shown) {
    const std::vector<typeset::Piece> pieces = typeset::lay_out(metrics_, shown);
    std::vector<std::size_t> breaks;
    if (!pieces.empty()) add_breaks(pieces, 0, pieces.size(), breaks);
    breaks.push_back(pieces.size());
    List chunks;
    for (std::size_t k = 0; k + 1 < breaks.size(); ++k)
        chunks.push_back(chunk(typeset::joined(pieces, breaks[k], breaks[k + 1]), k > 0 ? pieces[breaks[k]].gap : 0));
    return formulas_.add(Record{{"text", as_text(shown)}, {"chunks", std::move(chunks)}});
}

Value LiveTypesetter::passage(const std::vector<Math>& pieces) {
    List items;
    for (const Math& piece : pieces)
        items.push_back(piece.kind == Math::Kind::word ? Value(piece.text) : Value(formula(piece)));
    return items;
}

Value LiveTypesetter::sentence(const Message& message) { return passage(sentence_pieces(spell(message))); }

Value LiveTypesetter::prose(const Prose& text) {
    List paragraphs;
    for (const Prose::Paragraph& paragraph : text.paragraphs)
        paragraphs.emplace_back(Record{{"display", paragraph.is_display}, {"passage", passage(paragraph.pieces)}});
    return paragraphs;
}

Value LiveTypesetter::font() {
    Record letters;
    for (const char32_t code : label_letters()) {
        const typeset::MathMetrics::Letter& letter = metrics_.letter(code);
        if (letter.glyph == 0) continue;
        glyphs_.insert(letter.glyph);
        std::string key;
        append_utf8(key, code);
        letters.set(key, List{static_cast<int>(letter.glyph), thousandths(letter.width), thousandths(letter.ascent)});
    }
    QRawFont raw = QRawFont::fromFont(typeset::math_font());
    raw.setPixelSize(1000);
    Record outlines;
    for (const quint32 glyph : glyphs_) outlines.set(std::to_string(glyph), outline_text(raw.pathForGlyph(glyph)));
    return Record{{"letters", std::move(letters)}, {"outlines", std::move(outlines)}};
}

}  // namespace oscilla
