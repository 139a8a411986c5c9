#include "core/model/file_format.h"

#include <gmock/gmock.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/models.h"
#include "tests/support/program.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string frozen_text() { return read_file(source_path("tests/core/model/version-1.oscilla"), 1); }

std::string replaced(const std::string& text, char letter, const std::string& by) {
    return join(split(text, letter), by);
}

std::string as_utf16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t letter = next_code_point(text, at);
        bytes += static_cast<char>(big_endian ? letter >> 8U : letter);
        bytes += static_cast<char>(big_endian ? letter : letter >> 8U);
    }
    return bytes;
}

std::string reading_fault(const std::string& text) {
    return refusal_of([&] { document_from(text); });
}

}  // namespace

TEST(Version1, IsWrittenBackByteForByte) { EXPECT_EQ(write_document(read_document(frozen_text())), frozen_text()); }

/// Saved files with the parts and sections that the one sample lacks. They are never edited.
TEST(Version1, ItsAdditionsOpenWhole) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_path("tests/core/model/version-1-additions"))) {
        const std::string text = read_file(file.path(), 1);
        EXPECT_EQ(write_document(read_document(text)), text) << file;
        EXPECT_TRUE(assemble(read_document(text))->problems.empty()) << file;
        ++count;
    }
    EXPECT_EQ(count, 12);
}

TEST(Version1, KeepsItsPlotsViewAndSliders) {
    const Document document = read_document(frozen_text());
    EXPECT_EQ(document.view, (View{Vec2{1, -2}, Vec2{8, 6}, 1.5, 2, 0.5, 20, true, true, false, "equations",
                                   std::vector<std::string>{"m", "U"}}));
    EXPECT_EQ(document.plots, (std::vector<Plot>{{PlotKind::time, {"q", "energy.total"}},
                                                 {PlotKind::phase, {"φ", "φ_dot"}},
                                                 {PlotKind::profile, {}, "row"},
                                                 {PlotKind::map, {}, "bar", false}}));
    EXPECT_EQ(*document.parameter("m"), (Parameter{"m", 2, 0.5, "2*g", "kg"}));
}

/// Each expected value is the part's law with the file's numbers put in.
TEST(Version1, KeepsItsPhysicalMeaning) {
    const std::vector<std::pair<std::string, double>> at_start{
        {"twice", 2 * (1 - 0.25)},
        {"coil.force", 8 * (1.25 - 0.75)},
        {"pot.force", 0.25 * 4},
        {"q_ddot", (-4 - (3 - 0.5)) / 2},
        {"x_ddot", 0},
        {"y_ddot", -10 - 1 / 0.5},
        {"ball.y", 3},
        {"wheel_ddot", (1 + 4 * 0.5) * 3},
        {"φ_ddot", (-3 * 10 * 0.1 - 4 * 0.5 - 0.5 * 2) / (0.22 + 3 * (0.25 + 0.01))},
        {"u1_ddot", (20 * 0.1 - 1) - (10 * 0.1 + 1)},
        {"u2_ddot", (3 - (20 * 0.1 - 1)) / 2},
        {"V", 1 + 2 * 0.75 - 0.5},
        {"middle", 20}};
    const SharedPlant plant = plant_from(frozen_text());
    for (const auto& [name, value] : at_start)
        EXPECT_NEAR(simulate(plant, 0, 1, {name})[name][0], value, 1e-12) << name;

    const Table heat = simulate(plant, 1e-7, 1e-7, {"A1", "A2", "T1"});
    EXPECT_NEAR((heat["A1"][1] - 10) / 1e-7, (1 * 40 + 2 * 20 - 0.5 * 0 + 1) / 2, 1e-4);
    EXPECT_NEAR((heat["A2"][1] - 30) / 1e-7, (-2 * 20 + 6 - 0.5 * 20 + 2) / 4, 1e-4);
    EXPECT_NEAR((heat["T1"][1] - 30) / 1e-7, (1.0 * 70 - 2 * 10) / 20, 1e-4);
}

