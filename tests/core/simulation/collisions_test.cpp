#include <cmath>
#include <cstdlib>
#include <numbers>

#include <gmock/gmock.h>

#include "core/dynamics/bodies/terms.h"
#include "tests/support/models.h"
#include "tests/support/random_scene.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr double fall = 9.81;

std::vector<ContactEvent> events_of(const SharedPlant& plant, double duration) {
    const auto log = std::make_shared<EventLog>();
    State state;
    Integrator(plant, {.horizon = duration, .events = log}).advance(duration, state);
    return log->list();
}

/// Five balls of 1 kg on one track, of which the first `moving` come with 1 m/s from 0.1 m away.
Document row_of_balls(double gap, int moving, double restitution) {
    Document row{.gravity = 0};
    for (int k = 0; k < 5; ++k) {
        const std::string id = "b" + std::to_string(k);
        row.parts.push_back({id,
                             "mass",
                             {{"at", Vec2{k * (0.2 + gap) - (k < moving ? 0.1 : 0), 0}},
                              {"mass", 1},
                              {"start_rate", k < moving ? 1 : 0}}});
        if (k > 0)
            row.parts.push_back({"c" + id,
                                 "contact",
                                 {{"from", "b" + std::to_string(k - 1)},
                                  {"to", id},
                                  {"to_radius", 0.2},
                                  {"restitution", restitution}}});
    }
    return row;
}

TEST(Impacts, AsManyBallsLeaveARowAsStrikeItWithSmallGapsAndWithNone) {
    for (const double gap : {0.0, 1e-12, 1e-9, 1e-4}) {
        for (const int moving : {1, 2, 3}) {
            const Table run = simulate(plant_from(row_of_balls(gap, moving, 1)), 1, 1);
            for (int k = 0; k < 5; ++k)
                EXPECT_NEAR(run["b" + std::to_string(k) + "_dot"].back(), k >= 5 - moving ? 1 : 0, 1e-9)
                    << gap << ' ' << moving;
        }
    }
}

TEST(Impacts, APlasticRowMovesAsOneAndAnyRowKeepsItsMomentum) {
    for (const double gap : {0.0, 1e-4}) {
        const Table plastic =
            simulate(plant_from(row_of_balls(gap, 1, 0)), 1, 1, {"b0_dot", "b4_dot", "energy.dissipated"});
        EXPECT_NEAR(plastic["b0_dot"].back(), 0.2, 1e-9);
        EXPECT_NEAR(plastic["b4_dot"].back(), 0.2, 1e-9);
        EXPECT_NEAR(plastic["energy.dissipated"].back(), 0.4, 1e-9);
        const Table run = simulate(plant_from(row_of_balls(gap, 1, 0.9)), 1, 0.1, {"momentum.x", "b4_dot"});
        EXPECT_LT(run.distance("momentum.x", [](double /*t*/) { return 1; }), 1e-12);
        EXPECT_NEAR(run["b4_dot"].back(), std::pow(0.95, 4), 1e-9);
    }
}

TEST(Impacts, ACradleOfPendulumsSwingsToAndFro) {
    Document cradle;
    cradle.parts.push_back({"beam", "anchor", {{"at", Vec2{}}}});
    for (int k = 0; k < 5; ++k) {
        const std::string id = "p" + std::to_string(k);
        cradle.parts.push_back({id,
                                "link",
                                {{"hinge", Record{{"part", "beam"}, {"at", Vec2{0.1 * k, 0}}}},
                                 {"length", 1},
                                 {"mass", 1},
                                 {"com", 1},
                                 {"inertia", 0},
                                 {"start", k == 0 ? -0.5 : 0}}});
        if (k > 0)
            cradle.parts.push_back(
                {"c" + id,
                 "contact",
                 {{"from", "p" + std::to_string(k - 1)}, {"to", id}, {"from_radius", 0.05}, {"to_radius", 0.05}}});
    }
    const double period = 4 * std::comp_ellint_1(std::sin(0.25)) / std::sqrt(fall);
    const Table run = simulate(plant_from(cradle), 10.5 * period, period / 2);
    EXPECT_NEAR(run["p0"][20], -0.5, 1e-6);
    EXPECT_NEAR(run["p4"][21], 0.5, 1e-6);
    EXPECT_LT(run.peak("p2"), 1e-6);
}

