#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include "core/base/numbers.h"
#include "core/formula/notation.h"
#include "core/model/quantity.h"
#include "widgets/measurements/pages.h"

namespace oscilla {
namespace {

class FitPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FitPage)

public:
    FitPage(DataLink& link, Fitter& fitter)
        : link_(link),
          fitter_(fitter),
          method_(new QComboBox),
          go_(new QPushButton),
          apply_(new QPushButton(tr("Apply"))),
          list_(new QTreeWidget) {
        method_->addItems({tr("By simulation"), tr("By the regressor")});
        method_->setAccessibleName(tr("Method"));
        method_->setItemData(0, tr("Makes the simulated curves meet the data. It suits any model and any signals."),
                             Qt::ToolTipRole);
        method_->setItemData(
            1, tr("Solves the parameter equation, with no start values. All coordinates must be measured."),
            Qt::ToolTipRole);
        go_->setObjectName("fit");
        apply_->setObjectName("apply");
        apply_->setToolTip(tr("Give the model the fitted values and start"));
        list_->setAccessibleName(tr("Parameters to fit"));
        list_->setHeaderLabels({tr("Parameter"), tr("Now"), tr("Found"), tr("± Error"), QString()});
        list_->setRootIsDecorated(false);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setSelectionMode(QAbstractItemView::NoSelection);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setMinimumSectionSize(3 * fontMetrics().height());
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 2, 6, 3);
        row->setSpacing(6);
        row->addWidget(method_, 1);
        row->addWidget(go_);
        row->addWidget(apply_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addLayout(row);
        layout->addWidget(list_, 1);

        connect(go_, &QPushButton::clicked, this, [this] {
            if (fitter_.is_running()) return fitter_.cancel();
            fitter_.start(method_->currentIndex() == 0 ? FitMethod::simulation : FitMethod::regressor);
        });
        connect(apply_, &QPushButton::clicked, &fitter, &Fitter::apply);
        connect(list_, &QTreeWidget::itemChanged, this, &FitPage::take_choice);
        connect(&link, &DataLink::changed, this, &FitPage::refresh);
        connect(&fitter, &Fitter::changed, this, &FitPage::refresh);
        refresh();
    }

private:
    void take_choice() {
        Document document = link_.workspace().document();
        document.measurements.fit.clear();
        for (int k = 0; k < list_->topLevelItemCount(); ++k) {
            if (list_->topLevelItem(k)->checkState(0) == Qt::Checked) document.measurements.fit.push_back(names_[k]);
        }
        link_.workspace().edit(tr("Choose parameters to fit"), std::move(document));
    }

    void show_row(QTreeWidgetItem& item, const std::string& name, const ShownUnit& unit) const {
        const Plant& plant = *link_.workspace().plant();
        const std::vector<std::string>& chosen = link_.link().fit;
        const std::size_t place = std::ranges::find(chosen, name) - chosen.begin();
        std::string found;
        QString error;
        if (fitter_.is_running() && place < fitter_.values().size())
            found = rounded_text(unit.factor * fitter_.values()[place], 4);
        if (const Estimate* estimate = fitter_.estimate(); estimate != nullptr && place < estimate->parameters.size()) {
            Estimate::Quantity shown = estimate->parameters[place];
            shown.value *= unit.factor;
            if (shown.error) *shown.error *= unit.factor;
            found = value_text(shown);
            error = shown.error ? QString::fromStdString(rounded_text(*shown.error, 2)) : tr("open");
            item.setForeground(3, shown.error ? link_.workspace().theme().ink : link_.workspace().theme().fault);
        }
        item.setCheckState(0, place < chosen.size() ? Qt::Checked : Qt::Unchecked);
        item.setText(1, QString::fromStdString(
                            rounded_text(unit.factor * plant.evaluate(plant.document->parameter(name)->value), 4)));
        item.setText(2, QString::fromStdString(found));
        item.setText(3, error);
        item.setText(4, QString::fromStdString(unit.name));
    }

    void refresh() {
        const QSignalBlocker quiet(list_);
        const Plant& plant = *link_.workspace().plant();
        if (system_ != plant.system) {
            system_ = plant.system;
            std::vector<std::string> names = fittable_parameters(plant);
            if (names != names_) list_->clear();
            names_ = std::move(names);
            units_.clear();
            for (const std::string& name : names_) {
                units_.push_back(shown_unit(usage_of(*plant.document, name).unit));
                if (list_->topLevelItemCount() < std::ssize(names_))
                    list_->addTopLevelItem(
                        new QTreeWidgetItem({QString::fromStdString(plain_text(name_notation(name)))}));
            }
        }
        for (int k = 0; k < list_->topLevelItemCount(); ++k) show_row(*list_->topLevelItem(k), names_[k], units_[k]);
        go_->setText(fitter_.is_running() ? tr("Cancel") : tr("Fit"));
        go_->setEnabled(link_.experiment() != nullptr || fitter_.is_running());
        apply_->setEnabled(fitter_.can_apply());
    }

    DataLink& link_;
    Fitter& fitter_;
    QComboBox* method_;
    QPushButton* go_;
    QPushButton* apply_;
    QTreeWidget* list_;
    std::shared_ptr<const System> system_;
    std::vector<std::string> names_;
    std::vector<ShownUnit> units_;
};

}  // namespace

QWidget* make_fit_page(DataLink& data, Fitter& fitter) { return new FitPage(data, fitter); }

}  // namespace oscilla
