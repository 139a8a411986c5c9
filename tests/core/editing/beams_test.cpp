#include "core/editing/beams.h"

#include <gmock/gmock.h>

#include "core/editing/arranging.h"
#include "core/editing/posing.h"
#include "core/scene/drawing.h"
#include "tests/core/editing/drawing_board.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

/// From x = −1.5 to 1.5, and straight.
Document drawn_cantilever() { return with_values(drawn({{"beam", {0, 0}}}), {{"w0", 0}}); }

double start_deflection(const Document& document, double z) {
    const SharedPlant plant = plant_from(document);
    return deflection_at(plant->beams[0], &plant->start[plant->system->beams[0].coordinate], z);
}

Document dragged_along(const Document& document, const std::string& id, double x, int cell = -1) {
    return pose_part(board_of(document), {part_index(document, id), cell, {}}, {x, 0});
}

TEST(BeamEditing, ABeamIsClampedToWhatItIsDroppedAgainst) {
    const Document anchor = drawn({{"anchor", {2, 1}}});
    const Document rightward = drawn({{"beam", {2.6, 1.2}}}, anchor);
    EXPECT_EQ(rightward.part("beam1")->fields["at"], Value(Vec2{2, 1}));
    EXPECT_EQ(rightward.part("anchor1"), nullptr);

    const Document leftward = drawn({{"beam", {1.4, 0.9}}}, anchor);
    EXPECT_EQ(leftward.part("beam1")->fields["at"], Value(Vec2{-1, 1}));
    EXPECT_EQ(leftward.part("beam1")->fields["left"].text(), "free");
    EXPECT_NEAR(start_deflection(leftward, 0), 0.24, 1e-6);

    const Document bridge = drawn({{"anchor", {6, 1}}, {"beam", {4, 1}}}, anchor);
    EXPECT_EQ(bridge.parameter("l1")->value.number(), 4);
    EXPECT_EQ(bridge.part("beam1")->fields["right"].text(), "clamped");
    EXPECT_NEAR(at_start(bridge, "w1"), 0.32, 1e-6);
}

TEST(BeamEditing, APluckedBeamHasTheStaticShapeOfTheTables) {
    Document document = drawn_cantilever();
    pluck(document, "beam1", 1, 0.2);
    EXPECT_NEAR(start_deflection(document, 1.5), 0.2 * 5 / 16, 1e-6);
    pluck(document, "beam1", 0.5, 0.1);
    EXPECT_NEAR(start_deflection(document, 3), 0.1 * 5 / 2, 1e-6);

    set_support(document, *assemble(document), "beam1", "right", "clamped");
    EXPECT_NEAR(start_deflection(document, 0.75), start_deflection(document, 1.5) / 2, 1e-6);
    for (const char* side : {"left", "right"}) set_support(document, *assemble(document), "beam1", side, "pinned");
    EXPECT_NEAR(start_deflection(document, 0.75), start_deflection(document, 1.5) * 11 / 16, 1e-6);
    EXPECT_NEAR(at_start(document, "w1"), 0.25, 1e-6);
}

TEST(BeamEditing, AnyPluckSuitsAnySupportsAndReachesThePointer) {
    Dice dice(19);
    for (const char* left : {"clamped", "pinned", "free"}) {
        for (const char* right : {"clamped", "pinned", "free"}) {
            Document document = drawn_cantilever();
            set_support(document, *assemble(document), "beam1", "left", left);
            set_support(document, *assemble(document), "beam1", "right", right);
            for (const double place : {0.0, 1.0, dice.between(0, 1)}) {
                pluck(document, "beam1", place, dice.between(-0.1, 0.1));
                EXPECT_EQ(faults(document), "") << left << ' ' << right << ' ' << place;
            }
            pluck(document, "beam1", 0.75, -0.1);
            EXPECT_NEAR(start_deflection(document, 2.25), -0.1, 0.005) << left << ' ' << right;
        }
    }
}

TEST(BeamEditing, AStartThatWasTypedIsNotRewrittenWithTheSupports) {
    Document document = drawn_cantilever();
    document.part("beam1")->fields.set("start", "w0*sin(pi*z/l1)");
    set_support(document, *assemble(document), "beam1", "left", "pinned");
    EXPECT_EQ(document.part("beam1")->fields["start"].text(), "w0*sin(pi*z/l1)");
}

