#pragma once

#include <QMainWindow>
#include <memory>

#include "app/studio/dock_layout.h"
#include "app/studio/file_controller.h"

class QStackedWidget;

namespace oscilla {

class ExportActions;
class Gallery;
class TeachingController;

/// The studio: menus and tool bar over either the gallery or the dock layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It adopts the workspace, or makes its own.
    explicit MainWindow(Workspace* adopted = nullptr);
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return *workspace_; }
    [[nodiscard]] DockLayout& dock_layout() const { return *dock_layout_; }
    [[nodiscard]] FileController& files() const { return *files_; }
    [[nodiscard]] TeachingController& teaching() const { return *teaching_; }

    /// Shows a new window that takes over the workspace, the file, the layout and a running export. This one is
    /// then fit only to go. If `example` is given, it is opened afresh.
    [[nodiscard]] std::unique_ptr<MainWindow> successor(const QString& example);

Q_SIGNALS:
    void language_chosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_file_menu(QToolBar& tools);
    void add_model_menus(QToolBar& tools);
    void add_status_bar();
    void remember_layout();
    void show_gallery(bool shown);

    Workspace* workspace_;
    QStackedWidget* pages_;
    Gallery* gallery_;
    DockLayout* dock_layout_;
    FileController* files_;
    ExportActions* exports_ = nullptr;
    TeachingController* teaching_ = nullptr;
    QAction* examples_ = nullptr;
    QList<QAction*> model_actions_;  ///< of no use while the gallery shows
    bool docks_were_shown_ = false;
};

}  // namespace oscilla
