#include <atomic>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "tests/core/identification/fit_support.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

std::string simulated_csv(const Document& truth, const std::vector<std::string>& names, double duration,
                          double interval, double noise) {
    const Table run = simulate(plant_from(truth), duration, interval, names);
    return noisy_csv(names, static_cast<int>(run.rows()), interval, noise, [&](int row) {
        std::vector<double> values;
        for (const std::string& name : names) values.push_back(run[name][row]);
        return values;
    });
}

/// The free swing of the oscillator, or its acceleration, in closed form.
std::string swing_csv(const std::string& name, int rows, double noise, unsigned seed = 1) {
    const double decay = 0.1 / (2 * 2);
    const double omega = std::sqrt(25 - decay * decay);
    return noisy_csv(
        {name}, rows, 0.05, noise,
        [&](int row) {
            const double t = 0.05 * row;
            const double q = 0.3 * std::exp(-decay * t) * std::cos(omega * t);
            const double v = -decay * q - 0.3 * omega * std::exp(-decay * t) * std::sin(omega * t);
            return std::vector{name == "q" ? q : -25 * q - 2 * decay * v};
        },
        seed);
}

}  // namespace

TEST(Fit, ALongSwingIsFoundFromGuessesFarOffAndPredictsWhatFollows) {
    for (const double factor : {0.125, 8.0}) {
        const SharedPlant plant = measured(document_from(fitted_oscillator), swing_csv("q", 1500, 0.005),
                                           {{"c", 50 * factor}, {"d", 0.1 / factor}}, 50);
        const Estimate estimate = identify(plant, FitMethod::simulation);
        expect_values(estimate, {50, 0.1}, 0.01);
        EXPECT_NEAR(estimate.start[0], 0.3, 0.002);
        EXPECT_NEAR(estimate.fitted.rms(0), 0.005, 0.0005);
        EXPECT_GT(estimate.unfitted.times.at(0), 50);
        EXPECT_NEAR(estimate.unfitted.rms(0), 0.005, 0.001);
    }
}

TEST(Fit, OneWeightOfAtwoodsMachineGivesThePulleysInertiaAndAStartThatFitsTheRope) {
    const double a = 0.2 * 9.81 / (4.2 + 0.03 / 0.04);
    const std::string csv =
        noisy_csv({"y"}, 200, 0.01, 1e-4, [&](int row) { return std::vector{0.1 + a * 1e-4 * row * row / 2}; });
    const SharedPlant plant = measured(document_from(R"("parameters": {"J": 1}, "parts": [
        {"id": "y", "type": "mass", "at": [-0.2, -1.5], "mass": 2.2, "track": "-pi/2"},
        {"id": "z", "type": "mass", "at": [0.2, -1.5], "mass": 2, "track": "-pi/2"}, {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": "J"},
        {"id": "rope", "type": "rope", "route": ["y", {"around": "phi", "radius": 0.2, "sense": "clockwise"}, "z"]}])"),
                                       csv, {{"J", 0.1}});
    const Estimate estimate = identify(plant, FitMethod::simulation);
    expect_values(estimate, {0.03}, 0.01);
    const State expected{0.1, -0.1, 0.5, 0, 0, 0};
    for (std::size_t k = 0; k < expected.size(); ++k) EXPECT_NEAR(estimate.start[k], expected[k], 1e-3) << k;
}

TEST(Fit, AnAccelerometerAloneIsEnough) {
    for (const double guess : {8.0, 300.0}) {
        const SharedPlant plant =
            measured(document_from(fitted_oscillator), swing_csv("q_ddot", 600, 0.1), {{"c", guess}, {"d", 0.5}});
        expect_values(identify(plant, FitMethod::simulation), {50, 0.1}, 0.03);
    }
}

TEST(Fit, TheStandardErrorIsTheScatterOfRepeatedExperiments) {
    constexpr int repeats = 40;
    double squares = 0;
    for (int seed = 1; seed <= repeats; ++seed) {
        const SharedPlant plant =
            measured(document_from(fitted_oscillator), swing_csv("q", 100, 0.02, seed), {{"c", 40}});
        const Estimate::Quantity c = identify(plant, FitMethod::simulation).parameters[0];
        squares += std::pow((c.value - 50) / c.error.value(), 2);
    }
    EXPECT_NEAR(std::sqrt(squares / repeats), 1, 0.3);
}

