#include "render/charts/chart_view.h"

#include <QPainter>
#include <QSignalSpy>
#include <QTest>
#include <cmath>

#include <gmock/gmock.h>

#include "render/charts/paint_chart.h"
#include "render/charts/readout.h"

namespace oscilla {
namespace {

/// x = 0, 0.01, …, `until`.
Chart chart_of(double (*function)(double), double until) {
    Curve curve{.name = name_notation("q1")};
    for (int i = 0; i <= std::lround(100 * until); ++i) {
        curve.x.push_back(i / 100.0);
        curve.y.push_back(function(i / 100.0));
    }
    return {.x = {name_notation("t"), "s"}, .y = {{}, "m"}, .curves = {curve}};
}

double plain_sine(double t) { return std::sin(t); }

class ChartViewTest : public testing::Test {
protected:
    ChartViewTest() {
        QFont font = view.font();
        font.setPixelSize(13);
        view.setFont(font);
        view.resize(340, 150);
        view.set_chart(chart_of(plain_sine, 10));
    }

    void mouse(QEvent::Type type, QPointF position, Qt::MouseButton button = Qt::LeftButton) {
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : button, button, {});
        QCoreApplication::sendEvent(&view, &event);
    }

    QColor colour_at(QPointF value) {
        const QPointF position = view.position_of(value);
        return view.grab().toImage().pixelColor(static_cast<int>(position.x()), static_cast<int>(position.y()));
    }

