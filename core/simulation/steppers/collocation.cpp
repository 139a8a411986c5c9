#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "core/dynamics/engine/batch_dynamics.h"
#include "core/dynamics/simd/sines.h"
#include "core/simulation/stepper.h"
#include "core/simulation/steppers/legendre.h"

namespace oscilla {
namespace {

static_assert(legendre::points == Batch::size);

using Columns = std::array<Batch, Batch::size>;

OSCILLA_INLINE Batch combined(const Columns& columns, const Batch& shares) {
    const auto term = [&](std::size_t j) { return shares[j] * columns[j]; };
    return (term(0) + term(1) + term(2) + term(3)) + (term(4) + term(5) + term(6) + term(7));
}

/// Gauss's method for q̈ = f(t, q, q̇), as what each node's acceleration adds to each result.
struct GaussRule {
    Batch nodes;
    Columns to_rates, to_coordinates;  ///< at all nodes
    Columns to_series;                 ///< the acceleration's own
    Batch to_last_rate, to_last_coordinate;
    Batch to_first_acceleration, to_last_acceleration;

    GaussRule() {
        using legendre::basis, legendre::integral, legendre::value;
        for (std::size_t j = 0; j < Batch::size; ++j) {
            const legendre::Series& own = legendre::cardinals[j];
            nodes.set(j, legendre::nodes[j]);
            for (std::size_t i = 0; i < Batch::size; ++i) {
                to_series[j].set(i, own[i]);
                to_rates[j].set(i, value(integral(own), basis(legendre::nodes[i])));
                to_coordinates[j].set(i, value(integral(integral(own)), basis(legendre::nodes[i])));
            }
            to_last_rate.set(j, own[0]);
            to_last_coordinate.set(j, own[0] * (1 - legendre::nodes[j]));
            to_first_acceleration.set(j, value(own, basis(0)));
            to_last_acceleration.set(j, value(own, basis(1)));
        }
    }
};

const GaussRule& gauss_rule() {
    static const GaussRule rule;
    return rule;
}

class Collocation final : public Stepper {
public:
    Collocation(const System& system, double tolerance)
        : n_(system.coordinates),
          tolerance_(tolerance),
          state_(2 * n_),
          accelerations_(n_),
          earlier_(n_),
          weights_(n_),
          gains_(system.slots()) {}

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        if (!dynamics_) dynamics_.emplace(*right_side.values.plant());
        can_interpolate_ = false;
        at_full_width([&] {
            const double left = iterate(step, right_side.latest);
            finish(step);
            right_side(step.to, step.to_rates, step.begin + step.size);
            estimate_error(step, left);
        });
    }

    void interpolate(RightSide& /*right_side*/, const Step& step, double time, State& state) override {
        at_full_width([&] {
            if (!std::exchange(can_interpolate_, true)) prepare_interpolant(step);
            const legendre::Series basis = legendre::basis((time - step.begin) / step.size);
            for (std::size_t k = 0; k < state.size(); ++k) state[k] = step.from[k] + legendre::value(gains_[k], basis);
        });
    }

    [[nodiscard]] double detail(const Plant& /*plant*/, const Step& step, double /*time*/) override {
        return step.size / 20;
    }
    void forget() override { dynamics_.reset(); }
    [[nodiscard]] bool has_diverged() const override { return rounds_ >= most_rounds; }
    [[nodiscard]] int error_order() const override { return 8; }
    [[nodiscard]] double cost() const override { return 12; }

private:
    static constexpr int most_rounds = 18;
    /// What the iteration leaves adds up from step to step, so it gets only this share of the tolerance.
    static constexpr double iteration_share = 0.01;
    /// h·(the polynomial's miss of the acceleration at an end) times 0.017 is its error in the rate. The interpolant
    /// takes the ends in as well, and errs several times less.
    static constexpr double error_per_miss = 0.004;

    /// Takes the accelerations at the nodes to be as at the begin, and improves them all at once until they settle.
    /// Returns 0, or if they do not settle, their last change.
    OSCILLA_INLINE double iterate(const Step& step, double latest) {
        const double h = step.size;
        bool is_quick = true;
        for (std::size_t k = 0; k < n_; ++k) {
            accelerations_[k] = step.from_rates[n_ + k];
            weights_[k] = h / tolerance_ *
                          std::max(1 / (step.scales[k] + std::abs(step.from[n_ + k])),
                                   h / (step.scales[k] + std::abs(step.from[k])));
            is_quick = is_quick && std::abs(step.from[k]) < largest_quick_angle / 2;
        }
        const Batch times = step.begin + h * rule_.nodes;
        dynamics_->set_times(Batch::from([&](std::size_t k) { return -larger(-times.part[k], Lanes{} - latest); }));
        double change = 0;
        for (rounds_ = is_quick ? 1 : most_rounds; rounds_ < most_rounds; ++rounds_) {
            spread_over_nodes(step);
            accelerations_.swap(earlier_);
            dynamics_->accelerate(state_.data(), accelerations_.data());
            const double before = std::exchange(change, largest_change());
            if (change * std::min(rounds_ > 1 ? change / before : 1, 1.0) <= iteration_share || change == 0) return 0;
            if (rounds_ > 4 && !(change < before)) break;
        }
        rounds_ = most_rounds;
        return is_quick ? change : std::numeric_limits<double>::infinity();
    }

