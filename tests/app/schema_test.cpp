#include "core/model/schema.h"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "core/base/files.h"
#include "core/dynamics/plant.h"
#include "core/model/catalogue.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/model/json.h"
#include "core/model/lesson.h"
#include "core/model/validation.h"
#include "tests/support/models.h"
#include "tests/support/program.h"
#include "tests/support/schema.h"

namespace oscilla::test {
namespace {

std::string schema_sample() { return read_file(source_path("tests/app/schema-sample.oscilla"), 1); }

/// Adds the forms of the fields that a model gives, and tells whether any was new.
bool collect_forms(const Value& model, std::set<Form>& forms) {
    const std::size_t before = forms.size();
    for (const Part& part : read_document(write_json(model)).parts) {
        for (const Member& member : part.fields.members()) forms.insert(find_field(part, member.key)->form);
    }
    return forms.size() > before;
}

/// With each example that has a form of field that the others lack.
List format_samples() {
    List samples{read_json(read_file(source_path("tests/core/model/version-1.oscilla"), 1)),
                 read_json(schema_sample())};
    std::set<Form> forms;
    for (const Value& sample : samples) collect_forms(sample, forms);
    for (const Example& example : examples()) {
        if (collect_forms(read_json(example.text), forms)) samples.push_back(read_json(example.text));
    }
    return samples;
}

void collect_keys(const Value& value, std::set<std::string>& keys) {
    for (const Value& item : value.list()) collect_keys(item, keys);
    for (const Member& member : value.record().members()) {
        keys.insert(member.key);
        collect_keys(member.value, keys);
    }
}

/// Every way to put another kind of value in one place of `value`, to leave out one key, or to add an unknown one.
List mutants_of(const Value& value) {
    List all{true, 2, -1, "x", List{}, List{2, 2}, List{"x", "y"}, Record{}};
    for (std::size_t k = 0; k < value.list().size(); ++k) {
        for (const Value& item : mutants_of(value.item(k))) {
            List list = value.list();
            list[k] = item;
            all.emplace_back(list);
        }
    }
    const auto add = [&](const std::string& key, const Value& other) {
        Record record = value.record();
        record.set(key, other);
        all.emplace_back(record);
    };
    if (value.is_record()) add("unheard_of", 2);
    for (const Member& member : value.record().members()) {
        add(member.key, {});
        for (const Value& other : mutants_of(member.value)) add(member.key, other);
    }
    return all;
}

bool has_sound_forms(const Value& model) {
    bool sound = false;
    refusal_of([&] {
        sound = std::ranges::all_of(read_document(write_json(model)).parts,
                                    [](const Part& part) { return check_part(part).empty(); });
    });
    return sound;
}

bool runs_at_every_step(const Value& model) {
    return refusal_of([&] {
               const Document document = read_document(write_json(model));
               plant_from(document);
               for (int k = 0; k < std::ssize(document.lesson.steps); ++k) {
                   if (const auto problems = check_step(document, k); !problems.empty()) throw Error(problems);
                   plant_from(at_step(document, k));
               }
           })
        .empty();
}

}  // namespace

TEST(Schema, PublishedFileIsCurrent) {
    EXPECT_TRUE(run_oscilla({"schema", "--language", "de"}).out ==
                read_file(source_path("docs/oscilla.schema.json"), 1))
        << "Run: oscilla schema -o docs/oscilla.schema.json";
}

TEST(Schema, EveryExampleAndSampleIsValidAsWrittenAndAsSaved) {
    List models = format_samples();
    const std::string manual = read_file(source_path("docs/file-format.md"), 1);
    const std::size_t first = manual.find("```json") + 7;
    models.push_back(read_json(manual.substr(first, manual.find("```", first) - first)));
    for (const Example& example : examples()) {
        models.push_back(read_json(example.text));
        models.push_back(read_json(write_document(read_document(std::string(example.text)))));
    }
    const std::vector<bool> valid = schema_verdicts(models);
    for (std::size_t k = 0; k < models.size(); ++k) EXPECT_TRUE(valid[k]) << models[k]["title"].text();
}

TEST(Schema, TypicalMistakesAreNotValid) {
    const std::string mass = R"("parts": [{"id": "a", "type": "mass", "at": [0, 0], )";
    const std::string rod = R"("parts": [{"id": "a", "type": "rod", "capacity": 1, "conductance": 1,
                                          "right": {"heat_flow": 0}, )";
    const std::vector<std::string> texts{
        mass + R"("mass": 1}])", rod + R"("cells": 3, "left": {"temperature": 9}}])",
        // The two above are right.
        mass + R"("mass": 1, "strat": 1}])", mass + R"("start": 1}])", mass + R"("mass": 0}])",
        mass + R"("mass": 1, "start": [1, 2]}])", mass + R"("mass": 1, "track": "free", "start": 1}])",
        mass + R"("mass": 1, "look": "cube"}])", rod + R"("cells": 2.5, "left": {"temperature": 9}}])",
        rod + R"("cells": 3, "left": 9}])", rod + R"("cells": 3, "left": {"temperature": 9, "heat_flow": 1}}])",
        rod + R"("cells": 3, "left": {"temperature": 9}, "density": 1}])",
        R"("parts": [{"id": "a", "type": "sprign"}])", R"("parts": [{"type": "anchor", "at": [0, 0]}])",
        R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0, 0]}])", R"("parts": [], "parameter": {})",
        R"("parts": [], "parameters": {"m": {"min": 0}})",
        R"("parts": [], "plots": [{"type": "phase", "signals": ["q"]}])", R"("parts": [], "view": {"center": [0, 0]})",
        R"("parts": [], "measurements": {"file": "a.csv", "separator": ";"})",
        R"("parts": [], "lesson": [{"show": ["plot"]}])", R"("parts": [], "lesson": [{"parts": {"a": {"strat": 1}}}])",
        R"("title": "No parts")"};
    List models;
    for (const std::string& text : texts) models.push_back(read_json(R"({"oscilla": 1, )" + text + "}"));
    const std::vector<bool> valid = schema_verdicts(models);
    for (std::size_t k = 0; k < texts.size(); ++k) EXPECT_EQ(valid[k], k < 2) << texts[k];
}

