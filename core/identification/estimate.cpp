#include "core/identification/estimate.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/analysis/model_edits.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/fitting/regression.h"
#include "core/identification/fitting/shooting.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace fitting {
namespace {

Vector residual_of(const Comparison& comparison, std::size_t record) {
    Vector residual = comparison.measured[record];
    add_multiple(residual, -1, comparison.modelled[record]);
    return residual;
}

/// Whether nothing but noise is left of any record.
bool leaves_noise(const Comparison& comparison) {
    for (std::size_t k = 0; k < comparison.measured.size(); ++k) {
        const bool is_exact = comparison.rms(k) <= 1e-4 * standard_deviation(comparison.measured[k]);
        if (!is_exact && autocorrelation_of(residual_of(comparison, k)) > 0.5) return false;
    }
    return true;
}

/// The regressor's values if it has any, the model's own, and else others around these.
std::vector<Vector> starts_for(const FitProblem& problem) {
    constexpr int scattered = 10;
    try {
        return {regress(problem).values, problem.guess};
    } catch (const Error&) {
        problem.poll();
    }
    std::vector<Vector> starts(scattered + 1, problem.guess);
    std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same every time, so that fits repeat
    for (int start = 1; start <= scattered; ++start) {
        for (std::size_t k = 0; k < problem.guess.size(); ++k) {
            const double factor = std::pow(6.0, static_cast<double>(random() % 2001) / 1000 - 1);
            starts[start][k] = std::clamp(factor * problem.guess[k], problem.bounds[k].low, problem.bounds[k].high);
        }
    }
    return starts;
}

/// Tries starts on the first swings until one explains them, and takes the best on through all rows.
Candidate search(const FitProblem& problem, const Shooting& shooting, const std::vector<Vector>& starts) {
    constexpr std::size_t most_finished = 3;
    const auto is_good = [&](const Candidate& candidate, double misfit) {
        return candidate.misfit() < misfit ||
               leaves_noise(shooting.comparison(candidate.pieces, candidate.minimum.residuals));
    };
    std::optional<Error> failure;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            problem.poll();
            if (!failure) failure = error;
        }
    };
    std::vector<Candidate> begun;
    std::optional<Candidate> best;
    auto start = starts.begin();
    for (std::size_t round = 0; round < most_finished && !(best && best->minimum.converged && is_good(*best, 0.4));
         ++round) {
        while (start != starts.end() && (begun.empty() || round > 0 || !is_good(begun.back(), 0.03)))
            attempt([&] { begun.push_back(shooting.fit_beginning(*start++)); });
        if (begun.empty()) break;
        const auto next = std::ranges::min_element(begun, {}, &Candidate::misfit);
        Candidate candidate = std::move(*next);
        begun.erase(next);
        attempt([&] {
            shooting.fit_all_rows(candidate);
            if (!best || candidate.misfit() < best->misfit()) best = std::move(candidate);
        });
    }
    if (!best) throw Error(failure->problems());
    return std::move(*best);
}

/// Weights by each record's own noise, where that is all that is left and is far from what the weights assume.
std::optional<Vector> weights_by_noise(const Comparison& comparison, const Vector& weights) {
    Vector better;
    Vector ratios;
    for (std::size_t k = 0; k < weights.size(); ++k) {
        better.push_back(1 / std::max(comparison.rms(k), 1e-4 / weights[k]));
        ratios.push_back(better[k] / weights[k]);
    }
    const auto [least, most] = std::ranges::minmax(ratios);
    for (double& weight : better) weight /= most;
    return most > 1.5 * least && leaves_noise(comparison) ? std::optional(better) : std::nullopt;
}

Uncertainty uncertainty_at(const Shooting& shooting, const Candidate& candidate, const Comparison& comparison) {
    double freedom = -static_cast<double>(candidate.unknowns.shared.size() +
                                          candidate.pieces.size() * candidate.unknowns.own[0].size());
    for (const Vector& values : comparison.measured)
        freedom += static_cast<double>(std::ranges::count_if(values, [](double value) { return !std::isnan(value); }));
    const double variance = candidate.minimum.cost / std::max(freedom, 1.0);
    Uncertainty rough = uncertainty_of(candidate.minimum.normal, variance);
    if (rough.weakest > 3e-3) return rough;
    // Forward differences cannot tell a weak direction from a free one.
    return uncertainty_of(
        linearise_squares(shooting.squares(candidate.pieces), candidate.unknowns, candidate.minimum.residuals, true),
        variance);
}

