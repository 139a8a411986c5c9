#include <cmath>
#include <complex>
#include <numbers>

#include <gmock/gmock.h>

#include "core/base/samples.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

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

Part random_chain(Dice& dice, const std::string& id, int least, double damping, const Value& force) {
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
             {"force", force.empty() ? random_list(dice, count, -3, 3) : force},
             {"start", random_list(dice, count, -0.1, 0.1)}}};
}

/// Its input u is measured: straight between random samples.
Document with_record(Dice& dice, Document document) {
    std::vector<double> times;
    std::vector<double> values;
    for (int k = 0; k < 25; ++k) {
        times.push_back(0.09 * k);
        values.push_back(dice.between(-3, 3));
    }
    document.inputs.set("u", 0);
    document.measurements.channels.push_back({.name = "u", .drive = std::make_shared<Samples>(times, values)});
    return document;
}

/// `integrates_powers` sends the same chains or beams through the general steppers. Returns the exact one's steps.
std::int64_t expect_same_motion_and_energy(const SharedPlant& plant, double duration) {
    Integrator exact(plant);
    Integrator general(plant, {.tolerance = 1e-12, .integrates_powers = true});
    State one;
    State other;
    for (const double share : {1e-9, 0.003, 0.11, 0.12, 0.41, 0.77, 1.0}) {
        exact.advance(share * duration, one);
        general.advance(share * duration, other);
        double worst = 0;
        for (std::size_t k = 0; k < one.size(); ++k)
            worst = std::max(worst, std::abs(one[k] - other[k]) / (1 + std::abs(other[k])));
        EXPECT_LT(worst, 3e-8) << "at " << share * duration;
    }
    EXPECT_EQ(exact.control().pause, 0);
    return exact.control().steps;
}

}  // namespace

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
TEST(DrivenRods, RandomOnesAgreeWithTheGeneralSteppersUnderAnyLoad) {
    Dice dice(8);
    for (int round = 0; round < 12; ++round) {
        const std::array ends{Record{{"temperature", round % 2 == 0 ? "30 + 50*step(t - 1.3)" : "40*sin(7*t)"}},
                              Record{{"heat_flow", round % 2 == 0 ? "2" : "5*exp(-((t - 2)/0.1)^2)"}},
                              Record{{"temperature", round < 6 ? "-5" : "9*u"}, {"conductance", 0.7}}};
        Document document = round < 6 ? Document{} : with_record(dice, {});
        for (const char* id : {"A", "B"})
            document.parts.push_back(random_rod(dice, id, ends.at(round % 3), ends.at(round / 3 % 3)));
        if (round % 4 == 1) document.parts[0].fields.set("ambient", "10*cos(3*t - i)");
        if (round == 3) document.parts[1].fields.set("heating", "exp(-(i - 2*t)^2)");
        const SharedPlant alone = plant_from(document);
        const std::vector<std::string> names = state_names(*alone->system);
        const Table exact = simulate(alone, 4, 0.11, names);
        document.parts.push_back({"m", "mass", {{"at", Vec2{}}, {"mass", 1}}});
        const Table general = simulate(plant_from(document), 4, 0.11, names, 1e-11);
        for (const std::string& name : names)
            ASSERT_THAT(exact[name], testing::Pointwise(testing::DoubleNear(1e-7), general[name])) << round << name;
    }
}

/// Once the start has died down, cell i swings as cosh(κ·(N + ½ − i)), where 4·sinh²(κ/2) is iΩ over the exchange.
TEST(DrivenRods, AFineOneFollowsItsThermalWaveInAFewSteps) {
    constexpr int cells = 4000;
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "r", "type": "rod", "cells": 4000, "length": 1, "area": 1,
        "density": 1, "specific_heat": 1, "conductivity": 1, "start": 20, "left": {"temperature": "20 + 40*sin(3*t)"},
        "right": {"heat_flow": 0}}])~");
    Integrator integrator(plant, {.horizon = 13});
    const std::complex<double> kappa = 2.0 * std::asinh(std::sqrt(std::complex<double>(0, 3)) / (2.0 * cells));
    State state;
    for (const double time : {12.1, 12.37, 13.0}) {
        integrator.advance(time, state);
        for (const int i : {1, 2, 50, 1234, cells}) {
            const std::complex<double> swing =
                std::cosh(kappa * (cells + 0.5 - i)) / (std::cosh(kappa * double{cells}) * std::cosh(kappa / 2.0));
            EXPECT_NEAR(state[i - 1], 20 + (40.0 * swing * std::polar(1.0, 3 * time)).imag(), 4e-8) << time << " " << i;
        }
    }
    EXPECT_LT(integrator.control().steps, 15);
}

