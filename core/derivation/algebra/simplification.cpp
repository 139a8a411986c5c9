#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/derivation/algebra/ginac_values.h"
#include "core/formula/arithmetic.h"

namespace oscilla::derivation {
namespace {

using GiNaC::ex;
using GiNaC::ex_to;
using GiNaC::is_exactly_a;
using GiNaC::numeric;

/// The search for common divisors cannot be cancelled, and a longer formula would not get short.
constexpr int longest_to_factor = 300;

bool is_sine(const ex& value) { return GiNaC::is_the_function<GiNaC::sin_SERIAL>(value); }
bool is_cosine(const ex& value) { return GiNaC::is_the_function<GiNaC::cos_SERIAL>(value); }
double as_double(const ex& number) { return ex_to<numeric>(number).to_double(); }

int length_of(const ex& value) {
    if (is_exactly_a<numeric>(value)) return abs(ex_to<numeric>(value)) == 1 ? 0 : 1;
    if (is_exactly_a<GiNaC::power>(value)) return length_of(value.op(0));
    int length = value.nops() == 0 || (GiNaC::is_a<GiNaC::function>(value) && !is_bracket(value)) ? 1 : 0;
    for (std::size_t k = 0; k < value.nops(); ++k) length += length_of(value.op(k));
    return length;
}

double number_of(const ex& value, const Valuation& valuation) {
    if (is_exactly_a<numeric>(value)) return as_double(value);
    if (is_exactly_a<GiNaC::symbol>(value)) return valuation(ex_to<GiNaC::symbol>(value).get_name());
    if (is_exactly_a<GiNaC::constant>(value)) return std::numbers::pi;
    double sum = 0;
    double size = 0;
    double product = 1;
    std::vector<double> operands;
    for (std::size_t k = 0; k < value.nops(); ++k) {
        operands.push_back(number_of(value.op(k), valuation));
        sum += operands.back();
        size += std::abs(operands.back());
        product *= operands.back();
    }
    if (is_exactly_a<GiNaC::add>(value)) return std::abs(sum) < 1e-13 * size ? 0 : sum;
    if (is_exactly_a<GiNaC::mul>(value) || is_bracket(value)) return product;
    if (is_exactly_a<GiNaC::power>(value)) return std::pow(operands[0], operands[1]);
    if (std::isnan(sum) || is_exactly_a<GiNaC::fderivative>(value)) return NAN;
    const std::optional<Op> own = opaque_op(value);
    const double result =
        apply(own ? *own : *find_function(ex_to<GiNaC::function>(value).get_name()), operands.front(), operands.back());
    return (is_sine(value) || is_cosine(value)) && std::abs(result) < 1e-15 * size ? 0 : result;
}

/// Its sign at numbers a little off the present ones, so that a sum that happens to be 0 has one too.
bool counts_as_negative(const ex& value, const Valuation& valuation) {
    return number_of(value, [&](const std::string& name) {
               double offset = 1;
               for (const unsigned char letter : name) offset = 1 + std::fmod(offset * letter * std::numbers::phi, 1);
               const double number = valuation(name);
               return std::isnan(number) ? offset : number == 0 ? 1e-9 * offset : number * (1 + 1e-7 * offset);
           }) < 0;
}

struct BracketOpener final : GiNaC::map_function {
    ex operator()(const ex& value) override { return is_bracket(value) ? (*this)(value.op(0)) : value.map(*this); }
};

/// Writes sin² as 1 − cos², or the other way, where that makes it shorter.
ex with_pythagoras(ex value) {
    GiNaC::exset angles;
    for (auto inner = value.preorder_begin(); inner != value.preorder_end(); ++inner) {
        if (is_exactly_a<GiNaC::power>(*inner) && (is_sine(inner->op(0)) || is_cosine(inner->op(0))))
            angles.insert(inner->op(0).op(0));
    }
    for (const ex& angle : angles) {
        const ex sines = GiNaC::pow(GiNaC::sin(angle), 2);
        const ex cosines = GiNaC::pow(GiNaC::cos(angle), 2);
        for (const auto& rule : {sines == 1 - cosines, cosines == 1 - sines}) {
            const ex other = value.subs(rule, GiNaC::subs_options::algebraic).expand();
            if (length_of(other) < length_of(value)) value = other;
        }
    }
    return value;
}

/// Cancels sums below the line, where that makes it shorter.
ex cancelled(const ex& value) {
    const auto divides_by_sum = [](const ex& inner) {
        return is_exactly_a<GiNaC::power>(inner) && is_exactly_a<GiNaC::add>(inner.op(0)) &&
               inner.op(1).info(GiNaC::info_flags::negint);
    };
    if (std::none_of(value.preorder_begin(), value.preorder_end(), divides_by_sum) ||
        length_of(value) > longest_to_factor)
        return value;
    const ex other = value.normal().expand();
    return length_of(other) < length_of(value) ? other : value;
}

/// number · Π baseᵉˣᵖᵒⁿᵉⁿᵗ. A base that is a sum has no common factor, and is positive.
class Factors {
public:
    Factors(const ex& value, const Valuation& valuation) : valuation_(valuation) {
        const ex fraction = value.numer_denom();
        for (const int side : {0, 1}) add_polynomial(with_pythagoras(fraction.op(side).expand()), 1 - 2 * side);
    }

