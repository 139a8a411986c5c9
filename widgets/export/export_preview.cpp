#include "widgets/export/export_preview.h"

#include <QPainter>

namespace oscilla {
namespace {

constexpr QMargins preview_margins(10, 10, 10, 10);

QBrush chequered_brush() {
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(0xb8b8b8);
    tile.setPixel(0, 0, 0xffd8d8d8);
    tile.setPixel(1, 1, 0xffd8d8d8);
    return {tile.scaled(16, 16)};
}

}  // namespace

ExportPreview::ExportPreview(QWidget* parent) : QWidget(parent) {
    setMinimumSize(320, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Preview"));
}

void ExportPreview::set_image(QImage image) {
    image_ = std::move(image);
    text_.clear();
    update();
}

void ExportPreview::set_text(const QString& text) {
    image_ = {};
    text_ = text;
    update();
}

QSize ExportPreview::room() const { return size().shrunkBy(preview_margins) * devicePixelRatio(); }

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor shade = palette().color(QPalette::WindowText);
    shade.setAlpha(28);
    painter.fillRect(rect(), shade);
    const QRect inside = rect().marginsRemoved(preview_margins);
    if (image_.isNull()) {
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, text_);
        return;
    }
    QRect place(QPoint(), image_.size().scaled(inside.size(), Qt::KeepAspectRatio));
    place.moveCenter(inside.center());
    painter.fillRect(place, chequered_brush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, image_);
}

void ExportPreview::resizeEvent(QResizeEvent* /*event*/) { Q_EMIT resized(); }

}  // namespace oscilla
