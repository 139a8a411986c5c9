#include <numbers>

#include <gmock/gmock.h>

#include "core/dynamics/constraints/linkage.h"
#include "core/editing/arranging.h"
#include "core/editing/loops.h"
#include "core/editing/slider_range.h"
#include "core/model/lesson.h"
#include "core/model/quantity.h"
#include "tests/core/editing/drawing_board.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

bool is_all_linear(const Document& document) {
    const SharedPlant plant = plant_from(document);
    return std::ranges::all_of(plant->constraints,
                               [&](const Plant::Constraint& held) { return is_linear(*plant, held); });
}

Document pulley_with_weights() { return drawn({{"pulley", {0, 0}}, {"mass", {-0.4, -1.2}}, {"mass", {0.25, -1.5}}}); }

Document atwood() { return with_rope(pulley_with_weights(), {{-0.3, -1.2}, {-0.4, 0.4}, {0.4, 0.4}, {0.3, -1.5}}); }

std::string sense_of(const Document& document, std::size_t entry) {
    return document.part("rope1")->fields["route"].item(entry)["sense"].text();
}

TEST(Ropes, AtwoodsMachineStaysLinearWhateverItsRadius) {
    const Document document = with_values(atwood(), {{"r1", 0.17}, {"J1", 0.02}, {"m1", 3}, {"m2", 1}});
    EXPECT_TRUE(is_all_linear(document));
    EXPECT_NEAR(at_start(document, "q1_ddot"), 2 * g / (4 + 0.02 / (0.17 * 0.17)), 1e-10);
}

TEST(Ropes, TheSenseIsThatOfThePointer) {
    const Document weights = pulley_with_weights();
    EXPECT_EQ(sense_of(atwood(), 1), "clockwise");
    EXPECT_EQ(sense_of(with_rope(weights, {{0.3, -1.5}, {0.5, 0.5}, {-0.5, 0.5}, {-0.3, -1.2}}), 1), "anticlockwise");
    EXPECT_EQ(sense_of(with_rope(weights, {{-0.3, -1.2}, {0, -0.1}, {0.3, -1.5}}), 1), "clockwise")
        << "through the disc";
    EXPECT_EQ(with_rope(weights, {{-0.3, -1.2}, {0, -0.7}, {0.3, -1.5}}).part("rope1")->fields["route"].list().size(),
              2U)
        << "beneath it";
}

TEST(Ropes, AShakyHandDrawsTheSameRope) {
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Dice dice(seed);
        std::vector<Vec2> stroke{{-0.3, -1.2}};
        for (const Vec2 mark : {Vec2{-0.35, -0.6}, {-0.35, 0}, {-0.2, 0.35}, {0.2, 0.35}, {0.35, 0}, {0.35, -0.7}})
            stroke.push_back(mark + Vec2{dice.between(-0.2, 0.2), dice.between(-0.2, 0.2)});
        stroke.push_back({0.3, -1.5});
        EXPECT_EQ(write_document(with_rope(pulley_with_weights(), stroke)), write_document(atwood())) << seed;
    }
}

TEST(Ropes, DroppedOnAPulleyItTakesTheWeightsOrBringsThem) {
    EXPECT_EQ(drawn({{"rope", {0, 0.2}}}, pulley_with_weights()), atwood());
    const Document alone =
        with_values(drawn({{"pulley", {0, 0}}, {"rope", {0, 0}}}), {{"m1", 1}, {"m2", 3}, {"J1", 0}});
    EXPECT_NEAR(at_start(alone, "q2_ddot"), g / 2, 1e-10);
    for (const double side : {-0.3, 0.3}) {
        const Document drum = drawn({{"pulley", {0, 0}}, {"mass", {side, -1.2}}, {"rope", {0, 0}}});
        EXPECT_TRUE(is_all_linear(drum));
        EXPECT_NEAR(at_start(with_values(drum, {{"J1", 0.09}}), "phi1_ddot"), -g / 2 / side, 1e-10);
    }
}

TEST(Ropes, ABlockOnASlopeStaysInLineWithItsPulleyAtAnyAngle) {
    Document document = drawn({{"slope", {0, 0}}, {"mass", {0.1, 0.1}}, {"pulley", {-1.6, 0.6}}});
    document = with_rope(document, {board_of(document).centre(0), {-1.5, 1}, {-2, 0.8}, {-1.95, -0.8}});
    document = with_values(document, {{"alpha", 0.9}, {"r1", 0.2}, {"J1", 0.04}, {"m1", 5}, {"m2", 2}});
    EXPECT_TRUE(is_all_linear(document));
    EXPECT_NEAR(at_start(document, "s1_ddot"), g * (5 * std::sin(0.9) - 2) / 8, 1e-10);
}

