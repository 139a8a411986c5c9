#pragma once

#include <QElapsedTimer>
#include <functional>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "app/studio/main_window.h"

namespace oscilla::test {

/// Skips the benchmark if so.
bool lacks_display(benchmark::State& state);

/// Adds the counters NAME_p50 and NAME_p99.
void report_spread(benchmark::State& state, const std::string& name, std::vector<double> milliseconds);

/// The processor's work from now on. Other programs on the machine hardly change it.
class Effort {
public:
    Effort();
    /// Adds the milliseconds for each of `count`: `cpu_window` of the window's thread, and `cpu_all` of all threads.
    void report(benchmark::State& state, int count) const;
    [[nodiscard]] double wakes_since() const;

private:
    double thread_;
    double process_;
    double wakes_;
};

/// The real window at 1280×720, and the times in milliseconds at which new frames have reached the screen.
class WatchedWindow : public QObject {
public:
    /// Returns once OpenGL has drawn the model.
    explicit WatchedWindow(const Document& document);
    ~WatchedWindow() override;

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] double milliseconds() const { return 1e-6 * static_cast<double>(clock_.nsecsElapsed()); }
    [[nodiscard]] const std::vector<double>& canvas_drawn() const { return canvas_drawn_; }
    [[nodiscard]] const std::vector<double>& plots_drawn() const { return plots_drawn_; }
    /// Paused, with all computed and on the screen.
    [[nodiscard]] bool is_drawn();
    void forget();

    /// These sleep between events, as the studio does.
    static void wait_until(const std::function<bool()>& done);
    static void wait(int milliseconds);

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    QElapsedTimer clock_;
    std::vector<double> canvas_drawn_, plots_drawn_;
    bool canvas_owed_ = false;
    bool plots_owed_ = false;
    double shown_time_ = 0;
    MainWindow window_;
};

}  // namespace oscilla::test
