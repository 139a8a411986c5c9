#include <algorithm>

#include <gmock/gmock.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

std::vector<std::string> words_of(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == ','; }, ' ');
    std::vector<std::string> words = split(text, ' ');
    std::erase(words, "");
    return words;
}

/// Presses Tab at the end of a line in a real shell, in a folder with a model, a table and a subfolder.
class Completion : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        ASSERT_EQ(run_oscilla({"completion", GetParam(), "-o", scripts_.path("script")}).status, 0);
        for (const char* name : {"swing.oscilla", "swing.csv"}) write_file(files_.path(name), "");
    }

    std::vector<std::string> offers(const std::string& line) {
        const std::string ask = source_path("tests/app/complete." + GetParam()).string();
        const Outcome outcome =
            run_command({"env", "-C", files_.path(""), GetParam(), ask, scripts_.path("script"), line},
                        {.environment = {"HOME=" + scripts_.path("")}});
        EXPECT_EQ(outcome.err, "") << line;
        return words_of(outcome.out);
    }

private:
    ScratchFolder scripts_;
    ScratchFolder files_;
};

}  // namespace

TEST_P(Completion, OffersCommandsOptionsChoicesModelsAndFiles) {
    using testing::ElementsAre;
    EXPECT_THAT(offers("oscilla simu"), ElementsAre("simulate"));
    EXPECT_THAT(offers("oscilla simulate swing.oscilla --dur"), ElementsAre("--duration"));
    EXPECT_THAT(offers("oscilla derive swing.oscilla --format oc"), ElementsAre("octave"));
    EXPECT_THAT(offers("oscilla simulate --duration 1 swi"), ElementsAre("swing.oscilla"));
    EXPECT_THAT(offers("oscilla swi"), ElementsAre("swing.oscilla"));
    EXPECT_THAT(offers("oscilla derive example:kap"), ElementsAre(testing::EndsWith("kapitza")));
    EXPECT_THAT(offers("oscilla examples kap"), ElementsAre("kapitza"));
    EXPECT_THAT(offers("oscilla identify swing.oscilla swing.c"), ElementsAre("swing.csv"));
    EXPECT_THAT(offers("oscilla simulate swing.oscilla -o swing.c"), ElementsAre("swing.csv"));
    EXPECT_THAT(offers("oscilla simulate swing.oscilla --duration swi"), ElementsAre());
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, testing::Values("bash", "zsh", "fish"),
                         [](const auto& shell) { return shell.param; });

TEST(ManPage, IsSoundAndHoldsEveryOptionThatHelpShows) {
    const ScratchFolder folder;
    std::string text;
    for (const char* language : {"de", "en"}) {
        ASSERT_EQ(run_oscilla({"manpage", "--language", language, "-o", folder.path("oscilla.1")}).status, 0);
        const Outcome shown = run_command({"man", "--warnings=w", "-l", folder.path("oscilla.1")},
                                          {.environment = {"LC_ALL=C.UTF-8", "MANWIDTH=80"}});
        EXPECT_EQ(shown.err, "");
        text = shown.out;
    }
    const std::string help = run_oscilla({"--help"}).out;
    int options = 0;
    for (const std::string& line : split(help.substr(help.find("Subcommands:")), '\n')) {
        if (line.size() < 3 || !line.starts_with("  ") || line[2] == ' ') continue;
        const std::string command = words_of(line).front();
        const std::size_t first = text.find("\n   " + command + '\n');
        ASSERT_NE(first, std::string::npos) << command;
        const std::string section = text.substr(first, text.find("\n       oscilla ", first + 40) - first);
        for (const std::string& word : words_of(run_oscilla({command, "--help"}).out)) {
            if (!word.starts_with("--") || word == "--help" || word == "--language") continue;
            EXPECT_THAT(section, testing::HasSubstr(word)) << command;
            ++options;
        }
    }
    EXPECT_GT(options, 100);
}

}  // namespace oscilla::test