SharedPlant on_a_floor(const std::string& body, const std::string& contacts) {
    return plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "b", "type": "body", "coordinate": ["x", "y", "phi"], )" +
                      body + "}, " + contacts + "]");
}

std::string floor_under(const std::string& id, const std::string& place, const std::string& fields) {
    return R"({"id": ")" + id + R"(", "type": "contact", "from": "o", "normal": "pi/2", "to": {"part": "b", "at": )" +
           place + "}, " + fields + "}";
}

/// It grips if μ·(1 + e)·v_n is at least a third of its slip, and then rolls with ⅔ of its speed.
TEST(Impacts, ADiscThatBouncesGripsOrSkids) {
    for (const double mu : {0.1, 0.6}) {
        const SharedPlant plant =
            on_a_floor(R"("at": [0, 0.6], "mass": 2, "inertia": 0.01, "start_rate": [3, 0, 0])",
                       floor_under("floor", "[0, 0]",
                                   R"("to_radius": 0.1, "restitution": 0.5, "coefficient": )" + std::to_string(mu)));
        const double down = std::sqrt(fall);
        const double loss = std::min(mu * 1.5 * down, 1.0);
        const Table run = simulate(plant, 0.4, 0.4);
        EXPECT_NEAR(run["x_dot"].back(), 3 - loss, 1e-9);
        EXPECT_NEAR(run["phi_dot"].back(), -20 * loss, 1e-8);
        const std::vector<ContactEvent> events = events_of(plant, 0.4);
        ASSERT_EQ(events.size(), 1U);
        EXPECT_NEAR(events[0].time, 1 / down, 1e-12);
        EXPECT_NEAR(events[0].speed_before, down, 1e-9);
        EXPECT_NEAR(events[0].speed_after, down / 2, 1e-9);
        EXPECT_NEAR(events[0].impulse, 3 * down, 1e-9);
        EXPECT_NEAR(events[0].energy_lost, 0.75 * fall + 6 * loss - 3 * loss * loss, 1e-9);
    }
}

TEST(Impacts, EndlessBouncesOfABallEndWhenTheirSeriesDoes) {
    const SharedPlant plant =
        on_a_floor(R"("at": [0, 1], "mass": 1, "inertia": 1)", floor_under("floor", "[0, 0]", R"("restitution": 0.8)"));
    const std::vector<ContactEvent> events = events_of(plant, 100);
    EXPECT_NEAR(events.back().time, 9 * std::sqrt(2 / fall), 2e-4);
    EXPECT_EQ(events.back().speed_after, 0);
    const Table run = simulate(plant, 100, 50, {"floor.gap", "floor.force", "energy.dissipated"});
    EXPECT_NEAR(run["floor.gap"].back(), 0, 1e-14);
    EXPECT_NEAR(run["floor.force"].back(), fall, 1e-12);
    EXPECT_NEAR(run["energy.dissipated"].back(), fall, 1e-8);
}

/// It is 0.4 m wide and high, has 1 kg, and is pushed at its centre with t newtons.
SharedPlant pushed_box(const std::string& friction, const std::string& push = "t") {
    return on_a_floor(R"("at": [0, 0.2], "mass": 1, "inertia": 0.03)",
                      floor_under("left", "[-0.2, -0.2]", friction) + ", " +
                          floor_under("right", "[0.2, -0.2]", friction) +
                          R"(, {"id": "F", "type": "force", "on": "b", "value": ")" + push + R"("})");
}

