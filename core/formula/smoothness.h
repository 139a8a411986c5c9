#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/formula/expression.h"
#include "core/formula/interval.h"

namespace oscilla {

/// A quantity's values over a stretch of time, at the `chebyshev_points`.
using PointValues = std::array<double, 7>;
/// As shares of the stretch.
inline constexpr PointValues chebyshev_points{0, 0.0669872981077807, 0.25, 0.5, 0.75, 0.9330127018922193, 1};

/// A formula that changes by less than this counts as constant.
inline constexpr double negligible_change = 1e-30;

/// As `apply`, but a factor of 0 wins over one that has no value, as it may in a `Program`.
double apply_gated(Op op, double a, double b);

/// Whether the outermost operation can make a jump, a kink or a narrow peak out of operands that change smoothly.
/// Sums, products, low whole powers, sines and cosines cannot, unless their `degree_of` mounts up.
bool can_be_sharp(const Expression& expression, bool second_operand_changes);

/// Up to this degree, powers and products hide nothing between a few samples.
inline constexpr double highest_plain_degree = 16;
/// How many changing factors an operation multiplies together at most, from the degrees of its operands. A name has the
/// degree 1, and a number 0.
double degree_of(const Expression& expression, double first, double second);

/// Tests whether a formula is smooth over a stretch of time, so that a few samples miss nothing of it.
///
/// It goes by induction over the formula's operations. The operands are smooth. A smooth argument is close to the
/// polynomial through its samples, and that polynomial bounds it. An operation's result is smooth if those bounds hold
/// no switch and are narrow on the operation's own scale, such as 8 for `exp`. Any other result is known only by
/// interval arithmetic, which tells whether it matters to the whole. So it makes no difference how often a name occurs.
class SmoothnessTest {
public:
    /// `operand_of` gives each name's place among the operands.
    SmoothnessTest(const Expression& expression, const std::function<int(const std::string&)>& operand_of);

    /// In rising order of how much it tells.
    enum class Outcome : std::uint8_t { smooth, unresolved, may_switch, switches };
    struct Result {
        Outcome outcome = Outcome::smooth;
        int node = 0;            ///< the operation that switches
        std::size_t sample = 0;  ///< the first one past the switch
    };
    [[nodiscard]] Result test(std::span<const PointValues> operands);

    /// A switching operation at one instant.
    struct Switch {
        double argument;
        double side;        ///< it differs on the two sides of the switch
        bool is_undefined;  ///< the whole formula has no value
    };
    [[nodiscard]] Switch switch_at(int node, std::span<const double> operands);

private:
    struct Node {
        Op op = Op::number;
        int first = 0, second = 0;  ///< the nodes of its operands; for a name, its place among the operands
        PointValues values{};
        bool is_constant = true;
        double size = 0;   ///< the largest magnitude among the values
        double noise = 0;  ///< a bound on their rounding errors
        Result result{};
        Interval bounds{};  ///< only where it is not smooth, or `is_peaked`
        double degree = 0;
        bool is_peaked = false;  ///< part of a formula of high degree, which magnifies what its samples miss
        double variation = 0;    ///< in such a formula: the sum of its factors' changes, each over its own size

        [[nodiscard]] bool is_smooth() const { return result.outcome == Outcome::smooth; }
        [[nodiscard]] Interval range() const;
        void set_constant(double value);
    };
    int add_node(const Expression& expression, const std::function<int(const std::string&)>& operand_of);
    void evaluate(int index);
    [[nodiscard]] Result classify(int index) const;
    void measure_variation(Node& node) const;

    std::vector<Node> nodes_;  ///< each after its operands
    std::vector<double> scalars_;
    bool has_high_degree_ = false;
};

}  // namespace oscilla
