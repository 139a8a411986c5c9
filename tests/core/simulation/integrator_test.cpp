#include "core/simulation/integrator.h"

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/base/numbers.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using std::numbers::pi;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// A unit mass `q` on a spring `c` and a damper `d`, under the force `value`.
SharedPlant pushed(const std::string& value, double c = 0, double d = 0, double start = 0, const Value& input = 0) {
    return plant_from(Document{.inputs = {{"F", input}},
                               .parts = {{"wall", "anchor", {{"at", Vec2{}}}},
                                         {"q", "mass", {{"at", Vec2{1, 0}}, {"mass", 1}, {"start", start}}},
                                         {"c", "spring", {{"from", "wall"}, {"to", "q"}, {"stiffness", c}}},
                                         {"d", "damper", {{"from", "wall"}, {"to", "q"}, {"damping", d}}},
                                         {"push", "force", {{"on", "q"}, {"value", value}}}}});
}

double impulse_of(const std::string& input) { return simulate(pushed("F", 0, 0, 0, input), 100, 100)["q_dot"][1]; }

std::int64_t steps_for(const SharedPlant& plant, double duration) {
    Integrator integrator(plant, {.horizon = duration});
    while (integrator.end() < duration && integrator.control().steps < 50'000) integrator.step();
    return integrator.control().steps;
}

Problem failure_of(const SharedPlant& plant, double duration = 10) {
    try {
        simulate(plant, duration, duration);
    } catch (const Error& error) {
        return error.first();
    }
    return {.time = -1};
}

}  // namespace

TEST(Accuracy, UndampedDoublePendulumKeepsItsEnergyForTenMinutes) {
    const Table run = simulate(plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "a", "type": "link", "hinge": "o", "length": 1, "mass": 1, "start": 2},
        {"id": "b", "type": "link", "hinge": "a", "length": 1, "mass": 1, "start": 2.5}])"),
                               600, 0.1, {"energy.total", "energy.kinetic"});
    const double energy = -9.81 * (1.5 * std::cos(2) + 0.5 * std::cos(2.5));
    EXPECT_LT(run.distance("energy.total", [&](double) { return energy; }), 1e-4 * run.peak("energy.kinetic"));
}

TEST(Accuracy, ErrorFollowsTheTolerance) {
    for (const double tolerance : {1e-4, 1e-7, 1e-10, 1e-13}) {
        const Table run = simulate(pushed("0", 1, 0, 1), 10, 0.037, {}, tolerance);
        EXPECT_LT(run.distance("q", [](double t) { return std::cos(t); }), 50 * tolerance);
    }
}

TEST(Accuracy, GigahertzAndYearsAreAsGoodAsSeconds) {
    for (const double omega : {1e9, 1e-7}) {
        const Table run = simulate(pushed("0", omega * omega, 0, 1), 20 / omega, 0.1 / omega);
        EXPECT_LT(run.distance("q", [&](double t) { return std::cos(omega * t); }), 1e-6) << omega;
    }
}

TEST(Stiffness, SlowModeIsFollowedWithoutResolvingTheFastOne) {
    const SharedPlant plant = pushed("0", 1e8, 1e8 + 1, 1);  // poles at −1 and −10⁸
    ASSERT_LT(steps_for(plant, 10), 2000);
    const Table run = simulate(plant, 10, 0.1, {"q", "energy.dissipated"});
    EXPECT_LT(run.distance("q", [](double t) { return std::exp(-t); }), 1e-7);
    EXPECT_LT(run.distance("energy.dissipated", [](double t) { return 0.5e8 * (1 - std::exp(-2 * t)); }), 1e-6 * 0.5e8);
}

