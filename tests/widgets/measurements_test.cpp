#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBrowser>
#include <cmath>

#include "core/base/csv.h"
#include "core/base/numbers.h"
#include "render/charts/chart_view.h"
#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/measurements/measurements_panel.h"

namespace oscilla::test {
namespace {

class MeasuredStudio : public Studio {
protected:
    DataLink& link() { return window().dock_layout().data_link(); }
    MeasurementsPanel& panel() { return *window().findChild<MeasurementsPanel*>(); }
    std::string status() { return find<QLabel>("data_status").text().toStdString(); }

    void wait_for_data() {
        QTest::qWait(1);
        wait_until([&] { return link().is_idle(); });
        settle();
    }

    void drop_file(const std::string& path) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent let_fall({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &let_fall);
        wait_for_data();
    }

    void fit() {
        panel().turn_to("fit");
        click("fit");
        wait_until([&] { return !panel().fitter().is_running(); });
    }

    /// 0.2·cos(6t) in centimetres, beside a mass of 1 kg whose spring is far too soft for that.
    void open_swing() {
        load(R"("parameters": {"c": 5}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
            {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start": 0.1},
            {"id": "coil", "type": "spring", "from": "wall", "to": "q", "stiffness": "c"}])");
        std::string csv = "Swing\nTime (s),Position (cm)\n";
        for (int row = 0; row <= 400; ++row)
            append_csv_row(csv, std::vector{row / 50.0, 20 * std::cos(6 * row / 50.0)});
        drop_file(folder.write("swing.csv", csv));
    }

    ScratchFolder folder;
};

}  // namespace

TEST_F(MeasuredStudio, ADroppedFileIsShownAndItsGhostReplaysIt) {
    open_swing();
    EXPECT_EQ(find<QTableView>("Measurements").model()->rowCount(), 401);
    playback().seek(0.5);
    settle();
    ASSERT_EQ(playback().frame().companions.size(), 1U);
    EXPECT_NEAR(playback().frame().companions[0].instant.state[0], 0.2 * std::cos(3), 1e-9);
}

TEST_F(MeasuredStudio, AFitOnADraggedRangeIsAppliedInOneStep) {
    open_swing();
    auto& chart = find<ChartView>("Measured and simulated curves");
    const auto place_of = [&](double time) { return chart.mapTo(&window(), chart.position_of({time, 0}).toPoint()); };
    drag(place_of(2), place_of(6));
    wait_for_data();
    EXPECT_NEAR(document().measurements.from.value(), 2, 0.1);
    EXPECT_NEAR(document().measurements.to.value(), 6, 0.1);
    fit();
    const Document before = document();
    click("apply");
    EXPECT_NEAR(value("c"), 36, 1e-3);
    EXPECT_NEAR(shown("q"), 0.2 * std::cos(6 * document().measurements.first_time), 1e-4);
    workspace().history().undo();
    EXPECT_EQ(document(), before);
}

TEST_F(MeasuredStudio, AFailedFitCannotBeApplied) {
    open_swing();
    Document bounded = document();
    bounded.parameter("c")->max = 6;
    workspace().edit("Bound c", std::move(bounded));
    wait_for_data();
    fit();
    EXPECT_THAT(status(), testing::HasSubstr("does not converge"));
    EXPECT_FALSE(find("apply").isEnabled());
}

TEST_F(MeasuredStudio, RepairsAreToldAndAFittedZeroIsApplied) {
    open_swing();
    std::string csv = "Time (s),Position (cm)\n";
    for (int row = 0; row <= 600; ++row)
        append_csv_row(csv, std::vector{rounded(row / 30.0, 3), 50 + 20 * std::cos(6 * row / 30.0)});
    drop_file(folder.write("ruler.csv", csv));
    EXPECT_TRUE(find<QPlainTextEdit>("How the file was read").toPlainText().contains("times are rounded"));
    fit();
    EXPECT_THAT(status(), testing::HasSubstr("zero of the data is moved"));
    panel().turn_to("report");
    EXPECT_TRUE(find<QTextBrowser>("Report on the fit").toPlainText().contains("m added to the column"));
    panel().turn_to("fit");
    click("apply");
    wait_for_data();
    EXPECT_NEAR(value("c"), 36, 0.01);
    EXPECT_NEAR(link().experiment()->records.at(0).values[0], 0.2, 1e-4);
}

TEST_F(MeasuredStudio, AnAmbiguousFileWaitsForTheUsersWord) {
    open("example:two-mass");
    drop_file(folder.write("open.txt", "t\tq1\n1\t1,234\n2\t2,500\n"));
    EXPECT_THAT(status(), testing::HasSubstr("can mean 1.234 or 1234"));
    click("Decimal commas");
    wait_for_data();
    EXPECT_EQ(document().measurements.table->columns[1].values[0], 1.234);
}

TEST_F(MeasuredStudio, AModelOpensWithoutItsMissingDataAndKeepsTheMapping) {
    open_swing();
    const QString saved = QString::fromStdString(folder.path("model.oscilla"));
    ASSERT_TRUE(window().files().save_to(saved));
    std::filesystem::rename(folder.path("swing.csv"), folder.path("moved.csv"));
    open(saved);
    EXPECT_THAT(window().dock_layout().banner().text().toStdString(), testing::HasSubstr("without its measurements"));
    EXPECT_EQ(value("c"), 5);
    drop_file(folder.path("moved.csv"));
    ASSERT_NE(link().experiment(), nullptr);
    EXPECT_NEAR(link().experiment()->records.at(0).values[0], 0.2, 1e-12);
}

TEST_F(MeasuredStudio, TheGuidedExampleIsDrivenByItsDataAndFindsTheMasses) {
    open("example:find-parameters");
    wait_for_data();
    EXPECT_NE(workspace().plant()->system->inputs[0].measured, nullptr);
    fit();
    click("apply");
    EXPECT_NEAR(value("m1"), 1, 0.02);
    EXPECT_NEAR(value("m2"), 2, 0.04);
}

}  // namespace oscilla::test
