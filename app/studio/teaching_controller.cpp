#include "app/studio/teaching_controller.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QStackedWidget>
#include <utility>

#include "widgets/analysis/comparisons.h"
#include "widgets/equations/equations_panel.h"
#include "widgets/teaching/choice_dialog.h"
#include "widgets/teaching/lesson_panel.h"
#include "widgets/teaching/presentation.h"

namespace oscilla {

Teaching::Teaching(Workspace& workspace, Bench& bench, QStackedWidget& pages, QMainWindow& window, QList<QWidget*> bars)
    : QObject(&window),
      workspace_(workspace),
      bench_(bench),
      pages_(pages),
      window_(window),
      arrangement_(new Arrangement(workspace, bench, &bench)),
      guide_(new Guide(
          workspace, [this](View& view, LessonStep& step) { arrangement_->describe(view, step); }, this)),
      dock_(new QDockWidget(tr("Lesson"), &window)),
      menu_(window.menuBar()->addMenu(tr("&Teach"))),
      present_(menu_->addAction(tr("&Present"), this, &Teaching::present)),
      bars_(std::move(bars)) {
    connect(guide_, &Guide::arrived, this, [this] { arrangement_->apply(guide_->is_waiting()); });
    auto* panel = new LessonPanel(*guide_);
    dock_->setObjectName("lesson");
    dock_->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock_->setTitleBarWidget(new QWidget);
    dock_->setWidget(panel);
    window.addDockWidget(Qt::LeftDockWidgetArea, dock_);

    present_->setObjectName("present");
    present_->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    present_->setToolTip(tr("Fill the screen, with large type for a projector (F5)"));
    menu_->addAction(tr("&Choose what to present…"), this, &Teaching::choose);
    menu_->addSeparator();
    menu_->addActions(panel->stepping_actions());
    menu_->addSeparator();
    menu_->addActions(panel->editing_actions());

    connect(guide_, &Guide::changed, this, &Teaching::show_dock);
    connect(&pages, &QStackedWidget::currentChanged, this, [this] {
        if (pages_.currentWidget() != presentation_) leave();
        show_dock();
    });
    show_dock();
}

void Teaching::show_dock() { dock_->setVisible(guide_->count() > 0 && pages_.currentWidget() == &bench_); }

void Teaching::present() {
    if (presentation_ != nullptr || pages_.currentWidget() != &bench_) return;
    if (QWidget* typing = window_.focusWidget()) typing->clearFocus();  // a field takes its value
    workspace_.select({});
    if (guide_->index() < 0) guide_->go_on();
    View camera;
    bench_.canvas().store_camera(camera);
    presentation_ = new Presentation(*guide_, bench_.drawer().panels(), camera);
    arrangement_->set_bare(true);
    presentation_->addActions(bench_.comparisons().actions());
    presentation_->addAction({}, Qt::Key_F, &presentation_->canvas(), &Canvas::fit);
    presentation_->addAction({}, QKeySequence::Undo, &workspace_.history(), &QUndoStack::undo);
    connect(presentation_, &Presentation::turned, this, &Teaching::turn);
    connect(presentation_, &Presentation::choice_requested, this, &Teaching::choose);
    connect(presentation_, &Presentation::left, this, &Teaching::leave);

    for (QWidget* bar : std::as_const(bars_)) bar->hide();
    pages_.addWidget(presentation_);
    pages_.setCurrentWidget(presentation_);
    state_before_ = window_.windowState();
    window_.setWindowState(state_before_ | Qt::WindowFullScreen);
    presentation_->canvas().setFocus();
}

void Teaching::leave() {
    Presentation* shown = std::exchange(presentation_, nullptr);
    if (shown == nullptr) return;
    guide_->disconnect(shown);
    bench_.drawer().take_panels_back();
    arrangement_->set_bare(false);
    if (pages_.currentWidget() == shown) pages_.setCurrentWidget(&bench_);
    pages_.removeWidget(shown);
    shown->deleteLater();
    window_.setWindowState(state_before_);
    for (QWidget* bar : std::as_const(bars_)) bar->show();
    bench_.canvas().setFocus();
}

void Teaching::restore_layout() {
    leave();
    arrangement_->restore_docks();
}

/// Without a lesson the keys go through the derivation, and beyond its ends they play, pause and reset.
void Teaching::turn(int direction) {
    if (guide_->count() > 0) return direction > 0 ? guide_->go_on() : guide_->go_back();
    Playback& playback = workspace_.playback();
    if (direction < 0 && !playback.at_start()) {
        playback.set_playing(false);
        return playback.reset();
    }
    EquationsPanel* equations = arrangement_->equations();
    const bool has_turned = equations != nullptr && equations->turn_page(direction);
    if (!has_turned && direction > 0) playback.set_playing(!playback.playing());
}

void Teaching::choose() {
    if (guide_->is_waiting()) guide_->go_on();  // what is held back cannot be chosen
    auto* dialog = new ChoiceDialog(workspace_, arrangement_->panel(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Document chosen = dialog->chosen();
        workspace_.edit(tr("Choose what to present"), chosen);
        arrangement_->open_panel(QString::fromStdString(chosen.view.panel));
        if (presentation_ != nullptr) presentation_->arrange();
    });
    dialog->open();
}

}  // namespace oscilla