TEST(RestingContact, ABoxOnTwoCornersSharesItsFrictionAndSlidesAtTheSum) {
    const SharedPlant plant = pushed_box(R"("coefficient": 0.3, "static_coefficient": 0.5)");
    const Table run =
        simulate(plant, 8, 0.5, {"x", "x_dot", "phi", "left.force", "right.force", "left.friction", "right.friction"});
    const double release = 0.5 * fall;
    EXPECT_LT(
        run.distance("x_dot",
                     [&](double t) { return t < release ? 0 : ((t + release) / 2 - 0.3 * fall) * (t - release); }),
        1e-7);
    EXPECT_LT(run.distance("left.force", [&](double t) { return (fall - (t < release ? t : 0.3 * fall)) / 2; }), 1e-8);
    EXPECT_LT(std::abs(run["x"][9]) + run.peak("phi"), 1e-13);
    EXPECT_NEAR(run["left.friction"][2], -0.5, 1e-9);
    EXPECT_NEAR(run["left.friction"][8], -0.5 * (fall - 4) / 2, 1e-9);
    EXPECT_NEAR(run["right.friction"][8], -4 + 0.5 * (fall - 4) / 2, 1e-9);
    const std::vector<ContactEvent> events = events_of(plant, 8);
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].kind, ContactEvent::Kind::slip);
    EXPECT_NEAR(events[1].time, release, 1e-8);
}

TEST(RestingContact, ALoadThatComesAndGoesLeavesNoFrictionBehindAndNoCreep) {
    const Table run = simulate(pushed_box(R"("coefficient": 0.5)", "4.5*sin(pi*t)"), 200, 1, {"x", "left.friction"});
    EXPECT_LT(run.peak("x"), 1e-12);
    EXPECT_LT(run.peak("left.friction"), 1e-8);
}

TEST(RestingContact, ABoxThatCannotSlideTipsWhenItsRearCornerIsUnloaded) {
    const std::vector<ContactEvent> events = events_of(pushed_box(R"("coefficient": 2)"), 10);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(events[0].kind, ContactEvent::Kind::lift_off);
    EXPECT_NEAR(events[0].time, fall, 1e-8);
}

/// Housner's rocking block keeps the share 1 − 3/2·sin²α of its rate at each change of corner.
TEST(RestingContact, ARockingBlockLosesWhatHousnerFoundAndComesToRest) {
    const std::string rough = R"("restitution": 0, "coefficient": 2)";
    const SharedPlant plant = on_a_floor(
        R"~("at": [0, 0.5], "mass": 3, "inertia": 0.26, "start": [0, "0.1*sin(0.1) + 0.5*cos(0.1) - 0.5", 0.1])~",
        floor_under("left", "[-0.1, -0.5]", rough) + ", " + floor_under("right", "[0.1, -0.5]", rough));
    const double first = events_of(plant, 1).at(0).time;
    const double before = simulate(plant, first - 1e-9, 1)["phi_dot"].back();
    EXPECT_NEAR(simulate(plant, first + 1e-9, 1)["phi_dot"].back() / before, 1 - 1.5 * 0.01 / 0.26, 1e-6);
    const Table run = simulate(plant, 30, 30, {"phi", "phi_dot", "left.force"});
    EXPECT_NEAR(run["phi"].back(), 0, 1e-12);
    EXPECT_NEAR(run["left.force"].back(), 1.5 * fall, 1e-9);
}

/// Of a uniform rod at θ from the floor, the tip's acceleration is (1 + 3·cos θ·(cos θ − μ·sin θ))·N/m − g. Where the
/// bracket is negative no N ≥ 0 will do, and the accepted answer is an impulse that stops the tip.
TEST(Impacts, ThoseOfOneInstantAreListedInTheOrderInWhichTheyCauseEachOther) {
    const std::vector<ContactEvent> events = events_of(plant_from(R"("gravity": 8, "parts": [
        {"id": "ground", "type": "anchor", "at": [0, 0]},
        {"id": "big", "type": "mass", "at": [0, 1.2], "mass": 3, "track": "pi/2"},
        {"id": "small", "type": "mass", "at": [0, 1.5], "mass": 1, "track": "pi/2"},
        {"id": "between", "type": "contact", "from": "big", "to": "small", "from_radius": 0.2, "to_radius": 0.1},
        {"id": "floor", "type": "contact", "from": "ground", "to": "big", "to_radius": 0.2, "normal": "pi/2"}])"),
                                                       0.6);
    ASSERT_EQ(events.size(), 2U);
    for (std::size_t k = 0; k < 2; ++k) {
        EXPECT_NEAR(events[k].speed_before, k == 0 ? 4 : 8, 1e-9);
        EXPECT_NEAR(events[k].speed_after, events[k].speed_before, 1e-9);
        EXPECT_EQ(events[k].energy_lost, 0);
    }
}

