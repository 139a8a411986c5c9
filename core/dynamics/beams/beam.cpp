#include "core/dynamics/beams/beam.h"

namespace oscilla {
namespace {

/// Adds ∫ φ_k·load dz to the force on each coordinate.
template <class S>
void add_load(const Plant::Beam& beam, const Program& load, Variables<S> variables, S* forces) {
    for (int element = 0; element < beam.elements; ++element) {
        std::array<S, 4> nodal{};
        for (int index = 0; index < points_per_element; ++index) {
            const BeamPoint point = integration_point(beam, points_per_element * element + index);
            variables.depth = point.z;
            const S force = point.weight * load.run(variables);
            const std::array<double, 4> shares = hermite(point.xi);
            for (std::size_t j = 0; j < nodal.size(); ++j) nodal[j] += shares[j] * force;
        }
        const double* shape = &beam.shapes[2 * beam.modal_mass.size() * element];
        for (const S& force : nodal) {
            for (int k = 0; k < beam.count(); ++k) forces[k] += *shape++ * force;
        }
    }
}

}  // namespace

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

std::optional<std::vector<LoadTerm>> modal_load_terms(const Plant& plant, int beam) {
    const auto products =
        plant.system->beams[beam].load.entries[0].program.with_settings(plant.settings.data()).separated();
    if (!products) return std::nullopt;
    std::vector<LoadTerm> terms;
    for (const auto& [shape, signal] : *products) {
        if (!shape.changes_along() && shape.run(Variables<double>{}) == 0) continue;
        terms.push_back({signal, std::vector<double>(plant.beams[beam].modal_mass.size())});
        add_load<double>(plant.beams[beam], shape, {}, terms.back().shape.data());
        if (!std::isfinite(terms.back().shape[0])) return std::nullopt;
    }
    return terms;
}

template <class S>
BeamMotion<S>::BeamMotion(const Plant& plant, int index)
    : beam_(&plant.beams[index]),
      load_(plant.system->beams[index].load.entries[0].program.with_settings(plant.settings.data())),
      terms_(modal_load_terms(plant, index)) {}

template <class S>
void BeamMotion<S>::load(const Variables<S>& variables, const S* v, S* forces, Power<S>& power) {
    const int count = beam_->count();
    std::fill_n(forces, count, S{});
    if (terms_) {
        for (const LoadTerm& term : *terms_) {
            const S signal = term.signal.run(variables);
            for (int k = 0; k < count; ++k) forces[k] += signal * term.shape[k];
        }
    } else {
        add_load(*beam_, load_, variables, forces);
    }
    first_load_ = forces[0];
    for (int k = 0; k < count; ++k) power.supplied += forces[k] * v[k];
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
template class BeamMotion<Traced>;

}  // namespace oscilla
