#include "core/identification/fitting/initial_state.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace oscilla::fitting {
namespace {

constexpr int most_terms_of_coordinates = 30;
constexpr int most_terms_of_a_rod = 10;
constexpr int most_terms_of_all_rods = 40;
constexpr int most_modes_of_a_beam = 6;

bool is_modal(const System& system, int coordinate) {
    return std::ranges::any_of(system.beams, [&](const System::Beam& beam) {
        return coordinate >= beam.coordinate && coordinate < beam.coordinate + beam.count;
    });
}

bool is_hidden_coordinate(const FitProblem& problem, int coordinate) {
    const System& system = *problem.plant->system;
    return (body_coordinates(system) > most_free_coordinates || is_modal(system, coordinate)) &&
           std::ranges::count(problem.poses.slots, coordinate) == 0;
}

/// The largest swing among the records of a unit, or 0.
double swing_in(const FitProblem& problem, const std::string& unit) {
    const System& system = *problem.plant->system;
    double swing = 0;
    for (const Experiment::Record& record : problem.experiment.records) {
        if (system.unit_of(system.signal(record.name)) == unit)
            swing = std::max(swing, standard_deviation(problem.experiment.range.of(record.values)));
    }
    return swing;
}

/// How far the coordinates move, in m or rad.
double motion_size(const FitProblem& problem) {
    double size = 0;
    for (std::size_t k = 0; k < problem.poses.slots.size(); ++k) {
        if (problem.poses.slots[k] < problem.plant->system->coordinates)
            size = std::max(size, std::min(standard_deviation(problem.poses.values[k]), 1.0));
    }
    if (size == 0 && !problem.plant->beams.empty()) size = swing_in(problem, "m");
    return size > 0 ? size : 0.1;
}

/// How far the measured temperatures lie from one that is assumed, in K.
double temperature_size(const FitProblem& problem, double assumed) {
    const System& system = *problem.plant->system;
    double size = 0;
    for (const Experiment::Record& record : problem.experiment.records) {
        if (system.unit_of(system.signal(record.name)) != "°C") continue;
        for (const double value : problem.experiment.range.of(record.values)) {
            if (std::abs(value - assumed) > size) size = std::abs(value - assumed);
        }
    }
    return size > 0 ? size : 30;
}

}  // namespace

bool has_hidden_state(const FitProblem& problem) {
    const System& system = *problem.plant->system;
    for (int k = 0; k < system.coordinates; ++k) {
        if (is_hidden_coordinate(problem, k)) return true;
    }
    return system.states() > system.motion_slots();
}

InitialState::InitialState(const FitProblem& problem, double period, std::optional<State> hidden)
    : states_(problem.plant->system->states()), hidden_(std::move(hidden)) {
    const System& system = *problem.plant->system;
    const int n = system.coordinates;
    const double size = motion_size(problem);
    const double rate_size = size * 2 * std::numbers::pi / std::max(period, 1e-12);
    std::vector<int> coordinates, rates;
    for (int k = 0; k < n; ++k) {
        if (!is_hidden_coordinate(problem, k)) {
            slots_.insert(slots_.end(), {k, n + k});
            sizes_.insert(sizes_.end(), {size, rate_size});
        } else if (!is_modal(system, k)) {
            coordinates.push_back(k);
            rates.push_back(n + k);
        }
    }
    if (!hidden_) return;
    for (int slot = system.inner_slot(); slot < states_; ++slot) {
        slots_.push_back(slot);
        const std::string unit = system.unit_of(system.signal(system.state_name(slot)));
        sizes_.push_back(std::max({std::abs((*hidden_)[slot]), size, swing_in(problem, unit)}));
    }
    for (int k = 0; k < std::ssize(system.beams); ++k) add_modes(problem, k, size, rate_size);
    // Few coordinates move one by one. Many move in the lowest modes of a uniform chain of all the coordinates.
    const int count = static_cast<int>(coordinates.size());
    const bool ends_free = !system.chains.empty() && !system.chains.back().fixed_right;
    for (int order = 0; order < std::min(count, most_terms_of_coordinates); ++order) {
        const double wave = std::numbers::pi * (ends_free ? (order + 0.5) / (n + 0.5) : (order + 1.0) / (n + 1));
        const auto shape = [&](int k) {
            if (count > most_terms_of_coordinates) return std::sin(wave * (coordinates[k] + 1));
            return k == order ? 1.0 : 0.0;
        };
        add_term(coordinates, shape, size);
        add_term(rates, shape, rate_size);
    }
    for (const System::Rod& rod : system.rods) {
        std::vector<int> cells(rod.count);
        std::iota(cells.begin(), cells.end(), system.temperature_slot(rod.cell));
        const double kelvins = temperature_size(problem, (*hidden_)[cells[0]]);
        const int share = most_terms_of_all_rods / static_cast<int>(system.rods.size());
        // Conduction evens out short waves, so the higher terms are expected to be smaller.
        for (int order = 0; order < std::min({std::max(share, 1), most_terms_of_a_rod, rod.count}); ++order) {
            const auto shape = [&](int k) { return std::cos(std::numbers::pi * order * (k + 0.5) / rod.count); };
            add_term(cells, shape, kelvins / (1 + order));
        }
    }
}

