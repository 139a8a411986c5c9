#pragma once

#include <QHash>
#include <QImage>
#include <optional>
#include <utility>

#include "core/formula/notation.h"

namespace oscilla {

/// Labels drawn once into one image of coverage, from which OpenGL takes them frame after frame.
class LabelAtlas {
public:
    static constexpr int side = 2048;
    /// A larger label is drawn at this size and enlarged.
    static constexpr double largest_size = 160;

    struct Entry {
        QRect place;     ///< in the image
        QPointF centre;  ///< of the label, from that place's corner
    };

    /// `size` is the em in device pixels. Not set if there is no room left.
    std::optional<Entry> find(const Notation& text, double size);
    void clear();

    [[nodiscard]] const QImage& image() const { return image_; }
    /// The rows that have changed since the last call; empty if none.
    QRect take_changes() { return std::exchange(changed_, {}); }

private:
    QImage image_{side, side, QImage::Format_Alpha8};
    QHash<QByteArray, Entry> entries_;
    QPoint next_;
    int shelf_height_ = 0;
    QRect changed_;
};

}  // namespace oscilla
