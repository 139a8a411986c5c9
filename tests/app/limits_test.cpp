#include "tests/support/limits.h"

#include <gmock/gmock.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

TEST(Limits, EachIsRefusedByNameWithinAGigabyte) {
    for (const Excess& excess : excesses()) {
        if (excess.is_bulky) continue;
        const ScratchFolder folder;
        const std::vector<std::string> arguments = excess.prepare(folder);
        const std::vector<std::string> files = folder.names();
        const Outcome outcome = run_oscilla_within(1024, arguments);
        EXPECT_THAT(outcome.status, testing::AnyOf(1, 2)) << excess.name;
        EXPECT_THAT(outcome.err, testing::HasSubstr(excess.refusal)) << excess.name;
        EXPECT_EQ(outcome.out, "") << excess.name;
        EXPECT_EQ(folder.names(), files) << excess.name;
    }
}

TEST(Limits, RowsReachAPipeLongBeforeTheRunEnds) {
    // All 10⁹ rows would take 80 GB.
    const Outcome outcome =
        run_command({"sh", "-c", R"("$0" simulate example:two-mass --duration 1e6 --interval 1e-3 | head -n 1001)",
                     oscilla_path()});
    EXPECT_EQ(table_from_csv(outcome.out)["t"].back(), 0.999);
}

}  // namespace
}  // namespace oscilla::test
