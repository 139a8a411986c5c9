#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "core/editing/specimen.h"
#include "core/model/file_format.h"
#include "core/scene/solids.h"
#include "tests/core/parts/catalogue/every_part.h"
#include "tests/core/parts/reference.h"

namespace oscilla::test {
namespace {

void expect_drawn(const SharedPlant& plant, const Moment& moment, const std::string& id) {
    const Scene scene = picture_at(plant, moment);
    EXPECT_FALSE(bounds(scene, part_index(*plant->document, id)).empty());
    EXPECT_TRUE(std::isfinite(norm(bounds(scene).size())));
}

/// The names of the solids of one part.
std::vector<std::string> solids_at(const SharedPlant& plant, const Moment& moment, const std::string& id) {
    const Figure figure = lay_out(plant);
    const Instant instant = observe(plant, moment.time, moment.state);
    Extremes extremes;
    extremes.widen(figure, instant);
    std::vector<std::string> names;
    for (const Solid& solid : solids_of(figure, instant, extremes)) {
        EXPECT_TRUE(std::isfinite(norm(solid.centre) + solid.size[0] + solid.size[1] + solid.size[2])) << solid.name;
        if (solid.name == id || solid.name.starts_with(id + '.')) names.push_back(solid.name);
    }
    return names;
}

/// Gives the trial's part that value in a field, checks that it is still drawn and saved, and says whether it is
/// blamed.
bool is_blamed_with(Trial trial, const Field& field, const Value& value) {
    trial.document.part(trial.part)->fields.set(field.name, value);
    SCOPED_TRACE(write_document(trial.document));
    EXPECT_TRUE(read_document(write_document(trial.document)) == trial.document);
    const SharedPlant plant = assemble(trial.document);
    // A part that sits on nothing, or leads from nowhere to nowhere, may have no place in the picture.
    if (field.form == Form::part || (field.form == Form::route && value.list().size() < 2)) {
        EXPECT_TRUE(std::isfinite(norm(bounds(picture_at(plant, {0, plant->start})).size())));
    } else {
        expect_drawn(plant, {0, plant->start}, trial.part);
    }
    return std::ranges::any_of(plant->problems, [&](const Problem& problem) {
        return problem.place.name == trial.part && problem.place.field.starts_with(field.name) &&
               !problem.cause.empty();
    });
}

TEST_P(EveryPart, HasAPictureForThePaletteAndCanBeDropped) {
    EXPECT_FALSE(specimen(GetParam()).empty());
    EXPECT_FALSE(dropped_trials(GetParam()).empty()) << "no workbench takes it";
}

TEST_P(EveryPart, IsTheSameAfterSavingAndReading) {
    for_each_trial([](const Trial& trial, const SharedPlant&) {
        const std::string text = write_document(trial.document);
        EXPECT_TRUE(read_document(text) == trial.document) << text;
    });
}

TEST_P(EveryPart, IsDrawnThroughoutARun) {
    for_each_trial([](const Trial& trial, const SharedPlant& plant) {
        for (const Moment& moment : moments_of(plant, trial.duration)) expect_drawn(plant, moment, trial.part);
    });
}

TEST_P(EveryPart, HasTheSameSolidsThroughoutARun) {
    const bool has_solids = std::ranges::all_of(reference_cases(GetParam()),
                                                [](const RegisteredCase& entry) { return entry.make().has_solids; });
    bool found = false;
    for_each_trial([&](const Trial& trial, const SharedPlant& plant) {
        const std::vector<std::string> first = solids_at(plant, {0, plant->start}, trial.part);
        found = found || !first.empty();
        for (const Moment& moment : moments_of(plant, trial.duration))
            EXPECT_EQ(solids_at(plant, moment, trial.part), first);
    });
    EXPECT_EQ(found, has_solids);
}

TEST_P(EveryPart, WithAFaultyOrMissingFieldIsStillDrawnAndNamesTheField) {
    const std::vector<Trial> trials = reference_trials(GetParam());
    ASSERT_FALSE(trials.empty());
    for (const Field& field : type().fields) {
        SCOPED_TRACE(field.name);
        const auto giving = std::ranges::find_if(
            trials, [&](const Trial& trial) { return trial.document.part(trial.part)->fields.has(field.name); });
        const Trial& trial = giving != trials.end() ? *giving : trials.front();
        EXPECT_EQ(is_blamed_with(trial, field, "1+("), field.form != Form::text);
        EXPECT_TRUE(is_blamed_with(trial, field, Record{{"nonsense", List{}}}));
        EXPECT_TRUE(is_blamed_with(trial, field, {}) || !field.required || field.variant != Variant::both);
        // Whether these are faults depends on the field.
        for (const Value& odd : List{"nothing", "1/0", trial.part, 0, -1, 1e200, true, List{}, List{1, "nothing"}})
            is_blamed_with(trial, field, odd);
    }
}

}  // namespace
}  // namespace oscilla::test
