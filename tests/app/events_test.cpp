#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

std::string dropped_ball(const std::string& id) {
    return R"({"oscilla": 1, "parts": [{"id": "y", "type": "mass", "at": [0, 0], "track": "pi/2", "mass": 2, "start": 1},
        {"id": )" +
           id + R"(, "type": "stop", "on": "y", "min": 0, "restitution": 0.5}]})";
}

}  // namespace

TEST(EventsCommand, ListsTheImpactOfTwoCarts) {
    const Outcome listed = run_oscilla({"events", "example:colliding-carts", "--duration", "2", "--set", "e=0.25"});
    EXPECT_EQ(listed.status, 0) << listed.err;
    EXPECT_THAT(listed.out, testing::StartsWith("t,part,event,speed_before,speed_after,impulse,energy_lost\n"));
    EXPECT_THAT(listed.out, HasSubstr(",bumper,impact,"));
    const Table table = table_from_csv(listed.out);
    ASSERT_EQ(table.rows(), 1U);
    const double reduced_mass = 1.0 * 3 / (1 + 3);
    EXPECT_NEAR(table["t"][0], 0.5, 1e-9);
    EXPECT_NEAR(table["speed_before"][0], 2, 1e-9);
    EXPECT_NEAR(table["speed_after"][0], 0.5, 1e-9);
    EXPECT_NEAR(table["impulse"][0], reduced_mass * 1.25 * 2, 1e-9);
    EXPECT_NEAR(table["energy_lost"][0], reduced_mass * (1 - 0.25 * 0.25) * 2 * 2 / 2, 1e-9);
}

TEST(EventsCommand, ListsNothingBeyondTheDuration) {
    const Outcome listed = run_oscilla({"events", "example:colliding-carts", "--duration", "0.499"});
    EXPECT_EQ(listed.status, 0) << listed.err;
    EXPECT_EQ(std::ranges::count(listed.out, '\n'), 1);
}

TEST(EventsCommand, BouncesShrinkUntilTheyHaveLostTheWholeFall) {
    const ScratchFolder folder;
    const std::string model = folder.write("ball.oscilla", dropped_ball(R"("floor")"));
    EXPECT_EQ(run_oscilla({"events", model, "--duration", "5", "-o", folder.path("out.csv")}).status, 0);
    const Table table = table_from_csv(folder.read("out.csv"));
    ASSERT_GT(table.rows(), 10U);
    const double fall = std::sqrt(2 / 9.81);
    double lost = 0;
    for (std::size_t k = 0; k < table.rows(); ++k) {
        const double share = std::pow(0.5, k);
        EXPECT_NEAR(table["t"][k], fall * (3 - 2 * share), 1e-7);
        EXPECT_NEAR(table["speed_before"][k], 9.81 * fall * share, 1e-7);
        lost += table["energy_lost"][k];
    }
    EXPECT_EQ(table["speed_after"].back(), 0);
    EXPECT_NEAR(lost, 2 * 9.81, 1e-7);
}

TEST(EventsCommand, QuotesAnIdThatWouldSplitItsCell) {
    const ScratchFolder folder;
    const std::string model = folder.write("ball.oscilla", dropped_ball(R"("the \"hard\", flat floor")"));
    const Outcome listed = run_oscilla({"events", model, "--duration", "0.5"});
    EXPECT_EQ(listed.status, 0) << listed.err;
    EXPECT_THAT(listed.out, HasSubstr(R"(,"the ""hard"", flat floor",impact,)"));
}

}  // namespace oscilla::test
