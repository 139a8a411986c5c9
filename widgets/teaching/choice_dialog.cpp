#include "widgets/teaching/choice_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QMouseEvent>
#include <algorithm>

#include "core/charts/plot_chart.h"
#include "core/formula/notation.h"
#include "core/model/lesson.h"
#include "widgets/panels/controls.h"

namespace oscilla {
namespace {

QString symbol_text(const std::string& name) { return QString::fromStdString(plain_text(signal_notation(name))); }

QString plot_summary(const Plot& plot) {
    QStringList names;
    for (const std::string& curve : plot.curves) names.append(symbol_text(curve));
    const QString part = QString::fromStdString(plot.part);
    const auto is_energy = [](const std::string& name) { return name.starts_with("energy."); };
    if (plot.kind == PlotKind::time && !names.empty() && std::ranges::all_of(plot.curves, is_energy))
        return ChoiceDialog::tr("Energies: %1").arg(names.join(", "));
    switch (plot.kind) {
        case PlotKind::phase: return ChoiceDialog::tr("%1 against %2").arg(names.value(1), names.value(0));
        case PlotKind::profile: return ChoiceDialog::tr("Along %1").arg(part);
        case PlotKind::map: return ChoiceDialog::tr("Along %1 and over time").arg(part);
        default: return ChoiceDialog::tr("%1 over time").arg(names.join(", "));
    }
}

/// A click anywhere in its row turns the tick.
class TickList : public QListWidget {
public:
    explicit TickList(const char* name) {
        setObjectName(name);
        setSpacing(2);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* row) {
            row->setCheckState(pressed_ == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        });
    }

protected:
    /// A press on the box itself sends no `itemPressed`, and Qt has turned that tick by the time of `itemClicked`.
    void mousePressEvent(QMouseEvent* event) override {
        if (const QListWidgetItem* row = itemAt(event->pos())) pressed_ = row->checkState();
        QListWidget::mousePressEvent(event);
    }

private:
    Qt::CheckState pressed_ = Qt::Unchecked;
};

QListWidgetItem* add_tick(QListWidget& list, const QString& text, bool ticked) {
    auto* item = new QListWidgetItem(text, &list);
    item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    return item;
}

}  // namespace

bool presents_plots(const Document& document) {
    return current_step(document) == nullptr || shows(*current_step(document), "plots");
}

ChoiceDialog::ChoiceDialog(Workspace& workspace, const QString& panel, QWidget* parent)
    : QDialog(parent),
      document_(workspace.document()),
      plots_(workspace.playback().plots()),
      slider_list_(new TickList("presented_sliders")),
      plot_list_(new TickList("presented_plots")),
      panels_(new QComboBox) {
    const int step = document_.lesson.current;
    setWindowTitle(step < 0 ? tr("What to present") : tr("What to present at step %1").arg(step + 1));
    const std::vector<std::string> shown = sliders_to_present(document_);
    const auto offer = [&](const std::string& name) {
        add_tick(*slider_list_, symbol_text(name), std::ranges::find(shown, name) != shown.end())
            ->setData(Qt::UserRole, QString::fromStdString(name));
    };
    for (const Parameter& parameter : document_.parameters) offer(parameter.name);
    for (const Member& input : document_.inputs.members()) offer(input.key);
    for (const Plot& plot : plots_)
        add_tick(*plot_list_, plot_summary(plot), plot.presented && presents_plots(document_));
    list_panels(panel);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    const auto add = [layout](const QString& heading, QWidget* widget, int row, int column, int rows) {
        widget->setAccessibleName(heading);
        layout->addWidget(plain_label(heading, "heading"), row, column);
        layout->addWidget(widget, row + 1, column, rows, 1);
    };
    add(tr("Sliders"), slider_list_, 0, 0, 3);
    add(tr("Plots"), plot_list_, 0, 1, 1);
    add(tr("Equations or another panel"), panels_, 2, 1, 1);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    resize(34 * fontMetrics().height(), 24 * fontMetrics().height());
}

void ChoiceDialog::list_panels(const QString& panel) {
    panels_->setObjectName("presented_panel");
    const auto moves = [](const Part& part) { return find_field(part, "start_rate") != nullptr; };
    const auto offer = [&](const QString& text, const QString& path) {
        const bool is_open = (panel + '/').startsWith(path + '/');
        panels_->addItem(text, is_open ? panel : path);
        if (is_open) panels_->setCurrentIndex(panels_->count() - 1);
    };
    offer(tr("None"), {});
    if (std::ranges::any_of(document_.parts, moves)) {
        offer(tr("Equations: Lagrange II"), "equations/lagrange");
        offer(tr("Equations: Newton–Euler"), "equations/newton-euler");
        offer(tr("Equations: small motion"), "equations/small-motion");
    }
    if (std::ranges::any_of(document_.parts, is_row)) offer(tr("Equations: algorithmic"), "equations/algorithmic");
    offer(tr("Analysis, on its present page"), "analysis");
    if (!document_.measurements.file.empty()) offer(tr("Measurements"), "measurements");
}

Document ChoiceDialog::chosen() const {
    Document document = document_;
    std::vector<std::string> sliders;
    for (int k = 0; k < slider_list_->count(); ++k) {
        const QListWidgetItem* item = slider_list_->item(k);
        if (item->checkState() == Qt::Checked) sliders.push_back(item->data(Qt::UserRole).toString().toStdString());
    }
    if (sliders != sliders_to_present(document)) document.view.sliders = sliders;
    document.view.panel = panels_->currentData().toString().toStdString();
    std::vector<Plot> plots = plots_;
    for (int k = 0; k < plot_list_->count(); ++k) plots[k].presented = plot_list_->item(k)->checkState() == Qt::Checked;
    const bool has_plots = std::ranges::any_of(plots, &Plot::presented);
    const bool plots_changed = plots != plots_ && (has_plots || presents_plots(document));
    if (plots_changed) document.plots = plots;
    if (current_step(document) == nullptr) return document;

    LessonStep& step = document.lesson.steps[document.lesson.current];
    if (plots_changed) step.plots = plots;
    if (has_plots && !shows(step, "plots")) step.show.emplace_back("plots");
    View view = step.view.value_or(document.lesson.home.view.value_or(View()));
    view.scale.reset();
    view.sliders = document.view.sliders;
    view.panel = document.view.panel;
    step.view = view;
    return document;
}

}  // namespace oscilla