TEST(Ropes, ALoosePulleyHalvesTheLoad) {
    Document document = drawn({{"pulley", {0.7, 1}}, {"pulley", {0, -0.6}}, {"mass", {0, -0.6}}});
    document = with_rope(document, {{-0.35, 1.2}, {-0.4, -1}, {0.35, -1}, {0.35, 1.4}, {1.1, 1.4}, {1.05, -0.5}});
    const double block = 1 + 0.5;  // the mass, and its pulley's
    document = with_values(document, {{"J1", 0}, {"J2", 0}, {"m3", 3}, {"r1", 0.21}, {"r2", 0.34}});
    EXPECT_TRUE(is_all_linear(document));
    EXPECT_NEAR(at_start(document, "q3_ddot"), g * (3 - block / 2) / (3 + block / 4), 1e-10);
}

TEST(Ropes, AYoYoIsWoundOnAnInnerDrum) {
    Document document = with_rope(drawn({{"free_disc", {0, 0}}}), {{-0.15, 0}, {-0.2, 1.3}});
    document = with_values(document, {{"r_i", 0.1}, {"r1", 0.4}});
    EXPECT_NEAR(at_start(document, "y1_ddot"), -g / (1 + 0.08 / 0.01), 1e-10);
    EXPECT_NEAR(at_start(document, "x1_ddot"), 0, 1e-10);
}

TEST(Ropes, ALooseMassOnARopeFromTheCeilingIsAPendulum) {
    Document document = with_rope(drawn({{"mass", {0, 0}}}), {{0.2, 0}, {0, 1.5}});
    set_value(document, "l", 1.5);
    document.part("mass1")->fields.set("start", Vec2{1.5 * std::sin(0.3), 1.5 * (1 - std::cos(0.3))});
    EXPECT_NEAR(at_start(document, "rope1.force"), g * std::cos(0.3), 1e-9);
}

TEST(Ropes, AMassThatWasDroppedUnderAnAnchorSwingsOnARopeFromIt) {
    const Document hanging = drawn({{"anchor", {0, 1.5}}, {"mass", {0, 0}}});
    const Vec2 mass = board_of(hanging).centre(1);
    for (const std::vector<Vec2>& stroke : {std::vector<Vec2>{{0, 1.5}, mass}, std::vector<Vec2>{mass, {0, 1.5}}}) {
        Document document = with_values(with_rope(hanging, stroke), {{"l", 1.5}});
        document.part("mass1")->fields.set("start", Vec2{1.5 * std::sin(0.3), 1.5 * (1 - std::cos(0.3))});
        EXPECT_NEAR(at_start(document, "rope1.force"), g * std::cos(0.3), 1e-9);
    }
}

TEST(Ropes, OneThatWouldLockIsRefusedWithTheCause) {
    const Document document = drawn({{"mass", {0, 0}}, {"spring", {-0.7, 0}}});
    EXPECT_THAT(refusal_of([&] { with_rope(document, {{0.2, 0}, {2, 0}}); }), testing::HasSubstr("no freedom"));
}

TEST(Ropes, TheWeightsFollowAMovedPulleyAndStayUnderIt) {
    Document document = move_parts(board_of(atwood()), {"pulley1"}, {0.7, 0.2});
    document = move_parts(board_of(document), {"mass1"}, {-0.2, -0.3});
    set_value(document, "r1", 0.25);
    EXPECT_TRUE(is_all_linear(document));
    EXPECT_NEAR(at_start(document, "mass1.x"), 0.45, 1e-12);
    EXPECT_NEAR(at_start(document, "mass1.y"), -1.5, 1e-12);
}

TEST(Ropes, DraggingOneWeightSetsItsStartAloneAndTheRestFollows) {
    Document document = atwood();
    for (const auto& [id, from, to] : {std::tuple{"mass1", Vec2{-0.3, -1.2}, -1.5}, {"mass2", {0.3, -1.2}, -1.7}})
        document = drag_part(board_of(document), {part_index(document, id), -1, from}, {from.x, to}).document;
    set_value(document, "r1", 0.1);
    EXPECT_NEAR(at_start(document, "q2"), 0.2, 1e-9);
    EXPECT_NEAR(at_start(document, "q1"), -0.2, 1e-9);
    EXPECT_NEAR(at_start(document, "phi1"), -2, 1e-9);
}

TEST(Ropes, AnEndIsDraggedOntoAnotherBody) {
    Document document = drawn({{"mass", {0.3, -2.6}}}, atwood());
    const EditContext board = board_of(document);
    const std::vector<Handle> handles = handles_of(board, part_index(document, "rope1"));
    ASSERT_EQ(handles.size(), 3U);
    document = drag_handle(board, handles[2], {0.3, -2.6}).document;
    EXPECT_EQ(document.part("rope1")->fields["route"].item(2), Value("mass3"));
    EXPECT_TRUE(is_all_linear(document));
}

TEST(Ropes, RenamingChangesNoNumberEvenWhereNamesLookLikeWords) {
    Document document = atwood();
    const double before = at_start(document, "rope1.force2");
    rename_symbol(document, "r1", "clockwise");
    rename_part(document, "pulley1", "drum");
    rename_part(document, "mass1", "left");
    rename_symbol(document, "clockwise", "R");
    EXPECT_EQ(at_start(document, "rope1.force2"), before);
    EXPECT_EQ(usage_of(document, "R").unit, "m");
    EXPECT_GT(slider_range(*plant_from(document), "R").value_at(0), 0);
    EXPECT_THAT(usage_of(document, "R").parts, testing::Contains("rope1"));
    EXPECT_THAT(names_needed(document), testing::Not(testing::Contains("drum")));
}

