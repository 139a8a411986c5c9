#include <numbers>

#include "tests/app/run_events.h"

/// What the lesson on impact and friction tells its students, each claim at the step that makes it.
namespace oscilla::test {
namespace {

using std::numbers::pi;

void expect_cart_speeds(const SharedPlant& plant, double first, double second) {
    EXPECT_NEAR(value_at(plant, "x1_dot", 2.4), first, 1e-9);
    EXPECT_NEAR(value_at(plant, "x2_dot", 2.4), second, 1e-9);
    EXPECT_LT(simulate(plant, 2.4, 0.3, {"momentum.x"}).distance("momentum.x", [](double) { return 1; }), 1e-9);
}

}  // namespace

TEST(ImpactLesson, CartsKeepTheirMomentumAndLoseWhatTheRestitutionSays) {
    expect_cart_speeds(claiming("impact", 1, "The first stops, and the second goes on at 1 m/s"), 0, 1);
    expect_cart_speeds(claiming("impact", 2, "comes back at 0.5 m/s, and the second goes on at 0.5"), -0.5, 0.5);
    expect_cart_speeds(claiming("impact", 3, "both go on at 0.25 m/s"), 0.25, 0.25);
    EXPECT_NEAR(value_at(claiming("impact", 3, "only 0.375 J"), "energy.kinetic", 2), 0.5 - 0.375, 1e-9);
    const std::vector<ContactEvent> impacts =
        events_of_part(claiming("impact", 4, "shows 0.281 J"), "bumper", ContactEvent::Kind::impact, 2.5);
    ASSERT_EQ(impacts.size(), 1U);
    EXPECT_NEAR(impacts[0].energy_lost, 0.75 * 0.375, 1e-9);
    EXPECT_NEAR(impacts[0].energy_lost, 0.281, 0.0005);
}

TEST(ImpactLesson, BouncesShrinkAndComeToAnEnd) {
    const double fall = std::sqrt(2 / 9.81);
    EXPECT_NEAR(fall, 0.452, 0.0005);
    EXPECT_NEAR(value_at(claiming("impact", 5, "To 0.64 m"), "floor.gap", 1.8 * fall), 0.64, 1e-8);
    EXPECT_NEAR(9 * fall, 4.06, 0.005);
    const SharedPlant ball = claiming("impact", 6, "after 4.06 s");
    EXPECT_NEAR(events_of_part(ball, "floor", ContactEvent::Kind::impact, 5).back().time, 9 * fall, 1e-3);
    EXPECT_NEAR(value_at(ball, "floor.force", 4.1), 2 * 9.81, 1e-9);
}

TEST(ImpactLesson, StaticFrictionIsOnlyWhatEquilibriumNeeds) {
    const SharedPlant resting = claiming("impact", 7, "3.41 N, just what balances");
    EXPECT_NEAR(value_at(resting, "rough.force", 1), 2 * 9.81 * std::sin(pi / 18), 1e-9);
    EXPECT_NEAR(value_at(resting, "rough.force", 1), 3.41, 0.005);
    EXPECT_NEAR(value_at(claiming("impact", 7, "19.3 N"), "block.normal", 1), 19.3, 0.05);
    EXPECT_NEAR(0.5 * value_at(claiming("impact", 7, "9.66 N"), "block.normal", 1), 9.66, 0.005);
    EXPECT_NEAR(std::atan(0.5) * 180 / pi, 26.6, 0.05);
    EXPECT_NEAR(value_at(claiming("impact", 8, "26.6°", {{"alpha", std::atan(0.5) - 1e-5}}), "s_dot", 5), 0, 1e-12);
    const double acceleration = 9.81 * (std::sin(0.15 * pi) - 0.3 * std::cos(0.15 * pi));
    EXPECT_NEAR(acceleration, 1.83, 0.005);
    EXPECT_NEAR(value_at(claiming("impact", 8, "1.83 m/s²"), "s_dot", 1), -acceleration, 1e-8);
}

TEST(ImpactLesson, SlidingFrictionTurnsRoundWithTheMotion) {
    const double braking = 9.81 * (0.5 + 0.3 * std::cos(pi / 6));
    const double returning = 9.81 * (0.5 - 0.3 * std::cos(pi / 6));
    const double up = 4 / braking;
    const double down = up * std::sqrt(braking / returning);
    EXPECT_NEAR(up, 0.54, 0.005);
    EXPECT_NEAR(down, 0.95, 0.005);
    const SharedPlant plant = claiming("impact", 9, "0.95 s against 0.54 s");
    EXPECT_NEAR(value_at(plant, "s_dot", up), 0, 1e-8);
    EXPECT_NEAR(value_at(plant, "s", up + down), 0, 1e-8);
    EXPECT_NEAR(value_at(claiming("impact", 9, "2.25 m/s"), "s_dot", up + down), -2.25, 0.005);
}

TEST(ImpactLesson, AngularMomentumDecidesHowTheBallRollsOn) {
    const double skid = 2 * 3.5 / (7 * 0.3 * 9.81);
    EXPECT_NEAR(skid, 0.34, 0.005);
    for (const auto& [plant, time] : {std::pair{claiming("impact", 10, "After 0.34 s"), skid},
                                      {claiming("impact", 11, "twice as long, and again ends at 5/7"), 2 * skid}}) {
        EXPECT_NEAR(events_of_part(plant, "floor", ContactEvent::Kind::stick, 1).at(0).time, time, 1e-8);
        const Table run = simulate(plant, 1, 0.1, {"x_dot", "v_R", "floor.friction", "momentum.angular"});
        EXPECT_NEAR(run["x_dot"].back(), 2.5, 1e-8);
        EXPECT_NEAR(run["v_R"].back(), 2.5, 1e-8);
        EXPECT_NEAR(run["floor.friction"].back(), 0, 1e-9);
        EXPECT_LT(run.distance("momentum.angular", [](double) { return -2 * 3.5 * 0.2; }), 1e-8);
    }
}

TEST(ImpactLesson, ASpinningBallBouncesSideways) {
    const SharedPlant plant = claiming("impact", 12, "to the right at 1 m/s");
    const double after = std::sqrt(2 / 9.81) + 1e-6;
    EXPECT_NEAR(value_at(plant, "x_dot", after), 3.5 * 2 / 7, 1e-8);
    EXPECT_NEAR(value_at(plant, "v_R", after), 3.5 * 2 / 7, 1e-8);
    EXPECT_NEAR(value_at(plant, "momentum.angular", after), -0.4 * 2 * 0.2 * 3.5, 1e-4);
}

}  // namespace oscilla::test
