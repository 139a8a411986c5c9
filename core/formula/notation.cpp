#include "core/formula/notation.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

std::string greek(std::string_view word) {
    constexpr std::array<std::string_view, 25> names{
        "alpha", "beta",   "gamma",   "delta", "epsilon", "zeta",    "eta",  "theta", "iota",
        "kappa", "lambda", "mu",      "nu",    "xi",      "omicron", "pi",   "rho",   "varsigma",
        "sigma", "tau",    "upsilon", "phi",   "chi",     "psi",     "omega"};
    std::string lower(word);
    if (!lower.empty()) lower[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(lower[0])));
    const auto* found = std::ranges::find(names, lower);
    if (found == names.end() || word == "Varsigma") return std::string(word);
    std::string letter;
    append_utf8(letter, (lower == word ? U'α' : U'Α') + static_cast<char32_t>(found - names.begin()));
    return letter;
}

bool is_one_letter(std::string_view text) {
    std::size_t at = 0;
    if (!text.empty()) next_code_point(text, at);
    return at > 0 && at == text.size();
}

bool all_digits(std::string_view text) { return text.find_first_not_of("0123456789") == std::string_view::npos; }

bool has_leading_minus(const Expression& expression) {
    return expression.op() == Op::negate || ((expression.op() == Op::multiply || expression.op() == Op::divide) &&
                                             has_leading_minus(expression.operands()[0]));
}

Notation bracketed(const Expression& expression, bool products_too = false) {
    const Op op = expression.op();
    const bool loose = op == Op::add || op == Op::subtract || has_leading_minus(expression) ||
                       (products_too && (op == Op::multiply || op == Op::divide || op == Op::power));
    return loose ? Notation{{"("}} + formula_notation(expression) + Notation{{")"}} : formula_notation(expression);
}

/// Its minus can stand for the whole product.
Notation first_factor(const Expression& expression) {
    return has_leading_minus(expression) ? formula_notation(expression) : bracketed(expression);
}

}  // namespace

Symbol to_symbol(std::string_view name) {
    Symbol symbol;
    if (name.ends_with("_ddot") || name.ends_with("_dot")) {
        symbol.dots = name.ends_with("_ddot") ? 2 : 1;
        name.remove_suffix(symbol.dots == 2 ? 5 : 4);
    }
    const std::size_t bar = std::min(name.find('_'), name.size());
    std::string_view head = name.substr(0, bar);
    std::size_t stem = head.find_last_not_of("0123456789") + 1;
    if (stem == 2 && head[1] >= 'A' && head[1] <= 'Z' && !head.starts_with("EI")) stem = 1;  // TU
    std::vector<std::string> indices;
    if (stem > 0 && stem < head.size()) {
        indices.emplace_back(head.substr(stem));
        head = head.substr(0, stem);
    }
    if (bar + 1 < name.size()) {
        for (const std::string& index : split(name.substr(bar + 1), '_')) indices.push_back(greek(index));
    }
    symbol.base = greek(head);
    symbol.subscript = join(indices, ",");
    symbol.is_word = !is_one_letter(symbol.base);
    if (symbol.is_word && bar < name.size() && !all_digits(name.substr(bar + 1))) {  // cart_acceleration
        symbol.base = name;
        symbol.subscript.clear();
    }
    return symbol;
}

Notation name_notation(std::string_view name) {
    if (name.find('.') != std::string_view::npos) return {{std::string(name)}};
    const Symbol symbol = to_symbol(name);
    Notation notation{{symbol.base, !symbol.is_word, 0, symbol.dots}};
    const bool is_index = symbol.subscript == "i" || symbol.subscript == "N";
    if (!symbol.subscript.empty()) notation.push_back({symbol.subscript, is_index, -1});
    return notation;
}

Notation formula_notation(const Expression& expression) {
    const auto& operands = expression.operands();
    switch (expression.op()) {
        case Op::number: {
            const double number = expression.number();
            return {{(number < 0 ? "−" : "") + rounded_text(std::abs(number), 4)}};
        }
        case Op::name: return name_notation(expression.name());
        case Op::add: return formula_notation(operands[0]) + Notation{{" + "}} + formula_notation(operands[1]);
        case Op::subtract: return formula_notation(operands[0]) + Notation{{" − "}} + bracketed(operands[1]);
        case Op::negate: return Notation{{"−"}} + bracketed(operands[0]);
        case Op::divide: return first_factor(operands[0]) + Notation{{"/"}} + bracketed(operands[1], true);
        case Op::multiply: {
            const Notation right = bracketed(operands[1]);
            const bool digit = std::isdigit(static_cast<unsigned char>(right.front().text[0])) != 0;
            return first_factor(operands[0]) + Notation{{digit ? "·" : "\u2009"}} + right;
        }
        case Op::power:
            return bracketed(operands[0], true) + Notation{{plain_text(formula_notation(operands[1])), false, 1}};
        default: break;
    }
    Notation call = Notation{{std::string(function_name(expression.op())) + "("}} + formula_notation(operands[0]);
    if (operands.size() > 1) call = call + Notation{{", "}} + formula_notation(operands[1]);
    return call + Notation{{")"}};
}

Notation operator+(Notation front, const Notation& back) {
    front.insert(front.end(), back.begin(), back.end());
    return front;
}

std::string plain_text(const Notation& notation) {
    std::string text;
    for (const Glyphs& glyphs : notation) {
        if (glyphs.level < 0 && all_digits(glyphs.text)) {
            for (const char digit : glyphs.text) append_utf8(text, U'₀' + static_cast<char32_t>(digit - '0'));
            continue;
        }
        if (glyphs.level != 0) text += glyphs.level < 0 ? '_' : '^';
        const bool compound = glyphs.level > 0 && (glyphs.text.find_first_of(" /^") != std::string::npos ||
                                                   glyphs.text.find("\u2009") != std::string::npos ||
                                                   glyphs.text.find("·") != std::string::npos);
        text += compound ? '(' + glyphs.text + ')' : glyphs.text;
        if (glyphs.dots > 0) text += glyphs.dots == 1 ? "\u0307" : "\u0308";
    }
    return text;
}

}  // namespace oscilla
