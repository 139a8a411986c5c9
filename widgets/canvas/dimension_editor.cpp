#include "widgets/canvas/dimension_editor.h"

#include <QCoreApplication>
#include <QFrame>
#include <QLineEdit>
#include <QVBoxLayout>

#include "core/editing/places.h"
#include "core/model/quantity.h"
#include "widgets/workspace/wording.h"

namespace oscilla {

namespace {

class DimensionEditor : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(DimensionEditor)

public:
    DimensionEditor(Workspace& workspace, const std::string& id, int end, QWidget* parent) : QFrame(parent, Qt::Popup) {
        setAttribute(Qt::WA_DeleteOnClose);
        auto* entry =
            new QLineEdit(QString::fromStdString(quantity_text(distance_of(*workspace.document().part(id), end), "m")));
        entry->setAccessibleName(tr("Distance from the hinge"));
        entry->setAlignment(Qt::AlignCenter);
        entry->setFixedWidth(12 * entry->fontMetrics().averageCharWidth());
        entry->selectAll();
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addWidget(entry);
        entry->setFocus();
        connect(&workspace, &Workspace::document_changed, this, &QWidget::close);
        connect(entry, &QLineEdit::returnPressed, this, [this, &workspace, entry, id, end] {
            try {
                const Value typed = read_quantity(entry->text().toStdString(), "m");
                workspace.edit(tr("Change %1").arg(QString::fromStdString(id)),
                               with_distance(*workspace.plant(), part_index(workspace.document(), id), end, typed));
                close();
            } catch (const Error& error) {
                Q_EMIT workspace.hinted(translated(error.first().cause));
            }
        });
    }
};

}  // namespace

void edit_dimension(Workspace& workspace, const std::string& part, int end, QWidget* parent, QPoint global) {
    auto* editor = new DimensionEditor(workspace, part, end, parent);
    editor->adjustSize();
    editor->move(global - editor->rect().center());
    editor->show();
}

}  // namespace oscilla
