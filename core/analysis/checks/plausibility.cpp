#include "core/analysis/checks/plausibility.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/checks/rod_variants.h"
#include "core/analysis/design/model_edits.h"
#include "core/analysis/signals/trial_run.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr int most_cells_to_split = 50'000;
/// A run that magnifies a change of its start this much is sensitive by nature.
constexpr double chaotic_growth = 1e3;
/// A range this small, in itself and beside that of the whole run, is too small to measure a difference by.
constexpr double least_real_range = 1e-3;

/// The largest difference of two states. Coordinates, rates, temperatures and each further state are each measured
/// by the widest range that one of their kind has covered so far.
class StateDistance {
public:
    explicit StateDistance(const Plant& plant)
        : system_(plant.system.get()),
          low_(plant.start),
          high_(plant.start),
          ranges_(3 + system_->states() - system_->inner_slot()) {}

    void cover(const State& state) {
        for (int k = 0; k < system_->states(); ++k) {
            low_[k] = std::min(low_[k], state[k]);
            high_[k] = std::max(high_[k], state[k]);
            // An angle that keeps turning must not hide a difference of a whole swing.
            const double range =
                k < system_->coordinates && has_links_ ? std::min(high_[k] - low_[k], 6.3) : high_[k] - low_[k];
            ranges_[kind_of(k)] = std::max({ranges_[kind_of(k)], range, 1e-4 * std::abs(state[k]), 1e-8});
            // At rest, the error that a coordinate is allowed shows in its rate too.
            if (k < system_->coordinates) ranges_[1] = std::max(ranges_[1], 1e-4 * std::min(std::abs(state[k]), 1.0));
        }
    }

    /// Takes each range to be at least this share of the other's.
    void widen_to(double share, const StateDistance& other) {
        for (std::size_t k = 0; k < ranges_.size(); ++k) ranges_[k] = std::max(ranges_[k], share * other.ranges_[k]);
    }

    [[nodiscard]] double distance(const State& one, const State& other) const {
        double largest = 0;
        for (int k = 0; k < system_->states(); ++k)
            largest = std::max(largest, std::abs(one[k] - other[k]) / range_of(k));
        return largest;
    }

    [[nodiscard]] double range_of(int slot) const { return ranges_[kind_of(slot)]; }

private:
    [[nodiscard]] int kind_of(int slot) const {
        if (slot < system_->motion_slots()) return slot / system_->coordinates;
        return slot < system_->inner_slot() ? 2 : 3 + slot - system_->inner_slot();
    }

    const System* system_;
    State low_, high_;
    std::vector<double> ranges_;
    bool has_links_ = std::ranges::count(system_->bodies, System::BodyKind::link, &System::Body::kind) > 0;
};

StateDistance ranges_of_run(const SharedPlant& plant, const SolverSettings& solver) {
    StateDistance distance(*plant);
    State state;
    for (Integrator run(plant, solver); run.end() < solver.horizon; distance.cover(state)) {
        run.step();
        run.interpolate(run.end(), state);
    }
    return distance;
}

/// By how much a tiny change of the start has grown by `time`, at most.
double growth_of_a_nudge(const SharedPlant& plant, double time, const StateDistance& distance, SolverSettings solver) {
    constexpr double nudge = 1e-7;
    solver.tolerance = std::min(solver.tolerance, 1e-11);
    State start = plant->start;
    for (int k = 0; k < plant->system->states(); ++k) start[k] += nudge * distance.range_of(k) * std::cos(2.4 * k);
    Integrator plain(plant, solver);
    Integrator nudged(with_start(*plant, start), solver);
    double growth = 0;
    State one;
    State other;
    for (int k = 1; k <= 100; ++k) {
        plain.advance(time * k / 100, one);
        nudged.advance(time * k / 100, other);
        growth = std::max(growth, distance.distance(one, other) / nudge);
    }
    return growth;
}

