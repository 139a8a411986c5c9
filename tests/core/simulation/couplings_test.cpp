#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

constexpr double g = 9.81;

std::string pulley(const std::string& id, const std::string& hinge, double inertia = 0.02) {
    return R"({"id": ")" + id + R"(", "type": "link", "hinge": ")" + hinge +
           R"(", "length": 0.2, "mass": 1, "com": 0, "inertia": )" + std::to_string(inertia) + "}";
}

std::string gear(const std::string& from, const std::string& to, const std::string& ratio = "-1") {
    return R"({"id": ")" + from + to + R"(", "type": "gear", "from": ")" + from + R"(", "to": ")" + to +
           R"(", "ratio": )" + ratio + "}";
}

/// With the anchor `o` at the origin.
std::string model_of(const std::vector<std::string>& parts, double gravity = g) {
    std::string text =
        R"("gravity": )" + std::to_string(gravity) + R"(, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]})";
    for (const std::string& part : parts) text += ", " + part;
    return text + "]";
}

std::string refusal(const std::vector<std::string>& parts) {
    return refusal_of([&] { simulate(plant_from(model_of(parts)), 3, 1); });
}

std::vector<Problem> warnings_of(const std::vector<std::string>& parts, double duration) {
    const auto warnings = std::make_shared<Warnings>();
    State state;
    Integrator(plant_from(model_of(parts)), {.horizon = duration, .warnings = warnings}).advance(duration, state);
    return warnings->list();
}

/// Two equal masses on the rope over a pulley of the radius 0.2, which hang 1 m below it.
std::vector<std::string> balanced_weights(double speed, double inertia) {
    return {
        R"({"id": "y", "type": "mass", "at": [-0.2, -1], "mass": 1, "track": "pi/2", "start_rate": )" +
            std::to_string(speed) + "}",
        R"({"id": "z", "type": "mass", "at": [0.2, -1], "mass": 1, "track": "pi/2"})", pulley("p", "o", inertia),
        R"({"id": "rope", "type": "rope", "route": ["y", {"around": "p", "radius": 0.2, "sense": "clockwise"}, "z"]})"};
}

}  // namespace

TEST(Couplings, ASwingingAtwoodMachineKeepsItsRopeAndItsEnergyForTenMinutes) {
    const Table run =
        simulate(plant_from(model_of({R"({"id": "eye", "type": "anchor", "at": [3, 0]})",
                                      R"({"id": "bob", "type": "mass", "at": [0.6, -0.8], "mass": 1, "track": "free"})",
                                      R"({"id": "z", "type": "mass", "at": [3, -2], "mass": 1, "track": "pi/2"})",
                                      R"({"id": "hold", "type": "spring", "from": "eye", "to": "z", "stiffness": 20})",
                                      R"({"id": "rope", "type": "rope", "route": ["bob", "o", "eye", "z"]})"})),
                 600, 0.7, {"bob.x", "bob.y", "z", "energy.total"});
    for (std::size_t k = 0; k < run.rows(); ++k) {
        ASSERT_NEAR(std::hypot(run["bob.x"][k], run["bob.y"][k]) - run["z"][k], 1, 1e-8);
        ASSERT_NEAR(run["energy.total"][k], run["energy.total"][0], 1e-4);
    }
}

TEST(Couplings, DrivenGearsKeepTheirRatioForTenMinutes) {
    const Table run =
        simulate(plant_from(model_of({pulley("a", "o"), pulley("b", "o"), pulley("c", "o", 0), gear("a", "b", "-3"),
                                      gear("b", "c", "0.7"),
                                      R"~({"id": "turn", "type": "drive", "on": "a", "value": "50*t + sin(t)"})~"})),
                 600, 0.7, {"c"});
    EXPECT_LT(run.distance("c", [](double t) { return -(50 * t + std::sin(t)) / 2.1; }), 1e-8);
}

