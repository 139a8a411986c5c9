#pragma once

#include <QMainWindow>

#include "app/studio/bench.h"
#include "app/studio/filing.h"

class QStackedWidget;

namespace oscilla {

class Gallery;

/// The studio: menus and tool bar over either the gallery or the bench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return *workspace_; }
    [[nodiscard]] Bench& bench() const { return *bench_; }
    [[nodiscard]] Filing& filing() const { return *filing_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_file_menu(QToolBar& tools);
    void add_model_menus(QToolBar& tools);
    void add_help_menu();
    void add_status_bar();
    void show_gallery(bool shown);

    Workspace* workspace_;
    QStackedWidget* pages_;
    Gallery* gallery_;
    Bench* bench_;
    Filing* filing_;
    QAction* examples_ = nullptr;
    QList<QAction*> model_actions_;  ///< of no use while the gallery shows
    bool bench_used_ = false;
};

}  // namespace oscilla
