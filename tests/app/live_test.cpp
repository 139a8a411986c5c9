#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace oscilla {
namespace {

constexpr bool has_live_engine = OSCILLA_HAS_LIVE_ENGINE;

TEST(LivePage, ABadChoiceOrModelIsNamedAndNothingIsWritten) {
    if (!has_live_engine) GTEST_SKIP();
    const test::ScratchFolder folder;
    const test::Outcome slider =
        test::run_oscilla({"render", "example:two-mass", "--live", "--sliders", "c1,q1", "-o", folder.path("a.html")});
    EXPECT_EQ(slider.status, 1);
    EXPECT_THAT(slider.err, testing::HasSubstr("'q1' is no parameter or input"));
    const test::Outcome site =
        test::run_oscilla({"site", "example:two-mass", "example:none", "-o", folder.path("site")});
    EXPECT_EQ(site.status, 1);
    EXPECT_THAT(site.err, testing::HasSubstr("example:none"));
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(LivePage, ASitesModelsNeverShareAFile) {
    if (!has_live_engine) GTEST_SKIP();
    const test::ScratchFolder folder;
    const std::string model = R"({"oscilla": 1, "parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": 1}]})";
    ASSERT_EQ(test::run_oscilla({"site", folder.write("index.oscilla", model), folder.write("Übung #1.oscilla", model),
                                 folder.write("ubung 1.oscilla", model), "-o", folder.path("site")})
                  .status,
              0);
    for (const std::string name : {"index-2.html", "ubung-1.html", "ubung-1-2.html"}) {
        EXPECT_THAT(folder.read("site/index.html"), testing::HasSubstr('"' + name + '"'));
        EXPECT_THAT(folder.read("site/" + name), testing::HasSubstr("oscilla.js"));
    }
}

TEST(LivePage, AProgramWithoutTheEngineSaysWhy) {
    if (has_live_engine) GTEST_SKIP();
    const test::ScratchFolder folder;
    for (const std::vector<std::string>& call :
         {std::vector<std::string>{"render", "example:two-mass", "--live"}, {"site"}}) {
        std::vector<std::string> arguments = call;
        arguments.insert(arguments.end(), {"-o", folder.path("a.html")});
        const test::Outcome refused = test::run_oscilla(arguments);
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, testing::HasSubstr("Emscripten"));
    }
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(LivePage, ItsOptionsGoOnlyWithALivePage) {
    EXPECT_EQ(test::run_oscilla({"render", "example:two-mass", "--live", "-o", "a.png"}).status, 2);
    EXPECT_EQ(test::run_oscilla({"render", "example:two-mass", "--sliders", "c1", "-o", "a.html"}).status, 2);
    EXPECT_EQ(test::run_oscilla({"render", "example:two-mass", "--live", "--from", "1", "-o", "a.html"}).status, 2);
}

}  // namespace

}  // namespace oscilla