/// The tension is square to the path, so the speed stays v, and ℓ² = ℓ₀² − 2·r·v·t.
TEST(Couplings, ATetherballWindsItselfRoundItsPostManyTimes) {
    const std::string model = model_of(
        {pulley("post", "o"), R"({"id": "hold", "type": "drive", "on": "post", "value": 0})",
         R"({"id": "ball", "type": "mass", "at": [1, -0.02], "mass": 1, "track": "free", "start_rate": [0, 2]})",
         R"({"id": "rope", "type": "rope", "route": [{"around": "post", "radius": 0.02, "sense": "anticlockwise"}, "ball"]})"},
        0);
    const Table run = simulate(plant_from(model), 10, 0.1, {"rope.force"}, 1e-11);
    EXPECT_LT(run.distance("rope.force", [](double t) { return 4 / std::sqrt(1 - 0.08 * t); }), 1e-6);
}

TEST(Couplings, FrictionInTheBearingOfAnIdealPulleyStopsTheWeights) {
    std::vector<std::string> parts = balanced_weights(0.5, 0);
    parts.emplace_back(R"({"id": "rub", "type": "friction", "on": "p", "force": 0.4})");
    const Table run = simulate(plant_from(model_of(parts)), 1, 0.05, {"y_dot"});
    EXPECT_LT(run.distance("y_dot", [](double t) { return std::max(0.5 - t, 0.0); }), 1e-8);
}

TEST(Couplings, AKinkInADriveIsPassedOnAsAnImpulse) {
    const Table run = simulate(
        plant_from(model_of({R"({"id": "x", "type": "mass", "at": [0, 0], "mass": 3})",
                             R"({"id": "s", "type": "mass", "on": "x", "at": [0, 0], "mass": 1})",
                             R"~({"id": "push", "type": "drive", "on": "s", "value": "2*max(t - 0.5, 0)"})~"})),
        1, 1, {"x", "energy.supplied"});
    EXPECT_NEAR(run["x"][1], -0.25, 1e-9);
    EXPECT_NEAR(run["energy.supplied"][1], 0.5 * 0.75 * 4, 1e-9);
}

TEST(Couplings, ADrivenSliderCrankStaysOnItsBranchWhenItsSpeedIsChangedLate) {
    const auto at_speed = [](const std::string& speed) {
        return plant_from(
            model_of({R"({"id": "crank", "type": "link", "hinge": "o", "length": 0.3, "mass": 1, "zero": "pi/2"})",
                      R"({"id": "rod", "type": "link", "hinge": "crank", "length": 0.5, "mass": 1, "zero": "pi/2"})",
                      R"({"id": "x", "type": "mass", "at": [0, 0], "mass": 1, "start": 0.8})",
                      R"({"id": "pin", "type": "pin", "from": "rod", "to": "x"})",
                      R"({"id": "turn", "type": "drive", "on": "crank", "value": ")" + speed + R"(*t"})"}));
    };
    Integrator run(at_speed("2"));
    State state;
    run.advance(20, state);
    run.resume(at_speed("9"), std::nullopt, {20, state, {}});
    run.advance(20.1, state);
    const double angle = 9 * 20.1;
    EXPECT_NEAR(state[2], 0.3 * std::cos(angle) + std::sqrt(0.25 - std::pow(0.3 * std::sin(angle), 2)), 1e-9);
}

TEST(Couplings, StartValuesThatAreNotZeroAreKeptAndTheOthersFollow) {
    const Table run = simulate(
        plant_from(model_of(
            {pulley("a", "o"), gear("a", "b", "-100"),
             R"({"id": "b", "type": "link", "hinge": "o", "length": 1, "mass": 1, "start": 2, "start_rate": 0.5})"})),
        1, 1, {"a", "a_dot", "b"});
    EXPECT_NEAR(run["b"][0], 2, 1e-12);
    EXPECT_NEAR(run["a"][0], -200, 1e-9);
    EXPECT_NEAR(run["a_dot"][0], -50, 1e-9);
}

