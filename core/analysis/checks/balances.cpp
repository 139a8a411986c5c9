#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/analysis/checks/plausibility.h"
#include "core/analysis/matrices/dense.h"
#include "core/analysis/signals/trial_run.h"
#include "core/analysis/signals/value_range.h"
#include "core/base/numbers.h"
#include "core/simulation/stored_energy.h"

namespace oscilla {
namespace {

Verdict within(double figure, double threshold) { return figure <= threshold ? Verdict::passed : Verdict::failed; }

std::array<double, 4> energies_of(Dynamics<double>& now) {
    return {now.signal({SignalKind::kinetic_energy}), now.signal({SignalKind::potential_energy}),
            now.signal({SignalKind::dissipated_energy}), now.signal({SignalKind::supplied_energy})};
}

/// The heat stored is what came in through the ends, the surface and the heating, and from other parts. Without heating
/// or a heat flow no temperature leaves the range of the start and the surroundings.
class HeatAccount {
public:
    HeatAccount(const Plant& plant, int index)
        : plant_(&plant),
          index_(index),
          given_(&plant.system->rods[index]),
          rod_(&plant.rods[index]),
          first_(plant.system->temperature_slot(given_->cell)) {
        for (int k = 0; k < given_->count; ++k) {
            allowed_.take(plant.start[first_ + k]);
            rounding_ += 1e-6 * rod_->capacity[k] * (1 + std::abs(plant.start[first_ + k]));
        }
        seen_ = allowed_;
    }

    void add_flows(const Dynamics<double>& now, const State& state, double seconds) {
        const RodSurroundings<double>& around = now.surroundings(index_);
        const auto add = [&](double flow) {
            received_ += seconds * flow;
            exchanged_ += seconds * std::abs(flow);
        };
        for (std::size_t side = 0; side < 2; ++side) {
            add(around.inflow[side]);
            if ((side == 0 ? given_->left : given_->right).is_heat_flow) {
                is_fed_ = is_fed_ || around.imposed[side] != 0;
            } else if (rod_->end_conductance[side] > 0) {
                allowed_.take(around.imposed[side]);
            }
        }
        for (int k = 0; k < given_->count; ++k) {
            add(around.heating[k] + rod_->loss[k] * (around.ambient[k] - state[first_ + k]));
            is_fed_ = is_fed_ || around.heating[k] != 0;
            if (rod_->loss[k] > 0) allowed_.take(around.ambient[k]);
        }
        for (std::size_t k = 0; k < now.heat_flows().size(); ++k) {
            if (plant_->system->thermal_places[k].rod != index_) continue;
            add(now.heat_flows()[k]);
            is_fed_ = true;
        }
    }

    void note(const State& state) {
        double stored = 0;
        double moved = 0;
        for (int k = 0; k < given_->count; ++k) {
            const double gained = rod_->capacity[k] * (state[first_ + k] - plant_->start[first_ + k]);
            stored += gained;
            moved += std::abs(gained);
            seen_.take(state[first_ + k]);
        }
        moved_ = std::max(moved_, moved);
        error_ = std::max(error_, std::abs(stored - received_));
    }

