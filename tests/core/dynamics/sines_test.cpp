#include <cmath>

#include <gtest/gtest.h>

#include "core/dynamics/bodies/mechanics.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {

TEST(Sines, ALinksAttitudeIsThatOfTheStandardLibraryAtAnyAngle) {
    const SharedPlant plant = plant_from(R"("parts": [{"id": "a", "type": "link", "hinge": "o", "length": 1, "mass": 1},
        {"id": "o", "type": "anchor", "at": [0, 0]}])");
    Mechanics<double> mechanics(*plant);
    Dice dice(3);
    for (int k = 0; k < 20'000; ++k) {
        const State state{dice.between(-1, 1) * std::pow(10.0, dice.between(-12, 14)), 0, 0, 0};
        mechanics.place_bodies(state.data());
        ASSERT_NEAR(mechanics.body(0).attitude.x, std::cos(state[0]), 1e-15) << state[0];
        ASSERT_NEAR(mechanics.body(0).attitude.y, std::sin(state[0]), 1e-15 * std::min(std::abs(state[0]), 1.0))
            << state[0];
    }
}

}  // namespace oscilla::test