TEST(Couplings, BadInputNamesThePartAndTheCause) {
    const std::string a = pulley("a", "o"), b = pulley("b", "o"), c = pulley("c", "o");
    const auto drive = [](const std::string& id, const std::string& on, const std::string& value) {
        return R"({"id": ")" + id + R"(", "type": "drive", "on": ")" + on + R"(", "value": ")" + value + R"("})";
    };
    const auto bead = [](const std::string& fields) {
        return R"({"id": "x", "type": "mass", "at": [0, 0], "mass": 1, )" + fields + "}";
    };
    const auto rope = [](const std::string& first) {
        return R"({"id": "rope", "type": "rope", "route": [)" + first +
               R"(, {"around": "a", "radius": 0.2, "sense": "clockwise"}]})";
    };
    const std::string near = R"({"id": "near", "type": "anchor", "at": [0.15, 0]})";
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{a, near, rope(R"("near")")},
         "part 'rope', field 'route[2]': the point on 'near' lies inside the circle about 'a'"},
        {{a, near, pulley("b", "near"), rope(R"({"around": "b", "radius": 0.1, "sense": "clockwise"})")},
         "the circles about 'b' and 'a' overlap"},
        {{a, rope(R"({"around": "o", "radius": 1, "sense": "clockwise"})")},
         "field 'route[1]': 'o' has the type anchor"},
        {{a, rope(R"({"around": "a", "radius": 1, "sense": "left"})")}, "field 'route': entry 1: must be"},
        {{a, drive("one", "a", "t"), drive("two", "a", "t")}, "part 'two', field 'on': 'a' has a drive already"},
        {{a, b, gear("a", "b"), drive("one", "a", "t"), drive("two", "b", "2*t")},
         "part 'two': the other drives, couplings and pins decide"},
        {{a, b, gear("a", "b"), drive("one", "a", "1"), drive("two", "b", "1")}, "They contradict each other"},
        {{a, b, c, gear("a", "b"), gear("b", "c"), gear("c", "a")}, "part 'ca': it locks the parts"},
        {{a, b, gear("a", "b", "0")}, "part 'ab', field 'ratio': must not be 0"},
        {{a, drive("one", "a", "step(t - 1)")}, "at t = 1"},
        {{pulley("a", "o", 0), pulley("b", "o", 0), gear("a", "b")}, "field 'inertia': the link has no inertia"},
        {{R"({"id": "box", "type": "body", "at": [0, 0], "mass": 1, "inertia": 0})"},
         "part 'box', field 'inertia': the body is free to turn"},
        {{bead(R"("on": "x")")}, "part 'x', field 'on': a body would carry itself: x → x"},
        {{bead(R"("path": ["x^3", "x^2"])")}, "part 'x', field 'path': it has a cusp at x = 0"},
        {{bead(R"("path": ["x^3", "x^2"], "start": 1)")}, "part 'x', field 'path': it has a cusp at x = 0"},
        {{bead(R"~("path": ["x", "abs(x - 0.5)"])~")}, "field 'path': it has a corner or a gap at x = 0.5"},
        {{bead(R"~("path": ["x", "sqrt(1 - x^2)"], "start": 0.1)~")},
         "field 'path': the mass comes to the end of its path at x = 1"},
        {{bead(R"("path": ["x", "t"])")}, "'t' cannot be used here. Only x and parameters can"},
        {{R"({"id": "w", "type": "wheel", "at": [0, 0], "mass": 1, "radius": 1, "surface_radius": 0.5})"},
         "a bowl must be wider than the wheel"}};
    for (const auto& [parts, message] : cases) EXPECT_THAT(refusal(parts), HasSubstr(message));
    EXPECT_EQ(refusal({bead(R"("path": ["x", "max(x, 0)^2"], "start": 1)")}), "") << "a smooth join is no corner";
}

