#include <array>
#include <utility>

#include "core/dynamics/simd/lanes.h"
#include "core/simulation/stepper.h"
#include "core/simulation/steppers/dop853.h"

namespace oscilla {
namespace {

/// Beyond this h·|λ| the interpolant errs tens of times more than the estimate says.
constexpr double trusted_reach = 4.5;
constexpr int steps_per_radius = 100;

using Stages = std::array<const double*, dop853::stages>;

/// Σ weight_j·k_j at one place, written out at compile time without the weights that are 0.
template <dop853::Row Weights, class T>
OSCILLA_INLINE T weighted(const Stages& stages, std::size_t k) {
    T sum = -T{};  // adding to −0 compiles to nothing
    [&]<std::size_t... J>(std::index_sequence<J...>) {
        ((Weights[J] != 0 ? void(sum += Weights[J] * load<T>(stages[J] + k)) : void()), ...);
    }(std::make_index_sequence<dop853::stages>());
    return sum;
}

/// A coordinate's stages are its rate's stage values, so Σ weight_j·k_j = (Σ weight_j)·v + h·Σ (weight·a)_j·q̈_j. Taken
/// so, a coordinate needs no stages of its own, which halves the memory that a step goes through.
constexpr dop853::Row twice(const dop853::Row& weights) {
    dop853::Row product{};
    for (std::size_t j = 0; j < dop853::stages; ++j) {
        for (std::size_t s = 0; s < dop853::stages; ++s) product[j] += weights[s] * dop853::a[s][j];
        if (product[j] > -1e-13 && product[j] < 1e-13) product[j] = 0;  // by the method's design, but for rounding
    }
    return product;
}

class EighthOrder final : public Stepper {
public:
    explicit EighthOrder(const System& system)
        : coordinates_(system.coordinates),
          inputs_(system.controllers_read_results ? system.slots() : system.states()),
          point_(system.slots()),
          rough_error_(system.slots()),
          stride_(system.slots() - coordinates_),
          stages_(coordinates_ + (dop853::result - 1) * stride_) {}

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        for (std::size_t k = inputs_; k < point_.size(); ++k) point_[k] = step.from[k];
        at_full_width([&] {
            const Stages stages = stages_of(step);
            [&]<std::size_t... S>(std::index_sequence<S...>) {
                (evaluate_stage<S + 1>(right_side, step, stages), ...);
            }(std::make_index_sequence<dop853::result - 1>());
            advance<dop853::result>(step, stages, step.to);
            estimate<dop853::error>(step, stages, step.error.data());
            estimate<dop853::rough_error>(step, stages, rough_error_.data());
        });
        right_side(step.to, step.to_rates, step.begin + step.size);
        can_interpolate_ = false;
    }

    void interpolate(RightSide& right_side, const Step& step, double time, State& state) override {
        if (!std::exchange(can_interpolate_, true)) prepare_interpolant(right_side, step);
        at_full_width([&] {
            const double h = step.size;
            const double s = (time - step.begin) / h;
            const double r = 1 - s;
            for_lanes(0, state.size(), [&]<class T>(std::size_t k, T) {
                const auto high = [&](std::size_t j) { return load<T>(&dense_[j][k]); };
                const T from = load<T>(&step.from[k]);
                const T gain = load<T>(&step.to[k]) - from;
                const T bow = h * load<T>(&step.from_rates[k]) - gain;
                const T skew = gain - h * load<T>(&step.to_rates[k]) - bow;
                const T rest = high(0) + s * (high(1) + r * (high(2) + s * high(3)));
                store(&state[k], from + s * (gain + r * (bow + s * (skew + r * rest))));
            });
        });
    }

