#include "core/analysis/checks/plausibility.h"

#include <gmock/gmock.h>

#include "core/analysis/checks/rod_variants.h"
#include "core/analysis/linearization/equilibrium.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"

namespace oscilla::test {
namespace {

Verdict verdict_of(CheckKind kind, const std::vector<Check>& checks) {
    const auto found = std::ranges::find(checks, kind, &Check::kind);
    return checks.at(found - checks.begin()).verdict;
}

/// An engine with a fault: one rate is off by a constant.
SolverSettings faulty_engine(int slot, double error) {
    return {
        .formulation = [=](double, const double*, std::span<const double>, double* rates) { rates[slot] += error; }};
}

TEST(Plausibility, NoExampleFailsACheck) {
    for (const Example& example : examples()) {
        const SharedPlant plant = plant_from(load_model("example:" + std::string(example.name)));
        // A rod's cells are chosen for the time that it is shown over.
        const double duration = plant->rods.empty() ? 3 : plant->document->view.span.value_or(3);
        for (const Check& check : check_plausibility(plant, duration))
            EXPECT_NE(check.verdict, Verdict::failed)
                << example.name << ": " << spell(check.title()) << ": " << spell(check.finding);
    }
}

TEST(Plausibility, AModelAtRestPasses) {
    for (const SharedPlant& plant : {pendulum(), oscillator(1, 1, 1), uniform_rod(4, insulated_ends)}) {
        for (const Check& check : check_plausibility(plant, 5))
            EXPECT_EQ(check.verdict, Verdict::passed) << spell(check.title());
    }
}

TEST(Plausibility, AModelThatOnlyRoundingMovesPasses) {
    for (
        const char* parts :
        {R"({"id": "q", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "f", "type": "force", "on": "q", "value": -0.3},
             {"id": "g", "type": "force", "on": "q", "value": "0.1+0.2"})",
         R"({"id": "w", "type": "anchor", "at": [-0.3, 0]}, {"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
             {"id": "c", "type": "spring", "from": "w", "to": "q", "stiffness": 300, "rest_length": "0.1+0.2"})",
         R"({"id": "o", "type": "anchor", "at": [0, 0]},
             {"id": "a", "type": "link", "hinge": "o", "length": 1, "mass": 1, "start": "2*pi"})",
         R"({"id": "c", "type": "chain", "count": 40, "mass": 1, "stiffness": 100, "force": 1, "start": "i*(41-i)/200"})"}) {
        for (const Check& check : check_plausibility(plant_from(R"("parts": [)" + std::string(parts) + "]"), 100))
            EXPECT_EQ(check.verdict, Verdict::passed) << parts << spell(check.finding);
    }
}

TEST(Plausibility, RoundingBeforeAPulseIsNoDifferenceBetweenRuns) {
    const SharedPlant plant = oscillator(1, 0.1, 1, "1e4*(abs(t-59.99)-2*abs(t-60)+abs(t-60.01))");
    EXPECT_EQ(check_tolerance(plant, 100, {}).verdict, Verdict::passed);
}

TEST(Plausibility, APulseOrZoneThatTheSolverPassesOverFails) {
    for (const char* force :
         {"exp(-((t-61.3)/1e-5)^2)", "step(-(t^2-100*t+2499.99))", "max(0,t-59)-2*max(0,t-60)+max(0,t-61)",
          "-q_dot*step(q-70)*step(70.0001-q)", "(q-55)*exp(-((q-55)/0.001)^2)"}) {
        const SharedPlant plant = plant_from(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1,
            "start_rate": 1}, {"id": "f", "type": "force", "on": "q", "value": ")" +
                                             std::string(force) + "\"}]");
        EXPECT_EQ(verdict_of(CheckKind::features, check_plausibility(plant, 100)), Verdict::passed) << force;
        EXPECT_EQ(verdict_of(CheckKind::features, check_plausibility(plant, 100, {.detects_discontinuities = false})),
                  Verdict::failed)
            << force;
    }
}

TEST(Plausibility, AForceFromNowhereFailsTheEnergyBalance) {
    EXPECT_EQ(verdict_of(CheckKind::energy, check_plausibility(pendulum("0", 1), 5, faulty_engine(1, 0.01))),
              Verdict::failed);
}

