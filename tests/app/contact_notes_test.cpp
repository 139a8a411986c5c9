#include <numbers>

#include "tests/app/run_events.h"

/// What the notes of the examples on contact and friction tell their readers.
namespace oscilla::test {
namespace {

using std::numbers::pi;

}  // namespace

TEST(ContactNotes, BlockComesBackMoreSlowlyThanItWentUp) {
    const double braking = 9.81 * (0.5 + 0.3 * std::cos(pi / 6));
    const double returning = 9.81 * (0.5 - 0.3 * std::cos(pi / 6));
    EXPECT_NEAR(25 / (2 * braking), 1.68, 0.005);
    for (const double mass : {2.0, 9.0}) {
        const SharedPlant plant = noting("rough-slope", "turns after 1.68 m", {{"m", mass}});
        EXPECT_NEAR(value_at(plant, "x_ddot", 0.3), -braking, 1e-9);
        EXPECT_NEAR(value_at(plant, "x", 5 / braking), 25 / (2 * braking), 1e-8);
        EXPECT_NEAR(value_at(plant, "x_ddot", 1.2), -returning, 1e-9);
    }
    EXPECT_NEAR(std::atan(0.4) * 180 / pi, 21.8, 0.05);
    const double flat = std::atan(0.4) - 1e-4;
    EXPECT_NEAR(value_at(noting("rough-slope", "below 21.8°", {{"alpha", flat}}), "x", 10),
                25 / (2 * 9.81 * (std::sin(flat) + 0.3 * std::cos(flat))), 1e-8);
    EXPECT_NEAR(value_at(noting("rough-slope", "below 21.8°", {{"alpha", flat + 2e-4}}), "x", 10), -0.5, 1e-8);
}

TEST(ContactNotes, BlockSlipsOnItsCartAboveTheLimit) {
    const double limit = 0.2 * 4 * 9.81;
    EXPECT_NEAR(limit, 7.85, 0.005);
    const SharedPlant shaken = noting("block-on-cart", "= 7.85 N, and sticks again");
    EXPECT_NEAR(value_at(shaken, "x_ddot", 0.1) + value_at(shaken, "s_ddot", 0.1), 0.2 * 9.81, 1e-9);
    // The block gains μ·g·t, and has caught up when that is the speed of the common centre.
    const double caught_up = events_of_part(shaken, "rough", ContactEvent::Kind::stick, 2).at(0).time;
    EXPECT_NEAR(0.2 * 9.81 * caught_up, 12 * std::sin(2 * caught_up) / (4 * 2), 1e-7);
    const std::vector<ContactEvent> slips = events_of_part(shaken, "rough", ContactEvent::Kind::slip, 8);
    EXPECT_GE(slips.size(), 4U);
    for (const ContactEvent& slip : slips) EXPECT_NEAR(std::abs(12 * std::cos(2 * slip.time)), limit, 1e-6);
    EXPECT_THAT(events_of_part(shaken, "rims", ContactEvent::Kind::impact, 60), testing::IsEmpty());
    EXPECT_LT(simulate(noting("block-on-cart", "move as one", {{"F0", limit - 0.01}}), 8, 0.1).peak("s"), 1e-10);
}

TEST(ContactNotes, CartsKeepTheirMomentumUntilAStopIsHit) {
    const SharedPlant plant = noting("colliding-carts", "at −0.25 and 0.75 m/s. It costs 1.125 of the 2 J");
    EXPECT_NEAR(value_at(plant, "x1_dot", 1), -0.25, 1e-9);
    EXPECT_NEAR(value_at(plant, "x2_dot", 1), 0.75, 1e-9);
    EXPECT_NEAR(value_at(plant, "energy.kinetic", 1), 2 - 1.125, 1e-9);
    // The second cart reaches its stop at t = 0.5 s + 1.5 m/(0.75 m/s).
    EXPECT_LT(simulate(plant, 2.4, 0.1, {"momentum.x"}).distance("momentum.x", [](double) { return 2; }), 1e-9);
    EXPECT_NEAR(value_at(plant, "momentum.x", 2.6), -0.25 - 3 * 0.75, 1e-9);
    const SharedPlant equal = noting("colliding-carts", "swap their speeds", {{"e", 1}, {"m2", 1}});
    EXPECT_NEAR(value_at(equal, "x1_dot", 1), 0, 1e-9);
    EXPECT_NEAR(value_at(equal, "x2_dot", 1), 2, 1e-9);
}

TEST(ContactNotes, CradleSendsOffAsManyBallsAsStrike) {
    const double quarter = std::sqrt(1.2 / 9.81) * std::comp_ellint_1(std::sin(pi / 12));
    for (const int lifted : {1, 2}) {
        const SharedPlant plant = noting("newtons-cradle", "as high as the first began", {{"n", lifted}});
        for (int ball = 1; ball <= 5; ++ball) {
            const std::string angle = "phi" + std::to_string(ball);
            EXPECT_NEAR(value_at(plant, angle, 2 * quarter), ball > 5 - lifted ? pi / 6 : 0, 1e-6) << angle;
            EXPECT_NEAR(value_at(plant, angle, 16 * quarter), ball <= lifted ? -pi / 6 : 0, 1e-5) << angle;
        }
    }
    const SharedPlant lossy = noting("newtons-cradle", "e = 0.95 the last gets 90 %", {{"e", 0.95}});
    const double strike = std::sqrt(2 * 9.81 / 1.2 * (1 - std::cos(pi / 6)));
    EXPECT_NEAR(std::pow(1.95 / 2, 4), 0.90, 0.005);
    EXPECT_NEAR(value_at(lossy, "phi5_dot", quarter + 1e-5) / strike, std::pow(1.95 / 2, 4), 1e-6);
    const Table late = simulate(lossy, 90, 0.1, {"phi1", "phi5"}, 1e-7);
    EXPECT_NEAR(late["phi1"].back(), late["phi5"].back(), 0.005);
    EXPECT_NEAR(reach_between(late, "phi1", 85, 90), pi / 6 / 5, 0.01);
}

TEST(ContactNotes, BowlingBallRollsOnWithFiveSeventhsOfItsSpeed) {
    EXPECT_NEAR(2 * 3.5 / (7 * 0.2 * 9.81), 0.51, 0.005);
    for (const double mu : {0.2, 0.7}) {
        const SharedPlant plant = noting("bowling-ball", "after 0.51 s", {{"mu", mu}});
        EXPECT_NEAR(events_of_part(plant, "lane", ContactEvent::Kind::stick, 1).at(0).time, 1 / (mu * 9.81), 1e-8);
        const Table run = simulate(plant, 1.4, 0.1, {"x_dot", "v_rim", "momentum.angular"});
        EXPECT_NEAR(run["x_dot"].back(), 3.5 * 5 / 7, 1e-8);
        EXPECT_NEAR(run["v_rim"].back(), 3.5 * 5 / 7, 1e-8);
        EXPECT_LT(run.distance("momentum.angular", [](double) { return -7 * 3.5 * 0.25; }), 1e-8);
        EXPECT_NEAR(value_at(plant, "x", 10), 4.25, 1e-8);
    }
}

TEST(ContactNotes, LadderLeavesTheWallAtTwoThirdsOfItsHeight) {
    for (const double alpha : {pi / 9, 0.8}) {
        const SharedPlant plant = noting("ladder", "2/3 of its first height", {{"alpha", alpha}});
        const double time = events_of_part(plant, "wall", ContactEvent::Kind::lift_off, 2).at(0).time;
        EXPECT_NEAR(value_at(plant, "h", time), 2.0 / 3 * 2 * std::cos(alpha), 1e-6);
        EXPECT_NEAR(value_at(plant, "x", 10), 3.2 - 1, 1e-6);
    }
    const double least = std::tan(pi / 9) / 2;
    EXPECT_NEAR(least, 0.182, 0.0005);
    EXPECT_NEAR(value_at(noting("ladder", "= 0.182 on", {{"mu", least + 1e-4}}), "phi", 10), pi / 9, 1e-9);
    EXPECT_GT(value_at(noting("ladder", "= 0.182 on", {{"mu", least - 1e-3}}), "phi", 10), 1.5);
}

TEST(ContactNotes, PuckLeavesTheDomeWhereItsWeightNoLongerBendsItsPath) {
    const auto height = [](double speed) { return 2.0 / 3 + speed * speed / (3 * 9.81); };
    EXPECT_NEAR(std::acos(height(0.3)) * 180 / pi, 48, 0.5);
    for (const double speed : {0.3, 3.1}) {
        const SharedPlant plant = noting("dome", "at 48° from the top", {{"v0", speed}});
        const double time = events_of_part(plant, "dome", ContactEvent::Kind::lift_off, 2).at(0).time;
        EXPECT_NEAR(value_at(plant, "puck.y", time), height(speed), 1e-6);
    }
    EXPECT_NEAR(std::sqrt(9.81), 3.13, 0.005);
    EXPECT_NEAR(value_at(noting("dome", "3.13 m/s on", {{"v0", 3.14}}), "puck.y", 0.3), 1 - 9.81 * 0.09 / 2, 1e-8);
}

TEST(ContactNotes, BallisticPendulumTellsTheBulletsSpeed) {
    const SharedPlant plant = noting("ballistic-pendulum", "99.5 % of the energy");
    const ContactEvent hit = events_of_part(plant, "hit", ContactEvent::Kind::impact, 1).at(0);
    EXPECT_NEAR(hit.energy_lost / (0.01 * 300 * 300 / 2), 0.995, 1e-5);
    EXPECT_NEAR(value_at(plant, "momentum.x", hit.time + 1e-5), 0.01 * 300, 1e-5);
    const double rise = simulate(noting("ballistic-pendulum", "h = 11.5 cm"), 4, 0.002, {"h"}).peak("h");
    EXPECT_NEAR(rise, 0.115, 0.0005);
    EXPECT_NEAR(200 * std::sqrt(2 * 9.81 * rise), 300, 0.05);
    EXPECT_NEAR(simulate(noting("ballistic-pendulum", "four times", {{"e", 1}}), 4, 0.002, {"h"}).peak("h"), 4 * rise,
                1e-3);
}

TEST(ContactNotes, ClutchLosesTheSameWhateverItsTorque) {
    for (const double torque : {2.0, 15.0}) {
        const SharedPlant plant = noting("clutch", "slips for 3.75 s", {{"M0", torque}});
        EXPECT_NEAR(events_of_part(plant, "plates", ContactEvent::Kind::stick, 6).at(0).time, 1 + 3.75 * 2 / torque,
                    1e-8);
        const Table run = simulate(plant, 6, 0.5, {"phi1_dot", "phi2_dot", "momentum.angular", "energy.dissipated"});
        EXPECT_NEAR(run["phi1_dot"].back(), 2.5, 1e-8);
        EXPECT_NEAR(run["phi2_dot"].back(), 2.5, 1e-8);
        EXPECT_LT(run.distance("momentum.angular", [](double) { return 10; }), 1e-8);
        EXPECT_NEAR(run["energy.dissipated"].back(), 0.75 * 50, 1e-7);
    }
}

}  // namespace oscilla::test
