#include "render/charts/line_raster.h"

#include <QImage>
#include <QPainter>
#include <cmath>
#include <functional>
#include <numbers>

#include <gmock/gmock.h>

namespace oscilla {
namespace {

QImage line_picture(const std::function<void(QPainter&)>& paint, double pixel_ratio = 1) {
    QImage image(QSize(200, 100) * pixel_ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(3.25, -2);
    paint(painter);
    return image;
}

double inked_area(const CurveStroke& line) {
    const QImage image = line_picture([&](QPainter& painter) { draw_lines_as_pixels(painter, {&line, 1}); });
    double area = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) area += 1 - qRed(image.pixel(x, y)) / 255.0;
    }
    return area;
}

TEST(LineRaster, ALineCoversItsLengthTimesItsWidthInAnyDirection) {
    for (double angle = 0; angle < 6.3; angle += 0.19) {
        const QPointF half = 40 * QPointF(std::cos(angle), std::sin(angle));
        const CurveStroke line{QList{QPointF(100, 50) - half, QPointF(100, 50) + half}, QPen(Qt::black, 2)};
        EXPECT_NEAR(inked_area(line), 80 * 2 + std::numbers::pi, 3) << angle;
    }
}

TEST(LineRaster, DashesRunOnThroughTheJoints) {
    CurveStroke line{{}, QPen(Qt::black, 2), CurveStyle::dashed};
    line.pen.setDashPattern({3, 5});
    for (double x = 10; x < 169; x += 0.7) line.points.append({x, 50});
    EXPECT_NEAR(inked_area(line), 10 * (6 * 2 + std::numbers::pi), 5);
}

TEST(LineRaster, ItDrawsWhatQPainterDraws) {
    std::vector<CurveStroke> lines;
    for (const Qt::GlobalColor colour : {Qt::blue, Qt::red}) {
        lines.push_back({{}, QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)});
        for (int x = -20; x < 220; x += 2)
            lines.back().points.append({1.0 * x, 50 + 55 * std::sin(x * 0.01 * int{colour})});
    }
    for (const double ratio : {1.0, 2.0}) {
        const QImage found = line_picture([&](QPainter& painter) { draw_lines_as_pixels(painter, lines); }, ratio);
        const QImage wanted = line_picture(
            [&](QPainter& painter) {
                for (const CurveStroke& line : lines) {
                    painter.setPen(line.pen);
                    painter.drawPolyline(line.points);
                }
            },
            ratio);
        int worst = 0;
        for (qsizetype k = 0; k < found.sizeInBytes(); ++k)
            worst = std::max(worst, std::abs(found.constBits()[k] - wanted.constBits()[k]));
        EXPECT_LT(worst, 80) << ratio;
    }
}

}  // namespace
}  // namespace oscilla