TEST(FileFormat, RandomModelsSurviveSavingAndLoading) {
    const ScratchFolder folder;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Document document = random_tree(seed, {.bodies = 6, .parameters = seed % 2 == 0, .shuffled = true});
        document.title = "a \"title\" // with /* no */ comment, ]\t\\";
        document.view.speed = Dice(seed).between(0, 1);
        if (seed % 3 == 0) document.plots.emplace();
        ASSERT_EQ(read_document(write_document(document)), document) << seed;
        if (seed > 0) continue;
        save_document(document, path_from_utf8(folder.path("Übung 5 (neu).oscilla")));
        EXPECT_EQ(load_document(path_from_utf8(folder.path("Übung 5 (neu).oscilla"))), document);
    }
}

TEST(FileFormat, FaultyModelIsSavedWithItsMistakes) {
    const Document faulty = document_from(R"("parameters": {"a": "1,5", "b": [1]}, "parts": [
        {"id": "s", "type": "spring", "to": "gone", "stifness": "2*"}, {"id": "s", "type": "sprung"}])");
    EXPECT_FALSE(assemble(faulty)->problems.empty());
    EXPECT_EQ(read_document(write_document(faulty)), faulty);
    EXPECT_EQ(faulty.parts.at(0).fields["stifness"], Value("2*"));
}

TEST(FileFormat, FilesAsPeopleSaveThemAreTheSameModel) {
    const std::string text = frozen_text();
    const std::vector<std::string> variants{"\xEF\xBB\xBF" + replaced(text, '\n', "\r\n"),
                                            replaced(text, '\n', "\r"),
                                            as_utf16("\uFEFF" + text, false),
                                            as_utf16("\uFEFF" + text, true),
                                            as_utf16(text, false),
                                            "\n\n/* mine */" + replaced(text, '\n', " // why \"\n\t\u00A0") + "\x1A",
                                            replaced(replaced(text, ']', ",]"), '}', " , }")};
    for (std::size_t k = 0; k < variants.size(); ++k) EXPECT_EQ(read_document(variants[k]), read_document(text)) << k;
    EXPECT_EQ(document_from("\"title\": \"\xDC-Boot bei 20 \xB0\", \"parts\": []").title, "Ü-Boot bei 20 °");
}

TEST(FileFormat, FileCutOffAnywhereSaysSoWithItsLine) {
    const std::string text = frozen_text();
    for (std::size_t size = 1; size + 1 < text.size(); size += size < 200 ? 1 : 13) {
        const std::string front = text.substr(0, size);
        const std::string line = "line " + std::to_string(1 + std::ranges::count(front, '\n')) + ",";
        ASSERT_THAT(refusal_of([&] { read_document(front); }), AllOf(HasSubstr(line), HasSubstr("cut off"))) << size;
    }
}

