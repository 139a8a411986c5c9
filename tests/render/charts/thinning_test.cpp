#include "render/charts/thinning.h"

#include <QLineF>
#include <cmath>
#include <random>

#include <gmock/gmock.h>

namespace oscilla {
namespace {

const Projection unit_square{{0, 0, 100, 100}, {0, 1}, {0, 1}};

double distance_to_lines(QPointF point, const std::vector<QPolygonF>& lines) {
    double least = INFINITY;
    for (const QPolygonF& line : lines) {
        for (qsizetype i = 1; i < line.size(); ++i) {
            const QPointF step = line[i] - line[i - 1];
            const double along =
                QPointF::dotProduct(point - line[i - 1], step) / (QPointF::dotProduct(step, step) + 1e-30);
            least = std::min(least, QLineF(point, line[i - 1] + std::clamp(along, 0.0, 1.0) * step).length());
        }
    }
    return least;
}

TEST(Thinning, OneSpikeAmongManySamplesSurvives) {
    Curve curve;
    for (int i = 0; i <= 100000; ++i) {
        curve.x.push_back(i / 1e5);
        curve.y.push_back(i == 31415 ? 0.9 : 0.5);
    }
    const std::vector<QPolygonF> lines = thinned_line(curve, unit_square, 1);
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_LT(lines[0].size(), 10);
    EXPECT_NEAR(lines[0].boundingRect().top(), 10, 1e-9);
}

TEST(Thinning, ARandomWalkStaysWithinAPixelAndInsideTheArea) {
    std::mt19937 random(2);
    std::normal_distribution<double> normal;
    for (const double stride : {0.002, 0.02, 0.5}) {
        Curve curve{.x = {0.5}, .y = {0.5}};
        for (int i = 0; i < 500; ++i) {
            curve.x.push_back(0.05 + 0.9 * curve.x.back() + 0.3 * stride * normal(random));
            curve.y.push_back(0.05 + 0.9 * curve.y.back() + stride * normal(random));
        }
        const std::vector<QPolygonF> lines = thinned_line(curve, unit_square, 1);
        for (const QPolygonF& line : lines) {
            for (const QPointF& point : line) EXPECT_TRUE(QRectF(-0.1, -0.1, 100.2, 100.2).contains(point));
        }
        for (std::size_t i = 0; i < curve.x.size(); ++i) {
            const QPointF point = unit_square.position_of({curve.x[i], curve.y[i]});
            EXPECT_TRUE(!unit_square.area.contains(point) || distance_to_lines(point, lines) < 1.2) << i;
        }
    }
}

TEST(Thinning, GapsAndValuesWithoutALogarithmBreakTheLine) {
    const Curve curve{.x = {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7}, .y = {1, 2, NAN, 3, 4, 0, 5, 6}};
    EXPECT_EQ(thinned_line(curve, {{0, 0, 100, 100}, {0, 1}, {0, 1, true}}, 1).size(), 3U);
}

TEST(Thinning, ALineToAFarValueIsCutAtTheEdge) {
    const std::vector<QPolygonF> lines = thinned_line({.x = {0, 0.5, 1}, .y = {1e200, 0.5, 1.5}}, unit_square, 1);
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_LT(QLineF(lines[0].front(), {50, 0}).length(), 0.02);
    EXPECT_LT(QLineF(lines[0].back(), {75, 0}).length(), 0.02);
}

}  // namespace
}  // namespace oscilla
