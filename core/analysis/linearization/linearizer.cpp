#include "core/analysis/linearization/linearizer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/samples.h"

namespace oscilla {

std::vector<double> own_inputs(const Plant& plant, double time) {
    const System& system = *plant.system;
    std::vector<double> inputs(plant.settings.begin() + std::ssize(system.parameters), plant.settings.end());
    for (std::size_t k = 0; k < inputs.size(); ++k) {
        if (const auto& formula = system.inputs[k].formula)
            inputs[k] = formula->program.run(Variables<double>{plant.settings.data(), time});
        if (const auto& measured = system.inputs[k].measured)
            inputs[k] = measured->at(time + system.inputs[k].lead).value;
    }
    return inputs;
}

std::vector<double> inertias(const Plant& plant) {
    const System& system = *plant.system;
    std::vector<double> result(system.states() - system.coordinates, 1);
    for (const Plant::Body& body : plant.bodies) {
        if (body.is_link()) {
            const double own = body.inertia + body.mass * dot(body.com, body.com);
            result[body.coordinate] = own > 0 ? own : body.mass * dot(body.tip, body.tip);
        } else if (body.coordinate >= 0) {
            for (int k = 0; k < body.coordinate_count(); ++k)
                result[body.coordinate + k] =
                    body.mass * body.reach(k) * body.reach(k) + body.inertia * body.roll() * body.roll();
        }
    }
    for (std::size_t k = 0; k < plant.chains.size(); ++k)
        std::ranges::copy(plant.chains[k].mass, result.begin() + system.chains[k].coordinate);
    for (std::size_t k = 0; k < plant.beams.size(); ++k)
        std::ranges::copy(plant.beams[k].modal_mass, result.begin() + system.beams[k].coordinate);
    for (std::size_t k = 0; k < plant.rods.size(); ++k)
        std::ranges::copy(plant.rods[k].capacity, result.begin() + system.coordinates + system.rods[k].cell);
    return result;
}

Linearizer::Linearizer(const SharedPlant& plant) : values_(runnable(plant)), slopes_(plant) {
    if (std::optional<Sparsity> sparsity = find_sparsity(*plant->system)) jacobian_.emplace(std::move(*sparsity));
}

State Linearizer::rates(const State& state) {
    State result(state.size());
    values_.evaluate(0, state.data(), result.data());
    return result;
}

std::optional<Place> Linearizer::undefined_formula(const State& state) {
    State result(state.size());
    values_.evaluate(0, state.data(), result.data());
    return values_.undefined_formula();
}

SparseMatrix Linearizer::state_matrix(const State& state, const Poll& poll) {
    if (!jacobian_) return without_rounding(column_by_column(state, poll));
    jacobian_->evaluate(slopes_, 0, state);
    const Sparsity& sparsity = jacobian_->sparsity();
    SparseMatrix a(sparsity.size());
    for (int row = 0; row < sparsity.size(); ++row) {
        for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e)
            a.append(sparsity.columns[e], jacobian_->entries()[e]);
        a.finish_row();
    }
    return values_.plant()->bodies.size() > 1 ? without_rounding(a) : a;
}

SparseMatrix Linearizer::column_by_column(const State& state, const Poll& poll) {
    constexpr int most_states = 4000;
    const int size = values_.plant()->system->states();
    if (size > most_states) {
        throw Error(say("the model is too large to analyse: it has more than %1 states, and most act on each other.",
                        most_states));
    }
    std::vector<Dual> point(state.begin(), state.end());
    std::vector<Dual> rates(state.size());
    SparseMatrix columns(size);
    for (int k = 0; k < size; ++k) {
        if (poll) poll();
        point[k].slope = 1;
        slopes_.evaluate(0, point.data(), rates.data());
        point[k].slope = 0;
        for (int row = 0; row < size; ++row)
            columns.append(row, std::isfinite(rates[row].slope) ? rates[row].slope : 0);
        columns.finish_row();
    }
    return columns.transposed();
}

SparseMatrix Linearizer::without_rounding(const SparseMatrix& a) const {
    const Plant& plant = *values_.plant();
    const int n = plant.system->coordinates;
    std::vector<double> weights = inertias(plant);
    for (const System::Chain& chain : plant.system->chains)
        std::fill_n(weights.begin() + chain.coordinate, chain.count, 0);
    for (const System::Beam& beam : plant.system->beams) std::fill_n(weights.begin() + beam.coordinate, beam.count, 0);
    std::array<double, 2> largest{};  // stiffness, damping
    for (int k = 0; k < n; ++k) {
        for (const auto& [column, value] : a.row(n + k)) {
            if (column < 2 * n) largest[column / n] = std::max(largest[column / n], weights[k] * std::abs(value));
        }
    }
    SparseMatrix result(a.columns());
    for (int row = 0; row < a.rows(); ++row) {
        const double weight = row >= n && row < 2 * n ? weights[row - n] : 0;
        for (const auto& [column, value] : a.row(row)) {
            if (weight == 0 || column >= 2 * n || weight * std::abs(value) > 1e-15 * largest[column / n])
                result.append(column, value);
        }
        result.finish_row();
    }
    return result;
}

}  // namespace oscilla
