#include "core/formula/antiderivative.h"

#include <algorithm>

#include "core/formula/derivative.h"
#include "core/formula/operators.h"

namespace oscilla {
namespace {

class Antiderivative {
public:
    explicit Antiderivative(const std::string& name) : name_(name), x_(Expression::named(name)) {}

    std::optional<Expression> of(const Expression& f) {
        using namespace formula_operators;
        if (--tries_left_ < 0) return std::nullopt;
        if (is_constant(f)) return f * x_;
        if (f.op() == Op::name) return squared(x_) / Expression(2);
        const Op op = f.op();
        const Expression& a = f.operands().front();
        const Expression& b = f.operands().back();
        const auto scaled = [](const std::optional<Expression>& integral, const Expression& factor) {
            return integral ? std::optional(factor * *integral) : std::nullopt;
        };
        if (op == Op::add || op == Op::subtract) return of_both(op, a, b);
        if (op == Op::negate) return scaled(of(a), Expression(-1));
        if (op == Op::multiply && is_constant(a)) return scaled(of(b), a);
        if (op == Op::multiply && is_constant(b)) return scaled(of(a), b);
        if (op == Op::divide && is_constant(b)) return scaled(of(a), Expression(1) / b);
        if (std::optional<Expression> found = of_power(f)) return found;
        if (std::optional<Expression> found = of_function(f)) return found;
        if (op == Op::min || op == Op::max) return of_extremum(op, a, b);
        if (op == Op::multiply) return of_product(a, b);
        return std::nullopt;
    }

private:
    [[nodiscard]] bool is_constant(const Expression& f) const {
        return f.op() == Op::name
                   ? f.name() != name_
                   : std::ranges::all_of(f.operands(), [&](const Expression& g) { return is_constant(g); });
    }
    static bool is_sum(const Expression& f) { return f.op() == Op::add || f.op() == Op::subtract; }

    /// Its slope, if it is linear in the variable and not constant.
    [[nodiscard]] std::optional<Expression> slope_of(const Expression& u) const {
        if (is_constant(u) || !is_linear(u)) return std::nullopt;
        return derivative(u, name_);
    }
    [[nodiscard]] bool is_linear(const Expression& u) const {
        if (u.operands().empty() || is_constant(u)) return true;
        const Expression& a = u.operands().front();
        const Expression& b = u.operands().back();
        if (is_sum(u) || u.op() == Op::negate) return is_linear(a) && (u.op() == Op::negate || is_linear(b));
        if (u.op() == Op::multiply && is_constant(a)) return is_linear(b);
        return (u.op() == Op::multiply || u.op() == Op::divide) && is_constant(b) && is_linear(a);
    }

    [[nodiscard]] Expression from_zero(const Expression& primitive) const {
        using namespace formula_operators;
        return primitive - substitute(primitive, [&](const std::string& name) {
                   return name == name_ ? std::optional(Expression(0)) : std::nullopt;
               });
    }

    std::optional<Expression> of_both(Op op, const Expression& a, const Expression& b) {
        const std::optional<Expression> first = of(a);
        const std::optional<Expression> second = first ? of(b) : std::nullopt;
        return second ? std::optional(Expression(op, {*first, *second})) : std::nullopt;
    }

    std::optional<Expression> of_product(const Expression& a, const Expression& b) {
        using namespace formula_operators;
        if (is_sum(a) && !is_constant(a)) return of_both(a.op(), a.operands()[0] * b, a.operands()[1] * b);
        if (is_sum(b) && !is_constant(b)) return of_both(b.op(), a * b.operands()[0], a * b.operands()[1]);
        return std::nullopt;
    }

    /// max(a, b) = b + max(a − b, 0), and likewise min.
    std::optional<Expression> of_extremum(Op op, const Expression& a, const Expression& b) {
        using namespace formula_operators;
        if (!slope_of(a - b) || (!is_constant(a) && !is_constant(b))) return std::nullopt;
        return of_both(Op::add, b, Expression(op, {a - b, Expression(0)}));
    }

    /// The n for which f(λ·u) = λⁿ·f(u) holds for all λ > 0, with u given as its text.
    [[nodiscard]] std::optional<Expression> degree(const Expression& f, const std::string& u) const {
        using namespace formula_operators;
        if (is_constant(f)) return Expression(0);
        if (to_text(f) == u) return Expression(1);
        if (f.operands().empty()) return std::nullopt;
        const Expression& a = f.operands().front();
        const Expression& b = f.operands().back();
        std::optional<Expression> first = degree(a, u);
        const std::optional<Expression> second = is_binary(f.op()) ? degree(b, u) : first;
        if (!first || !second) return std::nullopt;
        switch (f.op()) {
            case Op::negate:
            case Op::abs: return first;
            case Op::sign:
            case Op::step: return Expression(0);
            case Op::sqrt: return *first / Expression(2);
            case Op::multiply: return *first + *second;
            case Op::divide: return is_constant(b) ? first : std::nullopt;
            case Op::power: return is_constant(b) && b.op() != Op::negate ? std::optional(*first * b) : std::nullopt;
            case Op::min:
            case Op::max: return is_number(a, 0) ? second : is_number(b, 0) ? first : std::nullopt;
            default: return std::nullopt;
        }
    }

    /// The linear functions within a formula, the outer ones first.
    void collect_linear(const Expression& f, std::vector<Expression>& found) const {
        if (slope_of(f)) return found.push_back(f);
        for (const Expression& operand : f.operands()) collect_linear(operand, found);
    }

    /// A function of the degree n in u has the integral f·u/(n + 1) over u.
    [[nodiscard]] std::optional<Expression> of_power(const Expression& f) const {
        using namespace formula_operators;
        if (const std::optional<Expression> n = degree(f, name_)) return f * x_ / (*n + Expression(1));
        std::vector<Expression> linear;
        collect_linear(f, linear);
        for (const Expression& u : linear) {
            if (const std::optional<Expression> n = degree(f, to_text(u)))
                return from_zero(f * u / ((*n + Expression(1)) * *slope_of(u)));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Expression> of_function(const Expression& f) const {
        using namespace formula_operators;
        const Expression& u = f.operands().front();
        const std::optional<Expression> slope = slope_of(u);
        if (!slope) return std::nullopt;
        const auto by = [&](const Expression& primitive) { return from_zero(primitive) / *slope; };
        switch (f.op()) {
            case Op::sin: return by(-call(Op::cos, u));
            case Op::cos: return by(call(Op::sin, u));
            case Op::tan: return by(-call(Op::log, call(Op::abs, call(Op::cos, u))));
            case Op::sinh: return by(call(Op::cosh, u));
            case Op::cosh: return by(call(Op::sinh, u));
            case Op::tanh: return by(call(Op::log, call(Op::cosh, u)));
            case Op::exp: return by(f);
            case Op::atan: return by(u * f - call(Op::log, Expression(1) + squared(u)) / Expression(2));
            default: return std::nullopt;
        }
    }

    const std::string& name_;
    Expression x_;
    int tries_left_ = 300;
};

}  // namespace

std::optional<Expression> antiderivative(const Expression& integrand, const std::string& name) {
    return Antiderivative(name).of(integrand);
}

}  // namespace oscilla
