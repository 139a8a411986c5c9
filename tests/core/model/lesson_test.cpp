#include "core/model/lesson.h"

#include <gmock/gmock.h>

#include "core/base/files.h"
#include "core/model/file_format.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

Document taught_sample() { return load_document(source_path("tests/core/model/version-1.oscilla")); }

}  // namespace

TEST(Lesson, StepSetsValuesStartPlotsAndView) {
    const Document shown = at_step(taught_sample(), 0);
    EXPECT_EQ(shown.part("cart")->fields["start_rate"], Value());
    EXPECT_EQ(shown.plots->size(), 2U);
    EXPECT_EQ(
        shown.view,
        (View{.scale = 1.5, .span = 5, .panel = "equations/lagrange/2", .sliders = std::vector<std::string>{"m"}}));
    // c = 4·m = 16, the spring is stretched by 1.5 − 0.75, and F(0) = 0.
    EXPECT_NEAR(simulate(assemble(shown), 0, 1, {"q_ddot"})["q_ddot"][0], -16 * 0.75 / 4, 1e-12);
}

TEST(Lesson, NoStepNorWhatIsTriedAtItChangesTheModelOrAnotherStep) {
    const Document model = taught_sample();
    Document tried = at_step(model, 0);
    set_value(tried, "g", 1.6);
    tried.part("wheel")->fields.set("start", 1);
    tried.part("row")->fields.set("mass", List{3, 3});
    tried.view.forces = true;
    EXPECT_EQ(write_document(own_model(tried)), write_document(model));
    EXPECT_EQ(write_document(tried), write_document(model));
    EXPECT_EQ(own_model(tried), model);
    EXPECT_EQ(at_step(tried, 1), at_step(model, 1));
}

TEST(Lesson, CapturedStepGivesTheArrangementBack) {
    Document arranged = at_step(taught_sample(), 1);
    set_value(arranged, "U", "10*t");
    arranged.part("arm")->fields.set("start_rate", 7);
    arranged.lesson.steps.push_back(captured(arranged));
    EXPECT_EQ(arranged.lesson.steps.back().values, (Record{{"U", "10*t"}}));
    const Document again = at_step(read_document(write_document(arranged)), 2);
    EXPECT_EQ(again.inputs, arranged.inputs);
    EXPECT_EQ(again.parts, arranged.parts);
    EXPECT_EQ(again.view, arranged.view);
}

TEST(Lesson, WhatAStepNamesAndTheModelLacksIsToldWithItsPlace) {
    const Document model = document_from(R"("parameters": {"m": 1},
        "parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": "m"}], "lesson": [{},
        {"set": {"n": 2, "m": 3}, "parts": {"b": {"start": 1}, "a": {"strat": 1, "coordinate": "x"}}}])");
    std::vector<std::string> told;
    for (const Problem& problem : check_step(model, 1)) told.push_back(describe(problem));
    using testing::HasSubstr;
    EXPECT_THAT(told, testing::ElementsAre(HasSubstr("line 3, field 'lesson.2.set.n': there is no parameter"),
                                           HasSubstr("'lesson.2.parts.b': there is no part"),
                                           HasSubstr("Did you mean 'start'"), HasSubstr("cannot be set by a step")));
    EXPECT_EQ(at_step(model, 1).parts, model.parts);
    EXPECT_EQ(at_step(model, 1).parameters[0].value, Value(3));
}

}  // namespace oscilla::test
