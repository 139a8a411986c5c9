#pragma once

#include <QMenu>

#include "widgets/canvas/canvas.h"

namespace oscilla {

/// Undo, the clipboard and selecting. The clipboard holds a model file's text, so parts pass between windows.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Workspace& workspace, Canvas& canvas, QMenu& menu);

    /// Cut, copy, paste, delete and collide, for a context menu.
    [[nodiscard]] const QList<QAction*>& clipboard_actions() const { return clipboard_actions_; }

private:
    void copy();
    void paste(const std::string& text, std::optional<Vec2> centre);
    void remove();
    void collide();
    void select_next(int step);
    [[nodiscard]] std::string selection_as_text() const;

    Workspace& workspace_;
    Canvas& canvas_;
    QList<QAction*> clipboard_actions_;
};

}  // namespace oscilla
