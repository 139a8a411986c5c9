#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>

#include "app/studio/teaching_controller.h"
#include "core/model/lesson.h"
#include "render/typeset/formula_layout.h"
#include "render/typeset/prose_layout.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/equations/equations_panel.h"
#include "widgets/panels/setting_row.h"
#include "widgets/teaching/presentation.h"

namespace oscilla::test {
namespace {

class Lecture : public Studio {
protected:
    LessonController& lesson_controller() { return window().teaching().lesson_controller(); }
    bool presents() { return window().teaching().presentation() != nullptr; }
    std::string card() { return find("step_card").accessibleName().toStdString(); }

    template <class Widget>
    QList<Widget*> visible() {
        QList<Widget*> all = window().findChildren<Widget*>();
        all.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return all;
    }

    QStringList slider_names() {
        QStringList names;
        for (const SettingRow* row : visible<SettingRow>()) names.append(row->objectName());
        return names;
    }

    EquationsPanel& derived() {
        EquationsPanel& panel = *visible<EquationsPanel>().at(0);
        settle();
        wait_until([&] { return panel.idle() && panel.view().result() != nullptr; });
        return panel;
    }

    static QWidget& dialog() {
        wait_until([] { return QApplication::activeModalWidget() != nullptr; });
        return *QApplication::activeModalWidget();
    }

    void accept_dialog() {
        QTest::keyClick(&dialog(), Qt::Key_Return);
        wait_until([] { return QApplication::activeModalWidget() == nullptr; });
        window().activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
        settle();
    }

    void add_step(const QString& title, const QString& question = {}) {
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(&find("step_title", &dialog()), title);
        QTest::keyClicks(&find("step_question", &dialog()), question);
        accept_dialog();
    }

    void tick(const char* list_name, int row) {
        auto& list = find<QListWidget>(list_name, &dialog());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    void trigger(const char* action) {
        window().findChild<QAction*>(action)->trigger();
        settle();
    }

    std::vector<std::string> titles() {
        std::vector<std::string> all;
        for (const LessonStep& step : document().lesson.steps) all.push_back(step.title);
        return all;
    }

    /// All that a step arranges.
    std::string look() {
        if (lesson_controller().is_waiting()) press(Qt::Key_PageDown);
        if (!visible<EquationsPanel>().empty()) derived();
        Document shown = document();
        shown.lesson = {{lesson_controller().arranged()}};
        return write_document(shown);
    }
};

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

}  // namespace

TEST_F(Lecture, OneKeyPresentsWithLargeTypeAndEscapeGivesTheStudioBack) {
    open("example:two-mass");
    const int usual_type = visible<ChartView>().at(0)->fontInfo().pixelSize();
    const QSize usual_canvas = canvas().size();
    press(Qt::Key_F5);
    ASSERT_TRUE(presents());
    EXPECT_TRUE(window().isFullScreen());
    EXPECT_FALSE(window().menuBar()->isVisible());
    EXPECT_THAT(slider_names(), ElementsAre("m1", "m2", "c2", "c3", "d1", "F1"));
    EXPECT_GT(visible<ChartView>().at(0)->fontInfo().pixelSize(), 1.4 * usual_type);
    EXPECT_GT(QGuiApplication::overrideCursor()->pixmap().width(), 40);
    press(Qt::Key_F5);
    EXPECT_TRUE(presents());

    press(Qt::Key_PageDown);
    wait_until([&] { return playback().time() > 0; });
    for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
        press(key);
        EXPECT_TRUE(visible<Canvas>().empty());
        EXPECT_FALSE(playback().playing());
        press(key == Qt::Key_B ? Qt::Key_B : Qt::Key_PageDown);
        EXPECT_EQ(visible<Canvas>().size(), 1);
        EXPECT_FALSE(playback().playing());
    }
    press(Qt::Key_PageUp);
    EXPECT_EQ(playback().time(), 0);

