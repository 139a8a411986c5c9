#include "app/studio/edit_actions.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/editing/collisions.h"
#include "core/model/file_format.h"
#include "widgets/workspace/wording.h"

namespace oscilla {

EditActions::EditActions(Workspace& workspace, Canvas& canvas, QMenu& menu)
    : QObject(&menu), workspace_(workspace), canvas_(canvas) {
    QAction* undo = workspace.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = workspace.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    QAction* cut = menu.addAction(tr("Cu&t"), QKeySequence::Cut, this, [this] {
        copy();
        remove();
    });
    QAction* copying = menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &EditActions::copy);
    QAction* pasting = menu.addAction(tr("&Paste"), QKeySequence::Paste, this, [this] {
        paste(QGuiApplication::clipboard()->text().toStdString(), canvas_.pointer());
    });
    QAction* duplicate = menu.addAction(tr("Dup&licate"), Qt::CTRL | Qt::Key_D, this,
                                        [this] { paste(selection_as_text(), std::nullopt); });
    QAction* removing = menu.addAction(tr("&Delete"), this, &EditActions::remove);
    removing->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    QAction* colliding = menu.addAction(tr("Make selected &bodies collide"), this, &EditActions::collide);
    colliding->setObjectName("make_collide");
    clipboard_actions_ = {cut, copying, pasting, duplicate, removing, colliding};
    menu.addSeparator();
    menu.addAction(tr("Select &all"), QKeySequence::SelectAll, this, [this] {
        Selection all;
        for (const Part& part : workspace_.document().parts) all.push_back(part.id);
        workspace_.select(std::move(all));
    });
    menu.addAction(tr("Select &next part"), Qt::Key_N, this, [this] { select_next(1); });
    menu.addAction(tr("Select pre&vious part"), Qt::SHIFT | Qt::Key_N, this, [this] { select_next(-1); });
    const auto enable = [=, &workspace] {
        for (QAction* action : {cut, copying, duplicate, removing}) action->setEnabled(!workspace.selection().empty());
        colliding->setEnabled(workspace.selection().size() > 1);
    };
    connect(&workspace, &Workspace::selection_changed, this, enable);
    enable();
}

std::string EditActions::selection_as_text() const {
    return write_document(copy_parts(canvas_.edit_context(), workspace_.selection()));
}

void EditActions::copy() { QGuiApplication::clipboard()->setText(QString::fromStdString(selection_as_text())); }

void EditActions::paste(const std::string& text, std::optional<Vec2> centre) {
    try {
        Pasted pasted = paste_parts(canvas_.edit_context(), read_document(text), centre);
        workspace_.edit(tr("Paste"), std::move(pasted.document));
        workspace_.select(std::move(pasted.parts));
        canvas_.make_room();
    } catch (const Error& error) {
        Q_EMIT workspace_.hinted(tr("Nothing was pasted. %1").arg(cause_of(error.first())));
    }
}

void EditActions::remove() {
    workspace_.edit(tr("Delete"), delete_parts(canvas_.edit_context(), workspace_.selection()));
}

void EditActions::collide() {
    try {
        Document document = make_collide(canvas_.edit_context(), workspace_.selection());
        const auto added = document.parts.size() - workspace_.document().parts.size();
        workspace_.edit(tr("Make bodies collide"), std::move(document));
        Q_EMIT workspace_.hinted(added == 1 ? tr("One contact was added.") : tr("%1 contacts were added.").arg(added));
    } catch (const Error& error) {
        Q_EMIT workspace_.hinted(tr("No contact was added. %1").arg(cause_of(error.first())));
    }
}

void EditActions::select_next(int step) {
    const Document& document = workspace_.document();
    const auto count = static_cast<int>(document.parts.size());
    if (count == 0) return;
    const int now =
        workspace_.selection().empty() ? -std::max(step, 0) : part_index(document, workspace_.selection().back());
    workspace_.select({document.parts[(now + step + count) % count].id});
    Q_EMIT canvas_.picked(true);
}

}  // namespace oscilla
