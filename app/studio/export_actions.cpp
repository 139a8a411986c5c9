#include "app/studio/export_actions.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <utility>

#include "core/charts/plot_chart.h"
#include "render/charts/chart_view.h"
#include "widgets/analysis/analysis_context.h"

namespace oscilla {
namespace {

QString plot_name(const Plot& plot) {
    QStringList names;
    for (const std::string& name : plot.curves) names.append(QString::fromStdString(plain_text(signal_notation(name))));
    switch (plot.kind) {
        case PlotKind::phase: return ExportActions::tr("%1 against %2").arg(names.value(1), names.value(0));
        case PlotKind::profile: return ExportActions::tr("Profile of %1").arg(QString::fromStdString(plot.part));
        case PlotKind::map: return ExportActions::tr("Space–time map of %1").arg(QString::fromStdString(plot.part));
        default: return ExportActions::tr("%1 over time").arg(names.join(", "));
    }
}

}  // namespace

ExportActions::ExportActions(Workspace& workspace, DockLayout& dock_layout, const FileController& files,
                             QWidget* window)
    : QObject(window),
      workspace_(workspace),
      dock_layout_(dock_layout),
      files_(files),
      window_(window),
      action_(new QAction(tr("E&xport…"), this)) {
    action_->setShortcut(Qt::CTRL | Qt::Key_E);
    action_->setToolTip(tr("Videos, figures, data, 3D scenes, a web page or a report"));
    connect(action_, &QAction::triggered, this, [this] { open(nullptr); });
    connect(&dock_layout.analysis_context(), &AnalysisContext::export_requested, this,
            [this](const QWidget* view) { open(qobject_cast<const ChartView*>(view)); });
    connect(&dock_layout.plots(), &PlotsPanel::menu_opening, this, [this](QMenu* menu, ChartView* view) {
        menu->addAction(tr("Export or copy…"), view, [this, view] { open(view); });
    });
}

bool ExportActions::may_abandon() {
    if (dialog_ == nullptr || !dialog_->is_exporting()) return true;
    QMessageBox question(QMessageBox::Question, tr("Export"), tr("An export is still running. Quitting cancels it."),
                         {}, window_);
    const QPushButton* quit = question.addButton(tr("&Quit anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("&Keep exporting"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == quit;
}

void ExportActions::take_over(ExportActions& other) {
    if (other.dialog_ == nullptr || !other.dialog_->is_exporting()) return;
    dialog_ = std::exchange(other.dialog_, nullptr);
    dialog_->setParent(window_, dialog_->windowFlags());
    dialog_->setAttribute(Qt::WA_DeleteOnClose);  // the next one speaks the new language
    dialog_->show();
}

std::vector<ExportablePlot> ExportActions::exportable_plots(const ChartView* chosen) const {
    std::vector<ExportablePlot> all;
    const std::vector<Plot>& plots = workspace_.playback().plots();
    for (std::size_t k = 0; k < plots.size(); ++k) {
        all.push_back({plot_name(plots[k]), plots[k], {}, chosen == nullptr || chosen == dock_layout_.plots().view(k)});
    }
    // Whatever a panel of the drawer shows is offered as it stands.
    for (const ChartView* view : dock_layout_.panel_charts()) {
        const Chart& chart = view->chart();
        if (view->isVisible() && (chart.map || chart.diagram || !chart.curves.empty()))
            all.push_back({view->accessibleName(), {}, {chart}, view == chosen});
    }
    return all;
}

void ExportActions::open(const ChartView* chosen) {
    if (!workspace_.plant()->problems.empty()) {
        Q_EMIT workspace_.hinted(tr("Mend the model first: an export needs one that runs."));
        return;
    }
    workspace_.playback().set_playing(false);
    workspace_.playback().fetch_script(
        this, [this, view = QPointer(chosen)](const Script& script) { show_dialog(script, view); });
}

void ExportActions::show_dialog(const Script& script, const ChartView* chosen) {
    const Playback& playback = workspace_.playback();
    ExportRequest request{workspace_.plant(), script};
    request.from = request.script.begin();
    request.time = std::max(playback.time(), request.from);
    request.to = std::max(playback.time(), request.from + playback.tempo().span);
    request.speed = playback.tempo().speed;
    if (chosen != nullptr) {
        request.from = std::max(request.from, playback.from());
        request.to = playback.from() + playback.tempo().span;
    }
    if (dialog_ == nullptr) dialog_ = new ExportDialog(window_);
    dialog_->set_run(request, exportable_plots(chosen), files_.path());
    if (chosen != nullptr) dialog_->show_plots();
    dialog_->show();
    dialog_->raise();
    dialog_->activateWindow();
}

}  // namespace oscilla
