#include "tests/gestures/hand.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>
#include <array>
#include <iostream>
#include <utility>

namespace oscilla::test {
namespace {

constexpr std::array any_keys = std::to_array<QKeyCombination>({Qt::CTRL | Qt::Key_Z,
                                                                Qt::CTRL | Qt::Key_Y,
                                                                Qt::CTRL | Qt::Key_A,
                                                                Qt::CTRL | Qt::Key_C,
                                                                Qt::CTRL | Qt::Key_X,
                                                                Qt::CTRL | Qt::Key_V,
                                                                Qt::CTRL | Qt::Key_D,
                                                                Qt::Key_Delete,
                                                                Qt::Key_Escape,
                                                                Qt::Key_Return,
                                                                Qt::Key_Space,
                                                                Qt::Key_Home,
                                                                Qt::Key_Left,
                                                                Qt::Key_Right,
                                                                Qt::Key_Up,
                                                                Qt::Key_Down,
                                                                Qt::Key_PageUp,
                                                                Qt::Key_PageDown,
                                                                Qt::Key_Period,
                                                                Qt::Key_Comma,
                                                                Qt::Key_BracketLeft,
                                                                Qt::Key_BracketRight,
                                                                Qt::Key_N,
                                                                Qt::Key_F,
                                                                Qt::Key_V,
                                                                Qt::Key_A,
                                                                Qt::Key_T});

constexpr std::array any_texts{"1",  "2",      "3",     "0.5",      "2,5",   "40",    "0",  "-1",
                               "",   "1e-300", "1e308", "1/0",      "500 g", "2*m1",  "k",  "t",
                               "q1", "mass1",  "pi/6",  "sin(3*t)", "1;2;3", "1,000", "4)", "<b>φ\\%1\""};

/// Quitting and another language end the window, and the manual has links to the web.
bool leaves_the_studio(const QAction& action) {
    const Qt::Key key = action.shortcut()[0].key();
    return key == Qt::Key_Q || key == Qt::Key_F1 || action.objectName().startsWith("language_");
}

QWindow* handle_of(const QWidget& widget) { return widget.window()->windowHandle(); }

}  // namespace

RandomHand::RandomHand(std::uint32_t seed, QWidget& window, const QString& folder)
    : seed_(seed), dice_(seed), window_(window), folder_(folder) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    look_for_blocking_dialog();
}

void RandomHand::announce(const QString& what, const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const QStringList words{what,
                            "on",
                            widget.metaObject()->className(),
                            widget.objectName(),
                            widget.accessibleName(),
                            button != nullptr ? button->text() : QString()};
    std::cout << "seed " << seed_ << ", gesture " << ++gestures_ << ": " << words.join(' ').simplified().toStdString()
              << std::endl;
}

bool RandomHand::is_workable(const QWidget& widget, const QWidget& within) {
    return widget.isVisible() && widget.isEnabled() && widget.window() == within.window() && !widget.size().isEmpty();
}

void RandomHand::reveal(QWidget& widget) {
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&widget);
    }
}

QPoint RandomHand::somewhere_on(const QWidget& widget) {
    const QPointF place{dice_.between(0.02, 0.98) * widget.width(), dice_.between(0.1, 0.9) * widget.height()};
    return widget.mapTo(widget.window(), place.toPoint());
}

void RandomHand::drag(const QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys,
                      Qt::MouseButton button) {
    announce(QString("drag %1,%2 to %3,%4").arg(from.x()).arg(from.y()).arg(to.x()).arg(to.y()), widget);
    const QPointer<QWidget> top = widget.window();
    const QPointer<QWindow> handle = handle_of(widget);
    const bool interrupts = dice_.chance(0.2);
    QTest::mouseMove(handle, from);
    if (handle) QTest::mousePress(handle, button, keys, from);
    for (int k = 1; k <= 2 && handle; ++k) {
        QTest::mouseMove(handle, from + (to - from) * k / 2);
        if (k == 1 && interrupts && top) press_any_key(*top);
    }
    QTest::mouseRelease(handle ? handle.data() : window_.windowHandle(), button, keys, to);
}

void RandomHand::click(const QWidget& widget, QPoint where, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    announce(QString("%1 %2,%3").arg(button == Qt::RightButton ? "right-click" : "click").arg(where.x()).arg(where.y()),
             widget);
    const QPointer<QWindow> handle = handle_of(widget);
    QTest::mouseMove(handle, where);
    if (handle) QTest::mousePress(handle, button, keys, where);
    QTest::mouseRelease(handle ? handle.data() : window_.windowHandle(), button, keys, where);
}

