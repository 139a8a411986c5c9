#include "core/dynamics/dynamics.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/samples.h"
#include "core/dynamics/constraints.h"
#include "core/dynamics/control.h"

namespace oscilla {

template <class S>
Dynamics<S>::Dynamics(SharedPlant plant, std::optional<Pull> pull)
    : plant_(std::move(plant)),
      system_(plant_->system.get()),
      pull_(pull),
      mechanics_(*plant_),
      has_elements_(system_->has_elements()),
      has_loads_(system_->has_loads()),
      inputs_(system_->inputs.size()),
      outputs_(system_->outputs.size()),
      variables_{plant_->settings.data()} {
    const double* settings = plant_->settings.data();
    for (const System::Input& input : system_->inputs)
        input_programs_.push_back(input.formula ? input.formula->program.with_settings(settings) : Program());
    for (const System::Force& force : system_->forces)
        force_programs_.push_back(force.value.program.with_settings(settings));
    for (const System::Torque& torque : system_->torques)
        torque_programs_.push_back(torque.value.program.with_settings(settings));
    for (const System::Chain& chain : system_->chains)
        chain_forces_.emplace_back(chain.force, chain.count, 0, settings);
    for (std::size_t k = 0; k < system_->rods.size(); ++k) {
        const System::Rod& rod = system_->rods[k];
        const double width = plant_->rods[k].length / rod.count;
        surroundings_.push_back({{rod.ambient, rod.count, width, settings}, {rod.heating, rod.count, width, settings}});
    }
    if (system_->is_constrained()) constraints_ = std::make_unique<Constraints<S>>(*plant_);
    only_swings_ = !has_elements_ && !has_loads_ && !constraints_ && inputs_.empty() && system_->supports.empty() &&
                   system_->chains.empty() && system_->rods.empty();
}

template <class S>
Dynamics<S>::Dynamics(Dynamics&&) noexcept = default;
template <class S>
Dynamics<S>& Dynamics<S>::operator=(Dynamics&&) noexcept = default;
template <class S>
Dynamics<S>::~Dynamics() = default;

template <class S>
void Dynamics<S>::read_inputs() {
    const S time = variables_.time;
    for (std::size_t k = 0; k < inputs_.size(); ++k) {
        if (const System::Input& input = system_->inputs[k]; input.measured) {
            const auto [value, slope] = input.measured->at(value_of(time) + input.lead);
            inputs_[k] = S(value) + slope * (time - S(value_of(time)));  // a `Dual` gets its slope
        } else {
            inputs_[k] = input.formula ? input_programs_[k].run(variables_)
                                       : S(plant_->settings[system_->parameters.size() + k]);
        }
    }
}

template <class S>
void Dynamics<S>::evaluate_but_velocities(S time, const S* state, S* rates) {
    variables_.time = time;
    variables_.state = state;
    rates_ = rates;
    if (only_swings_ && !pull_) {
        outputs_known_ = false;
        rates[system_->dissipated_slot()] = rates[system_->supplied_slot()] = S{};
        return mechanics_.swing(state, rates + system_->coordinates);
    }
    if (!inputs_.empty()) read_inputs();
    variables_.inputs = inputs_.data();
    evaluate_controlled(rates);
}

template <class S>
void Dynamics<S>::evaluate(S time, const S* state, const S* inputs, S* rates) {
    if (inputs != inputs_.data()) std::copy_n(inputs, inputs_.size(), inputs_.begin());
    variables_.time = time;
    variables_.inputs = inputs_.data();
    variables_.state = state;
    rates_ = rates;
    std::copy_n(state + system_->coordinates, system_->coordinates, rates);
    evaluate_controlled(rates);
}

template <class S>
void Dynamics<S>::evaluate_controlled(S* rates) {
    if (system_->controllers.empty()) return evaluate_plant(rates);
    own_inputs_ = inputs_;
    if (system_->controllers_read_results) return close_loops(rates);
    for (std::size_t k = 0; k < system_->controllers.size(); ++k)
        inputs_[system_->controllers[k].input] = limited(plant_->controllers[k], demand(k, rates));
    evaluate_plant(rates);
}

/// What a controller asks of its input, before the limit. It writes the rates of the controller's own states.
template <class S>
S Dynamics<S>::demand(std::size_t controller, S* rates) {
    const System::Controller& given = system_->controllers[controller];
    measured_.clear();
    for (const Signal& operand : given.operands) measured_.push_back(signal(operand));
    variables_.signals = measured_.data();
    const int first = system_->first_controller_slot();
    return control(given, plant_->controllers[controller], own_inputs_[given.input] + given.law.program.run(variables_),
                   given.error.program.run(variables_), variables_.state + first, rates + first);
}

/// An acceleration or a hinge force answers to the input at once, so u = demand(u) is an equation. Newton's method
/// solves it, in one round where it is linear. Without a solution the input has no value.
template <class S>
void Dynamics<S>::close_loops(S* rates) {
    constexpr int most_rounds = 50;
    const std::size_t count = system_->controllers.size();
    loop_gains_.resize(count);
    evaluate_plant(rates);
    bool far = true;  // from where the gains were measured
    for (int round = 0; round < most_rounds; ++round) {
        for (std::size_t k = 0; far && k < count; ++k) {
            S& input = inputs_[system_->controllers[k].input];
            const double before = value_of(demand(k, rates));
            const double nudge = 1e-3 * (1 + std::abs(value_of(input)));
            input += nudge;
            evaluate_plant(rates);
            loop_gains_[k] = (value_of(demand(k, rates)) - before) / nudge;
        }
        bool settled = !std::exchange(far, false);
        for (std::size_t k = 0; k < count; ++k) {
            S& input = inputs_[system_->controllers[k].input];
            const S asked = demand(k, rates);
            const S next = limited(plant_->controllers[k],
                                   loop_gains_[k] == 0 ? asked : input + (asked - input) / (1 - loop_gains_[k]));
            if (hardly_differ(next, input, round < most_rounds / 2 ? 1e-13 : 1e-8)) continue;
            far = far || (round > 0 && std::abs(value_of(next - input)) > 0.01 * (1 + std::abs(value_of(input))));
            input = next;
            settled = false;
        }
        if (settled) return;
        evaluate_plant(rates);
    }
    for (const System::Controller& controller : system_->controllers)
        inputs_[controller.input] = std::numeric_limits<double>::quiet_NaN();
    evaluate_plant(rates);
}

template <class S>
void Dynamics<S>::evaluate_plant(S* rates) {
    outputs_known_ = false;
    const int n = system_->coordinates;
    Power<S> power;

    move_bodies(rates + n, power);
    if (!chain_forces_.empty()) move_chains(rates + n, power);
    if (!surroundings_.empty()) heat_rods(rates);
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
}

template <class S>
S Dynamics<S>::apply_loads() {
    using Vector = Vector2<S>;
    S supplied{};
    for (std::size_t k = 0; k < plant_->forces.size(); ++k) {
        const Plant::Force& force = plant_->forces[k];
        const S value = force_programs_[k].run(variables_);
        supplied += mechanics_.push(force.on, value * Vector{force.direction.x, force.direction.y});
    }
    for (std::size_t k = 0; k < torque_programs_.size(); ++k)
        supplied += mechanics_.turn(system_->torques[k].body, torque_programs_[k].run(variables_));
    for (int k = 0; pull_ && k < system_->missing_body(); ++k) {
        if (system_->bodies[k].part != pull_->part) continue;
        const Plant::Point held{k, pull_->arm};
        const Vector gap = Vector{pull_->target.x, pull_->target.y} - mechanics_.position(held);
        supplied += mechanics_.push(held, S(pull_->stiffness) * gap - S(pull_->damping) * mechanics_.velocity(held));
    }
    return supplied;
}

template <class S>
void Dynamics<S>::move_bodies(S* accelerations, Power<S>& power) {
    if (!system_->supports.empty()) move_anchors();
    mechanics_.place_bodies(variables_.state);
    if (has_elements_) power.dissipated += mechanics_.apply_elements();
    if (has_loads_ || pull_) power.supplied += apply_loads();
    if (constraints_) {
        power.dissipated += constraints_->accelerate(mechanics_, variables_.state, accelerations);
        std::fill_n(accelerations - system_->coordinates + system_->mode_slot(0), system_->contacts.size(), S{});
    } else {
        mechanics_.accelerate(accelerations);
    }
    for (const System::Support& support : system_->supports)
        power.supplied += dot(mechanics_.hinge_force(support.body), mechanics_.body(support.body).velocity);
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
void Dynamics<S>::heat_rods(S* rates) {
    for (std::size_t k = 0; k < plant_->rods.size(); ++k) {
        const System::Rod& rod = system_->rods[k];
        const int first = 2 * system_->coordinates + rod.cell;
        const S* temperature = variables_.state + first;
        RodSurroundings<S>& around = surroundings_[k];
        around.ambient.update(variables_);
        around.heating.update(variables_);
        for (std::size_t side = 0; side < 2; ++side) {
            const System::RodEnd& end = side == 0 ? rod.left : rod.right;
            const S imposed = around.imposed[side] = end.value.program.run(variables_);
            const S inner = temperature[side == 0 ? 0 : rod.count - 1];
            around.inflow[side] =
                end.is_heat_flow ? imposed : plant_->rods[k].end_conductance[side] * (imposed - inner);
        }
        conduct(plant_->rods[k], temperature, around, rates + first);
    }
}

template <class S>
S Dynamics<S>::kinetic_energy() const {
    S energy = mechanics_.kinetic_energy();
    for (std::size_t k = 0; k < plant_->chains.size(); ++k) {
        energy += chain_kinetic_energy(plant_->chains[k],
                                       variables_.state + system_->coordinates + system_->chains[k].coordinate);
    }
    return energy;
}

template <class S>
S Dynamics<S>::potential_energy() const {
    S energy = mechanics_.potential_energy();
    for (std::size_t k = 0; k < plant_->chains.size(); ++k) {
        energy += chain_potential_energy(plant_->chains[k], variables_.state + system_->chains[k].coordinate);
    }
    return energy;
}

template <class S>
S Dynamics<S>::output(int index) {
    if (!outputs_known_) {
        outputs_known_ = true;  // in this order, the outputs that one reads are known already
        for (const int k : system_->output_order) {
            const System::Output& given = system_->outputs[k];
            operands_.clear();
            for (const Signal& operand : given.operands) operands_.push_back(signal(operand));
            variables_.signals = operands_.data();
            outputs_[k] = given.formula.program.run(variables_);
        }
    }
    return outputs_[index];
}

template <class S>
S Dynamics<S>::signal(Signal signal) {
    const int k = signal.index;
    switch (signal.kind) {
        case SignalKind::time: return variables_.time;
        case SignalKind::parameter: return plant_->settings[k];
        case SignalKind::input: return inputs_[k];
        case SignalKind::coordinate:
        case SignalKind::rate:
        case SignalKind::controller_state:
        case SignalKind::temperature: return variables_.state[system_->slot_of(signal)];
        case SignalKind::acceleration: return rates_[system_->coordinates + k];
        case SignalKind::output: return output(k);
        case SignalKind::probe: {
            const int rod = system_->probes[k].rod;
            const S* temperature =
                variables_.state + system_->slot_of({SignalKind::temperature, system_->rods[rod].cell});
            return temperature_at(plant_->rods[rod], temperature, surroundings_[rod], plant_->probes[k]);
        }
        case SignalKind::position_x: return mechanics_.position({k, plant_->bodies[k].tip}).x;
        case SignalKind::position_y: return mechanics_.position({k, plant_->bodies[k].tip}).y;
        case SignalKind::hinge_force_x: return mechanics_.hinge_force(k).x;
        case SignalKind::hinge_force_y: return mechanics_.hinge_force(k).y;
        case SignalKind::spring_force: return mechanics_.tension(plant_->springs[k]);
        case SignalKind::damper_force: return mechanics_.tension(plant_->dampers[k]);
        case SignalKind::applied_force: return system_->forces[k].value.program.run(variables_);
        case SignalKind::spring_torque: return mechanics_.spring_torque(plant_->torsion_springs[k]);
        case SignalKind::damper_torque: return mechanics_.damper_torque(plant_->torsion_dampers[k]);
        case SignalKind::applied_torque: return system_->torques[k].value.program.run(variables_);
        case SignalKind::pin_force: {
            using std::sqrt;
            return sqrt(dot(constraints_->pin_force(k), constraints_->pin_force(k)));
        }
        case SignalKind::pin_force_x: return constraints_->pin_force(k).x;
        case SignalKind::pin_force_y: return constraints_->pin_force(k).y;
        case SignalKind::contact_force:
        case SignalKind::contact_torque: return constraints_->contact_force(k);
        case SignalKind::kinetic_energy: return kinetic_energy();
        case SignalKind::potential_energy: return potential_energy();
        case SignalKind::total_energy: return kinetic_energy() + potential_energy();
        case SignalKind::dissipated_energy: return variables_.state[system_->dissipated_slot()];
        case SignalKind::supplied_energy: return variables_.state[system_->supplied_slot()];
    }
    return {};
}

template <class S>
std::optional<Place> Dynamics<S>::undefined_formula() const {
    std::optional<Place> found;
    const auto note = [&](bool finite, const Place& place) {
        if (!finite && !found) found = place;
    };
    const auto check = [&](const Quantity& formula) {
        note(std::isfinite(value_of(formula.program.run(variables_))), formula.place);
    };
    for (const System::Input& input : system_->inputs) {
        if (input.formula) check(*input.formula);
    }
    for (const System::Controller& controller : system_->controllers)
        note(std::isfinite(value_of(inputs_[controller.input])), plant_->place_of_part(controller.part));
    for (const System::Support& support : system_->supports) {
        for (const auto* pair : {&support.shift, &support.velocity, &support.acceleration})
            std::ranges::for_each(*pair, check);
    }
    for (const System::Force& force : system_->forces) check(force.value);
    for (const System::Torque& torque : system_->torques) check(torque.value);
    for (std::size_t k = 0; k < chain_forces_.size(); ++k)
        note(chain_forces_[k].is_finite(), system_->chains[k].force.place);
    for (std::size_t k = 0; k < surroundings_.size(); ++k) {
        const System::Rod& rod = system_->rods[k];
        check(rod.left.value);
        check(rod.right.value);
        note(surroundings_[k].ambient.is_finite(), rod.ambient.place);
        note(surroundings_[k].heating.is_finite(), rod.heating.place);
    }
    return found;
}

template class Dynamics<double>;
template class Dynamics<Dual>;

}  // namespace oscilla
