#include <numbers>

#include "core/base/numbers.h"
#include "tests/core/identification/fit_support.h"

/// Fits to records that are long, begin in mid-motion, lie far from zero, or have rounded times or wrapped angles.
namespace oscilla::test {
namespace {

using Numbers = std::vector<double>;
using testing::HasSubstr;

/// The states at the rows' times, by the classical Runge–Kutta method, independently of the engine.
std::vector<Numbers> stepped(Numbers state, int rows, double interval, int substeps,
                             const std::function<Numbers(double, const Numbers&)>& rates) {
    const double h = interval / substeps;
    const auto moved = [&](Numbers from, double share, const Numbers& slope) {
        for (std::size_t k = 0; k < from.size(); ++k) from[k] += share * h * slope[k];
        return from;
    };
    std::vector<Numbers> states;
    for (int step = 0; step < rows * substeps; ++step) {
        if (step % substeps == 0) states.push_back(state);
        const double t = h * step;
        const Numbers a = rates(t + 1e-9 * h, state);  // just inside the step, for an input that jumps at its ends
        const Numbers b = rates(t + h / 2, moved(state, 0.5, a));
        const Numbers c = rates(t + h / 2, moved(state, 0.5, b));
        const Numbers d = rates(t + h - 1e-9 * h, moved(state, 1, c));
        state = moved(moved(moved(moved(state, 1.0 / 6, a), 1.0 / 3, b), 1.0 / 3, c), 1.0 / 6, d);
    }
    return states;
}

/// The free swing of `fitted_oscillator` with d = 0.1, in closed form.
double free_swing(double t, double c = 50) {
    return std::exp(-0.025 * t) * std::cos(std::sqrt(c / 2 - 0.025 * 0.025) * t);
}

Document oscillator_with_sensor() {
    Document document = document_from(fitted_oscillator);
    document.parameters.push_back({"y0", 0});
    document.outputs.set("y", "q+y0");
    return document;
}

Document rod_heated_by(const std::string& heat_flow) {
    return document_from(R"("parameters": {"k": 1, "h": 1, "T0": 20}, "inputs": {"P": 0}, "parts": [
        {"id": "rod", "type": "rod", "cells": 12, "capacity": 10, "conductance": "k", "loss": "h", "start": "T0",
         "right": {"heat_flow": 0}, "left": {"heat_flow": ")" +
                         heat_flow + R"("}}])");
}

double heater(double t) { return t < 100 || t > 300 ? 5 : 0; }

/// That rod with k = 2 and h = 0.02, every 2 s. The columns are two cells, and the heater if `with_heater`.
std::string rod_csv(const std::function<double(double)>& heat_flow, bool with_heater, int first_row = 0) {
    const std::vector<Numbers> states = stepped(Numbers(12, 20), 250, 2, 4, [&](double t, const Numbers& T) {
        Numbers rates;
        for (int i = 0; i < 12; ++i)
            rates.push_back(((i > 0 ? 2 * (T[i - 1] - T[i]) : heat_flow(t)) + (i < 11 ? 2 * (T[i + 1] - T[i]) : 0) -
                             0.02 * (T[i] - 20)) /
                            10);
        return rates;
    });
    std::mt19937 random(2);
    std::normal_distribution<double> noise(0, 0.01);
    std::string csv = with_heater ? "t,T2,T10,P\n" : "t,T2,T10\n";
    for (int row = first_row; row < 250; ++row) {
        Numbers line{2.0 * row, states[row][1] + noise(random), states[row][9] + noise(random)};
        if (with_heater) line.push_back(heat_flow(2.0 * row));
        append_csv_row(csv, line);
    }
    return csv;
}

constexpr const char* fitted_rotor = R"~("parameters": {"l": 0.3, "b": 0.02, "c": 0}, "parts": [
    {"id": "o", "type": "anchor", "at": [0, 0]},
    {"id": "a", "type": "link", "hinge": "o", "length": "l", "mass": 1, "com": "l", "inertia": 0, "coordinate": "phi"},
    {"id": "coil", "type": "torsion_spring", "from": "o", "to": "a", "stiffness": "c"},
    {"id": "pot", "type": "torsion_damper", "from": "o", "to": "a", "damping": "b"}])~";

