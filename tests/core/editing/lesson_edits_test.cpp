#include <gmock/gmock.h>

#include "core/editing/arranging.h"
#include "core/editing/presets.h"
#include "core/editing/tracks.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/model/lesson.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

void expect_every_step_to_run(const Document& edited) {
    const Document saved = read_document(write_document(edited));
    for (int k = 0; k < std::ssize(saved.lesson.steps); ++k) {
        SCOPED_TRACE(k + 1);
        EXPECT_TRUE(check_step(saved, k).empty());
        const SharedPlant plant = plant_from(at_step(saved, k));
        for (const Plot& plot : plant->document->plots.value_or(std::vector<Plot>())) {
            for (const std::string& name : plot.curves) EXPECT_TRUE(plant->system->names.find(name)) << name;
        }
    }
}

}  // namespace

TEST(LessonEdits, RenamingAtAStepReachesTheModelAndAllSteps) {
    const Document model = load_model("example:lesson-two-mass");
    Document edited = at_step(model, 6);
    rename_symbols(edited, {{"c2", "k"}, {"Omega", "w"}, {"F1", "push"}, {"q1", "x"}});
    rename_part(edited, "mass1", "cart");
    expect_every_step_to_run(edited);
    EXPECT_EQ(edited.parameter("k")->value, Value(2.125));
    EXPECT_EQ(own_model(edited).parameter("k")->value, Value(10));
    EXPECT_EQ(own_model(edited).measurements.fit.at(3), "k");
    EXPECT_EQ(edited.lesson.steps[8].input, "push");
    for (int k = 0; k < std::ssize(model.lesson.steps); ++k) {
        EXPECT_EQ(simulate(plant_from(at_step(edited, k)), 1, 1)["x"],
                  simulate(plant_from(at_step(model, k)), 1, 1)["q1"]);
    }
}

TEST(LessonEdits, DeletingAnyPartLeavesEveryStepRunning) {
    const SharedPlant plant = plant_from(at_step(load_model("example:lesson-two-mass"), 4));
    const EditContext board(lay_out(plant), plant->start, 1, false);
    for (const Part& part : plant->document->parts) {
        SCOPED_TRACE(part.id);
        const Document edited = delete_parts(board, {part.id});
        EXPECT_EQ(own_model(edited).part(part.id), nullptr);
        expect_every_step_to_run(edited);
    }
}

TEST(LessonEdits, FreeingAMassDropsStartValuesThatNoLongerFit) {
    Document edited = load_model("example:lesson-two-mass");
    set_guide(edited, *assemble(edited), "mass2", Guide::free, 1);
    expect_every_step_to_run(edited);
}

}  // namespace oscilla::test
