#include <cmath>

#include <gmock/gmock.h>

#include "core/analysis/checks/plausibility.h"
#include "core/analysis/design/model_edits.h"
#include "core/analysis/poles/modes.h"
#include "tests/support/models.h"
#include "tests/support/random_scene.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Of 2 kg and 0.1 m, on a spring of 30 N/m.
Document disc_on_a_floor(double coefficient) {
    Document document = document_from(R"("gravity": 10, "inputs": {"F": 0, "lift": 0}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "wall", "type": "anchor", "at": [-1, 0.1]},
        {"id": "disc", "type": "body", "at": [0, 0.1], "mass": 2, "inertia": 0.01, "radius": 0.1,
         "coordinate": ["x", "y", "phi"], "start": [0.05, 0, 0]},
        {"id": "c", "type": "spring", "from": "wall", "to": "disc", "stiffness": 30},
        {"id": "turn", "type": "torque", "on": "disc", "value": "F"},
        {"id": "up", "type": "force", "on": "disc", "direction": "pi/2", "value": "lift"},
        {"id": "floor", "type": "contact", "from": "o", "to": "disc", "normal": "pi/2", "to_radius": 0.1}])");
    document.part("floor")->fields.set("coefficient", coefficient);
    return document;
}

std::string all_notes(const LinearModel& model) {
    std::string text;
    for (const Message& note : model.notes) text += spell(note) + '\n';
    return text;
}

double highest_square(const LinearModel& model) { return find_modes(model, 10).vibrations.back().value; }

std::string linear_refusal(const Document& document) {
    return refusal_of([&] { linearise(plant_from(document)); });
}

TEST(LinearContacts, ADiscRollsOnARoughFloorWithHalfItsMassAdded) {
    const SharedPlant plant = plant_from(disc_on_a_floor(0.5));
    const LinearModel model = linearise(plant, {}, {"floor.force", "floor.friction", "phi"});
    EXPECT_EQ(model.plant, plant);
    ASSERT_EQ(model.states(), 2);
    EXPECT_NEAR(highest_square(model), 2 * 30 / (3 * 2.0), 1e-9);
    EXPECT_THAT(all_notes(model), HasSubstr("'floor' is taken to stay closed and not to slip"));
    EXPECT_NEAR(model.output_values[0], 20, 1e-9);
    EXPECT_NEAR(model.c.at(1, 0), 30 / 3.0, 1e-9);   // the friction takes a third of the spring's force
    EXPECT_NEAR(model.output_values[2], 0.5, 1e-9);  // it has rolled back from its start
    EXPECT_EQ(plant->mode(model.plant_state(), 1), ContactMode::stuck);
}

TEST(LinearContacts, ADiscSlidesOnASmoothFloorWithoutTurning) {
    const LinearModel model = linearise(plant_from(disc_on_a_floor(0)));
    ASSERT_EQ(model.states(), 4);
    EXPECT_NEAR(highest_square(model), 30 / 2.0, 1e-9);
    EXPECT_THAT(all_notes(model), HasSubstr("'floor' is taken to stay closed."));
}

TEST(LinearContacts, ADiscRollsOffADomeAsAnInvertedPendulumOfOneAndAHalfTimesItsRadius) {
    const LinearModel model = linearise(plant_from(R"("gravity": 10, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "disc", "type": "body", "at": [0.14, 0.48], "mass": 2, "inertia": 0.01, "radius": 0.1},
        {"id": "dome", "type": "contact", "from": "o", "to": "disc", "from_radius": 0.4, "to_radius": 0.1, "coefficient": 1}])"));
    ASSERT_EQ(model.states(), 2);
    EXPECT_NEAR(highest_square(model), -2 * 10 / (3 * 0.5), 1e-7);
}

TEST(LinearContacts, AWeightOnATautSlackRopeIsAPendulum) {
    const LinearModel model = linearise(plant_from(R"json("gravity": 10, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "bob", "type": "mass", "at": [0.6, -0.8], "mass": 2, "track": "free", "coordinate": ["x", "y"]},
        {"id": "line", "type": "rope", "route": ["o", "bob"], "slack": true}])json"),
                                        {}, {"line.force"});
    EXPECT_NEAR(highest_square(model), 10, 1e-9);
    EXPECT_NEAR(model.output_values[0], 20, 1e-9);
    EXPECT_THAT(all_notes(model), HasSubstr("'line' is taken to stay taut"));
}

