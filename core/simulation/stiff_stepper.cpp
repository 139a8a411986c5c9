#include <array>
#include <cmath>

#include "core/simulation/shifted_solver.h"
#include "core/simulation/stepper.h"

namespace oscilla {
namespace {

/// RODAS, from Hairer and Wanner, Solving Ordinary Differential Equations II. Stage s solves
///     (I/(γh) − J)·g_s = f(t + node_s·h, x + Σ a_sj·g_j) + Σ c_sj·g_j/h + d_s·h·∂f/∂t.
/// The sixth stage is both the last correction and the error estimate.
namespace rodas {
constexpr std::size_t stages = 6;
using Row = std::array<double, stages - 1>;
constexpr double gamma = 0.25;
constexpr std::array<double, stages> node{0, 0.386, 0.21, 0.63, 1, 1};
constexpr std::array<double, stages> d{0.25, -0.1043, 0.1035, -0.03620000000000023, 0, 0};
constexpr std::array<Row, stages> a{{{},
                                     {1.544},
                                     {0.9466785280815826, 0.2557011698983284},
                                     {3.314825187068521, 2.896124015972201, 0.9986419139977817},
                                     {1.221224509226641, 6.019134481288629, 12.53708332932087, -0.687886036105895},
                                     {1.221224509226641, 6.019134481288629, 12.53708332932087, -0.687886036105895, 1}}};
constexpr std::array<Row, stages> c{
    {{},
     {-5.6688},
     {-2.430093356833875, -0.2063599157091915},
     {-0.1073529058151375, -9.594562251023355, -20.47028614809616},
     {7.496443313967647, -10.24680431464352, -33.99990352819905, 11.7089089320616},
     {8.083246795921522, -7.981132988064893, -31.52159432874371, 16.31930543123136, -6.058818238834054}}};
/// x(t + θh) = (1 − θ)·x₀ + θ·(x₁ + (1 − θ)·(bow + θ·skew)), where bow and skew are these sums of the stages.
constexpr Row bow{10.12623508344586, -7.487995877610167, -34.80091861555747, -7.992771707568823, 1.025137723295662};
constexpr Row skew{-0.6762803392801253, 6.087714651680015, 16.43084320892478, 24.76722511418386, -6.594389125716872};
}  // namespace rodas

class Rosenbrock final : public Stepper {
public:
    Rosenbrock(Sparsity sparsity, const System& system)
        : size_(system.states()),
          solver_(make_shifted_solver(sparsity, system.coordinates)),
          jacobian_(std::move(sparsity)),
          has_mechanics_(system.coordinates > 0),
          bow_(system.slots()),
          skew_(system.slots()),
          point_(system.slots()),
          rates_(system.slots()) {
        stages_.fill(State(size_));
    }

    void attempt(RightSide& right_side, Step& step, bool again) override {
        if (!again) jacobian_.evaluate(right_side.slopes, step.begin, step.from);
        if (!solver_->factorise(jacobian_, 1 / (rodas::gamma * step.size))) {
            std::ranges::fill(step.error, std::numeric_limits<double>::infinity());
            return;
        }
        for (std::size_t s = 0; s < rodas::stages; ++s) solve_stage(right_side, step, s);
        step.to = step.from;
        std::ranges::fill(bow_, 0.0);
        std::ranges::fill(skew_, 0.0);
        for (std::size_t k = 0; k < size_; ++k) {
            step.error[k] = stages_.back()[k];
            step.to[k] = point_[k] + step.error[k];
        }
        add_stages(rodas::bow, rodas::stages - 1, 1, bow_);
        add_stages(rodas::skew, rodas::stages - 1, 1, skew_);
        right_side(step.to, step.to_rates, step.begin + step.size);
        check_interpolation(right_side, step, 0.2);
        check_interpolation(right_side, step, 0.5);  // last, since it leaves the powers at the middle in `rates_`
        integrate_powers(step);
    }

    void interpolate(const Step& step, double time, State& state) const override {
        interpolate_at((time - step.begin) / step.size, step, state);
    }

    [[nodiscard]] int error_order() const override { return 4; }

    [[nodiscard]] double cost() const override {
        const double operations_per_state = has_mechanics_ ? 20 : 10;
        return 11 + 2.0 * (jacobian_.sparsity().colours + 1) +
               solver_->operations() / (operations_per_state * static_cast<double>(size_));
    }

private:
    void add_stages(const rodas::Row& weights, std::size_t count, double factor, State& sum) const {
        for (std::size_t j = 0; j < count; ++j) {
            const double weight = factor * weights[j];
            for (std::size_t k = 0; k < size_; ++k) sum[k] += weight * stages_[j][k];
        }
    }

    void solve_stage(RightSide& right_side, const Step& step, std::size_t s) {
        if (s > 0) {
            point_ = step.from;
            add_stages(rodas::a[s], s, 1, point_);
            right_side(point_, rates_, step.begin + rodas::node[s] * step.size);
        }
        const State& rates = s == 0 ? step.from_rates : rates_;
        State& stage = stages_[s];
        for (std::size_t k = 0; k < size_; ++k) stage[k] = rates[k] + rodas::d[s] * step.size * jacobian_.by_time()[k];
        add_stages(rodas::c[s], s, 1 / step.size, stage);
        solver_->solve(stage.data());
    }

    void interpolate_at(double theta, const Step& step, State& state) const {
        for (std::size_t k = 0; k < state.size(); ++k) {
            state[k] = step.from[k] + theta * (step.to[k] - step.from[k] + (1 - theta) * (bow_[k] + theta * skew_[k]));
        }
    }

    /// A very stiff model follows its inputs so closely that the end of a huge step is right while its inside is not.
    /// The defect at θ, filtered through the stage matrix, estimates the interpolation's error there. One θ is not
    /// enough: that error changes its sign within the step.
    void check_interpolation(RightSide& right_side, Step& step, double theta) {
        interpolate_at(theta, step, point_);
        right_side(point_, rates_, step.begin + theta * step.size);
        State& defect = stages_[0];
        for (std::size_t k = 0; k < size_; ++k) {
            const double slope =
                step.to[k] - step.from[k] + (1 - 2 * theta) * bow_[k] + theta * (2 - 3 * theta) * skew_[k];
            defect[k] = rates_[k] - slope / step.size;
        }
        solver_->solve(defect.data());
        for (std::size_t k = 0; k < size_; ++k) step.error[k] = std::abs(step.error[k]) + 0.1 * std::abs(defect[k]);
    }

    /// The two energies would put full rows into the Jacobian. Nothing depends on them, so they are integrated
    /// afterwards, by Simpson's rule on the powers at the step's ends and middle.
    void integrate_powers(Step& step) {
        for (std::size_t k = size_; k < step.to.size(); ++k) {
            const double first = step.size * step.from_rates[k];
            const double last = step.size * step.to_rates[k];
            const double gain = (first + 4 * step.size * rates_[k] + last) / 6;
            step.to[k] = step.from[k] + gain;
            bow_[k] = first - gain;
            skew_[k] = 2 * gain - first - last;
        }
    }

    std::size_t size_;
    std::unique_ptr<ShiftedSolver> solver_;
    Jacobian jacobian_;
    bool has_mechanics_;
    std::array<State, rodas::stages> stages_;
    State bow_, skew_, point_, rates_;
};

}  // namespace

std::unique_ptr<Stepper> make_stiff_stepper(const System& system) {
    std::optional<Sparsity> sparsity = find_sparsity(system);
    if (!sparsity) return nullptr;
    return std::make_unique<Rosenbrock>(std::move(*sparsity), system);
}

}  // namespace oscilla
