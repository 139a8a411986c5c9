#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/dynamics/constraints/loop_projection.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Uniform cranks of 1 kg and 1 m, which carry a coupler of 2 kg and 2 m.
std::string parallelogram(double start, double rate, const std::string& more = "", double gravity = 10) {
    const std::string pose = R"(, "start": )" + std::to_string(start) + "}";
    return R"("gravity": )" + std::to_string(gravity) + R"(, "parameters": {"l": 1}, "parts": [
        {"id": "a", "type": "anchor", "at": [0, 0]}, {"id": "b", "type": "anchor", "at": [2, 0]},
        {"id": "left", "type": "link", "hinge": "a", "length": 1, "mass": 1, "start_rate": )" +
           std::to_string(rate) + pose + R"(,
        {"id": "coupler", "type": "link", "hinge": "left", "length": 2, "mass": 2, "start": "pi/2"},
        {"id": "right", "type": "link", "hinge": "b", "length": "l", "mass": 1)" +
           pose + R"(,
        {"id": "joint", "type": "pin", "from": "coupler", "to": "right"})" +
           more + "]";
}

/// It has the inertia 8/3 and the weight's moment 30·sin φ, as has this pendulum.
Table like_a_parallelogram(double start, double rate, double duration) {
    return simulate(plant_from(R"("gravity": 10, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "left", "type": "link", "hinge": "a", "length": 1, "mass": 3, "com": 1, "inertia": 0, "start": )" +
                               std::to_string(start) + R"(, "start_rate": )" + std::to_string(rate) + R"(},
        {"id": "lighter", "type": "torque", "on": "left", "value": "-30*sin(left)/8"}])"),
                    duration, 0.05, {"left"}, 1e-12);
}

double largest_gap(const Table& table, const std::string& one, const std::string& other) {
    double gap = 0;
    for (std::size_t row = 0; row < table.rows(); ++row)
        gap = std::max(gap, std::hypot(table[one + ".x"][row] - table[other + ".x"][row],
                                       table[one + ".y"][row] - table[other + ".y"][row]));
    return gap;
}

TEST(Loops, AParallelogramSwingsLikeAPendulumAlsoThroughItsFlatPose) {
    const std::string third = R"(,
        {"id": "again", "type": "pin", "from": "right", "to": "coupler"})";
    for (const auto& [rate, more] : {std::pair{0.0, ""}, {8.0, ""}, {8.0, third.c_str()}}) {
        const Table got = simulate(plant_from(parallelogram(0.5, rate, more)), 10, 0.05, {"left", "right", "coupler"});
        const Table want = like_a_parallelogram(0.5, rate, 10);
        for (std::size_t row = 0; row < got.rows(); ++row) {
            ASSERT_NEAR(got["left"][row], want["left"][row], 1e-5) << rate << more;
            ASSERT_NEAR(got["right"][row], got["left"][row], 1e-7);
            ASSERT_NEAR(got["coupler"][row], std::numbers::pi / 2, 1e-7);
        }
    }
}

TEST(Loops, AThirdParallelCrankIsRedundantAndTakesNoFreedom) {
    const SharedPlant plant = plant_from(parallelogram(0.5, 3, R"(, {"id": "c", "type": "anchor", "at": [1, 0]},
        {"id": "middle", "type": "link", "hinge": "c", "length": 1, "mass": 1, "start": 0.5},
        {"id": "extra", "type": "pin", "from": {"part": "coupler", "at": [1, 0]}, "to": "middle"})",
                                                       0));
    EXPECT_EQ(degrees_of_freedom(*plant), 1);
    EXPECT_LT(simulate(plant, 10, 0.05, {"middle"}).distance("middle", [](double t) { return 0.5 + 3 * t; }), 1e-6);
}

TEST(Loops, ThePinAndTheHingesCarryTheWeightOfAHangingParallelogram) {
    const Table at_rest =
        simulate(plant_from(parallelogram(0, 0)), 1, 1,
                 {"joint.force_y", "joint.force", "left.force_y", "right.force_y", "coupler.force_y"});
    EXPECT_NEAR(at_rest["joint.force_y"][1], -10, 1e-9);
    EXPECT_NEAR(at_rest["joint.force"][1], 10, 1e-9);
    EXPECT_NEAR(at_rest["coupler.force_y"][1], 10, 1e-9);
    EXPECT_NEAR(at_rest["left.force_y"][1], 20, 1e-9);
    EXPECT_NEAR(at_rest["right.force_y"][1], 20, 1e-9);
}

