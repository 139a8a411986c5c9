// Contacts, floors, walls and clutches as they are dropped, and what edits do with them.

#include "core/editing/collisions.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "core/editing/posing.h"
#include "core/editing/slider_range.h"
#include "core/scene/drawing.h"
#include "core/scene/surfaces.h"
#include "tests/core/editing/drawing_board.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

auto contacts_in(const Document& document) { return std::ranges::count(document.parts, "contact", &Part::type); }

Selection everything_in(const Document& document) {
    Selection all;
    for (const Part& part : document.parts) all.push_back(part.id);
    return all;
}

double last_value(const Document& document, double duration, const std::string& signal) {
    return simulate(plant_from(document), duration, duration, {signal})[signal].back();
}

Document two_discs_on_a_floor() {
    return drawn({{"free_disc", {0, 1}}, {"free_disc", {1.5, 1.2}}, {"floor", {0.7, 0}}});
}

TEST(Collisions, TwoDroppedCartsMeetAtTheirDrawnFacesAndPartWithTheRestitution) {
    Document document = drawn({{"mass", {0, 0}}, {"mass", {1.5, 0}}});
    const std::vector<Figure::Body> before = board_of(document).figure().bodies;
    document = with_values(drawn({{"contact", {0.8, 0.1}}}, document), {{"m2", 3}, {"e", 0.5}});
    document.part("mass1")->fields.set("start_rate", 2);
    const EditContext board = board_of(document);
    EXPECT_LT(norm(board.figure().bodies[0].half - before[0].half), 1e-12);
    const double gap = board.centre(1).x - board.centre(0).x - before[0].half.x - before[1].half.x;
    EXPECT_NEAR(at_start(document, "contact1.gap"), gap, 1e-12);
    EXPECT_NEAR(last_value(document, 1, "q2_dot"), 1.5 * 2 / 4, 1e-9);
    EXPECT_EQ(document.parameter("mu"), nullptr) << "nothing can rub between them";
    EXPECT_EQ(slider_range(board.plant(), "e").high, 1);
    EXPECT_THAT(spell(plan_drop(board, "contact", {0.8, 0.1}).hint), HasSubstr("already"));
    EXPECT_NEAR(at_start(with_values(document, {{"b2", 0.6}}), "contact1.gap"), gap + before[1].half.x - 0.3, 1e-12);
}

TEST(Collisions, ADiscBouncesOnADroppedFloorAndComesToRestOnItsRim) {
    const Document document = with_values(drawn({{"free_disc", {0, 1}}, {"floor", {0.2, 0}}}), {{"r1", 0.25}});
    const double fall = std::sqrt(2 * 0.75 / g);
    EXPECT_NEAR(last_value(document, 1.8 * fall, "body1.y"), 0.25 + 0.8 * 0.8 * 0.75, 1e-8);
    EXPECT_NEAR(last_value(document, 6, "body1.y"), 0.25, 1e-8);
}

TEST(Collisions, ABoxRestsOnTwoOfItsCornersWhateverItsHeight) {
    const Document document = with_values(drawn({{"body", {0, 1}}, {"floor", {0, 0}}}), {{"h1", 0.5}, {"e", 0}});
    EXPECT_EQ(contacts_in(document), 4);
    EXPECT_NEAR(last_value(document, 1, "body1.y"), 0.25, 1e-8);
    EXPECT_NEAR(last_value(document, 1, "contact1.force") + last_value(document, 1, "contact2.force"), g, 1e-7);
}

TEST(Collisions, AFloorThatIsDroppedAtABodyTouchesItAndOneInAnEmptyModelBringsADisc) {
    EXPECT_NEAR(at_start(drawn({{"free_disc", {0, 1}}, {"floor", {0, 0.76}}}), "contact1.force"), g, 1e-9);
    for (const char* type : {"floor", "wall"}) EXPECT_EQ(contacts_in(drawn({{type, {0, 0}}})), 1);
    EXPECT_FALSE(plan_drop(board_of(drawn({{"mass", {0, 0}}})), "floor", {0, -1}).document) << "its track is level";
}

TEST(Collisions, AWallFacesTheNearestBodyAndStopsACartAtItsHalfWidth) {
    for (const double side : {-1.0, 1.0}) {
        Document document = with_values(drawn({{"mass", {0, 0}}, {"wall", {side, 0}}}), {{"e", 0}});
        document.part("mass1")->fields.set("start_rate", 2 * side);
        EXPECT_NEAR(last_value(document, 1, "q1"), side * (1 - board_of(document).figure().bodies[0].half.x), 1e-9);
    }
}

