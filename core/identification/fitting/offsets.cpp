#include "core/identification/fitting/offsets.h"

#include <algorithm>
#include <cmath>

#include "core/identification/fitting/scales.h"

namespace oscilla::fitting {
namespace {

/// Means that differ by less than this share of a signal's swing are left to the fit.
constexpr double close_means = 0.3;

/// The model's signals from its own start, less the measured ones, in units of their swing.
Curves weighted_misses(const FitProblem& problem, const Vector& weights, const Vector& values) {
    const Experiment& experiment = problem.experiment;
    const SharedPlant plant = problem.plant_with(values);
    State state = plant->start;
    Curves curves = model_curves(plant, experiment, experiment.range, state, problem.solver(experiment.range, 1e-6));
    for (std::size_t k = 0; k < curves.size(); ++k) {
        add_multiple(curves[k], -1, experiment.range.of(experiment.records[k].values));
        for (double& miss : curves[k]) miss *= weights[k];
    }
    return curves;
}

/// What a parameter does to the weighted signals, for each unit that it changes.
struct Shift {
    std::size_t parameter;
    Vector means{};
    double deviation = 0;  ///< from these, in the course of the run
};

/// Not set unless the signals are linear in the parameter, and it changes their means more than their course.
std::optional<Shift> shift_by(const FitProblem& problem, const Vector& weights, const Curves& misses,
                              std::size_t parameter) {
    const double step = std::max(std::abs(problem.guess[parameter]), problem.bounds[parameter].floor);
    Vector values = problem.guess;
    values[parameter] += step;
    Curves once = weighted_misses(problem, weights, values);
    values[parameter] += step;
    Curves twice = weighted_misses(problem, weights, values);
    Shift shift{parameter};
    double curvature = 0;
    for (std::size_t k = 0; k < misses.size(); ++k) {
        add_multiple(twice[k], -1, once[k]);
        add_multiple(once[k], -1, misses[k]);
        curvature = std::hypot(curvature, rms_between(once[k], twice[k]) / step);
        shift.deviation = std::hypot(shift.deviation, standard_deviation(once[k]) / step);
        shift.means.push_back(mean_of(once[k]) / step);
    }
    const double length = std::sqrt(inner_product(shift.means, shift.means));
    return shift.deviation < length && curvature < 0.05 * length ? std::optional(shift) : std::nullopt;
}

}  // namespace

std::optional<FitProblem> with_matched_means(const FitProblem& problem) {
    const Vector weights = weights_of(problem);
    Vector gaps;
    std::vector<Shift> shifts;
    try {
        const Curves misses = weighted_misses(problem, weights, problem.guess);
        for (const Vector& miss : misses) gaps.push_back(-mean_of(miss));
        for (std::size_t k = 0; k < problem.guess.size() && largest_magnitude(gaps) > close_means; ++k) {
            if (problem.bounds[k].positive) continue;
            if (const std::optional<Shift> shift = shift_by(problem, weights, misses, k)) shifts.push_back(*shift);
        }
    } catch (const Error&) {
        problem.poll();  // else the model does not run that far with these values, and the search has others
    }
    if (shifts.empty()) return std::nullopt;

    const int count = static_cast<int>(shifts.size());
    DenseMatrix normal(count, count);
    DenseMatrix right(count, 1);
    for (int i = 0; i < count; ++i) {
        right(i, 0) = inner_product(shifts[i].means, gaps);
        for (int j = 0; j < count; ++j) normal(i, j) = inner_product(shifts[i].means, shifts[j].means);
        normal(i, i) *= 1 + 1e-10;  // parameters that do the same share the change
    }
    const DenseMatrix changes = solve_dense(normal, right).value_or(DenseMatrix(count, 1));
    FitProblem matched = problem;
    for (int i = 0; i < count; ++i) {
        Bounds& bounds = matched.bounds[shifts[i].parameter];
        double& value = matched.guess[shifts[i].parameter];
        value = std::clamp(value + changes(i, 0), bounds.low, bounds.high);
        // One swing matters, however large the value is, unless the run left the mean more uncertain than that.
        bounds.size = std::max(1.0, shifts[i].deviation * std::abs(changes(i, 0))) / std::sqrt(normal(i, i));
    }
    matched.plant = with_settings(*problem.plant, problem.settings_with(matched.guess));
    if (!matched.plant->problems.empty()) return std::nullopt;
    matched.poses = measured_poses(matched.plant, matched.experiment);
    return matched;
}

FitProblem with_free_offsets(const SharedPlant& plant, const FitProblem& problem) {
    Document document = *plant->document;
    const auto unused = [&](std::string name) {
        while (plant->system->names.find(name) || document.part(name) != nullptr) name += "x";
        return name;
    };
    std::size_t count = 0;
    for (Measurements::Channel& channel : document.measurements.channels) {
        if (channel.name == "t" || document.inputs.has(channel.name)) continue;
        const std::string offset = unused("offset_" + std::to_string(++count));
        const std::string shifted = unused("shifted_" + std::to_string(count));
        document.parameters.push_back({offset, 0});
        document.outputs.set(shifted, channel.name + "+" + offset);
        document.measurements.fit.push_back(offset);
        channel.name = shifted;
    }
    const SharedPlant extended = runnable(assemble(std::move(document)));
    Experiment experiment = make_experiment(plant);
    for (std::size_t k = 0; k < count; ++k)
        experiment.records[k].name = extended->system->outputs[extended->system->outputs.size() - count + k].name;
    FitProblem wider = make_problem(extended, std::move(experiment), problem.observer, problem.threads);
    wider.offsets = count;
    return wider;
}

}  // namespace oscilla::fitting
