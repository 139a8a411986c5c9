#include <random>
#include <set>

#include <gmock/gmock.h>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/runs/poincare.h"
#include "core/analysis/runs/spectrum.h"
#include "core/analysis/runs/sweep.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

double measured(const SharedPlant& plant, const char* measure, double duration) {
    return measure_run(plant, {parse_measure(measure)}, duration).values[0];
}

TEST(Measure, AStepResponseHasTheTextbookOvershoot) {
    const double zeta = 0.2;
    const SharedPlant plant = oscillator(2, 4, 50, "50");
    EXPECT_NEAR(measured(plant, "max(q)", 300), 1 + std::exp(-pi * zeta / std::sqrt(1 - zeta * zeta)), 1e-8);
    EXPECT_NEAR(measured(plant, "final(2*q)", 30), 2, 1e-8);
}

TEST(Measure, ASineHasItsExtremesMeanAndRootMeanSquare) {
    const SharedPlant plant = oscillator(1, 0, 4 * pi * pi, "0", 3);
    EXPECT_NEAR(measured(plant, "min(q_dot)", 4), -6 * pi, 1e-6);
    EXPECT_NEAR(measured(plant, "rms(q)", 4), 3 / std::sqrt(2), 1e-7);
    EXPECT_NEAR(measured(plant, "mean(q + 1)", 4), 1, 1e-7);
    EXPECT_NEAR(measured(plant, "amplitude(q + 1)", 4), 3, 1e-7);
    EXPECT_TRUE(std::isnan(measured(plant, "settling(q)", 4)));
}

TEST(Measure, AnExponentialSettlesAfterLnFiftyTimeConstants) {
    EXPECT_NEAR(measured(uniform_rod(1, held_ends), "settling(T1)", 1), std::log(50) / 40, 1e-7);
}

/// 1 kg falls from 2 m under g = 10, hits the floor at t = √0.4 s, and keeps half its speed.
SharedPlant dropped_ball() {
    return plant_from(R"~("gravity": 10, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "track": "pi/2", "start": 2},
        {"id": "floor", "type": "stop", "on": "q", "min": 0, "restitution": 0.5}])~");
}

TEST(Measure, SeesBothSidesOfAnImpact) {
    const double speed = std::sqrt(40.0);
    for (const double duration : {0.8, 7.0, 100.0}) {
        EXPECT_NEAR(measured(dropped_ball(), "max(energy.kinetic)", duration), 20, 1e-7);
        EXPECT_NEAR(measured(dropped_ball(), "min(q_dot)", duration), -speed, 1e-7);
        EXPECT_NEAR(measured(dropped_ball(), "max(q_dot)", duration), speed / 2, 1e-7);
    }
    EXPECT_NEAR(measured(dropped_ball(), "amplitude(q_dot)", 0.8), 0.75 * speed, 1e-7);
    // The fifth flight begins and ends at 1/32 of the speed, and is the last to leave the band of 2 %.
    EXPECT_NEAR(measured(dropped_ball(), "settling(q_dot)", 100), speed / 10 * (3 - 1.0 / 16), 1e-7);
}

TEST(Measure, SeesBothSidesOfAJumpOfAnInput) {
    const SharedPlant plant = oscillator(1, 0, 0, "t*step(1.3-t)");
    EXPECT_NEAR(measured(plant, "max(F)", 50), 1.3, 1e-10);
    EXPECT_NEAR(measured(plant, "max(q_ddot)", 50), 1.3, 1e-10);
    EXPECT_NEAR(measured(plant, "settling(F)", 50), 1.3, 1e-10);
    EXPECT_NEAR(measured(plant, "amplitude(t)", 7.77), 7.77 / 8, 1e-12);
}

TEST(Measure, FollowsTheJumpsAndKinksOfItsOwnFormula) {
    const SharedPlant plant = oscillator(1, 0, 1, "0", 1);  // q = cos t
    EXPECT_NEAR(measured(plant, "max(q*step(0.3-q))", 2 * pi), 0.3, 1e-8);
    EXPECT_NEAR(measured(plant, "mean(step(q-0.5))", 2 * pi), 1.0 / 3, 1e-8);
    EXPECT_NEAR(measured(plant, "rms(step(q-0.5))", 2 * pi), std::sqrt(1.0 / 3), 1e-8);
    EXPECT_NEAR(measured(plant, "min(abs(q-0.2))", 9), 0, 1e-8);
    EXPECT_NEAR(measured(plant, "max(sqrt(abs(q)))", 9), 1, 1e-8);
}