/// Prothero and Robinson's problem, T' = λ·(sin t − T) + cos t, on which a stiff method can lose its order.
TEST(Stiffness, StiffCellFollowsItsInputBetweenTheStepsToo) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "r", "type": "rod", "cells": 1, "capacity": 1,
        "conductance": 1e9, "start": 0, "left": {"temperature": "sin(t)"}, "right": {"heat_flow": "cos(t)"}}])~");
    ASSERT_LT(steps_for(plant, 20), 3000);
    EXPECT_LT(simulate(plant, 20, 0.013).distance("T1", [](double t) { return std::sin(t); }), 1e-7);
}

TEST(Stiffness, VanDerPolRelaxesWithItsAsymptoticPeriod) {
    const SharedPlant plant = pushed("1000*(1 - q^2)*q_dot", 1, 0, 2);
    ASSERT_LT(steps_for(plant, 2100), 20'000);
    const Table run = simulate(plant, 2100, 0.05);
    std::vector<double> falls;
    for (std::size_t k = 1; k < run.rows(); ++k) {
        if (run["q"][k - 1] * run["q"][k] < 0) falls.push_back(run["t"][k]);
    }
    ASSERT_EQ(falls.size(), 2U);  // Dorodnitsyn: T = (3 − 2 ln 2)·μ + 7.014·μ^(−1/3)
    EXPECT_NEAR(2 * (falls[1] - falls[0]), (3 - 2 * std::log(2)) * 1000 + 0.7014, 0.15);
}

TEST(Stiffness, AlmostRigidChainMovesAsOneBodyWithBandedAndSparseMatrices) {
    for (const char* force : {"0", "0*q1"}) {  // the second fills a column, so that there is no band
        Document document = document_from(R"~("parts": [{"id": "c", "type": "chain", "count": 40, "mass": 0.025,
            "stiffness": "4 + 1e11*step(i - 2)", "damping": "1e8*step(i - 2)", "right": "free", "start": 1}])~");
        document.parts[0].fields.set("force", force);
        ASSERT_LT(steps_for(plant_from(document), 3), 3000) << force;
        const Table run = simulate(plant_from(document), 3, 0.1, {"q40"});
        EXPECT_LT(run.distance("q40", [](double t) { return std::cos(2 * t); }), 1e-5) << force;
    }
}

TEST(Stiffness, BothSteppersGiveTheSameMotionOfARandomTree) {
    const Part stiff_cell = document_from(R"~("parts": [{"id": "r", "type": "rod", "cells": 1, "capacity": 1,
        "conductance": 1e9, "left": {"temperature": 0}, "right": {"heat_flow": 0}}])~")
                                .parts[0];
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        Document document = random_tree(seed);
        std::vector<std::string> names = state_names(*plant_from(document)->system);
        names.insert(names.end(), {"energy.dissipated", "energy.supplied"});
        const Table plain = simulate(plant_from(document), 1, 0.37, names);
        document.parts.push_back(stiff_cell);
        const Table stiff = simulate(plant_from(document), 1, 0.37, names);
        for (const std::string& name : names) {
            EXPECT_THAT(stiff[name], testing::Pointwise(testing::DoubleNear(1e-5), plain[name])) << seed << name;
        }
    }
}

TEST(HiddenInputs, ShortBlowAfterALongRestIsNotSteppedOver) {
    EXPECT_NEAR(impulse_of("1000*(step(t-50) - step(t-50.001))"), 1, 1e-8);
    EXPECT_NEAR(impulse_of("1e6*step(t-50)*step(50.000001-t)"), 1, 1e-6);
    EXPECT_NEAR(impulse_of("500*step(0.001 - abs(t-70))"), 1, 1e-8);
    EXPECT_NEAR(impulse_of("1000*step(t)*step(0.001 - t)"), 1, 1e-8);
}

TEST(HiddenInputs, SmoothPulseIsNotSteppedOverEither) {
    EXPECT_NEAR(impulse_of("1000*exp(-((t-61.3)/0.001)^2)"), std::sqrt(pi), 1e-6);
    EXPECT_NEAR(impulse_of("1000*max(0, 1 - abs(t-61.3)/0.001)"), 1, 1e-5);
    EXPECT_NEAR(impulse_of("500*(tanh((t-40)/1e-4) - tanh((t-40.001)/1e-4))"), 1, 1e-6);
    EXPECT_NEAR(impulse_of("1/(1 + ((t-50)/0.001)^2)"), 0.002 * std::atan(5e4), 1e-7);
}

