#include <numbers>

#include <gmock/gmock.h>

#include "core/editing/arranging.h"
#include "core/editing/loops.h"
#include "core/editing/slider_range.h"
#include "core/editing/tracks.h"
#include "core/model/quantity.h"
#include "tests/core/editing/drawing_board.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

Document posed(const Document& document, const std::string& id, Vec2 to) {
    const EditContext board = board_of(document);
    const int part = part_index(document, id);
    return drag_part(board, {part, -1, board.centre(board.system().primitives[part].body)}, to).document;
}

TEST(Slopes, AWheelAndABlockShareOneAndItsAngle) {
    Document document = drawn({{"slope", {0, 0}}, {"wheel", {-0.5, 0.5}}, {"mass", {0.7, -0.25}}});
    EXPECT_EQ(document.part("slope1"), nullptr);
    document = with_values(document, {{"alpha", 0.3}, {"r1", 0.5}});
    EXPECT_NEAR(at_start(document, "s1_ddot"), 2 * g * std::sin(0.3) / 3, 1e-10);
    EXPECT_NEAR(at_start(document, "s2_ddot"), g * std::sin(0.3), 1e-10);
    const EditContext board = board_of(document);
    EXPECT_NEAR(cross(direction(-0.3), board.centre(0) - board.centre(1)), 0.5 - board.figure().bodies[1].track.sole,
                1e-9);
}

TEST(Slopes, DroppedOnAWheelItTiltsTheGroundAndASpringLiesAlongIt) {
    Document document = drawn({{"wheel", {0, 0}}, {"slope", {0.2, 0}}, {"spring", {-0.6, 0.35}}});
    set_value(document, "alpha", 1.1);
    EXPECT_NEAR(at_start(document, "x1_ddot"), (g * std::sin(1.1) - 40 * 0.2) / 1.5, 1e-10);
}

TEST(Carriers, AWheelOnAPushedCartLagsBehind) {
    const Document document = drawn({{"mass", {0, 0}}, {"force", {0.2, 0}}, {"wheel", {0.2, 0.5}}});
    EXPECT_NEAR(at_start(document, "q1_ddot"), 5 / (1 + 1.0 / 3), 1e-10);
    EXPECT_NEAR(at_start(document, "s2_ddot"), -2.0 / 3 * at_start(document, "q1_ddot"), 1e-10);
}

TEST(Carriers, ASpringJoinsABlockToItsCart) {
    Document document = drawn({{"mass", {0, 0}}, {"mass", {0.2, 0.45}}});
    const Vec2 block = board_of(document).centre(1);
    document = posed(drawn({{"spring", block - Vec2{0.5, 0}}}, document), "mass2", block + Vec2{0.1, 0});
    EXPECT_NEAR(at_start(document, "s2_ddot"), -2 * 40 * 0.1, 1e-10);
}

TEST(Carriers, AMassIsFixedToABarButASlidingOneFliesOutward) {
    EXPECT_TRUE(is_fixed_mass(*drawn({{"bar", {0, 0}}, {"mass", {0.5, 0}}}).part("mass2")));
    const Document bead =
        with_values(drawn({{"bar", {0, 0}}, {"slider", {0.5, 0.03}}, {"drive", {1.5, 0}}}), {{"g", 0}});
    EXPECT_LT(simulate(plant_from(bead), 1, 0.1).distance("s2", [](double t) { return 0.5 * std::cosh(2 * t); }), 1e-7);
    const Document held = with_values(drawn({{"spring", {0.2, 0}}}, bead), {{"l0", 0.3}});
    EXPECT_NEAR(at_start(held, "s2_ddot"), 4 * 0.5 - 40 * 0.2, 1e-9);
}

TEST(Carriers, AWheelRollsOnTheUpperSideOfABar) {
    for (const double zero : {0.5, -0.5}) {
        Document document = drawn({{"bar", {0, 0}}});
        document.part("link1")->fields.set("zero", zero * std::numbers::pi);
        document = drawn({{"wheel", {2 * zero, 0.15}}}, document);
        EXPECT_NEAR(at_start(document, "wheel2.x"), 2 * zero, 1e-12);
        EXPECT_NEAR(at_start(with_values(document, {{"r2", 0.07}}), "wheel2.y"), 0.07, 1e-12);
        EXPECT_GT(at_start(document, "wheel2.normal"), 0);
    }
}

