// A second opinion on the `DiscontinuityDetector`, by other means: dense samples and plain interval arithmetic.

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/checks/plausibility.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr int grid_instants = 20'000;
constexpr int most_bisections = 150;
/// For all masses or cells together, so that a long row gets a coarser grid.
constexpr double most_grid_values = 2e6;
/// Where a step is taken to have seen a formula. Its very ends may lie beyond a switch.
constexpr std::array<double, 5> seen_shares{1e-6, 0.26, 0.49, 0.73, 1 - 1e-6};

/// Looks, in each step, for values of the formulas far outside what the step has seen of them.
class FeatureSearch {
public:
    FeatureSearch(const SharedPlant& plant, const SolverSettings& solver)
        : integrator_(plant, solver),
          observer_{Dynamics<double>(plant), Dynamics<Dual>(plant), solver.formulation},
          formulas_(*plant),
          tolerance_(solver.tolerance),
          ranges_(formulas_.operand_count()) {
        double values = 0;
        for (const auto* entries : {&formulas_.of_time(), &formulas_.of_state()}) {
            for (const WatchedFormulas::Entry& entry : *entries) {
                const auto address = [](const std::string& name) {
                    return Address{Bank::signal, WatchedFormulas::operand_of(name)};
                };
                searched_.push_back({&entry, Program(entry.expression, address)});
                values += entry.last - entry.first + 1;
            }
        }
        spacing_ = solver.horizon / std::min<double>(grid_instants, most_grid_values / values);
    }

    struct Searched {
        const WatchedFormulas::Entry* entry;
        Program program;
        double size = 0;    ///< the largest magnitude that it has had
        double excess = 0;  ///< the furthest that it lay outside what a step had seen
        double time = 0;    ///< of that
    };
    const std::vector<Searched>& run(double duration) {
        while (!searched_.empty() && integrator_.end() < duration) {
            integrator_.step();
            search_step(integrator_.begin(), integrator_.end());
        }
        return searched_;
    }

private:
    using Operands = std::vector<double>;

    void read(double time, Operands& operands) {
        operands.resize(formulas_.operand_count());
        operands[WatchedFormulas::time_operand] = time;
        if (formulas_.of_state().empty()) return;
        integrator_.interpolate(time, state_);
        formulas_.read_operands(observer_, time, state_, operands);
    }

    static double value_at(const Searched& formula, int index, Operands& operands) {
        operands[WatchedFormulas::index_operand] = index;
        operands[WatchedFormulas::depth_operand] = (index - 0.5) * formula.entry->cell_width;
        return formula.program.run(Variables<double>{.signals = operands.data()});
    }

    /// A switch that is crossed within the tolerance does no harm.
    [[nodiscard]] bool has_moved(const Searched& formula) const {
        return std::ranges::any_of(formula.program.offsets_in(Bank::signal), [&](int k) {
            return std::ranges::any_of(seen_, [&](const Operands& later) {
                return std::abs(later[k] - seen_[0][k]) > 10 * tolerance_ * (1 + std::abs(later[k]));
            });
        });
    }

    void search_step(double from, double to) {
        for (std::size_t k = 0; k < seen_.size(); ++k) read(from + seen_shares[k] * (to - from), seen_[k]);
        const double first = seen_.front()[WatchedFormulas::time_operand];
        const double last = seen_.back()[WatchedFormulas::time_operand];
        grid_.resize(static_cast<std::size_t>((to - from) / spacing_));
        for (std::size_t k = 0; k < grid_.size(); ++k)
            read(first + (last - first) * (static_cast<double>(k) + 0.5) / static_cast<double>(grid_.size()), grid_[k]);
        for (Searched& formula : searched_) {
            if (to - from < 1e-9 * to || !has_moved(formula)) continue;
            for (int index = formula.entry->first; index <= formula.entry->last; ++index) {
                if (!expect(formula, index)) continue;
                for (Operands& operands : grid_) probe(formula, index, operands);
                bisections_left_ = most_bisections;
                bisect(formula, index, seen_.front(), seen_.back(),
                       bounds_excess(formula, seen_.front(), seen_.back()));
            }
        }
    }

    /// False if the formula has no finite value somewhere, as where a factor switches it off.
    bool expect(Searched& formula, int index) {
        std::array<double, seen_shares.size()> values{};
        for (std::size_t k = 0; k < values.size(); ++k) values[k] = value_at(formula, index, seen_[k]);
        if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) return false;
        const auto [low, high] = std::ranges::minmax(values);
        formula.size = std::max({formula.size, -low, high});
        const double margin = 3 * (high - low) + 1e-9;  // a formula can be all rounding
        expected_ = {low - margin, high + margin};
        return true;
    }

    bool probe(Searched& formula, int index, Operands& operands) const {
        const double value = value_at(formula, index, operands);
        const double excess = std::max(expected_.low - value, value - expected_.high);
        if (!(excess > 0) || !std::isfinite(excess)) return false;
        formula.size = std::max(formula.size, std::abs(value));
        if (excess > formula.excess) formula.time = operands[WatchedFormulas::time_operand];
        formula.excess = std::max(formula.excess, excess);
        return true;
    }

    /// With each operand between its values at two instants.
    double bounds_excess(const Searched& formula, const Operands& one, const Operands& other) {
        for (std::size_t k = 0; k < ranges_.size(); ++k)
            ranges_[k] = {std::min(one[k], other[k]), std::max(one[k], other[k])};
        const Interval bounds = formula.program.run(Variables<Interval>{.signals = ranges_.data()});
        return std::max(expected_.low - bounds.low, bounds.high - expected_.high);
    }

    /// Follows the halves whose bounds reach furthest out, until a value really lies outside.
    bool bisect(Searched& formula, int index, const Operands& one, const Operands& other, double excess) {
        if (!(excess > 0) || bisections_left_-- <= 0) return false;
        Operands middle;
        read((one[WatchedFormulas::time_operand] + other[WatchedFormulas::time_operand]) / 2, middle);
        if (probe(formula, index, middle)) return true;
        const double early = bounds_excess(formula, one, middle);
        const double late = bounds_excess(formula, middle, other);
        if (late > 2 * early)
            return bisect(formula, index, middle, other, late) || bisect(formula, index, one, middle, early);
        return bisect(formula, index, one, middle, early) || bisect(formula, index, middle, other, late);
    }

    Integrator integrator_;
    RightSide observer_;
    WatchedFormulas formulas_;
    double tolerance_;
    double spacing_ = 0;  ///< of the grid, s
    std::vector<Searched> searched_;
    State state_;
    std::array<Operands, seen_shares.size()> seen_;
    std::vector<Operands> grid_;
    std::vector<Interval> ranges_;
    Interval expected_;
    int bisections_left_ = 0;
};

}  // namespace

std::optional<Check> check_features(const SharedPlant& plant, double duration, const SolverSettings& solver) {
    SolverSettings bounded = solver;
    bounded.horizon = duration;
    FeatureSearch search(plant, bounded);
    const std::vector<FeatureSearch::Searched>& formulas = search.run(duration);
    if (formulas.empty()) return std::nullopt;
    for (const FeatureSearch::Searched& formula : formulas) {
        if (formula.excess <= features_threshold * formula.size) continue;
        const std::string& name = formula.entry->place.name;
        return Check{CheckKind::features, name, Verdict::failed, formula.excess / formula.size,
                     say("near t = %1 s a step has passed over one in a formula of '%2'. Make it wider.",
                         rounded(formula.time, 6), name)};
    }
    return Check{CheckKind::features, "", Verdict::passed, 0,
                 say("a separate search finds none that a step has passed over.")};
}

}  // namespace oscilla