    [[nodiscard]] ex product() const {
        ex result = number_;
        for (const auto& [base, exponent] : exponents_) result *= GiNaC::pow(in_brackets(base), exponent);
        return result;
    }

    [[nodiscard]] std::pair<ex, ex> split_square() const {
        const numeric root = square_part(abs(number_.numer())) / square_part(number_.denom());
        ex outside = root;
        ex inside = number_ / (root * root);
        for (const auto& [base, exponent] : exponents_) {
            const int half = exponent / 2;
            outside *= GiNaC::pow(in_brackets(base), half);
            inside *= GiNaC::pow(in_brackets(base), exponent - 2 * half);
        }
        return {counts_as_negative(outside, valuation_) ? -outside : outside, inside};
    }

private:
    static numeric square_part(numeric whole) {
        if (isqrt(whole).power(2) == whole) return isqrt(whole);
        numeric root = 1;
        for (int k = 2; k < 50; ++k) {
            for (; irem(whole, numeric(k * k)).is_zero(); whole /= k * k) root *= k;
        }
        return root;
    }

    void add_polynomial(const ex& value, int exponent) {
        if (!is_exactly_a<GiNaC::add>(value)) return add_product(value, exponent, false);
        const ex common = common_factor(value);
        add_product(common, exponent, false);
        GiNaC::exmap others;
        const ex polynomial = (value / common).expand().to_polynomial(others);
        // By name, since the result depends on their order.
        std::map<std::string, ex> symbols;
        for (auto inner = polynomial.preorder_begin(); inner != polynomial.preorder_end(); ++inner) {
            if (is_exactly_a<GiNaC::symbol>(*inner))
                symbols.emplace((others.contains(*inner) ? "~" : "") + ex_to<GiNaC::symbol>(*inner).get_name(), *inner);
        }
        GiNaC::lst variables;
        for (const auto& symbol : symbols) variables.append(symbol.second);
        add_product(GiNaC::sqrfree(polynomial, variables).subs(others, GiNaC::subs_options::no_pattern), exponent,
                    true);
    }

    static std::pair<ex, int> as_power(const ex& factor) {
        if (!is_exactly_a<GiNaC::power>(factor) || !factor.op(1).info(GiNaC::info_flags::integer)) return {factor, 1};
        return {factor.op(0), ex_to<numeric>(factor.op(1)).to_int()};
    }

    static ex common_factor(const ex& sum) {
        ex common = 1;
        for (const ex& factor : operands_as<GiNaC::mul>(sum.op(0))) {
            if (is_exactly_a<numeric>(factor)) continue;
            auto [base, least] = as_power(factor);
            for (const ex& term : sum) {
                int own = 0;
                for (const ex& other : operands_as<GiNaC::mul>(term)) {
                    if (as_power(other).first.is_equal(base)) own = as_power(other).second;
                }
                least = std::min(least, own);
            }
            common *= GiNaC::pow(base, least);
        }
        return common;
    }

    void add_product(const ex& value, int outer, bool opens_sums) {
        for (const ex& factor : operands_as<GiNaC::mul>(value)) {
            if (is_exactly_a<numeric>(factor)) {
                number_ *= ex_to<numeric>(factor).power(outer);
                continue;
            }
            auto [base, exponent] = as_power(factor);
            if (opens_sums) base = base.expand();
            if (is_exactly_a<GiNaC::add>(base)) {
                const numeric scale = scale_of(base) * (counts_as_negative(base, valuation_) ? -1 : 1);
                number_ *= scale.power(outer * exponent);
                base = (base / scale).expand();
            }
            exponents_[base] += outer * exponent;
        }
    }

    /// It makes the numbers of a sum small whole ones if it can, and else the least of them 1.
    static numeric scale_of(const ex& sum) {
        std::vector<numeric> sizes;
        for (const ex& term : sum) sizes.push_back(abs(term.integer_content()));
        const auto [least, most] = std::minmax_element(sizes.begin(), sizes.end());
        const numeric content = abs(sum.integer_content());
        return *most / content < 100 ? content : *least;
    }

