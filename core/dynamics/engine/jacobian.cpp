#include "core/dynamics/engine/jacobian.h"

#include <algorithm>

namespace oscilla {

bool loads_use(const System& system, Bank bank) {
    const auto uses = [&](const Formula& formula) { return formula.program.uses(bank); };
    const auto any = [&](const Profile& profile) { return std::ranges::any_of(profile.entries, uses); };
    const auto heats = [&](const System::Rod& rod) {
        return uses(rod.left.value) || uses(rod.right.value) || any(rod.ambient) || any(rod.heating);
    };
    const auto imposes = [&](const System::Conductor& conductor) {
        return (conductor.ends[0] < 0 && uses(conductor.temperatures[0])) ||
               (conductor.ends[1] < 0 && uses(conductor.temperatures[1]));
    };
    return std::ranges::any_of(system.elements,
                               [&](const System::Element& element) { return element.law && uses(*element.law); }) ||
           std::ranges::any_of(system.contacts, uses, &System::Contact::force) ||
           std::ranges::any_of(system.contacts, uses, &System::Contact::static_force) ||
           std::ranges::any_of(system.inner_states, uses, &System::InnerState::rate) ||
           std::ranges::any_of(system.beams, any, &System::Beam::load) ||
           std::ranges::any_of(system.conductors, imposes) ||
           std::ranges::any_of(system.chains, any, &System::Chain::force) || std::ranges::any_of(system.rods, heats);
}

bool has_constant_jacobian(const Plant& plant) {
    const System& system = *plant.system;
    const auto turns = [](const Plant::Element& element) { return element.measure.kind == MeasureType::distance; };
    const auto bends = [](const Plant::Body& body) { return !body.angle.empty() || body.is_curved; };
    const auto heats = [](const System::Element& element) { return element.heats >= 0; };
    const auto radiates = [](const System::Conductor& conductor) { return conductor.radiation.has_value(); };
    return std::ranges::none_of(system.elements, heats) && std::ranges::none_of(system.conductors, radiates) &&
           !system.is_constrained() && system.controllers.empty() && std::ranges::none_of(plant.bodies, bends) &&
           std::ranges::none_of(plant.elements, turns) && !loads_use(system, Bank::state) &&
           !loads_use(system, Bank::signal);
}

bool depends_on_time(const System& system) {
    const auto varies = [](const System::Input& input) { return input.formula || input.measured; };
    return !system.supports.empty() || !system.controllers.empty() || std::ranges::any_of(system.inputs, varies) ||
           loads_use(system, Bank::time);
}

Jacobian::Jacobian(Sparsity sparsity) : sparsity_(std::move(sparsity)), entries_(sparsity_.columns.size()) {}

void Jacobian::evaluate(Dynamics<Dual>& dynamics, double time, const State& state) {
    state_.assign(state.begin(), state.end());
    rates_.resize(state.size());
    for (int colour = 0; colour < sparsity_.colours; ++colour) {
        for (int k = 0; k < sparsity_.size(); ++k) state_[k].slope = sparsity_.colour[k] == colour ? 1 : 0;
        dynamics.evaluate(time, state_.data(), rates_.data());
        for (int row = 0; row < sparsity_.size(); ++row) {
            for (int e = sparsity_.row_start[row]; e < sparsity_.row_start[row + 1]; ++e) {
                if (sparsity_.colour[sparsity_.columns[e]] == colour) entries_[e] = finite_slope(rates_[row]);
            }
        }
    }
}

}  // namespace oscilla
