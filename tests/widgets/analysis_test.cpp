#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>
#include <numbers>

#include "core/analysis/design/model_edits.h"
#include "core/model/examples.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/analysis/analysis_panel.h"
#include "widgets/analysis/badge.h"
#include "widgets/export/export_form.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

class Analysing : public Studio {
protected:
    static constexpr double turn = 2 * std::numbers::pi;

    AnalysisPage& page() { return window().findChild<AnalysisPanel*>()->page(); }
    void computed() {
        settle();
        wait_until([&] { return page().idle(); });
        QTest::qWait(1);
    }
    void open_on(const QString& example, const QString& name) {
        open("example:" + example);
        turn_to(name);
    }
    void turn_to(const QString& name) {
        window().dock_layout().drawer().open("analysis/" + name);
        computed();
    }
    void set(const std::string& name, double number) {
        workspace().preview_value(name, number);
        workspace().commit("set");
        computed();
    }
    void pick(const QString& list, const QString& entry) {
        auto& box = find<QComboBox>(list, &page());
        box.setCurrentIndex(box.findText(entry));
        Q_EMIT box.activated(box.currentIndex());
        computed();
    }
    const Chart& chart(const QString& name) { return find<ChartView>(name).chart(); }
    void click_on(const QString& name, QPointF value) {
        auto& view = find<ChartView>(name);
        view.repaint();
        click(view.mapTo(&window(), view.position_of(value).toPoint()));
        computed();
    }
    /// Returns where it was let go, as a value.
    QPointF drag_in(const QString& name, QPointF from, QPointF to) {
        auto& view = find<ChartView>(name);
        view.repaint();
        const QPoint end = view.position_of(to).toPoint();
        const QPointF reached = view.value_at(end);
        drag(view.mapTo(&window(), view.position_of(from).toPoint()), view.mapTo(&window(), end));
        computed();
        return reached;
    }
    /// 1/(s² + 3·s + 2) from F to q, with further parts.
    void load_two_lags(const std::string& parts = "") {
        load(R"("parameters": {"K": 2}, "inputs": {"F": 0}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
            {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start": 0.3},
            {"id": "s", "type": "spring", "from": "wall", "to": "q", "stiffness": 2},
            {"id": "k", "type": "damper", "from": "wall", "to": "q", "damping": 3},
            {"id": "push", "type": "force", "on": "q", "value": "F"})" +
             parts + "]");
    }
    void toggle(const char* name, std::size_t companions) {
        window().findChild<QAction*>(name)->trigger();
        wait_until([&] {
            return playback().frame().companions.size() == companions && (playback().idle() || playback().playing());
        });
    }
    std::optional<Verdict> badge() {
        auto& button = find<PlausibilityBadge>("plausibility");
        wait_until([&] { return button.verdict().has_value(); });
        return button.verdict();
    }
};

TEST_F(Analysing, TheExamplesOpenOnTheirPages) {
    for (const auto& [example, shown] :
         {std::pair("resonance", "magnitude"), std::pair("beats", "shapes"), std::pair("tuned-absorber", "nyquist"),
          std::pair("chaos", "section"), std::pair("balanced-cart-pole", "closed_poles")}) {
        open(QString("example:") + example);
        computed();
        EXPECT_GT(chart(shown).curves.at(0).x.size(), 1) << example;
    }
}

TEST_F(Analysing, OneSliderMovesThePolesTheModesAndTheBodePlotBeforeItIsLetGo) {
    load(R"("parameters": {"c": 1}, "inputs": {"F": 0},
        "parts": [{"id": "row", "type": "chain", "count": 2, "mass": 1, "stiffness": "c", "force": ["F", 0]}])");
    turn_to("overview");
    for (const double c : {100.0, 4.0}) {
        workspace().preview_value("c", c);
        computed();
        EXPECT_NEAR(chart("poles").curves[0].y[2], std::sqrt(3 * c), 1e-12);
        EXPECT_EQ(plain_text(chart("shapes").curves[0].name), c == 100 ? "1.59 Hz" : "0.318 Hz");
        EXPECT_THAT(chart("shapes").x.places, testing::ElementsAre("q₁", "q₂"));
        const Curve& magnitude = chart("magnitude").curves[0];
        const double square = std::pow(turn * magnitude.x[0], 2);
        EXPECT_NEAR(magnitude.y[0], (2 * c - square) / (c - square) / (3 * c - square), 1e-12);
    }
}

