#include <QLabel>
#include <QScreen>

#include "render/canvas/scene_painter.h"
#include "tests/widgets/studio_driver.h"

namespace oscilla::test {
namespace {

class BackEnds : public Studio {
protected:
    /// The share of the inked pixels in which the screen and QPainter's picture differ clearly. Both are reduced
    /// first, since the two may round a label to different pixels.
    double mismatch() {
        const int drawn = canvas().surface().pictures_drawn();
        playback().seek(1);
        settle();
        wait_until([&] { return canvas().surface().pictures_drawn() > drawn; });
        QTest::qWait(100);
        const QRect area(canvas().mapToGlobal(QPoint()), canvas().size());
        const auto reduced = [&](const QImage& image) {
            return image.scaled(area.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage seen =
            reduced(window().screen()->grabWindow(0, area.x(), area.y(), area.width(), area.height()).toImage());
        const QImage wanted = reduced(scene_image(canvas().model_scene(), canvas().camera(), workspace().theme()));
        int inked = 0;
        int different = 0;
        for (int y = 0; y < wanted.height(); ++y) {
            for (int x = 0; x < wanted.width(); ++x) {
                const QColor a = seen.pixelColor(x, y);
                const QColor b = wanted.pixelColor(x, y);
                inked += b != workspace().theme().paper ? 1 : 0;
                different += std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                                       std::abs(a.blue() - b.blue())}) > 48
                                 ? 1
                                 : 0;
            }
        }
        return inked > 300 ? 1.0 * different / inked : 1;
    }
};

TEST_F(BackEnds, OpenGlAndQPainterDrawTheSamePicture) {
    for (const char* example : {"example:two-mass", "example:double-pendulum", "example:heat-rod"}) {
        open(example);
        EXPECT_LT(mismatch(), 0.01) << example;
        EXPECT_TRUE(canvas().surface().uses_opengl());
    }
}

TEST_F(BackEnds, WithoutOpenGlTheCanvasFallsBackAndSaysSo) {
    qputenv("OSCILLA_NO_OPENGL", "1");
    open("example:two-mass");
    qunsetenv("OSCILLA_NO_OPENGL");
    EXPECT_LT(mismatch(), 0.01);
    EXPECT_FALSE(canvas().surface().uses_opengl());
    EXPECT_THAT(find<QLabel>("renderer").text().toStdString(), testing::HasSubstr("QPainter"));
}

}  // namespace
}  // namespace oscilla::test
