#include <algorithm>
#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using Words = std::vector<std::string>;

/// Runs a long command that writes into a folder with one old file, and signals it once its draft is there.
class Signals : public testing::Test {
protected:
    Outcome interrupt(const Words& launcher, const Words& arguments, const std::vector<int>& numbers) {
        // Whoever started the tests may have had some of the signals ignored.
        Words command{"env", "--default-signal", "TMPDIR=" + temporary.path("")};
        command.insert(command.end(), launcher.begin(), launcher.end());
        command.push_back(oscilla_path());
        command.insert(command.end(), arguments.begin(), arguments.end());
        const auto send = [&](int pid) {
            for (int k = 0; k < 12'000 && !has_draft(); ++k) std::this_thread::sleep_for(std::chrono::milliseconds(5));
            for (const int number : numbers) kill(pid, number);
        };
        return run_command(command, {.meanwhile = send});
    }

    [[nodiscard]] bool has_draft() const { return folder.names().size() > 1; }

    void expect_clean_stop(const Outcome& outcome) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::HasSubstr("cancelled"));
        ASSERT_EQ(folder.names().size(), 1U);
        EXPECT_EQ(folder.read(folder.names().front()), "old");
        EXPECT_THAT(temporary.names(), testing::Each(testing::StartsWith("runtime-")));  // which is Qt's own
    }

    Words simulation(const char* duration) {
        return {"simulate", "example:double-pendulum",   "--duration", duration, "--interval", "10",
                "-o",       folder.write("a.csv", "old")};
    }

    ScratchFolder folder;
    ScratchFolder temporary;
};

TEST_F(Signals, EachOneLeavesTheOldFileAndNoDraftEvenIfItComesTwice) {
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU}) {
        SCOPED_TRACE(number);
        expect_clean_stop(interrupt({}, simulation("1e6"), {number, number}));
    }
}

TEST_F(Signals, AVideoLeavesNothingInEitherFolder) {
    const Words video{"render", "example:two-mass", "--duration", "3000", "-o", folder.write("a.mp4", "old")};
    expect_clean_stop(interrupt({}, video, {SIGHUP}));
}

TEST_F(Signals, NumberedFramesLeaveNoFolderOfDrafts) {
    static_cast<void>(folder.write("a-0000.png", "old"));
    const Words frames{"render", "example:two-mass", "--duration", "3000", "-o", folder.path("a.png")};
    expect_clean_stop(interrupt({}, frames, {SIGHUP, SIGTERM}));
}

TEST_F(Signals, ALecturePackLeavesNoFolder) {
    static_cast<void>(folder.write("other", "old"));
    expect_clean_stop(interrupt({}, {"report", "example:two-mass", "--pack", "-o", folder.path("pack")}, {SIGQUIT}));
}

TEST_F(Signals, UnderNohupAHangUpChangesNothing) {
    EXPECT_EQ(interrupt({"nohup"}, simulation("2000"), {SIGHUP}).status, 0);
    EXPECT_EQ(std::ranges::count(folder.read("a.csv"), '\n'), 1 + 201);
}

TEST_F(Signals, ALimitOnTheSizeOfFilesIsReportedAndLeavesNoDraft) {
    Words command = simulation("1e6");
    command.insert(command.begin(), {"prlimit", "--fsize=1000", oscilla_path()});
    const Outcome outcome = run_command(command);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("File too large"));
    EXPECT_THAT(folder.names(), testing::ElementsAre("a.csv"));
}

}  // namespace
}  // namespace oscilla::test