TEST_F(Analysing, AClickedPoleMovesOnTheCanvasAndCanBecomeTheStart) {
    open_on("beats", "overview");
    const Curve poles = chart("poles").curves[0];
    click_on("poles", {poles.x[2], poles.y[2]});
    ASSERT_TRUE(playback().posed());
    const double first = shown("phi1");
    wait_until([&] { return std::abs(shown("phi1") - first) > 0.05; });
    EXPECT_NEAR(shown("phi2"), -shown("phi1"), 1e-9);

    click("start_in_mode");
    EXPECT_FALSE(playback().posed());
    EXPECT_TRUE(playback().playing());
    EXPECT_NEAR(workspace().plant()->start[1], -workspace().plant()->start[0], 1e-8);
    workspace().history().undo();
    EXPECT_EQ(document(), load_model("example:beats"));
}

TEST_F(Analysing, AModeStopsShowingWhenThePanelClosesOrTheRunPlays) {
    open_on("beats", "modes");
    auto& table = find<QTableWidget>("mode_table");
    const QPoint row = table.viewport()->mapTo(&window(), table.visualItemRect(table.item(0, 1)).center());
    click(row);
    EXPECT_TRUE(playback().posed());
    press(Qt::Key_Space);
    wait_until([&] { return table.selectedItems().isEmpty(); });
    click(row);
    EXPECT_TRUE(playback().posed());
    window().dock_layout().drawer().open({});
    EXPECT_FALSE(playback().posed());
}

TEST_F(Analysing, TheEquilibriumIsNamedAndShownOnTheCanvas) {
    open_on("elastic-pendulum", "modes");
    auto& button = find<QToolButton>("equilibrium");
    EXPECT_THAT(button.text().toStdString(), testing::HasSubstr(" = "));
    EXPECT_TRUE(find<QTableWidget>("mode_table").item(0, 2)->text().endsWith("rad/s"));
    button.click();
    ASSERT_TRUE(playback().posed());
    EXPECT_EQ(playback().instant().state, find_equilibrium(workspace().plant(), workspace().plant()->start).state);
    press(Qt::Key_Space);
    wait_until([&] { return !button.isChecked(); });
}

TEST_F(Analysing, AClickedFrequencyDrivesTheModelThere) {
    open_on("two-mass", "response");
    click_on("magnitude", {0.7, 0.01});
    EXPECT_NEAR(drive_frequency(*workspace().plant(), 0).value_or(0), 0.7, 0.03);
    EXPECT_TRUE(playback().playing());
    EXPECT_EQ(chart("phase").cursor, drive_frequency(*workspace().plant(), 0));
}

TEST_F(Analysing, PickedOutputsAreCopiedAsRowsOfC) {
    open_on("cantilever", "matrices");
    type_into("outputs", "q3, q1_ddot");
    computed();
    find<QPushButton>("copy").menu()->actions()[0]->trigger();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                HasSubstr("C = [0, 0, 1, 0, 0, 0;\n     -9, 6, 0, -9, 6, 0];"));
}

TEST_F(Analysing, WithoutAnEquilibriumThePageSaysSoAndRecovers) {
    open_on("cart-pole", "poles");
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("not unique"));
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("Unstable"));
    pick("pose", "zero pose");
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("Drifting"));
    set("F", 1);
    EXPECT_THAT(page().remarks().toStdString(), testing::StartsWith("This is for F = 0, since"));
    type_into("Value of F", "cos(t)");
    computed();
    EXPECT_THAT(page().failure_text().toStdString(), HasSubstr("no equilibrium"));
    type_into("Value of F", "0");
    computed();
    EXPECT_EQ(page().failure_text(), "");
}

