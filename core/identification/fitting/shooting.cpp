#include "core/identification/fitting/shooting.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oscilla::fitting {
namespace {

/// Of a longer chain, only the measured masses have their start fitted.
constexpr int most_free_coordinates = 10;
/// A run is cut where it has magnified a change of its start by this much.
constexpr double most_magnification = 300;
constexpr StoppingRule early_rule{25, 0.01, 0.01};
constexpr StoppingRule passing_rule{6, 0.03, 0.01};

double rms_of(std::span<const double> values) {
    return values.empty() ? 0 : std::sqrt(inner_product(values, values) / static_cast<double>(values.size()));
}

}  // namespace

double Candidate::misfit() const {
    std::size_t count = 0;
    for (const Vector& residuals : minimum.residuals) count += residuals.size();
    return std::sqrt(minimum.cost / static_cast<double>(count));
}

Shooting::Shooting(const FitProblem& problem, Rows rows, Vector weights, bool fits_parameters)
    : problem_(problem),
      rows_(rows),
      weights_(std::move(weights)),
      fits_parameters_(fits_parameters),
      poses_(problem, rows),
      scales_(time_scales_of(problem.experiment, rows, poses_, *problem.plant->system)) {
    const int n = problem.plant->system->coordinates;
    double size = 0;
    for (std::size_t k = 0; k < problem.poses.slots.size(); ++k) {
        if (problem.poses.slots[k] < n)
            size = std::max(size, std::min(standard_deviation(problem.poses.values[k]), 1.0));
    }
    if (size == 0) size = 0.1;
    for (int k = 0; k < n; ++k) {
        if (n > most_free_coordinates && std::ranges::count(problem.poses.slots, k) == 0) continue;
        slots_.insert(slots_.end(), {k, n + k});
        sizes_.insert(sizes_.end(), {size, size * 2 * std::numbers::pi / std::max(scales_.period, 1e-12)});
    }
}

SolverSettings Shooting::solver(Rows rows, double tolerance) const {
    // Wild values can make a model far quicker than any record shows. Such a run is not worth waiting for.
    const std::size_t rows_in_file = problem_.plant->document->measurements.table->rows();
    const std::size_t most_steps = 20'000 + 200 * rows.size() + 2 * rows_in_file;
    return {
        .tolerance = tolerance, .on_step = [this, most_steps, steps = std::size_t{0}]() mutable {
            if (++steps % 64 == 0) problem_.poll();
            if (steps > most_steps)
                throw Error(say("with these values the model moves far faster than the samples follow each other."));
        }};
}

State Shooting::state_of(const Plant& plant, const Vector& own) const {
    State state = plant.start;
    for (std::size_t k = 0; k < slots_.size(); ++k) state[slots_[k]] = own[k];
    return state;
}

/// Row by row, and 0 in a gap.
Vector Shooting::residuals(const Vector& values, const Vector& own, Rows rows, double tolerance) const {
    const SharedPlant plant = problem_.plant_with(values);
    State state = state_of(*plant, own);
    const Curves curves = model_curves(plant, problem_.experiment, rows, state, solver(rows, tolerance));
    Vector all(curves.size() * rows.size());
    for (std::size_t k = 0; k < curves.size(); ++k) {
        const double* measured = problem_.experiment.records[k].values.data() + rows.first;
        for (std::size_t row = 0; row < rows.size(); ++row)
            all[row * curves.size() + k] =
                std::isnan(measured[row]) ? 0 : weights_[k] * (curves[k][row] - measured[row]);
    }
    return all;
}

Comparison Shooting::comparison(const std::vector<Rows>& pieces, const std::vector<Vector>& residuals) const {
    const Experiment& experiment = problem_.experiment;
    const std::size_t count = experiment.records.size();
    Comparison result{{}, Curves(count), Curves(count)};
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        for (std::size_t row = 0; row < pieces[piece].size(); ++row) {
            result.times.push_back(experiment.origin + experiment.times[pieces[piece].first + row]);
            for (std::size_t k = 0; k < count; ++k) {
                result.measured[k].push_back(experiment.records[k].values[pieces[piece].first + row]);
                result.modelled[k].push_back(result.measured[k].back() +
                                             residuals[piece][row * count + k] / weights_[k]);
            }
        }
    }
    return result;
}

