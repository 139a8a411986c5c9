#include "core/formula/quadrature.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oscilla {
namespace {

/// Splits a sum, also within a product or above a fraction bar, for as long as the terms stay few.
std::vector<Expression> summands_of(const Expression& formula) {
    constexpr std::size_t most_terms = 32;
    const Op op = formula.op();
    const bool is_sum = op == Op::add || op == Op::subtract;
    if (!is_sum && op != Op::negate && op != Op::multiply && op != Op::divide) return {formula};
    std::vector<Expression> first = summands_of(formula.operands().front());
    const std::vector<Expression> second =
        is_sum || op == Op::multiply ? summands_of(formula.operands().back()) : std::vector{formula.operands().back()};
    if (is_sum) {
        for (const Expression& term : second) first.push_back(op == Op::add ? term : Expression(Op::negate, {term}));
        return first;
    }
    if (first.size() * second.size() > most_terms) return {formula};
    std::vector<Expression> terms;
    for (const Expression& a : first) {
        for (const Expression& b : second)
            terms.push_back(op == Op::negate ? Expression(op, {a}) : Expression(op, {a, b}));
    }
    return terms;
}

/// Lobatto's four-point rule and its seven-point Kronrod extension, on halves of halves until the two agree.
class AdaptiveLobatto {
public:
    AdaptiveLobatto(const Program& integrand, const double* settings) : integrand_(integrand), settings_(settings) {}

    double over(double from, double to, int depth = 0) {
        constexpr int deepest = 48;
        constexpr std::array nodes{
            -1.0, -0.816496580927726, -0.4472135954999579, 0.0, 0.4472135954999579, 0.816496580927726, 1.0};
        const double half = (to - from) / 2;
        std::array<double, nodes.size()> f{};
        for (std::size_t k = 0; k < f.size(); ++k) f[k] = at(from + half * (1 + nodes[k]));
        const double lobatto = half * (f[0] + f[6] + 5 * (f[2] + f[4])) / 6;
        const double kronrod =
            half * (77 * (f[0] + f[6]) + 432 * (f[1] + f[5]) + 625 * (f[2] + f[4]) + 672 * f[3]) / 1470;
        if (!std::isfinite(kronrod) || depth == deepest || --pieces_left_ < 0) return kronrod;

        const auto [low, high] = std::ranges::minmax(f);
        const double reach = std::max(-low, high);
        size_ = std::max(size_, half * reach);
        const bool agree = std::abs(kronrod - lobatto) <= 1e-12 * size_;
        // The rules agree too where all their nodes miss a peak, which interval arithmetic does not.
        const Interval bounds = at(Interval(from, to));
        const double hidden = std::max(low - bounds.low, bounds.high - high);
        const bool may_hide = hidden > 3 * (high - low) + 1e-12 * reach && hidden * half > 1e-12 * size_;
        if (agree && !(may_hide && --searches_left_ >= 0)) return kronrod;
        const double first = over(from, from + half, depth + 1);
        return first + over(from + half, to, depth + 1);
    }

private:
    template <class S>
    [[nodiscard]] S at(S argument) const {
        return integrand_.run(Variables<S>{.settings = settings_, .signals = &argument});
    }

    const Program& integrand_;
    const double* settings_;
    double size_ = 0;          ///< the integral's order of magnitude, as far as it is known
    int searches_left_ = 400;  ///< bounds can be too wide at every scale, as for x − x
    int pieces_left_ = 100'000;
};

}  // namespace

Quadrature::Quadrature(const Expression& integrand, const Program::Resolver& resolve) {
    for (const Expression& term : summands_of(integrand)) terms_.emplace_back(term, resolve);
}

double Quadrature::up_to(double end, const double* settings) const {
    double sum = 0;
    for (const Program& term : terms_)
        sum += end == 0 ? 0 : AdaptiveLobatto(term, settings).over(std::min(end, 0.0), std::max(end, 0.0));
    return end < 0 ? -sum : sum;
}

}  // namespace oscilla
