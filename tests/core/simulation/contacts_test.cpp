#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A mass of 1 kg with the coordinate q, without gravity.
SharedPlant block_with(const std::string& parts, const std::string& fields = "") {
    return plant_from(R"("gravity": 0, "parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1)" + fields +
                      "}, " + parts + "]");
}

TEST(Friction, EachSwingLosesTheSameAndThenTheBlockSticksExactly) {
    const Table run = simulate(block_with(R"({"id": "w", "type": "anchor", "at": [-2, 0]},
        {"id": "c", "type": "spring", "from": "w", "to": "q", "stiffness": "pi^2"},
        {"id": "f", "type": "friction", "on": "q", "force": "0.08*pi^2"})",
                                          R"(, "start": 1)"),
                               10, 0.1);
    EXPECT_LT(run.distance("q",
                           [](double t) {
                               const double swing = std::floor(t);
                               return t < 6
                                          ? std::pow(-1, swing) * (0.08 + (0.92 - 0.16 * swing) *
                                                                              std::cos(std::numbers::pi * (t - swing)))
                                          : 0.04;
                           }),
              1e-7);
    EXPECT_EQ(run["q"][62], run["q"].back());
    EXPECT_EQ(run["q_dot"][62], 0);
}

TEST(Friction, TwoContactsBreakAwayTogetherAtTheSumOfTheirStaticForces) {
    const Table run = simulate(block_with(R"({"id": "F", "type": "force", "on": "q", "value": "t"},
        {"id": "f", "type": "friction", "on": "q", "force": 0.5, "static_force": 0.5},
        {"id": "g", "type": "friction", "on": "q", "force": 1.5, "static_force": 2.5})"),
                               5, 0.4, {"q_dot", "f.force", "g.force"});
    EXPECT_LT(run.distance("q_dot", [](double t) { return t < 3 ? 0 : (t - 3) + (t - 3) * (t - 3) / 2; }), 1e-8);
    EXPECT_NEAR(run["f.force"][6], -0.5, 1e-8);
    EXPECT_NEAR(run["g.force"][6], -1.9, 1e-8);
}

TEST(Friction, AForceThatBarelyExceedsItAfterALongRestIsNotMissed) {
    const Table run = simulate(block_with(R"json({"id": "F", "type": "force", "on": "q", "value": "t/100*sin(pi*t)"},
        {"id": "f", "type": "friction", "on": "q", "force": 0.5, "static_force": 0.5049})json"),
                               51, 0.1, {"q_dot"});
    EXPECT_EQ(run["q_dot"][504], 0);
    EXPECT_GT(run["q_dot"][505], 0);
}

TEST(Friction, ABlockDraggedThroughASpringKeepsItsSawtooth) {
    const Table run = simulate(block_with(R"({"id": "w", "type": "anchor", "at": [1, 0], "motion": ["0.05*t", 0]},
        {"id": "c", "type": "spring", "from": "q", "to": "w", "stiffness": 100},
        {"id": "f", "type": "friction", "on": "q", "force": 3, "static_force": 6})"),
                               100, 0.002, {"c.force"});
    const auto [low, high] = std::minmax_element(run["c.force"].end() - 2000, run["c.force"].end());
    const double swing = std::hypot(6 - 3, 0.05 * 10);  // about the sliding force, with the speed of the wall
    EXPECT_NEAR(*high, 3 + swing, 1e-3);
    EXPECT_NEAR(*low, 3 - swing, 1e-3);
}

TEST(Friction, AHingeThatHoldsMakesOneBodyOfTwoLinks) {
    const Table run = simulate(plant_from(R"("gravity": 0, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 1, "mass": 1},
        {"id": "q", "type": "link", "hinge": "p", "length": 1, "mass": 1},
        {"id": "M", "type": "torque", "on": "p", "value": "8/3"},
        {"id": "f", "type": "friction", "on": "q", "force": 1}])"),
                               2, 0.1, {"q", "p_dot", "q_dot", "f.torque"});
    EXPECT_LT(run.distance("q", [](double t) { return t * t / 2; }), 1e-9);
    EXPECT_EQ(run["p_dot"], run["q_dot"]);
    EXPECT_NEAR(run["f.torque"].back(), 1.0 / 12 + 1.5 * 0.5, 1e-9);
}