/// On as many rows as were fitted, after them or else before. The run goes on into them if it can; otherwise it gets
/// a start of its own there.
void compare_unfitted(const FitProblem& problem, const Shooting& shooting, const Candidate& candidate,
                      const Vector& weights, Estimate& estimate) {
    constexpr std::size_t fewest = 10;
    const Experiment& experiment = problem.experiment;
    const Rows range = experiment.range;
    Rows rows{range.end, std::min(range.end + range.size(), experiment.times.size())};
    const bool lies_after = rows.size() >= fewest;
    if (!lies_after) rows = {range.first - std::min(range.first, range.size()), range.first};
    if (rows.size() < fewest || (!lies_after && !shooting.frees_all())) {
        estimate.notes.push_back(say("no rows are left to test the fit on. End the range earlier to keep some."));
        return;
    }
    try {
        if (lies_after && candidate.pieces.size() == 1) {
            Vector run = shooting.squares({{range.first, rows.end}})
                             .residuals(candidate.unknowns.shared, candidate.unknowns.own[0], 0);
            run.erase(run.begin(), run.end() - static_cast<std::ptrdiff_t>(rows.size() * weights.size()));
            estimate.unfitted = shooting.comparison({rows}, {run});
            return;
        }
        const Shooting test(problem, rows, weights, false);
        const Candidate tested = search(problem, test, {candidate.unknowns.shared});
        estimate.unfitted = test.comparison(tested.pieces, tested.minimum.residuals);
    } catch (const Error& error) {
        problem.poll();
        estimate.notes.push_back(say("on the rows that were not fitted, the run fails: %1", error.first().cause));
    }
}

void report_parameters(const FitProblem& problem, const Vector& values, const Uncertainty& uncertainty,
                       Estimate& estimate) {
    estimate.correlations = uncertainty.correlations;
    std::vector<std::string> vague;
    for (std::size_t k = 0; k < values.size(); ++k) {
        const std::string& name = problem.names[k];
        estimate.parameters.push_back(
            {name, values[k], uncertainty.errors[k], usage_of(*problem.plant->document, name).unit});
        if (values[k] == problem.bounds[k].low || values[k] == problem.bounds[k].high) {
            estimate.notes.push_back(
                say("%1 has ended on its bound, %2. The data would take it further.", name, values[k]));
        } else if (uncertainty.errors[k] && *uncertainty.errors[k] > std::abs(values[k])) {
            vague.push_back(name);
        }
    }
    for (const std::vector<int>& set : uncertainty.undetermined) {
        std::vector<std::string> names;
        for (const int k : set) names.push_back(problem.names[k]);
        estimate.notes.push_back(
            set.size() == 1
                ? say("the data say nothing about %1: it changes no mapped signal in a way that the start could not. "
                      "Leave it out, or measure a signal that depends on it.",
                      names[0])
                : say("the data cannot tell %1 apart: they can change together without changing any mapped signal. Fix "
                      "one of them at a known value, or apply a known force or heat flow and map it to an input.",
                      join(names, ", ")));
    }
    if (!vague.empty())
        estimate.notes.push_back(
            say("the error of %1 is larger than the value. A longer record or a stronger drive would help.",
                join(vague, ", ")));
}