TEST(Collisions, APendulumMeetsAWallWithItsBobAndABarWithItsTip) {
    for (const char* type : {"pendulum", "link"}) {
        const Document free = drawn({{type, {0, 0}}});
        const EditContext board = board_of(free);
        const double radius = board.figure().bodies[1].look == Look::bob ? bob_radius(board.figure(), 1)
                                                                         : bar_half_width(board.figure(), 1);
        const Document document = drawn({{"wall", {-0.5, -0.5}}}, free);
        EXPECT_EQ(contacts_in(document), 1) << "the hinge cannot move";
        EXPECT_NEAR(at_start(document, "contact1.gap"), board.sites()[1].place.x + 0.5 - radius, 1e-3) << type;
    }
}

TEST(Collisions, ADiscMeetsTheFaceOfABoxThatItLiesBefore) {
    const Document document = drawn({{"body", {0, 0}}, {"free_disc", {0.3, 1}}, {"contact", {0.3, 0.4}}});
    const SharedPlant plant = plant_from(document);
    EXPECT_EQ(contacts_in(document), 1);
    EXPECT_NEAR(at_start(document, "contact1.gap"), 1 - plant->evaluate("h1/2+r2"), 1e-12);
}

TEST(Collisions, ADiscRollsDownAnEmptySlopeAndABareAnchorBecomesAPeg) {
    const Document slope =
        with_values(drawn({{"slope", {0, 0}}, {"free_disc", {0, 0.6}}, {"contact", {0, 0.1}}}), {{"e", 0}, {"mu", 1}});
    const double angle = plant_from(slope)->evaluate("alpha");
    EXPECT_NEAR(last_value(slope, 1, "x1_ddot"), 2 * g * std::sin(angle) * std::cos(angle) / 3, 1e-7);
    const Document peg = drawn({{"anchor", {0, 0}}, {"free_disc", {0, 1}}, {"contact", {0, 0.4}}});
    EXPECT_NEAR(at_start(peg, "contact1.gap"), 1 - plant_from(peg)->evaluate("R+r1"), 1e-12);
}

TEST(Collisions, ABoxThatIsDroppedOnASlopeLiesOnItAtAnyAngle) {
    const Document dropped = drawn({{"slope", {0, 0}}, {"body", {-0.6, 0.5}}});
    EXPECT_EQ(contacts_in(dropped), 4);
    for (const double angle : {0.4, 0.7, -0.6}) {
        const Document document = with_values(dropped, {{"alpha", angle}, {"mu", 0.2}, {"h1", 0.2}});
        const double downhill = g * (std::sin(std::abs(angle)) - 0.2 * std::cos(angle));
        EXPECT_NEAR(last_value(document, 0.5, "y1_dot"), -0.5 * downhill * std::sin(std::abs(angle)), 1e-7);
        EXPECT_NEAR(last_value(document, 0.5, "phi1"), -angle, 1e-8);
    }
}

TEST(Collisions, ADiscThatIsDroppedIntoAFloorRestsOnIt) {
    const Document document = drawn({{"free_disc", {3, 0}}}, two_discs_on_a_floor());
    EXPECT_NEAR(at_start(document, "contact3.force"), g, 1e-9);
}

TEST(Collisions, AContactMovesABoxOutOfTheSlopeThatItReachesInto) {
    const Document document = drawn({{"body", {0, 0.2}}, {"slope", {0.9, -0.5}}, {"contact", {0.3, -0.1}}});
    ASSERT_EQ(contacts_in(document), 4);
    for (const char* gap : {"contact1.gap", "contact2.gap", "contact3.gap", "contact4.gap"})
        EXPECT_GT(at_start(document, gap), -1e-9);
}

TEST(Collisions, ASlopeKeepsTheNameOfItsAngleWhenItGetsAContact) {
    const SharedPlant plant = plant_from(drawn({{"slope", {0, 0}}, {"free_disc", {0, 0.2}}}));
    const Scene scene = draw(lay_out(plant), observe(plant, 0, plant->start), {});
    EXPECT_EQ(std::ranges::count_if(scene,
                                    [](const Shape& shape) {
                                        const auto* label = std::get_if<Label>(&shape.form);
                                        return label != nullptr && plain_text(label->text) == "α";
                                    }),
              1);
}

TEST(Collisions, AContactBetweenRestingMassesSetsOneOffTowardTheOther) {
    for (const double side : {-1.0, 1.0}) {
        const Document document = drawn({{"mass", {0, 0}}, {"mass", {1.5 * side, 0}}, {"contact", {0.8 * side, 0.1}}});
        const double speed = at_start(document, "q1_dot");
        ASSERT_GT(side * speed, 0);
        EXPECT_NEAR(last_value(document, 3, "q2_dot"), (1 + 0.8) / 2 * speed, 1e-9);
    }
    const Document sprung =
        drawn({{"mass", {0, 0}}, {"spring", {-0.7, 0}}, {"mass", {1.5, 0}}, {"contact", {0.8, 0.1}}});
    EXPECT_EQ(at_start(sprung, "q1_dot"), 0);
}

