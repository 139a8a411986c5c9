#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "core/dynamics/simd/lanes.h"
#include "core/simulation/stepper.h"
#include "core/simulation/steppers/conduction.h"

namespace oscilla {
namespace {

/// docs/computation.md derives this. With Z = (I − γ·A)⁻¹, whose eigenvalues z lie between 0 and 1,
///
///     T(τ) − T(0) = g(Z, τ/γ)·γ·Z·dT/dt(0),     g(z, θ) = (1 − exp(−θ·(1/z − 1)))/(1 − z)
///
/// The table holds g as a Chebyshev series in z and in θ, for θ from half of `reach` to `reach`.
struct ExponentialSeries {
    static constexpr double reach = 16;
    static constexpr std::size_t most_terms = 48;    // in z
    static constexpr std::size_t most_degrees = 20;  // in θ
    using Row = std::array<double, most_terms>;

    std::array<Row, most_degrees> rows{};
    Row at_reach{};

    ExponentialSeries() {
        constexpr std::size_t places = 64;
        const auto node = [](std::size_t k, std::size_t count) {
            return std::numbers::pi * (static_cast<double>(k) + 0.5) / static_cast<double>(count);
        };
        const auto weight = [&](std::size_t degree, std::size_t k, std::size_t count) {
            return (degree == 0 ? 1 : 2) * std::cos(static_cast<double>(degree) * node(k, count)) /
                   static_cast<double>(count);
        };
        std::array<Row, most_degrees> at_times{};
        for (std::size_t k = 0; k < places; ++k) {
            const double z = std::pow(std::cos(node(k, places) / 2), 2);
            const double rest = std::pow(std::sin(node(k, places) / 2), 2);
            Row weights{};
            for (std::size_t term = 0; term < most_terms; ++term) weights[term] = weight(term, k, places);
            for (std::size_t time = 0; time < most_degrees; ++time) {
                const double theta = reach * (3 + std::cos(node(time, most_degrees))) / 4;
                add(at_times[time], -std::expm1(-theta * rest / z) / rest, weights);
            }
        }
        for (std::size_t degree = 0; degree < most_degrees; ++degree) {
            for (std::size_t time = 0; time < most_degrees; ++time)
                add(rows[degree], weight(degree, time, most_degrees), at_times[time]);
            add(at_reach, 1, rows[degree]);
        }
    }

    static void add(Row& sum, double factor, const Row& row) {
        for (std::size_t term = 0; term < most_terms; ++term) sum[term] += factor * row[term];
    }

    /// How many terms and degrees there are before the rest adds up to less than `error`.
    [[nodiscard]] std::pair<std::size_t, std::size_t> needed_for(double error) const {
        std::size_t terms = most_terms;
        for (double rest = 0; terms > 1; --terms) {
            for (const Row& row : rows) rest += std::abs(row[terms - 1]);
            if (rest > error) break;
        }
        std::size_t degrees = most_degrees;
        for (double rest = 0; degrees > 1; --degrees) {
            for (const double coefficient : rows[degrees - 1]) rest += std::abs(coefficient);
            if (rest > error) break;
        }
        return {terms, degrees};
    }
};

const ExponentialSeries& exponential_series() {
    static const ExponentialSeries series;
    return series;
}

class Exponential final : public Stepper {
public:
    Exponential(const System& system, double tolerance) : cells_(system.temperatures) {
        // The series' error is a share of the temperatures' change, which can be hundreds of times their size near 0.
        const auto [terms, degrees] = exponential_series().needed_for(tolerance / 20);
        batches_ = (terms + batch - 1) / batch;
        window_.resize(degrees);
        basis_.fill(State(cells_));
    }

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        step.to = step.from;
        std::ranges::fill(step.error, 0.0);
        expand(*right_side.values.plant(), step, step.size, {&exponential_series().at_reach, 1}, {&step.to, 1});
        right_side(step.to, step.to_rates, step.begin + step.size);
        window_end_ = 0;
    }

