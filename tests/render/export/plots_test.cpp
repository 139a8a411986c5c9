#include "core/playback/plots.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "core/charts/plot_chart.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "render/export/run/replay.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

std::vector<Chart> charts_exported(const Document& document, ExportFormat format) {
    ExportRequest request = plain_request(plant_from(document));
    request.format = format;
    request.plots = plots_of(*request.plant);
    const ExportProgress progress;
    Replay replay(request, {0, request.to}, progress);
    replay.seek(0);
    return replay.charts(true);
}

TEST(Plots, ACoordinateHasItsBodysColourInEveryExample) {
    for (const Example& example : examples()) {
        const SharedPlant plant = plant_from(load_model("example:" + std::string(example.name)));
        const std::vector<int> colours = part_colours(*plant->document);
        const Track run{.instant = observe(plant, 0, plant->start)};
        for (const Plot& plot : plots_of(*plant)) {
            const Chart chart = plot_chart(plot, {run});
            std::vector<int> parts;
            for (std::size_t k = 0; k < plot.curves.size() && plot.kind == PlotKind::time; ++k) {
                const Signal signal = plant->system->signal(plot.curves[k]);
                if (signal.kind == SignalKind::coordinate && std::ranges::count(parts, signal.part) == 0) {
                    EXPECT_EQ(chart.curves[k].colour, colours[signal.part]) << example.name << ' ' << plot.curves[k];
                }
                parts.push_back(signal.part);
            }
        }
    }
}

TEST(Plots, TheEnergiesOfASmallSwingCountFromTheLowestPoint) {
    const Document pendulum = document_from(R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 1, "com": 1, "inertia": 0, "mass": 1, "start": 0.05}])");
    const double energy = 9.81 * (1 - std::cos(0.05));
    const Chart shown = charts_exported(pendulum, ExportFormat::png).at(1);
    for (const Curve& curve : shown.curves) EXPECT_NEAR(std::ranges::max(curve.y), energy, 0.01 * energy);
    EXPECT_THAT(plain_text(shown.curves.at(1).name), testing::StartsWith("potential − V"));
    EXPECT_NEAR(charts_exported(pendulum, ExportFormat::csv).at(1).curves.at(1).y.at(0), energy - 9.81, 1e-9);
}

TEST(Plots, MomentaAndContactsHaveTheirSymbolsAndUnits) {
    Document ball = load_model("example:bowling-ball");
    ball.plots = {{PlotKind::time, {"momentum.x", "momentum.y"}},
                  {PlotKind::time, {"momentum.angular"}},
                  {PlotKind::phase, {"lane.gap", "lane.friction"}}};
    const std::vector<Chart> charts = charts_exported(ball, ExportFormat::png);
    EXPECT_EQ(charts.at(0).curves.at(0).name, name_notation("p_x"));
    EXPECT_EQ(charts.at(0).curves.at(1).name, name_notation("p_y"));
    EXPECT_EQ(charts.at(1).curves.at(0).name, name_notation("L"));
    EXPECT_THAT((std::vector{charts[0].y.unit, charts[1].y.unit, charts.at(2).x.unit, charts[2].y.unit}),
                testing::ElementsAre("N·s", "N·m·s", "m", "N"));
    const Document namesake = document_from(R"("plots": [{"type": "time", "signals": ["momentum.x"]}],
        "parts": [{"id": "momentum", "type": "mass", "at": [0, 0], "mass": 1, "coordinate": "q"}])");
    EXPECT_EQ(plain_text(charts_exported(namesake, ExportFormat::png).at(0).curves.at(0).name), "momentum.x");
}

TEST(Plots, OnlyAFilmHasAPaleFuture) {
    EXPECT_EQ(charts_exported(load_model("example:two-mass"), ExportFormat::png).at(0).dim_from, std::nullopt);
    EXPECT_EQ(charts_exported(load_model("example:two-mass"), ExportFormat::mp4).at(0).dim_from, 0.0);
}

}  // namespace

}  // namespace oscilla::test
