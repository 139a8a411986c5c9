#include "core/identification/fitting/problem.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/dynamics/compilation/compiler.h"
#include "core/identification/conditioning/decimation.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace fitting {
namespace {

const Value& given_value(const Document& document, const std::string& name) {
    const Parameter* parameter = document.parameter(name);
    return parameter != nullptr ? parameter->value : document.inputs[name];
}

/// Empty if it can be fitted.
Message obstacle_to_fitting(const Plant& plant, const std::string& name) {
    const Document& document = *plant.document;
    const Value& value = given_value(document, name);
    if (value.empty())
        return say("there is no parameter '%1' to fit. The model has: %2.", name,
                   join(fittable_parameters(plant), ", "));
    const Signal signal = plant.system->signal(name);
    if (signal.kind == SignalKind::input && plant.system->inputs[signal.index].measured)
        return say("%1 is measured, so it cannot be fitted.", name);
    if (std::ranges::any_of(names_used(value), [](const std::string& used) { return used != "pi"; }))
        return say("%1 is given by the formula %2. Fit the parameters in it, or give %1 a number.", name, value.text());
    if (usage_of(document, name).range == Range::count)
        return say("%1 is a count of masses or cells, which cannot be fitted.", name);
    return {};
}

Bounds bounds_of(const Plant& plant, const std::string& name, double value) {
    Bounds bounds;
    const Range range = usage_of(*plant.document, name).range;
    if (const Parameter* parameter = plant.document->parameter(name)) {
        bounds.low = plant.evaluate(parameter->min, bounds.low);
        bounds.high = plant.evaluate(parameter->max, bounds.high);
    }
    if (range != Range::any) bounds.low = std::max(bounds.low, 0.0);
    if (bounds.high <= bounds.low) throw Error(say("%1 has no room between its min and its max.", name));
    bounds.positive = range == Range::positive;
    bounds.floor = bounds.positive ? 1e-6 * value
                   : value != 0    ? 0.1 * std::abs(value)
                                   : std::min(1.0, bounds.high - bounds.low);
    return bounds;
}

void require_enough_rows(const FitProblem& problem) {
    const Experiment& experiment = problem.experiment;
    std::size_t values = 0;
    for (const Experiment::Record& record : experiment.records) {
        values +=
            std::ranges::count_if(experiment.range.of(record.values), [](double value) { return !std::isnan(value); });
    }
    const std::size_t moving = 2 * std::min<std::size_t>(problem.plant->system->coordinates, 10);
    const std::size_t needed = 2 * (problem.names.size() + moving) + 1;
    if (values < needed || experiment.range.size() < 3) {
        throw Error(say(
            "there are too few rows: the range has %1, with %2 measured values. This fit needs at least 3 "
            "rows and %3 values. Widen the range, or fit fewer parameters.",
            static_cast<double>(experiment.range.size()), static_cast<double>(values), static_cast<double>(needed)));
    }
}

/// A model that uses t has its start at t = 0, also if the file begins later. A run from there needs a row there.
void begin_at_zero(Experiment& experiment) {
    if (experiment.times.front() <= 0) return;
    experiment.times.insert(experiment.times.begin(), 0);
    for (auto* records : {&experiment.records, &experiment.inputs}) {
        for (Experiment::Record& record : *records) record.values.insert(record.values.begin(), NAN);
    }
    experiment.range = {experiment.range.first + 1, experiment.range.end + 1};
}

/// Keeps the Jacobian within memory: by means of rows where the motion is slow enough, else by a shorter range.
void limit_rows(FitProblem& problem) {
    constexpr std::size_t most_entries = 50'000'000;
    Experiment& experiment = problem.experiment;
    const std::size_t unknowns = problem.names.size() + std::min(problem.plant->system->states(), 60);
    const std::size_t most =
        std::clamp(most_entries / (unknowns * experiment.records.size()), max_searched_rows, max_fitted_rows);
    if (experiment.range.size() <= most) return;
    Decimation fewer = decimated(experiment, most);
    experiment = std::move(fewer.experiment);
    if (fewer.factor > 1)
        experiment.notes.push_back(
            say("the record is too long to be fitted row by row, so it was filtered: each %1 rows count as their mean.",
                static_cast<double>(fewer.factor)));
    if (experiment.range.size() <= most) return;
    experiment.range.end = experiment.range.first + most;
    experiment.notes.push_back(
        say("this fit compares at most %1 rows, and the motion is too quick for means of more. So the range was "
            "ended at %2 s.",
            static_cast<double>(most), experiment.origin + experiment.times[experiment.range.end - 1]));
}

void decimate_for_search(FitProblem& problem) {
    if (problem.experiment.range.size() <= max_searched_rows) return;
    Decimation fewer = decimated(problem.experiment, max_searched_rows);
    if (fewer.factor == 1) return;
    problem.original = std::make_shared<const FitProblem::Original>(
        FitProblem::Original{problem.plant, std::move(problem.experiment), std::move(fewer.rows), fewer.factor});
    problem.experiment = std::move(fewer.experiment);
    problem.plant = runnable(driven_by(problem.plant, problem.experiment));
}

}  // namespace

int body_coordinates(const System& system) {
    int count = system.coordinates;
    for (const System::Beam& beam : system.beams) count -= beam.count;
    return count;
}

