#include "core/base/parallel.h"

#include <latch>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

namespace oscilla::test {
namespace {

TEST(Tasks, EachIsDoneOnce) {
    for (const int threads : {0, 1, 3}) {
        std::vector<int> calls(1000);
        for_each_task(calls.size(), threads, [&](std::size_t task) { ++calls[task]; });
        EXPECT_THAT(calls, testing::Each(1));
    }
}

TEST(Tasks, OfSeveralThatFailAtOnceTheFirstIsReported) {
    std::latch together(3);
    const auto fail = [&](std::size_t task) {
        together.arrive_and_wait();
        throw std::runtime_error(std::to_string(task));
    };
    EXPECT_THAT([&] { for_each_task(3, 3, fail); }, testing::ThrowsMessage<std::runtime_error>("0"));
}

}  // namespace
}  // namespace oscilla::test
