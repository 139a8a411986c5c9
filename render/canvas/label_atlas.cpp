#include "render/canvas/label_atlas.h"

#include <QPainter>

#include "render/style/lettering.h"

namespace oscilla {

std::optional<LabelAtlas::Entry> LabelAtlas::find(const Notation& text, double size) {
    QByteArray key = QByteArray::number(size, 'g', 4);
    for (const Glyphs& glyphs : text) {
        key += static_cast<char>(1 + (glyphs.italic ? 1 : 0) + 2 * (glyphs.level + 1) + 6 * glyphs.dots);
        key += glyphs.text.c_str();
    }
    if (const auto known = entries_.constFind(key); known != entries_.constEnd()) return *known;

    const QRectF bounds = notation_bounds(text, size);
    const int margin = 2 + static_cast<int>(0.3 * size);  // for dots, descenders and the slant
    const QSize room(std::min(static_cast<int>(bounds.width()) + 2 * margin, side),
                     static_cast<int>(bounds.height()) + 2 * margin);
    if (next_.x() + room.width() > side) next_ = {0, next_.y() + std::exchange(shelf_height_, 0)};
    if (next_.y() + room.height() > side) return std::nullopt;
    const QRect place(next_, room);
    next_.rx() += room.width();
    shelf_height_ = std::max(shelf_height_, room.height());

    const QPointF start(margin, margin - std::round(bounds.top()));
    QImage tile(room, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    {
        QPainter painter(&tile);
        draw_notation(painter, start, text, size, Qt::black);
    }
    QPainter painter(&image_);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(place.topLeft(), tile);
    changed_ |= place;
    return *entries_.insert(key, {place, start + bounds.center()});
}

void LabelAtlas::clear() {
    entries_.clear();
    next_ = {};
    shelf_height_ = 0;
}

}  // namespace oscilla
