#include "core/derivation/math/values.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/base/numbers.h"
#include "core/formula/arithmetic.h"

namespace oscilla {
namespace {

std::optional<double> plain_number(const Math& value) {
    if (value.kind == Math::Kind::number) return value.number;
    if (value.is_negative() && value.items[0].kind == Math::Kind::number) return -value.items[0].number;
    return std::nullopt;
}

void gather_parts(const Math& value, std::vector<int>& parts) {
    for (const int part : value.parts) {
        if (std::ranges::find(parts, part) == parts.end()) parts.push_back(part);
    }
    for (const Math& item : value.items) gather_parts(item, parts);
}

/// Joins the numbers among the items: in front of a product, at the end of a sum unless that would lead
/// with a minus.
Math with_joined_numbers(Math value) {
    if (value.is_negative()) return math::negated(with_joined_numbers(math::negated(std::move(value))));
    const bool is_sum = value.kind == Math::Kind::sum;
    if (!is_sum && value.kind != Math::Kind::product) return value;
    double total = is_sum ? 0 : 1;
    std::vector<int> parts;
    std::vector<Math> others;
    for (Math& item : value.items) {
        if (const std::optional<double> number = plain_number(item)) {
            total = is_sum ? total + *number : total * *number;
            gather_parts(item, parts);
        } else {
            others.push_back(std::move(item));
        }
    }
    const bool is_last = is_sum && (others.empty() || total <= 0 || !others.front().is_negative());
    others.insert(is_last ? others.end() : others.begin(), math::from_parts(math::number(total), parts));
    Math joined = is_sum ? math::sum(std::move(others)) : math::product(std::move(others));
    return math::from_parts(std::move(joined), is_sum ? value.parts : parts);
}

Math worked_out(Math value) {
    using Kind = Math::Kind;
    switch (value.kind) {
        case Kind::sum: return with_joined_numbers(math::sum(std::move(value.items)));
        case Kind::product: return with_joined_numbers(math::product(std::move(value.items)));
        case Kind::negation: return math::negated(std::move(value.items[0]));
        case Kind::alias: return std::move(value.items[1]);
        case Kind::fraction:
        case Kind::power:
        case Kind::call: break;
        default: return value;
    }
    const std::optional<double> first = plain_number(value.items.front());
    const std::optional<double> last = plain_number(value.items.back());
    if (first && last) {
        const Op op = find_function(value.text).value_or(value.kind == Kind::power ? Op::power : Op::divide);
        const double result = apply(op, *first, *last);
        std::vector<int> parts;
        gather_parts(value, parts);
        if (std::isfinite(result)) return math::from_parts(math::number(result), parts);
    }
    if (value.kind != Kind::fraction) return value;
    if (last && *last != 0) return with_joined_numbers(math::product({math::number(1 / *last), value.items[0]}));
    return math::fraction(std::move(value.items[0]), std::move(value.items[1]));
}

Math folded(const Math& shown, const NumberOfName& number_of) {
    if (shown.kind == Math::Kind::name) {
        const std::optional<double> number = number_of(shown.text);
        return number ? math::from_parts(math::number(*number), shown.parts) : shown;
    }
    Math result{shown.kind, shown.text, {}, shown.number, shown.columns};
    for (const Math& item : shown.items) result.items.push_back(folded(item, number_of));
    return math::from_parts(worked_out(std::move(result)), shown.parts);
}

void round_numbers(Math& value) {
    if (value.number != std::floor(value.number) || value.number > 1e7) value.number = rounded(value.number, 4);
    for (Math& item : value.items) round_numbers(item);
}

/// "= 4 = 4 kg" becomes "= 4 kg".
void drop_repeated_sides(Math& line) {
    if (line.kind != Math::Kind::row || line.items.size() < 5) return;
    const auto before = line.items.end() - 3;
    const Math& last = line.items.back();
    const std::optional<double> number = plain_number(last.kind == Math::Kind::row ? last.items.front() : last);
    if (number && before[1].text == "=" && plain_number(*before) == number) line.items.erase(before, before + 2);
}

/// A long chain is halved, since every walk over an expression recurses as deep as it is.
Expression chained(std::span<const Math> items, Op op) {
    constexpr std::size_t longest = 64;
    if (items.size() > longest)
        return {op, {chained(items.first(items.size() / 2), op), chained(items.subspan(items.size() / 2), op)}};
    Expression result = to_expression(items[0]);
    for (const Math& item : items.subspan(1)) {
        const bool subtracts = op == Op::add && item.is_negative();
        result = Expression(subtracts ? Op::subtract : op, {result, to_expression(subtracts ? item.items[0] : item)});
    }
    return result;
}

}  // namespace

Expression to_expression(const Math& formula) {
    using Kind = Math::Kind;
    const std::vector<Math>& items = formula.items;
    switch (formula.kind) {
        case Kind::name: return Expression::named(formula.text);
        case Kind::alias: return to_expression(items[1]);
        case Kind::negation: return {Op::negate, {to_expression(items[0])}};
        case Kind::fraction: return {Op::divide, {to_expression(items[0]), to_expression(items[1])}};
        case Kind::sum: return chained(items, Op::add);
        case Kind::product: return chained(items, Op::multiply);
        case Kind::power:
        case Kind::call: {
            std::vector<Expression> operands;
            std::ranges::transform(items, std::back_inserter(operands), to_expression);
            return {find_function(formula.text).value_or(Op::power), std::move(operands)};
        }
        default: return Expression(formula.number);
    }
}

Math as_typed(const Expression& formula) {
    std::vector<Math> items;
    std::ranges::transform(formula.operands(), std::back_inserter(items), as_typed);
    switch (formula.op()) {
        case Op::number: return math::number(formula.number());
        case Op::name: return math::name(formula.name());
        case Op::add: return math::sum(std::move(items));
        case Op::subtract: return math::sum({items[0], math::negated(items[1])});
        case Op::negate: return math::negated(items[0]);
        case Op::multiply: return math::product(std::move(items));
        case Op::divide: return math::fraction(items[0], items[1]);
        case Op::power: return math::power(items[0], items[1]);
        default: return math::call(std::string(function_name(formula.op())), std::move(items));
    }
}

Math with_numbers(const Math& shown, const NumberOfName& number_of) {
    Math result = folded(shown, number_of);
    round_numbers(result);
    drop_repeated_sides(result);
    return result;
}

}  // namespace oscilla
