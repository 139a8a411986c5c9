#include <cmath>
#include <limits>
#include <utility>

#include "core/dynamics/simd/lanes.h"
#include "core/simulation/steppers/conduction.h"
#include "core/simulation/steppers/exact/exact_stepper.h"
#include "core/simulation/steppers/exact/exponential_series.h"

namespace oscilla {
namespace {

/// The temperatures change by the answer to their rates at the step's begin, and to each signal's change since then.
class Exponential final : public ExactStepper {
public:
    Exponential(const System& system, double tolerance) : cells_(system.temperatures), tolerance_(tolerance) {
        basis_.fill(State(cells_));
    }

    void attempt(RightSide& right_side, Step& step, bool /*again*/) override {
        step.to = step.from;
        expand(*right_side.values.plant(), step, step.size, ExponentialSeries::most_degrees, {&step.to, 1});
        right_side(step.to, step.to_rates, step.begin + step.size);
        window_end_ = 0;
    }

    /// The step is halved again and again toward its begin. The piece that holds the time gets a polynomial.
    void interpolate(RightSide& right_side, const Step& step, double time, State& state) override {
        const double elapsed = time - step.begin;
        double end = step.size;
        while (end / 2 >= elapsed && end > 1e-200) end /= 2;
        if (end != window_end_) {
            for (State& coefficients : window_) coefficients.clear();
            degrees_ = expand(*right_side.values.plant(), step, window_end_ = end, 0, window_);
        }
        std::array<double, ExponentialSeries::most_degrees> chebyshev{1, std::max(4 * elapsed / end - 3, -1.0)};
        for (std::size_t k = 2; k < chebyshev.size(); ++k)
            chebyshev[k] = 2 * chebyshev[1] * chebyshev[k - 1] - chebyshev[k - 2];
        std::copy(step.from.begin() + cells_, step.from.end(), state.begin() + cells_);
        at_full_width([&] {
            for_lanes(0, cells_, [&]<class T>(std::size_t k, T sum) {
                for (std::size_t degree = 0; degree < degrees_; ++degree)
                    sum += chebyshev[degree] * load<T>(&window_[degree][k]);
                store(&state[k], load<T>(&step.from[k]) + sum);
            });
        });
    }

    /// The rounding of the rates at a step's begin is heat from nowhere. This is how long that stays within the
    /// tolerance.
    [[nodiscard]] double longest_step(RightSide& right_side, const Step& step, StepControl& /*control*/) override {
        double quickest = 0;
        std::size_t cell = 0;
        for (const Plant::Rod& rod : right_side.values.plant()->rods) {
            double flow = 0;
            double size = 0;
            for (const double own : rod.capacity) {
                flow += own * std::abs(step.from_rates[cell]);
                size += own * (1 + std::abs(step.from[cell++]));
            }
            quickest = std::max(quickest, flow / size);
        }
        return std::max(tolerance_ / (std::numeric_limits<double>::epsilon() * quickest), 1e-14 * step.begin);
    }

    /// All that is left after a time τ changes no quicker than over τ, or than the signals do.
    [[nodiscard]] double detail(const Plant& plant, const Step& step, double time) override {
        if (quickest_ < 0) quickest_ = quickest_cooling(plant);
        return std::min((time - step.begin + 1 / quickest_) / 4, signal_detail(step.size));
    }

private:
    static constexpr std::size_t batch = 4;
    using Rows = std::span<const ExponentialSeries::Row>;

    bool take_numbers(const Plant& plant) override {
        quickest_ = -1;
        shift_ = 0;
        loads_.clear();
        for (std::size_t index = 0; index < plant.rods.size(); ++index) {
            const Plant::Rod& rod = plant.rods[index];
            const System::Rod& given = plant.system->rods[index];
            const auto add_heat = [&](const Program& signal, std::size_t first, std::span<const double> flows) {
                if (!signal.changes_in_a_run()) return;
                if (signals().add(signal) == loads_.size()) loads_.push_back({loads_.size(), State(cells_)});
                double* rates = &loads_[signals().add(signal)].shape[given.cell];
                for (std::size_t k = 0; k < flows.size(); ++k) rates[first + k] += flows[k] / rod.capacity[first + k];
            };
            for (const std::size_t side : {0, 1}) {
                const System::RodEnd& end = side == 0 ? given.left : given.right;
                add_heat(end.value.program.with_settings(plant.settings.data()), side * (given.count - 1),
                         std::array{end.is_heat_flow ? 1 : rod.end_conductance.at(side)});
            }
            for (const Profile* profile : {&given.ambient, &given.heating}) {
                if (!profile->changes_in_a_run()) continue;
                auto terms = load_terms(*profile, given.count, rod.length / given.count, plant.settings.data());
                if (!terms) return false;
                for (auto& [signal, shape] : *terms) {
                    if (profile == &given.ambient)
                        std::ranges::transform(shape, rod.loss, shape.begin(), std::multiplies());
                    add_heat(signal, 0, shape);
                }
            }
        }
        return true;
    }