TEST(Collisions, ADiscThatIsDraggedThroughTheFloorStopsOnIt) {
    const EditContext board = board_of(drawn({{"free_disc", {0, 1}}, {"floor", {0, 0}}}));
    const Document document = pose_part(board, {0, -1, {0, 1}}, {0, -2});
    EXPECT_NEAR(at_start(document, "contact1.gap"), 0, 1e-9);
}

TEST(Collisions, OneActionAddsJustTheMissingContacts) {
    Document document = drawn({{"wall", {-1, 1}}, {"free_disc", {3, 1}}}, two_discs_on_a_floor());
    EXPECT_EQ(contacts_in(document), 6) << "a new disc meets the floor and the wall";
    document = make_collide(board_of(document), {"body1", "body2"});
    EXPECT_EQ(contacts_in(document), 7);
    document = make_collide(board_of(document), everything_in(document));
    EXPECT_EQ(contacts_in(document), 9);
    EXPECT_EQ(faults(document), "");
    for (const Part& part : document.parts)
        EXPECT_EQ(part.fields["restitution"].text(), part.type == "contact" ? "e" : "");
    EXPECT_THAT(refusal_of([&] { make_collide(board_of(document), everything_in(document)); }),
                HasSubstr("no contact yet"));
}

TEST(Collisions, BodiesThatAreHingedToEachOtherGetNoContactAndTooManyAreRefused) {
    const Document linked = document_from(R"("parts": [{"id": "cart", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "bob", "type": "link", "hinge": "cart", "length": 1, "mass": 1}])");
    EXPECT_NE(refusal_of([&] { make_collide(board_of(linked), everything_in(linked)); }), "");
    Document crowd;
    for (int k = 0; k < 46; ++k)
        crowd.parts.push_back({"d" + std::to_string(k),
                               "body",
                               {{"at", Vec2{1.0 * k, 0}}, {"mass", 1}, {"inertia", 1}, {"radius", 0.1}}});
    EXPECT_THAT(refusal_of([&] { make_collide(board_of(crowd), everything_in(crowd)); }), HasSubstr("1000 contacts"));
}

TEST(Collisions, ContactsAreDeletedCopiedAndRenamedWithTheirBodies) {
    Document document = two_discs_on_a_floor();
    document = make_collide(board_of(document), everything_in(document));
    const EditContext board = board_of(document);
    EXPECT_EQ(contacts_in(delete_parts(board, {"body1"})), 1);
    EXPECT_EQ(contacts_in(delete_parts(board, {"floor1"})), 1);
    EXPECT_THAT(delete_parts(board, {"body1", "body2"}).parts, testing::IsEmpty());
    EXPECT_EQ(copy_parts(board, {"body1", "contact1", "contact3"}).parts.size(), 1U);
    const Document doubled = paste_parts(board, copy_parts(board, {"body1", "body2"}), Vec2{0, 4}).document;
    EXPECT_EQ(contacts_in(doubled), 4);
    EXPECT_EQ(faults(doubled), "");
    rename_part(document, "body1", "ball");
    EXPECT_EQ(document.part("contact1")->fields["to"].text(), "ball");
    EXPECT_EQ(faults(document), "");
}

TEST(Collisions, FrictionWithACoefficientSlowsABlockOnASlopeAndCanBecomeAForce) {
    Document document = drawn({{"mass", {0, 0}}, {"slope", {0.2, 0}}, {"friction", {0.2, 0}}});
    document = with_values(document, {{"alpha", 0.5}, {"mu", 0.2}});
    EXPECT_NEAR(std::abs(last_value(document, 0.5, "q1_ddot")), g * (std::sin(0.5) - 0.2 * std::cos(0.5)), 1e-9);
    set_friction_law(document, *plant_from(document), "friction1", false);
    EXPECT_NEAR(std::abs(last_value(with_values(document, {{"F_k1", 1.5}}), 0.5, "q1_ddot")), g * std::sin(0.5) - 1.5,
                1e-9);
    set_friction_law(document, *plant_from(document), "friction1", true);
    EXPECT_EQ(faults(document), "");
    EXPECT_TRUE(is_special(*document.part("friction1")));
}

TEST(Collisions, ADroppedClutchBringsTwoFlywheelsToTheirCommonRate) {
    const Document document =
        with_values(drawn({{"flywheel", {0, 0}}, {"flywheel", {2, 0}}, {"clutch", {1, 0}}}), {{"J2", 0.3}});
    const double rate = at_start(document, "phi1_dot");
    ASSERT_GT(rate, 0);
    for (const char* signal : {"phi1_dot", "phi2_dot"})
        EXPECT_NEAR(last_value(document, 3, signal), rate * 0.1 / 0.4, 1e-9);
    EXPECT_FALSE(plan_drop(board_of(drawn({{"flywheel", {0, 0}}})), "clutch", {1, 0}).document);
}

}  // namespace
}  // namespace oscilla::test
