#include "core/dynamics/batch_dynamics.h"

#include <algorithm>

#include "core/dynamics/jacobian.h"

namespace oscilla {

bool BatchDynamics::suits(const System& system) {
    return system.coordinates > 0 && system.chains.empty() && system.rods.empty() && system.controllers.empty() &&
           system.supports.empty() && !system.is_constrained() && !loads_use(system, Bank::state) &&
           std::ranges::none_of(system.inputs, [](const System::Input& input) { return input.measured != nullptr; });
}

BatchDynamics::BatchDynamics(const Plant& plant)
    : plant_(&plant),
      mechanics_(plant),
      only_swings_(!plant.system->has_elements() && !plant.system->has_loads()),
      inputs_(plant.settings.begin() + std::ssize(plant.system->parameters), plant.settings.end()),
      forces_(plant.forces.size()),
      torques_(plant.system->torques.size()) {}

void BatchDynamics::set_times(const Batch& times) {
    const System& system = *plant_->system;
    for (std::size_t instant = 0; system.has_loads() && instant < Batch::size; ++instant) {
        const Variables<double> variables{plant_->settings.data(), times[instant], inputs_.data()};
        for (std::size_t k = 0; k < inputs_.size(); ++k) {
            if (const auto& formula = system.inputs[k].formula) inputs_[k] = formula->program.run(variables);
        }
        for (std::size_t k = 0; k < forces_.size(); ++k)
            forces_[k].set(instant, system.forces[k].value.program.run(variables));
        for (std::size_t k = 0; k < torques_.size(); ++k)
            torques_[k].set(instant, system.torques[k].value.program.run(variables));
    }
}

void BatchDynamics::accelerate(const Batch* state, Batch* accelerations) {
    if (only_swings_) return mechanics_.swing(state, accelerations);
    mechanics_.place_bodies(state);
    power_ = {mechanics_.apply_elements()};
    for (std::size_t k = 0; k < forces_.size(); ++k) {
        const Plant::Force& force = plant_->forces[k];
        power_.supplied += mechanics_.push(force.on, forces_[k] * Vector2<Batch>{force.direction.x, force.direction.y});
    }
    for (std::size_t k = 0; k < torques_.size(); ++k)
        power_.supplied += mechanics_.turn(plant_->system->torques[k].body, torques_[k]);
    mechanics_.accelerate(accelerations);
}

}  // namespace oscilla