TEST(BeamEditing, AMassUnderABeamIsATunedAbsorberThatRestsAsDrawn) {
    const Document document = drawn({{"mass", {0.8, -1.2}}}, drawn_cantilever());
    const SharedPlant plant = plant_from(document);
    const double first_mode = std::pow(1.8751041, 4) * plant->evaluate("EI1/(mu1*l1^4)");
    EXPECT_NEAR(plant->evaluate("c1/m1"), first_mode, 0.01 * first_mode);
    EXPECT_NEAR(at_start(document, "q1_ddot"), 0, 1e-9);
    EXPECT_TRUE(lay_out(plant).linear);
}

TEST(BeamEditing, WhatHangsFromABeamStaysUprightWhenItSlidesOrTheBeamMoves) {
    const auto expect_upright_at = [](const Document& document, double x) {
        const SharedPlant plant = plant_from(document);
        for (const Plant::Element& element : plant->elements) {
            EXPECT_NEAR(element.measure.gap.x, 0, 1e-12);
            EXPECT_NEAR(plant->bodies[element.measure.to.body].origin.x, x, 1e-12);
        }
    };
    const Document hung =
        drawn({{"spring", {0.3, -0.5}}, {"mass", {0.3, -1.1}}, {"damper", {0.4, -0.4}}}, drawn_cantilever());
    ASSERT_EQ(hung.part("damper1")->fields["from"].text(), "mass1");
    expect_upright_at(hung, 0.3);
    expect_upright_at(with_values(hung, {{"a", 1}}), -0.5);
    const Document slid = dragged_along(hung, "spring1", 1.1);
    EXPECT_EQ(slid.parts, hung.parts);
    expect_upright_at(slid, 1.1);
    const Document at_tip = dragged_along(hung, "damper1", 1.48);
    EXPECT_EQ(at_tip.parameter("a"), nullptr);
    expect_upright_at(with_values(at_tip, {{"l1", 4}}), 2.5);
    expect_upright_at(dragged_along(at_tip, "spring1", -0.3), -0.3);
    expect_upright_at(move_parts(board_of(hung), {"beam1"}, {2, 1}), 2.3);
}

TEST(BeamEditing, MovingAProbeOrAMassOffTheTipLeavesTheLengthAlone) {
    Document document = drawn({{"mass", {1.5, 0}}}, drawn_cantilever());
    document = dragged_along(dragged_along(document, "w1", 0.3), "beam1", -0.3, 0);
    const SharedPlant plant = plant_from(document);
    EXPECT_EQ(plant->beams[0].length, 3);
    EXPECT_NEAR(plant->probes[0], 1.8, 1e-12);
    EXPECT_NEAR(plant->beams[0].masses.at(0).at, 1.2, 1e-12);
}

TEST(BeamEditing, AProbeOrAMassAtTheTipIsAHoldForPlucking) {
    const Document document = drawn({{"mass", {1.5, 0}}}, drawn_cantilever());
    for (const Grip& grip : {Grip{0, 0, {1.5, 0}}, Grip{part_index(document, "w1"), -1, {1.5, 0}}}) {
        EXPECT_NEAR(at_start(pose_part(board_of(document), grip, {1.45, -0.3}), "w1"), -0.3, 1e-6);
        EXPECT_EQ(pull_toward(board_of(document), grip, {1.45, -0.3}, 1).value().part, 0);
    }
}

TEST(BeamEditing, APlaceOnABeamIsNoAnchor) {
    const Document document = drawn({{"force", {0, 0.1}}, {"spring", {0.8, -0.5}}}, drawn_cantilever());
    for (const PartType& type : droppable_types()) {
        for (const Vec2 point : {Vec2{0, 0}, Vec2{0.75, 0}}) {
            const Drop drop = plan_drop(board_of(document), type.name, point);
            EXPECT_EQ(faults(drop.document.value_or(document)), "") << type.name;
        }
    }
}

