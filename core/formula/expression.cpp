#include "core/formula/expression.h"

#include <algorithm>
#include <array>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr std::array<std::pair<std::string_view, Op>, 18> functions{{
    {"sin", Op::sin},
    {"cos", Op::cos},
    {"tan", Op::tan},
    {"asin", Op::asin},
    {"acos", Op::acos},
    {"atan", Op::atan},
    {"atan2", Op::atan2},
    {"sinh", Op::sinh},
    {"cosh", Op::cosh},
    {"tanh", Op::tanh},
    {"exp", Op::exp},
    {"log", Op::log},
    {"sqrt", Op::sqrt},
    {"abs", Op::abs},
    {"sign", Op::sign},
    {"min", Op::min},
    {"max", Op::max},
    {"step", Op::step},
}};

void collect_names(const Expression& expression, std::vector<std::string>& names) {
    if (expression.op() == Op::name && std::ranges::find(names, expression.name()) == names.end()) {
        names.push_back(expression.name());
    }
    for (const Expression& operand : expression.operands()) collect_names(operand, names);
}

enum class Binding : std::uint8_t { sum, product, sign, power, atom };

Binding binding(const Expression& expression) {
    switch (expression.op()) {
        case Op::add:
        case Op::subtract: return Binding::sum;
        case Op::multiply:
        case Op::divide: return Binding::product;
        case Op::negate: return Binding::sign;
        case Op::power: return Binding::power;
        case Op::number: return expression.number() < 0 ? Binding::sign : Binding::atom;
        default: return Binding::atom;
    }
}

void print(const Expression& expression, Binding needed, std::string& text) {
    const auto& operands = expression.operands();
    const auto infix = [&](Binding left, char sign, Binding right) {
        print(operands[0], left, text);
        text += sign;
        print(operands[1], right, text);
    };
    const bool bracket = binding(expression) < needed;
    if (bracket) text += '(';
    switch (expression.op()) {
        case Op::number: append_exact(text, expression.number()); break;
        case Op::name: text += expression.name(); break;
        case Op::add: infix(Binding::sum, '+', Binding::product); break;
        case Op::subtract: infix(Binding::sum, '-', Binding::product); break;
        case Op::multiply: infix(Binding::product, '*', Binding::power); break;
        case Op::divide: infix(Binding::product, '/', Binding::power); break;
        case Op::power: infix(Binding::atom, '^', Binding::power); break;
        case Op::negate:
            text += '-';
            print(operands[0], Binding::power, text);
            break;
        default:
            text += function_name(expression.op());
            text += '(';
            if (operands.size() == 2) {
                infix(Binding::sum, ',', Binding::sum);
            } else {
                print(operands[0], Binding::sum, text);
            }
            text += ')';
    }
    if (bracket) text += ')';
}

}  // namespace

std::string_view function_name(Op op) {
    const auto* found = std::ranges::find(functions, op, &std::pair<std::string_view, Op>::second);
    return found == functions.end() ? std::string_view() : found->first;
}

std::optional<Op> find_function(std::string_view name) {
    const auto* found = std::ranges::find(functions, name, &std::pair<std::string_view, Op>::first);
    return found == functions.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> function_names() {
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const auto& function : functions) names.emplace_back(function.first);
    return names;
}

Expression::Expression(double number) : Expression(Node{Op::number, number, {}, {}}) {}

Expression::Expression(Op op, std::vector<Expression> operands) : Expression(Node{op, 0, {}, std::move(operands)}) {}

Expression Expression::named(std::string name) { return Expression(Node{Op::name, 0, std::move(name), {}}); }

std::vector<std::string> names_in(const Expression& expression) {
    std::vector<std::string> names;
    collect_names(expression, names);
    return names;
}

Expression substitute(const Expression& expression,
                      const std::function<std::optional<Expression>(const std::string&)>& replacement) {
    if (expression.op() == Op::name) return replacement(expression.name()).value_or(expression);
    if (expression.op() == Op::number) return expression;
    std::vector<Expression> operands;
    for (const Expression& operand : expression.operands()) operands.push_back(substitute(operand, replacement));
    return {expression.op(), std::move(operands)};
}

std::string to_text(const Expression& expression) {
    std::string text;
    print(expression, Binding::sum, text);
    return text;
}

}  // namespace oscilla
