#include <QApplication>
#include <QImage>
#include <cmath>

#include <benchmark/benchmark.h>

#include "render/charts/chart_view.h"

namespace oscilla {
namespace {

/// One frame of a live chart of 340 × 150 pixels: four curves in a window of 10 s that moves on.
void live_chart(benchmark::State& state) {
    const std::int64_t points = state.range(0);
    const auto rate = static_cast<double>(state.range(1));
    ChartView view;
    view.resize(340, 150);
    QImage screen(view.size(), QImage::Format_RGB32);
    Chart chart{.x = {name_notation("t"), "s"}, .y = {{}, "m"}};
    for (int k = 0; k < 4; ++k) {
        Curve curve{.name = name_notation("q" + std::to_string(k + 1)), .colour = k};
        for (std::int64_t i = 0; i < points; ++i) {
            curve.x.push_back(10.5 * static_cast<double>(i) / static_cast<double>(points));
            curve.y.push_back(std::sin(rate * (1 + 0.3 * k) * curve.x.back()) / (1 + k));
        }
        chart.curves.push_back(curve);
    }
    double start = 0;
    for ([[maybe_unused]] auto frame : state) {
        start = std::fmod(start + 0.03, 0.5);
        chart.x.low = start;
        chart.x.high = start + 10;
        chart.cursor = chart.dim_from = start + 7;
        view.set_chart(chart);
        view.render(&screen);
        QApplication::processEvents();
    }
}
BENCHMARK(live_chart)
    ->ArgNames({"points", "rad/s"})
    ->ArgsProduct({{2000, 8000, 100000}, {3, 300}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oscilla