TEST_F(Analysing, NoRemarkIsCutOffAndAMotorDoesNotStopTheAnalysis) {
    for (const auto& [example, name, words] : {std::tuple{"four-bar", "overview", "M0 = 0"},
                                               {"slider-crank", "overview", "M0 = 0"},
                                               {"balanced-cart-pole", "control", "K = ("}}) {
        open_on(example, name);
        const auto& remarks = find<QLabel>("remarks");
        EXPECT_THAT(remarks.text().toStdString(), HasSubstr(words));
        EXPECT_TRUE(remarks.wordWrap());
        wait_until([&] { return remarks.height() >= remarks.heightForWidth(remarks.width()); });
        EXPECT_TRUE(page().rect().contains(remarks.geometry()));
    }
}

TEST_F(Analysing, TheTrialOfAMotorsControllerMovesAndApplyKeepsToIt) {
    load(R"("inputs": {"U": 6}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0.25},
        {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "constant": 0.5, "resistance": 1.5}])");
    turn_to("control");
    EXPECT_EQ(chart("trial_output").curves[0].y.front(), 0.01);
    EXPECT_EQ(chart("trial_input").y.unit, "V");
    click("apply");
    EXPECT_EQ(document().inputs["U"], Value(0));
}

TEST_F(Analysing, ANarrowPageWrapsItsChoicesAndKeepsItsPlots) {
    open_on("lesson-motor", "control");
    pick("design", "PID");
    page().setFixedWidth(400);
    computed();
    QRegion taken;
    for (const QWidget* widget : page().findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!widget->isVisible()) continue;
        EXPECT_TRUE(page().rect().contains(widget->geometry())) << widget->objectName().toStdString();
        EXPECT_FALSE(taken.intersects(widget->geometry())) << widget->objectName().toStdString();
        taken += widget->geometry();
    }
    EXPECT_GT(find<ChartView>("trial_output").height(), 120);
}

TEST_F(Analysing, EveryPageServesOrExplainsItselfForEveryKindOfModel) {
    for (const QString name : {"overview", "matrices", "poles", "modes", "response", "step", "events", "spectrum",
                               "poincare", "sweep", "control", "margins", "locus", "observer", "diagram", "checks"}) {
        for (const std::string json :
             {R"("parts": [])", R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": -1}])",
              R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1}])",
              R"("inputs": {"u": 50}, "parts": [{"id": "r", "type": "rod", "cells": 1, "capacity": 1, "conductance": 1,
                                          "left": {"temperature": "u"}, "right": {"heat_flow": 0}}])"}) {
            workspace().history().setClean();
            if (window().findChild<AnalysisPanel*>() == nullptr) open({});
            workspace().load(document_from(json));
            turn_to(name);
            EXPECT_NE(page().failure_text() + page().remarks(), "") << name.toStdString() << json;
        }
    }
}

TEST_F(Analysing, TheLinearGhostKeepsTheSmallAngleFrequencyWhereThePendulumDoesNot) {
    load(R"("gravity": 4, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "a", "length": 1, "mass": 1, "com": 1, "inertia": 0, "start": 1.4}])");
    toggle("linear_ghost", 1);
    playback().seek(2 * turn);
    settle();
    EXPECT_NEAR(playback().frame().companions[0].instant.state[0], 1.4, 1e-6);
    EXPECT_LT(shown("phi"), 0);
}

TEST_F(Analysing, APinnedRunAndItsPolesStayWhileTheModelChanges) {
    open_on("resonance", "overview");
    playback().seek(3);
    settle();
    const double before = shown("q");
    toggle("pin_run", 1);
    set("c", 90);
    EXPECT_NEAR(playback().frame().companions[0].instant.state[0], before, 1e-9);
    EXPECT_GT(std::abs(shown("q") - before), 0.05);
    EXPECT_NEAR(chart("poles").curves[2].y.at(0), std::sqrt(40 - 0.16), 1e-12);
    EXPECT_EQ(plain_text(find<ChartView>("Plot 1").chart().curves.back().name), "pinned");
    toggle("pin_run", 0);
}