    /// Adds the rows of the series from `first` on to the `sums`, for the γ at which `reach` is `span`. Returns how
    /// many of them it has needed.
    std::size_t expand(const Plant& plant, const Step& step, double span, std::size_t first, std::span<State> sums) {
        // The series' error is a share of the temperatures' change, which can be hundreds of times their size near 0.
        const double error = tolerance_ / 20;
        if (const double shift = ExponentialSeries::reach / span; std::exchange(shift_, shift) != shift)
            conduction_.factorise(plant, shift);
        const auto rows_of = [&](const ExponentialSeries& series) {
            return Rows(series.rows).subspan(first, sums.size());
        };
        std::size_t needed = add_answer(step.from_rates, rows_of(ExponentialSeries::of_term(0)), error, sums);
        for (const Load& load : loads_) {
            SignalSeries change = signals().series()[load.signal];
            if (change.count == 1) continue;
            if (span < step.size) change = change.up_to(span / step.size);
            const double size = std::max(std::abs(change.at(0)), std::abs(change.at(1))) + std::abs(change.terms[1]) +
                                std::abs(change.terms[2]);
            change.terms[0] -= change.at(0);
            for (std::size_t row = first; row < first + sums.size(); ++row) series_.rows[row].fill(0);
            for (std::size_t k = 0; k < change.count; ++k) {
                at_full_width([&, rows = rows_of(ExponentialSeries::of_term(k))] {
                    for (std::size_t row = 0; row < rows.size(); ++row)
                        add_multiple(series_.rows[first + row], change.terms[k], rows[row]);
                });
            }
            needed = std::max(needed, add_answer(load.shape, rows_of(series_), error * size, sums));
        }
        return needed;
    }

    std::size_t add_answer(const State& rates, Rows rows, double error, std::span<State> sums) {
        rows = rows.first(rows_needed(rows, error));
        for (State& sum : sums.first(rows.size())) sum.resize(std::max(sum.size(), cells_));
        conduction_.solve(rates.data(), basis_[0].data());
        for (std::size_t first = 0, terms = terms_needed(rows, error); first < terms; first += batch) {
            const std::size_t end = std::min(first + batch, terms);
            for (std::size_t term = std::max<std::size_t>(first, 1); term < end; ++term) next_term(term);
            for (std::size_t k = 0; k < rows.size(); ++k) {
                std::array<double, batch> factors{};
                std::copy(rows[k].begin() + first, rows[k].begin() + end, factors.begin());
                if (std::ranges::any_of(factors, [&](double factor) { return std::abs(factor) > error / 16; }))
                    add_batch(factors, sums[k].data());
            }
        }
        return rows.size();
    }

    /// Chebyshev's recurrence in 2·Z − I, on a ring of vectors.
    void next_term(std::size_t term) {
        double* next = basis_[term % batch].data();
        const double* last = basis_[(term - 1) % batch].data();
        const double* earlier = basis_[(term + batch - 2) % batch].data();
        conduction_.solve(last, next);
        at_full_width([=, this, shift = shift_] {
            for_lanes(0, cells_, [&]<class T>(std::size_t k, T) {
                const T once = 2 * shift * load<T>(next + k) - load<T>(last + k);
                store(next + k, term == 1 ? once : 2 * once - load<T>(earlier + k));
            });
        });
    }

    void add_batch(const std::array<double, batch>& c, double* sum) const {
        at_full_width([=, this] {
            const std::array v{basis_[0].data(), basis_[1].data(), basis_[2].data(), basis_[3].data()};
            for_lanes(0, cells_, [&]<class T>(std::size_t k, T) {
                const T more = c[0] * load<T>(v[0] + k) + c[1] * load<T>(v[1] + k) + c[2] * load<T>(v[2] + k) +
                               c[3] * load<T>(v[3] + k);
                store(sum + k, load<T>(sum + k) + more);
            });
        });
    }

    std::size_t cells_;
    double tolerance_;
    std::vector<Load> loads_;  ///< one for each signal; their shapes are rates, of all cells
    Conduction conduction_;
    double shift_ = 0;  ///< 1/γ
    ExponentialSeries series_;
    std::array<State, batch> basis_;
    /// The coefficients in time, from `window_end_`/2 to `window_end_` after the begin.
    std::array<State, ExponentialSeries::most_degrees> window_;
    std::size_t degrees_ = 0;  ///< of those, how many count
    double window_end_ = 0;
    double quickest_ = -1;
};

}  // namespace

std::unique_ptr<ExactStepper> make_exponential_stepper(const System& system, double tolerance) {
    return only_conducts(system) ? std::make_unique<Exponential>(system, tolerance) : nullptr;
}

}  // namespace oscilla