TEST(Plausibility, HeatFromNowhereFailsTheHeatBalanceTheBoundsAndTheSteadyState) {
    const SharedPlant rod = uniform_rod(5, held_ends + R"(, "start": 100)");
    const std::vector<Check> checks = check_plausibility(rod, 5, faulty_engine(0, 50));
    EXPECT_EQ(verdict_of(CheckKind::heat, checks), Verdict::failed);
    EXPECT_EQ(verdict_of(CheckKind::bounds, checks), Verdict::failed);
    EXPECT_EQ(check_steady_state(rod, faulty_engine(0, 50)).verdict, Verdict::failed);
    EXPECT_EQ(check_steady_state(rod, {}).verdict, Verdict::passed);
}

TEST(Plausibility, AHeatedInsulatedRodHasNeitherBoundsNorASteadyState) {
    const std::vector<Check> checks = check_plausibility(uniform_rod(5, insulated_ends + R"(, "heating": "u")"), 5);
    EXPECT_EQ(verdict_of(CheckKind::bounds, checks), Verdict::information);
    EXPECT_EQ(verdict_of(CheckKind::steady_state, checks), Verdict::information);
    EXPECT_EQ(verdict_of(CheckKind::heat, checks), Verdict::passed);
}

TEST(Plausibility, AHeatNetworkThatMotionFeedsIsBalancedInEachOfItsParts) {
    const std::vector<Check> checks = check_plausibility(plant_from(R"~("parts": [
        {"id": "pad", "type": "heat_mass", "capacity": 0.5, "heating": "0.1*(T2-pad)"},
        {"id": "r", "type": "rod", "cells": 4, "capacity": 1, "conductance": 30, "left": {"heat_flow": 0},
         "right": {"temperature": 20}},
        {"id": "g", "type": "conductor", "from": "pad", "to": {"part": "r", "at": 0.1}, "conductance": 0.4},
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 2, "start_rate": 3},
        {"id": "brake", "type": "friction", "on": "q", "force": 4, "heats": "pad"}])~"),
                                                         3);
    EXPECT_EQ(std::ranges::count(checks, CheckKind::heat, &Check::kind), 2);
    EXPECT_EQ(std::ranges::count(checks, CheckKind::cells, &Check::kind), 1);
    for (const Check& check : checks) EXPECT_TRUE(check.verdict != Verdict::failed || check.kind == CheckKind::cells);
}

TEST(Plausibility, ABoxThatSettlesByAHairPassesTheEnergyBalance) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "floor", "type": "anchor", "at": [0, -0.15]},
        {"id": "box", "type": "body", "at": [0, 5e-12], "mass": 1, "inertia": 0.22},
        {"id": "left", "type": "contact", "from": "floor", "to": {"part": "box", "at": [-0.8, -0.15]},
         "normal": "pi/2", "coefficient": 0.3},
        {"id": "right", "type": "contact", "from": "floor", "to": {"part": "box", "at": [0.8, -0.15]},
         "normal": "pi/2", "coefficient": 0.3}])");
    EXPECT_EQ(verdict_of(CheckKind::energy, check_plausibility(plant, 10)), Verdict::passed);
}

TEST(Plausibility, TooFewCellsFailAndEnoughPass) {
    const auto verdict = [](const std::string& cells) {
        return verdict_of(
            CheckKind::cells,
            check_plausibility(plant_from(R"("parts": [{"id": "r", "type": "rod", "area": 1, "conductivity": 1,
            "density": 1, "specific_heat": 1, "left": {"temperature": 100}, "right": {"heat_flow": 0}, "cells": )" +
                                          cells + "}]"),
                               0.1));
    };
    EXPECT_EQ(verdict("2"), Verdict::failed);
    EXPECT_EQ(verdict("30"), Verdict::passed);
}