TEST(Painleve, ARodThatIsPushedLikeChalkSticksAtOnce) {
    const SharedPlant plant = on_a_floor(
        R"~("at": [0, "sin(1.1)"], "mass": 3, "inertia": 1, "start": [0, 0, 1.1], "start_rate": [-1, 0, 0])~",
        floor_under("tip", "[-1, 0]", R"("coefficient": 2, "restitution": 0)"));
    EXPECT_NEAR(simulate(plant, 0.1, 0.1)["phi_dot"][0], 0.75 * std::sin(1.1), 1e-9);
}

TEST(Contacts, AFastDiscDoesNotPassThroughAnother) {
    const Table run = simulate(plant_from(R"("gravity": 0, "parts": [
        {"id": "a", "type": "mass", "track": "free", "at": [-5000, 0.01], "mass": 1, "start_rate": [100, 0]},
        {"id": "b", "type": "mass", "track": "free", "at": [0, 0], "mass": 1},
        {"id": "c", "type": "contact", "from": "a", "to": "b", "from_radius": 0.01, "to_radius": 0.01}])"),
                               1000, 1000, {"b_x_dot", "b_y_dot", "momentum.angular"});
    EXPECT_NEAR(run["b_x_dot"].back(), 75, 1e-6);
    EXPECT_NEAR(run["b_y_dot"].back(), -25 * std::sqrt(3), 1e-6);
    EXPECT_NEAR(run["momentum.angular"].back(), -1, 1e-5);
}

TEST(Contacts, ABodyWhoseCentreStartsBehindAWallIsRefusedAtTheNormal) {
    const auto ball = [](const std::string& height, const std::string& normal) {
        return plant_from(R"("parts": [{"id": "ground", "type": "anchor", "at": [0, 0]},
            {"id": "ball", "type": "mass", "track": "free", "mass": 1, "at": [0, )" +
                          height + R"(]},
            {"id": "hit", "type": "contact", "from": "ground", "to": "ball", "to_radius": 0.1, "normal": ")" +
                          normal + R"("}])");
    };
    EXPECT_THAT(refusal_of([&] { ball("1.1", "-pi/2"); }),
                AllOf(HasSubstr("'hit'"), HasSubstr("'normal'"), HasSubstr("'ball' starts behind")));
    EXPECT_NEAR(ball("0.02", "pi/2")->start[1], 0.08, 1e-9);
}

TEST(Contacts, BodiesThatOverlapAreMovedApartOrRefusedByName) {
    const auto pair = [](const std::string& second, const std::string& fields) {
        return plant_from(
            R"("parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "b", "type": "mass", "mass": 1, )" +
            second + R"(}, {"id": "c", "type": "contact", "from": "a", "to": "b")" + fields + "}]");
    };
    const SharedPlant apart = pair(R"("at": [0.1, 0])", R"(, "to_radius": 0.3)");
    EXPECT_NEAR(apart->start[0], -0.1, 1e-9);
    EXPECT_NEAR(apart->start[1], 0.1, 1e-9);
    EXPECT_THAT(refusal_of([&] { pair(R"("at": [0, 0.1])", R"(, "to_radius": 0.3, "normal": "pi/2")"); }),
                AllOf(HasSubstr("'c'"), HasSubstr("overlap")));
    EXPECT_THAT(refusal_of([&] { pair(R"("at": [0, 0], "track": "free")", R"(, "to_radius": 0.3)"); }),
                HasSubstr("same place"));
    EXPECT_THAT(refusal_of([&] { pair(R"("at": [1, 0], "track": "free")", ""); }), HasSubstr("never meet"));
    EXPECT_THAT(refusal_of([&] { pair(R"("at": [1, 0])", R"(, "coefficient": 0.3, "static_coefficient": 0.2)"); }),
                HasSubstr("'static_coefficient'"));
}

TEST(Contacts, AWallThatLeavesNoRoomEndsTheRun) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "press", "type": "anchor", "at": [1, 0], "motion": ["-t", 0]}, {"id": "q", "type": "mass", "at": [0.5, 0], "mass": 1},
        {"id": "a", "type": "contact", "from": "o", "to": "q", "to_radius": 0.1, "restitution": 0},
        {"id": "b", "type": "contact", "from": "press", "to": "q", "to_radius": 0.1, "restitution": 0}])");
    EXPECT_THAT(refusal_of([&] { simulate(plant, 2, 1); }), AllOf(HasSubstr("jams"), HasSubstr("t = 0.8")));
}

