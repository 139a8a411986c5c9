#pragma once

#include <QObject>
#include <QPointer>

#include "app/studio/dock_layout.h"
#include "app/studio/file_controller.h"
#include "widgets/export/export_dialog.h"

namespace oscilla {

/// Opens the Export dialog on the run as it has happened so far, with the dock layout's plots to choose from.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Workspace& workspace, DockLayout& dock_layout, const FileController& files, QWidget* window);

    [[nodiscard]] QAction* action() const { return action_; }

    /// Asks whether a running export is to be cancelled. False if the user wants to wait for it.
    bool may_abandon();
    /// Takes over a running export, with its dialog, from a window that is about to go.
    void take_over(ExportActions& other);

private:
    /// With a `chosen` plot it opens on the figure of that one.
    void open(const ChartView* chosen);
    void show_dialog(const Script& script, const ChartView* chosen);
    [[nodiscard]] std::vector<ExportablePlot> exportable_plots(const ChartView* chosen) const;

    Workspace& workspace_;
    DockLayout& dock_layout_;
    const FileController& files_;
    QWidget* window_;
    QAction* action_;
    QPointer<ExportDialog> dialog_;
};

}  // namespace oscilla
