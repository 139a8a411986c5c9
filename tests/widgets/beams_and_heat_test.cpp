#include <QCheckBox>
#include <QComboBox>

#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class BeamsAndHeat : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        open({});
    }

    void inspect(const std::string& id) {
        workspace().select({id});
        window().dock_layout().show_inspector();
        settle();
    }

    void choose(const QString& row, const QString& option) {
        auto& box = find<QComboBox>(row);
        ASSERT_GE(box.findText(option), 0);
        Q_EMIT box.activated(box.findText(option));
        settle();
    }

    /// In three elements, which are quick to run.
    void drop_coarse_beam() {
        drop("beam", {0, 0});
        inspect("beam1");
        type_into("Elements", "3");
    }

    Vec2 on_beam(double share) {
        return canvas().edit_context().beam_point(0, share * workspace().plant()->beams.at(0).length);
    }

    Vec2 handle(const std::string& id, Handle::Kind kind, const std::string& field = {}) {
        for (const Handle& one : handles_of(canvas().edit_context(), part_index(document(), id))) {
            if (one.kind == kind && one.field == field) return one.at;
        }
        throw std::runtime_error("there is no such handle");
    }

    /// Of the rod's cells, since the start.
    double heat_in_rod() {
        double heat = 0;
        for (int cell = 1; cell <= value("N"); ++cell) heat += value("C") * (shown("T" + std::to_string(cell)) - 20);
        return heat;
    }
};

TEST_F(BeamsAndHeat, ABrakeWarmsARodByTheKineticEnergyThatItTakes) {
    drop("flywheel", {0, 0});
    drop("friction", place("anchor1"));
    drop("rod", place("anchor1"));
    EXPECT_EQ(gestures(), 3);
    const double spin = shown("phi1_dot");
    ASSERT_GT(spin, 1);
    click("play_button");
    play_until(0.5);
    const double slowed = spin - value("M_k1") / value("J1") * playback().time();
    ASSERT_GT(slowed, 0);
    EXPECT_NEAR(shown("phi1_dot"), slowed, 1e-7);
    EXPECT_NEAR(heat_in_rod(), value("J1") * (spin * spin - slowed * slowed) / 2, 1e-6);
    EXPECT_GT(shown("T1"), shown("T20") + 0.1);
}

TEST_F(BeamsAndHeat, AConductorOnADamperLeadsItsHeatToARodAndItsHandleMovesThePlace) {
    drop("mass", {-1, 0});
    drop("damper", place("mass1") + Vec2{0.6, 0});
    drop("rod", place("mass1") + Vec2{1, -1.3});
    drop("conductor", 0.5 * (place("mass1") + place("anchor1")));
    ASSERT_EQ(owner(document().part("damper1")->fields["heats"]), "rod1");
    const Figure::Row rod = playback().figure().rods.at(0);
    drag(at(handle("damper1", Handle::Kind::end, "heats")), at(rod.at + Vec2{0.8 * rod.size, 0}));
    EXPECT_EQ(document().part("damper1")->fields["heats"]["at"].number(), 0.8);
    inspect("damper1");
    choose("Heats", "none");
    EXPECT_FALSE(document().part("damper1")->fields.has("heats"));
}

TEST_F(BeamsAndHeat, ABeamIsPluckedAndItsHandlesChangeItsSupportsAndLength) {
    drop_coarse_beam();
    drag(at(on_beam(0.99)), at(workspace().plant()->beams[0].at + Vec2{3, -0.3}));
    EXPECT_NEAR(playback().instant().probes.at(0), -0.3, 0.02);
    click(at(on_beam(0.5)));
    click(at(handle("beam1", Handle::Kind::support, "left")));
    const QPoint right = at(handle("beam1", Handle::Kind::support, "right"));
    drag(right, right + QPoint(0, 20));
    const Vec2 size = handle("beam1", Handle::Kind::size);
    drag(at(size), at(size - Vec2{0.5, 0}));
    ASSERT_THAT(workspace().problems(), testing::IsEmpty());
    EXPECT_EQ(value("l1"), 2.5);
    const double pinned = std::pow(std::numbers::pi / 2.5, 4) * value("EI1") / value("mu1");
    EXPECT_NEAR(workspace().plant()->beams[0].omega_squared[0], pinned, 2e-3 * pinned);
}

TEST_F(BeamsAndHeat, ARunningBeamFollowsThePointer) {
    drop_coarse_beam();
    type_into("Value of w0", "0");
    click("play_button");
    wait_until([&] { return playback().time() > 0; });
    const QPoint to = at(on_beam(0.9) - Vec2{0, 0.3});
    hold(at(on_beam(0.9)), to);
    wait_until([&] { return playback().instant().probes.at(0) < -0.1; });
    let_go(to);
    EXPECT_EQ(value("w0"), 0);
}

TEST_F(BeamsAndHeat, ASpringIsSlidAlongABeamAndTheInspectorAddsMassesAndALoad) {
    drop_coarse_beam();
    drop("spring", on_beam(0.5) - Vec2{0, 0.6});
    const Vec2 coil = place("anchor1") + Vec2{0, 0.6};
    drag(at(coil), at(coil + Vec2{0.75, 0}));
    EXPECT_EQ(document().part("spring1")->fields["to"]["at"].item(0).text(), "3*l1/4");
    inspect("beam1");
    type_into("Load", "q");
    EXPECT_TRUE(document().inputs.has("q"));
    find<QAbstractButton>("add_masses").click();
    settle();
    EXPECT_EQ(workspace().plant()->beams[0].masses.at(0).at, 3);
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
}

TEST_F(BeamsAndHeat, TheInspectorEditsAConductorARelayAndAState) {
    drop("heat_mass", {-1, 0});
    drop("heat_mass", {1, 0});
    drop("conductor", {0, 0});
    inspect("conductor1");
    choose("To", "a given temperature");
    EXPECT_EQ(playback().instant().conductors.at(0).temperatures[1], 20);
    drop("controller", {-1, 1});
    inspect("controller1");
    find<QCheckBox>("Relay").click();
    settle();
    EXPECT_FALSE(document().part("controller1")->fields.has("relay"));
    find<QCheckBox>("Relay").click();
    settle();
    EXPECT_EQ(workspace().plant()->controllers.at(0).on, 1);
    drop("state", {1, 1});
    inspect("x1");
    type_into("Unit", "m");
    type_into("Id", "h");
    EXPECT_EQ(document().part("h")->fields,
              (Record{{"rate", "-k1*h"}, {"start", 1}, {"at", Vec2{1, 1}}, {"unit", "m"}}));
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
}

}  // namespace
}  // namespace oscilla::test