TEST(Stops, EndlessBouncesComeToRestAndAllTheEnergyIsDissipated) {
    const Table run = simulate(plant_from(R"("gravity": 10, "parts": [
        {"id": "h", "type": "mass", "at": [0, 0], "track": "pi/2", "mass": 1, "start": 5},
        {"id": "floor", "type": "stop", "on": "h", "min": 0, "restitution": 0.5}])"),
                               5, 0.05, {"h", "floor.force", "energy.dissipated"});
    EXPECT_LT(run.distance("h",
                           [](double t) {
                               double height = std::max(5 - 5 * t * t, 0.0);
                               for (int k = 0; k < 40; ++k) {
                                   const double since = t - (3 - 2 * std::pow(0.5, k));
                                   height = std::max(height, 5 * std::pow(0.5, k) * since - 5 * since * since);
                               }
                               return height;
                           }),
              1e-9);
    EXPECT_EQ(run["h"].back(), 0);
    EXPECT_NEAR(run["floor.force"].back(), 10, 1e-9);
    EXPECT_NEAR(run["energy.dissipated"].back(), 50, 1e-8);
}

TEST(Stops, RestingContactLetsGoWhenItsLoadTurns) {
    const Table run = simulate(block_with(R"({"id": "F", "type": "force", "on": "q", "value": "2-t"},
        {"id": "s", "type": "stop", "on": "q", "max": 0})"),
                               4, 0.1);
    EXPECT_LT(run.distance("q", [](double t) { return t < 2 ? 0 : -std::pow(t - 2, 3) / 6; }), 1e-9);
}

TEST(Stops, AGrazingHitWithinOneStepIsFound) {
    const Table run = simulate(block_with(R"({"id": "F", "type": "force", "on": "q", "value": -1},
        {"id": "s", "type": "stop", "on": "q", "max": 49.999, "restitution": 0})",
                                          R"(, "start_rate": 10)"),
                               30, 30, {"energy.dissipated"});
    EXPECT_NEAR(run["energy.dissipated"].back(), 0.001, 1e-9);
}

TEST(Stops, ACartThatIsStoppedThrowsItsPendulumForward) {
    const Table run = simulate(block_with(R"({"id": "p", "type": "link", "hinge": "q", "length": 1, "mass": 3},
        {"id": "s", "type": "stop", "on": "q", "max": 1, "restitution": 0})",
                                          R"(, "start_rate": 2)"),
                               0.5 + 1e-9, 1, {"p_dot", "energy.dissipated"});
    EXPECT_NEAR(run["p_dot"].back(), 3, 1e-6);  // its angular momentum m·v·l/2 about the hinge is kept
    EXPECT_NEAR(run["energy.dissipated"].back(), 8 - 4.5, 1e-8);
}

TEST(Stops, ManyThatCloseTogetherDoNotRattleWithoutEnd) {
    Document rope{.parts = {{"p0", "anchor", {{"at", Vec2{}}}}}};
    for (int k = 1; k <= 8; ++k) {
        const std::string id = "p" + std::to_string(k);
        rope.parts.push_back(
            {id, "link", {{"hinge", "p" + std::to_string(k - 1)}, {"length", 0.3}, {"mass", 1}, {"start", 1.5}}});
        rope.parts.push_back(
            {"s" + id,
             "stop",
             {{"on", id}, {"min", k == 1 ? -1 : -0.3}, {"max", k == 1 ? 2 : 0.3}, {"restitution", 0.5}}});
    }
    const Table run = simulate(plant_from(rope), 2.5, 2.5, {"energy.total", "energy.dissipated"});
    EXPECT_GT(run["energy.dissipated"][1], 4);
    EXPECT_NEAR(run["energy.total"][1] + run["energy.dissipated"][1], run["energy.total"][0], 1e-6);
}