/// Its angle as a sensor gives it that has `turn` to the turn, from `lowest` on.
std::string wrapped_csv(const std::string& header, Numbers start, double c, double turn, double lowest) {
    const std::vector<Numbers> states = stepped(std::move(start), 400, 0.02, 4, [&](double, const Numbers& x) {
        return Numbers{x[1], -9.81 / 0.3 * std::sin(x[0]) - (0.02 * x[1] + c * x[0]) / 0.09};
    });
    return noisy_csv({header}, 400, 0.02, 1e-4 * turn, [&](int row) {
        const double angle = states[row][0] * turn / (2 * std::numbers::pi);
        return Numbers{angle - turn * std::floor((angle - lowest) / turn)};
    });
}

}  // namespace

TEST(LongRecord, AQuickSwingIsNotFittedToItsAlias) {
    // Of every second row, the swing of 0.3 cycles a row would look like one of 0.2.
    const double c = 2 * std::pow(2 * std::numbers::pi * 300, 2);
    const std::string csv =
        noisy_csv({"q"}, 20'500, 1e-3, 1e-5, [&](int row) { return Numbers{1e-3 * free_swing(1e-3 * row, c)}; });
    expect_values(identify(measured(document_from(fitted_oscillator), csv, {{"c", 0.97 * c}}), FitMethod::simulation),
                  {c}, 1e-6);
}

TEST(LongRecord, EveryRowOfASlowSwingCounts) {
    constexpr int rows = 60'000;
    const std::string csv =
        noisy_csv({"q"}, rows, 2e-4, 0.01, [](int row) { return Numbers{0.3 * free_swing(2e-4 * row)}; });
    const SharedPlant plant = measured(document_from(fitted_oscillator), csv, {{"c", 20}}, 10, 1.0002);
    const Estimate estimate = identify(plant, FitMethod::simulation);
    EXPECT_EQ(estimate.fitted.times.size(), 45'000U);
    EXPECT_NEAR(estimate.parameters[0].value, 50, 4 * estimate.parameters[0].error.value());
    EXPECT_NEAR(estimate.start[0], 0.3 * free_swing(1.0002), 5e-4);
    EXPECT_NEAR(estimate.unfitted.rms(0), 0.01, 5e-4);
    const Estimate regressed = identify(plant, FitMethod::regressor);
    expect_values(regressed, {50}, 0.005);
    EXPECT_THAT(notes_of(regressed), HasSubstr("filtered for the regressor"));
}

TEST(LongRecord, AQuickPartOfAMeasuredForceIsNotAliasedIntoTheRegressor) {
    // F = sin 3t + 20·cos ωt, with ω such that every second row sees the second term as cos 3t.
    constexpr double interval = 1e-3;
    const double omega = std::numbers::pi / interval - 3;
    const std::string csv = noisy_csv({"q", "F"}, 21'000, interval, 1e-6, [&](int row) {
        const double t = interval * row;
        const auto response = [&](double w, double phase) {
            return std::sin(w * t + phase - std::atan2(0.1 * w, 50 - 2 * w * w)) / std::hypot(50 - 2 * w * w, 0.1 * w);
        };
        return Numbers{response(3, 0) + 20 * response(omega, std::numbers::pi / 2),
                       std::sin(3 * t) + 20 * std::cos(omega * t)};
    });
    expect_values(
        identify(measured(document_from(fitted_oscillator), csv, {{"c", 30}, {"d", 1}}), FitMethod::regressor),
        {50, 0.1}, 0.02);
}

TEST(MidRecord, ARodIsAsWarmAsItsHeaterHasMadeIt) {
    const Document rod = rod_heated_by("5*(1-step(t-100)+step(t-300))");
    // The range begins late, or the file does.
    for (const int first_row : {0, 40}) {
        const Estimate estimate = identify(
            measured(rod, rod_csv(heater, false, first_row), {{"k", 4}, {"h", 0.05}}, {}, 80), FitMethod::simulation);
        expect_values(estimate, {2, 0.02}, 0.005);
        EXPECT_EQ(estimate.fitted.times.front(), 80);
        EXPECT_THAT(notes_of(estimate), HasSubstr("a run that begins at 0 s"));
    }
}

TEST(MidRecord, ARodWithAnUnknownPastHasItsTemperaturesFittedAndApplied) {
    const auto heat_flow = [](double t) { return 3 + 2 * std::sin(t / 20); };
    const SharedPlant plant = measured(rod_heated_by("P"), rod_csv(heat_flow, true, 60), {{"k", 4}, {"h", 0.05}});
    const Estimate estimate = identify(plant, FitMethod::simulation);
    expect_values(estimate, {2, 0.02}, 0.01);
    EXPECT_THAT(notes_of(estimate), HasSubstr("whole state at 120 s was fitted"));
    const Table run = simulate(plant_from(with_estimate(*plant, estimate)), 20, 2, {"T2"});
    for (std::size_t row = 0; row < run.rows(); ++row)
        EXPECT_NEAR(run["T2"][row], estimate.fitted.measured[0][row], 0.04);
}

TEST(MidRecord, ARodThatStartsAsTheModelSaysKeepsThatStart) {
    const SharedPlant plant = measured(rod_heated_by("5*(1-step(t-100)+step(t-300))"), rod_csv(heater, false),
                                       {{"k", 4}, {"h", 0.05}, {"T0", 15}});
    const Estimate estimate = identify(plant, FitMethod::simulation);
    expect_values(estimate, {2, 0.02, 20}, 0.005);
    EXPECT_EQ(with_estimate(*plant, estimate).part("rod")->fields["start"].text(), "T0");
}

TEST(MidRecord, AControllerHasIntegratedItsErrorAlready) {
    Document document = document_from(fitted_oscillator);
    document.parts.push_back(document_from(R"("inputs": {"F": 0}, "parts": [{"id": "pi_control", "type": "controller",
        "input": "F", "error": 1, "proportional": 10, "integral": 8}])")
                                 .parts[0]);
    document.parts.back().fields.set("error", "1-q");
    const std::vector<Numbers> states = stepped({0, 0, 0}, 400, 0.03, 4, [](double, const Numbers& x) {
        return Numbers{x[1], (10 * (1 - x[0]) + 8 * x[2] - 50 * x[0] - 0.9 * x[1]) / 2, 1 - x[0]};
    });
    // With the rows before the range, and without them.
    for (const int lost : {0, 100}) {
        const std::string csv =
            noisy_csv({"q"}, 400 - lost, 0.03, 1e-3, [&](int row) { return Numbers{states[lost + row][0]}; });
        const SharedPlant plant = measured(document, csv, {{"c", 30}, {"d", 2}}, {}, 3 - 0.03 * lost);
        const Estimate estimate = identify(plant, FitMethod::simulation);
        expect_values(estimate, {50, 0.9}, 0.01);
        EXPECT_NEAR(estimate.start[2], states[100][2], 0.02);
    }
}