    press(Qt::Key_Escape);
    EXPECT_FALSE(presents());
    EXPECT_FALSE(window().isFullScreen());
    EXPECT_EQ(QGuiApplication::overrideCursor(), nullptr);
    wait_until([&] { return canvas().isVisible() && canvas().size() == usual_canvas; });
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Lecture, OnlyWhatWasChosenIsPresentedAndTheRemoteGoesThroughTheDerivation) {
    open("example:two-mass");
    press(Qt::Key_F5);
    click("choose_button");
    for (const int row : {0, 1, 4, 5, 8}) tick("presented_sliders", row);
    tick("presented_plots", 1);
    QTest::keyClick(&find<QComboBox>("presented_panel", &dialog()), Qt::Key_Down);
    accept_dialog();
    EXPECT_THAT(slider_names(), ElementsAre("c2"));
    EXPECT_EQ(visible<ChartView>().size(), 1);
    EXPECT_EQ(read_document(write_document(document())).view.sliders, std::vector<std::string>{"c2"});
    EXPECT_GE(derived().view().ink().size, 22);

    click(middle(find<QSlider>("c2")) + QPoint(200, 0));
    EXPECT_GT(value("c2"), 15);
    QStringList places;
    while (!playback().playing() && places.size() < 40) {
        press(Qt::Key_PageDown);
        places.append(derived().place().section('/', 0, 1));
    }
    places.removeDuplicates();
    places.removeAll("lagrange/1");
    EXPECT_THAT(places, ElementsAre("lagrange/2", "lagrange/3", "lagrange/4", "lagrange/5", "lagrange/6"));
    press(Qt::Key_Escape);
    EXPECT_TRUE(window().dock_layout().isAncestorOf(&derived()));
    EXPECT_LT(derived().view().ink().size, 22);
    EXPECT_EQ(visible<ChartView>().size(), 2);
}

TEST_F(Lecture, QuestionWaitsThenPlaysAndPausesWhereItShould) {
    open("example:lesson-two-mass");
    click("lesson_next");
    press(Qt::Key_PageDown);
    press(Qt::Key_PageDown);
    EXPECT_THAT(card(), AllOf(HasSubstr("Which way"), Not(HasSubstr("To the right"))));
    EXPECT_FALSE(playback().playing());
    EXPECT_TRUE(visible<ChartView>().empty());
    EXPECT_TRUE(visible<EquationsPanel>().empty());
    press(Qt::Key_PageDown);
    EXPECT_THAT(card(), HasSubstr("To the right"));
    EXPECT_TRUE(playback().playing());
    EXPECT_EQ(derived().place().toStdString(), "lagrange/3/1");
    EXPECT_EQ(visible<ChartView>().size(), 1);
    playback().set_speed(5);
    wait_until([&] { return playback().idle(); });
    EXPECT_EQ(playback().time(), 1);
}

TEST_F(Lecture, APresentationAsksTheQuestionThatWasJustWritten) {
    open("example:two-mass");
    lesson_controller().add_step(lesson_controller().arranged({.question = "How fast?", .answer = "Quite"}));
    EXPECT_FALSE(lesson_controller().is_waiting());
    press(Qt::Key_F5);
    EXPECT_TRUE(lesson_controller().is_waiting());
}

TEST_F(Lecture, StepLooksTheSameFromEitherSideAndNothingIsEdited) {
    open("example:lesson-cantilever");
    const std::string file = write_document(document());
    std::vector<std::string> looks;
    while (lesson_controller().can_go_on()) {
        press(Qt::Key_PageDown);
        looks.push_back(look());
    }
    ASSERT_EQ(std::ssize(looks), lesson_controller().count());
    for (int k = lesson_controller().count() - 2; k >= 0; --k) {
        workspace().preview_value("m1", 3 + k);
        workspace().commit("Change m1");
        press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        EXPECT_TRUE(find("lesson_trials").isVisible());
        EXPECT_FALSE(window().isWindowModified());
        press(Qt::Key_PageUp);
        EXPECT_EQ(look(), looks[k]) << k + 1;
    }
    press(Qt::Key_PageUp);
    EXPECT_EQ(lesson_controller().index(), -1);
    EXPECT_EQ(write_document(document()), file);
    EXPECT_EQ(visible<QDockWidget>().size(), 4);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Lecture, StepsAreAddedUpdatedMovedAndDeletedWithUndo) {
    open("example:two-mass");
    const Document first = document();
    add_step("One");
    EXPECT_LE(window().minimumSizeHint().width(), 1280);
    EXPECT_EQ(window().width(), 1280);
    type_into("Value of c2", "5");
    drag(at(place("mass2")), at(place("mass2") + Vec2{0.2, 0}));
    const double start = shown("q2");
    EXPECT_GT(start, 0);
    click("equations_tab");
    derived().turn_to("newton-euler/2");
    derived();
    add_step("Two", "Is $c_2$ weak?");
    const LessonStep& added = document().lesson.steps.at(1);
    EXPECT_EQ(added.values, (Record{{"c2", 5}}));
    EXPECT_EQ(added.view.value_or(View()).panel, "equations/newton-euler/2");
    EXPECT_EQ(own_model(document()).parameters, first.parameters);
    EXPECT_TRUE(window().isWindowModified());

    press(Qt::Key_PageUp);
    EXPECT_EQ(value("c2"), 15);
    EXPECT_EQ(shown("q2"), 0);
    type_into("Value of m1", "3");
    click("update_step_button");
    press(Qt::Key_PageDown);
    EXPECT_TRUE(lesson_controller().is_waiting());
    EXPECT_EQ(value("m1"), 1);
    EXPECT_EQ(shown("q2"), start);
    click("edit_step_button");
    QTest::keyClicks(&find("step_title", &dialog()), "Two!");
    accept_dialog();
    trigger("step_earlier");
    EXPECT_THAT(titles(), ElementsAre("Two!", "One"));
    trigger("delete_step");
    EXPECT_THAT(titles(), ElementsAre("One"));
    EXPECT_EQ(value("m1"), 3);

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(titles(), ElementsAre("Two!", "One"));
    for (int k = 0; k < 20; ++k) press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document(), first);
    EXPECT_FALSE(window().isWindowModified());
    EXPECT_EQ(visible<QDockWidget>().size(), 3);
}

