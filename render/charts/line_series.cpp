#include "render/charts/line_series.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

namespace oscilla {
namespace {

/// Qt takes microseconds for each segment and each row of pixels that it crosses. Beyond about a millisecond's worth,
/// `draw_curve_strokes` does it all.
bool are_light(std::span<const CurveStroke> lines) {
    constexpr std::size_t most_series = 16;
    constexpr double most_work = 2500;
    double work = 0;
    for (const CurveStroke& line : lines) {
        for (qsizetype i = 1; i < line.points.size() && work <= most_work; ++i)
            work += 8 + std::abs(line.points[i].y() - line.points[i - 1].y());
    }
    return lines.size() <= most_series && work <= most_work;
}

}  // namespace

/// A bare chart whose values are the painter's own coordinates: ticks, labels and scales are ours.
struct LineSeries::Plot {
    QGraphicsScene scene;
    QChart* chart = new QChart;  ///< the scene owns the chart, and that its axes and series
    QValueAxis* x = new QValueAxis(chart);
    QValueAxis* y = new QValueAxis(chart);
    std::vector<QLineSeries*> series;
    QRectF box;

    Plot() {
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene.addItem(chart);
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        chart->setMargins({});
        chart->layout()->setContentsMargins(0, 0, 0, 0);
        x->hide();
        y->hide();
        y->setReverse(true);
        chart->addAxis(x, Qt::AlignBottom);
        chart->addAxis(y, Qt::AlignLeft);
    }

    void grow_to(std::size_t count) {
        while (series.size() < count) {
            series.push_back(new QLineSeries(chart));
            chart->addSeries(series.back());
            series.back()->attachAxis(x);
            series.back()->attachAxis(y);
            box = {};
        }
    }

    void fit(const QRectF& wanted) {
        if (box == wanted) return;
        box = wanted;
        scene.setSceneRect(box);
        chart->setGeometry(box);
        chart->setPlotArea({QPointF(), box.size()});
        x->setRange(box.left(), box.right());
        y->setRange(box.top(), box.bottom());
        chart->layout()->activate();
    }
};

LineSeries::LineSeries() : plot_(std::make_unique<Plot>()) {}
LineSeries::~LineSeries() = default;

void LineSeries::draw(QPainter& painter, const QRectF& box, std::span<const CurveStroke> strokes, int em) {
    // A series knows no gaps, and a scatter series makes an item of each point. So marks are drawn on top.
    const auto lines =
        static_cast<std::size_t>(std::ranges::find_if_not(strokes, &CurveStroke::is_line) - strokes.begin());
    const std::size_t count = are_light(strokes.first(lines)) ? lines : 0;
    plot_->grow_to(count);
    plot_->fit(box);
    for (std::size_t i = 0; i < plot_->series.size(); ++i) {
        QLineSeries& series = *plot_->series[i];
        if (series.isVisible() != (i < count)) series.setVisible(i < count);
        if (i >= count) continue;
        if (series.pen() != strokes[i].pen) series.setPen(strokes[i].pen);
        if (series.points() != strokes[i].points) series.replace(strokes[i].points);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (count > 0) plot_->scene.render(&painter, box, box);
    draw_curve_strokes(painter, strokes.subspan(count), em);
}

}  // namespace oscilla