TEST(MidRecord, TheUnmeasuredMassesOfAChainAreInMotion) {
    constexpr int count = 12;
    const Document chain = document_from(R"~("parameters": {"c": 1, "d": 1}, "parts": [{"id": "row", "type": "chain",
        "count": 12, "mass": 1, "stiffness": "c", "damping": "d", "start": "0.1*step(3-i)"}])~");
    const auto displacement = [](int mass, double t) {
        double sum = 0;
        for (int mode = 1; mode <= count; ++mode) {
            const double angle = std::numbers::pi * mode / (count + 1);
            const double k = 4 * std::pow(std::sin(angle / 2), 2);
            const double decay = 0.3 * k / 2;
            const double omega = std::sqrt(40 * k - decay * decay);
            sum += 0.2 / (count + 1) * (std::sin(angle) + std::sin(2 * angle) + std::sin(3 * angle)) *
                   std::sin(mass * angle) * std::exp(-decay * t) *
                   (std::cos(omega * t) + decay / omega * std::sin(omega * t));
        }
        return sum;
    };
    for (const int lost : {0, 40}) {
        const std::string csv = noisy_csv({"q2", "q7"}, 300, 0.05, 1e-4, [&](int row) {
            return Numbers{displacement(2, 0.05 * (lost + row)), displacement(7, 0.05 * (lost + row))};
        });
        const SharedPlant plant = measured(chain, csv, {{"c", 30}, {"d", 0.5}}, {}, 2 - 0.05 * lost);
        const Estimate estimate = identify(plant, FitMethod::simulation);
        expect_values(estimate, {40, 0.3}, 0.02);
        EXPECT_THAT(notes_of(estimate), HasSubstr(lost == 0 ? "a run that begins" : "other values may explain"));
    }
}

TEST(FarFromZero, ASensorsZeroIsFoundAtAnyDistance) {
    for (const double zero : {0.1, -3.0, 512.0, 1e6}) {
        const std::string csv =
            noisy_csv({"y"}, 400, 0.05, 1e-3, [&](int row) { return Numbers{zero + 0.3 * free_swing(0.05 * row)}; });
        const Estimate estimate = identify(measured(oscillator_with_sensor(), csv, {{"c", 20}, {"d", 0.3}, {"y0", 0}}),
                                           FitMethod::simulation);
        expect_values(estimate, {50, 0.1, zero}, 0.01);
        EXPECT_NEAR(estimate.parameters[2].value, zero, 3e-4);
        EXPECT_TRUE(estimate.parameters[0].error && estimate.parameters[1].error) << zero;
        EXPECT_TRUE(estimate.offsets.empty());
    }
}

