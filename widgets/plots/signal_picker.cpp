#include "widgets/plots/signal_picker.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

#include "core/base/text.h"
#include "core/charts/plot_chart.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

/// A signal of the whole model is followed by its name in a legend, where that is another: "momentum.x (p_x)".
QString listed_name(const System& system, const std::string& name) {
    const std::string legend = plain_text(signal_notation(name));
    const bool differs = system.signal(name).kind >= SignalKind::momentum_x && !name.ends_with(legend);
    return QString::fromStdString(differs ? name + " (" + legend + ')' : name);
}

}  // namespace

SignalPicker::SignalPicker(SharedPlant plant, Plot plot, QWidget* parent)
    : QDialog(parent),
      plant_(std::move(plant)),
      plot_(std::move(plot)),
      list_(new QListWidget),
      summary_(plain_label()),
      complaint_(new ErrorLabel) {
    setWindowTitle(plot_.kind == PlotKind::phase ? tr("One signal against another") : tr("Signals over time"));
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Search, or type any cell's name"));
    filter->setAccessibleName(tr("Search"));
    list_->setAccessibleName(tr("Signals"));
    summary_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{filter, list_, summary_, complaint_, buttons})
        layout->addWidget(widget);
    connect(buttons, &QDialogButtonBox::accepted, this, &SignalPicker::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(filter, &QLineEdit::textChanged, this, &SignalPicker::list_matches);
    list_->setSelectionMode(QAbstractItemView::MultiSelection);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        for (int row = 0; row < list_->count(); ++row) {
            const std::string name = list_->item(row)->data(Qt::UserRole).toString().toStdString();
            if (!list_->item(row)->isSelected()) std::erase(plot_.curves, name);
            if (list_->item(row)->isSelected() && std::ranges::find(plot_.curves, name) == plot_.curves.end())
                plot_.curves.push_back(name);
        }
        describe_choice();
    });
    list_matches({});
    describe_choice();
    resize(340, 460);
}

void SignalPicker::list_matches(const QString& filter) {
    constexpr int listed_of_a_row = 20;
    const System& system = *plant_->system;
    std::vector<std::string> names = system.names.list(listed_of_a_row);
    std::vector<std::string> further = plot_.curves;
    further.push_back(filter.trimmed().toStdString());
    for (const std::string& name : further) {
        if (system.names.find(name) && std::ranges::find(names, name) == names.end()) names.insert(names.begin(), name);
    }
    const auto is_setting = [&](const std::string& name) { return system.signal(name).kind <= SignalKind::input; };
    const auto is_modal = [&](const std::string& name) {
        const int part = system.signal(name).part;
        return part >= 0 && system.primitives[part].beam >= 0;
    };
    std::ranges::stable_partition(names, std::not_fn(is_setting));
    std::ranges::stable_partition(names, std::not_fn(is_modal));
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const std::string& name : names) {
        const QString text = listed_name(system, name);
        if (!text.contains(filter.trimmed(), Qt::CaseInsensitive)) continue;
        const std::string unit = shown_unit(system.unit_of(system.signal(name))).name;
        auto* item =
            new QListWidgetItem(unit.empty() ? text : tr("%1   in %2").arg(text, QString::fromStdString(unit)), list_);
        item->setData(Qt::UserRole, QString::fromStdString(name));
        item->setSelected(std::ranges::find(plot_.curves, name) != plot_.curves.end());
    }
}

void SignalPicker::describe_choice() {
    const auto name = [&](std::size_t k) {
        return k < plot_.curves.size() ? QString::fromStdString(plot_.curves[k]) : QString("…");
    };
    complaint_->set({});
    if (plot_.kind == PlotKind::phase)
        return summary_->setText(tr("Click two: %1 to the right, %2 upward.").arg(name(0), name(1)));
    summary_->setText(plot_.curves.empty() ? tr("Click the signals to plot.")
                                           : QString::fromStdString(join(plot_.curves, ", ")));
}

void SignalPicker::accept() {
    if (plot_.kind == PlotKind::phase && plot_.curves.size() != 2)
        return complaint_->set(tr("Choose exactly two signals."));
    if (plot_.curves.empty()) return complaint_->set(tr("Choose at least one signal."));
    QDialog::accept();
}

}  // namespace oscilla
