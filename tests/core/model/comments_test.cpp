#include "core/model/comments.h"

#include <limits>

#include <gmock/gmock.h>

#include "core/model/file_format.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

const std::string commented_model = R"(// Week 3
{
  "oscilla": 1,
  "title": "http://no comment /* nor this */",
  "parameters": {  // SI
    /* measured
       twice */
    "m": 2,  // kg
    "c": 40  /* soft */  // N/m
  },
  "parts": [
    // the left wall
    {"id": "wall", "type": "anchor", "at": [0, 0]},
    {"id": "block", "type": "mass", "at": [1, 0], "mass": "m"}  // steel
    // {"id": "spare", "type": "mass"}
  ]
  // no plots
}
// the end
)";

std::string saved_again(const std::string& text) { return with_comments(write_document(read_document(text)), text); }

}  // namespace

TEST(Comments, AFileInOscillasLayoutIsSavedToTheByte) { EXPECT_EQ(saved_again(commented_model), commented_model); }

TEST(Comments, TheyFollowTheirPartAndOutliveIt) {
    Document document = read_document(commented_model);
    std::swap(document.parts[0], document.parts[1]);
    document.parameters.erase(document.parameters.begin());
    const std::string text = with_comments(write_document(document), commented_model);
    EXPECT_THAT(text, testing::HasSubstr("// the left wall\n    {\"id\": \"wall\""));
    EXPECT_THAT(text, testing::HasSubstr("\"m\"},  // steel\n"));
    EXPECT_THAT(text, testing::HasSubstr("twice */\n    // kg\n    \"c\": 40"));
    EXPECT_EQ(read_document(text), document);
}

TEST(Comments, AnyLayoutKeepsThemAllAndTheModel) {
    const std::string text =
        "{/*1*/\"oscilla\"/*2*/:1,\"outputs\":{//3\r},\"parts\":[{\"id\":\"a\\\"//\",//4\r\n\"type\"://5\r\"mass\",},"
        "//6\n],}/*7";
    const std::string saved = saved_again(text);
    for (const char* comment : {"/*1*/", "/*2*/", "//3\n", "//4\n", "//5\n", "//6\n", "/*7*/"})
        EXPECT_THAT(saved, testing::HasSubstr(comment));
    EXPECT_EQ(read_document(saved), read_document(text));
}

TEST(Saving, ANumberThatHasOverflowedStaysAMistakeInAFileThatOpens) {
    Document document = read_document(commented_model);
    document.parameters[0].value = -std::numeric_limits<double>::infinity();
    document.parameters[1].value = std::numeric_limits<double>::quiet_NaN();
    const Document read = read_document(write_document(document));
    EXPECT_EQ(read.parameters[0].value.text(), "-1/0");
    EXPECT_EQ(read.parameters[1].value.text(), "0/0");
}

TEST(Saving, AModelThatCouldNotBeOpenedAgainReplacesNoFile) {
    const ScratchFolder folder;
    Document document = read_document(commented_model);
    document.parts.resize(max_parts + 1, document.parts[0]);
    EXPECT_THAT(refusal_of([&] { save_document(document, folder.write("a.oscilla", "old")); }),
                testing::HasSubstr("limit"));
    EXPECT_EQ(folder.read("a.oscilla"), "old");
}

}  // namespace oscilla::test