/// It leaves where cos θ = 4/7·cos θ₀, since the speed from rest is v² = 4/3·g·R·(cos θ₀ − cos θ).
TEST(Warnings, ADiscWouldLiftOffAHillWhenItsNormalForceEnds) {
    const std::vector<std::string> parts{
        R"({"id": "s", "type": "wheel", "at": [0, 0], "radius": 0.2, "mass": 1, "surface_radius": -0.8, "start": 0.3})"};
    const std::vector<Problem> warnings = warnings_of(parts, 3);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(describe(warnings[0]), HasSubstr("part 's': the wheel would lift off"));
    const double time = warnings[0].time.value();
    EXPECT_NEAR(simulate(plant_from(model_of(parts)), time, time, {"s"})["s"][1], std::acos(4.0 / 7 * std::cos(0.3)),
                1e-4);
    EXPECT_THAT(warnings_of(parts, 0.99 * time), testing::IsEmpty());
}

TEST(Warnings, ARopeWouldPushWhenItsEndIsShakenFasterThanAWeightFalls) {
    const std::vector<Problem> warnings =
        warnings_of({R"~({"id": "hook", "type": "anchor", "at": [0, 2], "motion": [0, "-0.2*cos(10*t)"]})~",
                     R"({"id": "y", "type": "mass", "at": [0, 1], "mass": 1, "track": "pi/2"})",
                     R"({"id": "rope", "type": "rope", "route": ["hook", "y"]})"},
                    2);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(describe(warnings[0]), HasSubstr("part 'rope': the rope would have to push"));
    EXPECT_NEAR(warnings[0].time.value(), std::acos(-g / 20) / 10, 1e-6);
}

TEST(Warnings, AYoYoThatClimbsToItsHookIsTold) {
    const SharedPlant plant = plant_from(model_of(
        {R"({"id": "y", "type": "body", "at": [0.1, -1], "mass": 1, "inertia": 0.1, "start_rate": [0, 3, 30]})",
         R"({"id": "rope", "type": "rope", "route": ["o", {"around": "y", "radius": 0.1, "sense": "anticlockwise"}]})"}));
    const auto told = std::make_shared<Warnings>();
    State state;
    // At the hook the rope has no direction, so rounding decides whether the run warns and goes on, or ends there.
    std::optional<Problem> failure;
    try {
        Integrator(plant, {.horizon = 0.36, .warnings = told}).advance(0.36, state);
    } catch (const Error& error) {
        failure = error.first();
        EXPECT_THAT(describe(*failure), HasSubstr("has no length left"));
    }
    std::vector<Problem> warnings = told->list();
    if (failure) warnings.push_back(*failure);
    ASSERT_FALSE(warnings.empty());
    EXPECT_THAT(describe(warnings[0]), HasSubstr("has no length left"));
    const double a = g / 11;
    EXPECT_NEAR(warnings[0].time.value(), (3 - std::sqrt(9 - 2 * a)) / a, 1e-3);
}

TEST(Warnings, AWeightThatReachesItsPulleyAndARopeThatMustStopOneAreTold) {
    std::vector<std::string> parts = balanced_weights(0.5, 0.02);
    const std::vector<Problem> passing = warnings_of(parts, 3);
    ASSERT_EQ(passing.size(), 1U);
    EXPECT_NEAR(passing[0].time.value(), 2, 1e-5);

    parts.emplace_back(R"({"id": "floor", "type": "stop", "on": "z", "min": -0.5, "restitution": 0})");
    const std::vector<Problem> struck = warnings_of(parts, 3);
    ASSERT_EQ(struck.size(), 1U);
    EXPECT_THAT(describe(struck[0]), HasSubstr("would have to push"));
    EXPECT_NEAR(struck[0].time.value(), 1, 1e-5);

    parts.back() = R"({"id": "buffer", "type": "stop", "on": "y", "max": 0.5, "restitution": 0})";
    EXPECT_THAT(warnings_of(parts, 3), testing::IsEmpty());
}

}  // namespace oscilla::test
