#include <cmath>
#include <limits>
#include <numbers>

#include <boost/numeric/odeint/integrate/integrate_n_steps.hpp>
#include <gmock/gmock.h>

#include "core/simulation/stepper.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

/// q̈ = −q + 3·sin 2t from q = 0 and q̇ = −2 has the solution −sin 2t.
double error_under_odeint(Stepper& stepper, const SharedPlant& plant, int steps) {
    RightSide right_side{Dynamics<double>(plant), Dynamics<Dual>(plant)};
    State state = plant->start;
    stepper.forget();
    boost::numeric::odeint::integrate_n_steps(std::ref(stepper), std::ref(right_side), state, 0.0, 3.0 / steps, steps);
    return std::hypot(state[0] + std::sin(6), state[1] + 2 * std::cos(6));
}

Value random_list(Dice& dice, int count, double low, double high) {
    List list;
    for (int k = 0; k < count; ++k) list.emplace_back(dice.between(low, high));
    return list;
}

Part random_rod(Dice& dice, const std::string& id, const Record& left, const Record& right) {
    const int cells = 1 + static_cast<int>(dice.below(11));
    return {id,
            "rod",
            {{"coordinate", id},
             {"cells", cells},
             {"capacity", random_list(dice, cells, 0.1, 3)},
             {"conductance", random_list(dice, cells + 1, 0, 40)},
             {"loss", random_list(dice, cells, 0, 0.3)},
             {"start", random_list(dice, cells, 0, 90)},
             {"heating", "i*step(2 - t)"},
             {"left", left},
             {"right", right}}};
}

Part random_chain(Dice& dice, const std::string& id, int least, double damping) {
    const int count = least + static_cast<int>(dice.below(9));
    const bool is_free = dice.chance(0.5);
    const int springs = count + (is_free ? 0 : 1);
    return {id,
            "chain",
            {{"coordinate", id},
             {"count", count},
             {"right", is_free ? "free" : "fixed"},
             {"mass", random_list(dice, count, 0.2, 2)},
             {"stiffness", random_list(dice, springs, 0, 300)},
             {"damping", random_list(dice, springs, 0, damping)},
             {"force", random_list(dice, count, -3, 3)},
             {"start", random_list(dice, count, -0.1, 0.1)}}};
}

}  // namespace

TEST(Steppers, EachHasItsOrderUnderOdeint) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start_rate": -2},
        {"id": "c", "type": "spring", "from": "wall", "to": "q", "stiffness": 1},
        {"id": "F", "type": "force", "on": "q", "value": "3*sin(2*t)"}])~");
    const auto order_of = [&](const std::unique_ptr<Stepper>& stepper, int steps) {
        return std::log2(error_under_odeint(*stepper, plant, steps) / error_under_odeint(*stepper, plant, 2 * steps));
    };
    EXPECT_NEAR(order_of(make_stiff_stepper(*plant->system), 100), 4, 0.3);
    EXPECT_NEAR(order_of(make_fifth_order_stepper(), 60), 5, 0.3);
    EXPECT_NEAR(order_of(make_eighth_order_stepper(*plant->system), 10), 8, 0.4);
    EXPECT_NEAR(order_of(make_collocation_stepper(*plant->system, 1e-14), 1), 16, 2);
}

/// With one end held and one insulated, mode k of N cells is sin((k − ½)·π·(i − ½)/N).
TEST(SteadyRods, FollowTheirModesAtEveryTimeScaleInAStepOrTwo) {
    constexpr int cells = 60;
    const SharedPlant plant = plant_from(R"("parts": [{"id": "r", "type": "rod", "cells": 60, "length": 60, "area": 1,
        "density": 1, "specific_heat": 1, "conductivity": 100, "start": 20, "left": {"temperature": 100},
        "right": {"heat_flow": 0}}])");
    for (const double tolerance : {1e-4, 1e-9, 1e-12}) {
        Integrator integrator(plant, {.tolerance = tolerance, .horizon = 20});
        State state;
        for (int power = -40; power <= 7; ++power) {
            const double time = std::pow(1.5, power);
            integrator.advance(time, state);
            for (int i = 0; i < cells; ++i) {
                double expected = 100;
                for (int k = 0; k < cells; ++k) {
                    const double wave = (k + 0.5) * std::numbers::pi / cells;
                    expected -= 80 / (cells * std::sin(wave / 2)) * std::sin(wave * (i + 0.5)) *
                                std::exp(-400 * std::pow(std::sin(wave / 2), 2) * time);
                }
                ASSERT_NEAR(state[i], expected, 21 * tolerance) << tolerance << " at " << time;
            }
        }
        EXPECT_LE(integrator.control().steps, 2);
    }
}

TEST(SteadyRods, KeepTheirHeatHoweverWellTheyConduct) {
    for (const char* conductance : {"1", "1e6", "1e13"}) {
        const Table run =
            simulate(plant_from(R"~("parts": [{"id": "r", "type": "rod", "cells": 3, "capacity": [1, 2, 4],
            "start": [100, 0.1, 10], "left": {"heat_flow": 0}, "right": {"heat_flow": 0}, "conductance": )~" +
                                std::string(conductance) + "}]"),
                     1e5, 1e4);
        EXPECT_NEAR(run["T2"].back(), 140.2 / 7, 1e-7) << conductance;
    }
}