TEST(Contacts, FaultyOnesAreRefusedWithTheirField) {
    const auto refusal = [](const std::string& part) {
        return refusal_of([&] { block_with(R"({"id": "x", "on": "q", )" + part + "}"); });
    };
    EXPECT_THAT(refusal(R"("type": "stop")"), HasSubstr("'min'"));
    EXPECT_THAT(refusal(R"("type": "stop", "min": 1, "max": 0)"), HasSubstr("'max'"));
    EXPECT_THAT(refusal(R"("type": "stop", "min": 0, "restitution": 2)"), HasSubstr("'restitution'"));
    EXPECT_THAT(refusal(R"("type": "friction", "force": 2, "static_force": 1)"), HasSubstr("'static_force'"));
    EXPECT_THAT(refusal_of([] {
                    block_with(R"({"id": "x", "on": "q", "type": "friction", "force": 1})", R"(, "track": "free")");
                }),
                HasSubstr("is free"));
}

SharedPlant hanging_from(const std::string& motion, double gravity = 0) {
    return plant_from(R"("gravity": )" + std::to_string(gravity) + R"(, "inputs": {"u": ")" + motion + R"("}, "parts": [
        {"id": "a", "type": "anchor", "at": [0, 0], "motion": ["u", 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 1, "mass": 3, "com": 1, "inertia": 0}])");
}

TEST(MovingAnchors, AKinkInTheMotionIsAnImpulseThatLeavesTheBobBehind) {
    const Table run = simulate(hanging_from("2*max(t-1,0)"), 3, 0.3, {"p", "energy.supplied", "energy.total"});
    EXPECT_LT(run.distance("p", [](double t) { return -2 * std::max(t - 1, 0.0); }), 1e-8);
    EXPECT_NEAR(run["energy.supplied"].back(), 12 * (1 - std::cos(4)), 1e-6);
}

TEST(MovingAnchors, AJumpIsRefusedUnlessOnlySpringsFeelIt) {
    EXPECT_THAT(refusal_of([] { simulate(hanging_from("step(t-1)"), 2, 1); }),
                AllOf(HasSubstr("'motion'"), HasSubstr("t = 1"), HasSubstr("jumps")));
    const Table run =
        simulate(block_with(R"json({"id": "w", "type": "anchor", "at": [-3, 0], "motion": ["step(t-1)", 0]},
        {"id": "c", "type": "spring", "from": "w", "to": "q", "stiffness": 4})json"),
                 5, 0.3, {"q", "energy.supplied"});
    EXPECT_LT(run.distance("q", [](double t) { return t < 1 ? 0 : 1 - std::cos(2 * (t - 1)); }), 1e-7);
    EXPECT_NEAR(run["energy.supplied"].back(), 2, 1e-9);
}

TEST(MovingAnchors, EveryFunctionGivesTheVelocityThatDifferencesDo) {
    for (const char* motion :
         {"sin(t)*cos(2*t)/(2+t)", "tan(t/3)+asin(t/3)-2*acos(t/4)+atan(t)", "sinh(t)-cosh(t/2)*tanh(t)",
          "exp(-t)*log(1+t)+sqrt(1+t)", "(1+t)^t+t^2+2^t", "atan2(t,2-t)+abs(t-3)+min(t,t^2/4)-max(-t,t^3)"}) {
        const SharedPlant plant = hanging_from(motion);
        Mechanics<double> mechanics(*plant);
        const auto at = [&](double time) {
            mechanics.move_anchors(time);
            return mechanics.support(0);
        };
        EXPECT_NEAR(at(1.1).velocity.x, (at(1.1 + 1e-5).shift.x - at(1.1 - 1e-5).shift.x) / 2e-5, 1e-7) << motion;
        EXPECT_NEAR(at(1.1).acceleration.x, (at(1.1 + 1e-5).velocity.x - at(1.1 - 1e-5).velocity.x) / 2e-5, 1e-7)
            << motion;
    }
}