void assess_fit(const Candidate& candidate, FitMethod method, Estimate& estimate) {
    const bool is_noise = leaves_noise(estimate.fitted);
    double best_share = INFINITY;
    for (std::size_t k = 0; k < estimate.records.size(); ++k)
        best_share = std::min(best_share, estimate.fitted.rms(k) / standard_deviation(estimate.fitted.measured[k]));
    if (candidate.pieces.size() > 1) {
        estimate.notes.push_back(
            say("the motion depends so strongly on its start that no single run can follow it. It "
                "was compared in %1 pieces, each from a fitted start.",
                static_cast<double>(candidate.pieces.size())));
    }
    if (!is_noise && method == FitMethod::regressor)
        estimate.notes.push_back(
            say("a run with these values does not follow the data to within the noise, so the true errors are larger "
                "than the standard errors. Check each column's unit and zero, then fit by simulation: noise biases the "
                "regressor."));
    if (!is_noise && method != FitMethod::regressor)
        estimate.notes.push_back(
            say("the residual is more than noise: the model lacks something, and the true errors are larger than the "
                "standard errors."));
    const bool misses = !is_noise && best_share > 0.7;
    if (method == FitMethod::regressor) {
        if (misses)
            estimate.failure =
                say("the regressor's values do not explain the data: at best, the residual of a run with them is %1 % "
                    "of a signal's own swing.",
                    rounded(100 * best_share, 2));
    } else if (misses) {
        estimate.failure =
            say("the fit does not converge to the data: at best, its residual is %1 % of a signal's own swing. "
                "Check the mapping, its units and its zero, and the bounds; or start from better values.",
                rounded(100 * best_share, 2));
    } else if (!candidate.minimum.converged) {
        estimate.failure =
            say("the fit does not converge: its values still drift after the last step. Fit fewer "
                "parameters, or give them a min and a max.");
    }
}

Estimate estimate_from(const FitProblem& problem, FitMethod method) {
    Estimate estimate{.notes = problem.experiment.notes};
    std::optional<Regression> regression;
    if (method == FitMethod::regressor && !problem.plant->contacts.empty())
        throw Error(say("the regressor cannot tell when friction sticks or a stop is hit. Fit by simulation."));
    if (method == FitMethod::regressor) regression = regress(problem);
    Vector weights = weights_of(problem);
    std::optional<Shooting> shooting(std::in_place, problem, problem.experiment.range, weights, !regression);
    Candidate candidate =
        search(problem, *shooting, regression ? std::vector<Vector>{regression->values} : starts_for(problem));
    if (const auto better =
            weights_by_noise(shooting->comparison(candidate.pieces, candidate.minimum.residuals), weights)) {
        shooting.emplace(problem, problem.experiment.range, weights = *better, !regression);
        shooting->converge(candidate);
    }
    for (const Experiment::Record& record : problem.experiment.records) estimate.records.push_back(record.name);
    estimate.fitted = shooting->comparison(candidate.pieces, candidate.minimum.residuals);
    estimate.start = shooting->state_of(*problem.plant_with(candidate.unknowns.shared), candidate.unknowns.own[0]);
    estimate.start_time = problem.experiment.times[problem.experiment.range.first];
    report_parameters(problem, candidate.unknowns.shared,
                      regression ? regression->uncertainty : uncertainty_at(*shooting, candidate, estimate.fitted),
                      estimate);
    if (regression) {
        estimate.groups = regression->groups;
        estimate.notes.insert(estimate.notes.end(), regression->notes.begin(), regression->notes.end());
    }
    assess_fit(candidate, method, estimate);
    compare_unfitted(problem, *shooting, candidate, weights, estimate);
    return estimate;
}

}  // namespace
}  // namespace fitting

Estimate identify(const SharedPlant& plant, FitMethod method, const FitObserver& observer, int threads) {
    fitting::FitProblem problem = fitting::make_problem(plant, observer);
    problem.threads = threads;
    return fitting::estimate_from(problem, method);
}

Document with_estimate(const Plant& plant, const Estimate& estimate) {
    const bool sets_start = estimate.start_time == 0 && estimate.start.size() == plant.start.size();
    Document document = *plant.document;
    if (sets_start) {
        const Document started = starting_in(plant, estimate.start);
        for (std::size_t k = 0; k < document.parts.size(); ++k) {
            if (document.parts[k].type != "rod") document.parts[k] = started.parts[k];  // its start is not fitted
        }
    }
    for (const Estimate::Quantity& parameter : estimate.parameters)
        set_value(document, parameter.name, rounded(parameter.value, 7));
    return document;
}

}  // namespace oscilla