TEST(BeamEditing, RandomGesturesAmongBeamsAndHeatKeepEveryNameAndCanBeDrawn) {
    const std::array types{"beam", "mass",  "spring",   "damper", "series", "force",     "probe",     "floor",
                           "rod",  "state", "friction", "motor",  "link",   "heat_mass", "conductor", "controller"};
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        Dice dice(seed);
        Document document =
            drawn({{"spring", {1, -0.5}}, {"damper", {-0.5, -0.5}}, {"heat_mass", {-0.5, -0.5}}}, drawn_cantilever());
        for (int step = 0; step < 20 && !document.parts.empty(); ++step) {
            const EditContext board = board_of(document);
            const Vec2 point{dice.between(-2, 2), dice.between(-2, 0.5)};
            const int part = static_cast<int>(dice.below(document.parts.size()));
            const std::string id = document.parts[part].id;
            const std::vector<Handle> handles = handles_of(board, part);
            const std::size_t action = dice.below(12);
            if (action == 0) {
                document = delete_parts(board, {id});
            } else if (action == 1) {
                document = paste_parts(board, copy_parts(board, {id}), point).document;
            } else if (action < 5 && !handles.empty()) {
                document = drag_handle(board, handles[dice.below(handles.size())], point).document;
            } else if (action < 7 && is_posable(board, {part, -1, point})) {
                document = pose_part(board, {part, -1, {0.5, 0}}, point);
            } else {
                document = plan_drop(board, types[dice.below(types.size())], point).document.value_or(document);
            }
            const SharedPlant plant = assemble(document);
            SCOPED_TRACE(write_document(document));
            ASSERT_TRUE(std::isfinite(norm(bounds(draw(lay_out(plant), observe(plant, 0, plant->start), {})).size())) ||
                        document.parts.empty());
            for (const Problem& problem : plant->problems) {
                for (const char* words : {"must be", "has the type", "taken"})
                    ASSERT_THAT(spell(problem.cause), testing::Not(testing::HasSubstr(words)));
                document = board.document();  // as a user would undo it
            }
        }
    }
}

TEST(BeamEditing, ACopyHasCoordinatesOfItsOwnAndRenamingKeepsThem) {
    Document document = document_from(R"("outputs": {"first": "bar_1"}, "parts": [{"id": "bar", "type": "beam",
        "elements": 2, "bending_stiffness": 3, "mass_per_length": 1, "start": "z^2"}])");
    const double first = at_start(document, "first");
    document = paste_parts(board_of(document), copy_parts(board_of(document), {"bar"}), std::nullopt).document;
    rename_part(document, "bar", "girder");
    EXPECT_EQ(at_start(document, "first"), first);
    rename_symbol(document, "bar_", "eta");
    EXPECT_EQ(document.outputs["first"].text(), "eta1");
    EXPECT_EQ(plant_from(document)->beams.size(), 2U);
}

TEST(BeamEditing, SmallDeflectionsAreMagnifiedAndASpringStaysOnTheBeam) {
    const SharedPlant plant =
        plant_from(with_values(drawn({{"spring", {1.5, -0.5}}}, drawn_cantilever()), {{"w0", 0.002}}));
    const Figure figure = lay_out(plant);
    Extremes extremes;
    extremes.widen(figure, observe(plant, 0, plant->start));
    const EditContext canvas(figure, plant->start, magnification(figure, extremes), true);
    EXPECT_EQ(canvas.magnification(), 200);
    EXPECT_NEAR(canvas.beam_point(0, 3).y, 0.4, 1e-6);
    EXPECT_NEAR(canvas.pose().position(plant->elements[0].measure.to).y, 0.4, 1e-6);
}

TEST(BeamEditing, TheDiagramsNameTheMomentAndShearOfALoadedSpan) {
    // The start is the static deflection under q = −8 N/m, so that M = |q|·l²/8 and V = |q|·l/2.
    const SharedPlant plant = plant_from(R"json("parts": [{"id": "span", "type": "beam", "length": 2, "left": "pinned",
        "right": "pinned", "bending_stiffness": 100, "mass_per_length": 1, "load": -8,
        "start": "-8*z*(8-4*z^2+z^3)/2400"}])json");
    std::vector<std::string> labels;
    for (const Shape& shape : draw(lay_out(plant), observe(plant, 0, plant->start), {})) {
        if (const auto* label = std::get_if<Label>(&shape.form)) labels.push_back(plain_text(label->text));
    }
    EXPECT_THAT(labels, testing::IsSupersetOf({"peak moment", "4 N·m", "peak shear"}));
    EXPECT_THAT(labels, testing::Contains(testing::EndsWith("8 N")));
}

}  // namespace
}  // namespace oscilla::test
