#include "core/derivation/algebra/symbolic.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/derivation/algebra/ginac_values.h"
#include "core/formula/arithmetic.h"
#include "core/formula/derivative.h"

namespace oscilla::derivation {
namespace {

using GiNaC::ex;
using GiNaC::ex_to;
using GiNaC::is_exactly_a;
using GiNaC::numeric;

/// Of one value when it is multiplied out.
constexpr double most_terms = 20'000;
/// Higher powers, nested ones multiplied, are not worked with.
constexpr double highest_power = 16;

// GiNaC's own sign and step differ from ours at 0, and its abs is the complex one. The functions here have no rules,
// so their derivatives stay unknown and never look constant.

ex unit_slope(const ex& /*inner*/, unsigned /*argument*/) { return 1; }

unsigned bracket_function() {
    static const unsigned serial = GiNaC::function::register_new(
        GiNaC::function_options("bracket", 1).eval_func(in_brackets).derivative_func(unit_slope));
    return serial;
}

unsigned opaque_function(Op op) {
    static const std::map<Op, unsigned> serials = [] {
        std::map<Op, unsigned> made;
        for (int k = static_cast<int>(Op::power); k <= static_cast<int>(Op::step); ++k) {
            const auto each = static_cast<Op>(k);
            const std::string name = "our_" + std::string(function_name(each));
            if (each == Op::negate) continue;
            made[each] = GiNaC::function::register_new(GiNaC::function_options(name, is_binary(each) ? 2 : 1));
        }
        return made;
    }();
    return serials.at(op);
}

template <class Test>
bool any_symbol(const ex& value, const Test& test) {
    if (is_exactly_a<GiNaC::symbol>(value)) return test(ex_to<GiNaC::symbol>(value).get_name());
    for (std::size_t k = 0; k < value.nops(); ++k) {
        if (any_symbol(value.op(k), test)) return true;
    }
    return false;
}

bool has_variable(const ex& value, const NameTest& is_constant) {
    return any_symbol(value, [&](const std::string& name) { return !is_constant(name); });
}

// Differentiating

/// Adds `outer` times each partial derivative. GiNaC's own `diff` builds a product for every factor of every term,
/// and nearly all of those are 0.
void add_slopes(const ex& value, const ex& outer, const NameTest& wanted,
                std::map<std::string, GiNaC::exvector>& slopes) {
    if (is_exactly_a<GiNaC::symbol>(value)) {
        const std::string name = ex_to<GiNaC::symbol>(value).get_name();
        if (wanted(name)) slopes[name].push_back(outer);
    } else if (is_bracket(value) || is_exactly_a<GiNaC::add>(value)) {
        for (std::size_t k = 0; k < value.nops(); ++k) add_slopes(value.op(k), outer, wanted, slopes);
    } else if (is_exactly_a<GiNaC::mul>(value)) {
        GiNaC::exvector factors = operands_as<GiNaC::mul>(value);
        for (ex& factor : factors) {
            if (!any_symbol(factor, wanted)) continue;
            const ex own = std::exchange(factor, outer);
            add_slopes(own, GiNaC::dynallocate<GiNaC::mul>(factors), wanted, slopes);
            factor = own;
        }
    } else if (GiNaC::is_the_function<GiNaC::sin_SERIAL>(value)) {
        // Held, since an angle that varies has no special value, and the search for one is slow.
        add_slopes(value.op(0), outer * GiNaC::cos(value.op(0)).hold(), wanted, slopes);
    } else if (GiNaC::is_the_function<GiNaC::cos_SERIAL>(value)) {
        add_slopes(value.op(0), -outer * GiNaC::sin(value.op(0)).hold(), wanted, slopes);
    } else if (is_exactly_a<GiNaC::power>(value)) {  // its exponent is a number
        add_slopes(value.op(0), outer * value.op(1) * GiNaC::pow(value.op(0), value.op(1) - 1), wanted, slopes);
    } else {
        GiNaC::exset symbols;
        for (auto inner = value.preorder_begin(); inner != value.preorder_end(); ++inner) {
            if (is_exactly_a<GiNaC::symbol>(*inner)) symbols.insert(*inner);
        }
        for (const ex& symbol : symbols)
            add_slopes(symbol, outer * value.diff(ex_to<GiNaC::symbol>(symbol)), wanted, slopes);
    }
}

struct SlopeWriter final : GiNaC::map_function {
    ex operator()(const ex& value) override {
        if (!is_exactly_a<GiNaC::fderivative>(value)) return value.map(*this);
        GiNaC::exvector operands;
        for (std::size_t k = 0; k < value.nops(); ++k) operands.push_back(value.op(k));
        return slope_formula(value, operands);
    }
};

// Multiplying out

double expanded_size(const ex& value) {
    if (is_exactly_a<GiNaC::power>(value) && value.op(1).info(GiNaC::info_flags::posint)) {
        const double terms = expanded_size(value.op(0));
        double size = 1;  // the multinomial count
        for (int k = 1; k <= ex_to<numeric>(value.op(1)).to_int(); ++k) size *= (terms + k - 1) / k;
        return size;
    }
    const bool is_sum = is_exactly_a<GiNaC::add>(value);
    if (!is_sum && !is_exactly_a<GiNaC::mul>(value)) return 1;
    double size = is_sum ? 0 : 1;
    for (std::size_t k = 0; k < value.nops(); ++k) {
        size = is_sum ? size + expanded_size(value.op(k)) : size * expanded_size(value.op(k));
    }
    return size;
}

ex opened_up(const ex& value, const NameTest& is_constant) {
    if (is_bracket(value)) return opened_up(value.op(0), is_constant);
    if (is_exactly_a<GiNaC::power>(value) && value.op(1).info(GiNaC::info_flags::posint)) {
        return GiNaC::pow(opened_up(value.op(0), is_constant), value.op(1));
    }
    if (is_exactly_a<GiNaC::add>(value) || is_exactly_a<GiNaC::mul>(value)) {
        GiNaC::exvector operands;
        for (std::size_t k = 0; k < value.nops(); ++k) operands.push_back(opened_up(value.op(k), is_constant));
        return is_exactly_a<GiNaC::add>(value) ? ex(GiNaC::add(operands)) : ex(GiNaC::mul(operands));
    }
    const bool is_sine = GiNaC::is_the_function<GiNaC::sin_SERIAL>(value);
    if (!is_sine && !GiNaC::is_the_function<GiNaC::cos_SERIAL>(value)) return value;
    ex a = 0;
    ex b = 0;
    for (const ex& term : operands_as<GiNaC::add>(value.op(0))) (has_variable(term, is_constant) ? a : b) += term;
    if (a.is_zero() || !any_symbol(b, is_constant)) return value;
    return is_sine ? sin(a) * cos(b) + cos(a) * sin(b) : cos(a) * cos(b) - sin(a) * sin(b);
}

// To our mathematics

Math shown_value(const ex& value, const Order& order);

std::vector<Math> ordered_terms(const ex& value, const Order& order) {
    std::vector<Math> terms;
    for (const ex& term : operands_as<GiNaC::add>(value)) terms.push_back(shown_value(term, order));
    order.sort_terms(terms);
    return terms;
}

/// Halves, quarters and their powers, and what has no short decimal form, are fractions.
std::pair<double, double> as_ratio(const numeric& size) {
    if (!std::isfinite(size.to_double())) refuse_undefined();
    const double above = size.numer().to_double();
    const double below = size.denom().to_double();
    const bool is_decimal = std::fmod(1e15, below) == 0;
    const bool is_simple =
        is_decimal ? std::fmod(1024, below) == 0 && above < (below <= 4 ? 10 : 1000) : above < 1000 && below < 1000;
    return is_simple ? std::pair(above, below) : std::pair(size.to_double(), 1.0);
}

Math shown_factor(const ex& base, const Order& order) {
    if (is_exactly_a<GiNaC::symbol>(base)) return math::name(ex_to<GiNaC::symbol>(base).get_name());
    if (is_exactly_a<GiNaC::constant>(base)) return math::name("pi");
    if (is_bracket(base)) return shown_value(base.op(0), order);
    if (!GiNaC::is_a<GiNaC::function>(base)) return shown_value(base, order);
    std::vector<Math> arguments;
    for (std::size_t k = 0; k < base.nops(); ++k) arguments.push_back(shown_value(base.op(k), order));
    std::string name = ex_to<GiNaC::function>(base).get_name();
    if (name.starts_with("our_")) name.erase(0, 4);
    return name.empty() ? math::power(arguments[0], arguments[1]) : math::call(name, std::move(arguments));
}

Math shown_value(const ex& value, const Order& order) {
    if (is_exactly_a<GiNaC::add>(value)) return sum_led_by_plus(ordered_terms(value, order));
    numeric number = 1;
    std::vector<Math> above;
    std::vector<Math> below;
    for (const ex& factor : operands_as<GiNaC::mul>(value)) {
        if (is_exactly_a<numeric>(factor)) {
            number *= ex_to<numeric>(factor);
            continue;
        }
        const bool is_power = is_exactly_a<GiNaC::power>(factor);
        ex base = is_power ? factor.op(0) : factor;
        const numeric exponent = is_power ? ex_to<numeric>(factor.op(1)) : numeric(1);
        // GiNaC picks the sign of a sum in a product by addresses in memory.
        if (is_exactly_a<GiNaC::add>(base) && exponent.is_integer() && ordered_terms(base, order)[0].is_negative()) {
            base = -base;
            if (exponent.is_odd()) number = -number;
        }
        Math item = shown_factor(base, order);
        if (!exponent.is_integer()) item = math::call("sqrt", {std::move(item)});  // the only root that we take
        (exponent.is_negative() ? below : above)
            .push_back(math::power(std::move(item), math::number(std::abs(exponent.numer().to_double()))));
    }
    order.sort_factors(above);
    order.sort_factors(below);
    const auto [numerator, denominator] = as_ratio(abs(number));
    if (below.empty()) {
        above.insert(above.begin(), math::fraction(math::number(numerator), math::number(denominator)));
    } else {
        above.insert(above.begin(), math::number(numerator));
        below.insert(below.begin(), math::number(denominator));
    }
    Math size = math::fraction(math::product(std::move(above)), math::product(std::move(below)));
    return number.is_negative() ? math::negated(std::move(size)) : std::move(size);
}

}  // namespace

bool is_bracket(const ex& value) {
    return is_exactly_a<GiNaC::function>(value) && ex_to<GiNaC::function>(value).get_serial() == bracket_function();
}

ex in_brackets(const ex& value) {
    return is_exactly_a<GiNaC::add>(value) ? ex(GiNaC::function(bracket_function(), value).hold()) : value;
}

void refuse_undefined() { throw Error(say("a formula has no finite value.")); }

ex exact_number(double number) {
    if (!std::isfinite(number)) refuse_undefined();
    std::string digits = exact_text(std::abs(number));
    int exponent = 0;
    if (const std::size_t mark = digits.find('e'); mark != std::string::npos) {
        exponent = std::stoi(digits.substr(mark + 1));
        digits.erase(mark);
    }
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        exponent -= static_cast<int>(digits.size() - point - 1);
        digits.erase(point, 1);
    }
    return numeric(number < 0 ? -1 : 1) * numeric(digits.c_str()) * numeric(10).power(exponent);
}

