#include "core/identification/fitting/parameter_equation.h"

#include <algorithm>

#include "core/derivation/derivation.h"
#include "core/derivation/regressor_formulas.h"

namespace oscilla::fitting {
namespace {

/// A parameter that follows from others is replaced by its formula.
Expression in_free_parameters(const Expression& expression, const System& system) {
    return substitute(expression, [&](const std::string& name) -> std::optional<Expression> {
        const std::optional<Signal> signal = system.names.find(name);
        if (!signal || signal->kind != SignalKind::parameter || !system.parameters[signal->index].formula)
            return std::nullopt;
        const Expression& formula = system.parameters[signal->index].formula->expression;
        return names_in(formula).empty() ? std::nullopt : std::optional(in_free_parameters(formula, system));
    });
}

}  // namespace

std::optional<ParameterEquation> ParameterEquation::of(const FitProblem& problem) {
    const System& system = *problem.plant->system;
    const auto is_input = [&](const std::string& name) { return problem.plant->document->inputs.has(name); };
    if (system.temperatures > 0 || system.coordinates > max_shown_coordinates ||
        std::ranges::any_of(problem.names, is_input))
        return std::nullopt;
    const auto is_fitted = [&](const std::string& name) { return std::ranges::count(problem.names, name) > 0; };
    const auto uses_fitted = [&](const Expression& formula) {
        return std::ranges::any_of(names_in(in_free_parameters(formula, system)), is_fitted);
    };
    const auto hides_fitted = [&](const System::Input& input) {
        return input.formula && uses_fitted(input.formula->expression);
    };
    if (std::ranges::any_of(system.inputs, hides_fitted)) return std::nullopt;

    ParameterEquation equation;
    const Program::Resolver resolve = [&](const std::string& name) -> Address {
        const Signal signal = system.signal(name);
        if (signal.kind == SignalKind::parameter) return {Bank::setting, signal.index};
        if (std::ranges::count(equation.operands_, signal) == 0) equation.operands_.push_back(signal);
        return {Bank::signal,
                static_cast<int>(std::ranges::find(equation.operands_, signal) - equation.operands_.begin())};
    };
    const auto is_acceleration = [&](const std::string& name) {
        return name != "pi" && system.signal(name).kind == SignalKind::acceleration;
    };
    try {
        const std::optional<RegressorFormulas> derived = regressor_formulas(*problem.plant, problem.observer.poll);
        if (!derived) return std::nullopt;
        const std::vector<Expression>& all = derived->groups;
        std::ranges::copy_if(all, std::back_inserter(equation.groups_), uses_fitted);
        for (const Expression& group : equation.groups_) equation.group_programs_.emplace_back(group, resolve);
        equation.inertias_.resize(equation.groups_.size());
        for (std::size_t row = 0; row < derived->rest.size(); ++row) {
            Expression rest = derived->rest[row];
            for (std::size_t k = 0, kept = 0; k < all.size(); ++k) {
                const Expression& entry = derived->matrix[row][k];
                if (!uses_fitted(all[k])) {
                    rest = Expression(Op::add, {rest, Expression(Op::multiply, {all[k], entry})});
                    continue;
                }
                equation.entries_.emplace_back(entry, resolve);
                if (std::ranges::any_of(names_in(entry), is_acceleration)) equation.inertias_[kept] = true;
                ++kept;
            }
            equation.entries_.emplace_back(rest, resolve);
        }
    } catch (const Error&) {
        problem.poll();
        return std::nullopt;  // the equations are too long to be written out
    }
    return equation.groups_.empty() ? std::nullopt : std::optional(std::move(equation));
}

Vector ParameterEquation::group_values(const std::vector<double>& settings) const {
    Vector values;
    for (const Program& program : group_programs_) values.push_back(program.run(Variables<double>{settings.data()}));
    return values;
}

Vector ParameterEquation::entries(Dynamics<double>& dynamics, const State& rates) const {
    const Plant& plant = *dynamics.plant();
    Vector operands;
    for (const Signal& signal : operands_)
        operands.push_back(signal.kind == SignalKind::acceleration ? rates[plant.system->coordinates + signal.index]
                                                                   : dynamics.signal(signal));
    Vector values;
    values.reserve(entries_.size());
    for (const Program& program : entries_)
        values.push_back(program.run(Variables<double>{.settings = plant.settings.data(), .signals = operands.data()}));
    return values;
}

}  // namespace oscilla::fitting