TEST(HiddenInputs, PulseOfAnyWidthAtAnyTimeIsFeltOnAnyBackground) {
    Dice dice(1);
    for (int k = 0; k < 300; ++k) {
        const double width = std::pow(10.0, dice.between(-4, 0));
        const std::string x = "((t-" + exact_text(dice.between(10, 90)) + ")/" + exact_text(width) + ")";
        const std::array pulses{"exp(-" + x + "^2)/sqrt(pi)", "0.5/cosh(min(abs" + x + ", 100))^2"};
        const std::array backgrounds{"", "(t - 50)/10 - ", "cos(pi*t/10) + "};  // each without an impulse of its own
        const std::string input = backgrounds.at(k % 3) + pulses.at(k % 2);
        ASSERT_NEAR(std::abs(impulse_of(input)), width, 1e-5) << input;
    }
}

TEST(HiddenInputs, EveryPulseOfATrainCounts) {
    EXPECT_NEAR(impulse_of("step(sin(2*pi*t) - cos(pi/1000))"), 100 * 0.001, 1e-8);
    EXPECT_NEAR(impulse_of("1 + sign(sin(20*pi*t))"), 100, 1e-8);
}

TEST(HiddenInputs, PulsesReachChainsAndRods) {
    const Table run = simulate(plant_from(R"~("parts": [
        {"id": "c", "type": "chain", "count": 3, "mass": 1, "stiffness": 0, "force": "step(0.001 - abs(t - 20*i))"},
        {"id": "r", "type": "rod", "cells": 2, "capacity": 1, "conductance": 0, "heating": "step(z/100 - abs(t - 90))",
         "left": {"heat_flow": "step(0.001 - abs(t - 33))"}, "right": {"heat_flow": 0}}])~"),
                               100, 100);
    for (const char* name : {"q1_dot", "q2_dot", "q3_dot"}) EXPECT_NEAR(run[name][1], 0.002, 1e-10);
    EXPECT_NEAR(run["T1"][1], 20 + 0.002 + 0.005, 1e-10);
    EXPECT_NEAR(run["T2"][1], 20 + 0.015, 1e-10);
}

TEST(HiddenInputs, StepResponseIsExactOnBothSidesOfTheJump) {
    const Table run = simulate(pushed("step(t - 1)", 1), 8, 0.125, {"q", "q_ddot"});
    EXPECT_LT(run.distance("q", [](double t) { return t < 1 ? 0 : 1 - std::cos(t - 1); }), 1e-8);
    EXPECT_LT(run.distance("q_ddot", [](double t) { return t < 1 ? 0 : std::cos(t - 1); }), 1e-8);
}

TEST(Switches, ForceThatFlipsWithThePositionGivesParabolicArcs) {
    const Table run = simulate(pushed("-sign(q)", 0, 0, 0.5), 40, 2, {"q"});
    EXPECT_LT(run.distance("q", [](double t) { return 0.5 * std::cos(pi * t / 2); }), 1e-4);
}

TEST(Failures, BlowUpIsReportedWithItsPartAndTime) {
    const Problem problem = failure_of(pushed("2*q^3", 0, 0, 1));
    EXPECT_THAT(describe(problem), AllOf(HasSubstr("part 'q'"), HasSubstr("blows up")));
    EXPECT_NEAR(problem.time.value(), 1.3110287771, 1e-6);  // ∫ dq/√(q⁴ − 1) from 1 to ∞, half the lemniscate constant
}

TEST(Failures, BlowUpEndsAtAnyTimeScale) {
    for (int k = 0; k < 40; ++k) {
        const Problem problem = failure_of(pushed(std::to_string(std::pow(1.7, k)) + "*q^3", 0.5, 0.1, 1));
        ASSERT_THAT(describe(problem), HasSubstr("blows up")) << k;
    }
}