TEST(FarFromZero, AZeroThatTheModelLacksIsFittedReportedAndApplied) {
    for (const double zero : {0.03, -0.5, 700.0}) {
        const std::string csv =
            noisy_csv({"q"}, 400, 0.05, 1e-3, [&](int row) { return Numbers{zero + 0.3 * free_swing(0.05 * row)}; });
        const SharedPlant plant = measured(document_from(fitted_oscillator), csv, {{"c", 20}, {"d", 0.3}});
        const Estimate estimate = identify(plant, FitMethod::simulation);
        expect_values(estimate, {50, 0.1}, 0.01);
        EXPECT_THAT(notes_of(estimate), HasSubstr("the zero of the measured q is not the model's"));
        EXPECT_NEAR(with_estimate(*plant, estimate).measurements.channels.at(1).offset, -zero, 3e-4);
    }
}

TEST(FarFromZero, AConstantLoadMayHoldASmallSwingFarOut) {
    const std::string csv =
        noisy_csv({"q"}, 400, 0.05, 1e-5, [](int row) { return Numbers{80 + 0.003 * free_swing(0.05 * row)}; });
    const SharedPlant plant = measured(document_from(fitted_oscillator), csv, {{"c", 20}, {"d", 0.3}, {"F", 0}});
    expect_values(identify(plant, FitMethod::simulation), {50, 0.1, 4000}, 0.01);
}

TEST(RoundedTimes, ASwingIsFittedAtItsTrueTimes) {
    std::string csv = "t,q\n";
    for (int row = 0; row < 1000; ++row) append_csv_row(csv, Numbers{rounded(row / 30.0, 3), free_swing(row / 30.0)});
    for (const FitMethod method : {FitMethod::simulation, FitMethod::regressor}) {
        const Estimate estimate =
            identify(measured(document_from(fitted_oscillator), csv, {{"c", 20}, {"d", 1}}), method);
        expect_values(estimate, {50, 0.1}, 0.003);
        EXPECT_THAT(notes_of(estimate), HasSubstr("one row every 0.03333"));
    }
}

TEST(WrappedAngle, ARotorIsFittedFromAnySensorByBothMethods) {
    constexpr double radians = 2 * std::numbers::pi;
    Document rotor = document_from(fitted_rotor);
    rotor.outputs.set("counts", "phi*2048/pi");
    for (const auto& [header, turn, lowest] :
         {std::tuple("phi", radians, -radians / 2), std::tuple("phi (rad)", radians, 0.0),
          std::tuple("phi (°)", 360.0, -180.0), std::tuple("phi (°)", 360.0, 0.0), std::tuple("counts", 4096.0, 0.0)}) {
        const SharedPlant plant =
            measured(rotor, wrapped_csv(header, {0.1, 14}, 0, turn, lowest), {{"l", 0.5}, {"b", 0.1}});
        for (const FitMethod method : {FitMethod::simulation, FitMethod::regressor}) {
            const Estimate estimate = identify(plant, method);
            expect_values(estimate, {0.3, 0.02}, 0.01);
            EXPECT_THAT(notes_of(estimate), HasSubstr("wraps around")) << header;
        }
    }
}

TEST(WrappedAngle, ASwingAgainstASpringKeepsTheModelsZero) {
    const std::string csv = wrapped_csv("phi (°)", {-0.8, 0}, 2, 360, 0);
    const Estimate estimate =
        identify(measured(document_from(fitted_rotor), csv, {{"c", 1}, {"b", 0.1}}), FitMethod::simulation);
    expect_values(estimate, {2, 0.02}, 0.01);
    EXPECT_NEAR(estimate.start[0], -0.8, 0.001);
    EXPECT_TRUE(estimate.offsets.empty());
}

TEST(WrappedAngle, AnOutputThatWrapsByItselfIsLeftWrapped) {
    Document rotor = document_from(fitted_rotor);
    rotor.outputs.set("seen", "atan2(sin(phi),cos(phi))");
    const Experiment experiment = make_experiment(
        measured(rotor, wrapped_csv("seen (rad)", {0.1, 14}, 0, 2 * std::numbers::pi, -std::numbers::pi), {}));
    EXPECT_LT(std::ranges::max(experiment.records.at(0).values), 3.2);
    EXPECT_TRUE(experiment.notes.empty());
}

}  // namespace oscilla::test