void expect_lawful_contacts(Dynamics<double>& now, const State& state) {
    const Plant& plant = *now.plant();
    for (int k = 0; k < std::ssize(plant.contacts); ++k) {
        SCOPED_TRACE(plant.document->parts[plant.system->contacts[k].part].id);
        const Plant::Contact& contact = plant.contacts[k];
        const double force = now.signal({SignalKind::contact_force, k});
        const double rate = contact_rate(now.mechanics(), contact, state.data() + plant.system->coordinates);
        if (contact.is_limit()) {
            const double gap = now.signal({SignalKind::contact_value, k});
            ASSERT_GE(gap, -1e-8) << "it penetrates";
            ASSERT_GE(force, -1e-5) << "it pulls";
            ASSERT_LE(std::abs(force * gap), 1e-6) << "it acts at a distance";
            continue;
        }
        const double normal = contact.is_in_joint() ? now.signal({SignalKind::normal_force, contact.body})
                                                    : now.signal({SignalKind::contact_force, k - 1});
        ASSERT_LE(std::abs(force), contact.static_coefficient * std::abs(normal) + 1e-5) << "it is outside its cone";
        if (std::abs(rate) < 1e-6) continue;
        ASSERT_NEAR(force, -std::copysign(contact.coefficient * normal, rate), 1e-5) << "it slides wrongly";
    }
}

void expect_lawful_run(const Document& scene, double duration, std::int64_t most_steps) {
    const SharedPlant plant = plant_from(scene);
    const auto log = std::make_shared<EventLog>();
    std::int64_t steps = 0;
    const auto count = [&] {
        if (++steps > most_steps) throw std::runtime_error("it stalls");
    };
    Integrator integrator(plant, {.on_step = count, .events = log});
    Dynamics<double> now(plant);
    State state;
    State rates(plant->start.size());
    std::optional<Integrator::Checkpoint> late;
    double first = 0;
    double dissipated = 0;
    for (int k = 0; k <= 100; ++k) {
        const double time = duration * k / 100;
        SCOPED_TRACE(time);
        ASSERT_EQ(refusal_of([&] { integrator.advance(time, state); }), "");
        if (k <= 80 && integrator.end() < duration) late = integrator.checkpoint();
        now.evaluate(time, state.data(), rates.data());
        const double lost = now.signal({SignalKind::dissipated_energy});
        const double balance =
            now.signal({SignalKind::total_energy}) + lost - now.signal({SignalKind::supplied_energy});
        if (k == 0) first = balance;
        ASSERT_NEAR(balance, first, 1e-4);
        ASSERT_GE(lost, std::exchange(dissipated, lost) - 1e-8);
        ASSERT_NO_FATAL_FAILURE(expect_lawful_contacts(now, state));
    }
    for (const ContactEvent& event : log->list()) ASSERT_GE(event.speed_after, 0);
    State again;
    Integrator other(plant);
    other.resume(plant, std::nullopt, late.value());
    other.advance(duration * 100 / 100, again);
    ASSERT_EQ(again, state);
}

TEST(RandomScenes, NothingPenetratesPullsLeavesItsConeGainsEnergyOrStalls) {
    const char* wanted = std::getenv("OSCILLA_SCENES");  // NOLINT(concurrency-mt-unsafe)
    for (std::uint32_t seed = 1; seed <= (wanted != nullptr ? std::stoul(wanted) : 24); ++seed) {
        SCOPED_TRACE(seed);
        expect_lawful_run(random_scene(seed), 3, 20'000);
    }
}

TEST(RandomScenes, DiscsSettleInABox) {
    for (const double coefficient : {0.0, 0.3}) {
        SCOPED_TRACE(coefficient);
        expect_lawful_run(discs_in_a_box({.discs = 9, .restitution = 0.5, .coefficient = coefficient}), 3, 50'000);
    }
}

}  // namespace
}  // namespace oscilla::test