    OSCILLA_INLINE void spread_over_nodes(const Step& step) {
        const double h = step.size;
        for (std::size_t k = 0; k < n_; ++k) {
            const auto sum = [&](const Columns& columns) { return combined(columns, accelerations_[k]); };
            const double rate = step.from[n_ + k];
            const Batch coordinate = (step.from[k] + h * rate * rule_.nodes) + h * h * sum(rule_.to_coordinates);
            state_[n_ + k] = rate + h * sum(rule_.to_rates);
            state_[k] = coordinate;
        }
    }

    /// In tolerances. A number that has no value may be overlooked here, but not in the step's result.
    [[nodiscard]] OSCILLA_INLINE double largest_change() const {
        Running largest;
        for (std::size_t k = 0; k < n_; ++k) {
            const Batch change = weights_[k] * (accelerations_[k] - earlier_[k]);
            for (const Lanes& lanes : change.part) largest.wide = larger(largest.wide, magnitude(lanes));
        }
        return largest.largest();
    }

    OSCILLA_INLINE void finish(Step& step) const {
        const double h = step.size;
        for (std::size_t k = 0; k < n_; ++k) {
            const double rate = step.from[n_ + k];
            step.to[k] = step.from[k] + h * (rate + h * (rule_.to_last_coordinate * accelerations_[k]).sum());
            step.to[n_ + k] = rate + h * (rule_.to_last_rate * accelerations_[k]).sum();
        }
        for (std::size_t k = 2 * n_; k < step.to.size(); ++k)
            step.to[k] = step.from[k] + h * (rule_.to_last_rate * rates_of(k)).sum();
    }

    /// Of a rate or an energy, at the nodes.
    [[nodiscard]] OSCILLA_INLINE const Batch& rates_of(std::size_t slot) const {
        if (slot < 2 * n_) return accelerations_[slot - n_];
        return slot == 2 * n_ ? dynamics_->power().dissipated : dynamics_->power().supplied;
    }

    /// By how much the polynomial through those misses the true rates at the step's begin and end.
    [[nodiscard]] OSCILLA_INLINE std::pair<double, double> misses(const Step& step, std::size_t slot) const {
        return {step.from_rates[slot] - (rule_.to_first_acceleration * rates_of(slot)).sum(),
                step.to_rates[slot] - (rule_.to_last_acceleration * rates_of(slot)).sum()};
    }

    OSCILLA_INLINE void estimate_error(Step& step, double unsettled) const {
        const double h = step.size;
        for (std::size_t k = 0; k < n_; ++k) {
            const auto [first, last] = misses(step, n_ + k);
            const double error = error_per_miss * h * std::max(std::abs(first), std::abs(last));
            const double left = unsettled > 0 ? h * unsettled / (iteration_share * weights_[k]) : 0;
            step.error[n_ + k] = error + left;
            step.error[k] = h * (error / 16 + left);
        }
    }

    OSCILLA_INLINE void prepare_interpolant(const Step& step) {
        for (std::size_t slot = n_; slot < gains_.size(); ++slot) {
            const Batch terms = combined(rule_.to_series, rates_of(slot));
            legendre::Series rate{};
            for (std::size_t k = 0; k < legendre::points; ++k) rate[k] = terms[k];
            // P₈ times a straight line changes nothing at the nodes, and 17·x·P₈ = 9·P₉ + 8·P₇.
            const auto [first, last] = misses(step, slot);
            rate[7] += 8.0 / 34 * (last - first);
            rate[8] = (last + first) / 2;
            rate[9] = 9.0 / 34 * (last - first);
            gains_[slot] = gain_from(rate, step.size);
            if (slot >= 2 * n_) continue;
            rate = gains_[slot];
            rate[0] += step.from[slot];
            gains_[slot - n_] = gain_from(rate, step.size);
        }
    }

    static legendre::Series gain_from(legendre::Series rate, double size) {
        for (double& term : rate) term *= size;
        return legendre::integral(rate);
    }

    const GaussRule& rule_ = gauss_rule();
    std::size_t n_;
    double tolerance_;
    std::optional<BatchDynamics> dynamics_;
    std::vector<Batch> state_, accelerations_, earlier_;  ///< at the nodes
    std::vector<double> weights_;                         ///< of a change of each acceleration, in tolerances
    int rounds_ = 0;
    std::vector<legendre::Series> gains_;  ///< of each slot since the begin
    bool can_interpolate_ = false;
};

}  // namespace

std::unique_ptr<Stepper> make_collocation_stepper(const System& system, double tolerance) {
    return BatchDynamics::suits(system) ? std::make_unique<Collocation>(system, tolerance) : nullptr;
}

}  // namespace oscilla