TEST(Fit, AFreeSwingGivesOnlyRatios) {
    const SharedPlant plant =
        measured(document_from(fitted_oscillator), swing_csv("q", 400, 1e-4), {{"m", 1}, {"c", 10}, {"d", 1}});
    for (const FitMethod method : {FitMethod::simulation, FitMethod::regressor}) {
        const Estimate estimate = identify(plant, method);
        for (const Estimate::Quantity& parameter : estimate.parameters) EXPECT_FALSE(parameter.error) << parameter.name;
        EXPECT_NEAR(estimate.parameters[1].value / estimate.parameters[0].value, 25, 0.1);
        EXPECT_THAT(notes_of(estimate), HasSubstr("cannot tell m, c, d apart"));
    }
    const std::vector<Estimate::Quantity> groups = identify(plant, FitMethod::regressor).groups;
    ASSERT_EQ(groups.size(), 2U);
    EXPECT_EQ(groups[0].name, "c/m");
    EXPECT_NEAR(groups[0].value, 25, 0.1);
}

TEST(Fit, AParameterStopsAtItsBound) {
    Document document = document_from(fitted_oscillator);
    document.parameter("d")->min = 0.15;
    const Estimate estimate =
        identify(measured(document, swing_csv("q", 300, 0.001), {{"c", 30}, {"d", 1}}), FitMethod::simulation);
    expect_values(estimate, {50, 0.15}, 0.002);
    EXPECT_THAT(notes_of(estimate), HasSubstr("d has ended on its bound"));
}

TEST(Fit, AChaoticDoublePendulumIsFittedInPieces) {
    const Document truth = document_from(R"~("parameters": {"l1": 0.3, "l2": 0.2, "m2": 0.6}, "parts": [
        {"id": "pivot", "type": "anchor", "at": [0, 0]},
        {"id": "a", "type": "link", "hinge": "pivot", "length": "l1", "mass": 1, "start": 2.4},
        {"id": "b", "type": "link", "hinge": "a", "length": "l2", "mass": "m2", "start": 2.9}])~");
    const SharedPlant plant =
        measured(truth, simulated_csv(truth, {"a", "b"}, 10, 0.01, 0.005), {{"l1", 1}, {"l2", 0.06}, {"m2", 2}});
    const Estimate estimate = identify(plant, FitMethod::simulation);
    expect_values(estimate, {0.3, 0.2, 0.6}, 0.005);
    EXPECT_LT(estimate.fitted.rms(1), 0.006);
    EXPECT_THAT(notes_of(estimate), HasSubstr("pieces"));
}

TEST(Fit, ItComesOutTheSameOnAnyNumberOfThreads) {
    const Document truth = document_from(R"("parameters": {"l": 0.3}, "parts": [
        {"id": "pivot", "type": "anchor", "at": [0, 0]},
        {"id": "a", "type": "link", "hinge": "pivot", "length": "l", "mass": 1, "start": 2}])");
    const SharedPlant plant = measured(truth, simulated_csv(truth, {"a"}, 4, 0.02, 0.005), {{"l", 0.4}});
    const Estimate alone = identify(plant, FitMethod::simulation, {}, 1);
    expect_values(alone, {0.3}, 0.005);
    EXPECT_EQ(estimate_json(identify(plant, FitMethod::simulation, {}, 4), *plant), estimate_json(alone, *plant));
}

TEST(Fit, ACoolingBodyGivesItsLossByBothMethods) {
    const Document rod =
        document_from(R"~("parameters": {"k": 1}, "parts": [{"id": "rod", "type": "rod", "cells": 1, "capacity": 40,
        "conductance": 1, "loss": "k", "start": 80, "left": {"heat_flow": 0}, "right": {"heat_flow": 0}}])~");
    const std::string csv =
        noisy_csv({"T1"}, 300, 1, 0.02, [](int row) { return std::vector{20 + 60 * std::exp(-0.5 * row / 40)}; });
    for (const FitMethod method : {FitMethod::simulation, FitMethod::regressor})
        expect_values(identify(measured(rod, csv, {{"k", 3}}), method), {0.5}, 0.01);
}

TEST(Fit, TheGuidedExampleRecoversAllEightParameters) {
    Document document = load_model("example:find-parameters");
    attach_measurements(document);
    const Estimate estimate = identify(plant_from(document), FitMethod::simulation);
    const Document truth = load_model("example:two-mass");
    ASSERT_EQ(estimate.parameters.size(), 8U);
    for (const Estimate::Quantity& found : estimate.parameters) {
        const double value = truth.parameter(found.name)->value.number();
        EXPECT_NEAR(found.value, value, 3 * found.error.value()) << found.name;
        EXPECT_LT(found.error.value(), 0.08 * value) << found.name;
    }
}

