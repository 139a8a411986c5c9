#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableView>
#include <cmath>

#include "core/base/numbers.h"
#include "widgets/measurements/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// Its rows are headed by their lines in the file.
class MeasuredCells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether it is another one.
    bool show(const std::shared_ptr<const DataTable>& table) {
        if (table == table_) return false;
        beginResetModel();
        table_ = table;
        endResetModel();
        return true;
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return table_ ? static_cast<int>(table_->rows()) : 0;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return table_ ? static_cast<int>(table_->columns.size()) : 0;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const DataTable::Column& column = table_->columns[index.column()];
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | (column.is_text() ? Qt::AlignLeft : Qt::AlignRight));
        if (role != Qt::DisplayRole) return {};
        if (column.is_text()) return QString::fromStdString(column.texts[index.row()]);
        const double value = column.values[index.row()];
        return std::isnan(value) ? QString() : QString::fromStdString(rounded_text(value, 13));
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool is_row = orientation == Qt::Vertical;
        if (role != Qt::DisplayRole || section < 0 || section >= (is_row ? rowCount({}) : columnCount({}))) return {};
        return is_row ? QString::number(table_->lines[section])
                      : QString::fromStdString(as_argument(table_->columns[section].name));
    }

private:
    std::shared_ptr<const DataTable> table_;
};

class TablePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TablePage)

public:
    explicit TablePage(DataLink& link)
        : link_(link), cells_(new MeasuredCells(this)), view_(new QTableView), notes_(new QPlainTextEdit) {
        view_->setModel(cells_);
        view_->setAccessibleName(tr("Measurements"));
        view_->setFrameShape(QFrame::NoFrame);
        view_->setTabKeyNavigation(false);
        view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        view_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        view_->verticalHeader()->setMinimumSectionSize(1);
        view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        view_->horizontalHeader()->setResizeContentsPrecision(40);
        notes_->setAccessibleName(tr("How the file was read"));
        notes_->setReadOnly(true);
        notes_->setFrameShape(QFrame::NoFrame);
        notes_->setFixedHeight(4 * fontMetrics().lineSpacing() + 10);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(1);
        layout->addWidget(view_, 1);
        layout->addWidget(notes_);
        connect(&link, &DataLink::changed, this, &TablePage::refresh);
        refresh();
    }

private:
    void refresh() {
        const std::shared_ptr<const DataTable>& table = link_.link().table;
        if (cells_->show(table)) view_->resizeColumnsToContents();
        std::vector<Message> notes = table ? table->notes : std::vector<Message>();
        if (const auto& experiment = link_.experiment())
            notes.insert(notes.end(), experiment->notes.begin(), experiment->notes.end());
        const QString text = note_lines(notes);
        if (text != notes_->toPlainText()) notes_->setPlainText(text);
        notes_->setVisible(!notes.empty());
    }

    DataLink& link_;
    MeasuredCells* cells_;
    QTableView* view_;
    QPlainTextEdit* notes_;
};

}  // namespace

QString note_lines(const std::vector<Message>& notes) {
    QStringList lines;
    for (const Message& note : notes) lines.append(translated(Problem{{}, note}));
    return lines.join('\n');
}

QWidget* make_table_page(DataLink& data) { return new TablePage(data); }

}  // namespace oscilla
