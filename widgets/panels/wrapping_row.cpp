#include "widgets/panels/wrapping_row.h"

#include <QLabel>
#include <algorithm>

namespace oscilla {

QList<QRect> WrappingRow::wrapped_places(int width) const {
    const int height = sizeHint().height();
    const auto width_of = [&](int index) {
        const QLayoutItem* item = itemAt(index);
        return item->isEmpty() ? 0 : std::min(item->sizeHint().width(), width);
    };
    const auto stays_with_next = [&](int index) {
        if (index + 1 >= count()) return false;
        const auto is_unit = [](const QWidget* widget) {
            return widget != nullptr && widget->property("role") == "unit";
        };
        const QWidget* own = itemAt(index)->widget();
        return (qobject_cast<const QLabel*>(own) != nullptr && !is_unit(own)) || is_unit(itemAt(index + 1)->widget());
    };
    QList<QRect> places;
    QPoint next;
    for (int k = 0; k < count(); ++k) {
        const int own = width_of(k);
        int needed = own;
        for (int last = k; stays_with_next(last); ++last) needed += spacing() + width_of(last + 1);
        if (own > 0 && next.x() > 0 && next.x() + needed > width) next = {0, next.y() + height + spacing()};
        places.append({next, QSize(own, height)});
        if (own > 0) next.rx() += own + spacing();
    }
    return places;
}

int WrappingRow::heightForWidth(int width) const {
    return fits(width) || count() == 0 ? sizeHint().height() : wrapped_places(width).back().bottom() + 1;
}

void WrappingRow::setGeometry(const QRect& room) {
    QHBoxLayout::setGeometry(room);
    if (fits(room.width())) return;
    const QList<QRect> places = wrapped_places(room.width());
    for (int k = 0; k < count(); ++k) itemAt(k)->setGeometry(places[k].translated(room.topLeft()));
}

}  // namespace oscilla