TEST(Measure, FindsRandomPulsesOfItsOwnFormulaOrOfAnOutput) {
    std::mt19937 random(5);
    for (int round = 0; round < 8; ++round) {
        const std::string centre = exact_text(std::uniform_real_distribution(1.0, 99.0)(random));
        const double width = std::pow(10, std::uniform_real_distribution(-5.0, -1.0)(random));
        const std::string x = "((q-" + centre + ")/" + exact_text(width) + ")";
        const std::string edge = "-step(" + x + "-1)";
        const std::string window = ("step(1+" + x + ")").append(edge);
        for (const auto& [pulse, area] : {std::pair("exp(-" + x + "^2)", std::sqrt(pi)),
                                          {"step(1-abs" + x + ")", 2},
                                          {window, 2},
                                          {"max(0,1-abs" + x + ")", 1}}) {
            const SharedPlant plant = plant_from(R"("outputs": {"y": ")" + pulse + R"("},
                "parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "start_rate": 1}])");
            const Measured found = measure_run(plant, {{Statistic::max, "y"}, {Statistic::mean, pulse}}, 100);
            EXPECT_NEAR(found.values[0], 1, 1e-6) << pulse;
            EXPECT_NEAR(100 * found.values[1] / width, area, 1e-5) << pulse;
        }
    }
}

TEST(Poincare, ACrossingJustBeforeAnImpactCounts) {
    std::vector<double> times;
    poincare_section(dropped_ball(), {.trigger = "-q_dot", .level = 6.3245, .duration = 100},
                     [&](std::span<const double> row) { times.push_back(row[0]); });
    EXPECT_THAT(times, testing::ElementsAre(testing::DoubleNear(0.63245, 1e-9)));
}

TEST(Sweep, TwoParametersFillAGridInOrder) {
    const std::vector<SweepRun> runs =
        sweep(oscillator(1, 0, 1, "0", 1), {.axes = {parse_sweep_axis("m=1:4:2"), parse_sweep_axis("c=1:100:3:log")},
                                            .measures = {parse_measure("max(q_dot)")},
                                            .duration = 15,
                                            .curve_points = 4,
                                            .poles = true,
                                            .threads = 3});
    ASSERT_EQ(runs.size(), 6);
    for (std::size_t k = 0; k < runs.size(); ++k) {
        EXPECT_THAT(runs[k].settings, testing::ElementsAre(k < 3 ? 1 : 4, std::pow(10, k % 3)));
        const double omega = std::sqrt(runs[k].settings[1] / runs[k].settings[0]);
        EXPECT_NEAR(runs[k].measured.values[0], omega, 1e-6);
        EXPECT_NEAR(runs[k].measured.curve.at(3), -omega * std::sin(15 * omega), 1e-5);
        EXPECT_NEAR(runs[k].poles.at(0).imag(), omega, 1e-12);
    }
}

TEST(Sweep, ChaosComesOutTheSameOnAnyNumberOfThreads) {
    const SharedPlant plant = plant_from(load_model("example:double-pendulum"));
    SweepRequest request{
        .axes = {{"m2", 0.5, 2, 8}}, .measures = {parse_measure("max(gamma)")}, .duration = 5, .threads = 1};
    const std::vector<SweepRun> alone = sweep(plant, request);
    request.threads = 4;
    const std::vector<SweepRun> shared = sweep(plant, request);
    for (std::size_t k = 0; k < 8; ++k) EXPECT_EQ(shared.at(k).measured.values, alone.at(k).measured.values);
}

TEST(Sweep, AFailedRunIsAGapAndTheOthersGoOn) {
    const std::vector<SweepRun> runs =
        sweep(oscillator(1, 0, 1, "0", 1), {{{"m", 1, -1, 3}, {"c", -1e6, 1, 2}}, {parse_measure("max(q)")}, 1});
    EXPECT_THAT(describe(*runs[0].failure), HasSubstr("blows up"));
    EXPECT_EQ(runs[1].measured.values[0], 1);
    EXPECT_FALSE(runs[1].failure);
    EXPECT_THAT(describe(*runs[3].failure), HasSubstr("must be greater than 0"));
    EXPECT_TRUE(std::isnan(runs[3].measured.values[0]));
}

TEST(Sweep, MayVaryTheNumberOfCells) {
    const std::vector<SweepRun> runs =
        sweep(plant_from(load_model("example:heat-rod")), {{{"N", 1, 30, 2}}, {parse_measure("min(T25)")}, 1e-6});
    EXPECT_THAT(describe(*runs[0].failure), HasSubstr("'T25' is not known"));
    EXPECT_NEAR(runs[1].measured.values[0], 20, 1e-6);
}

TEST(Sweep, IsCancelledInTheMiddleOfARun) {
    const auto cancel = [](int, int) { throw Error(say("cancelled.")); };
    EXPECT_EQ(refusal_of([&] {
                  sweep(oscillator(1, 0, 1, "0", 1), {{{"c", 1, 2, 1000}}, {parse_measure("max(q)")}, 1e7}, cancel);
              }).find("cancelled"),
              0);
}

TEST(Sweep, RefusesWhatItCannotRead) {
    for (const char* axis : {"c", "c=1:2", "c=1:2:0", "c=1:2:2.5", "c=1:x:3", "c=1:2:3:lin"})
        EXPECT_THAT(refusal_of([&] { parse_sweep_axis(axis); }), HasSubstr(axis));
    EXPECT_THAT(refusal_of([] { parse_measure("top(q)"); }), HasSubstr("is no measure"));
    EXPECT_THAT(refusal_of([] { sweep(oscillator(1, 0, 1), {{{"k", 1, 2, 2}}}); }), HasSubstr("no parameter 'k'"));
    EXPECT_THAT(refusal_of([] {
                    sweep(oscillator(1, 0, 1), {{{"c", 1, 2, 2}}, {parse_measure("max(p)")}, 1});
                }),
                HasSubstr("'p' is not known"));
}

