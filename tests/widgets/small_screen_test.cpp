#include <QDockWidget>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

#include "core/model/examples.h"
#include "core/model/lesson.h"
#include "core/playback/extent_estimate.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

using SmallScreen = Studio;

TEST_F(SmallScreen, OneKeyGivesAnyPanelTheWholeWindowAndBack) {
    open("example:two-mass");
    DockLayout& docks = window().dock_layout();
    press(Qt::Key_1, Qt::ControlModifier);
    const std::initializer_list<QWidget*> panels{docks.drawer().front(), docks.plots_dock(), docks.values_dock()};
    for (const QWidget* panel : panels) {
        const QSize usual = panel->size();
        const QSize usual_canvas = canvas().size();
        QCursor::setPos(window().mapToGlobal(middle(*panel)));
        press(Qt::Key_F11);
        wait_until([&] { return panel->width() > 1270 && panel->height() > docks.height() - 40; });
        EXPECT_FALSE(canvas().isVisible());
        press(Qt::Key_Home);
        play_until(0.05);
        press(panel == docks.plots_dock() ? Qt::Key_F11 : Qt::Key_Escape);
        wait_until([&] { return canvas().isVisible() && panel->size() == usual && canvas().size() == usual_canvas; });
    }
    QCursor::setPos(window().mapToGlobal(middle(canvas())));
    press(Qt::Key_F11);
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_TRUE(canvas().isVisible() && docks.plots_dock()->isVisible());
}

TEST_F(SmallScreen, ResizingDoesNotWearTheViewDown) {
    open("example:two-mass");
    press(Qt::Key_1, Qt::ControlModifier);
    press(Qt::Key_F);
    const QSize usual = canvas().size();
    const double zoom = canvas().camera().zoom;
    for (const int height : {usual.height() * 3 / 4, usual.height() * 3 / 5, usual.height() * 3 / 4, usual.height()})
        canvas().resize(usual.width(), height);
    EXPECT_DOUBLE_EQ(canvas().camera().zoom, zoom);
}

TEST_F(SmallScreen, AnEmptyNoteTakesNoRoomBesideTheCanvasButAFaultDoes) {
    open({});
    drop("mass", {0, 0});
    press(Qt::Key_1, Qt::ControlModifier);
    wait_until([&] { return canvas().width() == window().dock_layout().drawer().width(); });
    EXPECT_GT(window().dock_layout().drawer().front()->height(), 350);
    workspace().preview_value("m1", -1);
    workspace().commit("set");
    wait_until([&] { return window().dock_layout().banner().width() > 200; });
}

TEST_F(SmallScreen, AFormulaTooLongForItsFieldIsShownWholeBeneathIt) {
    open("example:earthquake");
    EXPECT_EQ(find<QLabel>("overflow", &find("u")).text().remove(QChar(0x200B)).toStdString(),
              document().inputs["u"].text());
    EXPECT_THROW(find<QLabel>("overflow", &find("c4")), std::runtime_error);
}

TEST_F(SmallScreen, AfterPresentingEveryWidgetHasItsOwnTypeAgain) {
    open("example:two-mass");
    for (const char* path : {"equations", "measurements", "analysis/checks", "analysis/modes"}) {
        window().dock_layout().drawer().open(path);
        settle();
        std::vector<std::pair<QPointer<QWidget>, int>> sizes;
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            if (widget->isVisible()) sizes.emplace_back(widget, widget->fontInfo().pixelSize());
        }
        press(Qt::Key_F5);
        press(Qt::Key_Escape);
        for (const auto& [widget, size] : sizes) {
            if (widget != nullptr) {
                EXPECT_EQ(widget->fontInfo().pixelSize(), size) << path << ' ' << widget->metaObject()->className();
            }
        }
    }
}

using Heater = Studio;

TEST_F(Heater, ItsPowerCanBeMadeAPulse) {
    load(R"("parameters": {"P": 5, "C": 2}, "parts": [{"id": "rod", "type": "rod", "cells": 4, "capacity": "C",
        "conductance": 1, "left": {"heat_flow": "P"}, "right": {"heat_flow": 0}}])");
    const auto pulse_of = [&](const QString& name) -> QAction* {
        QMenu* menu = find<QToolButton>("More for " + name).menu();
        Q_EMIT menu->aboutToShow();
        return menu->actions().size() > 4 ? menu->actions()[2] : nullptr;
    };
    EXPECT_EQ(pulse_of("C"), nullptr);
    ASSERT_NE(pulse_of("P"), nullptr);
    pulse_of("P")->trigger();
    settle();
    EXPECT_EQ(document().inputs["P"].text(), "P_a*(step(t-t_on)-step(t-t_off))");
    EXPECT_EQ(value("P_a"), 5);

    workspace().select({"rod"});
    window().dock_layout().show_inspector();
    settle();
    type_into("Heating", "Q");
    EXPECT_TRUE(document().inputs.has("Q"));
    EXPECT_TRUE(workspace().plant()->problems.empty());
}

TEST(SuggestedSliders, TheyAreWhatTheNotesNameAndWhatDrivesTheModel) {
    using testing::IsSupersetOf;
    EXPECT_THAT(presented_sliders(load_model("example:earthquake")), IsSupersetOf({"m4", "d4", "Omega"}));
    EXPECT_THAT(presented_sliders(load_model("example:four-bar")), IsSupersetOf({"l1", "M0"}));
    EXPECT_THAT(presented_sliders(load_model("example:heat-rod")),
                testing::AllOf(IsSupersetOf({"T0"}), testing::Not(testing::Contains("N"))));
    Document drawn = load_model("example:two-mass");
    drawn.notes.clear();
    for (Parameter& parameter : drawn.parameters) parameter.min = parameter.max = {};
    EXPECT_THAT(presented_sliders(drawn), testing::ElementsAre("m1", "m2", "c1", "c2", "d1", "d2"));
}

TEST(Magnification, NoExampleOfBodiesIsDrawnReduced) {
    for (const Example& example : examples()) {
        const SharedPlant plant = plant_from(load_model("example:" + std::string(example.name)));
        if (!plant->chains.empty()) continue;
        EXPECT_GE(magnification(lay_out(plant), estimate_extent(plant, Script(*plant), 10).extremes), 1)
            << example.name;
    }
}

}  // namespace

}  // namespace oscilla::test