LeastSquares Shooting::squares(const std::vector<Rows>& pieces, double tolerance) const {
    const auto of_piece = [this, pieces, tolerance](const Vector& values, const Vector& own, std::size_t piece) {
        return residuals(values, own, pieces[piece], tolerance);
    };
    return {of_piece, problem_.bounds, sizes_, problem_.observer.poll, problem_.threads};
}

void Shooting::optimise(Candidate& candidate, const StoppingRule& rule, double tolerance, bool with_parameters) const {
    LeastSquares objective = squares(candidate.pieces, tolerance);
    if (!with_parameters) objective.bounds.clear();
    candidate.minimum = minimise(objective, candidate.unknowns, rule, [&](const Minimum& reached) {
        if (with_parameters && problem_.observer.progress)
            problem_.observer.progress(comparison(candidate.pieces, reached.residuals), candidate.unknowns.shared);
    });
}

/// What the records give at that row, and the rest from `state`.
Vector Shooting::start_near(std::size_t row, State state) const {
    const Experiment& experiment = problem_.experiment;
    const System& system = *problem_.plant->system;
    for (const Experiment::Record& record : experiment.records) {
        const int slot = system.slot_of(system.signal(record.name));
        if (slot >= 0 && !std::isnan(record.values[row])) state[slot] = record.values[row];
    }
    if (const auto times = poses_.times(); !times.empty()) {
        State rates(state.size());
        poses_.place(std::min<std::size_t>(std::ranges::lower_bound(times, experiment.times[row]) - times.begin(),
                                           times.size() - 1),
                     state, rates);
    }
    Vector own;
    for (const int slot : slots_) own.push_back(state[slot]);
    return own;
}

/// The end of a horizon up to that time. It has rows enough for the unknowns, and leaves no scrap over.
std::size_t Shooting::row_after(double time, Rows within) const {
    const std::vector<double>& times = problem_.experiment.times;
    const std::size_t fewest = 4 + 3 * (problem_.names.size() + slots_.size()) / weights_.size();
    const std::size_t end =
        std::max<std::size_t>(std::ranges::upper_bound(times, time) - times.begin(), within.first + fewest);
    return 4 * (end - within.first) > 3 * within.size() ? within.end : end;
}

Candidate Shooting::first_stage(const Vector& values, const State& state, Rows rows, bool with_parameters) const {
    const double begin = std::max(problem_.experiment.times[rows.first], scales_.onset);
    const bool swings = problem_.plant->system->coordinates > 0;
    Candidate candidate{{values, {start_near(rows.first, state)}},
                        {{rows.first, swings ? row_after(begin + 0.75 * scales_.period, rows) : rows.end}}};
    optimise(candidate, early_rule, rough_tolerance, with_parameters);
    return candidate;
}

