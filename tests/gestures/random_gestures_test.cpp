#include <QApplication>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>
#include <array>

#include "app/studio/recovery.h"
#include "core/base/files.h"
#include "core/model/lesson.h"
#include "tests/gestures/hand.h"
#include "tests/support/program.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/export/export_dialog.h"
#include "widgets/panels/parts_palette.h"

namespace oscilla::test {
namespace {

int from_environment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

class RandomGestures : public Studio {
protected:
    void SetUp() override {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, in_home("settings"));
        Studio::SetUp();
        recovery = std::make_unique<Recovery>(window().files(), in_home("drafts"));
        hand = std::make_unique<RandomHand>(from_environment("OSCILLA_SEED", 1), window(),
                                            QString::fromStdString(files.path("")));
        static_cast<void>(files.write("broken.oscilla", "{\"oscilla\": 1, \"parts\": ["));
        static_cast<void>(
            files.write("data.csv", read_file(source_path("resources/examples/two-mass-simulated.csv"), 9)));
        QObject::connect(&window().files(), &FileController::opened, hand.get(),
                         [this] { first = own_model(document()); });
        QObject::connect(&workspace(), &Workspace::settled, hand.get(), [this] { settled = document(); });
    }

    QString in_home(const std::string& name) { return QString::fromStdString(home.path(name)); }

    /// Mostly on a part or at its edge, where the handles are.
    QPoint on_canvas() {
        const Scene scene = canvas().model_scene();
        const QPoint anywhere = hand->somewhere_on(canvas());
        const double pick = hand->dice().between(0, 1.25);
        const double along = hand->one_of(std::array{0.0, 0.5, 0.5, 1.0});
        if (scene.empty() || pick >= 1) return anywhere;
        const Box box = bounds(scene[static_cast<std::size_t>(pick * static_cast<double>(scene.size()))]);
        const Vec2 point = box.low + along * box.size();
        return canvas().camera().visible().contains(point) ? at(point, 3) : anywhere;
    }

    Qt::KeyboardModifiers any_modifier() {
        return hand->one_of(
            std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier});
    }

    void press_on_canvas(QKeyCombination key) {
        canvas().setFocus();
        hand->press(window(), key);
    }

    void drop_a_part() {
        const QWidget* tile = hand->any<QToolButton>(*window().findChild<PartsPalette*>());
        if (tile == nullptr) return window().dock_layout().reset_layout();
        hand->drag(*tile, middle(*tile), on_canvas());
    }

    void draw_a_rope() {
        const auto* tile = window().findChild<PartsPalette*>()->findChild<QToolButton*>("rope");
        if (!tile->visibleRegion().contains(tile->rect().center())) return drop_a_part();
        hand->click(*tile, middle(*tile));
        if (canvas().isVisible()) drag_on_canvas();
    }

    void drag_on_canvas() {
        const QPoint from = on_canvas();
        const QPoint to = on_canvas();
        hand->drag(canvas(), from, to, any_modifier());
    }

    void click_on_canvas(Qt::MouseButton button) {
        const QPoint where = on_canvas();
        hand->click(canvas(), where, any_modifier(), button);
    }

    void move_a_slider() {
        const QWidget* slider = hand->any<QSlider>(window());
        if (slider == nullptr) return;
        const QPoint from = hand->somewhere_on(*slider);
        hand->drag(*slider, from, hand->somewhere_on(*slider));
    }

    void open_a_menu() {
        const QMenuBar& bar = *window().menuBar();
        if (!bar.isVisible()) return press_on_canvas(Qt::Key_Escape);
        hand->click(bar, bar.mapTo(&window(), bar.actionGeometry(hand->one_of(bar.actions())).center()));
    }

    void work_a_panel() {
        Drawer& drawer = window().dock_layout().drawer();
        if (drawer.current().isEmpty()) drawer.open(hand->one_of(std::array{"equations", "analysis", "measurements"}));
        if (const QWidget* pages = hand->any<QListWidget>(drawer)) hand->click(*pages, hand->somewhere_on(*pages));
        for (int k = 0; k < 4 && drawer.isVisible(); ++k) {
            hand->poke(*drawer.widget(1));
            hand->finish_dialogs();
        }
    }

    /// A long export is still running when its dialog is worked further and closed.
    void export_something() {
        press_on_canvas(Qt::CTRL | Qt::Key_E);
        auto* dialog = window().findChild<ExportDialog*>();
        if (dialog == nullptr || !dialog->isVisible()) return;
        const auto& tabs = *dialog->findChild<QTabBar*>();
        const auto tab = static_cast<int>(hand->dice().below(tabs.count()));
        hand->click(tabs, tabs.mapTo(dialog, tabs.tabRect(tab).center()));
        QSignalSpy ended(dialog, &ExportDialog::settled);
        for (const QPushButton* button : dialog->findChildren<QPushButton*>()) {
            if (button->text() != "&Export…" || !button->isEnabled()) continue;
            hand->click(*button, hand->somewhere_on(*button));
            ++exports;
            if (ended.isEmpty()) ended.wait(700);
            return;
        }
    }

    void work_the_values() {
        const auto* values = window().findChild<QWidget*>("values");
        hand->poke(values->isVisible() ? *values : window());
    }