TEST(Loops, ATurningFourBarStaysClosedForTenMinutes) {
    const SharedPlant plant = plant_from(R"("gravity": 0, "parts": [
        {"id": "a", "type": "anchor", "at": [0, 0]}, {"id": "b", "type": "anchor", "at": [2, 0]},
        {"id": "crank", "type": "link", "hinge": "a", "length": 0.6, "mass": 5, "start": 2.6, "start_rate": 1},
        {"id": "coupler", "type": "link", "hinge": "crank", "length": 1.9, "mass": 1, "start": 2},
        {"id": "rocker", "type": "link", "hinge": "b", "length": 1.4, "mass": 1, "start": 3},
        {"id": "joint", "type": "pin", "from": "coupler", "to": "rocker"}])");
    const Table run =
        simulate(plant, 600, 0.37, {"coupler.x", "coupler.y", "rocker.x", "rocker.y", "crank_dot", "energy.total"});
    EXPECT_NEAR(run["crank_dot"][0], 1, 1e-12);
    EXPECT_LT(largest_gap(run, "coupler", "rocker"), 1e-10);
    EXPECT_NEAR(run["energy.total"].back() / run["energy.total"][0], 1, 1e-4);
}

TEST(Loops, APistonFollowsItsCrankFromAnyStart) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "crank", "type": "link", "hinge": "a", "length": 0.5, "mass": 1, "start_rate": 9},
        {"id": "rod", "type": "link", "hinge": "crank", "length": 1.5, "mass": 1},
        {"id": "piston", "type": "mass", "at": [1.5, 0], "mass": 1},
        {"id": "wrist", "type": "pin", "from": "rod", "to": "piston"}])");
    const Table run = simulate(plant, 3, 0.05, {"crank", "piston.x"});
    for (std::size_t row = 0; row < run.rows(); ++row) {
        const double angle = run["crank"][row];
        ASSERT_NEAR(run["piston.x"][row], 0.5 * std::sin(angle) + std::sqrt(2.25 - std::pow(0.5 * std::cos(angle), 2)),
                    1e-11);
    }
}

TEST(Loops, AStartIsMovedToTheNearestPoseThatCloses) {
    Document document = document_from(parallelogram(0.5, 0));
    document.part("right")->fields.set("start", 0.7);
    const State start = plant_from(document)->start;
    EXPECT_NEAR(start[0], 0.6, 1e-6);
    EXPECT_NEAR(start[2], 0.6, 1e-6);
}

TEST(Loops, OneThatCannotCloseNamesItsPin) {
    Document document = document_from(parallelogram(0.5, 0));
    document.part("b")->fields.set("at", Vec2{20, 0});
    EXPECT_THAT(refusal_of([&] { plant_from(document); }), AllOf(HasSubstr("'joint'"), HasSubstr("16 m apart")));
    document.part("b")->fields.set("at", Vec2{2.5, 0});
    document.part("b")->fields.set("motion", List{"t", 0});
    EXPECT_THAT(refusal_of([&] { simulate(plant_from(document), 3, 1); }),
                AllOf(HasSubstr("'joint'"), HasSubstr("t = 1.5")));
}

TEST(Loops, LinksStretchedBetweenTwoAnchorsCannotCarryTheirWeight) {
    const SharedPlant plant = plant_from(R"("parts": [
        {"id": "a", "type": "anchor", "at": [0, 0]}, {"id": "b", "type": "anchor", "at": [2, 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 1, "mass": 1, "start": "pi/2"},
        {"id": "q", "type": "link", "hinge": "p", "length": 1, "mass": 1, "start": "pi/2"},
        {"id": "joint", "type": "pin", "from": "q", "to": "b"}])");
    EXPECT_THAT(refusal_of([&] { simulate(plant, 2, 1); }), AllOf(HasSubstr("'joint'"), HasSubstr("straight line")));
}

TEST(Loops, ARunThatResumesWithAnotherLengthIsClosedAgain) {
    const SharedPlant plant = plant_from(parallelogram(0.5, 0));
    Integrator integrator(plant);
    State state;
    integrator.advance(1, state);
    const SharedPlant longer = with_settings(*plant, {1.2});
    integrator.resume(longer, std::nullopt, {1, state});
    integrator.advance(1, state);
    EXPECT_NEAR(std::sin(state[0]) + 2 * std::sin(state[1]), 2 + 1.2 * std::sin(state[2]), 1e-12);
    EXPECT_NEAR(std::cos(state[0]) + 2 * std::cos(state[1]), 1.2 * std::cos(state[2]), 1e-12);
}

}  // namespace
}  // namespace oscilla::test