    void report(Balances& balances) const {
        const std::string& id = plant_->document->parts[given_->part].id;
        const double figure = error_ / std::max({exchanged_, moved_, rounding_});
        balances.checks.push_back(
            {CheckKind::heat, id, within(figure, balance_threshold), figure,
             say("off by %1 of the heat exchanged (limit %2).", rounded(figure, 2), balance_threshold)});
        const double least_range = 1e-3 * (1 + std::max(-allowed_.low, allowed_.high));
        balances.temperature_ranges.push_back(std::max(seen_.high - seen_.low, least_range));
        if (is_fed_) {
            balances.checks.push_back({CheckKind::bounds, id, Verdict::information, 0,
                                       say("heat is fed in or drawn off, so there are none; it runs from %1 to %2 °C.",
                                           rounded(seen_.low, 4), rounded(seen_.high, 4))});
            return;
        }
        const double excess = std::max({seen_.high - allowed_.high, allowed_.low - seen_.low, 0.0}) /
                              std::max(allowed_.high - allowed_.low, least_range);
        balances.checks.push_back({CheckKind::bounds, id, within(excess, bounds_threshold), excess,
                                   say("beyond %1 to %2 °C by %3 of that range (limit %4).", rounded(allowed_.low, 4),
                                       rounded(allowed_.high, 4), rounded(excess, 2), bounds_threshold)});
    }

private:
    const Plant* plant_;
    int index_;
    const System::Rod* given_;
    const Plant::Rod* rod_;
    int first_;
    ValueRange allowed_, seen_;
    bool is_fed_ = false;
    double received_ = 0;  ///< J, as are those below
    double exchanged_ = 0;
    double moved_ = 0;
    double rounding_ = 0;
    double error_ = 0;
};

}  // namespace

EnergyAccount::EnergyAccount(Dynamics<double>& start) : first_(energies_of(start)) {
    // In a model at rest, all that moves is the rounding of the forces and of the stored energy.
    constexpr double least_speed = 1e-6;  // m/s
    const Plant& plant = *start.plant();
    double mass = 0;
    for (const Plant::Body& body : plant.bodies) {
        turnover_ += 1e-9 * body.mass * std::abs(plant.gravity) * (norm(body.origin) + norm(body.com));
        mass += body.mass;
    }
    for (const Plant::Chain& chain : plant.chains) mass += std::reduce(chain.mass.begin(), chain.mass.end());
    for (const Plant::Beam& beam : plant.beams) mass += beam.modal_mass[0];
    // Surfaces count as touching within a hair, by which a body may still settle.
    if (!plant.contacts.empty()) turnover_ += 1e-6 * mass * std::abs(plant.gravity);
    turnover_ += mass * least_speed * least_speed + 1e-6 * largest_magnitude(first_) + 1e-300;
    note(start);
}

void EnergyAccount::note(Dynamics<double>& now) {
    std::array<double, 4> changes = energies_of(now);
    if (!unknown_ && !std::isfinite(std::reduce(changes.begin(), changes.end()))) {
        const std::optional<Problem> law = law_without_energy(now);
        unknown_ = law ? law->cause : say("an energy has no finite value.");
    }
    turnover_ = std::max(turnover_, changes[0]);
    add_multiple(changes, -1, first_);
    turnover_ = std::max(turnover_, largest_magnitude(changes));
    error_ = std::max(error_, std::abs(changes[0] + changes[1] + changes[2] - changes[3]));
}

Check EnergyAccount::result() const {
    if (unknown_) return {CheckKind::energy, "", Verdict::information, 0, say("not checked: %1", *unknown_)};
    const double figure = error_ / turnover_;
    return {CheckKind::energy, "", within(figure, balance_threshold), figure,
            say("off by %1 of the energy exchanged (limit %2).", rounded(figure, 2), balance_threshold)};
}

Balances check_balances(const SharedPlant& plant, double duration, const SolverSettings& solver) {
    SolverSettings independent = solver;
    independent.integrates_powers = true;
    const auto warnings = independent.warnings = std::make_shared<Warnings>();
    TrialRun trial(plant, duration, std::move(independent));
    EnergyAccount energy(trial.at(0));
    std::vector<HeatAccount> rods;
    rods.reserve(plant->rods.size());
    for (int k = 0; k < std::ssize(plant->rods); ++k)
        rods.emplace_back(*plant, k).add_flows(trial.at(0), plant->start, 0);
    trial.for_each_piece(100, [&](double from, double to) {
        for (std::size_t k = 0; !rods.empty() && k < gauss_points.size(); ++k) {
            const Dynamics<double>& now = trial.at(from + (to - from) * gauss_points[k].place);
            for (HeatAccount& rod : rods) rod.add_flows(now, trial.state(), (to - from) * gauss_points[k].weight);
        }
        Dynamics<double>& now = trial.at(to);
        energy.note(now);
        for (HeatAccount& rod : rods) {
            rod.add_flows(now, trial.state(), 0);
            rod.note(trial.state());
        }
    });
    const std::span<const double> inputs = trial.at(duration).inputs();
    Balances balances{{}, {inputs.begin(), inputs.end()}};
    if (plant->system->coordinates > 0) balances.checks.push_back(energy.result());
    for (const HeatAccount& rod : rods) rod.report(balances);
    for (const Problem& warning : warnings->list()) {
        const double time = warning.time.value_or(0);
        balances.checks.push_back({CheckKind::assumptions, warning.place.name, Verdict::information, time,
                                   say("at t = %1 s %2", time, warning.cause)});
    }
    return balances;
}

}  // namespace oscilla
