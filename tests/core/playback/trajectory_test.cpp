#include "core/playback/trajectory.h"

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/playback/extent_estimate.h"
#include "core/playback/framing.h"
#include "core/playback/player.h"
#include "core/playback/tempo.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

SharedPlant oscillator(double stiffness, const SharedPlant& previous = nullptr) {
    Document document =
        document_from(R"("parameters": {"c": 1}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start": 0.2},
        {"id": "s", "type": "spring", "from": "wall", "to": "q", "stiffness": "c"}])");
    set_value(document, "c", stiffness);
    return assemble(document, previous);
}

Frame served_whole(Player& player, FrameRequest request, std::chrono::nanoseconds budget = std::chrono::hours(1)) {
    Frame frame = player.serve(request, budget);
    request.change = FrameRequest::Change::none;
    while (!frame.complete) frame = player.serve(request, budget);
    return frame;
}

TEST(Replay, AStifferSpringTakesOverFromWhereTheMassIs) {
    const SharedPlant soft = oscillator(4);
    Trajectory run{Script(*soft)};
    run.intervene(1, oscillator(9, soft), std::nullopt);
    run.seek(2.5);
    const double q = 0.2 * std::cos(2.0);
    const double v = -0.4 * std::sin(2.0);
    EXPECT_NEAR(run.state()[0], q * std::cos(4.5) + v / 3 * std::sin(4.5), 1e-8);
    EXPECT_NEAR(run.signals().signal({SignalKind::supplied_energy}), 0.5 * (9 - 4) * q * q, 1e-9);
}

TEST(Replay, ItReadsTheSameInAnyOrderAndWithAlmostNoMemory) {
    for (std::uint32_t seed = 1; seed <= 5; ++seed) {
        Dice dice(seed);
        const SharedPlant plant = plant_from(random_tree(seed, {.bodies = 3, .parameters = true}));
        Trajectory live{Script(*plant)};
        std::vector<std::pair<double, State>> seen;
        for (int k = 1; k <= 40; ++k) {
            live.seek(0.1 * k + dice.between(0, 0.09));
            seen.emplace_back(live.time(), live.state());
            if (!dice.chance(0.3)) continue;
            std::vector<double> settings = plant->settings;
            settings[dice.below(settings.size())] *= dice.between(0.9, 1.1);
            const Pull pull{part_index(*plant->document, "b1"), 0, {}, {1, 1}, 5, 1};
            live.intervene(live.time(), with_settings(*plant, settings),
                           dice.chance(0.5) ? std::optional(pull) : std::nullopt);
            seen.pop_back();  // the supplied energy jumps there
        }
        Trajectory replay(live.script(), {}, 0);
        for (int k = 0; k < 25; ++k) {
            const auto& [time, state] = seen[dice.below(seen.size())];
            for (Trajectory* run : {&live, &replay}) {
                run->seek(time);
                ASSERT_EQ(run->state(), state) << "seed " << seed << ", t = " << time;
            }
        }
    }
}

TEST(Replay, AnInterventionInThePastForgetsWhatCameAfter) {
    const SharedPlant soft = oscillator(4);
    Trajectory run{Script(*soft)};
    run.intervene(2, oscillator(100, soft), std::nullopt);
    run.seek(30);
    run.intervene(1, soft, std::nullopt);
    run.seek(30);
    EXPECT_NEAR(run.state()[0], 0.2 * std::cos(60.0), 1e-7);
}

TEST(Replay, AFinerRodKeepsItsHeat) {
    Document document = load_model("example:heat-rod");
    const SharedPlant coarse = plant_from(document);
    Trajectory run{Script(*coarse)};
    run.seek(0.5);
    set_value(document, "N", 40);
    const State fine = carry_state(*coarse, run.state(), *plant_from(document));
    for (std::size_t k = 0; k < 40; ++k) EXPECT_EQ(fine[k], run.state()[k / 2]);
}

