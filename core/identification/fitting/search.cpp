#include "core/identification/fitting/search.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/identification/fitting/regression.h"

namespace oscilla::fitting {
namespace {

/// The share of a signal's swing that may be left by a fit that needs no second opinion.
constexpr double good_misfit = 0.4;

/// Runs pieces of work that may fail, and keeps the first failure.
class Attempts {
public:
    explicit Attempts(const FitProblem& problem) : problem_(problem) {}

    void run(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            problem_.poll();
            if (!failure_) failure_ = error;
        }
    }
    [[noreturn]] void fail() const { throw Error(failure_->problems()); }

private:
    const FitProblem& problem_;
    std::optional<Error> failure_;
};

/// Whether `other`, with `added` unknowns more, explains the records better than chance would. Where more than noise
/// is left, any freedom takes up some of the model's faults, so it must then halve the cost.
bool is_significantly_better(const Solution& other, const Solution& simpler, std::size_t added) {
    if (!leaves_noise(other.comparison)) return other.cost() < 0.5 * simpler.cost();
    const double variance = std::max(other.cost() / static_cast<double>(other.comparison.values()), 1e-10);
    const auto freedom = static_cast<double>(std::max<std::size_t>(added, 1));
    return simpler.cost() - other.cost() > variance * (freedom + 4 * std::sqrt(2 * freedom));
}

/// The run begins at the first row. The rows before the range guide the search, and count no more at its end.
Solution search_from_first_row(const FitProblem& problem, ShootingSetup setup, const std::vector<Vector>& starts) {
    const std::size_t first = std::exchange(setup.rows.first, 0);
    Solution solution = search(problem, setup, starts);
    solution.setup.first_compared = first;
    return converged(problem, std::move(solution));
}

Solution search_with_free_state(const FitProblem& problem, const ShootingSetup& setup,
                                const std::vector<Vector>& starts) {
    Solution solution = search(problem, setup, starts);
    if (setup.fits_parameters && !leaves_noise(solution.comparison)) {
        // A free state explains a short horizon with any parameters, which may then have drifted into a false minimum.
        Attempts(problem).run([&] {
            ShootingSetup held = setup;
            held.fits_parameters = false;
            Solution other = search(problem, held, {problem.guess});
            other.setup = setup;
            other = converged(problem, std::move(other));
            if (other.cost() < solution.cost()) solution = std::move(other);
        });
    }
    solution.setup.noise = std::min(solution.candidate.misfit(), setup.noise);
    return converged(problem, std::move(solution));
}

}  // namespace

bool Solution::is_good() const {
    return candidate.minimum.converged && (candidate.misfit() < good_misfit || leaves_noise(comparison));
}

bool leaves_noise(const Comparison& comparison) {
    for (std::size_t k = 0; k < comparison.measured.size(); ++k) {
        const bool is_exact = comparison.rms(k) <= 1e-4 * standard_deviation(comparison.measured[k]);
        if (!is_exact && !looks_like_noise(comparison.residual(k))) return false;
    }
    return true;
}

std::vector<Vector> starts_for(const FitProblem& problem) {
    constexpr int scattered = 10;
    try {
        return {regress(problem).values, problem.guess};
    } catch (const Error&) {
        problem.poll();
    }
    std::vector<Vector> starts(scattered + 1, problem.guess);
    std::minstd_rand random;  // the same every time, so that fits repeat
    for (int start = 1; start <= scattered; ++start) {
        for (std::size_t k = 0; k < problem.guess.size(); ++k) {
            const Bounds& bounds = problem.bounds[k];
            const double factor = std::pow(6.0, static_cast<double>(random() % 2001) / 1000 - 1);
            if (!bounds.size) starts[start][k] = std::clamp(factor * problem.guess[k], bounds.low, bounds.high);
        }
    }
    return starts;
}

