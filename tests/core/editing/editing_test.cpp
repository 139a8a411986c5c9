#include <numbers>

#include <gmock/gmock.h>

#include "core/editing/arranging.h"
#include "core/editing/drop.h"
#include "core/editing/handles.h"
#include "core/editing/places.h"
#include "core/editing/posing.h"
#include "core/editing/presets.h"
#include "core/editing/slider_range.h"
#include "core/editing/specimen.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "tests/core/editing/drawing_board.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

TEST(DropContext, APendulumIsABobOnARodWithoutMass) {
    Document document = drawn({{"pendulum", {0, 0}}});
    document.part("link1")->fields.set("start", 1e-4);
    EXPECT_LT(simulate(plant_from(document), 3, 0.1)
                  .distance("phi1", [](double t) { return 1e-4 * std::cos(std::sqrt(9.81) * t); }),
              1e-10);
}

TEST(DropContext, AMassOnALinksTipAddsToIt) {
    Document document = drawn({{"link", {0, 0}}, {"mass", {0.88, -0.47}}});
    document.part("link1")->fields.set("start", 1e-4);
    const double omega = std::sqrt(9.81 * (0.5 + 1) / (1.0 / 3 + 1));
    EXPECT_LT(
        simulate(plant_from(document), 3, 0.1).distance("phi1", [=](double t) { return 1e-4 * std::cos(omega * t); }),
        1e-10);
    EXPECT_TRUE(delete_parts(board_of(drawn({{"force", {0, -1}}}, document)), {"link1"}).parts.empty());
}

TEST(DropContext, ASpringBetweenTwoPendulumsJoinsThemAtOneDistance) {
    const Document document = drawn({{"pendulum", {0, 0}}, {"pendulum", {1.5, 0.06}}, {"spring", {0.85, -0.58}}});
    EXPECT_EQ(document.part("spring1")->fields["from"], point_along("link1", "a"));
    EXPECT_EQ(document.part("spring1")->fields["to"], point_along("link2", "a"));
    EXPECT_EQ(document.parameter("a")->value, Value(0.6));
}

TEST(DropContext, ALinkThatWasTurnedLevelCountsFromThereOnceItGetsASpring) {
    Document document = drawn({{"link", {0, 0}}});
    document.part("link1")->fields.set("start", -std::numbers::pi / 2);
    document = drawn({{"spring", {-0.51, -0.4}}}, document);
    document.balanced = true;
    const Table run = simulate(plant_from(document), 1, 0.5, {"phi1", "link1.y", "spring1.force"});
    EXPECT_LT(run.peak("phi1") + run.peak("link1.y"), 1e-12);
    EXPECT_NEAR(run["spring1.force"][0], -9.81, 1e-12);
    EXPECT_EQ(plant_from(document)->elements[0].measure.gap.x, 0);
}

TEST(Edits, ATypedDistanceTakesTheAnchorAndAParallelDamperAlong) {
    Document document = drawn({{"bar", {0.5, 0}}, {"spring", {1.3, -0.5}}, {"damper", {1.32, -0.5}}});
    EXPECT_EQ(document.part("damper1")->fields["to"], point_along("link1", "l1/3"));
    for (const auto& [typed, distance] :
         {std::pair<Value, double>{"e", 0.8}, {1.1, 1.1}, {"3*l1/4", 1.8}, {0.3, 0.3}}) {
        document = with_distance(*plant_from(document), part_index(document, "spring1"), 1, typed);
        const SharedPlant plant = plant_from(document);
        for (const Plant::Element& element : plant->elements) {
            EXPECT_NEAR(element.measure.to.arm.x, distance, 1e-12);
            EXPECT_NEAR(element.measure.gap.x, 0, 1e-12);
        }
    }
    EXPECT_EQ(document.parameter("e"), nullptr);
    document = move_parts(board_of(document), {"anchor1", "anchor2"}, {0.7, 0.2});
    set_value(document, "a", 0.9);
    EXPECT_NEAR(plant_from(document)->elements[0].measure.gap.x, 0, 1e-12);
}

TEST(Edits, ATypedGIsGravity) {
    for (const auto& [gravity, value] : {std::pair<Value, double>{{}, 9.81}, {3.71, 3.71}, {"2*m1", 2}}) {
        Document document = drawn({{"mass", {0, 0}}, {"force", {0, 0}}});
        document.gravity = gravity;
        document.part("force1")->fields.set("value", "m1*g");
        declare_unknown_names(document, "m1*g", 1);
        EXPECT_EQ(plant_from(document)->evaluate("g"), value);
        EXPECT_EQ(plant_from(document)->gravity, value);
    }
}

