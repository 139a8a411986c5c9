#include <gmock/gmock.h>

#include "core/analysis/linearization/linear_model.h"
#include "core/analysis/linearization/linearizer.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Equilibrium, APendulumRestsAtTheNearerOfHangingAndUpright) {
    for (const double near : {0.0, 1.0, 1.5, 1.65, 2.0, 4.6, 4.8, -2.0, 40.0})
        EXPECT_NEAR(find_equilibrium(pendulum(), {near}).state[0], pi * std::round(near / pi), 1e-13) << near;
}

TEST(Equilibrium, TheFarTailOfABumpIsLevelRoad) {
    const LinearModel model = linearise(plant_from(load_model("example:quarter-car")));
    EXPECT_THAT(model.equilibrium.state, testing::Each(0));
    EXPECT_THAT(model.input_values, ElementsAre(0));
}

TEST(Equilibrium, AnUnloadedChainRestsAtZeroFromAnyStart) {
    const SharedPlant beam = plant_from(load_model("example:cantilever"));
    for (int k = 1; k <= 30; ++k)
        EXPECT_LT(largest_magnitude(find_equilibrium(beam, {0.02 * k, 0.9, 1, 0, 0, 0}).state), 1e-15) << k;
}

TEST(Equilibrium, IsFoundFromAPoseWithoutStiffness) {
    EXPECT_NEAR(std::abs(find_equilibrium(pendulum(), {pi / 2}).state[0] - pi / 2), pi / 2, 1e-13);
    const SharedPlant level = plant_from(R"("gravity": 10, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "m", "type": "mass", "at": [1, 0], "mass": 2, "track": "free"},
        {"id": "s", "type": "spring", "from": "a", "to": "m", "stiffness": 100}])");
    const State rest = find_equilibrium(level).state;
    EXPECT_NEAR(rest[0], -1, 1e-12);
    EXPECT_NEAR(rest[1], -1.2, 1e-12);
}

TEST(Equilibrium, ATorqueHoldsAPendulumAtTheArcsineOrTurnsItForEver) {
    EXPECT_NEAR(find_equilibrium(pendulum("10")).state[0], pi / 6, 1e-14);
    EXPECT_THAT(refusal_of([] { find_equilibrium(pendulum("20.001")); }), HasSubstr("no equilibrium"));
}

TEST(Equilibrium, AFreeMassUnderAnyForceHasNone) {
    for (const char* force : {"1", "1e-9", "-1e9"})
        EXPECT_THAT(refusal_of([&] { find_equilibrium(oscillator(1, 1, 0, force)); }),
                    HasSubstr("the loads on q do not balance"))
            << force;
    for (const int count : {3, 200}) {
        const SharedPlant pushed = uniform_chain(count, R"~(, "right": "free", "stiffness": "50*step(i-2)")~");
        EXPECT_THAT(refusal_of([&] { find_equilibrium(with_settings(*pushed, {0.001})); }), HasSubstr("no equilibrium"))
            << count;
    }
}

TEST(Equilibrium, AForceThatOnlyFadesWithDistanceGivesNone) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "f", "type": "force", "on": "q", "value": "exp(-q)"}])~");
    EXPECT_THAT(refusal_of([&] { find_equilibrium(plant); }), HasSubstr("no equilibrium"));
}

TEST(Equilibrium, AFreeDriveTrainKeepsItsMeanAngleAndSaysItIsNotUnique) {
    Document document = load_model("example:drive-train");
    set_value(document, "c1", 0);
    set_value(document, "c3", 0);
    const LinearModel model = linearise(plant_from(document), {0.3, 0});
    EXPECT_NEAR(model.equilibrium.state[0], 0.1, 1e-14);  // J = 1 and 2
    EXPECT_NEAR(model.equilibrium.state[1], 0.1, 1e-14);
    ASSERT_EQ(model.notes.size(), 1);
    EXPECT_THAT(spell(model.notes[0]), HasSubstr("not unique"));
}

TEST(Equilibrium, ACubicSpringHasOnlyOneThoughItHasNoStiffnessThere) {
    const Equilibrium rest =
        find_equilibrium(plant_from(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "f", "type": "force", "on": "q", "value": "-q^3"}])"));
    EXPECT_EQ(rest.state[0], 0);
    EXPECT_EQ(rest.freedoms, 0);
}