Solution search(const FitProblem& problem, const ShootingSetup& setup, const std::vector<Vector>& starts) {
    constexpr std::size_t most_finished = 3;
    const Shooting shooting(problem, setup);
    const auto begins_well = [&](const Candidate& candidate) {
        return candidate.misfit() < 0.03 || leaves_noise(shooting.comparison(candidate));
    };
    Attempts attempts(problem);
    std::vector<Candidate> begun;
    std::optional<Solution> best;
    auto start = starts.begin();
    for (std::size_t round = 0; round < most_finished && !(best && best->is_good()); ++round) {
        while (start != starts.end() && (begun.empty() || round > 0 || !begins_well(begun.back())))
            attempts.run([&] { begun.push_back(shooting.fit_beginning(*start++)); });
        if (begun.empty()) break;
        const auto next = std::ranges::min_element(begun, {}, &Candidate::misfit);
        Candidate candidate = std::move(*next);
        begun.erase(next);
        attempts.run([&] {
            shooting.fit_all_rows(candidate);
            if (!best || candidate.misfit() < best->candidate.misfit())
                best = {setup, candidate, shooting.comparison(candidate)};
        });
    }
    if (!best) attempts.fail();
    return std::move(*best);
}

Solution search_range(const FitProblem& problem, const std::vector<Vector>& starts, bool fits_parameters) {
    const Experiment& experiment = problem.experiment;
    ShootingSetup setup{experiment.range, weights_of(problem), fits_parameters};
    if (!has_hidden_state(problem)) return search(problem, setup, starts);

    Attempts attempts(problem);
    std::optional<Solution> best;
    const auto is_explained = [&] { return best && leaves_noise(best->comparison); };
    const auto next_starts = [&] {
        std::vector<Vector> next;
        if (best && fits_parameters) next.push_back(best->candidate.unknowns.shared);
        if (next.empty() || !is_explained())
            next.insert(next.end(), starts.begin(), best && best->is_good() ? starts.begin() + 1 : starts.end());
        return next;
    };
    if (experiment.range.first > 0) attempts.run([&] { best = search_from_first_row(problem, setup, starts); });
    // The model's start is that at its t = 0, where the range begins unless a formula uses t.
    if (experiment.range.first == 0 || experiment.times[experiment.range.first] == 0) {
        attempts.run([&] {
            Solution plain = search(problem, setup, next_starts());
            if (!best || !is_significantly_better(*best, plain, 0)) best = std::move(plain);
        });
    }
    attempts.run([&] {
        constexpr std::size_t few_unknowns = 12;
        setup.hidden = best ? Shooting(problem, best->setup).compared_start(best->candidate) : problem.plant->start;
        const std::size_t unknowns = InitialState(problem, 1, setup.hidden).sizes().size();
        const std::size_t added = unknowns - InitialState(problem, 1, std::nullopt).sizes().size();
        const bool has_room = !best || best->comparison.values() > 2 * (unknowns + problem.names.size());
        if (!has_room || (is_explained() && added > few_unknowns)) return;
        Solution free = search_with_free_state(problem, setup, next_starts());
        if (!best || is_significantly_better(free, *best, added)) best = std::move(free);
    });
    if (!best) attempts.fail();
    return std::move(*best);
}

Solution converged(const FitProblem& problem, Solution solution) {
    const Shooting shooting(problem, solution.setup);
    shooting.converge(solution.candidate);
    solution.comparison = shooting.comparison(solution.candidate);
    return solution;
}

Solution converged_on_all_rows(const FitProblem& problem, Solution solution, std::size_t end) {
    const std::vector<std::size_t>& rows = problem.original->rows;
    const auto original = [&](Rows some) {
        return Rows{rows[some.first], some.end == solution.setup.rows.end ? end : rows[some.end]};
    };
    for (Rows& piece : solution.candidate.pieces) piece = original(piece);
    solution.setup.rows = original(solution.setup.rows);
    solution.setup.first_compared = rows[solution.setup.first_compared];
    solution.setup.noise *= std::sqrt(static_cast<double>(problem.original->factor));
    return converged(problem.undecimated(), std::move(solution));
}

}  // namespace oscilla::fitting
