#include "core/derivation/solver.h"

#include <unordered_map>

#include <Eigen/LU>

namespace oscilla {

SchemeSolver::SchemeSolver(const Scheme& scheme, const System& system)
    : values_(scheme.definitions.size() + scheme.unknowns.size() + scheme.borrowed.size()),
      matrix_(scheme.unknowns.size() * scheme.unknowns.size()),
      right_(scheme.unknowns.size()) {
    std::unordered_map<std::string, int> own;
    for (const Scheme::Definition& definition : scheme.definitions) own.emplace(definition.name, own.size());
    for (const std::string& name : scheme.unknowns) own.emplace(name, own.size());
    for (const auto& [name, signal] : scheme.borrowed) {
        own.emplace(name, own.size());
        borrowed_.push_back(signal);
    }
    const Program::Resolver resolve = [&](const std::string& name) -> Address {
        if (const auto found = own.find(name); found != own.end()) return {Bank::signal, found->second};
        const Signal signal = system.signal(name);
        switch (signal.kind) {
            case SignalKind::time: return {Bank::time};
            case SignalKind::parameter: return {Bank::setting, signal.index};
            case SignalKind::input: return {Bank::input, signal.index};
            default: return {Bank::state, system.slot_of(signal)};
        }
    };
    for (const Scheme::Definition& definition : scheme.definitions)
        definitions_.emplace_back(definition.value, resolve);
    for (const Expression& value : scheme.right) right_side_.emplace_back(value, resolve);
    for (const Expression& value : scheme.readings) readings_.emplace_back(value, resolve);
    for (const Scheme::Entry& entry : scheme.matrix) {
        entries_.push_back({entry.row * right_.size() + entry.column, {entry.value, resolve}});
    }
    for (const auto* list : {&scheme.rates, &scheme.dependent_rates}) {
        for (const Scheme::Rate& rate : *list)
            rates_.push_back({static_cast<std::size_t>(rate.slot), {rate.value, resolve}});
    }
}

double SchemeSolver::run(const Program& program) const {
    Variables<double> variables = variables_;
    variables.signals = values_.data();
    return program.run(variables);
}

void SchemeSolver::borrow(Dynamics<double>& engine) {
    for (std::size_t k = 0; k < borrowed_.size(); ++k)
        values_[values_.size() - borrowed_.size() + k] = engine.signal(borrowed_[k]);
}

void SchemeSolver::solve(const double* settings, double time, const double* state, const double* inputs) {
    variables_ = {settings, time, inputs, state};
    for (std::size_t k = 0; k < definitions_.size(); ++k) values_[k] = run(definitions_[k]);
    if (right_.empty()) return;
    const auto n = static_cast<Eigen::Index>(right_.size());
    for (const Slotted& entry : entries_) matrix_[entry.slot] = run(entry.program);
    for (std::size_t k = 0; k < right_.size(); ++k) right_[k] = run(right_side_[k]);
    const Eigen::MatrixXd matrix = Eigen::Map<const Eigen::MatrixXd>(matrix_.data(), n, n).transpose();
    Eigen::Map<Eigen::VectorXd>(values_.data() + definitions_.size(), n) =
        Eigen::PartialPivLU<Eigen::MatrixXd>(matrix).solve(Eigen::Map<const Eigen::VectorXd>(right_.data(), n));
}

void SchemeSolver::write_rates(double* rates) const {
    for (const Slotted& rate : rates_) rates[rate.slot] = run(rate.program);
}

Formulation formulation_from(const Scheme& scheme, const SharedPlant& plant) {
    return [plant, solver = SchemeSolver(scheme, *plant->system)](
               double time, const double* state, std::span<const double> inputs, double* rates) mutable {
        solver.solve(plant->settings.data(), time, state, inputs.data());
        solver.write_rates(rates);
    };
}

}  // namespace oscilla
