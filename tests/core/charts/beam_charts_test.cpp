#include <numbers>

#include <gmock/gmock.h>

#include "core/charts/linear_charts.h"
#include "core/charts/plot_chart.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using std::numbers::pi;

/// Its first mode is sin(π·z/2) at 1 rad/s.
SharedPlant pinned_beam_with(const std::string& others) {
    return plant_from(
        R"json("gravity": 0, "parts": [{"id": "b", "type": "beam", "length": 2, "elements": 8, "left": "pinned",
        "right": "pinned", "bending_stiffness": "(2/pi)^4", "mass_per_length": 1, "start": "0.1*sin(pi*z/2)"})json" +
        others + "]");
}

Chart chart_of_modes(const SharedPlant& plant, int count) {
    const LinearModel model = linearise(plant);
    return mode_chart(model, find_modes(model).vibrations, true, 0, count);
}

}  // namespace

TEST(BeamCharts, ProfileAndMapShowAStandingWave) {
    const SharedPlant plant = pinned_beam_with("");
    Trajectory trajectory{Script(*plant)};
    Track run{.recording = record(trajectory, {.rows = {"b"}}, 0, 2)};
    run.instant = observe(plant, trajectory.time(), trajectory.state());
    const Curve profile = plot_chart({PlotKind::profile, {}, "b"}, {run}).curves.at(0);
    EXPECT_EQ(profile.x.front(), 0);
    EXPECT_EQ(profile.x.back(), 2);
    for (std::size_t k = 0; k < profile.x.size(); ++k)
        EXPECT_NEAR(profile.y[k], 0.1 * std::sin(pi * profile.x[k] / 2) * std::cos(run.instant.time), 2e-5);
    const ColourMap map = plot_chart({PlotKind::map, {}, "b"}, {run}).map.value_or(ColourMap());
    ASSERT_GT(map.rows * map.columns, 1000);
    for (int k = 0; k < map.rows * map.columns; k += 37) {
        const int row = k / map.columns;
        const double z = std::lerp(map.y_low, map.y_high, (row + 0.5) / map.rows);
        const double t = std::lerp(map.x_low, map.x_high, (k % map.columns + 0.5) / map.columns);
        EXPECT_NEAR(map.values[k], 0.1 * std::sin(pi * z / 2) * std::cos(t), 2e-5);
    }
}

TEST(BeamCharts, ModesAreSinesAlongAPinnedBeam) {
    const Chart chart = chart_of_modes(pinned_beam_with(""), 2);
    ASSERT_EQ(chart.curves.size(), 2U);
    for (int mode = 0; mode < 2; ++mode) {
        const Curve& curve = chart.curves[mode];
        for (std::size_t k = 0; k < curve.x.size(); ++k)
            EXPECT_NEAR(curve.y[k], std::copysign(1, curve.y[1]) * std::sin((mode + 1) * pi * curve.x[k]), 2e-3);
    }
}

TEST(BeamCharts, AMassOnASpringIsARingAtItsPlace) {
    const SharedPlant plant =
        pinned_beam_with(R"(, {"id": "m", "type": "mass", "at": [1, -1], "track": "-pi/2", "mass": 0.2},
        {"id": "s", "type": "spring", "from": {"part": "b", "at": [1, 0]}, "to": "m", "stiffness": 0.2})");
    const Chart chart = chart_of_modes(plant, 2);
    ASSERT_EQ(chart.curves.size(), 4U);
    for (int mode = 0; mode < 2; ++mode) {
        const Curve& line = chart.curves[mode];
        const Curve& ring = chart.curves[2 + mode];
        EXPECT_THAT(ring.x, testing::ElementsAre(0.5));
        // Tuned to 1 rad/s, it moves 1/(1 − ω²) times as far as its spring's other end.
        EXPECT_NEAR(line.y[line.y.size() / 2] / ring.y.at(0), 1 - find_modes(linearise(plant)).vibrations[mode].value,
                    1e-9);
    }
}

TEST(BeamCharts, AChainBesideABeamRunsFromItsWall) {
    const Chart chart = chart_of_modes(
        pinned_beam_with(R"(, {"id": "c", "type": "chain", "count": 2, "mass": 100, "stiffness": 1, "right": "free"})"),
        1);
    EXPECT_THAT(chart.curves.at(0).y, testing::Pointwise(testing::DoubleNear(1e-9), {0.0, std::numbers::phi - 1, 1.0}));
    EXPECT_THAT(chart.curves.at(1).x, testing::ElementsAre(0.5, 1));
}

}  // namespace oscilla::test