TEST(Plausibility, ALooseToleranceFailsButChaosIsOnlyInformation) {
    // Collocation would be accurate even so. A stop, however far away, keeps the model from it.
    Document stopped = *oscillator(1, 0, 40, "0", 1)->document;
    stopped.parts.push_back({"far", "stop", {{"on", "q"}, {"max", 100}}});
    EXPECT_EQ(check_tolerance(plant_from(stopped), 30, {.tolerance = 1e-3}).verdict, Verdict::failed);
    EXPECT_EQ(check_tolerance(plant_from(stopped), 30, {}).verdict, Verdict::passed);
    const Check chaos = check_tolerance(plant_from(load_model("example:double-pendulum")), 30, {});
    EXPECT_EQ(chaos.verdict, Verdict::information);
    EXPECT_THAT(chaos.figure, testing::AllOf(testing::Gt(3), testing::Lt(30)));
}

TEST(SplitCells, HalveCapacityLossAndHeatingAndDoubleTheConductance) {
    const SharedPlant split = plant_from(
        with_split_cells(*uniform_rod(3, insulated_ends + R"(, "loss": 6, "heating": "u*i", "start": "30*z")")));
    const Plant::Rod& rod = split->rods[0];
    EXPECT_EQ(rod.capacity, std::vector(6, 1.0));
    EXPECT_EQ(rod.loss, std::vector(6, 3.0));
    EXPECT_THAT(std::span(rod.conductance).subspan(1, 5), testing::Each(testing::DoubleNear(80, 1e-12)));
    Dynamics<double> dynamics(split);
    State rates(split->start.size());
    dynamics.evaluate(0, split->start.data(), rates.data());
    for (int k = 0; k < 6; ++k) {
        const int cell = k / 2 + 1;
        EXPECT_NEAR(dynamics.surroundings(0).heating[k], 50 * cell, 1e-12);
        EXPECT_NEAR(split->start[k], 10 * cell - 5, 1e-12);
    }
}

TEST(SplitCells, KeepTheResistanceOfAGradedRod) {
    const SharedPlant rod =
        plant_from(R"("parts": [{"id": "r", "type": "rod", "cells": 3, "capacity": 1, "conductance": [1, 2, 4, 8],
        "left": {"heat_flow": 1}, "right": {"temperature": 0}}, {"id": "face", "type": "probe", "on": "r", "at": 0}])");
    EXPECT_NEAR(simulate(plant_from(with_split_cells(*rod)), 100, 100, {"face"})["face"][1], 1 + 0.5 + 0.25 + 0.125,
                1e-7);
}

TEST(SplitCells, LeaveAControllerReadingTheSamePlace) {
    Document document = *uniform_rod(10, held_ends)->document;
    document.parts.push_back(
        {"pid", "controller", {{"input", "u"}, {"error", "30 - T5"}, {"proportional", 1}, {"integral", 1}}});
    const State steady = find_equilibrium(plant_from(with_split_cells(*plant_from(document)))).state;
    EXPECT_NEAR((steady[8] + steady[9]) / 2, 30, 1e-9);
}

TEST(Plausibility, EnergyWithoutAValueDoesNotPassAndItsLawIsNamed) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "w", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start": 1},
        {"id": "bond", "type": "spring", "from": "w", "to": "q", "law": "1-1/stretch^2", "rest_length": 0}])");
    const Check energy = check_balances(plant, 1, {}).checks.at(0);
    EXPECT_EQ(energy.verdict, Verdict::information);
    EXPECT_THAT(spell(energy.finding), testing::HasSubstr("law of 'bond'"));
    EXPECT_THAT([&] { simulate(plant, 1, 1, {"energy.total"}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("law of 'bond'")));
}

TEST(Plausibility, BoundedPulseWithAnInfiniteSlopePasses) {
    for (const std::string pulse :
         {"max(0,1-abs(t-3.3)*1000)^0.1*1000", "step(t-3)/sqrt(abs(t-3)+1e-12)", "(((sin(pi*t/10)^16)^16)^16)^4"}) {
        const SharedPlant plant = plant_from(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
            {"id": "f", "type": "force", "on": "q", "value": ")" +
                                             pulse + R"("}])");
        for (const Check& check : check_plausibility(plant, 10))
            EXPECT_EQ(check.verdict, Verdict::passed) << pulse << ": " << spell(check.finding);
    }
}

}  // namespace
}  // namespace oscilla::test