TEST(LinearContacts, AContactThatCarriesNothingAtTheEquilibriumIsLetGo) {
    Document document = disc_on_a_floor(0);
    document.parts.push_back({"hanger", "anchor", {{"at", Vec2{0, 1}}}});
    document.parts.push_back({"hoist", "spring", {{"from", "hanger"}, {"to", "disc"}, {"stiffness", 100}}});
    document.inputs.set("lift", 25);
    const LinearModel model = linearise(plant_from(document), {}, {"floor.gap"});
    EXPECT_EQ(model.states(), 6);
    EXPECT_NEAR(model.output_values[0], 0.05, 1e-3);
    EXPECT_THAT(all_notes(model), HasSubstr("'floor' is open"));

    const LinearModel cradle = linearise(plant_from(R"("gravity": 10, "parts": [
        {"id": "a", "type": "anchor", "at": [0, 0]}, {"id": "b", "type": "anchor", "at": [0.2, 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 1, "mass": 1, "start": -0.5},
        {"id": "q", "type": "link", "hinge": "b", "length": 1, "mass": 1},
        {"id": "hit", "type": "contact", "from": "p", "to": "q", "from_radius": 0.1, "to_radius": 0.1}])"));
    EXPECT_EQ(cradle.states(), 4);
    EXPECT_THAT(all_notes(cradle), HasSubstr("'hit' is just at its limit but carries no load"));
}

TEST(LinearContacts, AnEquilibriumThatAContactCannotGiveIsRefusedByName) {
    Document slipping = disc_on_a_floor(0.1);
    slipping.inputs.set("F", 0.5);
    EXPECT_THAT(linear_refusal(slipping), AllOf(HasSubstr("'floor'"), HasSubstr("be 5 N, but it slips at 2 N")));

    const std::string puck = R"("gravity": 10, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "dome", "type": "contact", "from": "o", "to": "puck", "from_radius": 1},
        {"id": "puck", "type": "mass", "mass": 2, "track": "free", )";
    EXPECT_THAT(linear_refusal(document_from(puck + R"("at": [0, -1]}])")),
                AllOf(HasSubstr("'dome'"), HasSubstr("pull with 20 N")));
    EXPECT_THAT(linear_refusal(document_from(puck + R"("at": [0, 2]}])")), HasSubstr("only if it is closed"));
    EXPECT_THAT(linear_refusal(document_from(puck + R"("at": [0, 1.1]},
                    {"id": "c", "type": "spring", "from": "o", "to": "puck", "stiffness": 100}])")),
                AllOf(HasSubstr("'dome'"), HasSubstr("0.1 m inside")));
}

TEST(LinearContacts, ABoxOnTwoRoughCornersStandsFastAndCarriesAPendulum) {
    const std::string box = R"("gravity": 10, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "box", "type": "body", "at": [0, 0.5], "mass": 2, "inertia": 0.1},
        {"id": "push", "type": "force", "on": "box", "value": 7},
        {"id": "left", "type": "contact", "from": "o", "to": {"part": "box", "at": [-0.3, -0.5]}, "normal": "pi/2", "coefficient": 0.3},
        {"id": "right", "type": "contact", "from": "o", "to": {"part": "box", "at": [0.3, -0.5]}, "normal": "pi/2", "coefficient": 0.3})";
    // The left corner bears 9.2 N, and so cannot hold half of the push. The right one holds the rest.
    const LinearModel model = linearise(plant_from(
        box + R"(, {"id": "p", "type": "link", "hinge": "box", "length": 0.4, "mass": 1, "com": 0.4, "inertia": 0}])"));
    ASSERT_EQ(model.states(), 2);
    EXPECT_NEAR(highest_square(model), 10 / 0.4, 1e-8);
    Document alone = document_from(box + "]");
    alone.part("push")->fields.set("value", 1);
    EXPECT_THAT(linear_refusal(alone), HasSubstr("nothing is free to move"));
}

TEST(LinearContacts, ManyContactsShareOneNote) {
    const LinearModel model = linearise(plant_from(discs_in_a_box({.gravity = 0})));
    EXPECT_EQ(model.notes.size(), 2U);
    EXPECT_THAT(all_notes(model), HasSubstr("270 contacts, such as"));
}

TEST(LinearContacts, AModeKeepsItsContactsClosedAndTheGhostIsRefused) {
    const SharedPlant plant = plant_from(disc_on_a_floor(0.5));
    const LinearModel model = linearise(plant);
    const State state = vibration_motion(model, find_modes(model, 10).vibrations[0]).at(0);
    EXPECT_NEAR(state[1], 0, 1e-12);
    EXPECT_NEAR(state[0] + 0.1 * state[2], 0.05, 1e-12);
    EXPECT_THAT(refusal_of([&] { linear_formulation(model); }), HasSubstr("contacts"));
}

TEST(LinearContacts, NoPlausibilityCheckFailsOnABoxOfDiscs) {
    const SharedPlant plant = plant_from(discs_in_a_box({.discs = 4, .restitution = 0.7, .coefficient = 0.2}));
    for (const Check& check : check_plausibility(plant, 3))
        EXPECT_NE(check.verdict, Verdict::failed) << spell(check.title()) << ": " << spell(check.finding);
}

}  // namespace
}  // namespace oscilla::test
