#include "core/formula/derivative.h"

#include <algorithm>

#include "core/base/message.h"

namespace oscilla {
namespace {

constexpr int most_derivative_nodes = 100'000;

/// An expression whose operators leave out zeros and ones.
struct Folded {
    Expression tree;

    [[nodiscard]] bool is(double number) const { return tree.op() == Op::number && tree.number() == number; }
    [[nodiscard]] Folded call(Op op) const { return {{op, {tree}}}; }
    [[nodiscard]] Folded with(Op op, const Folded& other) const { return {{op, {tree, other.tree}}}; }
    [[nodiscard]] Folded squared() const { return with(Op::power, {Expression(2)}); }

    Folded operator-() const { return is(0) ? *this : call(Op::negate); }
    Folded operator+(const Folded& b) const { return is(0) ? b : b.is(0) ? *this : with(Op::add, b); }
    Folded operator-(const Folded& b) const { return is(0) ? -b : b.is(0) ? *this : with(Op::subtract, b); }
    Folded operator*(const Folded& b) const {
        return is(0) || b.is(1) ? *this : b.is(0) || is(1) ? b : with(Op::multiply, b);
    }
    Folded operator/(const Folded& b) const { return is(0) ? *this : with(Op::divide, b); }
};

/// A number as exponent is lowered at once, so that the derivatives of t^2 have a value at t = 0.
Folded power_slope(const Folded& a, const Folded& b, const Folded& da, const Folded& db) {
    const Folded one{Expression(1)};
    const Folded lower = b.tree.op() == Op::number ? Folded{Expression(b.tree.number() - 1)} : b - one;
    const Folded lowered = lower.is(0) ? one : lower.is(1) ? a : a.with(Op::power, lower);
    return b * lowered * da + a.with(Op::power, b) * a.call(Op::log) * db;
}

Folded slope_by(const Expression& expression, const std::string& name) {
    if (expression.operands().empty())
        return {Expression(expression.op() == Op::name && expression.name() == name ? 1 : 0)};
    const Folded one{Expression(1)};
    const Folded whole{expression};
    const Folded a{expression.operands().front()};
    const Folded b{expression.operands().back()};
    const Folded da = slope_by(a.tree, name);
    const Folded db = is_binary(expression.op()) ? slope_by(b.tree, name) : Folded{};
    const auto either = [&](const Folded& lead) { return db + lead.call(Op::step) * (da - db); };
    switch (expression.op()) {
        case Op::add: return da + db;
        case Op::subtract: return da - db;
        case Op::multiply: return da * b + a * db;
        case Op::divide: return da / b - a * db / b.squared();
        case Op::power: return power_slope(a, b, da, db);
        case Op::atan2: return (b * da - a * db) / (a.squared() + b.squared());
        case Op::min: return either(b - a);
        case Op::max: return either(a - b);
        case Op::negate: return -da;
        case Op::sin: return da * a.call(Op::cos);
        case Op::cos: return -(da * a.call(Op::sin));
        case Op::tan: return da * (one + whole.squared());
        case Op::asin: return da / (one - a.squared()).call(Op::sqrt);
        case Op::acos: return -da / (one - a.squared()).call(Op::sqrt);
        case Op::atan: return da / (one + a.squared());
        case Op::sinh: return da * a.call(Op::cosh);
        case Op::cosh: return da * a.call(Op::sinh);
        case Op::tanh: return da * (one - whole.squared());
        case Op::exp: return da * whole;
        case Op::log: return da / a;
        case Op::sqrt: return da / (Folded{Expression(2)} * whole);
        case Op::abs: return da * a.call(Op::sign);
        default: return {};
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
    Expression result = slope_by(expression, name).tree;
    spend_nodes(result, left);
    return result;
}

bool has_jump(const Expression& expression) {
    return expression.op() == Op::step || expression.op() == Op::sign ||
           std::ranges::any_of(expression.operands(), has_jump);
}

}  // namespace oscilla