    /// The step is halved again and again toward its begin. The piece that holds the time gets a polynomial.
    void interpolate(RightSide& right_side, const Step& step, double time, State& state) override {
        const double elapsed = time - step.begin;
        double end = step.size;
        while (end / 2 >= elapsed && end > 1e-200) end /= 2;
        if (end != window_end_) {
            for (State& coefficients : window_) coefficients.assign(cells_, 0.0);
            expand(*right_side.values.plant(), step, window_end_ = end, exponential_series().rows, window_);
        }
        std::array<double, ExponentialSeries::most_degrees> chebyshev{1, std::max(4 * elapsed / end - 3, -1.0)};
        for (std::size_t k = 2; k < chebyshev.size(); ++k)
            chebyshev[k] = 2 * chebyshev[1] * chebyshev[k - 1] - chebyshev[k - 2];
        std::copy(step.from.begin() + cells_, step.from.end(), state.begin() + cells_);
        at_full_width([&] {
            for_lanes(0, cells_, [&]<class T>(std::size_t k, T sum) {
                for (std::size_t degree = 0; degree < window_.size(); ++degree)
                    sum += chebyshev[degree] * load<T>(&window_[degree][k]);
                store(&state[k], load<T>(&step.from[k]) + sum);
            });
        });
    }

    /// All that is left after a time τ changes no quicker than over τ.
    [[nodiscard]] double detail(const Plant& plant, const Step& step, double time) override {
        if (quickest_ < 0) quickest_ = quickest_cooling(plant);
        return std::min((time - step.begin + 1 / quickest_) / 4, step.size);
    }

    void forget() override { quickest_ = -1; }
    [[nodiscard]] int error_order() const override { return 1; }
    [[nodiscard]] double cost() const override { return 2.0 * static_cast<double>(batches_ * batch); }

private:
    static constexpr std::size_t batch = 4;

    /// Adds to each of `sums` the series with its row of coefficients, for the γ at which `reach` is `span`.
    void expand(const Plant& plant, const Step& step, double span, std::span<const ExponentialSeries::Row> rows,
                std::span<State> sums) {
        const double shift = ExponentialSeries::reach / span;
        conduction_.factorise(plant, shift);
        conduction_.solve(step.from_rates.data(), basis_[0].data());
        for (std::size_t first = 0; first < batches_ * batch; first += batch) {
            for (std::size_t term = std::max<std::size_t>(first, 1); term < first + batch; ++term)
                next_term(term, shift);
            for (std::size_t k = 0; k < sums.size(); ++k) add_batch(&rows[k][first], sums[k].data());
        }
    }

    /// Chebyshev's recurrence in 2·Z − I, on a ring of vectors.
    void next_term(std::size_t term, double shift) {
        double* next = basis_[term % batch].data();
        const double* last = basis_[(term - 1) % batch].data();
        const double* earlier = basis_[(term + batch - 2) % batch].data();
        conduction_.solve(last, next);
        at_full_width([=, this] {
            for_lanes(0, cells_, [&]<class T>(std::size_t k, T) {
                const T once = 2 * shift * load<T>(next + k) - load<T>(last + k);
                store(next + k, term == 1 ? once : 2 * once - load<T>(earlier + k));
            });
        });
    }

    void add_batch(const double* coefficients, double* sum) const {
        at_full_width([=, this] {
            const std::array c{coefficients[0], coefficients[1], coefficients[2], coefficients[3]};
            const std::array v{basis_[0].data(), basis_[1].data(), basis_[2].data(), basis_[3].data()};
            for_lanes(0, cells_, [&]<class T>(std::size_t k, T) {
                const T more = c[0] * load<T>(v[0] + k) + c[1] * load<T>(v[1] + k) + c[2] * load<T>(v[2] + k) +
                               c[3] * load<T>(v[3] + k);
                store(sum + k, load<T>(sum + k) + more);
            });
        });
    }

    std::size_t cells_;
    std::size_t batches_;
    Conduction conduction_;
    std::array<State, batch> basis_;
    std::vector<State> window_;  ///< the coefficients in time, from `window_end_`/2 to `window_end_` after the begin
    double window_end_ = 0;
    double quickest_ = -1;
};

}  // namespace

std::unique_ptr<Stepper> make_exponential_stepper(const System& system, double tolerance) {
    return std::make_unique<Exponential>(system, tolerance);
}

}  // namespace oscilla
