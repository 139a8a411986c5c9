#include "core/derivation/math/written.h"

#include <algorithm>
#include <cctype>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/formula/notation.h"

namespace oscilla {
namespace {

using MathKind = Math::Kind;

/// A fraction cannot be broken, so a numerator longer than this stands behind it.
constexpr double longest_numerator = 36;

double count_letters(std::string_view text) {
    return static_cast<double>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

const Math& as_shown(const Math& value) { return value.kind == MathKind::alias ? as_shown(value.items[0]) : value; }

bool begins_with_digit(const Math& value) {
    if (value.kind == MathKind::word) return std::isdigit(static_cast<unsigned char>(value.text[0])) != 0;
    const bool leads = value.kind == MathKind::row || value.kind == MathKind::power;
    return is_small_fraction(value) || (leads && !value.items.empty() && begins_with_digit(value.items[0]));
}

/// sin φ, and sin² φ
bool is_bare_call(const Math& value) {
    if (value.kind == MathKind::power) return value.items[1].kind == MathKind::number && is_bare_call(value.items[0]);
    return value.kind == MathKind::call && (value.text == "sin" || value.text == "cos" || value.text == "tan") &&
           value.items[0].kind == MathKind::name;
}

Math written_number(double number) {
    const std::string text = rounded_text(number, 7);
    const std::size_t mark = text.find('e');
    if (mark == std::string::npos) return math::word(text);
    const double exponent = read_number(text.substr(mark + 1)).value_or(0);
    Math scale{MathKind::power, {}, {math::word("10"), written(math::number(exponent))}};
    if (text.substr(0, mark) == "1") return scale;
    return math::row({math::word(text.substr(0, mark)), math::sign("·"), std::move(scale)});
}

/// In Δφ̇₁ the dots and the index belong to φ.
Math written_name(const std::string& name) {
    constexpr std::string_view delta = "Δ";
    const std::string rest = name.starts_with(delta) ? name.substr(delta.size()) : "";
    if (rest.empty() || rest[0] == '_' || std::isdigit(static_cast<unsigned char>(rest[0])) != 0)
        return math::name(name);
    return math::row({math::word("Δ"), math::name(rest)});
}

Math written_operand(const Math& value) {
    const MathKind kind = as_shown(value).kind;
    if (kind != MathKind::sum && kind != MathKind::negation) return written(value);
    return math::from_parts(math::fence(written(value)), value.parts);
}

Math written_call(const Math& call, bool bare, const Math* exponent = nullptr) {
    std::vector<Math> arguments;
    std::ranges::transform(call.items, std::back_inserter(arguments), written);
    if (call.text == "sqrt") return {MathKind::root, {}, std::move(arguments)};
    if (call.text == "abs") return {MathKind::fence, "|", std::move(arguments)};
    Math function = math::word(call.text);
    if (exponent != nullptr) function = math::power(std::move(function), written(*exponent));
    if (bare) return math::row({std::move(function), math::sign(" "), std::move(arguments[0])});
    return math::row({std::move(function), math::fence(math::list(std::move(arguments)))});
}

Math written_power(const Math& power, bool may_be_bare) {
    if (is_bare_call(power)) return written_call(power.items[0], may_be_bare, &power.items[1]);
    Math base = written(power.items[0]);
    const bool is_single = base.kind != MathKind::row && base.kind != MathKind::fraction &&
                           base.kind != MathKind::power && base.kind != MathKind::root;
    return {MathKind::power, {}, {is_single ? std::move(base) : math::fence(std::move(base)), written(power.items[1])}};
}

Math written_product(const std::vector<Math>& factors) {
    const auto is_call = [](const Math& factor) { return factor.kind == MathKind::call || is_bare_call(factor); };
    Math result{MathKind::row};
    for (std::size_t k = 0; k < factors.size(); ++k) {
        const Math& factor = factors[k];
        Math next;
        if (is_bare_call(factor) && k + 1 < factors.size() && !is_call(factors[k + 1])) {  // sin(α) q, not sin α q
            next = factor.kind == MathKind::call ? written_call(factor, false) : written_power(factor, false);
            next.parts = factor.parts;
        } else {
            next = written_operand(factor);
        }
        if (k > 0) result.items.push_back(math::sign(begins_with_digit(next) ? "·" : " "));
        result.items.push_back(std::move(next));
    }
    return result;
}

Math written_sum(const std::vector<Math>& terms) {
    Math result{MathKind::row};
    for (const Math& term : terms) {
        const bool subtracts = term.is_negative() && !result.items.empty();
        if (!result.items.empty()) result.items.push_back(math::sign(subtracts ? "−" : "+"));
        result.items.push_back(subtracts ? math::from_parts(written_operand(term.items[0]), term.parts)
                                         : written(term));
    }
    return result;
}

Math written_without_parts(const Math& shown) {
    const std::vector<Math>& items = shown.items;
    switch (shown.kind) {
        case MathKind::number: return written_number(shown.number);
        case MathKind::sum: return written_sum(items);
        case MathKind::product: return written_product(items);
        case MathKind::negation: return math::row({math::word("−"), written_operand(items[0])});
        case MathKind::power: return written_power(shown, true);
        case MathKind::call: return written_call(shown, is_bare_call(shown));
        case MathKind::alias: return written(items[0]);
        case MathKind::letter: return math::name(shown.text);
        case MathKind::name: return written_name(shown.text);
        default: break;
    }
    if (shown.kind == MathKind::fraction && breadth(items[0]) > longest_numerator) {
        return written_product({math::fraction(math::number(1), items[1]), items[0]});
    }
    Math result{shown.kind, shown.text, {}, 0, shown.columns};
    std::ranges::transform(items, std::back_inserter(result.items), written);
    return result;
}

double matrix_breadth(const Math& matrix) {
    std::vector<double> widths(matrix.columns);
    for (std::size_t k = 0; k < matrix.items.size(); ++k) {
        widths[k % widths.size()] = std::max(widths[k % widths.size()], breadth(matrix.items[k]));
    }
    double total = 0;
    for (const double width : widths) total += width + 1.1;
    return total;
}

}  // namespace

Math written(const Math& shown) { return math::from_parts(written_without_parts(shown), shown.parts); }

double breadth(const Math& shown) {
    const std::vector<Math>& items = shown.items;
    switch (shown.kind) {
        case MathKind::number: return 0.5 * count_letters(rounded_text(shown.number, 7));
        case MathKind::name:
        case MathKind::letter:
        case MathKind::bold: {
            const Symbol symbol = to_symbol(shown.text);
            return 0.62 * count_letters(symbol.base) + 0.42 * count_letters(symbol.subscript);
        }
        case MathKind::word: return 0.5 * count_letters(shown.text);
        case MathKind::sign: return shown.text == " " || shown.text == "," ? 0.4 : 1.25;
        case MathKind::alias: return breadth(items[0]);
        case MathKind::fraction: return std::max(breadth(items[0]), breadth(items[1])) + 0.3;
        case MathKind::power: return breadth(items[0]) + 0.6 * breadth(items[1]);
        case MathKind::matrix: return matrix_breadth(shown);
        default: break;
    }
    double total = shown.kind == MathKind::row || shown.kind == MathKind::product ? 0 : 0.8;
    if (shown.kind == MathKind::call) total += 0.4 * count_letters(shown.text);
    if (shown.kind == MathKind::sum) total = 1.25 * static_cast<double>(items.size() - 1);
    for (const Math& item : items) total += breadth(item) + (item.kind == MathKind::sum ? 0.8 : 0.1);
    return total;
}

bool is_small_fraction(const Math& written) {
    const auto is_short = [](const Math& side) {
        return side.kind == MathKind::word && side.text.size() < 3 && begins_with_digit(side);
    };
    return written.kind == MathKind::fraction && std::ranges::all_of(written.items, is_short);
}

bool is_running_index(char32_t letter, std::string_view subscript, std::string_view base) {
    // On a force, a moment, an impulse, a gap or its gradient, N stands for "normal" and counts nothing.
    if (letter == U'N' && base.size() == 1 && std::string_view("FMPgw").find(base) != std::string_view::npos &&
        subscript.find_first_not_of("Nk0123456789") == std::string_view::npos)
        return false;
    const bool is_word =
        subscript.size() > 2 && std::ranges::all_of(subscript, [](char byte) { return byte >= 'a' && byte <= 'z'; });
    return !is_word && std::u32string_view(U"ijNxy").find(letter) != std::u32string_view::npos;
}

}  // namespace oscilla
