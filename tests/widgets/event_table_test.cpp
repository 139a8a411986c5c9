#include "widgets/analysis/event_table.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QListWidget>
#include <QScrollBar>

#include "core/simulation/event_log.h"
#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/analysis/analysis_panel.h"
#include "widgets/plots/signal_picker.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

class EventList : public Studio {
protected:
    AnalysisPage& page() { return window().findChild<AnalysisPanel*>()->page(); }
    EventTable& table() { return static_cast<EventTable&>(find<QTableView>("events")); }
    void listed() {
        settle();
        wait_until([&] { return page().idle(); });
        QTest::qWait(1);
    }
    void list(const std::string& json) {
        load(json);
        window().dock_layout().drawer().open("analysis/events");
        listed();
    }
    void list_carts() {
        open("example:colliding-carts");
        listed();
    }
    std::string row(int index) {
        QStringList cells;
        for (int column = 0; column < table().model()->columnCount(); ++column)
            cells.append(table().model()->index(index, column).data().toString());
        return cells.join('|').toStdString();
    }
    void click_row(int index) {
        click(table().viewport()->mapTo(&window(), table().visualRect(table().model()->index(index, 1)).center()));
    }
    std::vector<int> marked() {
        const QAbstractItemModel& rows = *table().model();
        std::vector<int> found;
        for (int k = 0; k < rows.rowCount(); ++k) {
            if (rows.index(k, 0).data(Qt::BackgroundRole).isValid()) found.push_back(k);
        }
        return found;
    }
};

/// It crosses between two elastic stops in 1 ms, and hits the first after half of that.
constexpr const char* rattling_mass = R"("view": {"span": 12, "speed": 1}, "parts": [
    {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "start_rate": 1000},
    {"id": "ends", "type": "stop", "on": "q", "min": -0.5, "max": 0.5}])";

TEST_F(EventList, ShowsTheCartsImpactsWithUnitsAndFitsASmallWindow) {
    list_carts();
    EXPECT_EQ(row(0), "0.5 s|bumper|impact|2 m/s|1 m/s|1.125 J|2.25 N·s");
    EXPECT_EQ(row(1), "2.5 s|right|impact|0.75 m/s|0.75 m/s|0 J|4.5 N·s");
    EXPECT_EQ(table().horizontalScrollBar()->maximum(), 0);
    workspace().preview_value("e", 0);
    workspace().commit("set");
    listed();
    EXPECT_EQ(row(0), "0.5 s|bumper|impact|2 m/s|0 m/s|1.5 J|1.5 N·s");
}

TEST_F(EventList, AClickPausesGoesThereAndSelectsThePart) {
    list_carts();
    EXPECT_THAT(marked(), testing::IsEmpty());
    press(Qt::Key_Space);
    wait_until([&] { return playback().time() > 0.6; });
    EXPECT_THAT(marked(), testing::ElementsAre(0));
    click_row(1);
    EXPECT_FALSE(playback().playing());
    EXPECT_NEAR(playback().time(), 2.5, 1e-9);
    EXPECT_NEAR(shown("x2"), 1.5, 1e-9);
    EXPECT_THAT(workspace().selection(), testing::ElementsAre("right"));
    EXPECT_THAT(marked(), testing::ElementsAre(1));
}

TEST_F(EventList, TheModelGetsItsSizeBackWhenThePanelCloses) {
    open({});
    drop("free_disc", {0, 0.8});
    drop("floor", place("body1") - Vec2{0, 1.8});
    const double zoom = canvas().camera().zoom;
    window().dock_layout().drawer().open("analysis/events");
    listed();
    click_row(1);
    settle();
    window().dock_layout().drawer().open({});
    settle();
    EXPECT_GT(canvas().camera().zoom, 0.8 * zoom);
}

TEST_F(EventList, AClickBringsThePartIntoView) {
    list(R"("view": {"span": 1, "scale": 1}, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "start_rate": 4},
        {"id": "rough", "type": "friction", "on": "q", "force": 0.4}])");
    playback().set_span(12);
    listed();
    click_row(table().model()->rowCount() - 1);
    settle();
    ASSERT_NEAR(shown("q"), 20, 1e-8);
    EXPECT_TRUE(canvas().camera().visible().contains({20, 0}));
}

