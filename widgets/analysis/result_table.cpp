#include "widgets/analysis/result_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTimer>

namespace oscilla {

ResultTable::ResultTable(const char* name, const QString& purpose, const QStringList& headings)
    : QTableWidget(0, static_cast<int>(headings.size())) {
    setObjectName(name);
    setAccessibleName(purpose);
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMinimumSectionSize(16);
    horizontalHeader()->setDefaultSectionSize(16);
    horizontalHeader()->setStretchLastSection(true);  // the width that it has by now stays its least
    horizontalHeader()->setResizeContentsPrecision(20);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ResultTable::set_rows(const std::vector<QStringList>& rows) {
    const bool same_shape = rowCount() == std::ssize(rows);
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr) setItem(row, column, new QTableWidgetItem);
            item(row, column)->setText(rows[row].value(column));
        }
    }
    fit_columns(same_shape);  // while a slider moves they only widen, so that they do not tremble
}

void ResultTable::fit_columns(bool only_wider) {
    const int last = horizontalHeader()->logicalIndex(columnCount() - 1);
    for (int column = 0; column < columnCount(); ++column) {
        if (column == last) continue;
        setColumnWidth(column, std::max({sizeHintForColumn(column) + 6, horizontalHeader()->sectionSizeHint(column),
                                         only_wider ? columnWidth(column) : 0}));
    }
    if (!keeps_all_columns_) return;
    setMinimumWidth(horizontalHeader()->sectionPosition(last) + fontMetrics().height() +
                    std::max(sizeHintForColumn(last), horizontalHeader()->sectionSizeHint(last)));
}

/// The type grows for a presentation. The header has its new font only after this event.
void ResultTable::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() != QEvent::FontChange) return;
    QTimer::singleShot(0, this, [this] {
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
        fit_columns(false);
        if (wordWrap()) resizeRowsToContents();
    });
}

void ResultTable::mark(std::optional<int> row) {
    if (!row) return clearSelection();
    if (*row != currentRow() || selectedItems().isEmpty()) selectRow(*row);
}

void ResultTable::on_choice(const std::function<void(int)>& take) {
    take_ = take;
    connect(this, &QTableWidget::cellClicked, this, [this](int row) { take_(row); });
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
    const int before = currentRow();
    QTableWidget::keyPressEvent(event);
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (take_ && currentRow() >= 0 && (confirms || currentRow() != before)) take_(currentRow());
}

}  // namespace oscilla
