#include "core/dynamics/beams/beam.h"

namespace oscilla {

double slope_at(const Plant::Beam& beam, const double* q, double z) {
    double sum = 0;
    for_each_shape(
        beam, z, [&](std::size_t k, double slope) { sum += slope * q[k]; }, hermite_slopes);
    return sum / beam.width();
}

void fit_beam(const Plant::Beam& beam, const std::function<std::array<double, 2>(double z)>& curve, double* q) {
    const int count = beam.count();
    std::fill_n(q, count, 0);
    const double* weights = beam.weights.data();
    for (int node = 0; node <= beam.elements; ++node) {
        const std::array<double, 2> given = curve(beam.length * node / beam.elements);
        for (const double value : {given[0], given[1] * beam.width()}) {
            for (int k = 0; k < count; ++k) q[k] += *weights++ * value;
        }
    }
}

void carry_beam(const Plant& from, int old_beam, const State& state, const Plant& to, int beam, State& carried) {
    const Plant::Beam& old = from.beams[old_beam];
    const double ratio = old.length / to.beams[beam].length;
    for (const int half : {0, 1}) {
        const auto first = state.begin() + half * from.system->coordinates + from.system->beams[old_beam].coordinate;
        const std::vector<double> q(first, first + old.count());
        const auto curve = [&](double z) {
            return std::array{deflection_at(old, q.data(), ratio * z), ratio * slope_at(old, q.data(), ratio * z)};
        };
        fit_beam(to.beams[beam], curve, &carried[half * to.system->coordinates + to.system->beams[beam].coordinate]);
    }
}

template <class S>
BeamMotion<S>::BeamMotion(const Plant& plant, int index)
    : beam_(&plant.beams[index]),
      load_(plant.system->beams[index].load.entries[0].program.with_settings(plant.settings.data())) {
    const Variables<S> variables{plant.settings.data()};
    if (!load_.changes_along()) {
        integrate_load(Program(Expression(1), {}), variables);
    } else if (!load_.changes_in_a_run()) {
        integrate_load(load_, variables);
    }
    modal_load_.resize(beam_->modal_mass.size());
}

template <class S>
void BeamMotion<S>::integrate_load(const Program& formula, Variables<S> variables) {
    nodal_load_.assign(2 * static_cast<std::size_t>(beam_->elements) + 2, S{});
    for (int index = 0; index < points_per_element * beam_->elements; ++index) {
        const BeamPoint point = integration_point(*beam_, index);
        variables.depth = point.z;
        const S force = point.weight * formula.run(variables);
        const std::array<double, 4> shares = hermite(point.xi);
        for (std::size_t j = 0; j < 4; ++j) nodal_load_[point.first + j] += shares[j] * force;
    }
    modal_load_.assign(beam_->modal_mass.size(), S{});
    const double* shape = beam_->shapes.data();
    for (const S& force : nodal_load_) {
        for (S& sum : modal_load_) sum += *shape++ * force;
    }
}

template <class S>
void BeamMotion<S>::load(const Variables<S>& variables, const S* v, S* forces, Power<S>& power) {
    if (!load_.changes_along()) {
        factor_ = load_.run(variables);
    } else if (load_.changes_in_a_run()) {
        integrate_load(load_, variables);
    }
    S supplied{};
    for (std::size_t k = 0; k < modal_load_.size(); ++k) {
        forces[k] = factor_ * modal_load_[k];
        supplied += forces[k] * v[k];
    }
    power.supplied += supplied;
}

template <class S>
void BeamMotion<S>::accelerate(const S* q, const S* v, S* forces, Power<S>& power) const {
    const double* mass = beam_->modal_mass.data();
    const double* omega_squared = beam_->omega_squared.data();
    const double damping = beam_->damping;
    for (int k = 0, count = beam_->count(); k < count; ++k)
        forces[k] = forces[k] / mass[k] - omega_squared[k] * (q[k] + damping * v[k]);
    if (damping != 0) power.dissipated += 2 * damping * potential_energy(v);
}

template <class S>
S BeamMotion<S>::kinetic_energy(const S* v) const {
    S twice{};
    for (int k = 0; k < beam_->count(); ++k) twice += beam_->modal_mass[k] * v[k] * v[k];
    return 0.5 * twice;
}

template <class S>
S BeamMotion<S>::potential_energy(const S* q) const {
    S twice{};
    for (int k = 0; k < beam_->count(); ++k) twice += beam_->modal_mass[k] * beam_->omega_squared[k] * q[k] * q[k];
    return 0.5 * twice;
}

template class BeamMotion<double>;
template class BeamMotion<Dual>;

}  // namespace oscilla
