#include "widgets/panels/keyboard_access.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>
#include <algorithm>
#include <map>
#include <utility>

namespace oscilla {
namespace {

constexpr int ring_width = 2;

/// It lies outside its control, since nothing can be painted over the canvas.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* parent) : QWidget(parent) {
        setObjectName("focus_ring");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        setMask(QRegion(rect()) - rect().adjusted(ring_width, ring_width, -ring_width, -ring_width));
    }
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), palette().link()); }
};

bool is_tab_stop(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr && widget.isEnabled() &&
           widget.isVisible();
}

/// Row by row from the top, and in a row from the left. A row holds what is level with its first.
void collect_tab_stops(QWidget& widget, QList<QWidget*>& stops) {
    if (is_tab_stop(widget)) stops.append(&widget);
    QList<QWidget*> inner = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    inner.removeIf(
        [](const QWidget* one) { return !one->isVisible() || one->isWindow() || one->objectName() == "focus_ring"; });
    std::stable_sort(inner.begin(), inner.end(), [](const QWidget* a, const QWidget* b) { return a->y() < b->y(); });
    for (auto first = inner.begin(); first != inner.end();) {
        const QRect row = (*first)->geometry();
        const auto end = std::find_if(first + 1, inner.end(), [&](const QWidget* one) {
            return one->y() > row.center().y() && one->geometry().center().y() > row.bottom();
        });
        std::stable_sort(first, end, [](const QWidget* a, const QWidget* b) { return a->x() < b->x(); });
        for (; first != end; ++first) collect_tab_stops(**first, stops);
    }
}

QList<QWidget*> tab_stops(QWidget& widget) {
    QList<QWidget*> stops;
    collect_tab_stops(widget, stops);
    return stops;
}

void scroll_into_view(QWidget& widget) {
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&widget, 0, 12);
    }
}

/// From a button to the nearest control of its group that lies straight ahead. False if the key is no arrow.
bool follow_arrow(const QWidget& button, int key) {
    static const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!arrows.contains(key)) return false;
    const QPoint way = arrows.at(key);
    const QPoint from = button.geometry().center();
    QWidget* nearest = nullptr;
    int least = QWIDGETSIZE_MAX;
    for (QWidget* other : button.parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const int ahead = QPoint::dotProduct(other->geometry().center() - from, way);
        if (ahead <= 0 || ahead >= least || !is_tab_stop(*other) || !other->geometry().contains(from + ahead * way))
            continue;
        nearest = other;
        least = ahead;
    }
    if (nearest != nullptr) nearest->setFocus(Qt::TabFocusReason);
    return true;
}

bool has_use_for_space(const QWidget& widget) {
    const auto* list = qobject_cast<const QAbstractItemView*>(&widget);
    return qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
           qobject_cast<const QComboBox*>(&widget) != nullptr ||
           (list != nullptr && list->currentIndex().data(Qt::CheckStateRole).isValid());
}

}  // namespace

KeyboardAccess::KeyboardAccess(QWidget& host) : QObject(&host), host_(host) { qApp->installEventFilter(this); }

bool KeyboardAccess::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType()) return false;
    auto* widget = static_cast<QWidget*>(watched);
    switch (event->type()) {
        case QEvent::KeyPress:
        case QEvent::ShortcutOverride:
            if (!widget->hasFocus() || !take_key(*widget, *static_cast<QKeyEvent*>(event))) return false;
            event->accept();
            return true;
        case QEvent::MouseButtonPress: by_keys_ = false; break;
        case QEvent::FocusIn: {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            const bool is_stepped_to = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
            if (is_tab_stop(*widget)) last_stop_ = widget;
            if (is_stepped_to && by_keys_) scroll_into_view(*widget);
            break;
        }
        case QEvent::FocusOut:
        case QEvent::Move:
        case QEvent::Resize: break;
        default: return false;
    }
    const bool has_ring = by_keys_ || (ring_ && ring_->isVisible());
    if (has_ring && widget != ring_ && !std::exchange(ring_is_due_, true))
        QTimer::singleShot(0, this, &KeyboardAccess::place_ring);
    return false;
}

bool KeyboardAccess::take_key(QWidget& focus, const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
    const bool is_tab = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
    by_keys_ = by_keys_ || is_tab;
    if (focus.window() != host_.window()) return false;
    if (key.type() == QEvent::ShortcutOverride)
        return key.key() == Qt::Key_Space && by_keys_ && has_use_for_space(focus);
    if (is_tab) {
        tab(key.key() == Qt::Key_Backtab || key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        return true;
    }
    auto* button = qobject_cast<QAbstractButton*>(&focus);
    if (button == nullptr) return false;
    if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) return follow_arrow(*button, key.key());
    if (auto* tool = qobject_cast<QToolButton*>(button); tool != nullptr && tool->menu() != nullptr) {
        tool->showMenu();
    } else {
        button->click();
    }
    return true;
}

void KeyboardAccess::tab(int step) {
    const QList<QWidget*> stops = tab_stops(*host_.window());
    if (stops.isEmpty()) return;
    qsizetype now = stops.indexOf(last_stop_);
    if (now < 0 && step < 0) now = 0;
    stops[(now + step + stops.size()) % stops.size()]->setFocus(step > 0 ? Qt::TabFocusReason : Qt::BacktabFocusReason);
}

void KeyboardAccess::enter_next(const QList<QWidget*>& regions, int step) {
    by_keys_ = true;
    const QWidget* focus = QApplication::focusWidget();
    const qsizetype count = regions.size();
    const qsizetype now =
        std::ranges::find_if(regions, [&](const QWidget* one) { return one->isAncestorOf(focus); }) - regions.begin();
    for (qsizetype k = 1; k <= count; ++k) {
        QWidget& region = *regions[((now == count && step > 0 ? -1 : now) + k * step + count) % count];
        const QList<QWidget*> stops = tab_stops(region);
        if (stops.isEmpty()) continue;
        (stops.contains(region.focusWidget()) ? region.focusWidget() : stops.front())->setFocus(Qt::TabFocusReason);
        return;
    }
}

void KeyboardAccess::place_ring() {
    ring_is_due_ = false;
    const QWidget* focus = QApplication::focusWidget();
    const bool shows = by_keys_ && focus != nullptr && !focus->isWindow() && !focus->property("ringless").toBool();
    if (ring_ && (!shows || ring_->window() != focus->window())) delete ring_;
    if (!shows) return;
    QWidget* window = focus->window();
    QRect seen = window->rect();
    for (const QWidget* outer = focus; outer != window; outer = outer->parentWidget())
        seen &= QRect(outer->mapTo(window, QPoint()), outer->size());
    if (!ring_) ring_ = new FocusRing(window);
    ring_->setGeometry(seen.adjusted(-ring_width, -ring_width, ring_width, ring_width) & window->rect());
    ring_->setVisible(!seen.isEmpty());
    ring_->raise();
}

}  // namespace oscilla