/// A mass beside the rods sends the same problem through the general steppers.
TEST(SteadyRods, RandomOnesWithJumpsAgreeWithTheGeneralSteppers) {
    Dice dice(8);
    for (int round = 0; round < 12; ++round) {
        const std::array ends{Record{{"temperature", "30 + 50*step(t - 1.3)"}}, Record{{"heat_flow", 2}},
                              Record{{"temperature", -5}, {"conductance", 0.7}}};
        Document document;
        for (const char* id : {"A", "B"})
            document.parts.push_back(random_rod(dice, id, ends.at(round % 3), ends.at(round / 3 % 3)));
        const SharedPlant alone = plant_from(document);
        const std::vector<std::string> names = state_names(*alone->system);
        const Table exact = simulate(alone, 4, 0.11, names);
        document.parts.push_back({"m", "mass", {{"at", Vec2{}}, {"mass", 1}}});
        const Table general = simulate(plant_from(document), 4, 0.11, names, 1e-11);
        for (const std::string& name : names)
            ASSERT_THAT(exact[name], testing::Pointwise(testing::DoubleNear(1e-7), general[name])) << round << name;
    }
}

/// A load that reads the state keeps a model from the collocation stepper.
TEST(Steppers, CollocationAndOrderEightGiveTheSameMotionOfRandomTrees) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        Document document = random_tree(seed, {.bodies = 5,
                                               .springs = seed % 2 == 0,
                                               .dampers = seed % 3 == 0,
                                               .drives = seed % 5 < 2,
                                               .shuffled = true});
        std::vector<std::string> names = state_names(*plant_from(document)->system);
        const std::string reading = "0*" + names[0];
        names.insert(names.end(), {"energy.dissipated", "energy.supplied"});
        ASSERT_NE(make_collocation_stepper(*plant_from(document)->system, 1e-9), nullptr);
        const Table side_by_side = simulate(plant_from(document), 1.5, 0.037, names);
        document.parts.push_back({"idle", "force", {{"on", "b1"}, {"value", reading}}});
        ASSERT_EQ(make_collocation_stepper(*plant_from(document)->system, 1e-9), nullptr);
        const Table in_turn = simulate(plant_from(document), 1.5, 0.037, names, 1e-12);
        for (const std::string& name : names)
            ASSERT_THAT(side_by_side[name], testing::Pointwise(testing::DoubleNear(1e-6), in_turn[name]))
                << seed << name;
    }
}

/// Prothero and Robinson's problem, v̇ = λ·(sin t − v) + cos t, from harmless to stiff, through every stepper.
TEST(Steppers, RowsBetweenStepsKeepTheToleranceAtEveryStiffness) {
    for (const char* idle : {"", " + 0*q"}) {
        for (int power = 0; power < 16; ++power) {
            const double rate = std::pow(2.5, power);
            const SharedPlant plant = plant_from(Document{
                .parameters = {{"rate", rate}},
                .parts = {{"wall", "anchor", {{"at", Vec2{}}}},
                          {"q", "mass", {{"at", Vec2{1, 0}}, {"mass", 1}}},
                          {"d", "damper", {{"from", "wall"}, {"to", "q"}, {"damping", rate}}},
                          {"F", "force", {{"on", "q"}, {"value", std::string("cos(t) + rate*sin(t)") + idle}}}}});
            for (const double tolerance : {1e-6, 1e-9}) {
                const Table run = simulate(plant, 10, 0.0137, {"q_dot"}, tolerance);
                EXPECT_LT(run.distance("q_dot", [](double t) { return std::sin(t); }), 20 * tolerance) << rate << idle;
            }
        }
    }
}

TEST(Waves, RandomChainsAgreeWithTheGeneralStepperInMotionAndEnergy) {
    Dice dice(9);
    for (int round = 0; round < 12; ++round) {
        const double damping = std::array{0.0, 0.1, 30.0}.at(round % 3);
        const SharedPlant plant =
            plant_from(Document{.parts = {random_chain(dice, "a", 1, damping), random_chain(dice, "b", 32, damping)}});
        ASSERT_TRUE(only_carries_waves(*plant->system));
        Integrator series(plant);
        Integrator general(plant, {.tolerance = 1e-12, .integrates_powers = true});
        State one;
        State other;
        for (const double time : {1e-9, 0.003, 0.21, 0.77, 1.9}) {
            series.advance(time, one);
            general.advance(time, other);
            for (std::size_t k = 0; k < one.size(); ++k)
                ASSERT_NEAR(one[k], other[k], 3e-8 * (1 + std::abs(other[k]))) << round << " at " << time << ": " << k;
        }
    }
}

TEST(Denormals, NoneRunAheadOfAWaveAndTheCallerStillHasThem) {
    Integrator integrator(plant_from(R"~("parts": [{"id": "c", "type": "chain", "count": 400, "mass": 1,
        "stiffness": 1e4, "start": "step(1.5 - i)"}])~"));
    State state;
    integrator.advance(0.2, state);
    EXPECT_EQ(state[399], 0);
#if defined(__SSE2__)
    EXPECT_TRUE(std::ranges::none_of(state, [](double value) { return std::fpclassify(value) == FP_SUBNORMAL; }));
#endif
    const volatile double least = std::numeric_limits<double>::min();
    EXPECT_GT(least / 4, 0);
}

}  // namespace oscilla::test
