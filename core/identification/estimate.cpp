#include "core/identification/estimate.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/design/model_edits.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/conditioning/outliers.h"
#include "core/identification/fitting/offsets.h"
#include "core/identification/fitting/regression.h"
#include "core/identification/fitting/search.h"
#include "core/identification/mapping.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace fitting {
namespace {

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

Uncertainty uncertainty_at(const FitProblem& problem, const Solution& solution) {
    const auto& [setup, candidate, comparison] = solution;
    const double freedom = static_cast<double>(comparison.values()) -
                           static_cast<double>(candidate.unknowns.shared.size() +
                                               candidate.pieces.size() * candidate.unknowns.own[0].size());
    const double variance = candidate.minimum.cost / std::max(freedom, 1.0);
    Uncertainty rough = uncertainty_of(candidate.minimum.normal, variance);
    if (rough.weakest > 3e-3 && !setup.hidden) return rough;
    // Forward differences cannot tell a weak direction from a free one. And the errors are to say what the data know,
    // so they must not rest on the assumption that the terms of a hidden state are small.
    ShootingSetup unassuming = setup;
    unassuming.noise /= 100;
    const Shooting shooting(problem, unassuming);
    return uncertainty_of(
        linearise_squares(shooting.squares(candidate.pieces), candidate.unknowns, candidate.minimum.residuals, true),
        variance);
}

/// Fits a start of their own to some rows of the undecimated problem.
Comparison with_own_start(const FitProblem& searched, const Solution& solution, Rows rows) {
    ShootingSetup setup = solution.setup;
    setup.fits_parameters = false;
    setup.first_compared = 0;
    setup.rows = rows;
    const std::vector<Vector> values{solution.candidate.unknowns.shared};
    if (!searched.original) return search(searched, setup, values).comparison;
    const std::vector<std::size_t>& kept = searched.original->rows;
    for (std::size_t* row : {&setup.rows.first, &setup.rows.end})
        *row = std::ranges::lower_bound(kept, *row) - kept.begin();
    return converged_on_all_rows(searched, search(searched, setup, values), rows.end).comparison;
}

/// On as many rows as were fitted, after them or else before. The run goes on into them if it can; otherwise it gets
/// a start of its own there.
void compare_unfitted(const FitProblem& searched, const Shooting& shooting, const Solution& solution,
                      Estimate& estimate) {
    const Experiment& experiment = searched.original ? searched.original->experiment : searched.experiment;
    const std::size_t fewest = searched.original ? 10 * searched.original->factor : 10;
    const Rows range = experiment.range;
    Rows rows{range.end, std::min(range.end + range.size(), experiment.times.size())};
    const bool lies_after = rows.size() >= fewest;
    if (!lies_after) rows = {range.first - std::min(range.first, range.size()), range.first};
    if (rows.size() < fewest || (!lies_after && !shooting.frees_all())) {
        estimate.notes.push_back(say("no rows are left to test the fit on. End the range earlier to keep some."));
        return;
    }
    try {
        estimate.unfitted = lies_after && solution.candidate.pieces.size() == 1
                                ? shooting.prediction(solution.candidate, rows)
                                : with_own_start(searched, solution, rows);
    } catch (const Error& error) {
        searched.poll();
        estimate.notes.push_back(say("on the rows that were not fitted, the run fails: %1", error.first().cause));
    }
}

/// Says where the hidden state came from, unless it is the model's start.
void report_hidden_state(const FitProblem& problem, const ShootingSetup& setup, Estimate& estimate) {
    const Experiment& experiment = problem.experiment;
    const System& system = *problem.plant->system;
    const bool ran_before = setup.first_compared > setup.rows.first;
    const double begin = rounded(estimate.fitted.times.front(), 6);
    if (setup.hidden) {
        estimate.notes.push_back(
            say("the model's start does not explain the data, so the whole state at %1 s was fitted, including what is "
                "not measured. That makes the errors larger.",
                begin));
        if (body_coordinates(system) > most_free_coordinates)
            estimate.notes.push_back(
                say("with so many unmeasured masses in unknown motion, other values may explain the data as well, and "
                    "the true errors may be larger than the standard errors. Measure more of the masses, or begin the "
                    "record at rest."));
    } else if (ran_before) {
        estimate.notes.push_back(
            say("part of the state at %1 s is not measured. It comes from a run that begins at %2 s with the model's "
                "start.",
                begin, rounded(experiment.origin + experiment.times[setup.rows.first], 6)));
    } else {
        return;
    }
    estimate.has_temperatures = true;
    const auto is_current = [&](const System::InnerState& state) {
        return state.element >= 0 && system.elements[state.element].is_load();
    };
    if ((!system.beams.empty() || std::ranges::any_of(system.inner_states, is_current)) &&
        (setup.hidden || estimate.start_time == 0))
        estimate.notes.push_back(
            say("a model cannot store the velocity of a beam or the current of a motor, so its own run may begin "
                "differently from the fitted one."));
    if (!system.controller_states.empty() && (setup.hidden || estimate.start_time == 0))
        estimate.notes.push_back(
            say("a model cannot store the states of its controllers, so its own run will begin differently from the "
                "fitted one."));
}

void report_parameters(const FitProblem& problem, const Vector& values, const Uncertainty& uncertainty,
                       Estimate& estimate) {
    const std::size_t count = values.size() - problem.offsets;
    std::vector<std::string> vague;
    for (std::size_t k = 0; k < count; ++k) {
        estimate.correlations.push_back(uncertainty.correlations[k]);
        estimate.correlations.back().resize(count);
        const std::string& name = problem.names[k];
        estimate.parameters.push_back(
            {name, values[k], uncertainty.errors[k], usage_of(*problem.plant->document, name).unit});
        if (values[k] == problem.bounds[k].low || values[k] == problem.bounds[k].high) {
            estimate.notes.push_back(
                say("%1 has ended on its bound, %2. The data would take it further.", name, values[k]));
        } else if (uncertainty.errors[k] &&
                   *uncertainty.errors[k] > std::max(std::abs(values[k]), problem.bounds[k].size.value_or(0))) {
            vague.push_back(name);
        }
    }
    for (const std::vector<int>& set : uncertainty.undetermined) {
        std::vector<std::string> names;
        for (const int k : set) {
            if (std::cmp_less(k, count)) names.push_back(problem.names[k]);
        }
        if (names.empty()) continue;
        estimate.notes.push_back(
            names.size() == 1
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

/// Where one method has got to on a problem, which may be decimated.
struct Outcome {
    FitProblem problem;
    std::optional<Regression> regression;
    Solution solution;
};

Outcome solve(const FitProblem& problem, FitMethod method) {
    if (method == FitMethod::simulation)
        return {problem, std::nullopt, search_range(problem, starts_for(problem), true)};
    if (!problem.plant->contacts.empty())
        throw Error(say("the regressor cannot tell when friction sticks or an impact comes. Fit by simulation."));
    const Regression regression = regress(problem);
    return {problem, regression, search_range(problem, {regression.values}, false)};
}

/// With the signals' means matched first, if a parameter can do that, and from the model's values if that leaves more
/// than noise.
Outcome solve_at_any_level(const FitProblem& problem, FitMethod method) {
    std::optional<Outcome> matched;
    try {
        if (const std::optional<FitProblem> other = with_matched_means(problem)) matched = solve(*other, method);
    } catch (const Error&) {
        problem.poll();
    }
    if (matched && matched->solution.is_good() && leaves_noise(matched->solution.comparison))
        return std::move(*matched);
    try {
        Outcome plain = solve(problem, method);
        if (!matched || plain.solution.cost() <= matched->solution.cost()) return plain;
    } catch (const Error&) {
        problem.poll();
        if (!matched) throw;
    }
    return std::move(*matched);
}

/// The mean square of the residuals, each over its record's swing.
double unexplained_share(const Comparison& comparison) {
    double sum = 0;
    for (std::size_t k = 0; k < comparison.measured.size(); ++k)
        sum += std::pow(comparison.rms(k) / std::max(standard_deviation(comparison.measured[k]), 1e-100), 2);
    return sum / static_cast<double>(comparison.measured.size());
}

/// A fit with a free offset for each record, if a wrong zero is by far the greatest fault of the one without.
std::optional<Outcome> solve_with_offsets(const SharedPlant& plant, const Outcome& plain) {
    const Comparison& comparison = plain.solution.comparison;
    bool is_suspect = unexplained_share(comparison) > 0.01;
    for (std::size_t k = 0; k < comparison.measured.size(); ++k)
        is_suspect = is_suspect || std::abs(mean_of(comparison.residual(k))) > 0.5 * comparison.rms(k);
    // Offsets would take up what the series of a long chain's hidden state cannot represent.
    if (plain.solution.setup.hidden && body_coordinates(*plant->system) > most_free_coordinates &&
        plain.solution.is_good())
        return std::nullopt;
    if (!is_suspect || leaves_noise(comparison)) return std::nullopt;
    try {
        Outcome wider = solve_at_any_level(with_free_offsets(plant, plain.problem), FitMethod::simulation);
        const double left = unexplained_share(wider.solution.comparison);
        if (wider.solution.is_good() &&
            (leaves_noise(wider.solution.comparison) || left < 0.1 * unexplained_share(comparison)))
            return wider;
    } catch (const Error&) {
        plain.problem.poll();
    }
    return std::nullopt;
}

void report_offsets(const Plant& plant, const Vector& values, Estimate& estimate) {
    for (std::size_t k = 0; k < estimate.records.size(); ++k) {
        const double offset = estimate.offsets.emplace_back(-values[estimate.parameters.size() + k]);
        if (std::abs(offset) < 0.2 * estimate.fitted.rms(k)) continue;
        const std::string unit = channel_unit(plant, estimate.records[k]);
        const std::string amount = value_text({.value = offset, .error = estimate.fitted.rms(k)});
        estimate.notes.push_back(say(
            "the zero of the measured %1 is not the model's. The fit holds only with %2 added to the column. If the "
            "sensor's zero is right, the model lacks a constant load.",
            estimate.records[k], unit.empty() ? amount : join({amount, unit}, " ")));
    }
}

Estimate estimate_from(const SharedPlant& plant, const FitProblem& given, FitMethod method) {
    Outcome outcome = solve_at_any_level(given, method);
    if (method == FitMethod::simulation) {
        if (std::optional<Outcome> wider = solve_with_offsets(plant, outcome)) outcome = std::move(*wider);
    }
    auto& [searched, regression, solution] = outcome;
    Estimate estimate{.notes = searched.experiment.notes};
    std::optional<FitProblem> undecimated;
    if (const auto& original = searched.original) {
        undecimated = searched.undecimated();
        solution = converged_on_all_rows(searched, std::move(solution), original->experiment.range.end);
        const auto factor = static_cast<double>(original->factor);
        estimate.notes.push_back(
            regression
                ? say("the record was filtered for the regressor: each %1 rows count as their mean.", factor)
                : say("the fit began on the means of each %1 rows, and was finished on the rows themselves.", factor));
    }
    const FitProblem& problem = undecimated ? *undecimated : searched;
    if (const auto better = weights_by_noise(solution.comparison, solution.setup.weights)) {
        solution.setup.weights = *better;
        solution = converged(problem, std::move(solution));
    }
    const Shooting shooting(problem, solution.setup);
    const Candidate& candidate = solution.candidate;
    for (const Experiment::Record& record : given.experiment.records) estimate.records.push_back(record.name);
    estimate.fitted = solution.comparison;
    estimate.start = shooting.compared_start(candidate);
    estimate.start_time = problem.experiment.times[problem.experiment.range.first];
    report_hidden_state(problem, solution.setup, estimate);
    report_parameters(problem, candidate.unknowns.shared,
                      regression ? regression->uncertainty : uncertainty_at(problem, solution), estimate);
    if (problem.offsets > 0) report_offsets(*plant, candidate.unknowns.shared, estimate);
    if (regression) {
        estimate.groups = regression->groups;
        estimate.notes.insert(estimate.notes.end(), regression->notes.begin(), regression->notes.end());
    }
    assess_fit(candidate, method, estimate);
    compare_unfitted(searched, shooting, solution, estimate);
    return estimate;
}

/// Makes gaps of the outliers that a fit shows, and names their lines. False if there are none.
bool remove_outliers(const Comparison& fitted, Experiment& experiment) {
    if (fitted.times.size() != experiment.range.size()) return false;
    bool has_removed = false;
    for (std::size_t k = 0; k < experiment.records.size(); ++k) {
        Experiment::Record& record = experiment.records[k];
        std::vector<int> lines;
        for (const std::size_t row : find_outliers(experiment.range.of(record.values), fitted.modelled[k])) {
            record.values[experiment.range.first + row] = NAN;
            lines.push_back(experiment.lines[experiment.range.first + row]);
            has_removed = true;
        }
        for (const std::string& list : line_lists(lines))
            experiment.notes.push_back(
                say("the measured %1 lies far from the other rows and from the model, and was left out as an outlier: "
                    "line %2.",
                    record.name, list));
    }
    return has_removed;
}

}  // namespace
}  // namespace fitting

std::vector<double> Comparison::residual(std::size_t record) const {
    std::vector<double> difference = measured[record];
    add_multiple(difference, -1, modelled[record]);
    return difference;
}

std::size_t Comparison::values() const {
    std::size_t count = 0;
    for (const std::vector<double>& record : measured)
        count += std::ranges::count_if(record, [](double value) { return !std::isnan(value); });
    return count;
}

Estimate identify(const SharedPlant& plant, FitMethod method, const FitObserver& observer, int threads) {
    constexpr int most_refits = 3;  // large outliers hide smaller ones
    Experiment experiment = make_experiment(runnable(plant));
    for (int refits = 0;; ++refits) {
        Estimate estimate =
            fitting::estimate_from(plant, fitting::make_problem(plant, experiment, observer, threads), method);
        if (refits == most_refits || !fitting::remove_outliers(estimate.fitted, experiment)) return estimate;
    }
}

Document with_estimate(const Plant& plant, const Estimate& estimate) {
    const bool sets_start = estimate.start_time == 0 && estimate.start.size() == plant.start.size();
    Document document = *plant.document;
    if (sets_start) {
        const Document started = starting_in(plant, estimate.start);
        for (std::size_t k = 0; k < document.parts.size(); ++k) {
            if (estimate.has_temperatures || !has_trait(document.parts[k], Trait::thermal))
                document.parts[k] = started.parts[k];
        }
    }
    for (const Estimate::Quantity& parameter : estimate.parameters)
        set_value(document, parameter.name, rounded(parameter.value, 7));
    for (std::size_t k = 0; k < estimate.offsets.size(); ++k) {
        for (Measurements::Channel& channel : document.measurements.channels) {
            if (channel.name == estimate.records[k]) channel.offset = rounded(channel.offset + estimate.offsets[k], 10);
        }
    }
    return document;
}

}  // namespace oscilla
