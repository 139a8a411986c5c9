#include <QApplication>

#include <benchmark/benchmark.h>

#include "core/analysis/reports/findings.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/analysis/responses/time_response.h"
#include "tests/support/models.h"
#include "widgets/analysis/analysis_panel.h"

namespace oscilla {
namespace {

Document damped_chain(int masses) {
    return test::document_from(
        R"~("parameters": {"c": 50}, "inputs": {"F": 1}, "parts": [{"id": "chain", "type": "chain",
        "mass": 2, "stiffness": "c", "damping": 0.05, "force": "F*step(1-i)", "count": )~" +
        std::to_string(masses) + "}]");
}

/// Ten links in a row, with a torque on the last: 20 states that all act on each other.
Document ten_links() {
    Document document = test::document_from(R"("parameters": {"c": 50}, "inputs": {"M": 0.1},
        "parts": [{"id": "p0", "type": "anchor", "at": [0, 0]}, {"id": "turn", "type": "torque", "on": "p10", "value": "M"}])");
    for (int k = 1; k <= 10; ++k) {
        const std::string id = "p" + std::to_string(k);
        const std::string above = "p" + std::to_string(k - 1);
        document.parts.push_back({id, "link", {{"hinge", above}, {"length", 0.3}, {"mass", "c/50"}, {"start", 0.2}}});
        document.parts.push_back({"d" + id, "torsion_damper", {{"from", above}, {"to", id}, {"damping", 0.01}}});
    }
    return document;
}

/// All that the Analysis panel's linear pages compute, for one move of a slider.
void follow_a_slider(benchmark::State& state, Document document) {
    SharedPlant plant = assemble(document);
    for ([[maybe_unused]] auto iteration : state) {
        set_value(document, "c", plant->settings[0] + 0.001);
        plant = assemble(document, plant);
        const LinearModel model = linearise(plant, plant->start);
        const Channel channel(model, 0, 9);
        const Roots roots = find_roots(channel, find_poles(model));
        const double duration = suggested_duration(roots.poles);
        benchmark::DoNotOptimize(find_modes(model));
        benchmark::DoNotOptimize(controllable_states(model) + observable_states(model));
        benchmark::DoNotOptimize(transfer_function(roots.poles, roots.zeros));
        benchmark::DoNotOptimize(frequency_response(channel, roots, suggested_frequencies(roots)));
        benchmark::DoNotOptimize(time_response(channel, duration, suggested_intervals(roots.poles, duration)));
    }
}
BENCHMARK_CAPTURE(follow_a_slider, chain_of_20_states, damped_chain(10))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(follow_a_slider, links_of_20_states, ten_links())->Unit(benchmark::kMillisecond);

/// From a slider's move until the Overview page holds the new poles, modes and Bode plot.
void overview_follows_a_slider(benchmark::State& state, const Document& document) {
    Workspace workspace;
    workspace.load(document);
    AnalysisContext context(workspace);
    AnalysisPanel panel(context);
    panel.resize(740, 300);
    panel.show();
    double value = 50;
    for ([[maybe_unused]] auto iteration : state) {
        workspace.preview_value("c", value += 0.01);
        while (!panel.page().idle()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(&panel, QEvent::UpdateRequest);
    }
}
BENCHMARK_CAPTURE(overview_follows_a_slider, chain_of_20_states, damped_chain(10))
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(overview_follows_a_slider, links_of_20_states, ten_links())
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// From the document to the lowest 20 modes and 500 points of the response at the far end.
void modes_and_bode_of_a_chain(benchmark::State& state) {
    const auto masses = static_cast<int>(state.range(0));
    std::vector<double> frequencies(500);
    for (int k = 0; k < 500; ++k) frequencies[k] = 2 * std::pow(10, -0.01 * k);
    for ([[maybe_unused]] auto iteration : state) {
        const LinearModel model = linearise(assemble(damped_chain(masses)));
        benchmark::DoNotOptimize(find_modes(model, 20));
        benchmark::DoNotOptimize(frequency_response({model, 0, masses - 1}, {}, frequencies));
    }
}
BENCHMARK(modes_and_bode_of_a_chain)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oscilla