TEST(Failures, ExponentialGrowthEndsBeforeItOverflows) {
    EXPECT_THAT(describe(failure_of(pushed("0", -1e4, 0, 1))), HasSubstr("blows up"));
}

TEST(Failures, FormulaThatLosesItsValueIsBlamed) {
    const Problem input = failure_of(pushed("F", 0, 0, 0, "sqrt(2 - t)"));
    EXPECT_THAT(describe(input), HasSubstr("input 'F': has no finite value"));
    EXPECT_NEAR(input.time.value(), 2, 1e-6);
    EXPECT_THAT(describe(failure_of(pushed("log(q)"))), HasSubstr("t = 0 s, part 'push', field 'value'"));
    EXPECT_THAT(describe(failure_of(pushed("-1 - sqrt(q)", 0, 0, 1))), HasSubstr("part 'push', field 'value'"));
    EXPECT_NEAR(failure_of(pushed("1/(t - 3)")).time.value(), 3, 1e-6);
}

TEST(Failures, WeightlessLinkInLineWithItsBobIsToldToGetAnInertia) {
    for (const std::string start : {"0", "0.5"}) {
        const SharedPlant plant = plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
            {"id": "a", "type": "link", "hinge": "o", "length": 1, "mass": 1, "com": 0, "inertia": 0},
            {"id": "b", "type": "link", "hinge": "a", "length": 1, "mass": 1, "com": 1, "inertia": 0, "start": )" +
                                             start + "}]");
        EXPECT_THAT(describe(failure_of(plant)), HasSubstr("part 'a', field 'inertia'")) << start;
    }
}

TEST(Failures, SignThatSticksIsExplainedNotChasedForEver) {
    const Problem problem = failure_of(pushed("-0.3*sign(q_dot)", 1, 0, 1), 100);
    EXPECT_THAT(describe(problem), AllOf(HasSubstr("part 'push'"), HasSubstr("tanh")));
    EXPECT_NEAR(problem.time.value(), 2 * pi, 0.01);  // it turns at −0.4, and sticks at −0.2
}

TEST(Failures, RunThatWouldTakeDaysIsGivenUpEarly) {
    EXPECT_THAT(describe(failure_of(pushed("0", 1e14, 0, 1), 1e4)), HasSubstr("changes so fast"));
}

TEST(Repeatability, ResumingFromACheckpointRepeatsEveryBit) {
    for (const SharedPlant& plant : {plant_from(random_tree(3)), pushed("step(sin(t))", 1e8, 1e7, 1)}) {
        Integrator first(plant);
        State state;
        first.advance(1, state);
        Integrator second(plant);
        second.resume(plant, std::nullopt, first.checkpoint());
        State again;
        first.advance(7, state);
        for (int k = 2; k <= 7; ++k) second.advance(k, again);
        EXPECT_EQ(state, again);
    }
}

TEST(Tables, RowsFallOnRoundTimesAndTheLastOnTheDuration) {
    EXPECT_THAT(simulate(pushed("1"), 0.3, 0.1)["t"], ElementsAre(0, 0.1, 0.2, 0.3));
    EXPECT_THAT(simulate(pushed("1"), 1, 0.3)["t"], ElementsAre(0, 0.3, 0.6, 0.9, 1));
    EXPECT_THAT(simulate(pushed("1"), 1, 5)["t"], ElementsAre(0, 1));
    EXPECT_THAT(refusal_of([] { simulate(pushed("1"), 1e6, 1e-6); }), HasSubstr("rows"));
}

TEST(Tables, ModelWithNothingThatMovesStillGivesItsInputs) {
    const Table run = simulate(plant_from(R"("inputs": {"u": "2*t"}, "parts": [])"), 1000, 100, {"u"});
    EXPECT_EQ(run.distance("u", [](double t) { return 2 * t; }), 0);
}

}  // namespace oscilla::test
