#pragma once

#include "core/formula/expression.h"

namespace oscilla {

/// Formulas that are put together in code. Terms of 0 and factors of 1 are left out.
namespace formula_operators {

inline bool is_number(const Expression& a, double number) { return a.op() == Op::number && a.number() == number; }
inline Expression call(Op op, const Expression& a) { return {op, {a}}; }
inline Expression raised(const Expression& a, const Expression& b) { return {Op::power, {a, b}}; }
inline Expression squared(const Expression& a) { return raised(a, Expression(2)); }

inline Expression operator-(const Expression& a) { return is_number(a, 0) ? a : call(Op::negate, a); }
inline Expression operator+(const Expression& a, const Expression& b) {
    if (is_number(a, 0) || is_number(b, 0)) return is_number(a, 0) ? b : a;
    return {Op::add, {a, b}};
}
inline Expression operator-(const Expression& a, const Expression& b) {
    if (is_number(a, 0) || is_number(b, 0)) return is_number(a, 0) ? -b : a;
    return {Op::subtract, {a, b}};
}
inline Expression operator*(const Expression& a, const Expression& b) {
    if (is_number(a, 0) || is_number(b, 1)) return a;
    return is_number(b, 0) || is_number(a, 1) ? b : Expression(Op::multiply, {a, b});
}
inline Expression operator/(const Expression& a, const Expression& b) {
    return is_number(a, 0) || is_number(b, 1) ? a : Expression(Op::divide, {a, b});
}

}  // namespace formula_operators

}  // namespace oscilla
