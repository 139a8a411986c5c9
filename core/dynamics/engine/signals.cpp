#include <algorithm>

#include "core/dynamics/constraints/constraints.h"
#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

template <class S>
S Dynamics<S>::kinetic_energy() const {
    S energy = mechanics_.kinetic_energy();
    for (std::size_t k = 0; k < plant_->chains.size(); ++k) {
        energy += chain_kinetic_energy(plant_->chains[k],
                                       variables_.state + system_->coordinates + system_->chains[k].coordinate);
    }
    for (std::size_t k = 0; k < beams_.size(); ++k)
        energy += beams_[k].kinetic_energy(variables_.state + system_->rate_slot(system_->beams[k].coordinate));
    return energy;
}

template <class S>
S Dynamics<S>::potential_energy() const {
    S energy = mechanics_.potential_energy() + stored_energy(*plant_, mechanics_, variables_.state);
    for (std::size_t k = 0; k < plant_->chains.size(); ++k) {
        energy += chain_potential_energy(plant_->chains[k], variables_.state + system_->chains[k].coordinate);
    }
    for (std::size_t k = 0; k < beams_.size(); ++k)
        energy += beams_[k].potential_energy(variables_.state + system_->beams[k].coordinate);
    for (std::size_t k = 0; k < system_->beam_places.size(); ++k)
        energy -= plant_->beam_places[k].preload * mechanics_.body(system_->beam_places[k].body).shift.y;
    return energy;
}

template <class S>
S Dynamics<S>::stored_heat() const {
    S heat{};
    int slot = system_->temperature_slot();
    for (const Plant::Rod& rod : plant_->rods) {
        for (const double capacity : rod.capacity) {
            heat += capacity * (variables_.state[slot] - plant_->start[slot]);
            ++slot;
        }
    }
    return heat;
}

template <class S>
S Dynamics<S>::probe(int index) const {
    const System::Probe& given = system_->probes[index];
    const double z = plant_->probes[index];
    if (given.beam >= 0)
        return deflection_at(plant_->beams[given.beam], variables_.state + system_->beams[given.beam].coordinate, z);
    const S* temperature = variables_.state + system_->temperature_slot(system_->rods[given.rod].cell);
    return temperature_at(plant_->rods[given.rod], temperature, surroundings_[given.rod], z);
}

template <class S>
S Dynamics<S>::momentum_x() const {
    S sum = mechanics_.momentum()[0];
    for (std::size_t k = 0; k < plant_->chains.size(); ++k) {
        const S* rate = variables_.state + system_->rate_slot(system_->chains[k].coordinate);
        for (const double mass : plant_->chains[k].mass) sum += mass * *rate++;
    }
    return sum;
}

/// Friction that goes with a track's normal force is a force along the track, whatever the coordinate is.
template <class S>
S Dynamics<S>::contact_force(int contact) const {
    using std::sqrt;
    const System::Contact& given = system_->contacts[contact];
    if (given.kind != ContactKind::friction || !given.coefficient) return constraints_->contact_force(contact);
    const Vector2<S> tangent = mechanics_.tangent(given.body);
    return constraints_->contact_force(contact) / sqrt(dot(tangent, tangent));
}

template <class S>
S Dynamics<S>::tension(int element) const {
    const std::vector<System::Element>& all = system_->elements;
    S sum{};
    for (int k = element; k < std::ssize(all) && all[k].part == all[element].part; ++k) {
        if (all[k].measure.kind != MeasureType::none) sum += elements_.force(k, mechanics_, variables_, rates_);
    }
    return sum;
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
        case SignalKind::inner_state:
        case SignalKind::controller_state:
        case SignalKind::temperature: return variables_.state[system_->slot_of(signal)];
        case SignalKind::acceleration: return rates_[system_->coordinates + k];
        case SignalKind::output: return output(k);
        case SignalKind::probe: return probe(k);
        case SignalKind::readout:
            return elements_.run(system_->readouts[k].formula.program, system_->readouts[k].element, mechanics_,
                                 variables_);
        case SignalKind::stored_heat: return stored_heat();
        case SignalKind::position_x: return mechanics_.position({k, plant_->bodies[k].tip}).x;
        case SignalKind::position_y: return mechanics_.position({k, plant_->bodies[k].tip}).y;
        case SignalKind::point_mass_x: return mechanics_.position(plant_->point_masses[k].at).x;
        case SignalKind::point_mass_y: return mechanics_.position(plant_->point_masses[k].at).y;
        case SignalKind::hinge_force_x: return mechanics_.hinge_force(k).x;
        case SignalKind::hinge_force_y: return mechanics_.hinge_force(k).y;
        case SignalKind::angle: return mechanics_.body(k).angle;
        case SignalKind::normal_force:
        case SignalKind::tangential_force: {
            using std::sqrt;
            const Vector2<S> tangent = mechanics_.tangent(k);
            const Vector2<S> way = signal.kind == SignalKind::normal_force ? perpendicular(tangent) : tangent;
            return dot(mechanics_.hinge_force(k), way) / sqrt(dot(way, way));
        }
        case SignalKind::tension: return tension(k);
        case SignalKind::stretch: return read_measure(mechanics_, plant_->elements[k].measure).stretch;
        case SignalKind::stretch_rate: {
            const Plant::Measure& measure = plant_->elements[k].measure;
            return measure_rate(mechanics_, measure, read_measure(mechanics_, measure).axis);
        }
        case SignalKind::constraint_load: {
            using std::sqrt;
            const Vector2<S> force{constraints_->force(k), constraints_->force(k + 1)};
            return sqrt(dot(force, force));
        }
        case SignalKind::constraint_force: return constraints_->force(k);
        case SignalKind::contact_force: return contact_force(k);
        case SignalKind::contact_value: return contact_value(mechanics_, plant_->contacts[k], variables_.state);
        case SignalKind::momentum_x: return momentum_x();
        case SignalKind::momentum_y: return mechanics_.momentum()[1];
        case SignalKind::angular_momentum: return mechanics_.momentum()[2];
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
    for (int k = 0; k < system_->missing_body(); ++k) {
        if (const std::optional<System::Path>& path = system_->bodies[k].path) {
            const Vector2<S> sum = mechanics_.body(k).shift + mechanics_.tangent(k);
            note(std::isfinite(value_of(sum.x + sum.y)), path->point[0].place);
        }
    }
    for (const System::Contact& contact : system_->contacts) {
        check(contact.force);
        check(contact.static_force);
    }
    if (!found) found = elements_.undefined_law(mechanics_, variables_, rates_);
    for (std::size_t k = 0; k < chain_forces_.size(); ++k)
        note(chain_forces_[k].is_finite(), system_->chains[k].force.place);
    for (std::size_t k = 0; k < beams_.size(); ++k) note(beams_[k].is_load_finite(), system_->beams[k].load.place);
    for (const System::Conductor& conductor : system_->conductors) std::ranges::for_each(conductor.temperatures, check);
    for (std::size_t k = 0; k < surroundings_.size(); ++k) {
        const System::Rod& rod = system_->rods[k];
        check(rod.left.value);
        check(rod.right.value);
        note(surroundings_[k].ambient.is_finite(), rod.ambient.place);
        note(surroundings_[k].heating.is_finite(), rod.heating.place);
    }
    return found;
}

template double Dynamics<double>::signal(Signal);
template Dual Dynamics<Dual>::signal(Signal);
template Traced Dynamics<Traced>::signal(Signal);
template std::optional<Place> Dynamics<double>::undefined_formula() const;
template std::optional<Place> Dynamics<Dual>::undefined_formula() const;

}  // namespace oscilla
