#include <QComboBox>
#include <QMenu>
#include <QWheelEvent>
#include <numbers>

#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

using testing::ElementsAre;

class Editing : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        open("example:two-mass");
    }

    Vec2 grip_of(const std::string& id, Handle::Kind kind, const std::string& field = {}) {
        for (const Handle& handle : handles_of(canvas().edit_context(), part_index(document(), id))) {
            if (handle.kind == kind && handle.field == field) return handle.at;
        }
        throw std::runtime_error("no such handle");
    }

    Vec2 middle_of(const std::string& id) {
        return bounds(canvas().model_scene(), part_index(document(), id)).centre();
    }
};

TEST_F(Editing, DraggingABodyAtTheStartSetsItsStartValue) {
    drag(at(place("mass2"), 4), at(place("mass2") + Vec2{-0.25, 0.1}, 2));
    EXPECT_NEAR(document().part("mass2")->fields["start"].number(), -0.25, 0.051);
    EXPECT_EQ(document().part("mass2")->fields["at"], Value(Vec2{2.5, 0}));
    EXPECT_EQ(workspace().history().count(), 1);
}

TEST_F(Editing, DraggingALinkSetsItsAngleAndItsTipHandleItsLength) {
    open("example:double-pendulum");
    drag(at(0.6 * place("upper")), at({-0.7, 0}));
    EXPECT_NEAR(document().part("upper")->fields["start"].number(), -std::numbers::pi / 2, 1e-12);
    drag(at(grip_of("upper", Handle::Kind::size)), at({-1.5 - 0.2 * playback().figure().unit, 0}, 2));
    EXPECT_EQ(value("l1"), 1.5);
}

TEST_F(Editing, ThePlaceHandleMovesABodyOnTheGrid) {
    click(at(place("mass2"), 4));
    const Vec2 grip = grip_of("mass2", Handle::Kind::place);
    drag(at(grip, 3), at(grip + Vec2{0.2, 0}, 3));
    EXPECT_EQ(document().part("mass2")->fields["at"], Value(Vec2{2.7, 0}));
}

TEST_F(Editing, EscapeTakesADragBack) {
    const Document before = document();
    hold(at(place("mass2")), at(place("mass2") + Vec2{0.3, 0}));
    EXPECT_NE(document(), before);
    press(Qt::Key_Escape);
    let_go(at(place("mass2")));
    EXPECT_EQ(document(), before);
    EXPECT_EQ(workspace().history().count(), 0);
}

TEST_F(Editing, AnEndIsDraggedToAnotherPartOrGetsAnAnchor) {
    click(at(middle_of("spring1")));
    ASSERT_THAT(workspace().selection(), ElementsAre("spring1"));
    drag(at(grip_of("spring1", Handle::Kind::end, "to"), 3), at(place("mass2"), 5));
    EXPECT_EQ(document().part("spring1")->fields["to"].text(), "mass2");
    drag(at(grip_of("spring1", Handle::Kind::end, "from"), 3), at({1.8, 0.9}));
    EXPECT_EQ(document().part(document().part("spring1")->fields["from"].text())->fields["at"], Value(Vec2{1.8, 0.9}));
}

TEST_F(Editing, DeletingAConnectedMassIsUndoneWhole) {
    const Document before = document();
    click(at(place("mass2"), 4));
    press(Qt::Key_Delete);
    EXPECT_EQ(document().part("spring2"), nullptr);
    EXPECT_EQ(document().parameter("c3"), nullptr);
    EXPECT_THAT(workspace().problems(), testing::IsEmpty());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document(), before);
}

TEST_F(Editing, AFrameSelectsAllAndItsCopyMovesLikeTheOriginal) {
    drag(at({-0.2, 0.95}), at({3.8, -0.8}));
    EXPECT_EQ(workspace().selection().size(), 12U);
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(document().parts.size(), 24U);
    playback().seek(2);
    settle();
    EXPECT_NE(shown("q1"), 0);
    EXPECT_NEAR(shown("q3"), shown("q1"), 1e-12);
}