void RandomHand::wheel(const QWidget& widget) {
    announce("wheel", widget);
    const QPoint where = somewhere_on(widget);
    QWheelEvent event(where, widget.window()->mapToGlobal(where), {}, {0, one_of(std::array{-2400, -240, 240, 2400})},
                      {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(handle_of(widget), &event);
}

void RandomHand::press(const QWidget& widget, QKeyCombination key) {
    announce("press " + QKeySequence(key).toString(), widget);
    QTest::keyClick(handle_of(widget), key.key(), key.keyboardModifiers());
}

void RandomHand::press_any_key(const QWidget& widget) { press(widget, one_of(any_keys)); }

void RandomHand::type_into(QWidget& field) {
    const QString text = one_of(any_texts);
    announce("type '" + text + "'", field);
    const QPointer<QWindow> handle = handle_of(field);
    field.setFocus();
    QTest::keyClick(handle, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(handle, Qt::Key_Backspace);
    for (const QChar letter : text) QTest::sendKeyEvent(QTest::Click, handle, Qt::Key_unknown, QString(letter), {});
    if (dice_.chance(0.85)) QTest::keyClick(handle, Qt::Key_Return);
}

void RandomHand::poke(const QWidget& within) {
    const std::size_t kind = dice_.below(10);
    if (QWidget* field = kind < 2 ? any<QLineEdit>(within) : nullptr) return type_into(*field);
    QWidget* control = nullptr;
    if (kind == 2) control = any<QTabBar>(within);
    if (kind == 3) control = any<QComboBox>(within);
    if (kind == 4) control = any<QAbstractItemView>(within);
    if (kind < 8 && control == nullptr) control = any<QAbstractButton>(within);
    if (control != nullptr) return click(*control, somewhere_on(*control));

    const QWidget* widget = within.window()->childAt(somewhere_on(within));
    if (widget == nullptr) widget = &within;
    const QPoint from = somewhere_on(*widget);
    switch (dice_.below(4)) {
        case 0: return wheel(*widget);
        case 1: return click(*widget, from, {}, Qt::RightButton);
        case 2: return click(*widget, from);
        default: return drag(*widget, from, somewhere_on(*widget));
    }
}

QWidget* RandomHand::open_dialog() const {
    if (QWidget* popup = QApplication::activePopupWidget()) return popup;
    if (QWidget* modal = QApplication::activeModalWidget()) return modal;
    const QList<QDialog*> dialogs = window_.findChildren<QDialog*>();
    const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
    return shown == dialogs.end() ? nullptr : *shown;
}

void RandomHand::choose_from(QMenu& menu) {
    QList<QAction*> actions = menu.actions();
    actions.removeIf([&](QAction* action) {
        return !action->isEnabled() || action->isSeparator() || leaves_the_studio(*action) ||
               !menu.rect().contains(menu.actionGeometry(action));
    });
    if (actions.isEmpty() || dice_.chance(0.1)) return press(menu, Qt::Key_Escape);
    QAction* action = one_of(actions);
    menu.setActiveAction(action);
    announce("choose '" + action->text() + "'", menu);
    if (QApplication::activePopupWidget() == &menu) QTest::keyClick(&menu, Qt::Key_Return);
}

void RandomHand::name_a_file(QFileDialog& dialog) {
    const QString name = dialog.acceptMode() == QFileDialog::AcceptSave ? "file" + QString::number(gestures_)
                                                                        : one_of(folder_.entryList(QDir::Files));
    announce("name " + name, dialog);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath(name));
    static_cast<QDialog&>(dialog).accept();
}

void RandomHand::work(QWidget& dialog) {
    if (auto* menu = qobject_cast<QMenu*>(&dialog)) return choose_from(*menu);
    if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) return name_a_file(*chooser);
    if (qobject_cast<QMessageBox*>(&dialog) != nullptr) {
        auto* button = any<QAbstractButton>(dialog);
        announce("answer", *button);
        return button->click();
    }
    if (dice_.chance(0.85)) return poke(dialog);
    announce("close", dialog);
    const QPointer<QWidget> closing = &dialog;
    // The first attempt only cancels a running export.
    if (!QTest::qWaitFor([&] { return !closing || closing->close(); }, 120'000)) qFatal("the dialog does not close");
}

void RandomHand::finish_dialogs() {
    QTest::qWait(0);
    while (QWidget* dialog = open_dialog()) {
        work(*dialog);
        QTest::qWait(0);
    }
    if (window_.isActiveWindow()) return;
    window_.activateWindow();  // there is no window manager to do it
    if (!QTest::qWaitForWindowActive(&window_, 60'000)) qFatal("the window does not get the focus back");
}

// A dialog with an event loop of its own keeps the gesture that opened it from returning. Each look has a timer of
// its own, since a timer does not fire again within its slot.
void RandomHand::look_for_blocking_dialog() {
    QTimer::singleShot(5, this, &RandomHand::look_for_blocking_dialog);
    QWidget* dialog = open_dialog();
    const int level = QThread::currentThread()->loopLevel();
    if (dialog == nullptr || level <= loop_level_) return;
    if (!dialog->isModal() && dialog->windowType() != Qt::Popup) return;
    const int outer = std::exchange(loop_level_, level);
    work(*dialog);
    loop_level_ = outer;
}

}  // namespace oscilla::test
