#pragma once

#include <QPointer>
#include <QWidget>

class QKeyEvent;

namespace oscilla {

/// Makes the window of `host` work without a pointer. Tab goes in reading order, however late a panel was made.
/// While the keys move the focus, a ring shows it, and Space and Enter belong to the control inside the ring.
/// A widget with the property `ringless` gets none.
class KeyboardAccess : public QObject {
public:
    explicit KeyboardAccess(QWidget& host);

    /// Moves the focus into the next of these (`step` 1) or the one before (−1), to where it last was in there.
    void enter_next(const QList<QWidget*>& regions, int step);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool take_key(QWidget& focus, const QKeyEvent& key);
    void tab(int step);
    void place_ring();

    QWidget& host_;
    QPointer<QWidget> ring_;
    QPointer<QWidget> last_stop_;
    bool by_keys_ = false;
    bool ring_is_due_ = false;
};

}  // namespace oscilla