TEST_F(Editing, SeveralSelectedPartsMoveTogether) {
    click(at(place("mass1")));
    click(at(place("mass2")), Qt::ShiftModifier);
    drag(at(place("mass2")), at(place("mass2") + Vec2{0.1, 0}));
    EXPECT_EQ(document().part("mass1")->fields["at"], Value(Vec2{1.2, 0}));
    EXPECT_EQ(document().part("mass2")->fields["at"], Value(Vec2{2.6, 0}));
}

TEST_F(Editing, TheWheelZoomsAboutThePointerAndFitUndoesAPan) {
    const Camera fitted = canvas().camera();
    const QPoint before = at(place("mass2"));
    const QPointF local = canvas().mapFrom(&window(), before);
    QWheelEvent wheel(local, canvas().mapToGlobal(local), {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas(), &wheel);
    EXPECT_GT(canvas().camera().zoom, 1.2 * fitted.zoom);
    EXPECT_LE((at(place("mass2")) - before).manhattanLength(), 2);
    drag(before, before + QPoint(-80, 40), {}, Qt::MiddleButton);
    EXPECT_LE((at(place("mass2")) - before - QPoint(-80, 40)).manhattanLength(), 2);
    press(Qt::Key_F);
    EXPECT_DOUBLE_EQ(canvas().camera().zoom, fitted.zoom);
}

TEST_F(Editing, NumbersAreTakenAsPeopleTypeThem) {
    type_into("Value of m1", "500 g");
    type_into("Value of m2", "2,5");
    type_into("Value of c2", "2*c1");
    type_into("Value of c3", "1,000");
    EXPECT_EQ(value("m1"), 0.5);
    EXPECT_EQ(value("m2"), 2.5);
    EXPECT_EQ(value("c2"), 80);
    EXPECT_EQ(value("c3"), 25);
    EXPECT_EQ(find<QLineEdit>("Value of c3").text(), "1,000");
    EXPECT_TRUE(find<QLineEdit>("Value of c3").property("faulty").toBool());
}

TEST_F(Editing, TheInspectorKeepsASymbolWhenANumberIsTypedOverIt) {
    click(at(place("mass1")));
    type_into("Mass", "3");
    type_into("Track", "30°");
    EXPECT_EQ(document().part("mass1")->fields["mass"].text(), "m1");
    EXPECT_EQ(value("m1"), 3);
    EXPECT_DOUBLE_EQ(document().part("mass1")->fields["track"].number(), std::numbers::pi / 6);
    type_into("Id", "cart");
    EXPECT_EQ(document().part("spring2")->fields["from"].text(), "cart");
    EXPECT_THAT(workspace().selection(), ElementsAre("cart"));
}

TEST_F(Editing, AMistypedValueLeavesTheSliderSound) {
    type_into("Value of m1", "0");
    type_into("Value of m1", "1");
    find<QSlider>("m1").triggerAction(QSlider::SliderToMinimum);
    EXPECT_GT(value("m1"), 0);
}

TEST_F(Editing, AnInputsPresetBringsItsSliders) {
    QMenu* menu = find<QToolButton>("More for F1").menu();
    menu->popup({});
    menu->actions().at(3)->trigger();
    menu->close();
    settle();
    EXPECT_EQ(document().inputs["F1"].text(), "F1_a*sin(Omega*t)");
    EXPECT_TRUE(find<QSlider>("Omega").isEnabled());
}

TEST_F(Editing, ARodTakesAMaterialAndAValueForEachCell) {
    open("example:heat-rod");
    type_into("Value of N", "3");
    click(at({1.5, 0}));
    find<QComboBox>("Material").setFocus();
    press(Qt::Key_Down);
    EXPECT_NEAR(workspace().plant()->rods.at(0).capacity.at(0), 8960 * 385 * 1e-4 / 3, 1e-9);
    type_into("Start", "10; 20,5; 30");
    EXPECT_EQ(shown("T2"), 20.5);
    type_into("Value of N", "6");
    EXPECT_EQ(document().parts[0].fields["start"], Value(List{10, 10, 20.5, 20.5, 30, 30}));
}

}  // namespace
}  // namespace oscilla::test
