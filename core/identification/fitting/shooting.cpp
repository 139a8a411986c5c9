#include "core/identification/fitting/shooting.h"

#include <algorithm>
#include <cmath>

namespace oscilla::fitting {
namespace {

/// A run is cut where it has magnified a change of its start by this much.
constexpr double most_magnification = 300;
constexpr StoppingRule early_rule{25, 0.01, 0.01};
constexpr StoppingRule passing_rule{6, 0.03, 0.01};

double rms_of(std::span<const double> values) {
    return values.empty() ? 0 : std::sqrt(inner_product(values, values) / static_cast<double>(values.size()));
}

/// The solver's tolerance is relative to a value, or absolute for small ones. So it must be finer where the motion is
/// small in itself, or small beside its distance from 0.
double accuracy_for(const Poses& poses) {
    double share = 0;
    for (const Vector& values : poses.values)
        share = std::max(share, standard_deviation(values) / (1 + std::abs(mean_of(values))));
    return share > 0 ? std::clamp(30 * share, 1e-5, 1.0) : 1;
}

}  // namespace

double Candidate::misfit() const {
    std::size_t count = 0;
    for (const Vector& residuals : minimum.residuals) count += residuals.size();
    return std::sqrt(minimum.cost / static_cast<double>(count));
}

Shooting::Shooting(const FitProblem& problem, ShootingSetup setup)
    : problem_(problem),
      setup_(std::move(setup)),
      poses_(problem, setup_.rows),
      scales_(time_scales_of(problem.experiment, setup_.rows, poses_, *problem.plant->system)),
      initial_(problem, scales_.period, setup_.hidden),
      accuracy_(accuracy_for(problem.poses)) {}

SolverSettings Shooting::solver(Rows rows, double tolerance) const {
    return problem_.solver(rows, accuracy_ * tolerance);
}

/// What no record shows, such as the angle of a disc whose speed is measured, drifts with the solver's noise. So the
/// start goes back to the guess along each weak direction in which that leaves the residual as it is.
Vector Shooting::start_nearest_guess(const Candidate& candidate, const Plant& plant) const {
    Vector own = candidate.unknowns.own[0];
    if (own.empty() || candidate.minimum.normal.pieces.empty()) return own;
    const DenseMatrix& curvature = candidate.minimum.normal.pieces[0].own;
    const SingularValues axes = singular_values(curvature);
    const Vector guess = initial_.unknowns_of(initial_.guess(plant));
    const Vector& sizes = initial_.sizes();
    const LeastSquares objective = squares(candidate.pieces);
    const Vector& fitted = candidate.minimum.residuals[0];
    const double highest_cost = inner_product(fitted, fitted) * (1 + 1 / static_cast<double>(fitted.size()));
    for (const DenseMatrix& directions : {DenseMatrix::identity(curvature.rows()), axes.v}) {
        for (int column = 0; column < directions.columns(); ++column) {
            const Vector way = directions.column(column);
            if (inner_product(way, curvature * way) > 1e-6 * axes.values[0]) continue;
            double distance = 0;
            for (std::size_t k = 0; k < own.size(); ++k) distance += way[k] * (guess[k] - own[k]) / sizes[k];
            Vector tried = own;
            for (std::size_t k = 0; k < own.size(); ++k) tried[k] += distance * way[k] * sizes[k];
            try {
                const Vector left = objective.residuals(candidate.unknowns.shared, tried, 0);
                if (inner_product(left, left) <= highest_cost) own = std::move(tried);
            } catch (const Error&) {
                problem_.poll();  // else the model does not run from there
            }
        }
    }
    return own;
}

State Shooting::compared_start(const Candidate& candidate) const {
    const SharedPlant plant = problem_.plant_with(candidate.unknowns.shared);
    State state = initial_.state_of(*plant, start_nearest_guess(candidate, *plant));
    // A run also fits its start to the constraints, which the unknowns know nothing of.
    if (setup_.first_compared > setup_.rows.first || !plant->constraints.empty()) {
        const Rows before{setup_.rows.first, std::max(setup_.first_compared, setup_.rows.first) + 1};
        model_curves(plant, problem_.experiment, before, state, solver(before));
    }
    return state;
}

Comparison Shooting::prediction(const Candidate& candidate, Rows later) const {
    Vector run =
        residuals(candidate.unknowns.shared, candidate.unknowns.own[0], {setup_.rows.first, later.end}, fine_tolerance);
    run.erase(run.begin(), run.end() - static_cast<std::ptrdiff_t>(later.size() * setup_.weights.size()));
    return comparison({later}, {run});
}

/// Row by row, and 0 in a gap and before the first compared row.
Vector Shooting::residuals(const Vector& values, const Vector& own, Rows rows, double tolerance) const {
    const SharedPlant plant = problem_.plant_with(values);
    State state = initial_.state_of(*plant, own);
    const Curves curves = model_curves(plant, problem_.experiment, rows, state, solver(rows, tolerance));
    Vector all(curves.size() * rows.size());
    for (std::size_t k = 0; k < curves.size(); ++k) {
        const double* measured = problem_.experiment.records[k].values.data() + rows.first;
        for (std::size_t row = std::max(setup_.first_compared, rows.first) - rows.first; row < rows.size(); ++row)
            all[row * curves.size() + k] =
                std::isnan(measured[row]) ? 0 : setup_.weights[k] * (curves[k][row] - measured[row]);
    }
    return all;
}

Comparison Shooting::comparison(const std::vector<Rows>& pieces, const std::vector<Vector>& residuals) const {
    const Experiment& experiment = problem_.experiment;
    const std::size_t count = experiment.records.size();
    Comparison result{{}, Curves(count), Curves(count)};
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        for (std::size_t row = 0; row < pieces[piece].size(); ++row) {
            if (pieces[piece].first + row < setup_.first_compared) continue;
            result.times.push_back(experiment.origin + experiment.times[pieces[piece].first + row]);
            for (std::size_t k = 0; k < count; ++k) {
                result.measured[k].push_back(experiment.records[k].values[pieces[piece].first + row]);
                result.modelled[k].push_back(result.measured[k].back() +
                                             residuals[piece][row * count + k] / setup_.weights[k]);
            }
        }
    }
    return result;
}

