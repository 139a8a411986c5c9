#include "app/studio/help_actions.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace oscilla {
namespace {

constexpr const char* keys_page = "mouse-and-keys.md";

QString markdown_text(const QString& text) {
    static const QRegularExpression punctuation("([[:punct:]])");
    return text.simplified().replace(punctuation, R"(\\1)");
}

/// A row for each action with keys among `actions` and in their menus. These are taken out of `unlisted`.
QString shortcut_rows(const QList<QAction*>& actions, QList<QAction*>& unlisted) {
    QString rows;
    for (QAction* action : actions) {
        if (const auto* menu = action->menu<QMenu*>()) rows += shortcut_rows(menu->actions(), unlisted);
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts()) {
            // Qt's standard shortcuts include keys that few keyboards have, such as F14 for Undo.
            if (keys.empty() || key[0].key() <= Qt::Key_F12)
                keys.append("`" + key.toString(QKeySequence::NativeText) + "`");
        }
        keys.removeDuplicates();
        unlisted.removeAll(action);
        if (!keys.empty() && !action->text().isEmpty())
            rows += "| " + markdown_text(action->iconText().remove("…")) + " | " + keys.join(" · ") + " |\n";
    }
    return rows;
}

}  // namespace

HelpActions::HelpActions(Workspace& workspace, QMainWindow& window, QMenu& menu)
    : QObject(&menu), workspace_(workspace), window_(window) {
    menu.addAction(tr("&Manual"), Qt::Key_F1, this, [this] { open_manual({}); });
    menu.addAction(tr("Mouse and &keys"), Qt::SHIFT | Qt::Key_F1, this,
                   [this] { open_manual(manual_place(keys_page)); });
    menu.addSeparator();
    menu.addAction(tr("&About Oscilla"), this, &HelpActions::show_about);
}

void HelpActions::open_manual(const QUrl& place) {
    QUrl first = place;
    if (manual_.isNull()) {
        std::vector<ManualPage> pages = manual_pages();
        pages.insert(pages.begin() + 1, manual_page(keys_page, mouse_and_keys()));
        if (first.isEmpty()) first = pages.front().place;
        manual_ = new ManualWindow(std::move(pages), workspace_.theme(), &window_);
        manual_->setAttribute(Qt::WA_DeleteOnClose);
        connect(&workspace_, &Workspace::theme_changed, manual_, [this] { manual_->set_theme(workspace_.theme()); });
    }
    manual_->show();
    if (!first.isEmpty()) manual_->show_place(first);
    manual_->raise();
    manual_->activateWindow();
}

QString HelpActions::mouse_and_keys() const {
    QString page = "# " + tr("Mouse and keys") + "\n\n";
    for (const QString& line :
         {tr("**Add** a part by dragging it from the left, or click it and then the canvas."),
          tr("**Drag a body** at t = 0 to set its start, and later to pull it. With Shift, it is moved."),
          tr("**Select** by a click, Shift and a click, or a frame. Handles move, resize and reconnect."),
          tr("**Zoom** with the wheel, and **pan** with the middle button or Alt and a drag."),
          tr("**Drag in a plot** to move through time, and **right-click** a part to plot its signals."),
          tr("**Without a mouse**, Tab reaches the parts; the arrow keys carry one, and Enter puts it down.")}) {
        page += "- " + line + "\n";
    }
    QList<QAction*> unlisted = window_.findChildren<QAction*>();
    const auto add_table = [&](const QString& title, const QList<QAction*>& actions) {
        const QString rows = shortcut_rows(actions, unlisted);
        if (!rows.isEmpty()) page += "\n## " + markdown_text(title) + "\n\n| | |\n|---|--:|\n" + rows;
    };
    for (QAction* menu : window_.menuBar()->actions()) add_table(menu->iconText(), {menu});
    unlisted.removeIf([](const QAction* action) { return action->shortcuts().empty(); });
    add_table(tr("Elsewhere"), QList<QAction*>(unlisted));
    return page;
}

void HelpActions::show_about() {
    auto* box = new QMessageBox(&window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Oscilla"));
    box->setIconPixmap(window_.windowIcon().pixmap({96, 96}, window_.devicePixelRatioF()));
    box->setText("<h2>Oscilla " + QApplication::applicationVersion().toHtmlEscaped() + "</h2><p>" +
                 tr("A studio for teaching and studying mechanics, vibrations and control.") + "</p><p>" +
                 tr("It is free software under the GNU General Public License, version 3 or later, and comes with no "
                    "warranty.") +
                 "</p><p>" + tr("It runs on Qt %1, and computes with Boost, Eigen, GiNaC and LAPACK.").arg(qVersion()) +
                 "</p>");
    box->open();
}

}  // namespace oscilla