ex opaque(Op op, const GiNaC::exvector& operands) {
    const auto number = [](const ex& operand) { return ex_to<numeric>(operand).to_double(); };
    if (!is_exactly_a<numeric>(operands.front()) || !is_exactly_a<numeric>(operands.back()))
        return GiNaC::function(opaque_function(op), operands);
    return exact_number(apply(op, number(operands.front()), number(operands.back())));
}

ex converted(const Expression& formula, const std::function<ex(const std::string&)>& resolve, double weight) {
    const Op op = formula.op();
    if (op == Op::number) return exact_number(formula.number());
    if (op == Op::name) return formula.name() == "pi" ? ex(GiNaC::Pi) : resolve(formula.name());
    const ex b = is_binary(op) ? converted(formula.operands()[1], resolve, weight) : ex(0);
    const double exponent = op == Op::power && b.info(GiNaC::info_flags::integer) ? ex_to<numeric>(b).to_double() : 0;
    const bool multiplies = exponent != 0 && weight * std::abs(exponent) <= highest_power;
    const ex a = converted(formula.operands()[0], resolve, multiplies ? weight * std::abs(exponent) : weight);
    if ((op == Op::divide && b.is_zero()) || (exponent < 0 && a.is_zero())) refuse_undefined();
    if (multiplies) return GiNaC::pow(in_brackets(a), b);
    switch (op) {
        case Op::add: return a + b;
        case Op::subtract: return a - b;
        case Op::negate: return -a;
        case Op::multiply: return in_brackets(a) * in_brackets(b);
        case Op::divide: return in_brackets(a) / in_brackets(b);
        case Op::sin: return GiNaC::sin(a);
        case Op::cos: return GiNaC::cos(a);
        default: return is_binary(op) ? opaque(op, {a, b}) : opaque(op, {a});
    }
}

