#include "core/formula/smoothness.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/formula/arithmetic.h"

namespace oscilla {
namespace {

using Outcome = SmoothnessTest::Outcome;

constexpr std::size_t point_count = chebyshev_points.size();
constexpr double unit_rounding = std::numeric_limits<double>::epsilon();
/// By how much the bounds of a polynomial can magnify the rounding of its samples.
constexpr double noise_gain = 64;

// How far an argument may move in one stretch. A feature then fills about a quarter of it, or more.
constexpr double widest_exponent = 8;
constexpr double widest_angle = 6;   ///< also for tanh and atan
constexpr double widest_ratio = 16;  ///< of its distances from a pole
/// Up to this degree, the polynomial through a few samples comes close even to a peak between them.
constexpr double highest_sampled_degree = 4;

/// Row j holds the Bernstein coefficients of the polynomial that is 1 at point j and 0 at the others.
constexpr std::array<PointValues, point_count> to_bernstein = [] {
    constexpr PointValues binomials{1, 6, 15, 20, 15, 6, 1};
    std::array<PointValues, point_count> rows{};
    for (std::size_t j = 0; j < point_count; ++j) {
        PointValues& row = rows[j];
        row[0] = 1;
        for (std::size_t m = 0; m < point_count; ++m) {
            const double root = chebyshev_points[m];
            for (std::size_t k = point_count; m != j && k-- > 0;)
                row[k] = ((k > 0 ? (1 - root) * row[k - 1] : 0) - root * row[k]) / (chebyshev_points[j] - root);
        }
        for (std::size_t k = 0; k < point_count; ++k) row[k] /= binomials[k];
    }
    return rows;
}();

/// A polynomial lies between its Bernstein coefficients. Its two highest Chebyshev terms stand for what it leaves out.
Interval polynomial_bounds(const PointValues& values) {
    PointValues coefficients{};
    double fifth = 0;
    double sixth = 0;
    for (std::size_t j = 1; j < point_count; ++j) {
        const double rise = values[j] - values[0];
        for (std::size_t k = 1; k + 1 < point_count; ++k) coefficients[k] += to_bernstein[j][k] * rise;
        const double term = (j % 2 == 0 ? rise : -rise) / (j + 1 == point_count ? 12 : 6);
        fifth += 2 * (1 - 2 * chebyshev_points[j]) * term;
        sixth += term;
    }
    const double rest = std::abs(fifth) + std::abs(sixth);
    if (!std::isfinite(rest)) return {-HUGE_VAL, HUGE_VAL};
    const auto [low, high] = std::ranges::minmax(std::span(coefficients).subspan(1, point_count - 2));
    return {std::min({values.front(), values.back(), values[0] + low - rest}),
            std::max({values.front(), values.back(), values[0] + high + rest})};
}

double spread_of(const PointValues& values) {
    const auto [low, high] = std::ranges::minmax(values);
    return high - low;
}

double least_magnitude(Interval a) { return std::max({a.low, -a.high, 0.0}); }
bool nears_pole(Interval a) { return a.width() > widest_ratio * least_magnitude(a); }
bool is_plain_power(double exponent) {
    return exponent >= 0 && exponent <= highest_plain_degree && exponent == std::round(exponent);
}

/// Whether a root's argument comes much closer to 0 inside the stretch than at its ends, as in sqrt(x^2). A root that
/// only starts or ends at 0 hides nothing.
bool dips(const PointValues& values, double noise) {
    const double ends = std::min(values.front(), values.back());
    return polynomial_bounds(values).low + noise_gain * noise < ends / widest_ratio;
}

double side_of(Op op, double argument) { return apply(op == Op::sign ? Op::sign : Op::step, argument, 0.0); }

/// A kink within the rounding of 0 changes nothing, whereas a jump counts wherever the argument is more than rounding.
SmoothnessTest::Result find_switch(Op op, int node, const PointValues& argument, double noise) {
    const bool jumps = op == Op::step || op == Op::sign;
    const auto [low, high] = std::ranges::minmax(argument);
    if (jumps ? high - low > 4 * noise : low < -noise && high > noise) {
        std::size_t first = 0;
        while (!jumps && std::abs(argument[first]) <= noise) ++first;
        for (std::size_t k = first + 1; k < point_count; ++k) {
            if (side_of(op, argument[k]) != side_of(op, argument[first])) return {Outcome::switches, node, k};
        }
    }
    const Interval bounds = polynomial_bounds(argument);
    const double margin = noise_gain * noise;
    const bool may_cross = (bounds.low < -margin && high > 0) || (bounds.high > margin && low < 0);
    return {may_cross ? Outcome::may_switch : Outcome::smooth};
}

/// For the functions of one argument that have no switch.
bool is_unresolved(Op op, Interval a) {
    switch (op) {
        case Op::exp:
        case Op::sinh:
        case Op::cosh: return a.width() > widest_exponent;
        case Op::atan: return a.width() > widest_angle && nears_pole(a);
        case Op::log: return nears_pole(a);
        case Op::tan: {
            const double pole = std::numbers::pi * (std::floor((a.low + a.high) / 2 / std::numbers::pi) + 0.5);
            return nears_pole({a.low - pole, a.high - pole});
        }
        default: return a.width() > widest_angle;
    }
}

}  // namespace

double apply_gated(Op op, double a, double b) {
    const bool is_off = (op == Op::multiply && (a == 0 || b == 0)) || (op == Op::divide && a == 0 && b != 0);
    return is_off ? 0 : apply(op, a, b);
}

bool can_be_sharp(const Expression& expression, bool second_operand_changes) {
    switch (expression.op()) {
        case Op::number:
        case Op::name:
        case Op::add:
        case Op::subtract:
        case Op::multiply:
        case Op::negate:
        case Op::sin:
        case Op::cos: return false;
        case Op::divide: return second_operand_changes;
        case Op::power: {
            const Expression& exponent = expression.operands()[1];
            return exponent.op() != Op::number || !is_plain_power(exponent.number());
        }
        default: return true;
    }
}

double degree_of(const Expression& expression, double first, double second) {
    if (expression.op() == Op::multiply || expression.op() == Op::divide) return first + second;
    if (expression.op() == Op::power && expression.operands()[1].op() == Op::number)
        return first * std::max(std::abs(expression.operands()[1].number()), 1.0);
    return std::max(first, second);
}

Interval SmoothnessTest::Node::range() const {
    if (!is_smooth() || (is_peaked && !is_constant)) return bounds;
    return is_constant ? Interval(values[0]) : polynomial_bounds(values);
}

void SmoothnessTest::Node::set_constant(double value) {
    values.fill(value);
    is_constant = true;
    size = std::abs(value);
    noise = variation = 0;
    result = {};
}

SmoothnessTest::SmoothnessTest(const Expression& expression, const std::function<int(const std::string&)>& operand_of) {
    add_node(expression, operand_of);
    scalars_.resize(nodes_.size());
    has_high_degree_ = nodes_.back().degree > highest_plain_degree;
    for (Node& node : nodes_) node.is_peaked = has_high_degree_ && node.degree > highest_sampled_degree;
}

int SmoothnessTest::add_node(const Expression& expression, const std::function<int(const std::string&)>& operand_of) {
    Node node{expression.op()};
    if (node.op == Op::number) {
        node.set_constant(expression.number());
    } else if (node.op == Op::name) {
        node.first = operand_of(expression.name());
        node.degree = 1;
    } else {
        node.first = node.second = add_node(expression.operands()[0], operand_of);
        if (is_binary(node.op)) node.second = add_node(expression.operands()[1], operand_of);
        node.degree = degree_of(expression, nodes_[node.first].degree, nodes_[node.second].degree);
    }
    // A part that recurs is tested once.
    for (int k = static_cast<int>(nodes_.size()), oldest = std::max(k - 256, 0); k-- > oldest;) {
        const Node& known = nodes_[k];
        if (known.op == node.op && known.first == node.first && known.second == node.second &&
            known.values[0] == node.values[0])
            return k;
    }
    nodes_.push_back(node);
    return static_cast<int>(nodes_.size()) - 1;
}

/// For an operation whose operands are smooth.
SmoothnessTest::Result SmoothnessTest::classify(int index) const {
    const Op op = nodes_[index].op;
    const Node& a = nodes_[nodes_[index].first];
    const Node& b = nodes_[nodes_[index].second];
    const auto unresolved_if = [](bool is_so) { return Result{is_so ? Outcome::unresolved : Outcome::smooth}; };
    PointValues argument = a.values;
    switch (op) {
        case Op::add:
        case Op::subtract:
        case Op::multiply:
        case Op::negate: return {};
        case Op::min:
        case Op::max:
            for (std::size_t k = 0; k < point_count; ++k) argument[k] -= b.values[k];
            return find_switch(op, index, argument, a.noise + b.noise);
        case Op::abs:
        case Op::sign:
        case Op::step: return find_switch(op, index, argument, a.noise);
        case Op::divide: return unresolved_if(nears_pole(b.range()));
        case Op::asin:
        case Op::acos:
            for (double& value : argument) value = 1 - value * value;
            return unresolved_if(dips(argument, 2 * a.noise + unit_rounding));
        case Op::sqrt: return unresolved_if(dips(argument, a.noise));
        case Op::atan2: {
            const Interval y = a.range();
            const Interval x = b.range();
            if (std::max(x.width(), y.width()) > widest_angle * std::max(least_magnitude(x), least_magnitude(y)))
                return {Outcome::unresolved};
            return x.low < 0 ? find_switch(Op::step, index, argument, a.noise) : Result{};
        }
        case Op::power: {
            if (b.is_constant && b.values[0] >= 0 && b.values[0] <= highest_plain_degree)
                return unresolved_if(!is_plain_power(b.values[0]) && dips(argument, a.noise));
            const Interval power = apply(op, a.range(), b.range());
            return unresolved_if(nears_pole(a.range()) ||
                                 power.width() > std::exp(widest_exponent) * least_magnitude(power));
        }
        default: return unresolved_if(is_unresolved(op, a.range()));
    }
}

/// For a smooth node. A product changes like the exponential of its factors' relative changes.
void SmoothnessTest::measure_variation(Node& node) const {
    const auto relative_change = [&] {
        const Interval range = node.range();
        return range.width() > 0 ? std::min(1.0, range.width() / std::max(-range.low, range.high)) : 0;
    };
    if (node.op == Op::name) {
        node.variation = relative_change();
        return;
    }
    const Node& a = nodes_[node.first];
    const Node& b = nodes_[node.second];
    if (node.is_peaked) node.bounds = apply(node.op, a.range(), b.range());
    if (node.op == Op::multiply || node.op == Op::divide) {
        node.variation = a.variation + b.variation;
    } else if (node.op == Op::power && b.is_constant) {
        node.variation = a.variation * std::abs(b.values[0]);
    } else {
        // An operand counts by its share of the change, so that a tiny term does not.
        const double a_width = a.range().width();
        const double b_width = b.range().width();
        const double mean = (a.variation * a_width + b.variation * b_width) / (a_width + b_width);
        node.variation = (mean > 1 ? mean : 1) * relative_change();
        return;
    }
    if (node.degree > highest_plain_degree && node.variation > widest_exponent) node.result = {Outcome::unresolved};
}

void SmoothnessTest::evaluate(int index) {
    Node& node = nodes_[index];
    const Node& a = nodes_[node.first];
    const Node& b = nodes_[node.second];
    const auto is_zero = [](const Node& factor) { return factor.is_constant && factor.values[0] == 0; };
    if ((node.op == Op::multiply && (is_zero(a) || is_zero(b))) || (node.op == Op::divide && is_zero(a)))
        return node.set_constant(0);
    if (a.is_constant && b.is_constant) return node.set_constant(apply(node.op, a.values[0], b.values[0]));

    bool is_finite = true;
    node.size = 0;
    for (std::size_t k = 0; k < point_count; ++k) {
        node.values[k] = apply_gated(node.op, a.values[k], b.values[k]);
        node.size = std::max(node.size, std::abs(node.values[k]));
        is_finite = is_finite && std::isfinite(node.values[k]);
    }
    const bool is_sum = node.op == Op::add || node.op == Op::subtract;
    node.noise = unit_rounding * node.size;
    if (is_sum || node.op == Op::min || node.op == Op::max) {
        node.noise += a.noise + b.noise;
    } else if (node.op == Op::multiply) {
        node.noise += a.noise * b.size + b.noise * a.size;
    } else {
        // The mean slope stands in for the derivative.
        const auto share = [](const Node& operand) {
            return operand.noise > 0 ? operand.noise / (spread_of(operand.values) + operand.noise) : 0;
        };
        node.noise += spread_of(node.values) * (share(a) + share(b));
    }

    // A term that is lost in the rounding of its sum does not count.
    const auto result_of = [&](const Node& operand) {
        const bool is_lost = is_sum && is_finite && operand.bounds.width() <= unit_rounding * node.size;
        return operand.is_smooth() || is_lost ? Result{} : operand.result;
    };
    node.result = std::ranges::max(result_of(a), result_of(b), {}, &Result::outcome);
    if (node.is_smooth()) node.result = classify(index);
    if (node.is_smooth() && !is_finite) {
        if (std::ranges::none_of(node.values, [](double value) { return std::isfinite(value); }))
            return node.set_constant(node.values[0]);
        node.result = {Outcome::unresolved};
    }
    node.is_constant = false;
    if (has_high_degree_ && node.is_smooth()) measure_variation(node);
    if (!node.is_smooth()) {
        node.variation = 0;
        node.bounds = apply(node.op, a.range(), b.range());
        if (node.bounds.low == node.bounds.high) return node.set_constant(node.bounds.low);
        if (is_finite && node.bounds.width() <= 4 * unit_rounding * node.size) node.result = {};
    }
    node.is_constant = node.is_smooth() && spread_of(node.values) == 0;
}

SmoothnessTest::Result SmoothnessTest::test(std::span<const PointValues> operands) {
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        Node& node = nodes_[index];
        if (node.op == Op::name) {
            node.values = operands[node.first];
            const auto [low, high] = std::ranges::minmax(node.values);
            node.is_constant = low == high;
            node.size = std::max(-low, high);
            node.noise = node.is_constant ? 0 : unit_rounding * node.size;
            if (has_high_degree_) measure_variation(node);
        } else if (node.op != Op::number) {
            evaluate(index);
        }
    }
    const Node& whole = nodes_.back();
    if (whole.is_smooth() || whole.bounds.width() <= negligible_change) return {};
    return std::ranges::any_of(whole.values, [](double value) { return std::isfinite(value); }) ? whole.result
                                                                                                : Result{};
}

SmoothnessTest::Switch SmoothnessTest::switch_at(int node, std::span<const double> operands) {
    for (std::size_t k = 0; k < nodes_.size(); ++k) {
        const Node& own = nodes_[k];
        if (own.op == Op::number || own.op == Op::name) {
            scalars_[k] = own.op == Op::number ? own.values[0] : operands[own.first];
            continue;
        }
        scalars_[k] = apply_gated(own.op, scalars_[own.first], scalars_[own.second]);
    }
    const Node& own = nodes_[node];
    const double argument = scalars_[own.first] - (own.op == Op::min || own.op == Op::max ? scalars_[own.second] : 0);
    return {argument, side_of(own.op, argument), !std::isfinite(scalars_.back())};
}

}  // namespace oscilla