TEST(Ropes, ACopyRunsBesideItsOriginalAndGoesWithoutATrace) {
    const Document document = atwood();
    const Pasted pasted =
        paste_parts(board_of(document), copy_parts(board_of(document), {"mass1", "mass2", "pulley1"}), Vec2{3, 0});
    const Document both = with_values(pasted.document, {{"r2", 0.2}, {"J2", 0.01}});
    EXPECT_TRUE(is_all_linear(both));
    EXPECT_NEAR(at_start(both, "q3_ddot"), at_start(document, "q1_ddot"), 1e-10);
    EXPECT_EQ(delete_parts(board_of(both), pasted.parts), document);
    EXPECT_EQ(delete_parts(board_of(document), {"pulley1"}).part("rope1"), nullptr);
    EXPECT_TRUE(copy_parts(board_of(document), {"rope1"}).parts.empty());
}

TEST(Ropes, ALessonKeepsUpWithARenamedRadius) {
    Document document = atwood();
    document.lesson.steps = {{.values = {{"r1", 0.2}}, .parts = {{"mass1", Record{{"start", "r1"}}}}}};
    rename_symbol(document, "r1", "R");
    EXPECT_NEAR(at_start(at_step(document, 0), "phi1"), 1, 1e-9);
}

TEST(Gears, APulleyDroppedOrPushedAgainstAnotherMeshesInTheRatioOfTheRadii) {
    const Document apart = drawn({{"flywheel", {0, 0}}, {"pulley", {2, 0.5}}});
    for (Document document : {drawn({{"flywheel", {0, 0}}, {"pulley", {0.6, 0.3}}}),
                              drawn({{"gear", {0.5, 0.15}}}, move_parts(board_of(apart), {"pulley2"}, {-1, -0.2})),
                              push_parts(board_of(apart), {"pulley2"}, {-1.3, -0.4}).document}) {
        document =
            with_values(drawn({{"torque", {-0.2, 0}}}, document), {{"r1", 0.2}, {"r2", 0.5}, {"J1", 0.3}, {"J2", 1}});
        const double first = 1 / (0.3 + 0.16);
        EXPECT_NEAR(at_start(document, "phi1_ddot"), first, 1e-10);
        EXPECT_NEAR(at_start(document, "phi2_ddot"), -0.4 * first, 1e-10);
        const EditContext board = board_of(document);
        EXPECT_NEAR(norm(board.centre(3) - board.centre(1)), 0.7, 1e-12);
    }
}

TEST(Gears, WheelsFarApartGetABeltAndAMassARack) {
    const Document belt = with_values(
        drawn({{"pulley", {0, 0}}, {"pulley", {2, 0}}, {"gear", {1, 0}}, {"drive", {0.1, 0.1}}}), {{"r2", 0.6}});
    EXPECT_NEAR(at_start(belt, "phi2_dot"), 1, 1e-10);
    for (const double side : {-1.0, 1.0}) {
        const Document rack = drawn({{"mass", {0, 0}},
                                     {"pulley", {0.2, 0.8 * side}},
                                     {"gear", {0.2, 0.45 * side}},
                                     {"drive", {0.2, 0.9 * side}}});
        EXPECT_NEAR(at_start(rack, "q1_dot"), 2 * 0.3 * side, 1e-10);
    }
}

TEST(Drums, ASpringOnTheRimWindsOnIt) {
    Document document = drawn({{"pulley", {0, 0}},
                               {"mass", {0.3, -1.2}},
                               {"rope", {0, 0}},
                               {"spring", {-0.33, -0.6}},
                               {"damper", {-0.3, -0.7}}});
    EXPECT_EQ(document.part("damper1")->fields["to"], document.part("spring1")->fields["to"]);
    document = with_values(document, {{"r1", 0.2}, {"J1", 0.08}, {"d1", 0}});
    const double omega = std::sqrt(40.0 / 3);
    EXPECT_LT(simulate(plant_from(document), 1, 0.1)
                  .distance("q1", [=](double t) { return g / 40 * (1 - std::cos(omega * t)); }),
              1e-8);
}

TEST(Drums, ASpringOnTopOfAWheelStretchesTwiceAsFar) {
    const Document document = with_values(drawn({{"wheel", {0, 0}}, {"spring", {-0.5, 0.3}}}), {{"r1", 0.45}});
    EXPECT_NEAR(at_start(document, "x1_ddot"), -4 * 40 * 0.2 / 1.5, 1e-10);
}

TEST(Drives, ASecondOneIsRefused) {
    const Document driven = drawn({{"mass", {0, 0}}, {"drive", {0.2, 0}}});
    EXPECT_NEAR(at_start(driven, "q1_dot"), 0.2 * 5, 1e-10);
    EXPECT_THAT(refusal_of([&] { drawn({{"drive", {0, 0}}}, driven); }), testing::HasSubstr("has a drive already"));
}

}  // namespace

}  // namespace oscilla::test
