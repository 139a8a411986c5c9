#include <complex>
#include <numbers>

#include "core/analysis/checks/plausibility.h"
#include "core/analysis/design/controllers.h"
#include "core/analysis/design/lqr.h"
#include "core/analysis/poles/poles.h"
#include "tests/app/claims.h"

/// What the notes of the examples with wheels, ropes, gears, drives and moving tracks tell their readers.
namespace oscilla::test {
namespace {

using std::numbers::pi;

constexpr double earth_gravity = 9.81;

/// The largest real part of a pole.
double growth_rate(const SharedPlant& plant) {
    return std::ranges::max(find_poles(linearise(plant)).values, {}, [](Complex pole) { return pole.real(); }).real();
}

}  // namespace

TEST(ExampleNotes, DiscSwingsAsAHeavierBlockWould) {
    for (const double radius : {0.4, 0.2}) {
        const Table run = simulate(noting("rolling-disc", "= 3 rad/s", {{"r", radius}}), 4, 0.1,
                                   {"x", "spring.force", "disc.friction", "energy.total"});
        EXPECT_LT(run.distance("x", [](double t) { return 0.6 * std::cos(3 * t); }), 1e-6);
        EXPECT_LT(run.distance("disc.friction", [](double t) { return 27 * 0.6 * std::cos(3 * t) / 3; }), 1e-5);
        EXPECT_NEAR(run["energy.total"].back(), run["energy.total"].front(), 1e-6);
    }
    EXPECT_NEAR(value_at(noting("rolling-disc", "κ = 1", {{"kappa", 1}}), "x", 1), 0.6 * std::cos(std::sqrt(27.0 / 4)),
                1e-6);
}

TEST(ExampleNotes, RaceIsDecidedByTheSpreadOfTheMass) {
    const SharedPlant race =
        noting("rolling-race", "2.56 s for the 4 m, the disc 2.65 s and the hoop 3.06 s", {{"m1", 7}, {"r1", 0.1}});
    for (const auto& [name, kappa, said] : {std::tuple{"x1", 1.0, 3.06}, {"x2", 0.5, 2.65}, {"x3", 0.4, 2.56}}) {
        const double time = std::sqrt(8 * (1 + kappa) / (earth_gravity * std::sin(pi / 18)));
        EXPECT_NEAR(time, said, 0.005);
        EXPECT_NEAR(value_at(race, name, time), 4, 1e-6);
        EXPECT_NEAR(value_at(race, name, 2 * time), 0, 1e-6);
    }
}

TEST(ExampleNotes, AtwoodsTensionsDifferByWhatTurnsThePulley) {
    EXPECT_NEAR(value_at(noting("atwood", "8 % of g"), "y1_ddot", 1), 0.08 * earth_gravity, 1e-9);
    for (const double pulley : {1.0, 0.01}) {
        const SharedPlant plant = noting("atwood", "(m₁ − m₂)·g/(m₁ + m₂ + M/2)", {{"M", pulley}});
        const double acceleration = 0.2 * earth_gravity / (2 + pulley / 2);
        EXPECT_NEAR(value_at(plant, "rope.force", 1), 1.1 * (earth_gravity - acceleration), 1e-9);
        EXPECT_NEAR(value_at(plant, "rope.force", 1) - value_at(plant, "rope.force2", 1), pulley / 2 * acceleration,
                    1e-9);
    }
}

TEST(ExampleNotes, TackleTradesForceForDistance) {
    const SharedPlant balanced = noting("block-and-tackle", "10 kg at the free end balance", {{"m2", 10}});
    EXPECT_NEAR(value_at(balanced, "y1", 2), 0, 1e-9);
    EXPECT_NEAR(value_at(balanced, "rope.force", 2), 40 * earth_gravity / 4, 1e-8);
    const SharedPlant lifting = noting("block-and-tackle", "10.5 kg lift");
    const double acceleration = (4 * 10.5 - 40) * earth_gravity / (40 + 16 * 10.5);
    EXPECT_NEAR(value_at(lifting, "y1", 2), 2 * acceleration, 1e-8);
    EXPECT_NEAR(value_at(lifting, "y2", 2), 4 * 2 * acceleration, 1e-8);
    const std::vector<std::string> falls{"rope.force", "rope.force2", "rope.force3", "rope.force4", "rope.force5"};
    const Table run = simulate(noting("block-and-tackle", "grows from fall to fall", {{"J", 0.1}}), 1, 1, falls);
    for (std::size_t k = 1; k < falls.size(); ++k) EXPECT_GT(run[falls[k]][1], run[falls[k - 1]][1] + 0.1);
}

TEST(ExampleNotes, YoYoPutsMostOfItsEnergyIntoSpin) {
    const SharedPlant plant = noting("yo-yo", "10 of 11 parts");
    const double speed = earth_gravity / 11;
    EXPECT_NEAR(value_at(plant, "y_dot", 1), speed, 1e-8);
    EXPECT_NEAR(value_at(plant, "energy.kinetic", 1), 11 * 0.2 * speed * speed / 2, 1e-8);
    EXPECT_NEAR(value_at(plant, "string.force", 1), 0.2 * earth_gravity * 10 / 11, 1e-8);
    EXPECT_NEAR(value_at(noting("yo-yo", "thinner axle", {{"r", 0.03}}), "y_dot", 1), earth_gravity / 41, 1e-8);
    EXPECT_NEAR(value_at(plant, "y", 2 * std::sqrt(3 / speed)), 0, 1e-6);
}

TEST(ExampleNotes, WedgeGivesWayUnderItsBlock) {
    const double on_fixed_slope = earth_gravity * std::cos(pi / 6);
    EXPECT_NEAR(on_fixed_slope, 8.50, 0.005);
    EXPECT_NEAR(on_fixed_slope * 3 / 3.25, 7.84, 0.005);
    for (const double wedge : {3.0, 1.0}) {
        const Table run = simulate(noting("wedge", "7.84 N, less than the 8.50 N", {{"M", wedge}}), 3, 0.25,
                                   {"x", "block.x", "block.y", "block.normal"});
        EXPECT_LT(run.distance("block.normal", [&](double) { return on_fixed_slope * wedge / (wedge + 0.25); }), 1e-8);
        for (std::size_t k = 0; k < run.rows(); ++k)
            EXPECT_NEAR(wedge * run["x"][k] + run["block.x"][k], run["block.x"][0], 1e-7);
        EXPECT_NEAR((run["block.y"][0] - run["block.y"][1]) / (run["block.x"][1] - run["block.x"][0]),
                    (1 + 1 / wedge) * std::tan(pi / 6), 1e-7);
    }
}

TEST(ExampleNotes, BeadLeavesAsAHyperbolicCosine) {
    const SharedPlant plant = noting("bead-on-rod", "r₀·cosh(Ω·t)");
    const Table run = simulate(plant, 2.4, 0.1, {"r", "bead.normal"});
    EXPECT_LT(run.distance("r", [](double t) { return 0.25 * std::cosh(t); }), 1e-7);
    EXPECT_LT(run.distance("bead.normal", [](double t) { return 2 * 0.3 * 0.25 * std::sinh(t); }), 1e-7);
    EXPECT_NEAR(value_at(plant, "energy.supplied", 2), 0.3 * std::pow(0.25 * std::sinh(2), 2), 1e-7);
    const double round_trip = 2 * std::acosh(1.45 / 0.25);
    EXPECT_NEAR(value_at(plant, "r", round_trip), 0.25, 1e-6);
    EXPECT_NEAR(value_at(plant, "energy.supplied", round_trip), 0, 1e-6);
}

TEST(ExampleNotes, BeadsOnACycloidArriveTogether) {
    const Table run = simulate(noting("tautochrone", "π·√(R/g) = 1 s"), 4, 0.1);
    EXPECT_NEAR(pi / std::sqrt(earth_gravity), 1, 0.005);
    for (const char* name : {"theta1", "theta2", "theta3"}) {
        // The arc length is 4R·sin(θ/2), and swings harmonically.
        const double start = std::sin(run[name][0] / 2);
        EXPECT_LT(
            run.distance(name,
                         [&](double t) { return 2 * std::asin(start * std::cos(std::sqrt(earth_gravity) / 2 * t)); }),
            1e-6);
    }
}

TEST(ExampleNotes, UnbalancePassesItsResonanceAndCentresItself) {
    const auto steady = [](double eta) { return 0.06 * eta * eta / std::hypot(1 - eta * eta, 0.2 * eta); };
    EXPECT_NEAR(steady(3), 0.067, 0.0005);
    const Table slow = simulate(noting("unbalance", "natural frequency of 4 rad/s"), 15, 0.01, {"y"}, 1e-7);
    const Table quick = simulate(noting("unbalance", "6.7 cm", {{"T", 1}}), 25, 0.01, {"y"}, 1e-7);
    EXPECT_NEAR(reach_between(quick, "y", 23, 25), steady(3), 2e-4);
    EXPECT_GT(slow.peak("y"), 0.8 * steady(1));
    EXPECT_LT(quick.peak("y"), 0.6 * steady(1));
    const Table fast = simulate(noting("unbalance", "= 6 cm", {{"T", 1}, {"Omega", 20}}), 25, 0.005, {"y"}, 1e-7);
    EXPECT_NEAR(reach_between(fast, "y", 23, 25), steady(5), 2e-4);
}

TEST(ExampleNotes, GearsDivideEachInertiaByTheSquareOfItsRatio) {
    // J·ω̇ + d/16·ω = M at the motor.
    const auto rate = [](double inertia) {
        return [inertia](double t) { return 3 * (1 - std::exp(-0.02 * t / inertia)); };
    };
    const Table run = simulate(noting("gear-train", "0.03 kg·m²"), 9, 0.5);
    EXPECT_LT(run.distance("phi1_dot", rate(0.03)), 1e-6);
    EXPECT_NEAR(run["phi2"].back(), -run["phi1"].back() / 2, 1e-8);
    EXPECT_NEAR(run["phi3"].back(), run["phi1"].back() / 4, 1e-8);
    for (const Record& doubled : {Record{{"J1", 0.02}}, Record{{"J3", 0.32}}})
        EXPECT_LT(simulate(noting("gear-train", "16 times larger", doubled), 9, 0.5).distance("phi1_dot", rate(0.04)),
                  1e-6);
}

TEST(ExampleNotes, BallFollowsItsSetPointUnderTheOptimalGains) {
    const SharedPlant plant = noting("ball-and-beam", "changes sides every 6 s");
    const LinearModel open = linearise(plant_from(with_open_loop(*plant->document, "M")));
    const StateFeedback optimal = design_lqr(open, 0, {10, 10, 1, 1}, 1);
    const LinearModel closed = linearise(plant, {}, {"M"});
    for (int k = 0; k < 4; ++k) EXPECT_NEAR(-closed.c.at(0, k) / optimal.gain.at(k), 1, 1e-3);

    const Table run = simulate(plant, 11.9, 0.1, {"s", "phi", "M", "ball.normal"});
    EXPECT_NEAR(run["s"][59], 0.5, 0.002);
    EXPECT_NEAR(run["s"][119], -0.5, 0.002);
    EXPECT_NEAR(run["M"][59], 0.3 * earth_gravity * 0.5, 0.01);
    EXPECT_LT(run["phi"][5], -0.05);
    EXPECT_GT(run["phi"][15], 0.05);
    EXPECT_GT(std::ranges::min(run["ball.normal"]), 0);
    EXPECT_NEAR(0.3 * earth_gravity * 0.5, 1.47, 0.005);
    EXPECT_NEAR(value_at(noting("ball-and-beam", "1.47 N·m", {{"M_max", 1.4}}), "s", 12), 0.95, 1e-3);
}

TEST(ExampleNotes, CraneDampsTheSwayByFollowingIt) {
    for (const double gain : {3000.0, 0.0}) {
        const SharedPlant plant = noting("gantry-crane", "Set k to 0", {{"k", gain}});
        // M·ẍ = −K_P·x − K_D·ẋ + (k + m·ω²)·δ and ẍ + δ̈ = −ω²·δ, with ω² = g/l.
        const double square = earth_gravity / 2.5;
        for (const Complex s : find_poles(linearise(plant)).values) {
            const Complex trolley = (100.0 * s * s + 2000.0 * s + 1500.0) * (s * s + square);
            const Complex load = (gain + 50 * square) * s * s;
            EXPECT_LT(std::abs(trolley + load), 1e-6 * std::abs(load));
        }
        const Table run = simulate(plant, 13, 0.05, {"x", "y_L", "delta"}, 1e-7);
        EXPECT_NEAR(run["y_L"][100], 0.8, 0.03);
        EXPECT_NEAR(run["x"][240], 4, 0.05);
        if (gain > 0) {
            EXPECT_LT(reach_between(run, "delta", 10, 13), 0.03);
        } else {
            EXPECT_GT(reach_between(run, "delta", 10, 13), 0.25);
        }
    }
}

TEST(ExampleNotes, QuadcopterHoversAndTiltsToMoveSideways) {
    const SharedPlant hovering = noting("quadcopter", "m·g/2 = 4.9 N", {{"a", 0}, {"b", 0}});
    for (const char* thrust : {"F1", "F2"}) EXPECT_NEAR(value_at(hovering, thrust, 1), earth_gravity / 2, 1e-9);
    const Table run = simulate(noting("quadcopter", "only the tilt moves it sideways"), 11.5, 0.5,
                               {"x", "y", "phi", "x_ddot", "y_ddot"}, 1e-7);
    for (std::size_t k = 0; k < run.rows(); ++k)
        EXPECT_NEAR(run["x_ddot"][k], -std::tan(run["phi"][k]) * (earth_gravity + run["y_ddot"][k]), 1e-9);
    EXPECT_NEAR(run["x"][11], 1.5, 0.02);
    EXPECT_NEAR(run["y"][17], 0.7, 0.02);
    EXPECT_NEAR(run["x"][23], -1.5, 0.02);
}

TEST(ExampleNotes, DampingLowersZieglersCriticalLoad) {
    // Ziegler's limits, with c = 10, m = l = 1 and d = 0.3.
    const double damped = 41.0 / 28 * 10 + 0.3 * 0.3 / 2;
    const double undamped = (3.5 - std::numbers::sqrt2) * 10;
    EXPECT_NEAR(damped, 14.7, 0.05);
    EXPECT_NEAR(undamped, 20.9, 0.05);
    EXPECT_LT(growth_rate(noting("ziegler", "above 14.7 N", {{"P", damped - 0.01}})), 0);
    EXPECT_GT(growth_rate(noting("ziegler", "above 14.7 N", {{"P", damped + 0.01}})), 0);
    EXPECT_LT(growth_rate(noting("ziegler", "below 20.9 N", {{"P", undamped - 0.01}, {"d", 0}})), 1e-6);
    EXPECT_GT(growth_rate(noting("ziegler", "below 20.9 N", {{"P", undamped + 0.01}, {"d", 0}})), 0.01);
    for (const double load : {10.0, 19.0, 24.0}) {
        // det K = c² at any load, and det M = 2m²l⁴.
        Complex product = 1;
        for (const Complex s : find_poles(linearise(noting("ziegler", "never buckles", {{"P", load}}))).values)
            product *= s;
        EXPECT_NEAR(product.real(), 100.0 / 2, 1e-7);
    }
}

TEST(ExampleNotes, NoRopePushesAndNoWheelLiftsOff) {
    for (const char* name :
         {"rolling-race", "atwood", "block-and-tackle", "yo-yo", "ball-and-beam", "gantry-crane", "lesson-rolling"}) {
        for (const Check& check : check_plausibility(noting(name, ""), 8))
            EXPECT_EQ(check.verdict, Verdict::passed) << name << ": " << spell(check.finding);
    }
}

TEST(ExampleNotes, NothingLeavesThePictureOrRunsIntoAPulleyInAMinute) {
    for (const auto& [name, signal, reach] : {std::tuple{"rolling-race", "x3", 4.0},
                                              {"atwood", "y1", 0.75},
                                              {"block-and-tackle", "y2", 2},
                                              {"yo-yo", "y", 1.5},
                                              {"wedge", "s", 1.6},
                                              {"bead-on-rod", "r", 1.45},
                                              {"ball-and-beam", "s", 0.7},
                                              {"gantry-crane", "x_L", 4.1},
                                              {"quadcopter", "x", 1.6},
                                              {"ziegler", "phi2", 1.5}}) {
        const double peak = simulate(noting(name, ""), 60, 0.05, {signal}, 1e-6).peak(signal);
        EXPECT_LT(peak, reach + 1e-5) << name;
        EXPECT_GT(peak, 0.8 * reach) << name;
    }
}

}  // namespace oscilla::test