TEST(DrivenRods, HugeTemperaturesTakeNoMoreSteps) {
    Integrator integrator(plant_from(R"~("parts": [{"id": "r", "type": "rod", "cells": 1, "capacity": 1,
        "conductance": 1, "start": 0, "left": {"temperature": "1e13*sin(t)"}, "right": {"heat_flow": 0}}])~"));
    for (int k = 0; k < 20; ++k) integrator.step();
    EXPECT_GT(integrator.end(), 30);
}

TEST(Waves, RandomChainsAgreeWithTheGeneralStepperInMotionAndEnergy) {
    Dice dice(9);
    const std::array<Value, 6> forces{
        Value(), "5*sin(9*t)*step(2 - i)",     "3*sin(40*t - i/2) + 1", "step(t - 0.3)*step(0.5 - t)*i",
        "u/i",   "exp(-((t - 0.7)/0.03)^2)*20"};
    for (int round = 0; round < 18; ++round) {
        SCOPED_TRACE(round);
        const double damping = std::array{0.0, 0.1, 30.0}.at(round % 3);
        Document document{.parts = {random_chain(dice, "a", 1, damping, {}),
                                    random_chain(dice, "b", 32, damping, forces.at(round / 3))}};
        const std::int64_t steps =
            expect_same_motion_and_energy(plant_from(round / 3 == 4 ? with_record(dice, document) : document), 1.9);
        EXPECT_LT(steps, damping < 1 ? 80 : 400);
    }
}

/// Beyond 64 sections of 640 masses, the terms are not kept for the interpolation either.
TEST(Waves, TheSectionsOfALongChainJoinWithoutASeam) {
    Dice dice(10);
    for (const int count : {641, 1500, 41'100}) {
        SCOPED_TRACE(count);
        const Document document{.parts = {random_chain(dice, "a", count, 0.1, "sin(30*t + i)")}};
        expect_same_motion_and_energy(plant_from(document), count < 10'000 ? 0.6 : 0.05);
    }
}

TEST(Waves, AListAndAFormulaOfTheSameForceTakeTheSameSteps) {
    Document document =
        document_from(R"~("inputs": {"F": "500*sin(20*t)*step(1 - t)"}, "parts": [{"id": "c", "type": "chain",
        "count": 40, "mass": 1, "stiffness": 9e3, "damping": 1, "force": "F*step(3 - i)/i"}])~");
    const std::int64_t steps = expect_same_motion_and_energy(plant_from(document), 1.2);
    List forces{"F", "F/2", "(1/3)*F"};
    forces.resize(40, 0);
    document.parts[0].fields.set("force", forces);
    EXPECT_EQ(expect_same_motion_and_energy(plant_from(document), 1.2), steps);
    EXPECT_LT(steps, 25);
    // A peak that moves is no sum of products, and goes through the general steppers.
    document.parts[0].fields.set("force", "exp(-(i - 20*t)^2)");
    EXPECT_GT(expect_same_motion_and_energy(plant_from(document), 1.2), steps);
}

/// One of the dampings is critical for the first mode, and a free beam has two modes of frequency 0.
TEST(ModalSteps, BeamsAgreeWithTheGeneralStepperInMotionAndEnergy) {
    Dice dice(11);
    const std::array forces{"7*sin(31*t)", "step(t - 0.2)*step(0.3 - t)*9", "u", "2"};
    for (int round = 0; round < 16; ++round) {
        SCOPED_TRACE(round);
        Document document = document_from(R"~("parts": [{"id": "b", "type": "beam", "length": 2, "elements": 2,
            "bending_stiffness": 40, "mass_per_length": 3, "start": "0.01*z^2"},
            {"id": "f", "type": "force", "on": {"part": "b", "at": [1.3, 0]}, "direction": 1.1, "value": 0}])~");
        if (round % 4 == 2) document = with_record(dice, document);
        document.parts[1].fields.set("value", forces.at(round % 4));
        if (round % 3 == 0) document.parts[0].fields.set("load", "z*cos(5*t - z) - 1");
        if (round % 5 == 4) document.parts[0].fields.set("left", "free");
        const double critical = 2 / std::sqrt(std::max(plant_from(document)->beams[0].omega_squared[0], 9.0));
        document.parts[0].fields.set("damping", std::array{0.0, 1e-3, critical, 1.0}.at(round / 4));
        EXPECT_LT(expect_same_motion_and_energy(plant_from(document), 0.9), 40);
    }
}

}  // namespace oscilla::test
