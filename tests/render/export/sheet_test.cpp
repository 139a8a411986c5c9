#include "render/export/output/sheet.h"

#include <QPainter>
#include <cmath>

#include <gmock/gmock.h>

#include "render/charts/paint_chart.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

const Sheet sample_sheet{{600, 400}, 16};

void paint_sample_chart(QPainter& painter) {
    Curve curve{.name = name_notation("phi1_dot"), .style = CurveStyle::dashed, .marker = Vec2{1, 1}};
    for (int i = 0; i <= 100; ++i) {
        curve.x.push_back(i / 10.0);
        curve.y.push_back(std::sin(i / 10.0));
    }
    const ColourMap map{2, 2, {0, NAN, NAN, 1}, 5, 10, -1, 1, {name_notation("T"), "°C"}};
    const Chart chart{.x = {name_notation("t"), "s"}, .curves = {curve}, .map = map, .title = "<b>50% & $x_1$"};
    paint_chart(painter, QRectF(QPointF(), sample_sheet.size), chart, light_theme(), sample_sheet.text_size);
    painter.setClipRect(100, 100, 50, 50);
    painter.fillRect(0, 0, 600, 400, Qt::red);
}

/// The largest difference in brightness between blocks of 8 × 8 pixels, which smoothing does not change much.
int block_difference(const std::string& png) {
    QImage ours;
    paint_pixels(ours, sample_sheet, paint_sample_chart);
    const QImage theirs(QString::fromStdString(png));
    if (theirs.size() != ours.size()) return 255;
    const auto blocks = [](const QImage& image) {
        return image.scaled(image.size() / 8, {}, Qt::SmoothTransformation);
    };
    const QImage a = blocks(ours);
    const QImage b = blocks(theirs);
    int worst = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            worst = std::max(worst, std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))));
    }
    return worst;
}

TEST(Sheet, AnotherProgramDrawsTheSvgAsWeDrawThePixels) {
    const test::ScratchFolder folder;
    const QByteArray svg = svg_of(sample_sheet, "<b>50% & $x_1$\x01", paint_sample_chart);
    const test::Outcome drawn =
        test::run_command({"rsvg-convert", "-o", folder.path("a.png"), folder.write("a.svg", svg.toStdString())});
    ASSERT_EQ(drawn.status, 0) << drawn.err;
    EXPECT_LT(block_difference(folder.path("a.png")), 40);
    EXPECT_TRUE(svg.contains("<title>&lt;b&gt;50% &amp; $x_1$</title>"));
    EXPECT_FALSE(svg.contains("font"));
}

TEST(Sheet, AnotherProgramDrawsThePdfAsWeDrawThePixelsAndFindsItsText) {
    const test::ScratchFolder folder;
    const std::string pdf = folder.write("a.pdf", pdf_of(sample_sheet, "", paint_sample_chart).toStdString());
    ASSERT_EQ(test::run_command({"pdftoppm", "-png", "-singlefile", "-r", "96", pdf, folder.path("a")}).status, 0);
    EXPECT_LT(block_difference(folder.path("a.png")), 60);
    EXPECT_THAT(test::run_command({"pdftotext", pdf, "-"}).out, testing::HasSubstr("<b>50% & $x_1$"));
}

TEST(Sheet, APaperColumnIs85MillimetresWide) {
    const test::ScratchFolder folder;
    const std::string pdf = folder.write("a.pdf", pdf_of(Sheet::paper_column(), "", [](QPainter&) {}).toStdString());
    EXPECT_THAT(test::run_command({"pdfinfo", pdf}).out, testing::HasSubstr("241 x 171 pts"));  // 85 mm is 240.9 pt
}

}  // namespace
}  // namespace oscilla