TEST(Fit, WhatCannotBeFittedIsRefusedWithTheCause) {
    const auto refusal = [](const std::string& csv, FitMethod method = FitMethod::simulation) {
        return refusal_of([&] { identify(measured(document_from(fitted_oscillator), csv, {{"c", 1}}), method); });
    };
    EXPECT_THAT(refusal("t,q\n0,1\n1,2\n2,1\n"), HasSubstr("too few rows"));
    EXPECT_THAT(refusal("t,q\n0,1\n2,2\n1,1\n"), HasSubstr("line 4: the time in column 't' runs backwards"));
    EXPECT_THAT(refusal(swing_csv("q_ddot", 100, 0), FitMethod::regressor), HasSubstr("lacks q"));
    const std::string ramp =
        noisy_csv({"q"}, 200, 0.05, 0, [](int row) { return std::vector{5 + std::sin(0.2 * row)}; });
    EXPECT_THAT(
        spell(identify(measured(document_from(fitted_oscillator), ramp, {{"d", 1}}), FitMethod::simulation).failure),
        HasSubstr("does not converge"));
    EXPECT_THAT(
        spell(identify(measured(document_from(fitted_oscillator), ramp, {{"d", 1}}), FitMethod::regressor).failure),
        HasSubstr("do not explain the data"));
}

TEST(Fit, ItEndsWhenItIsCancelled) {
    const SharedPlant plant = measured(document_from(fitted_oscillator), swing_csv("q", 300, 0.01), {{"c", 10}});
    std::atomic<bool> has_stepped = false;
    const FitObserver observer{[&] {
                                   if (has_stepped) throw Error(say("cancelled."));
                               },
                               [&](const Comparison&, std::span<const double>) { has_stepped = true; }};
    EXPECT_EQ(refusal_of([&] { identify(plant, FitMethod::simulation, observer); }),
              refusal_of([] { throw Error(say("cancelled.")); }));
}

TEST(Measurements, AMeasuredPulseGivesAFreeMassItsImpulse) {
    Document document = document_from(fitted_oscillator);
    set_value(document, "c", 0);
    set_value(document, "d", 0);
    const SharedPlant plant = measured(document, "t (ms),F\n1000,0\n6000,0\n6001,4000\n6002,0\n", {});
    EXPECT_NEAR(simulate(plant, 10, 10)["q_dot"][1], 4.0 / 2, 1e-9);
    EXPECT_NEAR(simulate(plant, 10, 10)["q"][1], 2 * (10 - 5.001), 1e-8);
}

TEST(Measurements, ColumnsAreGuessedFromTheirNamesAndConverted) {
    const DataTable table =
        read_table("Nr;Zeit (ms);Weg (cm);Geschwindigkeit (m/s);Kraft (mN)\n1;0;1;2;3\n2;5;1;2;3\n");
    using Channel = Measurements::Channel;
    EXPECT_EQ(guess_channels(*plant_from(fitted_oscillator), table),
              (std::vector<Channel>{{"t", "Zeit (ms)", 1e-3}, {"q", "Weg (cm)", 1e-2}, {"F", "Kraft (mN)", 1e-3}}));
    EXPECT_DOUBLE_EQ(conversion("°", "rad").value().factor, std::numbers::pi / 180);
    EXPECT_DOUBLE_EQ(conversion("°F", "°C").value().factor * 212 + conversion("°F", "°C").value().offset, 100);
}

TEST(Measurements, AnyMassOfALongChainIsFoundByItsName) {
    const SharedPlant chain =
        plant_from(R"("parts": [{"id": "row", "type": "chain", "count": 100, "mass": 1, "stiffness": 1}])");
    EXPECT_EQ(guess_channels(*chain, read_table("t,q57 (mm)\n0,1\n1,2\n")).at(1),
              (Measurements::Channel{"q57", "q57 (mm)", 1e-3}));
}

TEST(Measurements, TheLinkIsSavedRelativeToTheModel) {
    const ScratchFolder folder;
    Document document = document_from(fitted_oscillator);
    document.measurements = {
        folder.path("data/run.csv"), {.decimal = "comma"}, {{"t", "1", 1e-3}, {"q", "x", 1, -0.5}}, 1, 2, {"c"}};
    save_document(document, folder.path("model.oscilla"));
    EXPECT_THAT(folder.read("model.oscilla"), HasSubstr(R"("file": "data/run.csv")"));
    EXPECT_EQ(load_document(folder.path("model.oscilla")), document);
}

}  // namespace oscilla::test
