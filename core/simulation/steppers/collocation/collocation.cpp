#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "core/simulation/steppers/collocation/newton_solver.h"
#include "core/simulation/steppers/collocation/rule.h"

namespace oscilla {
namespace {

/// The unknowns are the rates of all states behind the coordinates at the eight nodes. Gauss's rule finds them by
/// fixed-point iteration, and Radau's by Newton's.
class Collocation final : public Stepper {
public:
    Collocation(const System& system, double tolerance, bool is_stiff)
        : rule_(is_stiff ? radau_rule() : gauss_rule()),
          n_(system.coordinates),
          states_(system.states()),
          tolerance_(tolerance),
          rates_(system.slots() - n_),
          changes_(states_ - n_),
          weights_(changes_.size()),
          gains_(system.slots()) {
        if (is_stiff) newton_.emplace(system);
    }

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        if (plant_ != right_side.values.plant()) {
            dynamics_ = BatchDynamics::of(plant_ = right_side.values.plant());
            if (newton_) newton_->forget();
        }
        outcome_ = Outcome::unfit;
        if (!dynamics_) return;
        if (newton_) newton_->prepare(*dynamics_, *plant_, step);
        can_interpolate_ = false;
        const double left = at_full_width([&] { return iterate(step, right_side.latest); });
        if (outcome_ == Outcome::unfit) return;
        right_side(step.to, step.to_rates, step.begin + step.size);
        at_full_width([&] { estimate_error(step, left); });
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
    [[nodiscard]] Outcome outcome() const override { return outcome_; }
    [[nodiscard]] bool likes_equal_steps() const override { return newton_ && newton_->is_constant(); }
    [[nodiscard]] int error_order() const override { return 8; }
    [[nodiscard]] double cost() const override { return newton_ ? 16 + static_cast<double>(changes_.size()) / 2 : 12; }

private:
    static constexpr int most_rounds = 22;
    /// Steps do not grow beyond what takes about so many.
    static constexpr double usual_rounds = 14;
    /// What the iteration leaves adds up from step to step, so it gets only this share of the tolerance.
    static constexpr double iteration_share = 0.01;
    /// h·(the polynomial's miss of the acceleration at an end) times 0.017 is its error in the rate. The interpolant
    /// takes the ends in as well, and errs several times less.
    static constexpr double error_per_miss = 0.004;

    [[nodiscard]] OSCILLA_INLINE Batch& rates_of(std::size_t slot) { return rates_[slot - n_]; }

    /// Improves the rates at all nodes at once until they settle, and sets the step's end. Returns 0, or if they do not
    /// settle, their last change.
    OSCILLA_INLINE double iterate(Step& step, double latest) {
        const double h = step.size;
        for (std::size_t k = n_; k < states_; ++k) {
            // A stiff model's rates are mostly the error of its state, much magnified.
            rates_of(k) = newton_ ? 0 : step.from_rates[k];
            const auto per_size = [&](std::size_t slot) {
                return 1 / (step.scale_of(slot) + std::abs(step.from[slot]));
            };
            weights_[k - n_] = h / tolerance_ * std::max(per_size(k), k < 2 * n_ ? h * per_size(k - n_) : 0);
        }
        const Batch times = step.begin + h * rule_.nodes;
        dynamics_->set_times(Batch::from([&](std::size_t k) { return -larger(-times.part[k], Lanes{} - latest); }));
        double change = 0;
        bool has_settled = false;
        for (rounds_ = 1; rounds_ < most_rounds; ++rounds_) {
            spread_over_nodes(step);
            dynamics_->evaluate();
            const double before = std::exchange(change, improve_rates());
            if (rounds_ == 1 && !std::isfinite(change)) return change;
            has_settled = change * std::min(rounds_ > 1 ? change / before : 1, 1.0) <= iteration_share || change == 0;
            if (has_settled || (rounds_ > 4 && !(change < before))) break;
        }
        if (has_settled && !dynamics_->is_valid()) return 0;
        outcome_ = has_settled ? Outcome::done : Outcome::diverged;
        finish(step);
        return has_settled ? 0 : change;
    }

    OSCILLA_INLINE void spread_over_nodes(const Step& step) {
        const double h = step.size;
        Batch* state = dynamics_->state();
        for (std::size_t k = 0; k < n_; ++k)
            state[k] = (step.from[k] + h * step.from[n_ + k] * rule_.nodes) + h * h * combined(rule_.twice, rates_[k]);
        for (std::size_t k = n_; k < states_; ++k) state[k] = step.from[k] + h * combined(rule_.once, rates_of(k));
    }