std::optional<Op> opaque_op(const ex& call) {
    const unsigned serial = ex_to<GiNaC::function>(call).get_serial();
    for (int k = static_cast<int>(Op::power); k <= static_cast<int>(Op::step); ++k) {
        if (const auto op = static_cast<Op>(k); op != Op::negate && opaque_function(op) == serial) return op;
    }
    return std::nullopt;
}

ex slope_formula(const ex& call, const GiNaC::exvector& operands) {
    const Op op = *opaque_op(call);
    std::vector<Expression> arguments{Expression::named("0"), Expression::named("1")};
    arguments.resize(operands.size());
    if (op == Op::power && is_exactly_a<numeric>(operands[1]))
        arguments[1] = Expression(ex_to<numeric>(operands[1]).to_double());
    Expression formula(op, arguments);
    for (const unsigned by : ex_to<GiNaC::fderivative>(call).derivatives())
        formula = derivative(formula, std::to_string(by));
    return converted(
        formula, [&](const std::string& name) { return operands[name == "0" ? 0 : 1]; }, 1);
}

Symbolic::Symbolic(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}
Symbolic::Symbolic(int number) : Symbolic(Content{number}) {}
Symbolic Symbolic::symbol(const std::string& name) { return Symbolic(Content{GiNaC::symbol(name)}); }
Symbolic Symbolic::exact(double number) { return Symbolic(Content{exact_number(number)}); }

