#include <cmath>

#include <gtest/gtest.h>

#include "core/playback/trajectory.h"
#include "tests/support/models.h"

namespace oscilla::test {

/// Between walls 1 m apart, from the middle with 1 m/s.
TEST(RunEvents, AreListedOnceHoweverTheRunIsScrubbedAndFollowAChange) {
    Document model = document_from(R"("parameters": {"e": 1}, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "start_rate": 1},
        {"id": "walls", "type": "stop", "on": "q", "min": -0.5, "max": 0.5, "restitution": "e"}])");
    Trajectory run(Script(*plant_from(model)), {.events = std::make_shared<EventLog>()});
    for (const double time : {200.0, 3.0, 150.0, 0.0, 200.0}) run.seek(time);
    ASSERT_GE(run.events()->size(), 200U);
    for (int k = 0; k < 200; ++k) EXPECT_NEAR(run.events()->at(k).time, k + 0.5, 1e-9);

    model.parameter("e")->value = 0.5;
    run.intervene(2.2, plant_from(model), std::nullopt);
    for (const double time : {9.0, 1.0, 9.0}) run.seek(time);
    const std::vector times{0.5, 1.5, 2.5, 4.5, 8.5};
    for (std::size_t k = 0; k < times.size(); ++k) {
        EXPECT_NEAR(run.events()->at(k).time, times[k], 1e-9);
        EXPECT_NEAR(run.events()->at(k).speed_after, k < 2 ? 1 : std::pow(0.5, k - 1), 1e-9);
    }
}

}  // namespace oscilla::test
