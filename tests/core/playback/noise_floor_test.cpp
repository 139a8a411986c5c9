#include "core/playback/noise_floor.h"

#include <gtest/gtest.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

bool runs_as_noise(const SharedPlant& plant, const std::string& name) {
    const Table run = simulate(plant, 50, 0.07, {name});
    const auto [low, high] = std::ranges::minmax(run[name]);
    return is_only_noise(plant, plant->system->signal(name), low, high);
}

SharedPlant pendulum_from(const std::string& start) {
    return plant_from(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "link", "hinge": "o", "length": 1, "mass": 1, "coordinate": "q", "start": ")" +
                      start + "\"}]");
}

}  // namespace

TEST(NoiseFloor, PendulumAfterAWholeTurnIsAtRestButANanoradianIsMotion) {
    for (const char* name : {"q", "q_dot", "q_ddot", "q.x", "q.force_x", "energy.kinetic"}) {
        EXPECT_TRUE(runs_as_noise(pendulum_from("2*pi"), name)) << name;
        EXPECT_FALSE(runs_as_noise(pendulum_from("1e-9"), name)) << name;
    }
}

}  // namespace oscilla::test