TEST(Playing, AStalledWindowChangesNoNumber) {
    const FrameRequest request{.plant = plant_from(load_model("example:double-pendulum")),
                               .time = 7,
                               .span = 8,
                               .recorded = {{"phi", "lower.force_x"}}};
    Player smooth;
    Player stalled;
    const Frame at_once = served_whole(smooth, request);
    FrameRequest playing = request;
    playing.playing = true;
    for (const double time : {0.01, 0.5, 0.51, 3.0}) {
        playing.time = time;
        served_whole(stalled, playing, {});
    }
    const Frame bit_by_bit = served_whole(stalled, request, {});
    EXPECT_EQ(bit_by_bit.run.instant.state, at_once.run.instant.state);
    EXPECT_EQ(bit_by_bit.run.recording.columns, at_once.run.recording.columns);
}

TEST(Playing, TheRecordingSlidesAlongAndResolvesAQuickOscillation) {
    Player player;
    FrameRequest request{.plant = oscillator(250'000), .playing = true, .span = 5, .recorded = {{"q", "nothing"}}};
    Frame frame;
    for (int k = 1; k <= 8; ++k) {
        request.time = k;
        request.from = std::max(0, k - 5);
        frame = served_whole(player, request);
    }
    const Recording& recording = frame.run.recording;
    EXPECT_NEAR(recording.times.front(), 3, 0.02);
    EXPECT_TRUE(std::isnan(recording.columns[1][0]));
    for (std::size_t k = 1; k < recording.times.size(); ++k) {
        ASSERT_LT(500 * (recording.times[k] - recording.times[k - 1]), 0.5);
        ASSERT_NEAR(recording.columns[0][k], 0.2 * std::cos(500 * recording.times[k]), 1e-5);
    }
}

TEST(Playing, ARunThatBlowsUpCanBeWatchedUntilThen) {
    // q = 1/(1 − t) solves q̈ = 2q³.
    const SharedPlant plant =
        plant_from(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "start": 1, "start_rate": 1},
        {"id": "f", "type": "force", "on": "q", "value": "2*q^3"}])");
    Player player;
    const Frame frame = served_whole(player, {.plant = plant, .time = 0.5, .span = 2});
    ASSERT_TRUE(frame.failure);
    EXPECT_NEAR(frame.failure->time.value_or(0), 1, 1e-6);
    EXPECT_NEAR(frame.run.instant.state[0], 2, 1e-7);
    EXPECT_NEAR(served_whole(player, {.plant = plant, .time = 1.5, .span = 2}).run.instant.time, 1, 1e-6);
}

TEST(Playing, ACompanionRunsInStep) {
    Player player;
    const auto companion = std::make_shared<const Companion>(Companion{Script(*oscillator(9))});
    const Frame frame = served_whole(player, {.plant = oscillator(4), .time = 2, .companions = {companion}});
    EXPECT_NEAR(frame.companions.at(0).instant.state[0], 0.2 * std::cos(6.0), 1e-8);
}

FrameRequest with_twins(int count) {
    FrameRequest request{
        .plant = plant_from(load_model("example:double-pendulum")), .time = 1, .span = 2, .recorded = {{"gamma"}}};
    for (int k = 1; k <= count; ++k) {
        State start = request.plant->start;
        start[0] += 0.01 * k;
        request.companions.push_back(std::make_shared<const Companion>(Companion{Script(*request.plant, 0, start)}));
    }
    return request;
}

TEST(Playing, TwinsComeOutTheSameOnAnyNumberOfThreads) {
    Player alone(1);
    Player shared(4);
    const Frame wanted = served_whole(alone, with_twins(20));
    const Frame found = served_whole(shared, with_twins(20), std::chrono::microseconds(200));
    for (std::size_t k = 0; k < 20; ++k) {
        EXPECT_EQ(found.companions.at(k).instant.state, wanted.companions.at(k).instant.state);
        EXPECT_EQ(found.companions[k].recording.columns, wanted.companions[k].recording.columns);
        EXPECT_NE(found.companions[k].instant.state, found.run.instant.state);
    }
}