Symbolic Symbolic::of(const Expression& expression, const std::function<Symbolic(const std::string&)>& resolve) {
    const auto value_of = [&](const std::string& name) { return resolve(name).content_->value; };
    return Symbolic(Content{converted(expression, value_of, 1)});
}

Symbolic operator+(const Symbolic& a, const Symbolic& b) {
    if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
    return Symbolic(Symbolic::Content{a.content_->value + b.content_->value});
}
Symbolic operator*(const Symbolic& a, const Symbolic& b) {
    if (a.is_zero() || b.is_zero()) return a.is_zero() ? a : b;
    return Symbolic(Symbolic::Content{a.content_->value * b.content_->value});
}
Symbolic operator/(const Symbolic& a, const Symbolic& b) {
    if (b.is_zero()) refuse_undefined();
    return Symbolic(Symbolic::Content{a.content_->value / b.content_->value});
}
Symbolic sin(const Symbolic& angle) { return Symbolic(Symbolic::Content{GiNaC::sin(angle.content_->value)}); }
Symbolic cos(const Symbolic& angle) { return Symbolic(Symbolic::Content{GiNaC::cos(angle.content_->value)}); }
Symbolic sqrt(const Symbolic& square) { return Symbolic(Symbolic::Content{GiNaC::sqrt(square.content_->value)}); }
Symbolic atan2(const Symbolic& y, const Symbolic& x) {
    return Symbolic(Symbolic::Content{opaque(Op::atan2, {y.content_->value, x.content_->value})});
}
bool operator<(const Symbolic& a, const Symbolic& b) { return a.content_->value.compare(b.content_->value) < 0; }
bool operator==(const Symbolic& a, const Symbolic& b) { return a.content_->value.is_equal(b.content_->value); }

