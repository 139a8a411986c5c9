#include "core/charts/control_charts.h"

#include <gmock/gmock.h>

#include "core/analysis/design/controllers.h"
#include "core/charts/block_diagram.h"
#include "core/playback/player.h"
#include "tests/core/analysis/textbook_models.h"

namespace oscilla::test {
namespace {

/// Of a free mass that starts at 1, under an observer with a double pole at −10.
double position_error(double time) { return (1 - 10 * time) * std::exp(-10 * time); }

Estimator free_mass_estimator(const SharedPlant& plant) {
    return estimator_of(design_observer(plant, {}, "q", PoleList(2, {-10, 0})));
}

TEST(Estimate, ItsErrorDiesOutByTheObserversPolesWhateverTheInput) {
    for (const char* force : {"0", "40*sin(30*t)", "50*step(t - 0.123)"}) {
        const SharedPlant plant = oscillator(1, 0, 0, force, 1);
        Trajectory motion{Script(*plant)};
        Trajectory estimate{Script(*plant)};
        estimate.estimate_with(free_mass_estimator(plant));
        for (int k = 0; k <= 40; ++k) {
            motion.seek(0.025 * k);
            estimate.seek(0.025 * k);
            EXPECT_NEAR(motion.state()[0] - estimate.state()[0], position_error(0.025 * k), 1e-4) << force;
        }
    }
}

TEST(Estimate, IsTheSameInWhateverOrderItIsAskedFor) {
    const SharedPlant plant = oscillator(1, 0, 0, "sin(3*t)", 1);
    Trajectory direct{Script(*plant)};
    Trajectory scrubbed{Script(*plant)};
    direct.estimate_with(free_mass_estimator(plant));
    scrubbed.estimate_with(free_mass_estimator(plant));
    for (const double time : {0.7, 5.0, 0.01, 3.3, 2.0}) scrubbed.seek(time);
    direct.seek(2);
    EXPECT_EQ(scrubbed.state(), direct.state());
}

TEST(Estimate, FollowsAPullThatItIsNotToldOf) {
    const SharedPlant plant = oscillator(1, 0, 0);
    FrameRequest request{.plant = plant, .time = 1, .playing = true};
    request.companions = {std::make_shared<const Companion>(
        Companion{.script = Script(*plant), .estimator = free_mass_estimator(plant)})};
    Player player;
    const auto states_at = [&](double time) {
        request.time = time;
        const Frame frame = player.serve(request, std::chrono::hours(1));
        return std::pair(frame.run.instant.state, frame.companions.at(0).instant.state);
    };
    states_at(1);
    request.pull = Pull{.part = 1, .target = {3, 0}, .stiffness = 20, .damping = 2};
    const auto [pulled, lagging] = states_at(1.2);
    EXPECT_GT(pulled[1] - lagging[1], 1);
    request.pull.reset();
    const auto [coasting, caught_up] = states_at(4);
    EXPECT_GT(coasting[1], 3);
    EXPECT_NEAR(caught_up[1], coasting[1], 1e-3);
    request.change = FrameRequest::Change::reset;
    EXPECT_EQ(states_at(4).second[0], 0);
}

TEST(MarginMarks, SpanFromTheCurveToTheCriticalLine) {
    // L = 3/(s·(s + 1)·(s + 2)) is −1/2 at ω = √2.
    const SharedPlant plant = plant_from(with_pid(*oscillator(1, 3, 2)->document, {"F", "q", 0, {0, 3, 0}}));
    const ControlLoop loop = break_loop(plant, {}, "F");
    const MarginCharts charts = margin_charts(loop, find_margins(loop));
    const auto named = [](const Chart& chart, const std::string& start) {
        const auto found = std::ranges::find_if(
            chart.curves, [&](const Curve& curve) { return plain_text(curve.name).starts_with(start); });
        return found != chart.curves.end() ? *found : Curve();
    };
    const Curve bar = named(charts.magnitude, "gain margin 2");
    EXPECT_NEAR(bar.x.at(0), std::sqrt(2.0) / (2 * pi), 1e-10);
    EXPECT_NEAR(bar.y.at(0) - bar.y.at(1), 0.5, 1e-10);
    EXPECT_EQ(named(charts.phase, "phase margin").y.at(0), -180);
    EXPECT_NEAR(named(charts.nyquist, "gain margin 2").x.at(1), -0.5, 1e-10);
}

TEST(LoopDiagram, HasTheControllersTermsAndThePlantsTransferFunction) {
    const SharedPlant plant = plant_from(with_pid(*oscillator(2, 6, 4)->document, {"F", "q", 1, {10, 6, 0}, 50}));
    std::vector<Message> notes;
    const BlockDiagram diagram = *block_diagram_chart(plant, {}, "F", notes).diagram;
    EXPECT_EQ(to_text(*diagram.set_point) + " " + to_text(*diagram.measured) + " " + to_text(*diagram.integral),
              "w q K_I");
    EXPECT_FALSE(diagram.derivative || diagram.law);
    EXPECT_EQ(to_text(*diagram.low), "-50");
    EXPECT_THAT(diagram.numerator, testing::Pointwise(testing::DoubleNear(1e-12), {0.5}));
    EXPECT_THAT(diagram.denominator, testing::Pointwise(testing::DoubleNear(1e-12), {1.0, 3.0, 2.0}));
    EXPECT_EQ(diagram.values.size(), 3);
    EXPECT_TRUE(notes.empty());
}

}  // namespace
}  // namespace oscilla::test
