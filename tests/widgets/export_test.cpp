#include "render/export/export.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>

#include "render/export/live/assets.h"
#include "render/export/live/live_page.h"
#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_preview.h"

namespace oscilla::test {
namespace {

class Exporting : public Studio {
protected:
    void TearDown() override { qunsetenv("OSCILLA_FFMPEG"); }

    void open_dialog() {
        press(Qt::Key_E, Qt::ControlModifier);
        dialog = window().findChild<ExportDialog*>();
        ASSERT_TRUE(dialog != nullptr && dialog->isVisible());
    }

    void turn_to(ExportForm::Product product) {
        auto& tabs = find<QTabBar>("What to export");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(static_cast<int>(product)).center());
    }

    QPushButton& button(const QString& text) {
        for (QPushButton* each : dialog->findChildren<QPushButton*>()) {
            if (each->text().remove('&') == text) return *each;
        }
        throw std::runtime_error("no button says " + text.toStdString());
    }

    void finish(const std::function<void()>& action) {
        QSignalSpy settled(dialog, &ExportDialog::settled);
        action();
        ASSERT_TRUE(settled.wait(60'000));
    }

    std::string status() { return find<QLabel>("status", dialog).text().toStdString(); }
    QString path(const std::string& name) { return QString::fromStdString(folder.path(name)); }

    ExportDialog* dialog = nullptr;
    ScratchFolder folder;
};

TEST_F(Exporting, EveryProductHasAPreview) {
    open("example:two-mass");
    open_dialog();
    auto& preview = find<ExportPreview>("Preview");
    for (int product = 0; product <= static_cast<int>(ExportForm::Product::pack); ++product) {
        preview.set_image({});
        turn_to(static_cast<ExportForm::Product>(product));
        wait_until([&] { return !preview.image().isNull(); });
        QImage blank = preview.image();
        blank.fill(Qt::white);
        EXPECT_NE(preview.image(), blank) << product;
    }
}

TEST_F(Exporting, TheReportHasTheTickedSectionsAndTheNotebookIsWritten) {
    open("example:lesson-double-pendulum");
    open_dialog();
    turn_to(ExportForm::Product::report);
    auto& sections = find<QListWidget>("Sections");
    for (int k = 0; k < sections.count(); ++k) sections.item(k)->setCheckState(Qt::Unchecked);
    EXPECT_FALSE(button("Export…").isEnabled());
    sections.item(static_cast<int>(ReportSection::answers))->setCheckState(Qt::Checked);
    finish([&] { dialog->export_to(path("a.pdf")); });
    EXPECT_THAT(run_command({"pdftotext", folder.path("a.pdf"), "-"}).out,
                testing::AllOf(testing::HasSubstr("Answers"), testing::Not(testing::HasSubstr("Equations:"))));
    turn_to(ExportForm::Product::notebook);
    finish([&] { dialog->export_to(path("a.ipynb")); });
    EXPECT_THAT(folder.read("a.ipynb"), testing::HasSubstr("T = sp.Add("));
}

TEST_F(Exporting, ALivePageHasWhatIsTickedAndTheRecordedOneRemains) {
    open("example:two-mass");
    open_dialog();
    turn_to(ExportForm::Product::page);
    auto& live = find<QCheckBox>("live", dialog);
    ASSERT_EQ(live.isChecked(), !missing_live_engine());
    if (live.isChecked()) {
        auto& sliders = find<QListWidget>("sliders", dialog);
        for (int k = 0; k < sliders.count(); ++k) sliders.item(k)->setCheckState(k == 3 ? Qt::Checked : Qt::Unchecked);
        find<QListWidget>("analyses", dialog).item(2)->setCheckState(Qt::Checked);
        finish([&] { dialog->export_to(path("live.html")); });
        ExportRequest request = usual_live_request(workspace().plant());
        request.live = {.sliders = {"c2"}, .bode = true};
        EXPECT_TRUE(folder.read("live.html") == export_bytes(request).toStdString());
        live.click();
    }
    finish([&] { dialog->export_to(path("film.html")); });
    EXPECT_THAT(folder.read("film.html"), testing::HasSubstr("<template>"));
}

TEST_F(Exporting, TheDialogWritesTheSameFileAsTheSubcommandsCode) {
    open("example:double-pendulum");
    playback().seek(1.5);
    settle();
    open_dialog();
    turn_to(ExportForm::Product::figure);
    finish([&] { dialog->export_to(path("a.png")); });
    ExportRequest request = plain_request(workspace().plant());
    request.format = ExportFormat::png;
    request.sheet = Sheet::slide();
    request.time = 1.5;
    EXPECT_TRUE(folder.read("a.png") == export_bytes(request).toStdString());
    EXPECT_THAT(status(), testing::HasSubstr("Written"));
}

TEST_F(Exporting, APulledRunIsCopiedAsItHappened) {
    open("example:two-mass");
    play_until(0.2);
    press(Qt::Key_Space);
    hold(at(place("mass2")), at({3.2, 0}));
    const double pulled_until = playback().time() + 0.4;
    wait_until([&] { return playback().time() > pulled_until; });
    let_go(at({3.2, 0}));
    press(Qt::Key_Space);
    ASSERT_GT(script().segments.size(), 1U);
    open_dialog();
    turn_to(ExportForm::Product::data);
    finish([&] { QTest::mouseClick(&button("Copy"), Qt::LeftButton); });
    const Table table = table_from_csv(QApplication::clipboard()->text().section("\n\n", 0, 0).toStdString() + '\n');
    const std::vector<double>& times = table["t (s)"];
    const std::size_t after = std::ranges::upper_bound(times, playback().time()) - times.begin();
    const double share = (playback().time() - times[after - 1]) / (times[after] - times[after - 1]);
    EXPECT_NEAR(std::lerp(table["q₂ (m)"][after - 1], table["q₂ (m)"][after], share), shown("q2"), 1e-3);
}

TEST_F(Exporting, AFigureReachesTheClipboardAsVectorsAndPixels) {
    open("example:two-mass");
    open_dialog();
    dialog->show_plots();
    find<QComboBox>("format", dialog).setCurrentText("SVG");
    finish([&] { QTest::mouseClick(&button("Copy"), Qt::LeftButton); });
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("<title>Two-mass"));
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1920, 1080));
}

