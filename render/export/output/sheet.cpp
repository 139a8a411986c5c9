#include "render/export/output/sheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <algorithm>
#include <cmath>

#include "render/export/output/svg_recorder.h"

namespace oscilla {
namespace {

void paint_vectors(QPaintDevice& device, const Sheet& sheet, const Painting& painting) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::LosslessImageRendering);  // or a PDF would store a heat map as JPEG
    if (!sheet.transparent) painter.fillRect(QRectF(QPointF(), sheet.size), sheet.theme().paper);
    painting(painter);
}

QSizeF size_in_points(const Sheet& sheet) { return QSizeF(sheet.size) * 72 / sheet.dots_per_inch; }

}  // namespace

Sheet Sheet::of_size(QSize size) {
    return {size, std::max(11.0, std::round(std::sqrt(size.width() * size.height()) / 44))};
}

Sheet Sheet::slide() { return {{1920, 1080}, 34, 144}; }

Sheet Sheet::paper_column() { return {{2008, 1418}, 8 * 600.0 / 72, 600}; }

void paint_pixels(QImage& image, const Sheet& sheet, const Painting& painting) {
    const QImage::Format format = sheet.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
    if (image.size() != sheet.size || image.format() != format) image = QImage(sheet.size, format);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(sheet.transparent ? QColor(Qt::transparent) : sheet.theme().paper);
    {
        QPainter painter(&image);
        painting(painter);
    }
    image.setDotsPerMeterX(qRound(sheet.dots_per_inch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
}

QByteArray png_of(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) throw std::bad_alloc();
    return buffer.data();
}

QByteArray svg_of(const Sheet& sheet, const QString& title, const Painting& painting) {
    SvgRecorder recorder(sheet.size);
    paint_vectors(recorder, sheet, painting);
    const QSizeF points = size_in_points(sheet);
    QByteArray text =
        QStringLiteral(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%1pt\" height=\"%2pt\" viewBox=\"0 0 %3 %4\" ")
            .arg(points.width())
            .arg(points.height())
            .arg(sheet.size.width())
            .arg(sheet.size.height())
            .toUtf8();
    text += QByteArray(svg_defaults) + ">\n<title>" + markup_text(title) + "</title>\n" + recorder.definitions();
    for (const QByteArray& element : recorder.take_elements()) text += element + '\n';
    return text + "</svg>\n";
}

void set_up_pdf(QPdfWriter& writer, const Sheet& sheet, const QString& title) {
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Oscilla"));
    writer.setResolution(sheet.dots_per_inch);
    const QSizeF points = size_in_points(sheet);
    const QSizeF whole(std::ceil(points.width() - 0.01), std::ceil(points.height() - 0.01));
    writer.setPageLayout({QPageSize(whole, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
}

QByteArray pdf_of(const Sheet& sheet, const QString& title, const Painting& painting) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    set_up_pdf(writer, sheet, title);
    paint_vectors(writer, sheet, painting);
    return buffer.data();
}

}  // namespace oscilla
