#include "core/dynamics/engine/dynamics.h"

#include <algorithm>
#include <utility>

#include "core/base/samples.h"
#include "core/dynamics/constraints/constraints.h"

namespace oscilla {

template <class S>
Dynamics<S>::Dynamics(SharedPlant plant, std::optional<Pull> pull)
    : plant_(std::move(plant)),
      system_(plant_->system.get()),
      pull_(pull),
      mechanics_(*plant_),
      elements_(*plant_),
      heat_flows_(system_->thermal_places.size()),
      inputs_(system_->inputs.size()),
      outputs_(system_->outputs.size()),
      variables_{plant_->settings.data()} {
    const double* settings = plant_->settings.data();
    for (const System::Input& input : system_->inputs)
        input_programs_.push_back(input.formula ? input.formula->program.with_settings(settings) : Program());
    for (const System::Chain& chain : system_->chains)
        chain_forces_.emplace_back(chain.force, chain.count, 0, settings);
    for (std::size_t k = 0; k < system_->rods.size(); ++k) {
        const System::Rod& rod = system_->rods[k];
        const double width = plant_->rods[k].length / rod.count;
        surroundings_.push_back({{rod.ambient, rod.count, width, settings}, {rod.heating, rod.count, width, settings}});
    }
    for (int k = 0; k < std::ssize(system_->beams); ++k) beams_.emplace_back(*plant_, k);
    for (const System::Conductor& conductor : system_->conductors)
        conductor_flows_.push_back(conductor.flow.program.with_settings(settings));
    if (system_->is_constrained()) constraints_ = std::make_unique<Constraints<S>>(*plant_);
}

template <class S>
Dynamics<S>::Dynamics(Dynamics&&) noexcept = default;
template <class S>
Dynamics<S>& Dynamics<S>::operator=(Dynamics&&) noexcept = default;
template <class S>
Dynamics<S>::~Dynamics() = default;

template <class S>
const Variables<S>& Dynamics<S>::variables_at(S time) {
    variables_.time = time;
    variables_.inputs = inputs_.data();
    for (std::size_t k = 0; k < inputs_.size(); ++k) {
        if (const System::Input& input = system_->inputs[k]; input.measured) {
            const auto [value, slope] = input.measured->at(value_of(time) + input.lead);
            inputs_[k] = S(value) + slope * (time - S(value_of(time)));  // a `Dual` gets its slope
        } else {
            inputs_[k] = input.formula ? input_programs_[k].run(variables_)
                                       : S(plant_->settings[system_->parameters.size() + k]);
        }
    }
    return variables_;
}

template <class S>
void Dynamics<S>::evaluate_but_velocities(S time, const S* state, S* rates) {
    variables_.state = state;
    rates_ = rates;
    variables_at(time);
    system_->controllers.empty() ? evaluate_plant(rates) : evaluate_controlled(rates);
}

template <class S>
void Dynamics<S>::evaluate(S time, const S* state, const S* inputs, S* rates) {
    if (inputs != inputs_.data()) std::copy_n(inputs, inputs_.size(), inputs_.begin());
    variables_.time = time;
    variables_.inputs = inputs_.data();
    variables_.state = state;
    rates_ = rates;
    std::copy_n(state + system_->coordinates, system_->coordinates, rates);
    system_->controllers.empty() ? evaluate_plant(rates) : evaluate_controlled(rates);
}

template <class S>
void Dynamics<S>::evaluate_plant(S* rates) {
    outputs_known_ = false;
    const int n = system_->coordinates;
    Power<S> power{.heat = heat_flows_.data()};
    std::ranges::fill(heat_flows_, S{});

    move_bodies(rates, power);
    if (!chain_forces_.empty()) move_chains(rates + n, power);
    if (!beams_.empty()) move_beams(rates + n, power);
    if (!surroundings_.empty()) heat_rods(rates);
    if (!heat_flows_.empty()) pass_heat(rates);
    rates[system_->dissipated_slot()] = power.dissipated;
    rates[system_->supplied_slot()] = power.supplied;
}

template <class S>
void Dynamics<S>::move_anchors() {
    if (!plant_->supports_rest) return mechanics_.move_anchors(variables_.time);
    for (int k = 0; k < std::ssize(system_->supports); ++k) {
        const std::array<Quantity, 2>& motion = system_->supports[k].motion;
        mechanics_.support(k).shift = {motion[0].program.run(variables_), motion[1].program.run(variables_)};
    }
    if (plant_->steady_rates.empty() || variables_.state == whole_state_.data()) return;
    whole_state_.assign(variables_.state, variables_.state + system_->slots());
    for (int k = 0; k < system_->coordinates; ++k) whole_state_[system_->rate_slot(k)] += plant_->steady_rates[k];
    variables_.state = whole_state_.data();
}

template <class S>
S Dynamics<S>::apply_pull() {
    using Vector = Vector2<S>;
    const int body = pull_->part < std::ssize(system_->primitives) ? system_->primitives[pull_->part].body : -1;
    if (body < 0) return {};
    const Plant::Point held{body, pull_->arm};
    const Vector gap = Vector{pull_->target.x, pull_->target.y} - mechanics_.position(held);
    return mechanics_.push(held, S(pull_->stiffness) * gap - S(pull_->damping) * mechanics_.velocity(held));
}

template <class S>
void Dynamics<S>::move_bodies(S* rates, Power<S>& power) {
    S* accelerations = rates + system_->coordinates;
    if (!system_->supports.empty()) move_anchors();
    mechanics_.place_bodies(variables_.state);
    if (!plant_->elements.empty() || system_->inner_count > 0) elements_.apply(mechanics_, variables_, rates, power);
    if (pull_) power.supplied += apply_pull();
    if (constraints_) {
        constraints_->accelerate(mechanics_, variables_, accelerations, power);
        std::fill_n(rates + system_->mode_slot(0), system_->contacts.size(), S{});
    } else {
        mechanics_.accelerate(accelerations);
    }
    for (const System::Support& support : system_->supports) {
        if (support.body >= 0)
            power.supplied += dot(mechanics_.hinge_force(support.body), mechanics_.body(support.body).velocity);
    }
}

template <class S>
void Dynamics<S>::move_chains(S* accelerations, Power<S>& power) {
    for (std::size_t k = 0; k < plant_->chains.size(); ++k) {
        const System::Chain& chain = system_->chains[k];
        const S* q = variables_.state + chain.coordinate;
        const S* v = q + system_->coordinates;
        S* a = accelerations + chain.coordinate;
        chain_forces_[k].update(variables_);
        accelerate_chain(plant_->chains[k], q, v, chain_forces_[k], a, power);
        if (pull_ && pull_->part == chain.part && pull_->cell < chain.count) {
            const int held = pull_->cell;
            const S force = pull_->stiffness * (pull_->target.x - q[held]) - pull_->damping * v[held];
            a[held] += force / plant_->chains[k].mass[held];
            power.supplied += force * v[held];
        }
    }
}

template <class S>
S Dynamics<S>::force_at(std::size_t beam_place) const {
    return plant_->beam_places[beam_place].preload - mechanics_.hinge_force(system_->beam_places[beam_place].body).y;
}

template <class S>
S Dynamics<S>::pull_on(int beam) const {
    const S* q = variables_.state + system_->beams[beam].coordinate;
    return pull_->stiffness * (pull_->target.x - deflection_at(plant_->beams[beam], q, pull_->arm.x)) -
           pull_->damping * deflection_at(plant_->beams[beam], q + system_->coordinates, pull_->arm.x);
}

template <class S>
std::vector<std::pair<double, S>> Dynamics<S>::beam_forces(int beam) const {
    std::vector<std::pair<double, S>> forces;
    for (std::size_t k = 0; k < system_->beam_places.size(); ++k) {
        if (system_->beam_places[k].beam == beam) forces.emplace_back(plant_->beam_places[k].z, force_at(k));
    }
    if (pull_ && pull_->part == system_->beams[beam].part) forces.emplace_back(pull_->arm.x, pull_on(beam));
    return forces;
}

/// The pull would couple all of a beam's coordinates, which its `Sparsity` does not allow for. It is soft, so the
/// Jacobian can do without it.
template <class S>
void Dynamics<S>::move_beams(S* accelerations, Power<S>& power) {
    for (int k = 0; k < std::ssize(beams_); ++k) {
        const S* q = variables_.state + system_->beams[k].coordinate;
        const S* v = q + system_->coordinates;
        S* forces = accelerations + system_->beams[k].coordinate;
        beams_[k].load(variables_, v, forces, power);
        for (std::size_t place = 0; place < system_->beam_places.size(); ++place) {
            if (system_->beam_places[place].beam != k) continue;
            const S force = force_at(place);
            const std::vector<double>& shapes = plant_->beam_places[place].shapes;
            for (std::size_t j = 0; j < shapes.size(); ++j) forces[j] += shapes[j] * force;
        }
        if (pull_ && pull_->part == system_->beams[k].part) {
            const double force = value_of(pull_on(k));
            for_each_shape(plant_->beams[k], pull_->arm.x, [&](std::size_t j, double shape) {
                forces[j] += S(shape * force);
                power.supplied += shape * force * v[j];
            });
        }
        beams_[k].accelerate(q, v, forces, power);
    }
}

template <class S>
void Dynamics<S>::pass_heat(S* rates) {
    for (std::size_t k = 0; k < conductor_flows_.size(); ++k) {
        const S flow = conductor_flows_[k].run(variables_);
        const std::array<int, 2>& ends = system_->conductors[k].ends;
        if (ends[0] >= 0) heat_flows_[ends[0]] -= flow;
        if (ends[1] >= 0) heat_flows_[ends[1]] += flow;
    }
    for (int k = 0; k < std::ssize(heat_flows_); ++k)
        rates[system_->temperature_slot(system_->thermal_places[k].cell)] += heat_flows_[k] / plant_->capacity_at(k);
}

template <class S>
void Dynamics<S>::heat_rods(S* rates) {
    for (std::size_t k = 0; k < plant_->rods.size(); ++k) {
        const int first = system_->temperature_slot(system_->rods[k].cell);
        surroundings_[k].update(system_->rods[k], plant_->rods[k], variables_.state + first, variables_);
        conduct(plant_->rods[k], variables_.state + first, surroundings_[k], rates + first);
    }
}

template class Dynamics<double>;
template class Dynamics<Dual>;
template class Dynamics<Traced>;

}  // namespace oscilla
