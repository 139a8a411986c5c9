#include "app/studio/teaching_controller.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QStackedWidget>
#include <utility>

#include "app/studio/file_controller.h"
#include "widgets/analysis/comparisons.h"
#include "widgets/equations/equations_panel.h"
#include "widgets/teaching/choice_dialog.h"
#include "widgets/teaching/exercise/exercise_dialog.h"
#include "widgets/teaching/lesson_panel.h"
#include "widgets/teaching/presentation.h"

namespace oscilla {

TeachingController::TeachingController(Workspace& workspace, const FileController& files, DockLayout& dock_layout,
                                       QStackedWidget& pages, QMainWindow& window, QList<QWidget*> bars)
    : QObject(&window),
      workspace_(workspace),
      dock_layout_(dock_layout),
      pages_(pages),
      window_(window),
      step_layout_(new StepLayout(workspace, dock_layout, &dock_layout)),
      lesson_controller_(new LessonController(
          workspace, [this](View& view, LessonStep& step) { step_layout_->describe(view, step); }, this)),
      dock_(new QDockWidget(tr("Lesson"), &window)),
      menu_(window.menuBar()->addMenu(tr("&Teach"))),
      present_(menu_->addAction(tr("&Present"), this, &TeachingController::present)),
      bars_(std::move(bars)) {
    connect(lesson_controller_, &LessonController::arrived, this,
            [this] { step_layout_->apply(lesson_controller_->is_waiting()); });
    auto* panel = new LessonPanel(*lesson_controller_);
    dock_->setObjectName("lesson");
    dock_->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock_->setTitleBarWidget(new QWidget);
    dock_->setWidget(panel);
    window.addDockWidget(Qt::LeftDockWidgetArea, dock_);

    present_->setObjectName("present");
    present_->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    present_->setToolTip(tr("Fill the screen, with large type for a projector (F5)"));
    menu_->addAction(tr("&Choose what to present…"), this, &TeachingController::choose);
    menu_->addSeparator();
    menu_->addActions(panel->stepping_actions());
    menu_->addSeparator();
    menu_->addActions(panel->editing_actions());
    menu_->addSeparator();
    QAction* exercise = menu_->addAction({}, this, [this, &files] { edit_exercise(files.path()); });
    exercise->setObjectName("make_exercise");
    const auto name_action = [this, exercise] {
        exercise->setText(workspace_.document().exercise ? tr("Edit or hand out the e&xercise…")
                                                         : tr("Make an e&xercise…"));
    };
    connect(&workspace, &Workspace::settled, this, name_action);
    name_action();

    connect(lesson_controller_, &LessonController::changed, this, &TeachingController::show_dock);
    connect(&pages, &QStackedWidget::currentChanged, this, [this] {
        if (pages_.currentWidget() != presentation_) leave();
        show_dock();
    });
    show_dock();
}

void TeachingController::show_dock() {
    dock_->setVisible(lesson_controller_->count() > 0 && pages_.currentWidget() == &dock_layout_);
}

void TeachingController::present() {
    if (presentation_ != nullptr || pages_.currentWidget() != &dock_layout_) return;
    if (QWidget* typing = window_.focusWidget()) typing->clearFocus();  // a field takes its value
    workspace_.select({});
    dock_layout_.show_all_panels();
    if (lesson_controller_->index() < 0) lesson_controller_->go_on();
    lesson_controller_->ask_again();
    View camera;
    dock_layout_.canvas().store_camera(camera);
    presentation_ = new Presentation(*lesson_controller_, dock_layout_.drawer().panels(), camera);
    step_layout_->hide_tools(true);
    presentation_->addActions(dock_layout_.comparisons().actions());
    presentation_->addAction({}, Qt::Key_F, &presentation_->canvas(), &Canvas::fit);
    presentation_->addAction({}, QKeySequence::Undo, &workspace_.history(), &QUndoStack::undo);
    connect(presentation_, &Presentation::turned, this, &TeachingController::turn);
    connect(presentation_, &Presentation::choice_requested, this, &TeachingController::choose);
    connect(presentation_, &Presentation::left, this, &TeachingController::leave);

    for (QWidget* bar : std::as_const(bars_)) bar->hide();
    pages_.addWidget(presentation_);
    pages_.setCurrentWidget(presentation_);
    state_before_ = window_.windowState();
    window_.setWindowState(state_before_ | Qt::WindowFullScreen);
    presentation_->canvas().setFocus();
}

void TeachingController::leave() {
    Presentation* shown = std::exchange(presentation_, nullptr);
    if (shown == nullptr) return;
    lesson_controller_->disconnect(shown);
    dock_layout_.drawer().take_panels_back();
    step_layout_->hide_tools(false);
    if (pages_.currentWidget() == shown) pages_.setCurrentWidget(&dock_layout_);
    pages_.removeWidget(shown);
    shown->deleteLater();
    window_.setWindowState(state_before_);
    for (QWidget* bar : std::as_const(bars_)) bar->show();
    dock_layout_.canvas().setFocus();
}

void TeachingController::restore_layout() {
    leave();
    step_layout_->restore_docks();
}

/// Without a lesson the keys go through the derivation, and beyond its ends they play, pause and reset.
void TeachingController::turn(int direction) {
    if (lesson_controller_->count() > 0)
        return direction > 0 ? lesson_controller_->go_on() : lesson_controller_->go_back();
    Playback& playback = workspace_.playback();
    if (direction < 0 && !playback.at_start()) {
        playback.set_playing(false);
        return playback.reset();
    }
    EquationsPanel* equations = step_layout_->equations();
    const bool has_turned = equations != nullptr && equations->turn_page(direction);
    if (!has_turned && direction > 0) playback.set_playing(!playback.playing());
}

void TeachingController::edit_exercise(const QString& file) {
    if (pages_.currentWidget() != &dock_layout_) return;
    workspace_.playback().set_playing(false);
    auto* dialog = new ExerciseDialog(workspace_, file, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void TeachingController::choose() {
    if (lesson_controller_->is_waiting()) lesson_controller_->go_on();  // what is held back cannot be chosen
    auto* dialog = new ChoiceDialog(workspace_, step_layout_->panel(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Document chosen = dialog->chosen();
        workspace_.edit(tr("Choose what to present"), chosen);
        step_layout_->open_panel(QString::fromStdString(chosen.view.panel));
        if (presentation_ != nullptr) presentation_->arrange();
    });
    dialog->open();
}

}  // namespace oscilla