TEST_F(Analysing, TwinsTurnedOnUnderWayFanOutAndStartWithTheRunAfterAReset) {
    open("example:double-pendulum");
    const auto spread = [&] {
        double widest = 0;
        for (const Track& twin : playback().frame().companions)
            widest = std::max(widest, std::abs(twin.instant.state[0] - shown("phi")));
        return widest;
    };
    playback().seek(1);
    settle();
    toggle("twins", 8);
    EXPECT_NEAR(spread(), 0.004, 1e-9);
    playback().seek(9);
    settle();
    EXPECT_GT(spread(), 0.5);
    playback().reset();
    settle();
    EXPECT_NEAR(spread(), 0.004, 1e-9);
    window().findChild<QAction*>("many_twins")->trigger();
    settle();
    EXPECT_EQ(playback().frame().companions.size(), 100U);
    EXPECT_NEAR(spread(), 0.004, 1e-9);
}

TEST_F(Analysing, ASweepMarksItsGapsMapsTwoParametersAndCanBeCancelled) {
    open_on("resonance", "sweep");
    pick("varied", "m");
    click(middle(find<QWidget>("Equal ratios", &page())));
    type_into("from", "0");
    type_into("to", "4");
    type_into("count", "5");
    computed();
    EXPECT_THAT(chart("measure").curves.at(2).x, testing::ElementsAre(0));
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("1 of 5 runs leave a gap"));
    pick("also_varied", "d");
    EXPECT_EQ(chart("measure").map->values.size(), 5 * 15);

    type_into("duration", "1e6");
    wait_until([&] { return page().findChild<QPushButton*>("cancel")->isVisible(); });
    click("cancel");
    computed();
    EXPECT_EQ(page().failure_text(), "Cancelled.");
}

TEST_F(Analysing, AnAppliedLqrBalancesTheCartPoleAndCanBeRemoved) {
    open_on("cart-pole", "control");
    type_into("limit", "40");
    click("apply");
    wait_until([&] { return document().part("lqr") != nullptr; });
    EXPECT_EQ(document().part("lqr")->fields["limit"], Value(40));
    press(Qt::Key_Space);
    playback().seek(30);
    computed();
    EXPECT_NEAR(shown("phi"), turn / 2, 1e-3);
    click("remove");
    EXPECT_EQ(document(), load_model("example:cart-pole"));
}

TEST_F(Analysing, AnAppliedPidHoldsARodAtItsSetPointAndItsFieldsFollowItsSliders) {
    open_on("heat-rod", "control");
    pick("design", "PID");
    type_into("set_point", "35");
    click("apply");
    wait_until([&] { return document().part("pid") != nullptr; });
    press(Qt::Key_Space);
    playback().seek(30);
    computed();
    EXPECT_NEAR(shown("T10"), 35, 1e-4);
    set("K_P", 7);
    EXPECT_EQ(find<QLineEdit>("The proportional gain").text(), "7");
}

TEST_F(Analysing, ADraggedPoleIsOneStepOfUndoAndIsApplied) {
    load_two_lags();
    turn_to("control");
    pick("design", "Poles");
    type_into("wanted_poles", "-2, -5");
    computed();
    const QPointF reached = drag_in("closed_poles", {-2, 0}, {-3, 1.2});
    const std::vector<Vec2> dragged = document().design.poles;
    ASSERT_EQ(dragged.size(), 1);
    EXPECT_LT(norm(dragged[0] - Vec2{reached.x(), reached.y()}), 0.01);
    press(Qt::Key_Z, Qt::ControlModifier);
    computed();
    EXPECT_EQ(find<QLineEdit>("wanted_poles").text(), "−2, −5");
    workspace().history().redo();
    computed();
    click("apply");
    wait_until([&] { return !workspace().plant()->controllers.empty(); });
    const Complex pole = find_poles(linearise(workspace().plant())).values.at(0);
    EXPECT_LT(norm(dragged[0] - Vec2{pole.real(), pole.imag()}), 1e-5);
}

