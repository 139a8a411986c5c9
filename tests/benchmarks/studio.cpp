#include <QApplication>
#include <QDockWidget>
#include <QProcess>
#include <QSlider>
#include <QTest>
#include <QTimer>
#include <algorithm>
#include <cstdlib>

#include <benchmark/benchmark.h>

#include "core/analysis/design/model_edits.h"
#include "core/model/examples.h"
#include "core/playback/plots.h"
#include "tests/benchmarks/watched_window.h"
#include "tests/support/large_models.h"
#include "tests/support/random_scene.h"

namespace oscilla::test {
namespace {

/// The first slider is dragged to and fro in the paused window, whose plots span 60 s. Each move is timed from the
/// mouse event until the whole new curves are on the screen, and the next waits for the canvas as well.
void studio_follows_a_slider(benchmark::State& state, const std::string& example) {
    if (lacks_display(state)) return;
    Document document = load_model(example);
    document.view.span = 60;
    WatchedWindow watched(document);
    QSlider* slider = nullptr;
    for (QSlider* found : watched.window().findChildren<QSlider*>()) {
        if (slider == nullptr && found->isVisible() &&
            std::ranges::count(document.parameters, found->accessibleName().toStdString(), &Parameter::name) > 0)
            slider = found;
    }
    if (slider == nullptr) return state.SkipWithError("the slider is not in the window");
    QWindow* handle = watched.window().windowHandle();
    const QPoint middle = slider->mapTo(&watched.window(), slider->rect().center());
    QTest::mousePress(handle, Qt::LeftButton, {}, middle, 0);
    std::vector<double> curves;
    std::vector<double> canvases;
    int move = 0;
    watched.wait_until([&] { return watched.is_drawn(); });
    const Effort before;
    while (state.KeepRunning()) {
        const SharedPlant plant = watched.window().workspace().plant();
        const double begun = watched.milliseconds();
        QTest::mouseMove(handle, middle + QPoint(2 * std::abs(++move % 40 - 20) - 20, 0), 0);
        if (watched.window().workspace().plant() == plant) continue;  // a count moves in coarser steps
        watched.wait_until([&] { return watched.is_drawn(); });
        curves.push_back(watched.plots_drawn().back() - begun);
        canvases.push_back(watched.canvas_drawn().back() - begun);
    }
    if (curves.empty()) return state.SkipWithError("the slider did not move");
    before.report(state, static_cast<int>(curves.size()));
    QTest::mouseRelease(handle, Qt::LeftButton, {}, middle, 0);
    report_spread(state, "curve", curves);
    report_spread(state, "canvas", canvases);
}
[[maybe_unused]] const bool has_slider_benchmarks = [] {
    for (const Example& example : examples()) {
        const std::string name(example.name);
        benchmark::RegisterBenchmark(("studio_follows_a_slider/" + name).c_str(), studio_follows_a_slider,
                                     "example:" + name)
            ->Iterations(40)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

struct Showing {
    std::function<Document()> model;
    int twins = 0;
    double from = 0;  ///< the model time at which the measurement begins
};

/// Plays for five seconds. A frame counts once both the canvas and the plots have drawn a new instant. `lag` is how
/// late a timer's event is handled, and so how long a click would wait. `speed` is the share of the chosen speed
/// reached.
void studio_plays(benchmark::State& state, const Showing& showing) {
    if (lacks_display(state)) return;
    WatchedWindow watched(showing.model());
    Playback& playback = watched.window().workspace().playback();
    // Many plots get the sliders' room, or half of them would be scrolled out of sight.
    if (playback.plots().size() > 3) watched.window().findChild<QDockWidget*>("values")->hide();
    std::vector<SharedCompanion> twins;
    for (const SharedPlant& twin : twins_of(*playback.instant().plant, showing.twins, 1e-4))
        twins.push_back(std::make_shared<const Companion>(Companion{Script(*twin), {}, "twin"}));
    playback.set_companions(twins);
    playback.seek(showing.from);
    if (showing.from > 0) watched.wait_until([&] { return watched.is_drawn(); });
    playback.set_playing(true);
    watched.wait(500);

    constexpr int probe_interval = 20;
    std::vector<double> lags;
    double due = watched.milliseconds() + probe_interval;
    QTimer probe;
    probe.setTimerType(Qt::PreciseTimer);
    QObject::connect(&probe, &QTimer::timeout, [&] {
        lags.push_back(std::max(watched.milliseconds() - due, 0.0));
        due = watched.milliseconds() + probe_interval;
        probe.start(probe_interval);
    });
    probe.start(probe_interval);
    watched.forget();
    const double begun = watched.milliseconds();
    const double first_time = playback.time();
    const Effort before;
    while (state.KeepRunning()) watched.wait(5000);
    const double seconds = 1e-3 * (watched.milliseconds() - begun);
    const std::vector<double>& drawn =
        watched.plots_drawn().size() < watched.canvas_drawn().size() ? watched.plots_drawn() : watched.canvas_drawn();
    if (drawn.size() < 2 || !playback.playing()) return state.SkipWithError("the run stands still");
    before.report(state, static_cast<int>(drawn.size()));
    std::vector<double> intervals;
    for (std::size_t k = 1; k < drawn.size(); ++k) intervals.push_back(drawn[k] - drawn[k - 1]);
    report_spread(state, "frame", intervals);
    report_spread(state, "lag", lags);
    state.counters["fps"] = static_cast<double>(drawn.size()) / seconds;
    state.counters["speed"] = (playback.time() - first_time) / seconds / playback.tempo().speed;
}

std::function<Document()> shown_example(const char* name) {
    return [name] { return load_model(std::string("example:") + name); };
}

std::function<Document()> shown_at_size(Document (*model)(int), int size) {
    return [=] { return model(size); };
}

Document with_six_plots() {
    Document document = load_model("example:double-pendulum");
    document.plots = {{PlotKind::time, {"phi", "gamma"}},
                      {PlotKind::time, {"phi_dot", "gamma_dot"}},
                      energy_plot(),
                      {PlotKind::phase, {"phi", "phi_dot"}},
                      {PlotKind::phase, {"lower.x", "lower.y"}},
                      {PlotKind::time, {"upper.force_x", "upper.force_y"}}};
    return document;
}

#define OSCILLA_PLAYS(name, ...) \
    BENCHMARK_CAPTURE(studio_plays, name, Showing{__VA_ARGS__})->Iterations(1)->Unit(benchmark::kSecond)
OSCILLA_PLAYS(two_mass, shown_example("two-mass"));
OSCILLA_PLAYS(double_pendulum, shown_example("double-pendulum"));
OSCILLA_PLAYS(heat_rod, shown_example("heat-rod"));
OSCILLA_PLAYS(masses_10k, shown_at_size(string_of, 10'000));
OSCILLA_PLAYS(cells_100k, shown_at_size(copper_rod_of, 100'000));
OSCILLA_PLAYS(parts_200, shown_at_size(lattice_of, 200));
OSCILLA_PLAYS(discs_20, [] {
    Document discs = discs_in_a_box({});
    discs.view.speed = 1;
    return discs;
});
OSCILLA_PLAYS(twins_100, shown_example("double-pendulum"), 100, 10);
OSCILLA_PLAYS(six_plots_after_an_hour, with_six_plots, 0, 3600);
OSCILLA_PLAYS(masses_1M, shown_at_size(string_of, 1'000'000));
OSCILLA_PLAYS(cells_1M, shown_at_size(copper_rod_of, 1'000'000));
OSCILLA_PLAYS(parts_10k, shown_at_size(lattice_of, 10'000));

/// The processor time of all threads in two seconds, and how often one woke, after a second's play and a pause.
void studio_rests(benchmark::State& state, const char* example, const char* panel) {
    if (lacks_display(state)) return;
    WatchedWindow watched(load_model(example));
    watched.window().dock_layout().drawer().open(panel);
    for (const bool playing : {true, false}) {
        watched.window().workspace().playback().set_playing(playing);
        watched.wait(playing ? 1000 : 2500);
    }
    const Effort before;
    while (state.KeepRunning()) watched.wait(2000);
    before.report(state, 1);
    state.counters["wakes"] = before.wakes_since();
}
#define OSCILLA_RESTS(name, example, panel) \
    BENCHMARK_CAPTURE(studio_rests, name, example, panel)->Iterations(1)->Unit(benchmark::kMillisecond)
OSCILLA_RESTS(closed, "example:two-mass", "");
OSCILLA_RESTS(equations, "example:double-pendulum", "equations");
OSCILLA_RESTS(analysis, "example:two-mass", "analysis");
OSCILLA_RESTS(measurements, "example:find-parameters", "measurements");

/// From starting the real program until the X server shows its window, as xdotool sees it.
void studio_starts(benchmark::State& state, const char* source) {
    if (lacks_display(state)) return;
    for ([[maybe_unused]] auto round : state) {
        QProcess studio;
        studio.start(QApplication::applicationDirPath() + "/oscilla",
                     *source != '\0' ? QStringList{source} : QStringList{});
        const QStringList search{"search", "--onlyvisible", "--pid", QString::number(studio.processId())};
        QProcess finder;
        do {
            finder.start("xdotool", search);
        } while (finder.waitForFinished() && finder.exitCode() != 0 && !studio.waitForFinished(10));
        state.PauseTiming();
        if (studio.state() != QProcess::Running || finder.error() == QProcess::FailedToStart)
            state.SkipWithError("the studio or xdotool did not run");
        studio.kill();
        studio.waitForFinished();
        if (state.error_occurred()) break;
        state.ResumeTiming();
    }
}
BENCHMARK_CAPTURE(studio_starts, gallery, "")->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(studio_starts, two_mass, "example:two-mass")
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oscilla::test
