#include <cmath>

#include <gmock/gmock.h>

#include "core/dynamics/engine/jacobian.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

/// A mass of 1 kg on a spring of 4 N/m, started at 1 m, with the input F and a controller of these fields.
std::string controlled_mass(const std::string& fields) {
    return R"("inputs": {"F": 0}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "c", "type": "controller", )" +
           fields + R"(},
        {"id": "q", "type": "mass", "at": [2, 0], "mass": 1, "start": 1},
        {"id": "s", "type": "spring", "from": "wall", "to": "q", "stiffness": 4},
        {"id": "push", "type": "force", "on": "q", "value": "F"}])";
}

std::string controlled_rod(const std::string& fields, int cells = 30) {
    return R"("inputs": {"P": 0}, "outputs": {"y": "2*tip"}, "parts": [{"id": "c", "type": "controller", "input": "P", )" +
           fields + R"(},
        {"id": "rod", "type": "rod", "capacity": 0.01, "conductance": 40, "loss": 0.01, "left": {"heat_flow": "P"},
         "right": {"heat_flow": 0}, "cells": )" +
           std::to_string(cells) + R"(}, {"id": "tip", "type": "probe", "on": "rod", "at": 0.9}])";
}

TEST(Controller, FeedingBackTheAccelerationAddsMass) {
    const Table run = simulate(plant_from(controlled_mass(R"("input": "F", "law": "-15*q_ddot")")), 5, 0.1);
    EXPECT_LT(run.distance("q", [](double t) { return std::cos(t / 2); }), 1e-7);
}

TEST(Controller, ALoopWithoutASolutionIsBlamedOnIt) {
    EXPECT_THAT(refusal_of([] { simulate(plant_from(controlled_mass(R"("input": "F", "law": "F^2 + 1")")), 1, 1); }),
                testing::HasSubstr("part 'c'"));
}

TEST(Controller, ItsStatesComeLastAndTheFilterStartsWithoutAKick) {
    const SharedPlant plant =
        plant_from(controlled_mass(R"("input": "F", "error": "3 - q", "integral": 1, "derivative": 2)"));
    EXPECT_THAT(state_names(*plant->system), testing::ElementsAre("q", "q_dot", "c.integral", "c.filtered"));
    EXPECT_NEAR(simulate(plant, 0, 1, {"F"})["F"][0], 0, 1e-12);
}

TEST(Controller, ItsIntegralDoesNotWindUpAtTheLimit) {
    // ż = e + (u − v)/K_P comes to rest at K_I·z = u.
    const Table run = simulate(
        plant_from(controlled_mass(R"("input": "F", "error": 9, "proportional": 1, "integral": 4, "limit": 2)")), 20,
        20);
    EXPECT_NEAR(run["c.integral"][1], 0.5, 1e-7);
}

TEST(Controller, AShortPulseOfItsSetPointIsNotSteppedOver) {
    const Table run = simulate(
        plant_from(controlled_mass(R"~("input": "F", "error": "step(t-3) - step(t-3.000001)", "integral": 0)~")), 5, 5);
    EXPECT_NEAR(run["c.integral"][1], 1e-6, 1e-12);
}

TEST(Controller, HoldsAProbeOfAStiffRodAtItsSetPointWithAHeaterThatCannotCool) {
    const Table run = simulate(
        plant_from(
            controlled_rod(R"("error": "100 - y", "proportional": 0.5, "integral": 1, "limit": 15, "lower_limit": 0)")),
        40, 0.1, {"tip", "P"});
    EXPECT_NEAR(run["tip"].back(), 50, 1e-6);
    EXPECT_EQ(run.peak("P"), 15);
}

TEST(Controller, TheSparseJacobianHasEverySlope) {
    for (const std::string& model :
         {controlled_mass(R"("input": "F", "error": "q.x", "derivative": 2, "integral": 3, "law": "-q_ddot^3")"),
          controlled_rod(R"("error": "y - T3", "proportional": 2, "integral": 1)")}) {
        const SharedPlant plant = plant_from(model);
        Dynamics<Dual> slopes(plant);
        Jacobian jacobian(*find_sparsity(*plant->system));
        jacobian.evaluate(slopes, 0, plant->start);
        const Sparsity& sparsity = jacobian.sparsity();
        Dynamics<double> values(plant);
        for (int column = 0; column < sparsity.size(); ++column) {
            std::array<State, 2> rates{plant->start, plant->start};
            for (const int side : {0, 1}) {
                State state = plant->start;
                state[column] += side == 0 ? -1e-6 : 1e-6;
                values.evaluate(0, state.data(), rates.at(side).data());
            }
            for (int row = 0; row < sparsity.size(); ++row) {
                double entry = 0;
                for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e)
                    entry += sparsity.columns[e] == column ? jacobian.entries()[e] : 0;
                EXPECT_NEAR(entry, (rates[1][row] - rates[0][row]) / 2e-6, 1e-4 * (1 + std::abs(entry)))
                    << row << ' ' << column;
            }
        }
    }
    EXPECT_LT(find_sparsity(*plant_from(controlled_rod(R"("error": "y", "integral": 1)", 5000))->system)->colours, 10);
}

TEST(Controller, MistakesNameTheirField) {
    EXPECT_THAT(refusal_of([] { plant_from(controlled_mass(R"("input": "G")")); }),
                testing::HasSubstr("field 'input': there is no input 'G'. The model has: F."));
    EXPECT_THAT(refusal_of([] { plant_from(controlled_mass(R"("input": "F", "limit": -1)")); }),
                testing::HasSubstr("field 'limit'"));
    EXPECT_THAT(refusal_of([] {
                    plant_from(controlled_mass(R"("input": "F"}, {"id": "d", "type": "controller", "input": "F")"));
                }),
                testing::HasSubstr("another controller drives 'F'"));
}

}  // namespace
}  // namespace oscilla::test
