#include <array>
#include <cmath>
#include <utility>

#include "core/dynamics/engine/jacobian.h"
#include "core/dynamics/simd/lanes.h"
#include "core/simulation/stepper.h"
#include "core/simulation/steppers/stage_solver.h"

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
    Rosenbrock(std::unique_ptr<StageSolver> solver, const System& system)
        : size_(system.states()),
          solver_(std::move(solver)),
          is_driven_(depends_on_time(system)),
          by_time_(size_),
          bow_(system.slots()),
          skew_(system.slots()),
          rates_(system.slots()) {
        stages_.fill(State(size_));
    }

    void attempt(RightSide& right_side, Step& step, bool again) override {
        if (!again) solver_->linearise(right_side.slopes, step.begin, step.from);
        if (!again && is_driven_) differentiate_by_time(right_side, step);
        if (!solver_->factorise(1 / (rodas::gamma * step.size))) {
            std::ranges::fill(step.error, std::numeric_limits<double>::infinity());
            return;
        }
        point_ = step.from;
        [&]<std::size_t... S>(std::index_sequence<S...>) {
            (solve_stage<S>(right_side, step), ...);
        }(std::make_index_sequence<rodas::stages>());
        at_full_width([&] {
            for_slots(size_, [&]<class T>(std::size_t k, T kind) {
                const T error = load<T>(&stages_.back()[k]);
                store(&step.error[k], error);
                store(&step.to[k], load<T>(&point_[k]) + error);
                store(&bow_[k], sum_of_stages<rodas::stages - 1>(rodas::bow, k, kind));
                store(&skew_[k], sum_of_stages<rodas::stages - 1>(rodas::skew, k, kind));
            });
        });
        for (std::size_t k = size_; k < step.to.size(); ++k) {
            step.to[k] = step.from[k];
            step.error[k] = bow_[k] = skew_[k] = 0;
        }
        right_side(step.to, step.to_rates, step.begin + step.size);
        check_interpolation(right_side, step, 0.2);
        check_interpolation(right_side, step, 0.5);  // last, since it leaves the powers at the middle in `rates_`
        integrate_powers(step);
    }

    void interpolate(RightSide& /*right_side*/, const Step& step, double time, State& state) override {
        interpolate_at((time - step.begin) / step.size, step, state);
    }

    void forget() override { solver_->forget(); }
    [[nodiscard]] int error_order() const override { return 4; }
    [[nodiscard]] double cost() const override { return 13 + solver_->cost(); }
    [[nodiscard]] bool likes_equal_steps() const override { return solver_->is_constant(); }

private:
    void differentiate_by_time(RightSide& right_side, const Step& step) {
        right_side.dual_state.assign(step.from.begin(), step.from.end());
        right_side.dual_rates.resize(step.from.size());
        right_side.slopes.evaluate(Dual(step.begin, 1), right_side.dual_state.data(), right_side.dual_rates.data());
        std::transform(right_side.dual_rates.begin(), right_side.dual_rates.begin() + size_, by_time_.begin(),
                       finite_slope);
    }

    template <std::size_t Count, class T>
    OSCILLA_INLINE T sum_of_stages(const rodas::Row& weights, std::size_t k, T sum) const {
        [&]<std::size_t... J>(std::index_sequence<J...>) {
            ((sum += weights[J] * load<T>(&stages_[J][k])), ...);
        }(std::make_index_sequence<Count>());
        return sum;
    }

    template <std::size_t S>
    void solve_stage(RightSide& right_side, const Step& step) {
        if constexpr (S > 0) {
            at_full_width([&] {
                for_slots(size_, [&]<class T>(std::size_t k, T) {
                    store(&point_[k], sum_of_stages<S>(rodas::a[S], k, load<T>(&step.from[k])));
                });
            });
            right_side(point_, rates_, step.begin + rodas::node[S] * step.size);
        }
        at_full_width([&] {
            const State& rates = S == 0 ? step.from_rates : rates_;
            const double drift = rodas::d[S] * step.size;
            const double per_time = 1 / step.size;
            for_slots(size_, [&]<class T>(std::size_t k, T kind) {
                store(&stages_[S][k], load<T>(&rates[k]) + drift * load<T>(&by_time_[k]) +
                                          per_time * sum_of_stages<S>(rodas::c[S], k, kind));
            });
        });
        solver_->solve(stages_[S].data());
    }

    void interpolate_at(double theta, const Step& step, State& state) const {
        at_full_width([&, theta] {
            for_slots(state.size(), [&]<class T>(std::size_t k, T) {
                const T from = load<T>(&step.from[k]);
                const T bulge = (1 - theta) * (load<T>(&bow_[k]) + theta * load<T>(&skew_[k]));
                store(&state[k], from + theta * (load<T>(&step.to[k]) - from + bulge));
            });
        });
    }

    /// A very stiff model follows its inputs so closely that the end of a huge step is right while its inside is not.
    /// The defect at θ, filtered through the stage matrix, estimates the interpolation's error there. One θ is not
    /// enough: that error changes its sign within the step.
    void check_interpolation(RightSide& right_side, Step& step, double theta) {
        interpolate_at(theta, step, point_);
        right_side(point_, rates_, step.begin + theta * step.size);
        State& defect = stages_[0];
        at_full_width([&, theta] {
            const double per_time = 1 / step.size;
            for_slots(size_, [&]<class T>(std::size_t k, T) {
                const T slope = load<T>(&step.to[k]) - load<T>(&step.from[k]) + (1 - 2 * theta) * load<T>(&bow_[k]) +
                                theta * (2 - 3 * theta) * load<T>(&skew_[k]);
                store(&defect[k], load<T>(&rates_[k]) - per_time * slope);
            });
        });
        solver_->solve(defect.data());
        at_full_width([&] {
            for_slots(size_, [&]<class T>(std::size_t k, T) {
                store(&step.error[k], magnitude(load<T>(&step.error[k])) + 0.1 * magnitude(load<T>(&defect[k])));
            });
        });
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
    std::unique_ptr<StageSolver> solver_;
    bool is_driven_;
    State by_time_;  ///< ∂f/∂t
    std::array<State, rodas::stages> stages_;
    State bow_, skew_, point_, rates_;
};

}  // namespace

std::unique_ptr<Stepper> make_stiff_stepper(const System& system) {
    std::unique_ptr<StageSolver> solver = make_stage_solver(system);
    return solver ? std::make_unique<Rosenbrock>(std::move(solver), system) : nullptr;
}

}  // namespace oscilla
