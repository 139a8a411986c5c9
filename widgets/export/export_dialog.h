#pragma once

#include <QDialog>
#include <QElapsedTimer>
#include <QTimer>

#include "render/export/output/progress.h"
#include "widgets/export/export_form.h"
#include "widgets/workspace/background_task.h"

class QLabel;
class QProgressBar;
class QSlider;
class QTabBar;

namespace oscilla {

class ExportPreview;

/// Every kind of export, with a preview. It is not modal, and it works on a copy of the run, so the studio stays
/// usable.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent = nullptr);

    /// `file` is the model's, and may be empty; exports are offered its folder and its name.
    void set_run(const ExportRequest& request, std::vector<ExportablePlot> offers, const QString& file);
    /// Turns to a figure of the ticked plots.
    void show_plots();
    /// What the Export button does once a name is chosen.
    void export_to(const QString& path);

    [[nodiscard]] bool is_exporting() const { return export_task_.busy(); }

    /// Cancels a running export, and else closes.
    void reject() override;

Q_SIGNALS:
    /// An export or a copy has ended, well or not.
    void settled();

private:
    void arrange();
    void refresh();
    void start_preview();
    void choose_file();
    void copy();
    void begin(std::function<BackgroundTask::Delivery(const ExportProgress&)> work);
    void end(const QString& outcome, bool is_fault);
    void show_progress();
    void show_status(const QString& text, bool is_fault = false);
    [[nodiscard]] QString summary(const ExportRequest& request) const;

    QTabBar* products_;
    ExportForm* form_;
    ExportPreview* preview_;
    QSlider* scrubber_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* copy_;
    QPushButton* export_;
    QPushButton* close_;

    QString folder_;
    QString stem_;
    QTimer preview_delay_;
    QTimer progress_ticks_;
    QElapsedTimer elapsed_;
    BackgroundTask preview_task_;
    BackgroundTask export_task_;
};

}  // namespace oscilla
