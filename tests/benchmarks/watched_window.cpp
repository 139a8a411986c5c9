#include "tests/benchmarks/watched_window.h"

#include <QApplication>
#include <QOpenGLWindow>
#include <QStandardPaths>
#include <QTimer>
#include <algorithm>
#include <cmath>
#include <ctime>
#include <stdexcept>
#include <utility>

#include <sys/resource.h>

namespace oscilla::test {
namespace {

double processor_milliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

double wakes_so_far() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_nvcsw);
}

}  // namespace

bool lacks_display(benchmark::State& state) {
    if (QApplication::platformName() == "offscreen")
        state.SkipWithError("needs a display: run it under xvfb-run with QT_QPA_PLATFORM=xcb");
    QStandardPaths::setTestModeEnabled(true);
    return state.error_occurred();
}

void report_spread(benchmark::State& state, const std::string& name, std::vector<double> milliseconds) {
    if (milliseconds.empty()) return;
    std::ranges::sort(milliseconds);
    for (const int percent : {50, 99}) {
        const auto rank = static_cast<std::size_t>(std::ceil(percent * static_cast<double>(milliseconds.size()) / 100));
        state.counters[name + "_p" + std::to_string(percent)] = milliseconds[rank - 1];
    }
}

Effort::Effort()
    : thread_(processor_milliseconds(CLOCK_THREAD_CPUTIME_ID)),
      process_(processor_milliseconds(CLOCK_PROCESS_CPUTIME_ID)),
      wakes_(wakes_so_far()) {}

void Effort::report(benchmark::State& state, int count) const {
    state.counters["cpu_window"] = (processor_milliseconds(CLOCK_THREAD_CPUTIME_ID) - thread_) / count;
    state.counters["cpu_all"] = (processor_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - process_) / count;
}

double Effort::wakes_since() const { return wakes_so_far() - wakes_; }

WatchedWindow::WatchedWindow(const Document& document) {
    clock_.start();
    window_.resize(1280, 720);
    window_.files().open({});
    window_.workspace().load(document);
    window_.show();
    window_.installEventFilter(this);
    const Surface& surface = window_.dock_layout().canvas().surface();
    wait_until([&] { return surface.pictures_drawn() > 0; });
    if (!surface.uses_opengl()) throw std::runtime_error("OpenGL is not active");
    const Playback& playback = window_.workspace().playback();
    connect(&playback, &Playback::frame_changed, this, [this, &playback] {
        const bool moved = std::exchange(shown_time_, playback.time()) != playback.time();
        if (moved || !playback.playing()) canvas_owed_ = plots_owed_ = true;
    });
    connect(window_.windowHandle()->findChild<QOpenGLWindow*>(), &QOpenGLWindow::frameSwapped, this, [this] {
        if (std::exchange(canvas_owed_, false)) canvas_drawn_.push_back(milliseconds());
    });
}

WatchedWindow::~WatchedWindow() {
    window_.removeEventFilter(this);
    window_.workspace().playback().disconnect(this);
}

bool WatchedWindow::is_drawn() { return window_.workspace().playback().idle() && !canvas_owed_ && !plots_owed_; }

void WatchedWindow::forget() {
    canvas_drawn_.clear();
    plots_drawn_.clear();
}

void WatchedWindow::wait_until(const std::function<bool()>& done) {
    while (!done()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void WatchedWindow::wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The window paints its widgets and hands them to the screen within this one event.
bool WatchedWindow::eventFilter(QObject* object, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) return false;
    object->event(event);
    if (std::exchange(plots_owed_, false)) plots_drawn_.push_back(milliseconds());
    return true;
}

}  // namespace oscilla::test
