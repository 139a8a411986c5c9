#include <numbers>
#include <numeric>

#include "core/base/numbers.h"
#include "core/identification/conditioning/decimation.h"
#include "core/identification/conditioning/rounded_times.h"
#include "core/identification/conditioning/unwrapping.h"
#include "tests/core/identification/fit_support.h"

namespace oscilla::test {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

std::vector<std::size_t> counted(std::size_t count) {
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

/// A sine with a period of so many rows, a slow one beside it, and white noise.
Experiment sampled_sine(std::size_t rows, double period, double slow_amplitude = 0) {
    std::mt19937 random(3);
    std::normal_distribution<double> noise(0, 0.02);
    Experiment experiment{.range = {0, rows}, .records = {{"q"}}};
    for (std::size_t row = 0; row < rows; ++row) {
        const double t = experiment.times.emplace_back(static_cast<double>(row));
        experiment.records[0].values.push_back(std::sin(full_turn * t / period + 1) +
                                               slow_amplitude * std::sin(t / 3000) + noise(random));
    }
    return experiment;
}

}  // namespace

TEST(Decimation, NoSineIsLeftWithTooFewRowsAPeriod) {
    for (const double period : {2.0, 2.5, 3.0, 4.0, 7.0, 20.0, 25.0, 100.0, 1000.0}) {
        for (const double slow_amplitude : {0.0, 10.0}) {
            const Decimation fewer = decimated(sampled_sine(20'000, period, slow_amplitude), 1000);
            EXPECT_LE(static_cast<double>(fewer.factor), std::max(period / 10, 1.0)) << period;
        }
    }
}

TEST(Decimation, ASlowSineKeepsItsValuesAndLosesItsNoise) {
    const Decimation fewer = decimated(sampled_sine(20'000, 4000), 800);
    EXPECT_EQ(fewer.factor, 25U);
    std::vector<double> exact;
    for (const double t : fewer.experiment.times) exact.push_back(std::sin(full_turn * t / 4000 + 1));
    EXPECT_NEAR(rms_between(fewer.experiment.records[0].values, exact), 0.02 / 5, 0.0005);
}

TEST(Decimation, AQuickInputKeepsTheRowsOfASlowSignal) {
    Experiment experiment = sampled_sine(20'000, 4000);
    experiment.inputs = sampled_sine(20'000, 20).records;
    EXPECT_LE(decimated(experiment, 1000).factor, 2U);
}

TEST(Decimation, APlotOfADenseOscillationFillsItsEnvelope) {
    const auto value = [](std::size_t row) { return std::sin(full_turn * static_cast<double>(row) / 100); };
    const std::vector<std::size_t> rows = plotted_rows({0, 99'999}, 1000, value);  // one period in each stretch
    EXPECT_LE(rows.size(), 3000U);
    EXPECT_TRUE(std::ranges::is_sorted(rows));
    EXPECT_EQ(std::ranges::count_if(rows, [&](std::size_t row) { return row % 100 == 25; }), 1000);
    EXPECT_EQ(std::ranges::count_if(rows, [&](std::size_t row) { return row % 100 == 75; }), 1000);
    EXPECT_NEAR(std::ranges::count_if(rows, [&](std::size_t row) { return std::abs(value(row)) < 0.5; }), 333, 60);
}

TEST(RoundedTimes, EvenTimesComeBackHoweverTheyWereWritten) {
    const std::vector<std::function<double(double)>> writers{
        [](double t) { return rounded(t, 3); }, [](double t) { return rounded(t, 2); },
        [](double t) { return std::round(100 * t) / 100; }, [](double t) { return std::floor(t); },
        [](double t) { return std::floor(10 * t) / 10; }};
    std::mt19937 random(5);
    std::uniform_real_distribution<double> uniform(0, 1);
    for (int trial = 0; trial < 100; ++trial) {
        const double interval = 0.022 + 0.005 * uniform(random) + 0.01 * (trial % 4);
        const double first = trial % 3 == 0 ? 0 : 3 * uniform(random);
        std::vector<double> times(1500);
        for (int k = 0; k < 1500; ++k) times[k] = writers[trial % writers.size()](first + interval * k);
        const std::optional<TimeRepair> repair = repair_rounded_times(times, counted(times.size()));
        ASSERT_TRUE(repair && repair->interval) << trial;
        EXPECT_NEAR(times.back() - times.front(), 1499 * interval, interval) << trial;
    }
}

TEST(RoundedTimes, TrulyUnevenTimesAndLostRowsAreLeftAlone) {
    std::mt19937 random(6);
    std::vector<double> jittered, with_lost_row, with_lost_rows;
    for (int k = 0; k < 500; ++k) {
        jittered.push_back(20 * k + static_cast<double>(random() % 7));
        if (k != 250) with_lost_row.push_back(k);
        if (random() % 20 != 0) with_lost_rows.push_back(k);
    }
    for (std::vector<double> times : {jittered, with_lost_row, with_lost_rows})
        EXPECT_FALSE(repair_rounded_times(times, counted(times.size())));
}

TEST(RoundedTimes, UnevenRowsThatShareATimeAreSpreadOverIt) {
    std::vector<double> exact, times;
    for (int k = 0; k < 600; ++k) times.push_back(std::round(exact.emplace_back(0.1 * k + 1e-4 * k * k)));
    const std::optional<TimeRepair> repair = repair_rounded_times(times, counted(times.size()));
    ASSERT_TRUE(repair);
    EXPECT_FALSE(repair->interval);
    EXPECT_LT(rms_between(times, exact), 0.06);  // as written, it is 1/√12
}

TEST(Unwrapping, ARotorKeepsItsTurnsInAnyRangeAndAcrossAGap) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> uniform(-1, 1);
    for (int trial = 0; trial < 60; ++trial) {
        const double turn = trial % 2 == 0 ? full_turn : 360;
        const double lowest = trial % 4 < 2 ? 0 : -turn / 2;
        const double speed = 0.3 * uniform(random);
        std::vector<double> times, exact, angles;
        for (int k = 0; k < 200; ++k) {
            times.push_back(k);
            exact.push_back(turn * (0.1 + speed * k + 0.05 * std::sin(0.3 * k)));
            angles.push_back(k > 100 && k < 110 ? NAN : exact[k] - turn * std::floor((exact[k] - lowest) / turn));
        }
        EXPECT_TRUE(lies_within_a_turn(angles, turn));
        const Unwrapping done = unwrap(times, angles, turn);
        EXPECT_LT(rms_between(angles, exact), 1e-9) << trial;
        EXPECT_FALSE(done.doubtful) << trial;
    }
}

TEST(Unwrapping, ATrueJumpAndASwingAcrossAGapAreLeftAlone) {
    const std::vector<double> set_point{-100, -100, -100, 100, 100, 100};
    const std::vector<double> swing{100, 110, 115, -115, -110, -100};
    std::vector<double> angles = set_point;
    EXPECT_EQ(unwrap(std::vector<double>{0, 1, 2, 3, 4, 5}, angles, 360).jumps, 0);
    EXPECT_EQ(angles, set_point);
    angles = swing;
    EXPECT_EQ(unwrap(std::vector<double>{0, 1, 2, 30, 31, 32}, angles, 360).jumps, 0);
    EXPECT_EQ(angles, swing);
}

TEST(Unwrapping, NearlyHalfATurnBetweenRowsIsCalledDoubtful) {
    std::vector<double> angles{0, 100, 230, 40, 200};
    EXPECT_EQ(unwrap(std::vector<double>{0, 1, 2, 3, 4}, angles, 360).doubtful, 3);
}

}  // namespace oscilla::test
