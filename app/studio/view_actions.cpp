#include "app/studio/view_actions.h"

#include <QSettings>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

/// A switch of the user's own, which is remembered from one start to the next.
void add_preference(QMenu& menu, const QString& text, const char* key, bool usual,
                    const std::function<void(bool)>& apply) {
    QAction* action = menu.addAction(text);
    action->setObjectName(key);
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, usual).toBool());
    QObject::connect(action, &QAction::toggled, action, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    if (action->isChecked() != usual) apply(!usual);
}

}  // namespace

ViewActions::ViewActions(Workspace& workspace, Canvas& canvas, QMenu& menu)
    : QObject(&menu), workspace_(workspace), fit_(menu.addAction(tr("&Fit view"), Qt::Key_F, &canvas, &Canvas::fit)) {
    fit_->setToolTip(tr("Show the whole model (F)"));
    menu.addAction(tr("Zoom &in"), &canvas, [&canvas] { canvas.zoom_by(1.25); })
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    menu.addAction(tr("Zoom &out"), QKeySequence::ZoomOut, &canvas, [&canvas] { canvas.zoom_by(0.8); });
    menu.addSeparator();
    canvas_actions_ = {fit_, add_switch(menu, tr("&Velocity arrows"), Qt::Key_V, &View::velocities),
                       add_switch(menu, tr("Net force &arrows"), Qt::Key_A, &View::forces),
                       add_switch(menu, tr("&Traces"), Qt::Key_T, &View::traces),
                       refilled(menu.addMenu(tr("&Magnify motion")), [this](QMenu& sub) {
                           fill_magnification_menu(sub);
                       })->menuAction()};
    menu.addSeparator();
    add_preference(menu, tr("&Snap to grid"), "snap", true, [&canvas](bool on) { canvas.set_snapping(on); });
    add_preference(menu, tr("&Dark theme"), "dark", false, [&workspace](bool on) { workspace.set_dark(on); });
    menu.addSeparator();
}

QAction* ViewActions::add_switch(QMenu& menu, const QString& text, const QKeySequence& key, bool View::*flag) {
    QAction* action = menu.addAction(text, key);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, action, flag](bool on) {
        Document document = workspace_.document();
        document.view.*flag = on;
        workspace_.edit(action->iconText(), std::move(document));
    });
    const auto show = [this, action, flag] { action->setChecked(workspace_.document().view.*flag); };
    connect(&workspace_, &Workspace::document_changed, action, show);
    show();
    return action;
}

void ViewActions::fill_magnification_menu(QMenu& menu) {
    const Figure& figure = workspace_.playback().figure();
    if (!figure.linear && figure.chains.empty())
        return menu.addAction(tr("Only a linear model can be magnified"))->setEnabled(false);
    const auto offer = [&](const QString& text, std::optional<double> factor) {
        QAction* action = menu.addAction(text, this, [this, factor] {
            Document document = workspace_.document();
            document.view.magnification = factor;
            workspace_.edit(tr("Magnify motion"), std::move(document));
        });
        action->setCheckable(true);
        action->setChecked(workspace_.document().view.magnification == factor);
    };
    offer(tr("Automatic"), std::nullopt);
    offer(tr("To scale"), 1);
    menu.addSeparator();
    double factor = nice_below(magnification(figure, workspace_.playback().extent().extremes) / 10);
    for (int k = 0; k < 9; ++k, factor = nice_above(1.5 * factor)) {
        if (factor != 1) offer("× " + QString::fromStdString(rounded_text(factor, 6)), factor);
    }
}

QMenu* refilled(QMenu* menu, std::function<void(QMenu&)> fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return menu;
}

}  // namespace oscilla
