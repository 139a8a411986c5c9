#include <QApplication>
#include <QMenu>
#include <QSlider>

#include "render/charts/chart_view.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class Running : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        load(R"("parameters": {"m": 1, "c": 40}, "parts": [
            {"id": "wall", "type": "anchor", "at": [0, 0]},
            {"id": "block", "type": "mass", "at": [1, 0], "mass": "m", "coordinate": "q", "start": 0.2},
            {"id": "s", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"}])");
    }

    double undisturbed(double time) { return 0.2 * std::cos(std::sqrt(value("c") / value("m")) * time); }
    double supplied() { return playback().instant().state.back(); }
    double energy() {
        return 0.5 * value("m") * shown("q_dot") * shown("q_dot") + 0.5 * value("c") * shown("q") * shown("q");
    }
};

TEST_F(Running, WhilePausedTheWholeCurveFollowsASlider) {
    const QPoint knob = middle(find<QSlider>("c"));
    hold(knob, knob + QPoint(30, 0));
    settle();
    EXPECT_GT(value("c"), 60);
    const Curve& curve = find<ChartView>("Plot 1").chart().curves.at(0);
    EXPECT_NEAR(curve.x.back(), playback().tempo().span, 1e-9);
    for (std::size_t k = 0; k < curve.x.size(); k += 37) EXPECT_NEAR(curve.y[k], undisturbed(curve.x[k]), 1e-6);
    let_go(knob + QPoint(30, 0));
    EXPECT_EQ(workspace().history().count(), 1);
}

TEST_F(Running, WhilePlayingASliderActsFromThenOnAndItsEnergyIsSupplied) {
    press(Qt::Key_Space);
    wait_until([&] { return playback().time() > 0.1; });
    const QPoint knob = middle(find<QSlider>("c"));
    drag(knob, knob + QPoint(30, 0));
    play_until(playback().time() + 0.1);
    EXPECT_NE(supplied(), 0);
    EXPECT_NEAR(energy() - supplied(), 0.5 * 40 * 0.2 * 0.2, 1e-7);
    playback().seek(0.05);
    settle();
    EXPECT_NEAR(shown("q"), 0.2 * std::cos(std::sqrt(40.0) * 0.05), 1e-8);
}

TEST_F(Running, APullDoesWorkAndResetForgetsIt) {
    playback().set_speed(0.01);
    press(Qt::Key_Space);
    wait_until([&] { return playback().time() > 0; });
    hold(at(place("block")), at({1.6, 0}));
    wait_until([&] { return shown("q") > 0.45; });
    let_go(at({1.6, 0}));
    press(Qt::Key_Space);
    EXPECT_EQ(workspace().history().count(), 0);
    EXPECT_NEAR(energy() - supplied(), 0.8, 1e-6 * supplied());

    click("reset_button");
    EXPECT_EQ(playback().time(), 0);
    playback().seek(3);
    settle();
    EXPECT_NEAR(shown("q"), undisturbed(3), 1e-7);
}

TEST_F(Running, StepsTheTimelineAndThePlotsMoveOneCursor) {
    click("step_button");
    EXPECT_NEAR(playback().time(), 1.0 / 30, 1e-12);
    click("timeline");
    EXPECT_NEAR(playback().time(), playback().tempo().span / 2, 0.1);
    auto& plot = find<ChartView>("Plot 1");
    drag(middle(plot), plot.mapTo(&window(), plot.position_of({2, 0}).toPoint()));
    EXPECT_NEAR(playback().time(), 2, 0.05);
    EXPECT_EQ(find<ChartView>("Plot 2").chart().cursor, playback().time());
    EXPECT_NEAR(shown("q"), undisturbed(playback().time()), 1e-7);
}

TEST_F(Running, APartsContextMenuAddsAPhasePortrait) {
    click(at(place("block")), {}, Qt::RightButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    for (QAction* action : menu->actions()) {
        if (action->text() == "Phase portrait")
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    settle();
    const Curve& orbit = find<ChartView>("Plot 3").chart().curves.at(0);
    ASSERT_GT(orbit.x.size(), 100U);
    for (std::size_t k = 0; k < orbit.x.size(); k += 37)
        EXPECT_NEAR(40 * orbit.x[k] * orbit.x[k] + orbit.y[k] * orbit.y[k], 1.6, 1e-6);
}

TEST_F(Running, APartAddedOnTheWayLeavesTheMotionWhereItIs) {
    playback().seek(0.4);
    settle();
    drop("damper", {0.5, 0});
    EXPECT_EQ(playback().time(), 0.4);
    EXPECT_NEAR(shown("q"), undisturbed(0.4), 1e-8);
}

TEST_F(Running, APausedStudioDrawsNothing) {
    QTest::qWait(150);
    const int pictures = canvas().surface().pictures_drawn();
    QTest::qWait(100);
    EXPECT_TRUE(playback().idle());
    EXPECT_LE(canvas().surface().pictures_drawn(), pictures + 1);
}

TEST_F(Studio, AnEditNeitherWaitsForTheWorkerNorDeliversItsFramesAndTheScriptHasTheLatestValue) {
    open("example:two-mass");
    workspace().preview_value("c1", 11);
    settle();
    std::optional<Script> fetched;
    workspace().preview_value("c1", 11.5);
    playback().fetch_script(&window(), [&](const Script& ready) { fetched = ready; });
    for (const double stiffness : {12.0, 13.0}) {
        workspace().preview_value("c1", stiffness);
        EXPECT_FALSE(playback().idle());
        EXPECT_EQ(playback().figure().plant, workspace().plant());
    }
    EXPECT_FALSE(fetched.has_value());
    settle();
    ASSERT_TRUE(fetched.has_value());
    EXPECT_EQ(fetched->segments.back().settings, workspace().plant()->settings);
}

}  // namespace
}  // namespace oscilla::test
