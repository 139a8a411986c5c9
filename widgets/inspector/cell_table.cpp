#include "widgets/inspector/cell_table.h"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

#include "core/editing/presets.h"
#include "core/model/quantity.h"
#include "core/playback/recording.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int most_listed_cells = 5000;

class CellValues : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(CellValues)

public:
    CellValues(Workspace& workspace, std::string part, const Field& field, ErrorLabel& complaint, QObject* parent)
        : QAbstractTableModel(parent),
          workspace_(workspace),
          part_(std::move(part)),
          field_(field),
          complaint_(complaint) {
        connect(&workspace, &Workspace::settled, this, &CellValues::read);
        read();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(values_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole || role == Qt::EditRole
                   ? QString::fromStdString(quantity_text(values_[index.row()], field_.unit))
                   : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole) return {};
        if (orientation == Qt::Vertical) return tr("i = %1").arg(first_ + section);
        return tr("%1 in %2").arg(translated(field_.label), QString::fromStdString(shown_unit(field_.unit).name));
    }

    bool setData(const QModelIndex& index, const QVariant& text, int role) override {
        if (text == data(index, role)) return false;
        try {
            const Value typed = read_quantity(text.toString().toStdString(), field_.unit);
            if (typed.empty()) return false;
            Document document = workspace_.document();
            List values = values_;
            values[index.row()] = typed;
            document.part(part_)->fields.set(field_.name, std::move(values));
            sweep_up(workspace_.document(), document);
            workspace_.edit(tr("Change %1").arg(QString::fromStdString(part_)), std::move(document));
            return true;
        } catch (const Error& error) {
            complaint_.set(cause_of(error.first()));
            return false;
        }
    }

private:
    void read() {
        const Plant& plant = *workspace_.plant();
        const Part* part = plant.document->part(part_);
        List values;
        complaint_.set(plant.problems.empty() ? QString() : translated(plant.problems.front()));
        try {
            if (row_slots(plant, part_).count > most_listed_cells)
                throw Error(say("a table holds at most %1 cells. Use a formula of i.", most_listed_cells));
            if (part != nullptr) values = values_along(plant, part_, std::string(field_.name));
            if (part != nullptr) first_ = first_index(*part, std::string(field_.name));
        } catch (const Error& error) {
            complaint_.set(cause_of(error.first()));
        }
        const bool resized = values.size() != values_.size();
        if (resized) beginResetModel();
        values_ = std::move(values);
        if (resized) return endResetModel();
        if (!values_.empty()) Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 0));
    }

    Workspace& workspace_;
    std::string part_;
    const Field& field_;
    ErrorLabel& complaint_;
    List values_;
    int first_ = 1;
};

}  // namespace

void show_cell_table(Workspace& workspace, const std::string& part, const Field& field, QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(QString::fromStdString(part));
    auto* table = new QTableView;
    auto* complaint = new ErrorLabel;
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(table);
    layout->addWidget(complaint);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, window, &QDialog::close);
    table->setModel(new CellValues(workspace, part, field, *complaint, table));
    table->setAccessibleName(translated(field.label));
    table->horizontalHeader()->setStretchLastSection(true);
    QObject::connect(&workspace, &Workspace::loaded, window, &QDialog::close);
    window->resize(260, 440);
    window->move(parent->mapToGlobal(
        QPoint(parent->width() - 280, std::max(parent->height() - 480, 0))));  // clear of the canvas
    window->show();
}

}  // namespace oscilla