TEST_F(Lecture, ClosingInTheMiddleRemembersTheUsersOwnLayout) {
    open("example:lesson-double-pendulum");
    press(Qt::Key_F5);
    press(Qt::Key_PageDown);
    EXPECT_EQ(lesson_controller().index(), 1);
    ASSERT_TRUE(window().close());
    MainWindow next;
    next.files().open("example:two-mass");
    next.show();
    EXPECT_FALSE(next.isFullScreen());
    for (const QDockWidget* dock : next.dock_layout().findChildren<QDockWidget*>()) EXPECT_TRUE(dock->isVisible());
}

TEST_F(Lecture, StepThatNamesWhatIsNotThereSaysSoAndShowsTheRest) {
    load(R"("parameters": {"m": 1}, "parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": "m"}],
            "lesson": [{"title": "<b>", "set": {"n": 2, "m": 3}, "view": {"panel": "equations/lagrange/99/-4"}},
                       {"set": {"m": -1}, "play": true}])");
    press(Qt::Key_PageDown);
    derived();
    EXPECT_THAT(card(), HasSubstr("lesson.1.set.n"));
    EXPECT_EQ(value("m"), 3);
    EXPECT_FALSE(window().dock_layout().banner().isVisible());
    press(Qt::Key_PageDown);
    EXPECT_TRUE(window().dock_layout().banner().isVisible());
    EXPECT_FALSE(playback().playing());
}

TEST_F(Lecture, AClickOnATickOrBesideItTurnsItOnce) {
    open("example:two-mass");
    press(Qt::Key_F5);
    click("choose_button");
    auto& list = find<QListWidget>("presented_plots", &dialog());
    EXPECT_EQ(list.item(1)->text().toStdString(), "Energies: kinetic, potential, total");
    const QRect row = list.visualItemRect(list.item(0));
    bool is_ticked = true;
    for (const int x : {9, 9, 9, 100, 9, 100, 100}) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + x, row.center().y()});
        is_ticked = !is_ticked;
        ASSERT_EQ(list.item(0)->checkState() == Qt::Checked, is_ticked) << x;
    }
}

TEST_F(Lecture, StepKeepsTheAutomaticSpanAndSpeedThatItWasMadeWith) {
    load(R"("parameters": {"m": 1}, "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
            {"id": "q", "type": "mass", "at": [1, 0], "mass": "m", "start": 0.1},
            {"id": "coil", "type": "spring", "from": "wall", "to": "q", "stiffness": 40}])");
    const Tempo seen = playback().tempo();
    type_into("Value of m", "400");
    ASSERT_EQ(playback().tempo().span, seen.span);
    add_step("Heavy");
    for (const char* mass : {"900", "1"}) {
        press(Qt::Key_PageUp);
        press(Qt::Key_PageDown);
        EXPECT_EQ(playback().tempo().span, seen.span);
        EXPECT_EQ(playback().tempo().speed, seen.speed);
        type_into("Value of m", mass);
        click("update_step_button");
    }
}