    /// Returns the largest change, in tolerances.
    OSCILLA_INLINE double improve_rates() {
        for (std::size_t k = 0; k < changes_.size(); ++k) changes_[k] = dynamics_->rate(n_ + k) - rates_[k];
        if (newton_) newton_->solve(changes_.data());
        Running largest;
        Running zero;  // unless something is not finite
        for (std::size_t k = 0; k < changes_.size(); ++k) {
            rates_[k] = newton_ ? rates_[k] + changes_[k] : dynamics_->rate(n_ + k);
            const Batch change = weights_[k] * changes_[k];
            largest.wide = larger(largest.wide, larger(magnitude(change.part[0]), magnitude(change.part[1])));
            zero.wide += 0.0 * (change.part[0] + change.part[1]);
        }
        return largest.largest() + zero.sum();
    }

    OSCILLA_INLINE void finish(Step& step) {
        const double h = step.size;
        // Newton's last change is too large to leave out of the powers.
        if (newton_) {
            spread_over_nodes(step);
            dynamics_->evaluate();
        }
        for (std::size_t k = states_; k < step.to.size(); ++k) rates_of(k) = dynamics_->rate(k);
        for (std::size_t k = 0; k < n_; ++k)
            step.to[k] = step.from[k] + h * (step.from[n_ + k] + h * (rule_.to_last_twice * rates_[k]).sum());
        for (std::size_t k = n_; k < step.to.size(); ++k)
            step.to[k] = step.from[k] + h * (rule_.to_last_once * rates_of(k)).sum();
    }

    /// By how much the polynomial through a slot's rates misses the true ones at the step's begin and end.
    [[nodiscard]] OSCILLA_INLINE std::pair<double, double> misses(const Step& step, std::size_t slot) {
        return {step.from_rates[slot] - (rule_.to_first_value * rates_of(slot)).sum(),
                step.to_rates[slot] - (rule_.to_last_value * rates_of(slot)).sum()};
    }

    /// In a stiff model the misses tell nothing. The first term that the series of a slot lacks is guessed from how
    /// its last four fall.
    [[nodiscard]] OSCILLA_INLINE double next_term(std::size_t slot) {
        const Batch terms = combined(rule_.to_series, rates_of(slot));
        const auto size = [&](std::size_t k) { return std::abs(terms[k]); };
        const double fall = std::sqrt(std::min((size(7) + size(6)) / (size(5) + size(4) + 1e-300), 1.0));
        return fall * std::max(size(7), fall * size(6)) / 34;
    }

    OSCILLA_INLINE void estimate_error(Step& step, double unsettled) {
        const double h = step.size;
        for (std::size_t k = n_; k < step.error.size(); ++k) {
            if (newton_) {
                step.error[k] = h * next_term(k);
            } else {
                const auto [first, last] = misses(step, k);
                step.error[k] = error_per_miss * h * std::max(std::abs(first), std::abs(last));
            }
            const double left =
                unsettled != 0 && k < states_ ? h * unsettled / (iteration_share * weights_[k - n_]) : 0;
            if (k < 2 * n_) step.error[k - n_] = h * (step.error[k] / 16 + left);
            step.error[k] += left;
        }
        // An iteration that is slow to settle counts as an error that just keeps the next step from growing.
        const double slowness = std::min(rounds_ / usual_rounds, 1.1);
        const double square = slowness * slowness * slowness * slowness;
        if (unsettled == 0)
            step.error[0] = std::max(step.error[0], 0.43 * square * square * tolerance_ * step.size_of(0));
    }

    OSCILLA_INLINE void prepare_interpolant(const Step& step) {
        for (std::size_t slot = n_; slot < gains_.size(); ++slot) {
            const Batch terms = combined(rule_.to_series, rates_of(slot));
            legendre::Series rate{};
            for (std::size_t k = 0; k < Batch::size; ++k) rate[k] = terms[k];
            if (!newton_) {
                // P₈ times a straight line changes nothing at Gauss's nodes, and 17·x·P₈ = 9·P₉ + 8·P₇.
                const auto [first, last] = misses(step, slot);
                rate[7] += 8.0 / 34 * (last - first);
                rate[8] = (last + first) / 2;
                rate[9] = 9.0 / 34 * (last - first);
            }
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

    const CollocationRule& rule_;
    std::size_t n_;
    std::size_t states_;
    double tolerance_;
    SharedPlant plant_;
    std::unique_ptr<BatchDynamics> dynamics_;  ///< of that plant
    std::optional<NewtonSolver> newton_;
    std::vector<Batch> rates_;     ///< at the nodes, of all slots behind the coordinates
    std::vector<Batch> changes_;   ///< of those in one round, without the energies
    std::vector<double> weights_;  ///< of these changes, in tolerances
    int rounds_ = 0;
    Outcome outcome_ = Outcome::done;
    std::vector<legendre::Series> gains_;  ///< of each slot since the begin
    bool can_interpolate_ = false;
};

}  // namespace

std::unique_ptr<Stepper> make_collocation_stepper(const System& system, double tolerance, bool is_stiff) {
    constexpr int most_stiff_unknowns = 64;
    if (!BatchDynamics::suits(system) || (is_stiff && system.states() - system.coordinates > most_stiff_unknowns))
        return nullptr;
    return std::make_unique<Collocation>(system, tolerance, is_stiff);
}

}  // namespace oscilla