TEST(Carriers, RidersMoveAndGoWithThem) {
    const Document document = drawn({{"wedge", {0, 0}}, {"mass", {0, 0.4}}});
    const Document moved = move_parts(board_of(document), {"mass1", "mass2"}, {1, 2});
    EXPECT_NEAR(at_start(moved, "mass2.y") - at_start(document, "mass2.y"), 2, 1e-12);
    const Vec2 way =
        board_of(move_parts(board_of(document), {"mass2"}, {0.3, 0})).centre(1) - board_of(document).centre(1);
    EXPECT_NEAR(way.y / way.x, -std::tan(std::numbers::pi / 6), 1e-9);
    EXPECT_TRUE(delete_parts(board_of(document), {"mass1"}).parts.empty());
    const Document twice =
        paste_parts(board_of(document), copy_parts(board_of(document), {"mass1", "mass2"}), Vec2{3, 0}).document;
    EXPECT_NEAR(at_start(twice, "s1_ddot"), at_start(twice, "s2_ddot"), 1e-12);
    EXPECT_NEAR(at_start(twice, "mass4.x") - at_start(twice, "mass3.x"), at_start(twice, "mass2.x"), 1e-12);
}

TEST(Carriers, AnotherOneOrNoneLeavesTheBodyWhereItIs) {
    Document document = drawn({{"bar", {1, 1}}, {"mass", {-1, -1}}});
    document.part("link1")->fields.set("zero", 0.7);
    for (const char* carrier : {"link1", ""}) {
        set_carrier(document, *plant_from(document), "mass2", carrier);
        EXPECT_NEAR(at_start(document, "mass2.x"), -0.8, 1e-9);
        EXPECT_NEAR(at_start(document, "mass2.y"), -1, 1e-9);
    }
    document = drawn({{"wedge", {0, 0}}, {"mass", {0, 0.4}}});
    EXPECT_THAT(refusal_of([&] { set_carrier(document, *plant_from(document), "mass1", "mass2"); }),
                testing::HasSubstr("cannot carry"));
}

TEST(Curves, EachSwingsAsItsClosedFormSaysAndIsKnownAgain) {
    const double R = 0.7;
    for (const auto& [tile, guide, q, acceleration] :
         {std::tuple{"circle", Guide::circle, "theta1", -g / R * std::sin(std::numbers::pi / 3)},
          {"parabola", Guide::parabola, "x1", -g / R / (1 + 1 / (R * R))},
          {"cycloid", Guide::cycloid, "theta1", -g / (2 * R)}}) {
        Document document = with_values(drawn({{tile, {0, 0}}}), {{"R", R}});
        EXPECT_NEAR(at_start(document, std::string(q) + "_ddot"), acceleration, 1e-10) << tile;
        rename_symbol(document, q, "u");
        rename_symbol(document, "R", "a");
        EXPECT_EQ(guide_of(*document.part("mass1")), guide);
        EXPECT_GT(slider_range(*plant_from(document), "a").value_at(0), 0);
    }
}

TEST(Curves, AnyGuideLeadsToAnyOtherWithoutAFault) {
    const Document first = drawn({{"bar", {0, 0}}, {"slider", {0.5, 0}}});
    for (int from = 0; from <= static_cast<int>(Guide::fixed); ++from) {
        for (int to = 0; to <= static_cast<int>(from == static_cast<int>(Guide::free) ? Guide::free : Guide::fixed);
             ++to) {
            Document document = first;
            for (const int guide : {from, to})
                set_guide(document, *assemble(document), "mass2", static_cast<Guide>(guide), 1);
            EXPECT_EQ(faults(document), "") << write_document(document);
            EXPECT_EQ(guide_of(*document.part("mass2")), static_cast<Guide>(to));
        }
    }
}

TEST(Curves, ABeadIsDraggedAlongItsTrack) {
    EXPECT_NEAR(at_start(posed(drawn({{"circle", {0, 0}}}), "mass1", {-0.8, 0.2}), "theta1"), -std::numbers::pi / 4,
                1e-9);
}

TEST(Curves, ACircleOnAWheelIsABowl) {
    const Document document = drawn({{"wheel", {0, 0}}, {"circle", {0.2, 0}}});
    EXPECT_NEAR(at_start(document, "x1_ddot"), -2 * g / 3 * std::sin(0.6 / 0.9), 1e-10);
}

