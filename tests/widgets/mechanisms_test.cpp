#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

using Mechanisms = Studio;

TEST_F(Mechanisms, AFourBarIsDrawnWithTheMouseFromABlankCanvas) {
    open({});
    drop("link", {-1, 0});
    drop("link", place("link1"));
    drop("link", {1, -0.3});
    const auto near_tip = [&](const std::string& id, Vec2 hinge) { return place(id) + 0.1 * (hinge - place(id)); };
    drag(at(near_tip("link3", place("anchor2"))), at(place("link2"), 3));
    ASSERT_NE(document().part("pin1"), nullptr);
    EXPECT_TRUE(workspace().problems().empty());
    EXPECT_EQ(playback().figure().freedoms, 1);
    EXPECT_LT(norm(place("link2") - place("link3")), 1e-9);

    const Vec2 joint = place("link3");
    const Vec2 crank = place("link1") - place("anchor1");
    drag(at(place("anchor1") + 0.5 * crank), at(place("anchor1") + 0.5 * rotated(crank, direction(0.4))));
    EXPECT_NEAR(std::asin(cross(normalized(crank), normalized(place("link1") - place("anchor1")))), 0.4, 0.07);
    EXPECT_GT(norm(place("link3") - joint), 0.05);
    EXPECT_LT(norm(place("link2") - place("link3")), 1e-9);

    const Table run = simulate(workspace().plant(), 2, 0.1, {"phi1", "energy.total"});
    EXPECT_GT(std::abs(run["phi1"][5] - run["phi1"][0]), 0.05);
    EXPECT_NEAR(run["energy.total"].back(), run["energy.total"][0], 1e-6);
}

TEST_F(Mechanisms, FrictionAStopAndAShakerAreDroppedOnAnOscillator) {
    open({});
    drop("mass", {0, 0});
    drop("spring", {-0.6, 0});
    drop("friction", place("mass1"));
    drop("stop", place("mass1") + Vec2{0.5, 0});
    drop("motion", place("anchor1"));
    ASSERT_TRUE(workspace().problems().empty());
    const Plant& plant = *workspace().plant();
    ASSERT_EQ(plant.contacts.size(), 2);
    EXPECT_NEAR(plant.contacts[1].max, 0.5, 0.11);
    const Table run = simulate(workspace().plant(), 5, 0.05, {"q1", "anchor1.x", "energy.dissipated"});
    EXPECT_GT(run["anchor1.x"][5], run["anchor1.x"][0]);
    EXPECT_LE(*std::ranges::max_element(run["q1"]), plant.contacts[1].max);
    EXPECT_GT(run["energy.dissipated"].back(), 0);
}

}  // namespace
}  // namespace oscilla::test
