#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/export/export_preview.h"

namespace oscilla::test {
namespace {

class Homework : public Studio {
protected:
    /// Through the menu's keys.
    void open_dialog() {
        QTest::keyClick(window().windowHandle(), Qt::Key_T, Qt::AltModifier);
        wait_until([] { return QApplication::activePopupWidget() != nullptr; });
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_X);
        wait_until([] { return QApplication::activeModalWidget() != nullptr; });
        ASSERT_TRUE(QTest::qWaitForWindowExposed(QApplication::activeModalWidget()));
    }

    void push(const QString& name) {
        const QWidget& button = find(name);
        QTest::mouseClick(button.window()->windowHandle(), Qt::LeftButton, {},
                          button.mapTo(button.window(), QPoint(8, button.height() / 2)));
    }

    void close_with(const QString& button) {
        push(button);
        wait_until([] { return QApplication::activeModalWidget() == nullptr; });
        window().activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    }

    void retype(const QString& name, const QString& text) {
        find<QLineEdit>(name).selectAll();
        QTest::keyClicks(&find(name), text);
    }

    void pick_question(const QString& words) {
        QMenu& menu = *find<QPushButton>("add_question").menu();
        const auto offered = [&]() -> QAction* {
            for (QAction* action : menu.actions()) {
                if (action->text().contains(words)) return action;
            }
            return nullptr;
        };
        wait_until([&] { return offered() != nullptr; });
        QTimer::singleShot(
            0, &menu, [&] { QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(offered()).center()); });
        push("add_question");
        QTest::qWait(1);
    }

    void wait_for_label(const QString& words) {
        wait_until([&] {
            return std::ranges::any_of(window().findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(words);
            });
        });
    }

    /// Names a file in the dialog that the button opens.
    void choose_file(const QString& button, const std::string& path) {
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (chooser == nullptr) return;
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
            static_cast<QDialog*>(chooser)->accept();
        });
        watch.start(10);
        push(button);
    }
};

TEST_F(Homework, IsMadeHandedOutAndUndone) {
    load(R"json("parameters": {"m": 2, "c": 36},
        "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
                  {"id": "block", "type": "mass", "at": [1, 0], "mass": "m", "coordinate": "x"},
                  {"id": "coil", "type": "spring", "from": "o", "to": "block", "stiffness": "c"}])json");
    open_dialog();
    QTest::keyClicks(&find("exercise_text"), "A block of {{m}}.");
    push("vary_m");
    retype("m from", "1000 g");
    retype("m to", "four");
    EXPECT_FALSE(find("exercise_ok").isEnabled());
    retype("m to", "4");
    retype("m step", "1,5");
    pick_question("natural angular frequency");
    wait_for_label("from 3\u00a0rad/s to 6\u00a0rad/s");
    EXPECT_FALSE(window().findChild<ExportPreview*>()->image().isNull());
    retype("question_answer", "omega(2)");
    wait_for_label("there is no omega(2)");
    EXPECT_FALSE(find("exercise_export").isEnabled());
    retype("question_answer", "omega(1)");

    const ScratchFolder folder;
    choose_file("exercise_students", folder.write("class.txt", "Ada\nBo\n"));
    choose_file("exercise_export", folder.path("sheets"));
    wait_for_label("Written");
    EXPECT_THAT(folder.names(), testing::ElementsAre("class.txt", "sheets-key.pdf", "sheets.pdf"));
    EXPECT_THAT(run_command({"pdftotext", folder.path("sheets.pdf"), "-"}).out,
                testing::ContainsRegex("Ada.*block of.*\fBo"));
    close_with("exercise_ok");

    const Exercise made = read_document(write_document(document())).exercise.value();
    EXPECT_EQ(made.text, "A block of {{m}}.");
    EXPECT_THAT(made.vary, testing::ElementsAre(Exercise::Grid{"m", 1, 4, 1.5}));
    EXPECT_EQ(made.questions.at(0).answer, "omega(1)");
    open_dialog();
    close_with("exercise_remove");
    EXPECT_FALSE(document().exercise);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().exercise, made);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(document().exercise);
}

TEST_F(Homework, LookingAtOneChangesNothing) {
    open("example:rough-slope");
    open_dialog();
    EXPECT_EQ(find<QLineEdit>("alpha from").text(), "25");
    close_with("exercise_ok");
    EXPECT_EQ(workspace().history().count(), 0);
}

}  // namespace
}  // namespace oscilla::test