TEST_F(EventList, TheKeysChooseConfirmAndCopy) {
    list_carts();
    click_row(1);
    press(Qt::Key_Up);
    EXPECT_NEAR(playback().time(), 2.5, 1e-9);
    press(Qt::Key_Return);
    EXPECT_NEAR(playback().time(), 0.5, 1e-9);
    EXPECT_THAT(workspace().selection(), testing::ElementsAre("bumper"));
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_NEAR(table_from_csv(QApplication::clipboard()->text().toStdString())["energy_lost"].at(0), 1.125, 1e-9);
    press(Qt::Key_Space);
    EXPECT_TRUE(playback().playing());
}

TEST_F(EventList, IsCopiedAndSavedAsCsv) {
    list_carts();
    QApplication::clipboard()->clear();
    click("copy_events");
    const std::string copied = QApplication::clipboard()->text().toStdString();
    EXPECT_NEAR(table_from_csv(copied)["t"].at(1), 2.5, 1e-9);
    const ScratchFolder folder;
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) return;
        answer.stop();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(folder.path("carts")));
        static_cast<QDialog*>(dialog)->accept();
    });
    answer.start(20);
    click("save_events");
    EXPECT_EQ(folder.read("carts.csv"), copied);
}

TEST_F(EventList, NamesWhatARopeAndAClutchDo) {
    list(R"json("gravity": 10, "inputs": {"F": "60*step(t-1)"}, "view": {"span": 1.2}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "y", "type": "mass", "at": [0, -0.2], "mass": 2, "track": "pi/2"},
        {"id": "lift", "type": "force", "on": "y", "value": "F*step(1.05-t)"},
        {"id": "cord", "type": "rope", "route": ["o", "y"], "length": 1, "slack": true}])json");
    EXPECT_EQ(row(0), "0.4 s|cord|snaps taut|4 m/s|0 m/s|16 J|8 N·s");
    EXPECT_EQ(row(1), "1 s|cord|goes slack|0 m/s|0 m/s||");
    open("example:clutch");
    window().dock_layout().drawer().open("analysis/events");
    listed();
    EXPECT_THAT(row(table().model()->rowCount() - 1), testing::MatchesRegex("4.75 s.plates.sticks.*rad/s.0 rad/s.."));
}

TEST_F(EventList, ExplainsWhyItIsEmpty) {
    list(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1}])");
    EXPECT_THAT(find<QLabel>("no_events").text().toStdString(), HasSubstr("This model has no events"));
    EXPECT_FALSE(find("copy_events").isEnabled());
    list(
        R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "s", "type": "stop", "on": "q", "max": 1}])");
    EXPECT_THAT(find<QLabel>("no_events").text().toStdString(), HasSubstr("so far"));
}

TEST_F(EventList, TheMomentumIsFoundByItsSymbol) {
    list_carts();
    SignalPicker picker(workspace().plant(), {PlotKind::time}, &window());
    QTest::keyClicks(picker.findChild<QLineEdit*>(), "p_x");
    QListWidget& found = *picker.findChild<QListWidget*>();
    ASSERT_EQ(found.count(), 1);
    EXPECT_EQ(found.item(0)->text().toStdString(), "momentum.x (p_x)   in N·s");
    found.item(0)->setSelected(true);
    EXPECT_THAT(picker.plot().curves, testing::ElementsAre("momentum.x"));
}

TEST_F(EventList, OutlivesThePartsThatItNames) {
    list_carts();
    press(Qt::Key_Space);
    wait_until([&] { return playback().time() > 0.6; });
    Document bare = document();
    bare.parts.resize(2);
    workspace().edit("delete", bare);
    QTest::qWait(100);
    EXPECT_THAT(find<QLabel>("no_events").text().toStdString(), HasSubstr("This model has no events"));
}

TEST_F(EventList, SaysWhereItIsCutAndFollowsTheTimeWhenFull) {
    list(rattling_mass);
    ASSERT_EQ(table().events().size(), EventLog::usual_capacity);
    EXPECT_THAT(page().remarks().toStdString(), HasSubstr("cut after its first 10000 events, at t = 9.9995 s"));
    playback().seek(7);
    settle();
    ASSERT_THAT(marked(), testing::ElementsAre(6999));
    EXPECT_TRUE(table().viewport()->rect().intersects(table().visualRect(table().model()->index(6999, 0))));
}

}  // namespace

}  // namespace oscilla::test
