#include "core/editing/heat.h"

#include <gmock/gmock.h>

#include "core/editing/arranging.h"
#include "core/scene/drawing.h"
#include "tests/core/editing/drawing_board.h"

namespace oscilla::test {
namespace {

Document drawn_blocks() { return drawn({{"heat_mass", {0, 0}}, {"heat_mass", {2, 0.1}}, {"conductor", {1, 0.2}}}); }

Document drawn_warm_damper() {
    return drawn({{"mass", {0, 0}}, {"spring", {-0.6, 0}}, {"damper", {0.6, 0}}, {"heat_mass", {0.6, 0}}});
}

TEST(HeatEditing, AConductorBetweenTwoHeatMassesEvensThemOut) {
    const Document document = drawn_blocks();
    const double rate = plant_from(document)->evaluate("G1*(1/C1+1/C2)");
    EXPECT_NEAR(simulate(plant_from(document), 1, 1, {"T2"})["T2"][1], 50 - 30 * std::exp(-rate), 1e-6);
}

TEST(HeatEditing, AConductorBesideOneLeadsToTheAmbientOnThatSideAndGoesAlong) {
    const Document document = drawn({{"heat_mass", {0, 0}}, {"conductor", {-0.9, 0.1}}});
    EXPECT_NEAR(at_start(document, "conductor1.flow"), 60 * document.parameter("G1")->value.number(), 1e-9);
    const Document moved = move_parts(board_of(document), {"heat_mass1"}, {1, 2});
    EXPECT_NEAR(norm(board_of(moved).figure().conductors[0].ends[1].centre - Vec2{-0.8, 2}), 0, 1e-12);
}

TEST(HeatEditing, TheFlowArrowPointsFromHotToCold) {
    for (const double start : {0.0, 100.0}) {
        Document document = drawn_blocks();
        document.part("heat_mass2")->fields.set("start", start);
        const SharedPlant plant = plant_from(document);
        const Figure figure = lay_out(plant);
        const Instant instant = observe(plant, 0, plant->start);
        DrawingOptions options;
        options.extremes.widen(figure, instant);
        const Scene scene = draw(figure, instant, options);
        const auto head = std::ranges::find_if(scene, [](const Shape& shape) {
            return shape.part == 2 && shape.paint.tone == Paint::Tone::heat &&
                   std::holds_alternative<Polygon>(shape.form);
        });
        ASSERT_NE(head, scene.end());
        EXPECT_EQ(bounds(*head).centre().x > 1, start < 80);
    }
}

TEST(HeatEditing, AHeatMassOnADamperGetsWhatThatDissipates) {
    const SharedPlant plant = plant_from(drawn_warm_damper());
    auto run = simulate(plant, 2, 2, {"T1", "energy.total"});
    EXPECT_GT(run["T1"][1], 21);
    EXPECT_NEAR(plant->evaluate("C1") * (run["T1"][1] - 20), run["energy.total"][0] - run["energy.total"][1], 1e-6);
}

TEST(HeatEditing, ADamperOutlivesWhatItHeatsAndAConductorDoesNot) {
    const Document warm = drawn_warm_damper();
    const Document cold = delete_parts(board_of(warm), {"heat_mass1"});
    ASSERT_NE(cold.part("damper1"), nullptr);
    EXPECT_EQ(faults(cold), "");
    EXPECT_EQ(faults(copy_parts(board_of(warm), {"damper1"})), "");
    const Document one = delete_parts(board_of(drawn_blocks()), {"heat_mass2"});
    EXPECT_EQ(one.parts.size(), 1U);
    EXPECT_EQ(one.parameters.size(), 1U);
    EXPECT_EQ(faults(copy_parts(board_of(drawn_blocks()), {"conductor1"})), "");
}

TEST(HeatEditing, TheEndOfAConductorGoesOntoARodOrIntoTheOpen) {
    const Document document = drawn({{"rod", {1.5, -2}}}, drawn_blocks());
    const EditContext board = board_of(document);
    const Handle end = handles_of(board, part_index(document, "conductor1")).at(1);
    const Document on_rod = drag_handle(board, end, {1.5, -1.9}).document;
    EXPECT_EQ(on_rod.part("conductor1")->fields["to"], Value(Record{{"part", "rod1"}, {"at", 0.5}}));
    const Document open = drag_handle(board, end, {0, 2}).document;
    EXPECT_EQ(open.part("conductor1")->fields["to"], Value(Record{{"temperature", "TU"}}));
    EXPECT_EQ(faults(on_rod) + faults(open), "");
    EXPECT_EQ(drag_handle(board, end, {0, 0}).document, document);
}

TEST(HeatEditing, CopiesAndNewNamesKeepAThermostatAStateAndAMotorWorking) {
    Document document = drawn({{"heat_mass", {0, 0}}, {"conductor", {0.9, 0}}});
    document.part("heat_mass1")->fields.set("start", 20);
    document = drawn({{"controller", {0, 1.2}}, {"state", {0, 4}}, {"flywheel", {6, 6}}, {"motor", {6, 6}}}, document);
    Selection all;
    for (const Part& part : document.parts) all.push_back(part.id);
    document = paste_parts(board_of(document), copy_parts(board_of(document), all), std::nullopt).document;
    rename_part(document, "x1", "level");
    rename_part(document, "heat_mass1", "room");
    rename_symbol(document, "T1", "T_room");
    rename_symbol(document, "P_on", "power");
    auto run =
        simulate(plant_from(document), 1, 1, {"T_room", "T2", "level", "x2", "motor1.current", "motor2.current"});
    // C·Ṫ = P − G·(T − 20), with C = 10, G = 2 and P = 40.
    EXPECT_NEAR(run["T_room"][1], 40 - 20 * std::exp(-0.2), 1e-6);
    EXPECT_NEAR(run["level"][1], std::exp(-1), 1e-6);
    EXPECT_NEAR(run["T2"][1], run["T_room"][1], 1e-9);
    EXPECT_NEAR(run["x2"][1], run["level"][1], 1e-9);
    EXPECT_NEAR(run["motor2.current"][1], run["motor1.current"][1], 1e-9);
}

}  // namespace
}  // namespace oscilla::test