/// That the schema takes every field of every type is shown on the reference cases of the catalogue's test.
TEST(Schema, SamplesHoldEveryKeyAndEveryFormOfField) {
    std::set<std::string> keys;
    std::set<Form> forms;
    for (const Value& sample : format_samples()) {
        collect_keys(sample, keys);
        collect_forms(sample, forms);
    }
    for (const char* kind :
         {"model", "parameter", "plot", "view", "measurements", "channel", "step", "exercise", "grid", "question"})
        EXPECT_THAT(keys, testing::IsSupersetOf(schema_keys(kind))) << kind;
    for (const PartType& type : catalogue()) {
        for (const Field& field : type.fields)
            EXPECT_TRUE(forms.contains(field.form)) << type.name << '.' << field.name;
    }
}

TEST(Schema, AgreesWithTheProgramOnEveryMutationOfTheSamples) {
    List whole;
    List changed;  // only the entry that differs, for the validator is slow
    for (const Value& sample : format_samples()) {
        ASSERT_TRUE(runs_at_every_step(sample));
        for (const Member& member : sample.record().members()) {
            const auto add = [&](const Value& entry, const Value& alone) {
                Record model = sample.record();
                model.set(member.key, entry);
                whole.emplace_back(model);
                model = {{"oscilla", 1}, {"parts", List{}}};
                model.set(member.key, alone);
                changed.emplace_back(model);
            };
            for (const Value& entry : member.value.is_list() ? List{} : mutants_of(member.value)) add(entry, entry);
            for (std::size_t k = 0; k < member.value.list().size(); ++k) {
                for (const Value& item : mutants_of(member.value.item(k))) {
                    List list = member.value.list();
                    list[k] = item;
                    add(list, List{item});
                }
            }
        }
    }
    const std::vector<bool> valid = schema_verdicts(changed);
    EXPECT_GT(std::ranges::count(valid, true), 500);
    EXPECT_GT(std::ranges::count(valid, false), 500);
    for (std::size_t k = 0; k < whole.size(); ++k) {
        if (valid[k]) {
            EXPECT_TRUE(has_sound_forms(changed[k])) << "only the schema takes " << write_json(changed[k]);
        } else if (has_sound_forms(changed[k])) {
            EXPECT_FALSE(runs_at_every_step(whole[k])) << "only the program takes " << write_json(changed[k]);
        }
    }
}

TEST(Schema, ModelKeepsItsSchemaKeyOnSaving) {
    const ScratchFolder folder;
    save_document(load_document(folder.write("first.oscilla", schema_sample())), folder.path("second.oscilla"));
    EXPECT_THAT(folder.read("second.oscilla"),
                testing::StartsWith("{\n  \"$schema\": \"../../docs/oscilla.schema.json\",\n"));
}

}  // namespace oscilla::test
