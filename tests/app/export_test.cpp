#include <chrono>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

TEST(ExportCommands, AnOddSizeGivesAnMp4ThatSlideProgramsPlay) {
    const test::ScratchFolder folder;
    const std::string path = folder.path("-ä 100%.MP4");
    const test::Outcome made =
        test::run_oscilla({"render", "example:two-mass", "-o", path, "--duration", "2", "--speed", "4", "--fps", "20",
                           "--size", "321x181", "--plots", "--equations", "--dark"});
    ASSERT_EQ(made.status, 0) << made.err;
    EXPECT_EQ(test::run_command({"ffprobe", "-v", "error", "-show_entries",
                                 "stream=codec_name,width,height,pix_fmt,nb_frames", "-of", "csv=p=0", path})
                  .out,
              "h264,322,182,yuv420p,10\n");
}

TEST(ExportCommands, ARunThatBlowsUpSaysWhenAndLeavesTheOldFile) {
    for (const auto& [command, name] : {std::pair{"render", "a.mp4"},
                                        {"render", "a.glb"},
                                        {"render", "a.html"},
                                        {"plot", "a.svg"},
                                        {"report", "a.pdf"}}) {
        const test::ScratchFolder folder;
        const test::Outcome failed = test::run_oscilla(
            {command, "example:two-mass", "-o", folder.write(name, "old"), "--duration", "5", "--set", "c1=-1e9"});
        EXPECT_EQ(failed.status, 1) << name;
        EXPECT_THAT(failed.err, testing::ContainsRegex("example:two-mass: at t = 0.0.* blows up")) << name;
        EXPECT_EQ(folder.read(name), "old");
        EXPECT_EQ(folder.names().size(), 1U);
    }
}

TEST(ExportCommands, AMissingFolderIsNamedBeforeAnyWork) {
    const test::ScratchFolder folder;
    for (const char* name : {"none/a.mp4", "none/a.png"}) {
        const test::Outcome failed = test::run_oscilla(
            {"render", "example:two-mass", "-o", folder.path(name), "--duration", "5", "--set", "c1=-1e9"});
        EXPECT_EQ(failed.status, 1);
        EXPECT_THAT(failed.err, testing::ContainsRegex("none.*: cannot be written: No such file"));
    }
}

TEST(ExportCommands, WrongCallsAndRequestsBeyondTheLimitsAreRefused) {
    struct Case {
        std::vector<std::string> arguments;
        int status;
        const char* words;
    };
    const test::ScratchFolder folder;
    for (const auto& [arguments, status, words] :
         std::vector<Case>{{{"render", "a.avi"}, 2, "must end in .mp4"},
                           {{"render", "a.mp4", "--size", "0x10"}, 2, "--size"},
                           {{"render", "a.mp4", "--time", "1"}, 2, "still picture"},
                           {{"render", "a.svg", "--duration", "1"}, 2, "--strobe"},
                           {{"render", "a.mp4", "--transparent"}, 2, "--transparent"},
                           {{"render", "a.mp4", "--duration", "1e9"}, 1, "the limit is"},
                           {{"render", "a.gif", "--fps", "60"}, 1, "50 frames a second"},
                           {{"plot", "a.png", "--signals", "q7"}, 1, "q7"},
                           {{"plot", "a.png", "--kind", "map"}, 1, "a chain or a rod"},
                           {{"plot", "a.png", "--kind", "bode", "--input", "G"}, 1, "no input 'G'"}}) {
        std::vector<std::string> call{arguments[0], "example:two-mass", "-o", folder.path(arguments[1])};
        call.insert(call.end(), arguments.begin() + 2, arguments.end());
        const test::Outcome refused = test::run_oscilla(call);
        EXPECT_EQ(refused.status, status) << words;
        EXPECT_THAT(refused.err, testing::HasSubstr(words));
    }
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(ExportCommands, ABodePlotsNumbersAreThoseOfTheClosedForm) {
    const test::ScratchFolder folder;
    const std::string model = folder.write("a.oscilla", R"({"oscilla": 1, "inputs": {"F": 0}, "parts": [
        {"id": "wall", "type": "anchor", "at": [0, 0]}, {"id": "block", "type": "mass", "at": [1, 0], "mass": 2, "coordinate": "q"},
        {"id": "coil", "type": "spring", "from": "wall", "to": "block", "stiffness": 50},
        {"id": "pot", "type": "damper", "from": "wall", "to": "block", "damping": 3},
        {"id": "push", "type": "force", "on": "block", "value": "F"}]})");
    const test::Outcome made = test::run_oscilla({"plot", model, "-o", folder.path("a.csv"), "--kind", "bode"});
    ASSERT_EQ(made.status, 0) << made.err;
    EXPECT_EQ(made.err, "");
    const std::string text = folder.read("a.csv");
    const test::Table table = test::table_from_csv(text.substr(0, text.find("\n\n") + 1));
    ASSERT_GT(table.rows(), 100U);
    for (std::size_t k = 0; k < table.rows(); ++k) {
        const double omega = 2 * std::numbers::pi * table["f (Hz)"][k];
        EXPECT_NEAR(table.columns[1][k] * std::hypot(50 - 2 * omega * omega, 3 * omega), 1, 1e-9);
    }
}

TEST(ExportCommands, EveryKindOfPlotIsAVectorDrawing) {
    const test::ScratchFolder folder;
    for (const std::string kind : {"time", "profile", "map", "poles", "modes", "bode", "nyquist", "step", "impulse"}) {
        const test::Outcome made = test::run_oscilla(
            {"plot", "example:cantilever", "-o", folder.path("a.svg"), "--kind", kind, "--duration", "1"});
        ASSERT_EQ(made.status, 0) << kind << made.err;
        EXPECT_THAT(folder.read("a.svg"), testing::HasSubstr(kind == "map" ? "<image" : "stroke=\"#0072b2\"")) << kind;
    }
}

}  // namespace
}  // namespace oscilla