    ChartView view;
};

TEST_F(ChartViewTest, TheCurveIsDrawnWhereItsValuesAreAndTheForecastIsPale) {
    Chart chart = chart_of(plain_sine, 10);
    chart.curves[0].emphasised = true;
    chart.dim_from = 5;
    view.set_chart(chart);
    EXPECT_NEAR(colour_at({2.5, std::sin(2.5)}).red(), light_theme().accent(0).red(), 30);
    EXPECT_THAT(colour_at({8.5, std::sin(8.5)}).red(), testing::AllOf(testing::Gt(120), testing::Lt(190)));
    EXPECT_EQ(colour_at({1.5, -0.7}), light_theme().paper);
}

TEST_F(ChartViewTest, AnExportShowsTheSamePicture) {
    const QImage live = view.grab().toImage();
    QImage exported(live.size(), QImage::Format_RGB32);
    exported.fill(light_theme().paper);
    QPainter painter(&exported);
    paint_chart(painter, exported.rect(), view.chart(), light_theme(), 12);
    int differing = 0;
    for (int y = 0; y < live.height(); ++y) {
        for (int x = 0; x < live.width(); ++x) {
            differing += std::abs(qRed(live.pixel(x, y)) - qRed(exported.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    EXPECT_LT(differing, 20);
}

TEST_F(ChartViewTest, RangesHoldStreamingDataAndSeldomChange) {
    int changes = 0;
    QPointF corner;
    for (int frame = 0; frame < 200; ++frame) {
        view.set_chart(chart_of([](double t) { return t * std::sin(3 * t); }, 5 + frame / 20.0));
        const Curve& curve = view.chart().curves[0];
        EXPECT_TRUE(QRectF(view.rect()).contains(view.position_of({curve.x.back(), curve.y.back()})));
        changes += std::exchange(corner, view.value_at({})) != view.value_at({}) ? 1 : 0;
    }
    EXPECT_LT(changes, 16);
}

TEST_F(ChartViewTest, RangesShrinkOnlyWhenTheDataFillLessThanHalf) {
    const double top = view.position_of({0, 1}).y();
    view.set_chart(chart_of([](double t) { return 0.7 * std::sin(t); }, 10));
    EXPECT_EQ(view.position_of({0, 1}).y(), top);
    view.set_chart(chart_of([](double t) { return 0.1 * std::sin(t); }, 10));
    EXPECT_NEAR(view.position_of({0, 0.1}).y(), top, 0.01);
}

TEST_F(ChartViewTest, TheWheelZoomsAboutThePointerAndADoubleClickUndoesIt) {
    const QPointF pointer = view.position_of({3, 0.5});
    const QPointF other = view.position_of({4, 0});
    QWheelEvent wheel(pointer, pointer, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
    EXPECT_LT(QLineF(view.position_of({3, 0.5}), pointer).length(), 1e-6);
    EXPECT_NEAR(view.position_of({4, 0}).x() - pointer.x(), 1.25 * (other.x() - pointer.x()), 1e-6);
    mouse(QEvent::MouseButtonDblClick, pointer);
    EXPECT_EQ(view.position_of({4, 0}), other);
}

TEST_F(ChartViewTest, AClickPicksTheNearestSampleOrNone) {
    const QSignalSpy picked(&view, &ChartView::picked);
    for (const QPointF value : {QPointF(2, std::sin(2)), QPointF(1.5, -0.7)}) {
        mouse(QEvent::MouseButtonPress, view.position_of(value));
        mouse(QEvent::MouseButtonRelease, view.position_of(value));
    }
    ASSERT_EQ(picked.size(), 2);
    EXPECT_EQ(picked[0][2].toInt(), 200);
    EXPECT_EQ(picked[1][1].toInt(), -1);
    EXPECT_NEAR(picked[1][0].toPointF().x(), 1.5, 1e-9);
}

TEST_F(ChartViewTest, ADragScrubsIfAnyoneListensAndElsePans) {
    const QPointF start = view.position_of({2, 0});
    const QPointF end = view.position_of({6, 0});
    mouse(QEvent::MouseButtonPress, start);
    mouse(QEvent::MouseMove, end);
    EXPECT_NEAR(view.value_at(end).x(), 2, 1e-9);
    view.reset_zoom();
    double time = 0;
    QObject::connect(&view, &ChartView::dragged, [&](QPointF value) { time = value.x(); });
    mouse(QEvent::MouseButtonPress, start);
    mouse(QEvent::MouseMove, end);
    EXPECT_NEAR(time, 6, 1e-9);
}

TEST_F(ChartViewTest, HoveringNamesTheCurveOnce) {
    const QSignalSpy hovered(&view, &ChartView::hovered);
    for (const QPointF value : {QPointF(2, std::sin(2)), QPointF(3, std::sin(3)), QPointF(1.5, -0.7)}) {
        mouse(QEvent::MouseMove, view.position_of(value), Qt::NoButton);
    }
    ASSERT_EQ(hovered.size(), 2);
    EXPECT_EQ(hovered[0][0].toInt(), 0);
    EXPECT_EQ(hovered[1][0].toInt(), -1);
    EXPECT_EQ(plain_text(readout_text(view.chart(), {{0, 0, 100, 100}, {0, 10}, {-1, 1}}, {}, {0, 400})),
              "t = 4 s,  q₁ = −0.757 m");
}

TEST_F(ChartViewTest, EqualScalesKeepACircleRound) {
    Chart chart = chart_of(plain_sine, 10);
    chart.equal_scales = true;
    view.set_chart(chart);
    const QPointF diagonal = view.position_of({1, 1}) - view.position_of({0, 0});
    EXPECT_NEAR(diagonal.x(), -diagonal.y(), 1e-9);
}

TEST_F(ChartViewTest, AColourMapStartsAtTheLowerLeftAndLeavesGapsBlank) {
    view.set_chart({.map = ColourMap{.columns = 2, .rows = 2, .values = {0, 10, NAN, 5}}});
    EXPECT_EQ(colour_at({0.1, 0.1}), heat_colour(0));
    EXPECT_EQ(colour_at({0.9, 0.1}), heat_colour(1));
    EXPECT_EQ(colour_at({0.1, 0.9}), light_theme().paper);
}

TEST_F(ChartViewTest, DegenerateDataStillGiveFiniteAxes) {
    for (const double value : {0.0, -1.0, 5e-324, 1e308, double{NAN}, double{INFINITY}}) {
        for (const bool logarithmic : {false, true}) {
            view.set_chart({.x = {.low = 2, .high = 2},
                            .y = {.logarithmic = logarithmic},
                            .curves = {{.x = {2, 2, value}, .y = {value, value}}},
                            .cursor = value});
            EXPECT_EQ(view.grab().toImage().pixelColor(0, 0), light_theme().paper);
            EXPECT_TRUE(std::isfinite(view.value_at({100, 50}).manhattanLength()));
        }
    }
}

TEST(Readout, AwayFromTheCurvesItReadsTheGraphAtThePointersTime) {
    Chart chart = chart_of(plain_sine, 10);
    const Projection projection{{0, 0, 100, 100}, {0, 10}, {-1, 1}};
    const auto read = [&](QPointF value) { return sample_read(chart, projection, projection.position_of(value), 2); };
    EXPECT_EQ(read({4, 0.9}).point, 400);
    chart.curves.push_back(chart_of([](double) { return 0.5; }, 10).curves[0]);
    EXPECT_EQ(read({4, 0.9}).curve, 1);
    EXPECT_EQ(read({4, -0.4}).curve, 0);
    chart.curves = {{.style = CurveStyle::crosses, .x = {1, 9}, .y = {0, 0}}};
    EXPECT_EQ(read({6, 0.9}).point, 1);
}

}  // namespace
}  // namespace oscilla