TEST(Spectrum, BeatsAreTwoPeaksOfHalfTheHeightAtTheModesFrequencies) {
    Document document = load_model("example:beats");
    document.part("pendulum1")->fields.set("start", 0.002);
    std::vector<Spectrum::Peak> peaks = run_spectrum(plant_from(document), "phi1", 0, 120).peaks(5);
    ASSERT_EQ(peaks.size(), 2);
    std::ranges::sort(peaks, {}, &Spectrum::Peak::frequency);
    EXPECT_NEAR(peaks[0].frequency, std::sqrt(9.81) / (2 * pi), 1e-4);
    EXPECT_NEAR(peaks[1].frequency, std::sqrt(9.81 + 2 * 1.5) / (2 * pi), 1e-4);
    for (const Spectrum::Peak& peak : peaks) EXPECT_NEAR(peak.amplitude, 0.001, 3e-6);
}

TEST(Spectrum, AFastSwingInALongRunLeavesNoAlias) {
    const Spectrum spectrum =
        run_spectrum(oscillator(1, 0, std::pow(2 * pi * 250, 2), "0", 1), "q + 7", 0, 10, {.tolerance = 1e-6});
    EXPECT_NEAR(spectrum.peaks(1).at(0).frequency, 250, 0.01);
    EXPECT_LT(spectrum.amplitudes[0], 1e-6);
}

std::vector<std::vector<double>> section_of(const SharedPlant& plant, const SectionRequest& request) {
    std::vector<std::vector<double>> rows;
    poincare_section(plant, request, [&](std::span<const double> row) { rows.emplace_back(row.begin(), row.end()); });
    return rows;
}

TEST(Poincare, APendulumPassesTheBottomAtTheSpeedOfItsFall) {
    const auto rows = section_of(pendulum("0", 2), {.trigger = "phi", .columns = {"phi_dot"}, .duration = 20});
    const double period = 4 / std::sqrt(5.0) * std::comp_ellint_1(std::sin(1.0));
    ASSERT_EQ(rows.size(), 5);
    for (std::size_t k = 0; k < rows.size(); ++k) {
        EXPECT_NEAR(rows[k][0], (static_cast<double>(k) + 0.75) * period, 1e-6);
        EXPECT_NEAR(rows[k][1], std::sqrt(10 * (1 - std::cos(2.0))), 1e-7);
    }
}

TEST(Poincare, UnderAStroboscopeARegularMotionIsOnePointAndChaosIsMany) {
    const auto distinct = [](double torque) {
        Document document = load_model("example:chaos");
        set_value(document, "a", torque);
        std::set<long> places;
        for (const auto& row : section_of(plant_from(document), {"t", 0, 1 / 0.3323, {"phi"}, 100, 250})) {
            EXPECT_LE(std::abs(row[1]), pi);
            places.insert(std::lround(row[1] * 1000));
        }
        return places.size();
    };
    EXPECT_EQ(distinct(5), 1);
    EXPECT_GT(distinct(14.7), 40);
}

TEST(Twins, PartInChaosAndStayTogetherInARegularSwing) {
    const auto spread = [](const SharedPlant& plant) {
        const std::vector<SharedPlant> twins = twins_of(*plant, 2, 1e-6);
        return std::abs(simulate(twins[0], 20, 20)["phi"][1] - simulate(twins[1], 20, 20)["phi"][1]);
    };
    EXPECT_GT(spread(plant_from(load_model("example:double-pendulum"))), 0.01);
    EXPECT_THAT(spread(pendulum("0", 1)), testing::AllOf(testing::Gt(0), testing::Lt(1e-4)));
}

TEST(Sweep, SaysWhichMeasuresLeaveOutTheImpulsesOfImpacts) {
    const SharedPlant plant = plant_from(R"("parameters": {"h": 1}, "outputs": {"load": "2*s.force"}, "parts": [
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "track": "pi/2", "start": "h"},
        {"id": "s", "type": "stop", "on": "q", "min": 0, "restitution": 0.5}])");
    SweepRequest request{{{"h", 0, 1, 2}}, {}, 2};
    for (const char* measure : {"mean(s.force)", "max(q)", "rms(q_ddot/9.81)", "final(q_ddot)", "max(load)"})
        request.measures.push_back(parse_measure(measure));
    const std::vector<SweepRun> runs = sweep(plant, request);
    EXPECT_TRUE(sweep_notes({runs[0]}).empty());  // it lies on the stop
    EXPECT_THAT(spell(sweep_notes(runs).at(0)), HasSubstr("of mean(s.force), rms(q_ddot/9.81), max(load)."));
}

}  // namespace
}  // namespace oscilla::test
