#pragma once

#include <QDir>
#include <QPointer>
#include <QWidget>
#include <algorithm>
#include <functional>
#include <vector>

#include "tests/support/random_tree.h"

class QFileDialog;
class QMenu;

namespace oscilla::test {

/// A user who knows nothing of Oscilla, and works whatever control, menu or dialog is there with real mouse and key
/// events. Each gesture is printed before it is made, so that it is known even after a crash.
class RandomHand : public QObject {
public:
    /// All files that dialogs ask for lie in `folder`.
    RandomHand(std::uint32_t seed, QWidget& window, const QString& folder);

    [[nodiscard]] int gestures() const { return gestures_; }
    Dice& dice() { return dice_; }

    template <class Items>
    auto one_of(const Items& items) {
        return *(std::begin(items) + static_cast<std::ptrdiff_t>(dice_.below(std::size(items))));
    }

    /// One that can be worked, scrolled into view. Null if there is none.
    template <class Widget>
    Widget* any(const QWidget& within) {
        QList<Widget*> all = within.findChildren<Widget*>();
        all.removeIf([&](const QWidget* widget) { return !is_workable(*widget, within); });
        if (all.isEmpty()) return nullptr;
        Widget* chosen = one_of(all);
        reveal(*chosen);
        return chosen;
    }

    /// In the pixels of its window.
    QPoint somewhere_on(const QWidget& widget);

    /// Presses, moves and lets go, in the pixels of `widget`'s window. Now and then a key is pressed half-way.
    void drag(const QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {},
              Qt::MouseButton button = Qt::LeftButton);
    void click(const QWidget& widget, QPoint where, Qt::KeyboardModifiers keys = {},
               Qt::MouseButton button = Qt::LeftButton);
    void wheel(const QWidget& widget);
    void press(const QWidget& widget, QKeyCombination key);
    void press_any_key(const QWidget& widget);
    /// A sound, extreme or senseless text.
    void type_into(QWidget& field);
    /// Whatever suits any one control.
    void poke(const QWidget& within);
    /// Works menus and dialogs until none is open.
    void finish_dialogs();

private:
    static bool is_workable(const QWidget& widget, const QWidget& within);
    static void reveal(QWidget& widget);
    void announce(const QString& what, const QWidget& widget);
    [[nodiscard]] QWidget* open_dialog() const;
    void work(QWidget& dialog);
    void choose_from(QMenu& menu);
    void name_a_file(QFileDialog& dialog);
    void look_for_blocking_dialog();

    std::uint32_t seed_;
    Dice dice_;
    QWidget& window_;
    QDir folder_;
    int gestures_ = 0;
    int loop_level_ = 0;  ///< of the event loop that the hand is busy in
};

}  // namespace oscilla::test