LeastSquares Shooting::squares(const std::vector<Rows>& pieces, double tolerance) const {
    const auto of_piece = [this, pieces, tolerance](const Vector& values, const Vector& own, std::size_t piece) {
        Vector all = residuals(values, own, pieces[piece], tolerance);
        for (const double term : initial_.series_terms(own)) all.push_back(setup_.noise * term);
        return all;
    };
    return {of_piece, problem_.bounds, initial_.sizes(), problem_.observer.poll, problem_.threads};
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
    return initial_.unknowns_of(state);
}

/// The end of a horizon up to that time. It has rows enough for the unknowns, and leaves no scrap over.
std::size_t Shooting::row_after(double time, Rows within) const {
    const std::vector<double>& times = problem_.experiment.times;
    const std::size_t fewest = 4 + 3 * (problem_.names.size() + initial_.sizes().size()) / setup_.weights.size();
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
    const std::size_t width = setup_.weights.size();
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
            perturbed[k] += 1e-6 * initial_.sizes()[k] * std::cos(1.0 + 2.0 * static_cast<double>(k));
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
            optimise(candidate, is_last ? passing_rule : early_rule, rough_tolerance, setup_.fits_parameters);
    }
}

Candidate Shooting::fit_beginning(const Vector& values) const {
    Candidate candidate =
        first_stage(values, initial_.guess(*problem_.plant_with(values)), setup_.rows, setup_.fits_parameters);
    extend_horizon(candidate, row_after(scales_.onset + 3 * scales_.period, setup_.rows), false);
    return candidate;
}

/// Each piece begins where the one before has ended, as far as the records do not tell better.
void Shooting::cut_into_pieces(Candidate& candidate) const {
    const std::size_t fewest = row_after(problem_.experiment.times[setup_.rows.first], setup_.rows) - setup_.rows.first;
    const std::size_t count = std::max<std::size_t>(setup_.rows.size() / std::max(candidate.sensitive / 2, fewest), 1);
    const SharedPlant plant = problem_.plant_with(candidate.unknowns.shared);
    State state = initial_.state_of(*plant, candidate.unknowns.own[0]);
    candidate.pieces.clear();
    candidate.unknowns.own.clear();
    for (std::size_t k = 0; k < count; ++k) {
        const Rows rows{setup_.rows.first + k * setup_.rows.size() / count,
                        setup_.rows.first + (k + 1) * setup_.rows.size() / count};
        Candidate piece = first_stage(candidate.unknowns.shared, state, rows, false);
        while (piece.pieces[0].end < rows.end) {
            piece.pieces[0].end = next_horizon(piece, rows.end, false);
            optimise(piece, passing_rule, rough_tolerance, false);
        }
        candidate.pieces.push_back(rows);
        candidate.unknowns.own.push_back(piece.unknowns.own[0]);
        state = initial_.state_of(*plant, piece.unknowns.own[0]);
        model_curves(plant, problem_.experiment, {rows.first, std::min(rows.end + 1, setup_.rows.end)}, state,
                     solver(rows));
    }
}

void Shooting::fit_all_rows(Candidate& candidate) const {
    extend_horizon(candidate, setup_.rows.end, true);
    if (candidate.sensitive > 0) cut_into_pieces(candidate);
    converge(candidate);
}

void Shooting::converge(Candidate& candidate) const {
    // A gain of the cost over the number of values is a move by one standard error.
    const double one_error = 1.0 / static_cast<double>(setup_.rows.size() * setup_.weights.size());
    optimise(candidate, {60, 0.05 * one_error, 0.05 * one_error}, fine_tolerance, setup_.fits_parameters);
}

}  // namespace oscilla::fitting
