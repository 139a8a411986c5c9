#include "core/identification/fitting/task.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/dynamics/compiler.h"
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

void require_enough_rows(const Task& task) {
    const Experiment& experiment = task.experiment;
    std::size_t values = 0;
    for (const Experiment::Record& record : experiment.records) {
        const auto range = std::span(record.values).subspan(experiment.range.first, experiment.range.size());
        values += std::ranges::count_if(range, [](double value) { return !std::isnan(value); });
    }
    const std::size_t moving = 2 * std::min<std::size_t>(task.plant->system->coordinates, 10);
    const std::size_t needed = 2 * (task.names.size() + moving) + 1;
    if (values < needed || experiment.range.size() < 3) {
        throw Error(say(
            "there are too few rows: the range has %1, with %2 measured values. This fit needs at least 3 "
            "rows and %3 values. Widen the range, or fit fewer parameters.",
            static_cast<double>(experiment.range.size()), static_cast<double>(values), static_cast<double>(needed)));
    }
}

}  // namespace

std::vector<double> Task::settings_with(const Vector& values) const {
    std::vector<double> changed = plant->settings;
    for (std::size_t k = 0; k < values.size(); ++k) changed[settings[k]] = values[k];
    derive_settings(*plant->system, changed);
    return changed;
}

SharedPlant Task::plant_with(const Vector& values) const {
    return runnable(with_settings(*plant, settings_with(values)));
}

Task make_task(const SharedPlant& plant, const FitObserver& observer) {
    Task task{.experiment = thinned(make_experiment(*runnable(plant)), max_fitted_rows), .observer = observer};
    if (task.experiment.records.empty())
        throw Error(say("no column is mapped to a signal, so there is nothing to compare."));
    Document document = *plant->document;
    const std::vector<std::string>& names = plant->document->measurements.fit;
    if (names.empty()) throw Error(say("no parameter is chosen to be fitted."));
    if (names.size() > max_fitted_parameters)
        throw Error(say("these are more than the limit of %1 parameters in a fit.",
                        static_cast<double>(max_fitted_parameters)));
    for (const std::string& name : names) {
        if (std::ranges::count(task.names, name) > 0) continue;
        if (Message obstacle = obstacle_to_fitting(*plant, name); !obstacle.empty()) throw Error(std::move(obstacle));
        const Signal signal = plant->system->signal(name);
        const double value = plant->evaluate(given_value(document, name));
        task.names.push_back(name);
        task.settings.push_back(signal.index +
                                (signal.kind == SignalKind::input ? static_cast<int>(document.parameters.size()) : 0));
        task.bounds.push_back(bounds_of(*plant, name, value));
        task.guess.push_back(std::clamp(value, task.bounds.back().low, task.bounds.back().high));
        set_value(document, name, task.guess.back());
    }
    task.plant = runnable(assemble(std::move(document), plant));
    require_enough_rows(task);
    task.poses = measured_poses(task.plant, task.experiment);
    return task;
}

SmoothPoses::SmoothPoses(const Task& task, Rows rows)
    : slots_(task.poses.slots), coordinates_(task.plant->system->coordinates) {
    const std::vector<double>& all = task.poses.times;
    const std::size_t first = std::ranges::lower_bound(all, task.experiment.times[rows.first]) - all.begin();
    const std::size_t end = std::ranges::upper_bound(all, task.experiment.times[rows.end - 1]) - all.begin();
    if (end < first + Smoother::fewest_samples) return;
    times_ = std::span(all).subspan(first, end - first);
    for (const std::vector<double>& values : task.poses.values)
        smoothers_.emplace_back(times_, std::span(values).subspan(first, end - first));
}

std::size_t SmoothPoses::reach() const {
    std::size_t widest = 0;
    for (const Smoother& smoother : smoothers_) widest = std::max(widest, smoother.reach());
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
    fitting::Task task{plant, thinned(experiment, max_fitted_rows)};
    task.poses = measured_poses(plant, task.experiment);
    State state = plant->start;
    State rates(state.size());
    task.poses.place(task.experiment.times[task.experiment.range.first], state);
    if (const fitting::SmoothPoses poses(task, task.experiment.range); !poses.times().empty())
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
