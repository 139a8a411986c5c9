#include "core/playback/tempo.h"

#include <gtest/gtest.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

TEST(Tempo, ABoxThatRestsOnTwoCornersHasNoPeriod) {
    const Tempo tempo = tempo_of(plant_from(R"("parts": [{"id": "floor", "type": "anchor", "at": [-0.1, -0.15]},
        {"id": "box", "type": "body", "at": [-0.1, 0], "mass": 1, "inertia": "(1.6^2+0.3^2)/12"},
        {"id": "left", "type": "contact", "from": "floor", "to": {"part": "box", "at": [-0.8, -0.15]},
         "normal": "pi/2", "coefficient": 0.3},
        {"id": "right", "type": "contact", "from": "floor", "to": {"part": "box", "at": [0.8, -0.15]},
         "normal": "pi/2", "coefficient": 0.3}])"));
    EXPECT_EQ(tempo.span, Tempo().span);
    EXPECT_EQ(tempo.speed, 1);
}

}  // namespace
}  // namespace oscilla::test
