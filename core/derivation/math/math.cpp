#include "core/derivation/math/math.h"

#include <cmath>

namespace oscilla {

int compare(const Math& a, const Math& b) {
    if (a.kind != b.kind) return a.kind < b.kind ? -1 : 1;
    if (a.number != b.number) return a.number < b.number ? -1 : 1;
    if (const int by_text = a.text.compare(b.text); by_text != 0) return by_text;
    if (a.items.size() != b.items.size()) return a.items.size() < b.items.size() ? -1 : 1;
    for (std::size_t k = 0; k < a.items.size(); ++k) {
        if (const int by_item = compare(a.items[k], b.items[k]); by_item != 0) return by_item;
    }
    return 0;
}

namespace math {
namespace {

using Kind = Math::Kind;

/// A braced list would copy whole trees.
template <class... Items>
Math node(Kind kind, Items... items) {
    Math result{kind};
    result.items.reserve(sizeof...(items));
    (result.items.push_back(std::move(items)), ...);
    return result;
}

void splice(std::vector<Math>& items, Math nested) {
    for (Math& item : nested.items) items.push_back(from_parts(std::move(item), nested.parts));
}

bool is_ratio(const Math& value) {
    return value.kind == Kind::fraction && value.items[0].kind == Kind::number && value.items[1].kind == Kind::number;
}

Math separated(std::vector<Math> items, const char* separator) {
    Math result{Kind::row};
    for (Math& item : items) {
        if (!result.items.empty()) result.items.push_back(sign(separator));
        result.items.push_back(std::move(item));
    }
    return result;
}

}  // namespace

Math number(double value) {
    Math size{.number = std::abs(value)};
    return value < 0 ? negated(std::move(size)) : size;
}

Math name(std::string text) { return {Kind::name, std::move(text)}; }

Math sum(std::vector<Math> terms) {
    Math result{Kind::sum};
    for (Math& term : terms) {
        if (term.kind == Kind::sum) {
            splice(result.items, std::move(term));
        } else if (!term.is(0)) {
            result.items.push_back(std::move(term));
        }
    }
    if (result.items.empty()) return {};
    return result.items.size() == 1 ? std::move(result.items[0]) : std::move(result);
}

Math product(std::vector<Math> factors) {
    Math result{Kind::product};
    bool negative = false;
    for (Math& factor : factors) {
        if (factor.is_negative()) {
            negative = !negative;
            factor = negated(std::move(factor));
        }
        if (factor.is(0)) return {};
        if (factor.kind == Kind::product) {
            splice(result.items, std::move(factor));
        } else if (!factor.is(1)) {
            result.items.push_back(std::move(factor));
        }
    }
    if (result.items.size() < 2) result = result.items.empty() ? number(1) : Math(std::move(result.items[0]));
    return negative ? negated(std::move(result)) : std::move(result);
}

Math negated(Math value) {
    if (value.is(0)) return value;
    if (value.is_negative()) return from_parts(std::move(value.items[0]), value.parts);
    return node(Kind::negation, std::move(value));
}

Math fraction(Math above, Math below) {
    if (above.is_negative()) return negated(fraction(negated(std::move(above)), std::move(below)));
    if (below.is_negative()) return negated(fraction(std::move(above), negated(std::move(below))));
    if (above.is(0) || below.is(1)) return above;
    if (is_ratio(below)) {
        if (above.kind != Kind::number) return fraction(product({below.items[1], above}), below.items[0]);
        above.number *= below.items[1].number;
        return fraction(std::move(above), below.items[0]);
    }
    if (below.kind == Kind::product && is_ratio(below.items[0])) {  // 3/(m l²), not 1/(⅓ m l²)
        Math factor = std::move(below.items[0].items[1]);
        below.items[0] = Math(std::move(below.items[0].items[0]));
        Math rest = from_parts(product(std::move(below.items)), below.parts);
        if (above.is(1)) return fraction(std::move(factor), std::move(rest));
        return product({fraction(std::move(factor), std::move(rest)), std::move(above)});
    }
    return node(Kind::fraction, std::move(above), std::move(below));
}

Math power(Math base, Math exponent) {
    return exponent.is(1) ? std::move(base) : node(Kind::power, std::move(base), std::move(exponent));
}

Math call(std::string function, std::vector<Math> arguments) {
    return {Kind::call, std::move(function), std::move(arguments)};
}

Math alias(Math shown, Math worth) { return node(Kind::alias, std::move(shown), std::move(worth)); }

Math from_parts(Math value, std::vector<int> parts) {
    if (value.parts.empty() && !value.is(0)) value.parts = std::move(parts);
    return value;
}

Math letter(std::string text) { return {Kind::letter, std::move(text)}; }
Math bold(std::string text) { return {Kind::bold, std::move(text)}; }
Math word(std::string text) { return {Kind::word, std::move(text)}; }
Math sign(std::string text) { return {Kind::sign, std::move(text)}; }
Math row(std::vector<Math> items) { return {Kind::row, {}, std::move(items)}; }

Math fence(Math inner) {
    Math result = node(Kind::fence, std::move(inner));
    result.text = "(";
    return result;
}

Math matrix(std::vector<Math> cells, int columns) { return {Kind::matrix, {}, std::move(cells), 0, columns}; }
Math column(std::vector<Math> cells) { return matrix(std::move(cells), 1); }
Math list(std::vector<Math> items) { return separated(std::move(items), ","); }

Math tuple(std::vector<Math> items) {
    return items.size() == 1 ? std::move(items[0]) : power(fence(list(std::move(items))), word("T"));
}

Math equation(std::vector<Math> sides) { return separated(std::move(sides), "="); }

}  // namespace math
}  // namespace oscilla