/// A random tree with a shaken ground, a loop where one can close, and friction and stops in its joints.
Document random_mechanism(std::uint32_t seed) {
    Dice dice(seed);
    Document document = random_tree(seed, {.bodies = 3 + static_cast<int>(seed % 3)});
    if (dice.chance(0.6)) document.part("ground")->fields.set("motion", List{"0.05*sin(5*t)", "0.03*abs(sin(2*t+1))"});
    if (dice.chance(0.7)) {
        document.parts.push_back({"base", "anchor", {{"at", Vec2{0.3, 0.2}}}});
        document.parts.push_back({"upper", "link", {{"hinge", "base"}, {"length", 6}, {"mass", 0.2}, {"start", 1}}});
        document.parts.push_back({"lower", "link", {{"hinge", "upper"}, {"length", 6}, {"mass", 0.2}, {"start", -2}}});
        document.parts.push_back({"joint", "pin", {{"from", "lower"}, {"to", "b2"}}});
    }
    const SharedPlant plant = plant_from(document);
    for (std::size_t k = 0; k < plant->bodies.size(); ++k) {
        const Plant::Body& body = plant->bodies[k];
        if (body.coordinate < 0 || body.kind == System::BodyKind::free) continue;
        const std::string id = document.parts[plant->system->bodies[k].part].id;
        const Plant::Body& parent = plant->bodies[body.hinge.body];
        const double start =
            plant->start[body.coordinate] - (body.is_link() && parent.is_link() ? plant->start[parent.coordinate] : 0);
        const double force = dice.between(0.1, 3);
        if (dice.chance(0.6))
            document.parts.push_back(
                {"f" + id,
                 "friction",
                 {{"on", id}, {"force", force}, {"static_force", force * (dice.chance(0.5) ? 1 : 1.4)}}});
        if (dice.chance(0.5))
            document.parts.push_back({"s" + id,
                                      "stop",
                                      {{"on", id},
                                       {"min", start - dice.between(0.05, 0.5)},
                                       {"max", start + dice.between(0.05, 0.5)},
                                       {"restitution", dice.chance(0.3) ? 0 : dice.between(0.2, 0.9)}}});
    }
    return document;
}

TEST(RandomMechanisms, KeepTheirEnergyBalanceAndTheirLimitsAndRepeatFromACheckpoint) {
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
        SCOPED_TRACE(seed);
        const SharedPlant plant = plant_from(random_mechanism(seed));
        Integrator integrator(plant);
        Dynamics<double> dynamics(plant);
        State state;
        State rates(plant->start.size());
        std::optional<Integrator::Checkpoint> middle;
        double first = 0;
        double dissipated = 0;
        for (int k = 0; k <= 60; ++k) {
            ASSERT_EQ(refusal_of([&] { integrator.advance(0.05 * k, state); }), "");
            if (k == 20) middle = integrator.checkpoint();
            dynamics.evaluate(0.05 * k, state.data(), rates.data());
            const double lost = dynamics.signal({SignalKind::dissipated_energy});
            const double balance =
                dynamics.signal({SignalKind::total_energy}) + lost - dynamics.signal({SignalKind::supplied_energy});
            if (k == 0) first = balance;
            ASSERT_NEAR(balance, first, 1e-5) << 0.05 * k;
            ASSERT_GE(lost, std::exchange(dissipated, lost) - 1e-8);
            for (int c = 0; c < std::ssize(plant->contacts); ++c) {
                const Plant::Contact& contact = plant->contacts[c];
                const double force = dynamics.signal({SignalKind::contact_force, c});
                ASSERT_GE(contact.of(state.data()), contact.min - 1e-8);
                ASSERT_LE(contact.of(state.data()), contact.max + 1e-8);
                ASSERT_LE(contact.is_limit() ? 0 : std::abs(force), contact.static_force + 1e-6);
                ASSERT_LE(force * contact.of(state.data() + plant->system->coordinates), 1e-6);
            }
        }
        State again;
        Integrator other(plant);
        other.resume(plant, std::nullopt, *middle);
        other.advance(0.05 * 60, again);
        ASSERT_EQ(again, state);
    }
}

}  // namespace
}  // namespace oscilla::test