    const Valuation& valuation_;
    numeric number_ = 1;
    std::map<ex, int, GiNaC::ex_is_less> exponents_;
};

std::pair<ex, ex> split_plain_square(const ex& value, const Valuation& valuation) {
    if (value.is_zero()) return {0, 1};
    return length_of(value) > longest_to_factor ? std::pair(ex(1), value) : Factors(value, valuation).split_square();
}

class Evaluator {
public:
    using Replacement = std::function<ex(const ex& symbol)>;

    Evaluator(Replacement replacement, std::function<ex(const ex&)> plain, const Valuation& valuation)
        : replacement_(std::move(replacement)), plain_(std::move(plain)), valuation_(valuation) {}

    ex operator()(const ex& value) {
        if (is_exactly_a<GiNaC::symbol>(value)) return replacement_(value);
        if (value.nops() == 0) return value;
        if (const auto known = known_.find(value); known != known_.end()) return known->second;
        GiNaC::exvector operands;
        for (std::size_t k = 0; k < value.nops(); ++k) operands.push_back((*this)(value.op(k)));
        if (is_bracket(value)) return operands[0];
        if (is_exactly_a<GiNaC::mul>(value)) return GiNaC::mul(operands);
        if (is_exactly_a<GiNaC::add>(value)) return sum(operands);
        return known_[value] = is_exactly_a<GiNaC::power>(value) ? power(operands[0], ex_to<numeric>(operands[1]))
                                                                 : call(value, operands);
    }

private:
    /// Numbers that were rounded on their way here cancel only nearly.
    static ex sum(const GiNaC::exvector& terms) {
        ex result = GiNaC::add(terms);
        if (!std::ranges::all_of(terms, [](const ex& term) { return is_exactly_a<numeric>(term); })) return result;
        return std::ranges::any_of(
                   terms,
                   [&](const ex& term) { return std::abs(as_double(result)) < 1e-14 * std::abs(as_double(term)); })
                   ? ex(0)
                   : result;
    }

    ex power(const ex& base, const numeric& exponent) {
        const ex whole = exponent.is_integer() ? base : root(base);
        if (exponent.is_negative() && plain_(whole).is_zero()) refuse_undefined();
        return GiNaC::pow(whole, exponent.numer());
    }

    ex root(const ex& square) {
        const ex plain = plain_(square);
        const double number = number_of(plain, valuation_);
        if (std::isnan(number)) return opaque(Op::sqrt, {plain});
        if (number < 0) refuse_undefined();
        const auto [outside, inside] = split_plain_square(plain, valuation_);
        if (is_exactly_a<numeric>(plain) && !inside.is_equal(1)) return opaque(Op::sqrt, {plain});
        BracketOpener open;
        return open(outside) * GiNaC::sqrt(open(inside));
    }

    /// Quarter turns are taken out of the angle, and so is a minus sign.
    ex sine(const ex& angle, int quarters) {
        ex rest = 0;
        for (const ex& term : operands_as<GiNaC::add>(plain_(angle))) {
            const double turns = 2 * number_of(term, [](const std::string&) { return NAN; }) / std::numbers::pi;
            if (std::abs(turns) < 1e3 && std::abs(turns - std::round(turns)) < 1e-14 * std::abs(turns)) {
                quarters += static_cast<int>(std::lround(turns));
            } else {
                rest += term;
            }
        }
        if (counts_as_negative(rest, [](const std::string&) { return NAN; })) {
            rest = -rest;
            quarters = 2 - quarters;
        }
        quarters = (quarters % 4 + 4) % 4;
        ex size = quarters % 2 == 0 ? GiNaC::sin(rest) : GiNaC::cos(rest);
        if (is_exactly_a<numeric>(rest)) size = exact_number(number_of(size, valuation_));
        if (GiNaC::is_a<GiNaC::function>(rest) && opaque_op(rest) == Op::atan2)
            size = rest.op(quarters % 2) / root(GiNaC::pow(rest.op(0), 2) + GiNaC::pow(rest.op(1), 2));
        else if (!is_sine(size) && !is_cosine(size) && GiNaC::is_a<GiNaC::function>(rest))  // of an arc function
            size = Evaluator([](const ex& symbol) { return symbol; }, plain_, valuation_)(size);
        return quarters < 2 ? size : -size;
    }

