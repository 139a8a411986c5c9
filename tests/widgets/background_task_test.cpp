#include "widgets/workspace/background_task.h"

#include <QSemaphore>
#include <QTest>
#include <thread>

#include <gmock/gmock.h>

namespace oscilla::test {
namespace {

using testing::ElementsAre;

class InTheBackground : public testing::Test {
protected:
    void SetUp() override {
        QObject::connect(&task, &BackgroundTask::failed,
                         [this](const QString& cause) { heard.push_back(cause.toStdString()); });
        QObject::connect(&task, &BackgroundTask::stopped, [this] { heard.emplace_back("stopped"); });
    }

    /// Work that does `body` and then delivers its name.
    BackgroundTask::Work named(const std::string& name,
                               const std::function<void(const std::function<void()>&)>& body = {}) {
        return [this, name, body](const auto& poll, auto& /*progress*/) {
            if (body) body(poll);
            return [this, name] { heard.push_back(name); };
        };
    }

    BackgroundTask::Work endless() {
        return named("endless", [](const auto& poll) {
            for (;; std::this_thread::yield()) poll();
        });
    }

    /// It never polls, and ends when the gate is opened.
    BackgroundTask::Work gated(const std::string& name) {
        return named(name, [this](const auto& /*poll*/) { gate.acquire(); });
    }

    std::vector<std::string> outcomes() {
        EXPECT_TRUE(QTest::qWaitFor([this] { return !task.busy(); }, 60'000));
        return std::exchange(heard, {});
    }

    QSemaphore gate;
    std::vector<std::string> heard;
    BackgroundTask task;
};

TEST_F(InTheBackground, WhateverIsThrownBecomesAFailureAndLaterWorkRuns) {
    task.enqueue(named("", [](const auto&) { throw Error(say("ffmpeg wrote no video.")); }));
    task.enqueue(named("", [](const auto&) { throw std::bad_alloc(); }));
    task.enqueue(named("", [](const auto&) { throw std::out_of_range("index 7"); }));
    task.enqueue(named("", [](const auto&) { throw 7; }));
    task.enqueue(named("last"));
    using testing::HasSubstr;
    EXPECT_THAT(outcomes(), ElementsAre(HasSubstr("no video"), HasSubstr("memory"), HasSubstr("index 7"),
                                        HasSubstr("internal error"), "last"));
}

TEST_F(InTheBackground, NewWorkReplacesWhatWaitsAndStopsWhatIsSlow) {
    task.run(endless());
    task.run(named("second"));
    task.run(named("third"));
    EXPECT_THAT(outcomes(), ElementsAre("stopped", "third"));
}

TEST_F(InTheBackground, ReplacedWorkThatFinishesStillDelivers) {
    task.run(gated("first"));
    task.run(named("second"));
    gate.release();
    EXPECT_THAT(outcomes(), ElementsAre("first", "second"));
}

TEST_F(InTheBackground, CancelledWorkIsSilentButARequestToStopTellsWhatHappened) {
    task.run(gated("cancelled"));
    task.cancel();
    gate.release();
    EXPECT_THAT(outcomes(), ElementsAre());
    task.run(gated("written"));
    task.request_stop();
    gate.release();
    EXPECT_THAT(outcomes(), ElementsAre("written"));
    task.run(endless());
    task.request_stop();
    EXPECT_THAT(outcomes(), ElementsAre("stopped"));
}

TEST_F(InTheBackground, DrainingDoesAllWorkInOrder) {
    std::string done;
    for (const char letter : {'a', 'b', 'c'}) task.enqueue(named("", [&done, letter](const auto&) { done += letter; }));
    task.drain();
    EXPECT_EQ(done, "abc");
    EXPECT_THAT(outcomes(), ElementsAre());
}

}  // namespace
}  // namespace oscilla::test