TEST(DropContext, AMassUnderAnAnchorFalls) {
    const Table table =
        simulate(plant_from(drawn({{"anchor", {0, 0}}, {"mass", {0.1, -1}}})), 1, 0.5, {"mass1.x", "q1_ddot"});
    EXPECT_EQ(table.peak("mass1.x"), 0);
    EXPECT_DOUBLE_EQ(table["q1_ddot"][1], -9.81);
}

TEST(DropContext, ASpringBetweenTheGroundAndAMassAboveIsAStorey) {
    const Document document = drawn({{"anchor", {0, 0}}, {"mass", {0.1, 1.2}}, {"spring", {0.05, 0.6}}});
    EXPECT_LT(simulate(plant_from(document), 2, 0.1)
                  .distance("q1", [](double t) { return 0.2 * std::cos(std::sqrt(40.0) * t); }),
              1e-8);
}

TEST(DropContext, AMassOnTheWallLengthensTheChain) {
    const Document document = drawn({{"mass", {3.62, 0.1}}}, load_model("example:two-mass"));
    EXPECT_EQ(document.part("right"), nullptr);
    EXPECT_EQ(document.part("damper3")->fields["to"].text(), "mass3");
    EXPECT_EQ(faults(document), "");
}

TEST(DropContext, AForceOnAChainPushesTheMassUnderThePointer) {
    for (const int count : {5, 19}) {
        Document document = drawn({{"chain", {2, 0}}});
        set_value(document, "N", count);
        document.parts[0].fields.set("start", {});
        const std::string middle = std::to_string((count + 1) / 2);
        const Table table = simulate(plant_from(drawn({{"force", {2.02, 0.1}}}, document)), 1, 1,
                                     {"q" + middle + "_ddot", "q1_ddot", "F" + middle});
        EXPECT_EQ(table.columns[1][0], table.columns[3][0]);
        EXPECT_EQ(table.columns[2][0], 0);
    }
}

TEST(DropContext, EveryKindOfPartHasAPictureForThePalette) {
    for (const PartType& type : droppable_types()) EXPECT_FALSE(specimen(type.name).empty()) << type.name;
}

TEST(Edits, RandomOnesLeaveAModelWhoseNamesAllResolveAndThatSaves) {
    const std::array types{"mass",   "mass",  "spring", "spring",         "damper",         "link",
                           "anchor", "force", "torque", "torsion_spring", "torsion_damper", "rod",
                           "probe",  "chain", "bar",    "pendulum"};
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        Dice dice(seed);
        Document document;
        for (int step = 0; step < 25; ++step) {
            const EditContext board = board_of(document);
            const Vec2 point{dice.between(-2, 2), dice.between(-1, 1)};
            const std::size_t action = document.parts.empty() ? 9 : dice.below(9);
            const int part = document.parts.empty() ? 0 : static_cast<int>(dice.below(document.parts.size()));
            if (action == 0) {
                document = delete_parts(board, {document.parts[part].id});
            } else if (action == 1) {
                document = paste_parts(board, copy_parts(board, {document.parts[part].id}), point).document;
            } else if (action == 2) {
                const std::vector<Handle> handles = handles_of(board, part);
                if (!handles.empty())
                    document = drag_handle(board, handles[dice.below(handles.size())], point).document;
            } else {
                document = plan_drop(board, types[dice.below(types.size())], point).document.value_or(document);
            }
            // Two ends may be dragged onto one spot, which is the user's own mistake.
            ASSERT_THAT(faults(document), testing::AnyOf("", testing::HasSubstr("same place")))
                << "seed " << seed << ", step " << step << '\n'
                << write_document(document);
        }
        EXPECT_EQ(read_document(write_document(document)), document);
    }
}

TEST(Edits, APastedExampleRunsBesideTheOriginalAndAlike) {
    for (const auto& [example, original, twin] : {std::tuple{"example:cantilever", "q3", "u3"},
                                                  {"example:heat-rod", "T7", "theta7"},
                                                  {"example:double-pendulum", "gamma", "gamma2"}}) {
        const Document document = load_model(example);
        const Table table = simulate(plant_from(paste_parts(board_of(document), document, std::nullopt).document), 1, 1,
                                     {original, twin});
        EXPECT_NEAR(table[twin][1], table[original][1], 1e-9) << example;
    }
}

TEST(Edits, DeletingEverythingLeavesNoParameterOutputOrPlotBehind) {
    for (const char* example : {"example:cantilever", "example:elastic-pendulum", "example:high-rise"}) {
        const Document document = load_model(example);
        Selection all;
        for (const Part& part : document.parts) all.push_back(part.id);
        const Document empty = delete_parts(board_of(document), all);
        EXPECT_LE(empty.parameters.size(), document.gravity.empty() ? 0U : 1U);
        EXPECT_TRUE(empty.inputs.members().empty() && empty.outputs.members().empty() && !empty.plots) << example;
    }
}

