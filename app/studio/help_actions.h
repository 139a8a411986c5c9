#pragma once

#include <QMainWindow>
#include <QPointer>

#include "widgets/help/manual_window.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// The Help menu: the manual, its page on mouse and keys, and About.
class HelpActions : public QObject {
    Q_OBJECT

public:
    HelpActions(Workspace& workspace, QMainWindow& window, QMenu& menu);

private:
    /// With an empty place, where the reader was, or else on the first page.
    void open_manual(const QUrl& place);
    /// In Markdown, from the window's actions as they are now.
    [[nodiscard]] QString mouse_and_keys() const;
    void show_about();

    Workspace& workspace_;
    QMainWindow& window_;
    QPointer<ManualWindow> manual_;
};

}  // namespace oscilla
