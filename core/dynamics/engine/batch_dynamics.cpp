#include "core/dynamics/engine/batch_dynamics.h"

#include <algorithm>

namespace oscilla {

bool BatchDynamics::suits(const System& system) {
    const auto is_batched = [](const System::Element& element) {
        return PlainElements::holds(element) || (element.is_load() && !element.law->program.uses(Bank::state) &&
                                                 !element.law->program.uses(Bank::signal));
    };
    const auto is_simple = [&](const System::Body& body) {
        if (body.kind == System::BodyKind::slider) return !body.path && system.bodies[body.hinge.body].coordinate < 0;
        return body.kind != System::BodyKind::wheel && body.kind != System::BodyKind::rigid;
    };
    return std::ranges::all_of(system.bodies, is_simple) && system.coordinates > 0 &&
           system.states() == system.motion_slots() && system.chains.empty() && system.beams.empty() &&
           system.controllers.empty() && system.supports.empty() && !system.is_constrained() &&
           std::ranges::all_of(system.elements, is_batched) &&
           std::ranges::none_of(system.inputs, [](const System::Input& input) { return input.measured != nullptr; });
}

BatchDynamics::BatchDynamics(const Plant& plant)
    : plant_(&plant),
      mechanics_(plant),
      plain_(plant),
      inputs_(plant.settings.begin() + std::ssize(plant.system->parameters), plant.settings.end()) {
    for (int k = 0; k < std::ssize(plant.elements); ++k) {
        if (plant.system->elements[k].is_load()) loads_.push_back(k);
    }
    values_.resize(loads_.size());
}

void BatchDynamics::set_times(const Batch& times) {
    const System& system = *plant_->system;
    for (std::size_t instant = 0; !loads_.empty() && instant < Batch::size; ++instant) {
        const Variables<double> variables{plant_->settings.data(), times[instant], inputs_.data()};
        for (std::size_t k = 0; k < inputs_.size(); ++k) {
            if (const auto& formula = system.inputs[k].formula) inputs_[k] = formula->program.run(variables);
        }
        for (std::size_t k = 0; k < loads_.size(); ++k)
            values_[k].set(instant, system.elements[loads_[k]].law->program.run(variables));
    }
}

void BatchDynamics::accelerate(const Batch* state, Batch* accelerations) {
    if (plant_->elements.empty()) return mechanics_.swing(state, accelerations);
    mechanics_.place_bodies(state);
    power_ = {plain_.apply(mechanics_)};
    if (!loads_.empty()) at_full_width([this] { apply_loads(); });
    mechanics_.accelerate(accelerations);
}

void BatchDynamics::apply_loads() {
    for (std::size_t k = 0; k < loads_.size(); ++k) {
        const Plant::Measure& measure = plant_->elements[loads_[k]].measure;
        power_.supplied += drive_measure<Batch, true>(mechanics_, measure, load_axis(mechanics_, measure), values_[k]);
    }
}

}  // namespace oscilla
