#pragma once

#include <QObject>

#include "app/studio/step_layout.h"
#include "widgets/teaching/lesson_controller.h"

class QStackedWidget;

namespace oscilla {

class FileController;
class Presentation;

/// Gives the main window its Teach menu, the dock of the lesson, and the presentation in place of all else.
class TeachingController : public QObject {
    Q_OBJECT

public:
    /// `pages` holds the dock layout. `bars` are hidden during a presentation. The window owns this.
    TeachingController(Workspace& workspace, const FileController& files, DockLayout& dock_layout,
                       QStackedWidget& pages, QMainWindow& window, QList<QWidget*> bars);

    [[nodiscard]] QAction* present_action() const { return present_; }
    [[nodiscard]] QMenu& menu() const { return *menu_; }
    [[nodiscard]] LessonController& lesson_controller() const { return *lesson_controller_; }
    /// The open panel with its page: "analysis/poles".
    [[nodiscard]] QString open_panel() const { return step_layout_->panel(); }
    /// Null in the studio.
    [[nodiscard]] Presentation* presentation() const { return presentation_; }
    /// Gives the window the size and docks that are the user's own, so that these can be remembered.
    void restore_layout();

private:
    void present();
    void leave();
    void turn(int direction);
    void choose();
    void edit_exercise(const QString& file);
    void show_dock();

    Workspace& workspace_;
    DockLayout& dock_layout_;
    QStackedWidget& pages_;
    QMainWindow& window_;
    StepLayout* step_layout_;
    LessonController* lesson_controller_;
    QDockWidget* dock_;
    QMenu* menu_;
    QAction* present_;
    Presentation* presentation_ = nullptr;
    QList<QWidget*> bars_;
    Qt::WindowStates state_before_;
};

}  // namespace oscilla