Symbolic Symbolic::total(const std::vector<Symbolic>& terms) {
    GiNaC::exvector values;
    for (const Symbolic& term : terms) values.push_back(term.content_->value);
    return Symbolic(Content{GiNaC::add(values)});
}

bool Symbolic::is_zero() const { return content_->value.is_zero(); }
bool Symbolic::is_number() const { return is_exactly_a<numeric>(content_->value); }

std::set<std::string> Symbolic::names() const {
    std::set<std::string> found;
    any_symbol(content_->value, [&](const std::string& name) {
        found.insert(name);
        return false;
    });
    return found;
}

std::map<std::string, Symbolic> Symbolic::slopes(const NameTest& wanted) const {
    std::map<std::string, GiNaC::exvector> terms;
    add_slopes(content_->value, 1, wanted, terms);
    std::map<std::string, Symbolic> result;
    for (const auto& [name, own] : terms) result.emplace(name, Symbolic(Content{GiNaC::dynallocate<GiNaC::add>(own)}));
    return result;
}

Symbolic Symbolic::with_slopes_written_out() const { return Symbolic(Content{SlopeWriter()(content_->value)}); }

Symbolic Symbolic::with(const std::vector<std::pair<Symbolic, Symbolic>>& replacements) const {
    GiNaC::exmap map;
    for (const auto& [symbol, value] : replacements) map[symbol.content_->value] = value.content_->value;
    try {
        return Symbolic(Content{content_->value.subs(map, GiNaC::subs_options::no_pattern)});
    } catch (const GiNaC::pole_error&) {
        refuse_undefined();
    }
}

Symbolic Symbolic::held() const { return Symbolic(Content{in_brackets(content_->value)}); }

Symbolic Symbolic::opened(const NameTest& is_constant) const {
    return Symbolic(Content{opened_up(content_->value, is_constant)});
}

Symbolic Symbolic::expanded() const {
    if (content_->value.info(GiNaC::info_flags::expanded)) return *this;
    if (expanded_size(content_->value) > most_terms) {
        throw Error(say("the equations are too large to derive: one would have more than %1 terms.", most_terms));
    }
    return Symbolic(Content{content_->value.expand()});
}

Symbolic Symbolic::as_one_fraction() const {
    const ex any = GiNaC::wild();
    const ex sides = content_->value.subs(GiNaC::function(bracket_function(), any).hold() == any).numer_denom();
    const auto bracketed = [](const ex& side) {
        GiNaC::exvector factors = operands_as<GiNaC::mul>(GiNaC::collect_common_factors(side.expand()));
        std::ranges::transform(factors, factors.begin(), in_brackets);
        return ex(GiNaC::mul(factors));
    };
    return Symbolic(Content{bracketed(sides.op(0)) / bracketed(sides.op(1))});
}

std::vector<Symbolic::Monomial> Symbolic::monomials(const NameTest& is_constant) const {
    std::vector<Monomial> result;
    if (is_zero()) return result;
    for (const ex& term : operands_as<GiNaC::add>(content_->value)) {
        ex number = 1;
        GiNaC::exvector constant;
        GiNaC::exvector varying;
        for (const ex& factor : operands_as<GiNaC::mul>(term)) {
            if (is_exactly_a<numeric>(factor)) {
                number = factor;
            } else {
                const bool stays = !has_variable(factor, is_constant) && any_symbol(factor, is_constant);
                (stays ? constant : varying).push_back(factor);
            }
        }
        result.push_back({Symbolic(Content{number}), Symbolic(Content{GiNaC::mul(constant)}),
                          Symbolic(Content{GiNaC::mul(varying)})});
    }
    return result;
}

Math Symbolic::shown(const Order& order) const { return shown_value(content_->value, order); }
std::vector<Math> Symbolic::shown_terms(const Order& order) const { return ordered_terms(content_->value, order); }

}  // namespace oscilla::derivation
