#include <cmath>

#include "core/dynamics/engine/batch_dynamics.h"
#include "core/dynamics/engine/jacobian.h"
#include "tests/core/parts/catalogue/every_part.h"

namespace oscilla::test {
namespace {

/// ∂f/∂x by central differences, column by column.
std::vector<State> difference_quotients(const SharedPlant& plant, const Moment& moment) {
    constexpr double step = 1e-6;
    std::vector<State> columns;
    for (int column = 0; column < plant->system->states(); ++column) {
        Moment above = moment, below = moment;
        above.state[column] += step;
        below.state[column] -= step;
        State slopes = rates_at(plant, above);
        const State lower = rates_at(plant, below);
        for (std::size_t row = 0; row < slopes.size(); ++row) slopes[row] = (slopes[row] - lower[row]) / (2 * step);
        columns.push_back(std::move(slopes));
    }
    return columns;
}

/// Those outside the sparsity count as 0.
void expect_entries(const Jacobian& jacobian, const std::vector<State>& columns, const System& system) {
    const Sparsity& sparsity = jacobian.sparsity();
    ASSERT_EQ(sparsity.size(), system.states());
    for (int row = 0; row < sparsity.size(); ++row) {
        State entries(sparsity.size());
        for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e)
            entries[sparsity.columns[e]] = jacobian.entries()[e];
        for (int column = 0; column < sparsity.size(); ++column) {
            EXPECT_NEAR(entries[column], columns[column][row], 1e-5 * (1 + std::abs(columns[column][row])))
                << "the rate of " << system.state_name(row) << " by " << system.state_name(column);
        }
    }
}

Jacobian jacobian_at(const SharedPlant& plant, const Moment& moment) {
    Dynamics<Dual> dynamics(plant);
    Jacobian jacobian(find_sparsity(*plant->system).value());
    jacobian.evaluate(dynamics, moment.time, moment.state);
    return jacobian;
}

TEST_P(EveryPart, KeepsTheEnergyBalance) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        Integrator integrator(plant, {.tolerance = 1e-10, .integrates_powers = true});
        Dynamics<double> dynamics(plant);
        State state = plant->start, rates(state.size());
        const auto energy = [&](const std::string& name) {
            return dynamics.signal(plant->system->signal("energy." + name));
        };
        double first = 0;
        for (int k = 0; k <= 10; ++k) {
            const double time = trial.duration * k / 10;
            integrator.advance(time, state);
            dynamics.evaluate(time, state.data(), rates.data());
            const double balance = energy("total") + energy("dissipated") - energy("supplied");
            if (k == 0) first = balance;
            ASSERT_NEAR(balance, first, 1e-7 * (1 + energy("kinetic"))) << "at t = " << time;
        }
    });
}

TEST_P(EveryPart, HasAJacobianThatAgreesWithDifferencesInsideAndOutsideItsSparsity) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        for (const Moment& reached : moments_of(plant, trial.duration)) {
            const Moment moment = disturbed(reached, *plant->system, 1);
            expect_entries(jacobian_at(plant, moment), difference_quotients(plant, moment), *plant->system);
        }
    });
}

TEST_P(EveryPart, IsTakenForLinearOnlyIfItIs) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        if (!has_constant_jacobian(*plant)) return;
        const Jacobian first = jacobian_at(plant, {0, plant->start});
        for (const Moment& moment : moments_of(plant, trial.duration))
            expect_entries(first, difference_quotients(plant, disturbed(moment, *plant->system, 2)), *plant->system);
    });
}

TEST_P(EveryPart, IsTakenForIndependentOfTimeOnlyIfItIs) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        if (depends_on_time(*plant->system)) return;
        for (const Moment& reached : moments_of(plant, trial.duration)) {
            const Moment moment = disturbed(reached, *plant->system, 3);
            EXPECT_EQ(rates_at(plant, moment), rates_at(plant, {moment.time + 0.31 * trial.duration, moment.state}));
        }
    });
}

TEST_P(EveryPart, GivesInABatchWhatItGivesOneByOne) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        const System& system = *plant->system;
        if (!BatchDynamics::suits(system)) return;
        const std::unique_ptr<BatchDynamics> batch = BatchDynamics::of(plant);
        ASSERT_NE(batch, nullptr);
        Batch times;
        std::vector<State> expected;
        for (std::uint32_t lane = 0; lane < Batch::size; ++lane) {
            const Moment moment = disturbed({trial.duration * lane / Batch::size, plant->start}, system, lane);
            times.set(lane, moment.time);
            for (int slot = 0; slot < system.slots(); ++slot) batch->state()[slot].set(lane, moment.state[slot]);
            expected.push_back(rates_at(plant, moment));
        }
        batch->set_times(times);
        batch->evaluate();
        ASSERT_TRUE(batch->is_valid());
        for (std::size_t lane = 0; lane < Batch::size; ++lane) {
            for (int slot = system.coordinates; slot < system.slots(); ++slot)
                EXPECT_NEAR(batch->rate(slot)[lane], expected[lane][slot], 1e-11 * (1 + std::abs(expected[lane][slot])))
                    << "slot " << slot;
        }
    });
}

}  // namespace
}  // namespace oscilla::test