TEST(Equilibrium, AnInsulatedRodKeepsItsHeatAndAHeatedOneHasNoSteadyState) {
    for (const int cells : {5, 5000}) {
        const SharedPlant plant = uniform_rod(cells, insulated_ends + R"(, "start": "100*z")");
        const Equilibrium steady = find_equilibrium(plant, plant->start);
        EXPECT_NEAR(steady.state[0], 50, 1e-6);
        EXPECT_NEAR(steady.state[cells - 1], 50, 1e-6);
        EXPECT_EQ(steady.freedoms, 1);
        EXPECT_THAT(refusal_of([&] { find_equilibrium(uniform_rod(cells, insulated_ends + R"(, "heating": 0.01)")); }),
                    HasSubstr("no steady state"));
    }
}

TEST(Equilibrium, ACoolingFinFollowsTheHyperbolicCosine) {
    const LinearModel fin =
        linearise(plant_from(R"("parts": [{"id": "fin", "type": "rod", "cells": 2000, "length": 0.3, "area": 1e-4,
        "perimeter": 0.04, "transfer": 25, "conductivity": 200, "density": 2700, "specific_heat": 900,
        "left": {"temperature": 100}, "right": {"heat_flow": 0}, "ambient": 20}])"));
    const double m = std::sqrt(25 * 0.04 / (200 * 1e-4));
    for (int k = 0; k < 2000; k += 111)
        EXPECT_NEAR(fin.equilibrium.state[k],
                    20 + 80 * std::cosh(m * (0.3 - (k + 0.5) * 0.3 / 2000)) / std::cosh(m * 0.3), 2e-5);
}

TEST(Equilibrium, IsRightAtAnyScale) {
    EXPECT_NEAR(find_equilibrium(oscillator(1e-12, 0, 1e3, "1e-9")).state[0], 1e-12, 1e-24);
    EXPECT_NEAR(find_equilibrium(oscillator(1e9, 0, 1e-3, "1e3")).state[0], 1e6, 1e-6);
}

TEST(Equilibrium, RandomTreesRestWhereItSays) {
    int found = 0;
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        const SharedPlant plant = plant_from(random_tree(seed, {.bodies = 3, .drives = false}));
        State rest;
        if (!refusal_of([&] { rest = find_equilibrium(plant, plant->start).state; }).empty()) continue;
        ++found;
        EXPECT_LT(largest_magnitude(Linearizer(plant).rates(rest)), 1e-9) << seed;
    }
    EXPECT_GE(found, 10);
}

TEST(LinearModel, TheCantileversSecondMassIsOneEntryOfC) {
    const LinearModel model = linearise(plant_from(load_model("example:cantilever")));
    EXPECT_THAT(model.c.dense_row(0), ElementsAre(0, 1, 0, 0, 0, 0));
    EXPECT_THAT(model.a.dense_row(4), ElementsAre(6, -15, 9, 6, -15, 9));
    EXPECT_THAT(model.b.dense_row(5), ElementsAre(0, 0, 3));
    EXPECT_TRUE(model.notes.empty());
}

TEST(LinearModel, AnAccelerationAndAFormulaHaveExactRowsOfCAndD) {
    const LinearModel model = linearise(oscillator(2, 3, 8, "16"), {}, {"q_ddot", "q^2 + 5*F", "s.force"});
    EXPECT_THAT(model.c.dense_row(0), ElementsAre(-4, -1.5));
    EXPECT_THAT(model.c.dense_row(1), ElementsAre(4, 0));
    EXPECT_THAT(model.c.dense_row(2), ElementsAre(8, 0));
    EXPECT_THAT(model.d.dense_column(0), ElementsAre(0.5, 5, 0));
    EXPECT_THAT(model.output_values, ElementsAre(0, 84, 16));
}

TEST(LinearModel, SaysWhereAForceHasAKinkOrAnOutputNoSlope) {
    for (const std::string force : {"-q - 0.5*abs(q)", "-q - sign(q_dot)", "-q - sqrt(abs(q))"}) {
        const LinearModel model =
            linearise(plant_from(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
            {"id": "f", "type": "force", "on": "q", "value": ")" +
                                 force + "\"}]"));
        ASSERT_EQ(model.notes.size(), 1) << force;
        EXPECT_THAT(spell(model.notes[0]), HasSubstr("kink or a jump"));
    }
    EXPECT_THAT(refusal_of([] { linearise(oscillator(1, 0, 1), {}, {"sqrt(q)"}); }),
                HasSubstr("no finite value or slope"));
}

TEST(LinearModel, ItsGhostSwingsAtTheSmallAngleFrequencyFromAnyHeight) {
    const SharedPlant plant = pendulum("0", 1.5);
    Integrator ghost(plant, {.formulation = linear_formulation(linearise(plant))});
    State state;
    ghost.advance(7, state);
    EXPECT_NEAR(state[0], 1.5 * std::cos(std::sqrt(5.0) * 7), 1e-7);
}

}  // namespace
}  // namespace oscilla::test