TEST_F(Lecture, EscapeAsksBeforeItDiscardsTypedText) {
    open("example:two-mass");
    press(Qt::Key_L, Qt::ControlModifier);
    const QPointer<QWidget> form = &dialog();
    auto& title = find<QLineEdit>("step_title", form);
    QTest::keyClicks(&title, "Beats");
    for (const QMessageBox::StandardButton answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
        ASSERT_TRUE(form && form->isVisible());
        EXPECT_EQ(title.text(), "Beats");
        QTest::keyClick(form, Qt::Key_Escape);
        const auto* question = qobject_cast<QMessageBox*>(&dialog());
        ASSERT_NE(question, nullptr);
        QTest::mouseClick(question->button(answer), Qt::LeftButton);
        settle();
    }
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(lesson_controller().count(), 0);

    trigger("add_step");
    QTest::keyClick(&dialog(), Qt::Key_Escape);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Lecture, TheAudienceSeesNeitherAComplaintNorTheFocusRing) {
    load(R"("parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": 1}], "lesson": [{"text": "$\\farc$"}])");
    press(Qt::Key_PageDown);
    press(Qt::Key_Tab);
    EXPECT_THAT(card(), HasSubstr("not known"));
    EXPECT_NO_THROW(find("focus_ring"));
    press(Qt::Key_F5);
    settle();
    EXPECT_THAT(card(), Not(HasSubstr("not known")));
    EXPECT_THROW(find("focus_ring"), std::runtime_error);
}

TEST_F(Lecture, ThePolesKeepTheirDampingColumnBetweenTwoDocks) {
    open("example:lesson-two-mass");
    workspace().go_to_step(8);
    settle();
    const auto& table = *window().findChild<QTableWidget*>("pole_table");
    wait_until([&] { return table.rowCount() == 2 && table.isVisible(); });
    settle();
    EXPECT_LE(table.columnViewportPosition(2) + table.fontMetrics().horizontalAdvance(table.item(0, 2)->text()),
              table.viewport()->width());
    press(Qt::Key_F5);
    settle();
    wait_until([&] { return table.columnWidth(0) > table.fontMetrics().horizontalAdvance(table.item(0, 0)->text()); });
}

TEST(ProseLayout, AccentsStackAboveTheirLetterAndTakeNoWidth) {
    typeset::MathMetrics metrics;
    const auto set = [&](const std::string& formula) {
        return typeset::lay_out(metrics, read_latex(formula)).at(0).box;
    };
    for (const std::string accent : {"\\hat", "\\vec", "\\bar", "\\tilde"}) {
        EXPECT_EQ(set(accent + " x_i").width, set("x_i").width) << accent;
        EXPECT_GT(set(accent + " x").ascent, set("x").ascent + 0.1) << accent;
        EXPECT_GT(set("\\dot{" + accent + " x}").ascent, set(accent + " x").ascent + 0.1) << accent;
    }
}

TEST(ProseLayout, AnyTextStaysWithinItsWidth) {
    const std::vector<std::string> scraps{"$",
                                          "$",
                                          "$$",
                                          " ",
                                          "\n",
                                          "x",
                                          "1.5",
                                          "=",
                                          "-",
                                          "^",
                                          "_",
                                          "{",
                                          "}",
                                          "{}",
                                          "(",
                                          ")",
                                          "\\frac",
                                          "\\sqrt",
                                          "\\dot",
                                          "\\hat",
                                          "\\,",
                                          "\\text{}",
                                          "\\",
                                          "φ",
                                          "\xC3",
                                          "&",
                                          "\\\\",
                                          "\\begin{bmatrix}",
                                          "\\end{bmatrix}"};
    typeset::MathMetrics metrics;
    Dice dice(3);
    for (int k = 0; k < 3000; ++k) {
        std::string text = k % 2 == 0 ? "$" : "$$";
        const std::string mark = text;
        for (std::size_t n = dice.below(8); n > 0; --n) text += scraps[dice.below(scraps.size())];
        ASSERT_LE(typeset::prose_box(metrics, read_prose(text + mark), 6).width, 6 + 1e-9) << text;
    }
}

}  // namespace oscilla::test