/// Twice as far, or up to eight times while the run keeps to the records by itself. Sets `sensitive` where a twin
/// run parts from it.
std::size_t Shooting::next_horizon(Candidate& candidate, std::size_t end, bool watches_chaos) const {
    const Rows now = candidate.pieces[0];
    const Rows all{now.first, end};
    const std::size_t width = weights_.size();
    const double begin = std::max(problem_.experiment.times[now.first], scales_.onset);
    const double length = problem_.experiment.times[now.end - 1] - begin;
    const auto horizon = [&](double factor) {
        return std::max(row_after(begin + factor * length, all), std::min(now.end + 1 + now.size() / 8, end));
    };
    const Rows far{now.first, horizon(8)};
    std::size_t next = horizon(2);
    try {
        const Vector run = residuals(candidate.unknowns.shared, candidate.unknowns.own[0], far, fine_tolerance);
        const auto between = [&](const Vector& values, std::size_t from, std::size_t to) {
            return std::span(values).subspan((from - now.first) * width, (to - from) * width);
        };
        for (const double factor : {4.0, 8.0}) {
            if (rms_of(between(run, next, horizon(factor))) > std::max(0.1, 1.5 * candidate.misfit())) break;
            next = horizon(factor);
        }
        if (!watches_chaos) return next;
        Vector perturbed = candidate.unknowns.own[0];
        for (std::size_t k = 0; k < perturbed.size(); ++k)
            perturbed[k] += 1e-6 * sizes_[k] * std::cos(1.0 + 2.0 * static_cast<double>(k));
        Vector gap = residuals(candidate.unknowns.shared, perturbed, {now.first, next}, fine_tolerance);
        add_multiple(gap, -1, between(run, now.first, next));
        const double early =
            largest_magnitude(between(gap, now.first, std::min(row_after(begin + 0.25 * scales_.period, all), next)));
        const auto parted =
            std::ranges::find_if(gap, [&](double one) { return std::abs(one) > most_magnification * early; });
        if (parted != gap.end() && early > 0) candidate.sensitive = (parted - gap.begin()) / width + 1;
    } catch (const Error&) {
        problem_.poll();  // else the run fails far ahead, and may not once it has been fitted further
    }
    return next;
}

/// The last stage of all is left to `converge`.
void Shooting::extend_horizon(Candidate& candidate, std::size_t end, bool is_last) const {
    while (candidate.pieces[0].end < end && candidate.sensitive == 0) {
        const std::size_t next = next_horizon(candidate, end, frees_all());
        if (candidate.sensitive > 0) return;
        candidate.pieces[0].end = next;
        if (next < end || !is_last)
            optimise(candidate, is_last ? passing_rule : early_rule, rough_tolerance, fits_parameters_);
    }
}

Candidate Shooting::fit_beginning(const Vector& values) const {
    Candidate candidate = first_stage(values, problem_.plant_with(values)->start, rows_, fits_parameters_);
    extend_horizon(candidate, row_after(scales_.onset + 3 * scales_.period, rows_), false);
    return candidate;
}

/// Each piece begins where the one before has ended, as far as the records do not tell better.
void Shooting::cut_into_pieces(Candidate& candidate) const {
    const std::size_t fewest = row_after(problem_.experiment.times[rows_.first], rows_) - rows_.first;
    const std::size_t count = std::max<std::size_t>(rows_.size() / std::max(candidate.sensitive / 2, fewest), 1);
    const SharedPlant plant = problem_.plant_with(candidate.unknowns.shared);
    State state = state_of(*plant, candidate.unknowns.own[0]);
    candidate.pieces.clear();
    candidate.unknowns.own.clear();
    for (std::size_t k = 0; k < count; ++k) {
        const Rows rows{rows_.first + k * rows_.size() / count, rows_.first + (k + 1) * rows_.size() / count};
        Candidate piece = first_stage(candidate.unknowns.shared, state, rows, false);
        while (piece.pieces[0].end < rows.end) {
            piece.pieces[0].end = next_horizon(piece, rows.end, false);
            optimise(piece, passing_rule, rough_tolerance, false);
        }
        candidate.pieces.push_back(rows);
        candidate.unknowns.own.push_back(piece.unknowns.own[0]);
        state = state_of(*plant, piece.unknowns.own[0]);
        model_curves(plant, problem_.experiment, {rows.first, std::min(rows.end + 1, rows_.end)}, state, solver(rows));
    }
}

void Shooting::fit_all_rows(Candidate& candidate) const {
    extend_horizon(candidate, rows_.end, true);
    if (candidate.sensitive > 0) cut_into_pieces(candidate);
    converge(candidate);
}

void Shooting::converge(Candidate& candidate) const {
    // A gain of the cost over the number of values is a move by one standard error.
    const double one_error = 1.0 / static_cast<double>(rows_.size() * weights_.size());
    optimise(candidate, {60, 0.05 * one_error, 0.05 * one_error}, fine_tolerance, fits_parameters_);
}

}  // namespace oscilla::fitting