    /// The gallery, or the presentation.
    void work_another_page() {
        for (QListWidget* list : window().findChildren<QListWidget*>()) {
            if (list->isVisible() && list->property("role") == "gallery") return choose_from(*list);
        }
        if (hand->dice().chance(0.1)) return hand->press(window(), Qt::Key_Escape);
        hand->dice().chance(0.5) ? hand->poke(window()) : hand->press_any_key(window());
    }

    void choose_from(QListWidget& gallery) {
        QListWidgetItem* card = gallery.item(static_cast<int>(hand->dice().below(gallery.count())));
        gallery.scrollToItem(card);
        hand->click(gallery, gallery.viewport()->mapTo(&window(), gallery.visualItemRect(card).center()));
    }

    void make_a_gesture() {
        if (!canvas().isVisible()) return work_another_page();
        // Senseless values would otherwise keep most models from running.
        if (!workspace().plant()->problems.empty() && hand->dice().chance(0.3))
            return press_on_canvas(Qt::CTRL | Qt::Key_Z);
        const std::vector<std::pair<int, std::function<void()>>> weighted{
            {36, [&] { drop_a_part(); }},
            {5, [&] { draw_a_rope(); }},
            {24, [&] { drag_on_canvas(); }},
            {16, [&] { click_on_canvas(Qt::LeftButton); }},
            {5, [&] { click_on_canvas(Qt::RightButton); }},
            {2, [&] { hand->wheel(canvas()); }},
            {6, [&] { press_on_canvas(Qt::Key_Delete); }},
            {10, [&] { press_on_canvas(Qt::CTRL | Qt::Key_Z); }},
            {6, [&] { press_on_canvas(Qt::CTRL | Qt::Key_Y); }},
            {8, [&] { press_on_canvas(Qt::Key_Space); }},
            {4, [&] { export_something(); }},
            {1, [&] { press_on_canvas(Qt::CTRL | Qt::Key_S); }},
            {1, [&] { press_on_canvas(Qt::CTRL | Qt::Key_O); }},
            {20, [&] { hand->press_any_key(window()); }},
            {14, [&] { move_a_slider(); }},
            {8, [&] { open_a_menu(); }},
            {12, [&] { work_a_panel(); }},
            {20, [&] { work_the_values(); }},
            {14, [&] { hand->poke(window()); }},
            {4, [&] { QTest::qWait(60); }}};  // lets workers deliver in the midst of it all
        int total = 0;
        for (const auto& choice : weighted) total += choice.first;
        auto lot = static_cast<int>(hand->dice().below(total));
        for (const auto& [weight, gesture] : weighted) {
            lot -= weight;
            if (lot < 0) return gesture();
        }
    }

    void expect_nothing_can_be_lost() {
        ASSERT_TRUE(document() == settled) << "a change is shown that undo and autosave know nothing of";
        const std::string text = write_document(document());
        ASSERT_EQ(refusal_of([&] { EXPECT_EQ(write_document(read_document(text)), text); }), "") << text;
    }

    /// The dialog for exports opens only once the run has handed over its script, and would then swallow the keys.
    void finish_late_dialogs() {
        const QObject receiver;
        bool is_fetched = false;
        workspace().playback().fetch_script(&receiver, [&](const Script& /*script*/) { is_fetched = true; });
        ASSERT_TRUE(QTest::qWaitFor([&] { return is_fetched || !workspace().plant()->problems.empty(); }, 60'000));
        hand->finish_dialogs();
    }

    void expect_undo_leads_back() {
        finish_late_dialogs();
        QUndoStack& history = workspace().history();
        canvas().setFocus();                          // takes what was typed and not yet entered
        const Document last = own_model(document());  // going to a step of a lesson is no edit
        const int steps = history.index();
        for (int k = 0; k < steps; ++k) press_on_canvas(Qt::CTRL | Qt::Key_Z);
        ASSERT_FALSE(history.canUndo());
        ASSERT_EQ(write_document(document()), write_document(first));
        ASSERT_TRUE(own_model(document()) == first);
        history.setIndex(steps);
        ASSERT_TRUE(own_model(document()) == last);
        undone += steps;
    }

    ScratchFolder home, files;
    std::unique_ptr<Recovery> recovery;
    std::unique_ptr<RandomHand> hand;
    Document first, settled;
    int undone = 0;
    int exports = 0;
};

TEST_F(RandomGestures, UndoingEverythingGivesBackTheFirstDocument) {
    constexpr int gestures_per_model = 120;
    const int count = from_environment("OSCILLA_GESTURES", 2000);
    while (hand->gestures() < count) {
        for (const int end = hand->gestures() + gestures_per_model; hand->gestures() < end || !canvas().isVisible();) {
            make_a_gesture();
            hand->finish_dialogs();
            ASSERT_NO_FATAL_FAILURE(expect_nothing_can_be_lost()) << "after gesture " << hand->gestures();
        }
        ASSERT_NO_FATAL_FAILURE(expect_undo_leads_back()) << "after gesture " << hand->gestures();
        press_on_canvas(Qt::CTRL | Qt::Key_G);
    }
    EXPECT_GT(undone, count / 50) << "the gestures hardly change the model";
    EXPECT_GE(exports, count / 2000) << "the gestures no longer reach the exports";
}

}  // namespace
}  // namespace oscilla::test
