#include <numbers>

#include "tests/app/claims.h"

/// What the lesson on rolling and constraints tells its students, each claim at the step that makes it.
namespace oscilla::test {
namespace {

using std::numbers::pi;

/// Of a body with J = κ·m·r² on the slope of 10°.
double downhill_acceleration(double kappa) { return 9.81 * std::sin(pi / 18) / (1 + kappa); }
double race_time(double kappa) { return std::sqrt(2 * 4 / downhill_acceleration(kappa)); }

}  // namespace

TEST(RollingLesson, TheRollingConditionAndItsEnergy) {
    EXPECT_NEAR(2 * pi * 0.4, 2.51, 0.005);
    EXPECT_NEAR(value_at(claiming("rolling", 1, "2.51 m"), "disc.angle", 2 * pi * 0.4), -2 * pi, 1e-8);
    const Table rim =
        simulate(claiming("rolling", 2, "2 m/s at the top, and 0 at the bottom"), 0.8 * pi, 0.4 * pi, {"h_P", "v_P"});
    EXPECT_THAT(rim["h_P"], testing::Pointwise(testing::DoubleNear(1e-8), {0.0, 0.8, 0.0}));
    EXPECT_THAT(rim["v_P"], testing::Pointwise(testing::DoubleNear(1e-8), {0.0, 2.0, 0.0}));
    const SharedPlant level = claiming("rolling", 3, "1.5 J");
    EXPECT_NEAR(value_at(level, "T1", 1), 1, 1e-9);
    EXPECT_NEAR(value_at(level, "T2", 1), 1.5, 1e-9);
    EXPECT_NEAR(value_at(level, "energy.kinetic", 0), 1 + 1.5, 1e-9);
}

TEST(RollingLesson, Races) {
    EXPECT_NEAR(race_time(0), 2.17, 0.005);
    EXPECT_NEAR(race_time(0.5), 2.65, 0.005);
    EXPECT_NEAR(value_at(claiming("rolling", 4, "after 2.17 s"), "x1", race_time(0)), 4, 1e-6);
    EXPECT_NEAR(value_at(claiming("rolling", 4, "needs 2.65 s"), "x2", race_time(0.5)), 4, 1e-6);
    EXPECT_NEAR(value_at(claiming("rolling", 5, "exactly as long"), "x2", race_time(0.5)), 4, 1e-6);
    EXPECT_NEAR(value_at(claiming("rolling", 6, "half the way, 2 m"), "x2", race_time(0)), 2, 1e-6);
    EXPECT_NEAR(value_at(claiming("rolling", 6, "2.86 m", {{"kappa", 0.4}}), "x2", race_time(0)), 2.86, 0.005);
}

TEST(RollingLesson, FrictionTurnsTheDiscWithoutWork) {
    const double pull = 2 * downhill_acceleration(0);
    EXPECT_NEAR(pull, 3.41, 0.005);
    EXPECT_NEAR(pull / 3, 1.14, 0.005);
    const SharedPlant rolling = claiming("rolling", 7, "1.14 N up the slope");
    EXPECT_NEAR(value_at(rolling, "disc.friction", 1), -pull / 3, 1e-9);
    EXPECT_NEAR(value_at(rolling, "energy.total", 2), value_at(rolling, "energy.total", 0), 1e-6);
    EXPECT_NEAR(std::atan(0.3) * 180 / pi, 17, 0.5);
    EXPECT_NEAR(std::atan(3 * 0.3) * 180 / pi, 42, 0.5);
    EXPECT_NEAR(value_at(claiming("rolling", 8, "Up to 42°"), "mu", 0.5), 0.3, 1e-9);
}

TEST(RollingLesson, TheSpoolFollowsTheArmOfItsRope) {
    // With q = 1 − a/r: ((1 + κ)·m + q²·m_L)·ẍ = q·m_L·g.
    const double acceleration = 0.5 * 2 * 9.81 / (3 + 0.25 * 2);
    EXPECT_NEAR(value_at(claiming("rolling", 9, "To the right"), "x3", 1), acceleration / 2, 1e-8);
    EXPECT_NEAR(value_at(claiming("rolling", 10, "0.5 m."), "y", std::sqrt(2 / acceleration)), 0.5, 1e-8);
    EXPECT_NEAR(value_at(claiming("rolling", 11, "$g/7$"), "y_ddot", 0.5), 9.81 / 7, 1e-9);
    EXPECT_NEAR(2 * 9.81 * 6 / 7, 16.8, 0.05);
    EXPECT_NEAR(value_at(claiming("rolling", 11, "16.8 N"), "rope.force2", 0.5), 2 * 9.81 * 6 / 7, 1e-9);
    EXPECT_NEAR(value_at(claiming("rolling", 12, "To the left"), "x3", 1), -acceleration / 2, 1e-8);
    EXPECT_NEAR(value_at(claiming("rolling", 12, "nothing moves", {{"a", 0.4}}), "x3", 1), 0, 1e-9);
}

}  // namespace oscilla::test
