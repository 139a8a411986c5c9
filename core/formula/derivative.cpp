#include "core/formula/derivative.h"

#include <algorithm>
#include <cmath>

#include "core/base/message.h"
#include "core/formula/arithmetic.h"
#include "core/formula/operators.h"

namespace oscilla {
namespace {

constexpr int most_derivative_nodes = 100'000;

/// A number as exponent is lowered at once, so that the derivatives of t^2 have a value at t = 0.
Expression power_slope(const Expression& a, const Expression& b, const Expression& da, const Expression& db) {
    using namespace formula_operators;
    const Expression one(1);
    const Expression lower = b.op() == Op::number ? Expression(b.number() - 1) : b - one;
    const Expression lowered = is_number(lower, 0) ? one : is_number(lower, 1) ? a : raised(a, lower);
    return b * lowered * da + raised(a, b) * call(Op::log, a) * db;
}

Expression slope_by(const Expression& whole, const std::string& name) {
    using namespace formula_operators;
    if (whole.operands().empty()) return Expression(whole.op() == Op::name && whole.name() == name ? 1 : 0);
    const Expression one(1);
    const Expression& a = whole.operands().front();
    const Expression& b = whole.operands().back();
    const Expression da = slope_by(a, name);
    const Expression db = is_binary(whole.op()) ? slope_by(b, name) : Expression();
    const auto either = [&](const Expression& lead) { return db + call(Op::step, lead) * (da - db); };
    switch (whole.op()) {
        case Op::add: return da + db;
        case Op::subtract: return da - db;
        case Op::multiply: return da * b + a * db;
        case Op::divide: return da / b - a * db / squared(b);
        case Op::power: return power_slope(a, b, da, db);
        case Op::atan2: return (b * da - a * db) / (squared(a) + squared(b));
        case Op::min: return either(b - a);
        case Op::max: return either(a - b);
        case Op::negate: return -da;
        case Op::sin: return da * call(Op::cos, a);
        case Op::cos: return -(da * call(Op::sin, a));
        case Op::tan: return da * (one + squared(whole));
        case Op::asin: return da / call(Op::sqrt, one - squared(a));
        case Op::acos: return -da / call(Op::sqrt, one - squared(a));
        case Op::atan: return da / (one + squared(a));
        case Op::sinh: return da * call(Op::cosh, a);
        case Op::cosh: return da * call(Op::sinh, a);
        case Op::tanh: return da * (one - squared(whole));
        case Op::exp: return da * whole;
        case Op::log: return da / a;
        case Op::sqrt: return da / (Expression(2) * whole);
        case Op::abs: return da * call(Op::sign, a);
        default: return {};
    }
}

Expression where_zero(const Expression& whole, const std::string& name) {
    using namespace formula_operators;
    if (whole.operands().empty()) return whole.op() == Op::name && whole.name() == name ? Expression(0) : whole;
    const Expression a = where_zero(whole.operands().front(), name);
    const Expression b = is_binary(whole.op()) ? where_zero(whole.operands().back(), name) : a;
    if (a.op() == Op::number && b.op() == Op::number && std::isfinite(apply(whole.op(), a.number(), b.number())))
        return Expression(apply(whole.op(), a.number(), b.number()));
    switch (whole.op()) {
        case Op::add: return a + b;
        case Op::subtract: return a - b;
        case Op::multiply: return a * b;
        case Op::divide: return a / b;
        default: return is_binary(whole.op()) ? Expression(whole.op(), {a, b}) : call(whole.op(), a);
    }
}

void spend_nodes(const Expression& expression, int& left) {
    if (--left < 0) throw Error(say("the formula is too long to be differentiated. Simplify it."));
    for (const Expression& operand : expression.operands()) spend_nodes(operand, left);
}

}  // namespace

Expression derivative(const Expression& expression, const std::string& name) {
    int left = most_derivative_nodes;
    spend_nodes(expression, left);
    Expression result = slope_by(expression, name);
    spend_nodes(result, left);
    return result;
}

bool has_jump(const Expression& expression) {
    return expression.op() == Op::step || expression.op() == Op::sign ||
           std::ranges::any_of(expression.operands(), has_jump);
}

Expression slope_at_zero(const Expression& expression, const std::string& name) {
    return where_zero(derivative(expression, name), name);
}

}  // namespace oscilla
