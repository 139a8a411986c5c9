#include <gmock/gmock.h>

#include "core/editing/naming.h"
#include "core/model/file_format.h"
#include "core/model/lesson.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

/// Only at the second step is the block held, and swings as cos 2t.
Document lesson_with_a_spring() {
    return document_from(
        R"("parameters": {"c": 4, "spring": 1}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "x", "type": "mass", "at": [3, 0], "mass": "spring", "start": 1}],
        "lesson": [{}, {"parts": {"s": {"type": "spring", "from": "wall", "to": "x", "stiffness": "c"}},
                        "plots": [{"type": "time", "signals": ["s.force"]}]}])");
}

double block_after_a_second(const Document& document, int step) {
    return simulate(plant_from(at_step(document, step)), 1, 1).columns.at(1).back();
}

}  // namespace

TEST(StepParts, ExistAtTheirStepOnly) {
    const Document model = lesson_with_a_spring();
    const Document visited = at_step(model, 1);
    EXPECT_NEAR(block_after_a_second(model, 1), std::cos(2), 1e-6);
    EXPECT_EQ(block_after_a_second(visited, 0), 1);
    EXPECT_EQ(own_model(visited), model);
    EXPECT_EQ(write_document(visited), write_document(model));
    EXPECT_EQ(captured(visited).parts, model.lesson.steps[1].parts);
    EXPECT_TRUE(check_step(visited, 1).empty());
    EXPECT_TRUE(Namer(model).is_taken("s"));
}

TEST(StepParts, ChangesToThemAndNewPartsBelongToTheVisit) {
    Document model = lesson_with_a_spring();
    const Document visited = at_step(model, 1);
    Document edited = visited;
    edited.parts.back().id = "other";
    edited.parts.back().fields.set("stiffness", 9);
    sweep_up(visited, edited);
    EXPECT_EQ(own_model(edited), model);
    model.lesson.steps[1] = captured(edited);
    EXPECT_NEAR(block_after_a_second(read_document(write_document(model)), 1), std::cos(3), 1e-6);
}

TEST(StepParts, FollowRenamingAtAnyStep) {
    for (const int step : {-1, 0, 1}) {
        Document edited = at_step(lesson_with_a_spring(), step);
        rename_symbols(edited, {{"c", "k"}, {"spring", "m"}, {"wall", "unrelated"}});
        rename_parts(edited, {{"wall", "ground"}, {"x", "block"}, {"s", "coil"}});
        EXPECT_NEAR(block_after_a_second(edited, 1), std::cos(2), 1e-6);
        EXPECT_EQ(edited.lesson.steps[1].plots, (std::vector<Plot>{{PlotKind::time, {"coil.force"}}}));
        EXPECT_EQ(own_model(edited).parts.size(), 2U);
    }
}

TEST(StepParts, AnIdOfTheModelIsRefused) {
    Document model = lesson_with_a_spring();
    model.lesson.steps[1].parts.members()[0].key = "x";
    for (const Document& document : {model, at_step(model, 1)}) {
        ASSERT_EQ(check_step(document, 1).size(), 1U);
        EXPECT_THAT(describe(check_step(document, 1)[0]), testing::HasSubstr("the model has a part 'x' already"));
        EXPECT_EQ(own_model(document), model);
    }
}

}  // namespace oscilla::test
