#include <QApplication>
#include <QSlider>

#include "tests/widgets/studio_driver.h"
#include "widgets/export/export_dialog.h"

namespace oscilla::test {
namespace {

/// The studio without a pointer: nothing here clicks, or sets the focus.
class KeysAlone : public Studio {
protected:
    static QString name_in_focus() {
        const QWidget* focus = QApplication::focusWidget();
        return focus->accessibleName().isEmpty() ? focus->objectName() : focus->accessibleName();
    }

    void press_until(const QString& name, Qt::Key key = Qt::Key_Tab, Qt::KeyboardModifiers keys = {}) {
        for (int count = 0; count < 120 && name_in_focus() != name; ++count) press(key, keys);
        ASSERT_EQ(name_in_focus().toStdString(), name.toStdString());
    }

    /// From its tile, with the arrow keys to the nearest place that they reach, which is every second line of the grid.
    void put(const QString& tile, Vec2 metres) {
        press_until(tile, Qt::Key_Backtab, Qt::ShiftModifier);
        press(Qt::Key_Return);
        const Vec2 steps = (metres - canvas().camera().centre) / (2 * canvas().edit_context().grid());
        for (long k = std::lround(std::abs(steps.x)); k > 0; --k) press(steps.x > 0 ? Qt::Key_Right : Qt::Key_Left);
        for (long k = std::lround(std::abs(steps.y)); k > 0; --k) press(steps.y > 0 ? Qt::Key_Up : Qt::Key_Down);
        press(Qt::Key_Return);
    }

    void expect_ring_around_focus() {
        const QWidget& focus = *QApplication::focusWidget();
        EXPECT_TRUE(find("focus_ring").geometry().contains(middle(focus))) << name_in_focus().toStdString();
    }
};

TEST_F(KeysAlone, TheTwoMassOscillatorIsBuiltEditedAndRun) {
    press(Qt::Key_N, Qt::ControlModifier);
    put("Mass", {-0.6, 0});
    put("Mass", place("mass1") + Vec2{1.2, 0});
    for (const char* tile : {"Spring", "Damper"}) {
        put(tile, place("mass1") - Vec2{0.7, 0});
        put(tile, 0.5 * (place("mass1") + place("mass2")));
        put(tile, place("mass2") + Vec2{0.7, 0});
    }
    EXPECT_EQ(std::ranges::count(document().parts, "anchor", &Part::type), 2);
    EXPECT_EQ(std::ranges::count(document().parts, "spring", &Part::type), 3);
    EXPECT_EQ(std::ranges::count(document().parts, "damper", &Part::type), 3);

    const double stiffness = value("c2");
    press_until("c2");
    expect_ring_around_focus();
    press(Qt::Key_Right);
    EXPECT_GT(value("c2"), stiffness);
    press(Qt::Key_Tab);
    type_in("7");
    EXPECT_EQ(value("c2"), 7);
    press(Qt::Key_Tab);
    EXPECT_EQ(name_in_focus(), "More for c2");
    press(Qt::Key_Escape);
    EXPECT_EQ(name_in_focus(), "Canvas");
    play_until(0.1);
    EXPECT_NE(shown("q2"), 0);
}

TEST_F(KeysAlone, TheDoublePendulumIsBuiltAndALinkLengthened) {
    press(Qt::Key_N, Qt::ControlModifier);
    press(Qt::Key_F6, Qt::ShiftModifier);
    EXPECT_EQ(name_in_focus(), "Search the parts");
    press(Qt::Key_Tab);
    press(Qt::Key_Right);
    press(Qt::Key_Down);
    EXPECT_EQ(name_in_focus(), "Pendulum");
    put("Link", {0, 0.6});
    put("Link", place("link1"));
    EXPECT_EQ(document().part("link2")->fields["hinge"].text(), "link1");
    press(Qt::Key_N, Qt::ShiftModifier);
    ASSERT_EQ(workspace().selection(), Selection{"link1"});
    press_until("Length");
    type_in("1.5");
    EXPECT_EQ(value("l1"), 1.5);
}

TEST_F(KeysAlone, EveryPanelOpensAndTabComesRoundThroughIt) {
    open("example:find-parameters");
    window().dock_layout().drawer().open({});
    for (const auto& [key, panel] :
         {std::pair{Qt::Key_1, "equations"}, {Qt::Key_2, "analysis"}, {Qt::Key_3, "measurements"}}) {
        press(key, Qt::ControlModifier);
        EXPECT_EQ(window().dock_layout().drawer().current(), panel);
        press(Qt::Key_F6);
        EXPECT_TRUE(window().dock_layout().drawer().front()->isAncestorOf(QApplication::focusWidget()));
        expect_ring_around_focus();
        press_until("Plot 1");
        press_until("Canvas");
    }
    press_until("Parameters to fit");
    const std::size_t ticked = document().measurements.fit.size();
    press(Qt::Key_Space);
    EXPECT_EQ(document().measurements.fit.size(), ticked - 1);
    EXPECT_FALSE(playback().playing());
    press(Qt::Key_E, Qt::ControlModifier);
    EXPECT_TRUE(window().findChild<ExportDialog*>()->isVisible());
}

}  // namespace
}  // namespace oscilla::test