TEST(Playing, TheRunWaitsForACompanionThatCannotKeepUp) {
    Player player;
    FrameRequest request{.plant = oscillator(1), .playing = true};
    request.companions = {std::make_shared<const Companion>(Companion{Script(*oscillator(1e6))})};
    Frame frame = player.serve(request, {});
    request.time = 100;
    for (int k = 0; k < 200; ++k) {
        frame = player.serve(request, {});
        ASSERT_LT(frame.run.instant.time - frame.companions.at(0).instant.time, 0.1);
    }
    EXPECT_GT(frame.run.instant.time, 0);
}

TEST(Pacing, APeriodTakesAFewSecondsOnTheScreenWhateverItsOwnLength) {
    for (const double omega : {0.01, 0.3, 6.0, 100.0, 1000.0}) {
        const double period = 6.283 / omega;
        const Tempo tempo = tempo_of(oscillator(omega * omega));
        EXPECT_THAT(period / tempo.speed, testing::AllOf(testing::Gt(0.34), testing::Lt(8.1))) << omega;
        EXPECT_THAT(tempo.span / period, testing::AllOf(testing::Gt(5), testing::Lt(16))) << omega;
    }
    EXPECT_EQ(tempo_of(oscillator(36)).speed, 1);
}

TEST(Pacing, ACopperRodIsPlayedInTimeLapse) {
    const Tempo tempo =
        tempo_of(plant_from(R"("parts": [{"id": "r", "type": "rod", "cells": 50, "area": 1e-4, "conductivity": 401,
        "density": 8960, "specific_heat": 385, "left": {"temperature": 100}, "right": {"heat_flow": 0}}])"));
    const double time_constant = 4 * 8960 * 385 / (401 * 9.8696);
    EXPECT_THAT(time_constant / tempo.speed, testing::AllOf(testing::Gt(3), testing::Lt(9)));
}

const std::string slope = R"("parts": [{"id": "s", "type": "mass", "at": [0, 0], "mass": 1, "track": "-pi/6"})";

TEST(Pacing, ASteadyFallIsPlottedForItsFirstMetres) {
    const std::string yo_yo = R"("parts": [{"id": "hand", "type": "anchor", "at": [-0.3, 1.5]},
        {"id": "b", "type": "body", "at": [0, 0], "mass": 1, "inertia": 0.045},
        {"id": "r", "type": "rope", "route": ["hand", {"around": "b", "radius": 0.3, "sense": "anticlockwise"}]}])";
    const std::string rough = slope + R"(, {"id": "f", "type": "friction", "on": "s", "force": 1}])";
    for (const auto& [model, a] : {std::pair(slope + "]", 9.81 / 2), {rough, 9.81 / 2 - 1}, {yo_yo, 9.81 * 2 / 3}}) {
        const double span = tempo_of(plant_from(model + R"(, "view": {"scale": 1})")).span;
        EXPECT_THAT(a * span * span / 2, testing::AllOf(testing::Gt(1), testing::Lt(13))) << model;
    }
    // A bounce is no steady fall.
    EXPECT_EQ(tempo_of(plant_from(slope + R"(, {"id": "e", "type": "stop", "on": "s", "max": 1}])")).span, 10);
}

TEST(LookingAhead, ABodyThatRunsAwayDoesNotTakeTheViewWithIt) {
    const SharedPlant plant = plant_from(slope + R"(], "view": {"scale": 1})");
    const Figure figure = lay_out(plant);
    const Instant start = observe(plant, 0, plant->start);
    ExtentEstimate extent = estimate_extent(plant, Script(*plant), 10);
    EXPECT_LT(bounds(draw(figure, start, {extent.extremes})).size().x, 10);
    State far = plant->start;
    far[0] = 9.81 / 4 * 100;
    extent.extremes.widen(figure, observe(plant, 10, far));
    EXPECT_LT(fitted_view(figure, start, extent, false).size().x, 10);
}

TEST(LookingAhead, ThePictureHasRoomForAPendulumsWholeSwing) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 2, "mass": 1, "start": 1.5}])");
    const Box room = estimate_extent(plant, Script(*plant), 10).box;
    for (const Vec2 reached : {Vec2{1.99, -0.15}, Vec2{-1.99, -0.15}, Vec2{0, -2}}) EXPECT_TRUE(room.contains(reached));
}

}  // namespace
}  // namespace oscilla::test
