#pragma once

#include <QMainWindow>

#include "widgets/canvas/canvas.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/drawer.h"
#include "widgets/plots/plots_panel.h"

class QDockWidget;
class QTabWidget;

namespace oscilla {

class AnalysisPanel;
class ChartView;
class Comparisons;
class DataLink;
class EquationsPanel;
class PartsPalette;
class AnalysisContext;

/// The canvas with its docks around it and its drawer beneath, wired to each other.
class DockLayout : public QMainWindow {
    Q_OBJECT

public:
    explicit DockLayout(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Banner& banner() const { return *banner_; }
    [[nodiscard]] Drawer& drawer() const { return *drawer_; }
    [[nodiscard]] PlotsPanel& plots() const { return *plots_; }
    [[nodiscard]] DataLink& data_link() const { return *data_link_; }
    [[nodiscard]] AnalysisContext& analysis_context() const { return *analysis_context_; }
    [[nodiscard]] Comparisons& comparisons() const { return *comparisons_; }
    [[nodiscard]] QDockWidget* parts_dock() const { return parts_dock_; }
    [[nodiscard]] QDockWidget* plots_dock() const { return plots_dock_; }
    [[nodiscard]] QDockWidget* values_dock() const { return values_dock_; }
    // The drawer's panels. Each is null until it is first opened.
    [[nodiscard]] EquationsPanel* equations() const;
    [[nodiscard]] AnalysisPanel* analysis() const;
    /// Those of the panel that is open in the drawer.
    [[nodiscard]] std::vector<const ChartView*> panel_charts() const;
    /// They show and hide the docks and the drawer's panels, and move the focus between them.
    [[nodiscard]] const QList<QAction*>& panel_actions() const { return panel_actions_; }

    void show_inspector();
    /// Ends what F11 began, if anything.
    void show_all_panels();
    /// As on the first start.
    void reset_layout();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QDockWidget* add_dock(const char* name, const QString& title, QWidget* content, const QList<QWidget*>& tools = {});
    void add_parts();
    void fit_palette();
    void add_plots();
    void add_values();
    void add_drawer_panels();
    void add_keyboard_access();
    void add_maximising();
    [[nodiscard]] QWidget* panel_meant() const;
    void maximise(QWidget* panel);

    Workspace& workspace_;
    Canvas* canvas_;
    Banner* banner_;
    Drawer* drawer_ = nullptr;
    DataLink* data_link_ = nullptr;
    PartsPalette* palette_ = nullptr;
    PlotsPanel* plots_;
    QTabWidget* values_;
    AnalysisContext* analysis_context_ = nullptr;
    Comparisons* comparisons_ = nullptr;
    QDockWidget* parts_dock_ = nullptr;
    QDockWidget* plots_dock_ = nullptr;
    QDockWidget* values_dock_ = nullptr;
    QList<QAction*> panel_actions_;
    QAction* maximise_ = nullptr;
    QWidget* maximised_ = nullptr;
    QByteArray docks_before_;  ///< while a panel is maximised
    bool laid_out_ = false;
};

}  // namespace oscilla
