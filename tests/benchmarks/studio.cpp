#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <benchmark/benchmark.h>

#include "app/studio/main_window.h"

namespace oscilla {
namespace {

bool lacks_display(benchmark::State& state) {
    if (QApplication::platformName() == "offscreen")
        state.SkipWithError("needs a display: run it under xvfb-run with QT_QPA_PLATFORM=xcb");
    QStandardPaths::setTestModeEnabled(true);
    return state.error_occurred();
}

/// An example plays for five seconds in a window of 1280 × 720, with its plots and sliders.
void studio_plays(benchmark::State& state, const char* example) {
    if (lacks_display(state)) return;
    MainWindow window;
    window.resize(1280, 720);
    window.filing().open(example);
    window.show();
    Playback& playback = window.workspace().playback();
    const Surface& surface = window.bench().canvas().surface();
    if (!QTest::qWaitFor([&] { return surface.uses_opengl(); })) return state.SkipWithError("OpenGL is not active");
    int frames = 0;
    QObject::connect(&playback, &Playback::frame_changed, &window, [&] { ++frames; });
    const int pictures = surface.pictures_drawn();
    QElapsedTimer clock;
    clock.start();
    for ([[maybe_unused]] auto round : state) {
        QEventLoop loop;
        QTimer::singleShot(5000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        playback.set_playing(true);
        loop.exec();
    }
    const double seconds = 1e-3 * static_cast<double>(clock.elapsed());
    state.counters["frames/s"] = std::min(frames, surface.pictures_drawn() - pictures) / seconds;
    state.counters["model time/real time"] = playback.time() / seconds;
}
BENCHMARK_CAPTURE(studio_plays, two_mass, "example:two-mass")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(studio_plays, double_pendulum, "example:double-pendulum")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(studio_plays, heat_rod, "example:heat-rod")->Iterations(1)->Unit(benchmark::kSecond);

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
}  // namespace oscilla