TEST(Edits, DraggingAStopMovesTheGrippedLimit) {
    const Document document = document_from(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "s", "type": "stop", "on": "q", "min": -0.5, "max": 0.3}])");
    const Record dragged = pose_part(board_of(document), {1, -1, {0.5, 0.1}}, {0.7, 0}).parts[1].fields;
    EXPECT_EQ(dragged["max"], Value(0.5));
    EXPECT_EQ(dragged["min"], Value(-0.5));
}

TEST(Edits, ALinkStaysWhenWhatItHungFromIsDeleted) {
    const Document document = delete_parts(board_of(load_model("example:double-pendulum")), {"upper"});
    EXPECT_EQ(plant_from(document)->bodies[0].origin, (Vec2{0, -1}));
    EXPECT_EQ(document.part("pivot"), nullptr);
}

TEST(Edits, RenamingChangesNoNumber) {
    Document document = load_model("example:elastic-pendulum");
    const Table before = simulate(plant_from(document), 1, 1, {"x_dot", "bob.y"});
    rename_symbol(document, "x", "xi");
    rename_symbol(document, "g", "G");
    rename_part(document, "bob", "ball");
    EXPECT_EQ(simulate(plant_from(document), 1, 1, {"xi_dot", "ball.y"}).columns, before.columns);
    EXPECT_THAT(document.plots->at(1).curves, testing::ElementsAre("xi", "xi_dot"));
    EXPECT_THAT(refusal_of([&] { rename_symbol(document, "m", "c"); }), testing::HasSubstr("taken"));
}

TEST(Presets, EachWaveformIsKnownAgainAndLeavesNothingBehind) {
    Document document = load_model("example:two-mass");
    document.inputs.set("F1", 3);
    const Document constant = document;
    for (const Waveform& waveform : waveforms()) {
        apply_waveform(document, *plant_from(document), "F1", waveform, 10);
        EXPECT_EQ(waveform_of(document.inputs["F1"]), &waveform);
        EXPECT_NEAR(simulate(plant_from(document), 10, 0.01, {"F1"}).peak("F1"), 3, 1e-3);
    }
    apply_waveform(document, *plant_from(document), "F1", waveforms().front(), 10);
    EXPECT_EQ(document, constant);
}

TEST(Presets, AMaterialRodIsTheSameRodWhenLumped) {
    Document document = load_model("example:heat-rod");
    apply_material(document, "rod", materials().front());
    const SharedPlant copper = plant_from(document);
    make_lumped(document, *copper, "rod");
    EXPECT_NEAR(simulate(plant_from(document), 500, 500)["T5"][1], simulate(copper, 500, 500)["T5"][1], 1e-7);
}

TEST(Presets, AFormulaOfTheIndexIsWrittenOutCellByCell) {
    Document document = load_model("example:heat-rod");
    set_value(document, "N", 2);
    document.parts[0].fields.set("start", "100*z+i");
    const SharedPlant plant = plant_from(document);
    EXPECT_EQ(values_along(*plant, "rod", "start"), (List{26, 77}));
    EXPECT_EQ(values_along(*plant, "rod", "conductance"), (List{"lambda", "lambda", "lambda"}));
}

TEST(Sliders, EachHoldsItsValueAndStaysWithinWhatTheModelAllows) {
    for (const Example& example : examples()) {
        const SharedPlant plant = plant_from(load_model("example:" + std::string(example.name)));
        for (const Parameter& parameter : plant->document->parameters) {
            const SliderRange range = slider_range(*plant, parameter.name);
            const double value = plant->evaluate(parameter.value);
            EXPECT_NEAR(range.value_at(range.position_of(value)), value,
                        0.006 * (range.logarithmic ? value : range.high - range.low))
                << parameter.name;
            for (const double end : {0.0, 1.0}) {
                Document document = *plant->document;
                set_value(document, parameter.name, range.value_at(end));
                EXPECT_EQ(faults(document), "") << example.name << ' ' << parameter.name;
            }
        }
    }
}

TEST(Sliders, AStiffnessSlidesLogarithmicallyDownToZero) {
    const SliderRange range = slider_range(*plant_from(load_model("example:two-mass")), "c1");
    EXPECT_EQ(range.value_at(0), 0);
    EXPECT_NEAR(range.value_at(0.5) / range.value_at(0.25), range.value_at(0.75) / range.value_at(0.5), 0.05);
}

}  // namespace
}  // namespace oscilla::test