bool stands_alone(const System& system, int rod) {
    const auto reads_state = [](const Formula& entry) { return entry.program.uses(Bank::state); };
    return !system.rods[rod].is_node &&
           std::ranges::count(system.thermal_places, rod, &System::ThermalPlace::rod) == 0 &&
           std::ranges::none_of(system.rods[rod].heating.entries, reads_state);
}

}  // namespace

Message Check::title() const {
    switch (kind) {
        case CheckKind::energy: return say("Energy balance");
        case CheckKind::heat: return say("Heat balance of %1", part);
        case CheckKind::steady_state: return say("Steady state of %1", part);
        case CheckKind::bounds: return say("Temperature bounds of %1", part);
        case CheckKind::cells: return say("Cell size of %1", part);
        case CheckKind::features: return say("Pulses and zones");
        case CheckKind::assumptions: return say("Limits of %1", part);
        case CheckKind::tolerance: break;
    }
    return say("Tighter tolerance");
}

Check check_steady_state(const SharedPlant& plant, const SolverSettings& solver) {
    Check check{CheckKind::steady_state, plant->document->parts[plant->system->rods[0].part].id, Verdict::information};
    std::optional<LinearModel> model;
    try {
        model = linearise(plant, plant->start, {"t"}, solver.on_step);
    } catch (const Error&) {
        if (solver.on_step) solver.on_step();
        check.finding = say("there is none, since nothing takes away the heat that is fed in.");
        return check;
    }
    double slowest = 0;
    for (const Mode& mode :
         find_modes(*model, model->equilibrium.freedoms < 20 ? model->equilibrium.freedoms + 1 : 20, solver.on_step)
             .decays) {
        if (mode.value > 0) slowest = std::max(slowest, 1 / mode.value);
    }
    TrialRun trial(plant, 25 * slowest, solver);
    trial.at(25 * slowest);
    const std::span<const double> direct = std::span(model->equilibrium.state).first(model->states());
    double range = 1e-3 * (1 + largest_magnitude(direct));
    double error = 0;
    for (std::size_t k = 0; k < direct.size(); ++k) {
        range = std::max({range, std::abs(direct[k] - plant->start[k]), std::abs(direct[k] - direct[0])});
        error = std::max(error, std::abs(direct[k] - trial.state()[k]));
    }
    check.figure = error / range;
    check.verdict = check.figure <= balance_threshold ? Verdict::passed : Verdict::failed;
    check.finding = say("a long run ends %1 of the temperature range from the direct solution (limit %2).",
                        rounded(check.figure, 2), balance_threshold);
    return check;
}

std::vector<Check> check_cells(const SharedPlant& plant, double duration, const std::vector<double>& temperature_ranges,
                               const SolverSettings& solver) {
    const System& system = *plant->system;
    std::vector<Check> checks;
    std::vector<int> rods;
    for (const System::Rod& rod : system.rods) {
        if (rod.is_node) continue;
        rods.push_back(system.primitives[rod.part].rod);
        checks.push_back({CheckKind::cells, plant->document->parts[rod.part].id, Verdict::information, 0,
                          say("not checked for more than %1 cells.", most_cells_to_split)});
    }
    if (checks.empty() || system.temperatures > most_cells_to_split) return checks;
    const SharedPlant split = assemble(with_split_cells(*plant));
    TrialRun coarse(plant, duration, solver);
    TrialRun fine(split, duration, {.tolerance = solver.tolerance, .on_step = solver.on_step});
    // Not in the first tenth: just after a jump at an end, no cell is small enough.
    for (int tenth = 1; tenth <= 10; ++tenth) {
        for (TrialRun* trial : {&coarse, &fine}) trial->at(duration * (tenth / 10.0));
        for (std::size_t r = 0; r < rods.size(); ++r) {
            const double* whole = &coarse.state()[system.temperature_slot(system.rods[rods[r]].cell)];
            const double* halves = &fine.state()[system.temperature_slot(split->system->rods[rods[r]].cell)];
            for (int k = 0; k < system.rods[rods[r]].count; ++k, halves += 2)
                checks[r].figure = std::max(
                    checks[r].figure, std::abs((halves[0] + halves[1]) / 2 - whole[k]) / temperature_ranges[rods[r]]);
        }
    }
    for (Check& check : checks) {
        check.verdict = check.figure <= cells_threshold ? Verdict::passed : Verdict::failed;
        check.finding =
            check.verdict == Verdict::passed
                ? say("splitting each cell changes the temperatures by %1 of their range (limit %2).",
                      rounded(check.figure, 2), cells_threshold)
                : say("splitting each cell changes the temperatures by %1 of their range (limit %2). Use more cells.",
                      rounded(check.figure, 2), cells_threshold);
    }
    return checks;
}