/// The lowest modes, as far as the rows are close enough to show them. The higher ones are expected to be smaller.
void InitialState::add_modes(const FitProblem& problem, int beam, double size, double rate_size) {
    const System& system = *problem.plant->system;
    const Experiment& experiment = problem.original ? problem.original->experiment : problem.experiment;
    const std::span<const double> times = experiment.range.of(experiment.times);
    const double nyquist = std::numbers::pi * static_cast<double>(times.size()) / (times.back() - times.front());
    const std::vector<double>& squares = problem.plant->beams[beam].omega_squared;
    for (int k = 0; k < std::min(system.beams[beam].count, most_modes_of_a_beam); ++k) {
        const int coordinate = system.beams[beam].coordinate + k;
        const double omega = std::sqrt(squares[k]);
        if ((k > 0 && omega > nyquist) || !is_hidden_coordinate(problem, coordinate)) continue;
        const auto whole = [](int /*slot*/) { return 1.0; };
        add_term({coordinate}, whole, size / (1 + k));
        add_term({system.rate_slot(coordinate)}, whole, std::max(size * omega, rate_size) / (1 + k));
    }
}

void InitialState::add_term(const std::vector<int>& slots, const std::function<double(int)>& shape, double size) {
    Term term{slots, {}};
    for (int k = 0; k < std::ssize(slots); ++k) term.shape.push_back(shape(k));
    terms_.push_back(std::move(term));
    sizes_.push_back(size);
}

State InitialState::state_of(const Plant& plant, const Vector& unknowns) const {
    State state = plant.start;
    if (hidden_) std::copy_n(hidden_->begin(), states_, state.begin());
    for (std::size_t k = 0; k < slots_.size(); ++k) state[slots_[k]] = unknowns[k];
    for (std::size_t k = 0; k < terms_.size(); ++k) {
        for (std::size_t j = 0; j < terms_[k].slots.size(); ++j)
            state[terms_[k].slots[j]] += unknowns[slots_.size() + k] * terms_[k].shape[j];
    }
    return state;
}

Vector InitialState::unknowns_of(const State& state) const {
    Vector unknowns;
    for (const int slot : slots_) unknowns.push_back(state[slot]);
    for (const Term& term : terms_) {  // they are orthogonal, or nearly so
        Vector change;
        for (const int slot : term.slots) change.push_back(state[slot] - (*hidden_)[slot]);
        unknowns.push_back(inner_product(change, term.shape) / inner_product(term.shape, term.shape));
    }
    return unknowns;
}

Vector InitialState::series_terms(const Vector& unknowns) const {
    Vector terms;
    for (std::size_t k = slots_.size(); k < sizes_.size(); ++k) terms.push_back(unknowns[k] / sizes_[k]);
    return terms;
}

}  // namespace oscilla::fitting