    [[nodiscard]] double longest_step(RightSide& right_side, const Step& step, StepControl& control) override {
        if (--control.until_radius <= 0) {
            control.radius = spectral_radius(right_side, step);
            control.until_radius = steps_per_radius;
        }
        return std::max(trusted_reach / control.radius, 1e-10 * step.begin);
    }
    [[nodiscard]] const State* rough_error() const override { return &rough_error_; }
    [[nodiscard]] double detail(const Plant& /*plant*/, const Step& step, double /*time*/) override {
        return step.size / 5;
    }
    [[nodiscard]] int error_order() const override { return 8; }
    [[nodiscard]] double cost() const override { return 12; }

private:
    /// The stages overlap, since nobody writes the coordinates' part. Nothing in the interpolant uses the stages 1 to
    /// 3, so its own take their places.
    double* rates_of(std::size_t stage) {
        return stages_.data() + stride_ * (stage < dop853::result ? stage - 1 : stage - dop853::result - 1);
    }

    [[nodiscard]] Stages stages_of(const Step& step) {
        Stages stages{step.from_rates.data()};
        for (std::size_t s = 1; s < dop853::stages; ++s)
            stages[s] = s == dop853::result ? step.to_rates.data() : rates_of(s);
        return stages;
    }

    template <std::size_t S>
    OSCILLA_INLINE void advance(const Step& step, const Stages& stages, State& state) const {
        const double h = step.size;
        const std::size_t n = coordinates_;
        const double* from = step.from.data();
        double* to = state.data();
        for_slots(n, [&]<class T>(std::size_t k, T) {
            const T rate = load<T>(from + n + k);
            const T drift = dop853::node[S] * rate + h * weighted<twice(dop853::a[S]), T>(stages, n + k);
            const T gain = weighted<dop853::a[S], T>(stages, n + k);
            store(to + k, load<T>(from + k) + h * drift);
            store(to + n + k, rate + h * gain);
        });
        for_slots((S == dop853::result ? state.size() : inputs_) - 2 * n, [&]<class T>(std::size_t k, T) {
            store(to + 2 * n + k, load<T>(from + 2 * n + k) + h * weighted<dop853::a[S], T>(stages, 2 * n + k));
        });
    }

    /// For weights that add up to 0.
    template <dop853::Row Weights>
    OSCILLA_INLINE void estimate(const Step& step, const Stages& stages, double* sums) const {
        const double h = step.size;
        const std::size_t n = coordinates_;
        for_slots(n, [&]<class T>(std::size_t k, T) {
            const T of_rate = weighted<Weights, T>(stages, n + k);
            store(sums + k, h * h * weighted<twice(Weights), T>(stages, n + k));
            store(sums + n + k, h * of_rate);
        });
        for_slots(point_.size() - 2 * n, [&]<class T>(std::size_t k, T) {
            store(sums + 2 * n + k, h * weighted<Weights, T>(stages, 2 * n + k));
        });
    }

    template <std::size_t S>
    OSCILLA_INLINE void evaluate_stage(RightSide& right_side, const Step& step, const Stages& stages) {
        advance<S>(step, stages, point_);
        const double time = std::min(step.begin + dop853::node[S] * step.size, right_side.latest);
        right_side.values.evaluate_but_velocities(time, point_.data(), rates_of(S));
    }

    void prepare_interpolant(RightSide& right_side, const Step& step) {
        for (State& coefficients : dense_) coefficients.resize(point_.size());
        at_full_width([&] {
            const Stages stages = stages_of(step);
            evaluate_stage<13>(right_side, step, stages);
            evaluate_stage<14>(right_side, step, stages);
            evaluate_stage<15>(right_side, step, stages);
            estimate<dop853::dense[0]>(step, stages, dense_[0].data());
            estimate<dop853::dense[1]>(step, stages, dense_[1].data());
            estimate<dop853::dense[2]>(step, stages, dense_[2].data());
            estimate<dop853::dense[3]>(step, stages, dense_[3].data());
        });
    }

    std::size_t coordinates_;
    std::size_t inputs_;  ///< the first slots, on which the rates depend
    State point_, rough_error_;
    std::size_t stride_;
    std::vector<double> stages_;
    std::array<State, 4> dense_;  ///< the interpolant's highest coefficients
    bool can_interpolate_ = false;
};

}  // namespace

std::unique_ptr<Stepper> make_eighth_order_stepper(const System& system) {
    return std::make_unique<EighthOrder>(system);
}

}  // namespace oscilla
