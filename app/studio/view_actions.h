#pragma once

#include <QMenu>

#include "widgets/canvas/canvas.h"

namespace oscilla {

/// Zoom, what the canvas shows, and the theme.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Workspace& workspace, Canvas& canvas, QMenu& menu);

    [[nodiscard]] QAction* fit() const { return fit_; }
    /// Fit, the arrows, traces and magnification, for a context menu.
    [[nodiscard]] const QList<QAction*>& canvas_actions() const { return canvas_actions_; }

private:
    QAction* add_switch(QMenu& menu, const QString& text, const QKeySequence& key, bool View::*flag);
    void fill_magnification_menu(QMenu& menu);

    Workspace& workspace_;
    QAction* fit_;
    QList<QAction*> canvas_actions_;
};

/// A menu whose entries `fill` makes anew each time that it opens.
QMenu* refilled(QMenu* menu, std::function<void(QMenu&)> fill);

}  // namespace oscilla