    ex call(const ex& value, GiNaC::exvector operands) {
        if (is_sine(value) || is_cosine(value)) return sine(operands[0], is_sine(value) ? 0 : 1);
        const std::optional<Op> op = opaque_op(value);
        if (!op) return GiNaC::function(ex_to<GiNaC::function>(value).get_serial(), operands);
        for (ex& operand : operands) operand = plain_(operand);
        if (is_exactly_a<GiNaC::fderivative>(value))
            return Evaluator([](const ex& symbol) { return symbol; }, plain_,
                             valuation_)(slope_formula(value, operands));
        if (*op == Op::sqrt) return root(operands[0]);
        const double a = number_of(operands.front(), valuation_);
        const double b = number_of(operands.back(), valuation_);
        if (std::isnan(a + b)) return opaque(*op, operands);
        switch (*op) {
            case Op::abs: return a < 0 ? -operands[0] : operands[0];
            case Op::min: return operands[a <= b ? 0 : 1];
            case Op::max: return operands[a >= b ? 0 : 1];
            case Op::atan2: return operands[0].is_zero() && b > 0 ? ex(0) : opaque(*op, operands);
            case Op::sign:
            case Op::step: return exact_number(apply(*op, a, b));
            case Op::power: return operands[0].is_zero() ? exact_number(apply(*op, a, b)) : opaque(*op, operands);
            default: return opaque(*op, operands);
        }
    }

    Replacement replacement_;
    std::function<ex(const ex&)> plain_;
    const Valuation& valuation_;
    GiNaC::exmap known_;
};

/// √2 stays as it is, and the root of a number with many digits is worked out.
ex numeric_root_or_call(const ex& square) {
    if (!is_exactly_a<numeric>(square)) return opaque(Op::sqrt, {square});
    const auto& number = ex_to<numeric>(square);
    if (number.is_negative()) refuse_undefined();
    return number.numer() * number.denom() < 1000
               ? GiNaC::sqrt(number.numer() * number.denom() * ex(1)) / number.denom()
               : opaque(Op::sqrt, {square});
}

/// GiNaC tells a division by 0 by exceptions of its own.
template <class Work>
auto where_defined(const Work& work) {
    try {
        return work();
    } catch (const std::domain_error&) {
        refuse_undefined();
    } catch (const std::overflow_error&) {
        refuse_undefined();
    }
}

}  // namespace

double Symbolic::number(const Valuation& valuation) const { return number_of(content_->value, valuation); }

int Symbolic::length() const { return length_of(content_->value); }

std::set<Symbolic> Symbolic::calls() const {
    const ex& value = content_->value;
    if (GiNaC::is_a<GiNaC::function>(value) && !is_bracket(value)) return {*this};
    std::set<Symbolic> found;
    for (std::size_t k = 0; k < value.nops(); ++k) found.merge(Symbolic(Content{value.op(k)}).calls());
    return found;
}

Symbolic Symbolic::evaluated(const std::function<std::optional<Symbolic>(const std::string&)>& replacement,
                             const Valuation& valuation) const {
    const auto replace = [&](const ex& symbol) {
        const std::optional<Symbolic> value = replacement(ex_to<GiNaC::symbol>(symbol).get_name());
        return value ? value->content_->value : symbol;
    };
    Evaluator evaluate(
        replace, [](const ex& value) { return Symbolic(Content{value}).plain().content_->value; }, valuation);
    return Symbolic(Content{where_defined([&] { return evaluate(content_->value); })});
}

Symbolic Symbolic::plain() const {
    return where_defined([&] {
        const Symbolic open = Symbolic(Content{BracketOpener()(content_->value)}).expanded();
        return Symbolic(Content{cancelled(with_pythagoras(open.content_->value))});
    });
}

Symbolic Symbolic::simplified(const Valuation& valuation) const {
    Symbolic sum = plain();
    if (sum.is_number() || sum.length() > longest_to_factor) return sum;
    const Symbolic product(Content{where_defined([&] { return Factors(sum.content_->value, valuation).product(); })});
    return product.length() < sum.length() ? product : sum;
}

std::pair<Symbolic, Symbolic> Symbolic::split_square(const Valuation& valuation) const {
    const auto [outside, inside] =
        where_defined([&] { return split_plain_square(plain().content_->value, valuation); });
    return {Symbolic(Content{outside}), Symbolic(Content{inside})};
}

Symbolic Symbolic::inverse(Op op) const {
    const ex& value = content_->value;
    if (op == Op::sqrt) return Symbolic(Content{numeric_root_or_call(value)});
    return Symbolic(Content{op == Op::asin   ? GiNaC::asin(value)
                            : op == Op::acos ? GiNaC::acos(value)
                                             : GiNaC::atan(value)});
}

}  // namespace oscilla::derivation