TEST(FreeBodies, OnTwoSpringsItBouncesAndPitches) {
    Document document = drawn({{"body", {0, 0}}, {"spring", {-0.8, -0.6}}, {"spring", {0.5, -0.6}}});
    document = with_values(document, {{"g", 0}, {"l1", 2}, {"a", 0.3}, {"J1", 0.5}});
    document = posed(document, "body1", {0, 0.1});
    EXPECT_NEAR(at_start(document, "y1_ddot"), -8, 1e-10);
    EXPECT_NEAR(at_start(document, "phi1_ddot"), 4 * (1 - 0.3) / 0.5, 1e-10);
}

TEST(FreeBodies, PinnedOffItsCentreItIsAPendulum) {
    const Document document = with_values(drawn({{"body", {0, 0}}, {"pin", {-0.5, 0}}}), {{"a", 0.4}, {"J1", 0.2}});
    EXPECT_NEAR(at_start(document, "phi1_ddot"), -g * 0.4 / 0.36, 1e-10);
}

TEST(FreeBodies, ForcesTorquesAndLinksTakeHold) {
    Document document = with_values(drawn({{"body", {0, 0}}, {"force", {0, 0}}, {"torque", {0.3, 0}}}), {{"J1", 0.5}});
    EXPECT_NEAR(at_start(document, "x1_ddot"), 5, 1e-10);
    EXPECT_NEAR(at_start(document, "phi1_ddot"), 2, 1e-10);
    document = with_values(drawn({{"pendulum", {0.8, 0}}}, document), {{"l1", 3}});
    EXPECT_EQ(board_of(document).centre(1), (Vec2{1.5, 0}));
}

TEST(FreeBodies, AllThreeCoordinatesAreRenamedAndHaveTheirUnits) {
    Document document = drawn({{"body", {0, 0}}});
    document.parameters.push_back({"spin", 2});
    document.part("body1")->fields.set("start_rate", List{0, 0, "spin"});
    rename_symbol(document, "y1", "height");
    EXPECT_EQ(at_start(document, "phi1_dot"), 2);
    EXPECT_EQ(at_start(document, "height_ddot"), -g);
    EXPECT_EQ(usage_of(document, "spin").unit, "rad/s");
}

/// Most gestures aim at a body, since the new parts need one.
TEST(Edits, RandomOnesWithAllTilesNeverLeaveANameThatDoesNotResolve) {
    for (std::uint32_t seed = 1; seed <= 25; ++seed) {
        Dice dice(seed);
        Document document;
        for (int step = 0; step < 30; ++step) {
            const EditContext board = board_of(document);
            const auto anywhere = [&] {
                const Vec2 slip{dice.between(-0.5, 0.5), dice.between(-0.5, 0.5)};
                if (board.sites().empty() || dice.chance(0.3)) return 4.0 * slip;
                return board.centre(static_cast<int>(dice.below(board.sites().size()))) + dice.between(0, 1.5) * slip;
            };
            const Vec2 point = anywhere();
            const std::size_t action = document.parts.empty() ? 99 : dice.below(16);
            const int part = document.parts.empty() ? 0 : static_cast<int>(dice.below(document.parts.size()));
            if (action == 0) {
                document = delete_parts(board, {document.parts[part].id});
            } else if (action == 1) {
                document = paste_parts(board, copy_parts(board, {document.parts[part].id}), point).document;
            } else if (const std::vector<Handle> handles = handles_of(board, action == 2 ? part : -1);
                       !handles.empty()) {
                document = drag_handle(board, handles[dice.below(handles.size())], point).document;
            } else if (action == 3 && is_posable(board, {part, -1, point})) {
                document = drag_part(board, {part, -1, point}, anywhere()).document;
            } else if (action == 4) {
                document = push_parts(board, {document.parts[part].id}, board.snapped(0.3 * point)).document;
            } else if (action == 5 || action == 6) {
                document =
                    plan_stroke(board, "rope", std::vector{point, anywhere(), anywhere()}).document.value_or(document);
            } else {
                document = plan_drop(board, droppable_types()[dice.below(droppable_types().size())].name, point)
                               .document.value_or(document);
            }
            const std::string found = faults(document);
            for (const char* ours :
                 {"there is no", "unknown", "must be a", "is missing", "has the type", "does not go with"})
                ASSERT_THAT(found, testing::Not(testing::HasSubstr(ours)))
                    << "seed " << seed << ", step " << step << '\n'
                    << write_document(document);
            if (!found.empty()) document = board.document();  // as a user would undo it
        }
        EXPECT_EQ(read_document(write_document(document)), document);
    }
}

}  // namespace

}  // namespace oscilla::test