TEST(FileFormat, WhatIsNoModelIsRefusedWithPlaceAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{}", "no Oscilla model"},
        {R"({"oscilla": 99, "parts": []})", "format version 99"},
        {R"({"oscilla": "1", "parts": []})", "must be the number 1"},
        {R"("title": "x")", "field 'parts': is missing"},
        {R"("parts": {})", "must be a list"},
        {R"("parts": [], "paramters": {})", "Did you mean 'parameters'"},
        {R"("parts": [], "parameters": {"a": {"value": 1, "mni": 0}})", "parameter 'a', field 'mni'"},
        {"\"parts\": [\n{\"type\": \"mass\"}]", "line 2, part '#1', field 'id': is missing"},
        {R"("parts": [{"id": "a", "mass": 1, "mass": 2}])", "part 'a': 'mass' is given twice"},
        {R"("parts": [{"id": "a", "mass": 1e999}])", "part 'a': the number 1e999 is too large"},
        {"\"parts\": [\n{\"id\": \"a\" \"type\": \"mass\"}]", "line 2, column 17, part 'a'"},
        {"\"title\": \"open\n, \"parts\": []", "closing quote"},
        {"\"title\": \"open\r\n, \"parts\": []", "closing quote"},
        {"\"parts\": [], \x1B[0m", "control character (code 27)"},
        {R"("parts": [], "title": “x”)", "straight double quotes"},
        {R"("parts": [], "gravity": 9,81)", "with a point"},
        {R"("parts": [], "gravity": 1/3)", "in quotes"},
        {R"("parts": [], "gravity": g)", "in quotes"},
        {R"("parts": [], "plots": [{"type": "bar"}])", "one of: time, phase"},
        {R"("parts": [], "plots": [{"type": "phase", "signals": ["q"]}])", "two signals"},
        {R"("parts": [], "view": {"speed": 0})", "view.speed"},
        {R"("parts": [], "view": {"sliders": [1]})", "field 'view.sliders': must be a list of names"},
        {R"("parts": [], "lesson": [{}, 3])", "field 'lesson.2': must be an object"},
        {R"("parts": [], "lesson": [{"txet": ""}])", "field 'lesson.1.txet': there is no field"},
        {R"("parts": [], "lesson": [{"show": ["all"]}])", "field 'lesson.1.show': must be one of: parts"},
        {R"("parts": [], "lesson": [{"parts": {"a": 1}}])", "field 'lesson.1.parts.a': must be an object"},
        {R"("parts": [], "lesson": [{"view": {"span": -1}}])", "lesson.1.view.span"},
        {R"("parts": )" + std::string(100'000, '['), "nested deeper"}};
    for (const auto& [text, words] : cases) EXPECT_THAT(reading_fault(text), HasSubstr(words)) << text.substr(0, 80);
    EXPECT_THAT(refusal_of([] { read_document(" \n"); }), HasSubstr("is empty"));
}

TEST(FileFormat, PartsAndBytesAreLimited) {
    Document document;
    for (int k = 0; k < max_parts; ++k) document.parts.push_back({"a" + std::to_string(k), "anchor", {{"at", Vec2{}}}});
    EXPECT_EQ(plant_from(write_document(document))->document->parts.size(), document.parts.size());
    document.parts.push_back(document.parts.back());
    EXPECT_THAT(reading_fault(write_document(document)), HasSubstr("limit of 10000 parts"));

    const ScratchFolder folder;
    std::filesystem::resize_file(folder.write("large", ""), (max_model_mb << 20U) + 1);
    EXPECT_THAT(refusal_of([&] { load_document(folder.path("large")); }), HasSubstr("limit of 32 MB"));
}

TEST(FileFormat, DamagedFileRunsOrIsRefused) {
    const std::string text = frozen_text();
    const std::vector<Value> litter{{}, -1, 0, 1e300, true, "", "wall", "arm", "free", "t", List{}, Vec2{}, Record{}};
    Dice dice(1);
    int refused = 0;
    for (int k = 0; k < 600; ++k) {
        Document document = read_document(text);
        auto& members = document.parts[dice.below(document.parts.size())].fields.members();
        members[dice.below(members.size())].value = litter[dice.below(litter.size())];
        const std::string fault = refusal_of([&] { simulate(plant_from(write_document(document)), 1e-3, 1e-3); });
        if (fault.empty()) continue;
        ASSERT_THAT(fault, HasSubstr("line "));
        ++refused;
    }
    EXPECT_GT(refused, 300);
}

TEST(Manual, ExampleRuns) {
    const std::string manual = read_file(source_path("docs/file-format.md"), 1);
    const std::size_t first = manual.find("```json") + 7;
    EXPECT_EQ(simulate(plant_from(manual.substr(first, manual.find("```", first) - first)), 1, 0.5).rows(), 3U);
}

}  // namespace oscilla::test