FitProblem FitProblem::undecimated() const {
    FitProblem whole = *this;
    whole.plant = original->plant;
    whole.experiment = original->experiment;
    whole.original.reset();
    return whole;
}

SolverSettings FitProblem::solver(Rows rows, double tolerance) const {
    // Wild values can make a model far quicker than any record shows. Such a run is not worth waiting for.
    const std::size_t most_steps = 20'000 + 200 * rows.size() + 2 * plant->document->measurements.table->rows();
    return {
        .tolerance = tolerance, .on_step = [this, most_steps, steps = std::size_t{0}]() mutable {
            if (++steps % 64 == 0) poll();
            if (steps > most_steps)
                throw Error(say("with these values the model moves far faster than the samples follow each other."));
        }};
}

std::vector<double> FitProblem::settings_with(const Vector& values) const {
    std::vector<double> changed = plant->settings;
    for (std::size_t k = 0; k < values.size(); ++k) changed[settings[k]] = values[k];
    derive_settings(*plant->system, changed);
    return changed;
}

SharedPlant FitProblem::plant_with(const Vector& values) const {
    return runnable(with_settings(*plant, settings_with(values)));
}

FitProblem make_problem(const SharedPlant& plant, Experiment experiment, const FitObserver& observer, int threads) {
    FitProblem problem{.experiment = std::move(experiment), .observer = observer, .threads = threads};
    if (problem.experiment.records.empty())
        throw Error(say("no column is mapped to a signal, so there is nothing to compare."));
    Document document = *plant->document;
    const std::vector<std::string>& names = plant->document->measurements.fit;
    if (names.empty()) throw Error(say("no parameter is chosen to be fitted."));
    if (names.size() > max_fitted_parameters)
        throw Error(say("these are more than the limit of %1 parameters in a fit.",
                        static_cast<double>(max_fitted_parameters)));
    for (const std::string& name : names) {
        if (std::ranges::count(problem.names, name) > 0) continue;
        if (Message obstacle = obstacle_to_fitting(*plant, name); !obstacle.empty()) throw Error(std::move(obstacle));
        const Signal signal = plant->system->signal(name);
        const double value = plant->evaluate(given_value(document, name));
        problem.names.push_back(name);
        problem.settings.push_back(
            signal.index + (signal.kind == SignalKind::input ? static_cast<int>(document.parameters.size()) : 0));
        problem.bounds.push_back(bounds_of(*plant, name, value));
        problem.guess.push_back(std::clamp(value, problem.bounds.back().low, problem.bounds.back().high));
        set_value(document, name, problem.guess.back());
    }
    problem.plant = runnable(assemble(std::move(document), plant));
    require_enough_rows(problem);
    limit_rows(problem);
    const System& system = *problem.plant->system;
    if (system.states() > 2 * std::min(body_coordinates(system), most_free_coordinates))
        begin_at_zero(problem.experiment);
    decimate_for_search(problem);
    problem.poses = measured_poses(problem.plant, problem.experiment);
    return problem;
}

SmoothPoses::SmoothPoses(const FitProblem& problem, Rows rows)
    : slots_(problem.poses.slots), coordinates_(problem.plant->system->coordinates) {
    const std::vector<double>& all = problem.poses.times;
    const std::size_t first = std::ranges::lower_bound(all, problem.experiment.times[rows.first]) - all.begin();
    const std::size_t end = std::ranges::upper_bound(all, problem.experiment.times[rows.end - 1]) - all.begin();
    if (end < first + Smoother::fewest_samples) return;
    times_ = std::span(all).subspan(first, end - first);
    for (const std::vector<double>& values : problem.poses.values)
        smoothers_.emplace_back(times_, std::span(values).subspan(first, end - first));
}

std::size_t SmoothPoses::half_width() const {
    std::size_t widest = 0;
    for (const Smoother& smoother : smoothers_) widest = std::max(widest, smoother.half_width());
    return widest;
}

void SmoothPoses::place(std::size_t index, State& state, State& rates) const {
    for (std::size_t k = 0; k < smoothers_.size(); ++k) {
        const auto [value, rate, acceleration] = smoothers_[k].at(index);
        const int slot = slots_[k];
        state[slot] = value;
        rates[slot] = rate;
        if (slot >= coordinates_) continue;
        state[coordinates_ + slot] = rate;
        rates[coordinates_ + slot] = acceleration;
    }
}

}  // namespace fitting

State measured_start(const SharedPlant& plant, const Experiment& experiment) {
    fitting::FitProblem problem{plant, decimated(experiment, max_searched_rows).experiment};
    problem.poses = measured_poses(plant, problem.experiment);
    State state = plant->start;
    State rates(state.size());
    problem.poses.place(problem.experiment.times[problem.experiment.range.first], state);
    if (const fitting::SmoothPoses poses(problem, problem.experiment.range); !poses.times().empty())
        poses.place(0, state, rates);
    return state;
}

std::vector<std::string> fittable_parameters(const Plant& plant) {
    std::vector<std::string> names;
    for (const Parameter& parameter : plant.document->parameters) {
        const bool is_free = !parameter.value.empty() && plant.system->names.find(parameter.name) &&
                             fitting::obstacle_to_fitting(plant, parameter.name).empty();
        if (is_free) names.push_back(parameter.name);
    }
    return names;
}

}  // namespace oscilla
