#include <QAction>
#include <QCheckBox>
#include <QComboBox>

#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class ContactDrawing : public Studio {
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
};

TEST_F(ContactDrawing, TwoCartsCollideWithTheRestitutionAndKeepTheirMomentum) {
    drop("mass", {-0.7, 0.3});
    drop("mass", place("mass1") + Vec2{1.2, 0});
    drop("contact", 0.5 * (place("mass1") + place("mass2")));
    type_into("Value of m2", "3");
    inspect("mass1");
    type_into("Start rate", "2");
    const double gap = place("mass2").x - place("mass1").x - 2 * playback().figure().bodies[0].half.x;
    click("play_button");
    play_until(gap / 2 + 0.1);
    const double after = (1 + value("e")) * 2 / 4;
    EXPECT_NEAR(shown("q2"), after * (playback().time() - gap / 2), 1e-8);
    EXPECT_NEAR(shown("q1_dot"), 2 - 3 * after, 1e-9);
}

TEST_F(ContactDrawing, ABallBouncesOnAFloorWithTheRestitution) {
    drop("free_disc", {0, 0.8});
    drop("floor", place("body1") - Vec2{0, 1.2});
    const double height = place("body1").y - place("floor1").y - value("r1");
    ASSERT_GT(height, 0.5);
    click("play_button");
    double flight = std::sqrt(2 * height / 9.81);
    play_until(1.2 * flight);
    // Each bounce rises for e times as long as the one before.
    double since = playback().time() - flight;
    for (flight *= value("e"); since > 2 * flight && flight > 1e-9; flight *= value("e")) since -= 2 * flight;
    EXPECT_NEAR(shown("y1"), (flight > 1e-9 ? 9.81 * since * (flight - since / 2) : 0) - height, 1e-7);
}

TEST_F(ContactDrawing, MakingBodiesCollideIsOneStepOfUndo) {
    for (const double x : {-1.0, 0.0, 1.0}) drop("free_disc", {x, 0.5});
    const Document before = document();
    canvas().setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    window().findChild<QAction*>("make_collide")->trigger();
    settle();
    EXPECT_EQ(playback().figure().gaps, 3);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document(), before);
}

TEST_F(ContactDrawing, TheInspectorSwitchesAFrictionToACoefficientAndLetsARopeGoSlack) {
    load(R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "x", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "rough", "type": "friction", "on": "x", "force": 1},
        {"id": "bob", "type": "mass", "at": [0, -1], "mass": 1, "track": "free"},
        {"id": "rope", "type": "rope", "route": ["o", "bob"]}])");
    inspect("rough");
    find<QComboBox>("Given by").setFocus();
    press(Qt::Key_Down);
    EXPECT_EQ(document().part("rough")->fields["coefficient"].text(), "mu");
    inspect("rope");
    find<QCheckBox>("Goes slack").click();
    settle();
    type_into("Restitution", "0.5");
    EXPECT_EQ(workspace().plant()->contacts.back().restitution, 0.5);
    find<QCheckBox>("Goes slack").click();
    settle();
    EXPECT_EQ(workspace().plant()->contacts.size(), 1U);
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
}

}  // namespace
}  // namespace oscilla::test