TEST_F(Exporting, TheStudioPlaysOnDuringAnExportAndCancellingKeepsTheOldFile) {
    open("example:two-mass");
    open_dialog();
    find<QDoubleSpinBox>("To", dialog).setValue(3000);
    dialog->export_to(QString::fromStdString(folder.write("a.mp4", "old")));
    playback().set_playing(true);
    wait_until([&] { return playback().time() > 0.3; });
    EXPECT_TRUE(dialog->findChild<QProgressBar*>()->isVisible());
    finish([&] { QTest::mouseClick(&button("Cancel"), Qt::LeftButton); });
    EXPECT_THAT(status(), testing::HasSubstr("Cancelled"));
    EXPECT_EQ(folder.read("a.mp4"), "old");
    EXPECT_EQ(folder.names().size(), 1U);
    finish([&] { dialog->export_to(path("none/a.mp4")); });
    EXPECT_THAT(status(), testing::HasSubstr("none/a.mp4: cannot be written"));
}

TEST_F(Exporting, AnExportOutlastsAnotherModelAndQuittingAsksAboutIt) {
    open("example:two-mass");
    open_dialog();
    find<QDoubleSpinBox>("To", dialog).setValue(3000);
    dialog->export_to(path("a.mp4"));
    open("example:beats");
    for (const QMessageBox::ButtonRole answer : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
        ASSERT_TRUE(dialog->is_exporting());
        QTimer::singleShot(0, [answer] {
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            for (QAbstractButton* each : question->buttons()) {
                if (question->buttonRole(each) == answer) each->click();
            }
        });
        EXPECT_EQ(window().close(), answer == QMessageBox::DestructiveRole);
    }
}

TEST_F(Exporting, WithoutFfmpegItSaysWhatToInstallAndOffersFrames) {
    qputenv("OSCILLA_FFMPEG", folder.path("none").c_str());
    open("example:two-mass");
    open_dialog();
    EXPECT_THAT(status(), testing::HasSubstr("apt install ffmpeg"));
    EXPECT_TRUE(button("Export…").isEnabled());
    find<QDoubleSpinBox>("To", dialog).setValue(0.1);
    finish([&] { dialog->export_to(path("f.png")); });
    EXPECT_THAT(folder.names(), testing::ElementsAre("f-0000.png", "f-0001.png", "f-0002.png"));
    find<QComboBox>("format", dialog).setCurrentIndex(0);
    EXPECT_FALSE(button("Export…").isEnabled());
}

}  // namespace
}  // namespace oscilla::test