Check check_tolerance(const SharedPlant& plant, double duration, const SolverSettings& solver) {
    constexpr int instants = 500;
    SolverSettings given = solver;
    given.horizon = duration;
    SolverSettings tighter = given;
    tighter.tolerance = std::max(solver.tolerance / 100, finest_tolerance);
    Integrator usual(plant, given);
    Integrator finer(plant, tighter);
    StateDistance distance(*plant);
    State one;
    State other;
    double largest = 0;
    bool knows_whole_run = false;
    for (int k = 1; k <= instants; ++k) {
        const double time = duration * (static_cast<double>(k) / instants);
        while (finer.end() < time) {  // every step counts for the range, or a swing could pass between the instants
            try {
                finer.step();
            } catch (const Error& error) {
                if (solver.on_step) solver.on_step();
                usual.advance(duration, one);  // if this fails too, the fault is the model's
                return {CheckKind::tolerance, "", Verdict::failed, finer.begin(),
                        say("the run is not confirmed, because the tighter one stops at t = %1 s: %2",
                            rounded(finer.begin(), 6), error.first().cause)};
            }
            finer.interpolate(finer.end(), other);
            distance.cover(other);
        }
        usual.advance(time, one);
        finer.interpolate(time, other);
        // Before a pulse, all that has moved so far may be the rounding of its formula.
        if (distance.distance(one, other) > sameness_threshold && distance.range_of(0) < least_real_range &&
            !std::exchange(knows_whole_run, true))
            distance.widen_to(least_real_range, ranges_of_run(plant, given));
        largest = std::max(largest, distance.distance(one, other));
        if (largest <= sameness_threshold) continue;
        const double until = time - duration / instants;
        if (growth_of_a_nudge(plant, time, distance, tighter) > chaotic_growth) {
            return {CheckKind::tolerance, "", Verdict::information, until,
                    say("the same until t = %1 s. Then the runs part, as any two must where the motion is chaotic or "
                        "unstable.",
                        rounded(until, 3))};
        }
        return {CheckKind::tolerance, "", Verdict::failed, until,
                say("the same only until t = %1 s, though the motion is not chaotic. Use a tighter tolerance.",
                    rounded(until, 3))};
    }
    return {CheckKind::tolerance, "", Verdict::passed, duration,
            say("the same for all %1 s, to %2 of the range (limit %3).", duration, rounded(largest, 2),
                sameness_threshold)};
}

std::vector<Check> check_plausibility(const SharedPlant& plant, double duration, const SolverSettings& solver) {
    const Balances balances = check_balances(plant, duration, solver);
    std::vector<Check> checks = balances.checks;
    for (int k = 0; k < std::ssize(plant->rods); ++k) {
        if (!stands_alone(*plant->system, k)) continue;
        checks.push_back(check_steady_state(runnable(assemble(frozen_rod(*plant, k, duration, balances.final_inputs))),
                                            {.tolerance = solver.tolerance, .on_step = solver.on_step}));
    }
    std::ranges::copy(check_cells(plant, duration, balances.temperature_ranges, solver), std::back_inserter(checks));
    if (const std::optional<Check> features = check_features(plant, duration, solver)) checks.push_back(*features);
    checks.push_back(check_tolerance(plant, duration, solver));
    return checks;
}

}  // namespace oscilla