TEST_F(Analysing, TheWeightsComeBackWithTheFile) {
    open_on("cart-pole", "control");
    type_into("state_weights", "10, 100, 1, 0");
    type_into("input_weight", "0.1");
    computed();
    const QString gains = page().remarks();
    const Document saved = read_document(write_document(document()));
    EXPECT_EQ(saved.design.state_weights, (Record{{"x", 10}, {"phi", 100}, {"phi_dot", 0}}));
    open_on("cart-pole", "control");
    EXPECT_NE(page().remarks(), gains);
    workspace().load(saved);
    turn_to("control");
    EXPECT_EQ(find<QLineEdit>("state_weights").text(), "10, 100, 1, 0");
    EXPECT_EQ(page().remarks(), gains);
}

TEST_F(Analysing, TheMarginsFollowASliderAndAClickOnTheLocusSetsIt) {
    load_two_lags(R"(, {"id": "i", "type": "controller", "input": "F", "error": "-q", "integral": "K"})");
    turn_to("margins");
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("any factor below 3."));
    set("K", 12);
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("The closed loop is unstable"));
    pick("loop", "design");
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("The closed loop is stable"));
    pick("loop", "model");
    turn_to("locus");
    click_on("root_locus", {0, std::sqrt(2.0)});
    click("apply_factor");
    wait_until([&] { return value("K") != 12; });
    EXPECT_NEAR(value("K"), 6, 0.4);
    turn_to("diagram");
    EXPECT_NE(chart("block_diagram").diagram, nullptr);
    click("export_diagram");
    wait_until([&] { return window().findChild<ExportForm*>() != nullptr; });
    const ExportRequest request = window().findChild<ExportForm*>()->request();
    EXPECT_TRUE(request.plots.empty());
    EXPECT_EQ(request.charts.at(0).diagram, chart("block_diagram").diagram);
}

TEST_F(Analysing, TheObserversGhostStartsAtRestAndCatchesUp) {
    load_two_lags();
    turn_to("observer");
    type_into("wanted_poles", "-10, -10");
    computed();
    click("show_estimate");
    wait_until([&] { return playback().frame().companions.size() == 1 && playback().idle(); });
    const auto error_at = [&](double time) {
        playback().seek(time);
        settle();
        return shown("q") - playback().frame().companions.at(0).instant.state[0];
    };
    EXPECT_NEAR(error_at(0), 0.3, 1e-12);
    EXPECT_NEAR(error_at(0.3), 0.3 * (1 - 7 * 0.3) * std::exp(-3), 1e-5);
    EXPECT_EQ(plain_text(find<ChartView>("Plot 1").chart().curves.back().name), "estimate");
    drag_in("observer_poles", {-10, 0}, {5, 0});
    EXPECT_LT(std::ranges::max(document().design.observer_poles, {}, &Vec2::x).x, 0);
    EXPECT_EQ(page().failure_text(), "");
}

TEST_F(Analysing, TheBadgeTellsPlausibleFromDoubtfulAndOpensTheChecks) {
    open("example:two-mass");
    EXPECT_EQ(badge(), Verdict::passed);
    load(
        R"("view": {"span": 0.1}, "parts": [{"id": "r", "type": "rod", "cells": 2, "area": 1, "conductivity": 1, "density": 1,
        "specific_heat": 1, "left": {"temperature": 100}, "right": {"heat_flow": 0}}])");
    EXPECT_EQ(badge(), Verdict::failed);
    click("plausibility");
    computed();
    EXPECT_EQ(find<QTableWidget>("checks").findItems("Use more cells", Qt::MatchContains).size(), 1);
}

}  // namespace
}  // namespace oscilla::test
