#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/simulation/integrator.h"

/// Checks that a run obeys what it must, whatever the model. docs/analysis.md explains each threshold.
namespace oscilla {

enum class CheckKind : std::uint8_t { energy, heat, steady_state, bounds, cells, features, tolerance, assumptions };

enum class Verdict : std::uint8_t { passed, information, failed };

inline constexpr double balance_threshold = 1e-4;  ///< of energy and of heat, and for the steady state
inline constexpr double bounds_threshold = 1e-5;
inline constexpr double cells_threshold = 0.05;
inline constexpr double features_threshold = 1e-6;
inline constexpr double sameness_threshold = 1e-3;

struct Check {
    CheckKind kind = CheckKind::energy;
    std::string part;  ///< the one that it is about, if any
    Verdict verdict = Verdict::passed;
    double figure = 0;  ///< a relative error; for `tolerance` the time up to which the runs are the same
    Message finding;

    [[nodiscard]] Message title() const;
};

/// Every check that applies. Throws `Error` if the run itself fails.
std::vector<Check> check_plausibility(const SharedPlant& plant, double duration, const SolverSettings& solver = {});

/// Watches that kinetic + potential + dissipated − supplied energy stays what it was at first.
class EnergyAccount {
public:
    explicit EnergyAccount(Dynamics<double>& start);
    void note(Dynamics<double>& now);
    /// Takes at least this much energy to have been exchanged, as before the account was opened.
    void count_on(double energy) { turnover_ = std::max(turnover_, energy); }
    [[nodiscard]] Check result() const;

private:
    std::array<double, 4> first_;  ///< those four
    double turnover_ = 0;
    double error_ = 0;
    std::optional<Message> unknown_;  ///< why an energy has had no finite value
};

struct Balances {
    std::vector<Check> checks;
    std::vector<double> final_inputs;
    std::vector<double> temperature_ranges;  ///< of each rod over the run, K
};

/// In one run: the energy balance, and each rod's heat balance and bounds.
Balances check_balances(const SharedPlant& plant, double duration, const SolverSettings& solver);

/// Runs a plant of one rod whose surroundings are constant until it is steady, and compares with the direct solution.
Check check_steady_state(const SharedPlant& plant, const SolverSettings& solver);

/// For each rod, against a run with each cell split in two.
std::vector<Check> check_cells(const SharedPlant& plant, double duration, const std::vector<double>& temperature_ranges,
                               const SolverSettings& solver);

/// Searches each step of a run for a pulse or zone of a formula that it has passed over. Empty if no formula can have
/// one.
std::optional<Check> check_features(const SharedPlant& plant, double duration, const SolverSettings& solver);

/// Against a run at a hundredth of the tolerance.
Check check_tolerance(const SharedPlant& plant, double duration, const SolverSettings& solver);

}  // namespace oscilla
