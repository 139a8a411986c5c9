#include "core/formula/arithmetic.h"

#include <cmath>

namespace oscilla {
namespace {

/// The partial derivatives of `result` = op(a, b) by a and by b.
std::pair<double, double> partials(Op op, double a, double b, double result) {
    switch (op) {
        case Op::add: return {1, 1};
        case Op::subtract: return {1, -1};
        case Op::multiply: return {b, a};
        case Op::divide: return {1 / b, -result / b};
        case Op::power: return {b == 0 ? 0 : b * std::pow(a, b - 1), a > 0 ? result * std::log(a) : 0};
        case Op::atan2: return {b / (a * a + b * b), -a / (a * a + b * b)};
        case Op::min:
        case Op::max: return result == a ? std::pair(1.0, 0.0) : std::pair(0.0, 1.0);
        case Op::negate: return {-1, 0};
        case Op::sin: return {std::cos(a), 0};
        case Op::cos: return {-std::sin(a), 0};
        case Op::tan: return {1 + result * result, 0};
        case Op::asin: return {1 / std::sqrt(1 - a * a), 0};
        case Op::acos: return {-1 / std::sqrt(1 - a * a), 0};
        case Op::atan: return {1 / (1 + a * a), 0};
        case Op::sinh: return {std::cosh(a), 0};
        case Op::cosh: return {std::sinh(a), 0};
        case Op::tanh: return {1 - result * result, 0};
        case Op::exp: return {result, 0};
        case Op::log: return {1 / a, 0};
        case Op::sqrt: return {0.5 / result, 0};
        case Op::abs: return {apply(Op::sign, a, 0.0), 0};
        default: return {0, 0};
    }
}

}  // namespace

double apply(Op op, double a, double b) {
    switch (op) {
        case Op::add: return a + b;
        case Op::subtract: return a - b;
        case Op::multiply: return a * b;
        case Op::divide: return a / b;
        case Op::power: return b == 2 ? a * a : std::pow(a, b);
        case Op::atan2: return std::atan2(a, b);
        case Op::min: return a <= b || std::isnan(a) ? a : b;
        case Op::max: return a >= b || std::isnan(a) ? a : b;
        case Op::negate: return -a;
        case Op::sin: return std::sin(a);
        case Op::cos: return std::cos(a);
        case Op::tan: return std::tan(a);
        case Op::asin: return std::asin(a);
        case Op::acos: return std::acos(a);
        case Op::atan: return std::atan(a);
        case Op::sinh: return std::sinh(a);
        case Op::cosh: return std::cosh(a);
        case Op::tanh: return std::tanh(a);
        case Op::exp: return std::exp(a);
        case Op::log: return std::log(a);
        case Op::sqrt: return std::sqrt(a);
        case Op::abs: return std::abs(a);
        case Op::sign: return a == 0 || std::isnan(a) ? a : std::copysign(1.0, a);
        case Op::step: return std::isnan(a) ? a : static_cast<double>(a >= 0);
        case Op::number:
        case Op::name: break;
    }
    return a;
}

Dual apply(Op op, Dual a, Dual b) {
    const double result = apply(op, a.value, b.value);
    if (!is_binary(op)) b.slope = 0;
    if (a.slope == 0 && b.slope == 0) return result;
    const auto [by_a, by_b] = partials(op, a.value, b.value, result);
    // An infinite partial must not spoil a direction in which its operand does not change.
    return {result, (a.slope == 0 ? 0 : by_a * a.slope) + (b.slope == 0 ? 0 : by_b * b.slope)};
}

}  // namespace oscilla
