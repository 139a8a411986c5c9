#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/runs/sweep.h"
#include "core/base/csv.h"
#include "core/identification/estimate.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/playback/player.h"
#include "tests/support/large_models.h"
#include "tests/support/models.h"

/// Ratios within one run: of a job at ten times its size, and of one thread against two.
namespace oscilla::test {
namespace {

/// Takes the processor time of a piece of work, and the heap that is in use after it.
class Meter {
public:
    /// Of several calls, the quickest counts. `work` may return what must stay alive to be weighed.
    template <class Work>
    void time(const Work& work) {
        const std::clock_t begun = std::clock();
        [[maybe_unused]] const auto kept = work();
        seconds_ = std::min(seconds_, static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC);
        weigh();
    }
    void weigh() { bytes_ = std::max(bytes_, heap_in_use() - heap_before_); }

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] double bytes() const { return bytes_; }

private:
    static double heap_in_use() {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd);
    }

    double heap_before_ = heap_in_use();
    double seconds_ = HUGE_VAL;
    double bytes_ = 1;
};

using SizedJob = std::function<void(int size, Meter& meter)>;
using SizedModel = Document (*)(int size);

void growth(benchmark::State& state, int size, const SizedJob& job) {
    while (state.KeepRunning()) {
        Meter small;
        job(size, small);
        Meter large;
        job(10 * size, large);
        state.SetLabel(std::to_string(size) + " to " + std::to_string(10 * size));
        state.counters["ms"] = 1e3 * large.seconds();
        state.counters["MB"] = large.bytes() / (1 << 20);
        state.counters["time_x"] = large.seconds() / small.seconds();
        state.counters["memory_x"] = large.bytes() / small.bytes();
    }
}

/// The quickest of some steps, past the first ones in which the stepper is chosen.
SizedJob step_of(SizedModel model) {
    return [model](int size, Meter& meter) {
        Integrator integrator(plant_from(model(size)));
        for (int k = 0; k < 50; ++k) {
            const auto step = [&] {
                integrator.step();
                return integrator.end();
            };
            if (k < 40) step();
            if (k >= 40) meter.time(step);
        }
    };
}

/// A whole run under a sine, from the file's text to ten states. `part` has the count N.
SizedJob driven_run(const char* part, double duration) {
    return [=](int size, Meter& meter) {
        Document document = document_from(R"("parameters": {"N": 1}, "parts": [)" + std::string(part) + "]");
        set_value(document, "N", size);
        for (int turn = 0; turn < (size < 100'000 ? 5 : 2); ++turn) {
            meter.time([&] {
                auto integrator =
                    std::make_unique<Integrator>(plant_from(document), SolverSettings{.horizon = duration});
                State state;
                for (int k = 1; k <= 10; ++k) integrator->advance(duration * k / 10, state);
                return integrator;
            });
        }
    };
}

/// All its masses move, so that no part of it can be skipped.
constexpr const char* driven_chain = R"~({"id": "c", "type": "chain", "count": "N", "mass": 1, "stiffness": 9e3,
    "damping": 1, "start": "0.01*sin(i)", "force": "500*sin(20*t)*step(1 - i)"})~";
constexpr const char* driven_rod = R"~({"id": "r", "type": "rod", "cells": "N", "area": 1e-4, "conductivity": 237,
    "density": 2700, "specific_heat": 900, "start": 20, "left": {"temperature": "20 + 40*sin(t/20)"},
    "right": {"heat_flow": 0}})~";
constexpr const char* driven_beam = R"~({"id": "b", "type": "beam", "elements": "N", "bending_stiffness": 43.75,
    "mass_per_length": 0.785, "damping": 1e-4}, {"id": "f", "type": "force", "on": "b", "value": "sin(20*t)"})~";

/// From the file's text, with its validation, to the plant and its figure.
SizedJob opening_of(SizedModel model) {
    return [model](int size, Meter& meter) {
        const std::string text = write_document(model(size));
        for (int k = 0; k < 3; ++k) meter.time([&] { return lay_out(runnable(assemble(read_document(text)))); });
    };
}

/// In full detail and with labels.
SizedJob picture_of(SizedModel model) {
    return [model](int size, Meter& meter) {
        const Figure figure = lay_out(plant_from(model(size)));
        for (int k = 0; k < 3; ++k)
            meter.time([&] { return draw(figure, observe(figure.plant, 0, figure.plant->start), {}); });
    };
}

/// As the window keeps a run: with checkpoints, and the last ten seconds recorded.
void played_seconds(int seconds, Meter& meter) {
    FrameRequest request{
        .plant = plant_from(load_model("example:double-pendulum")), .playing = true, .recorded = {{"phi"}}};
    Player player;
    meter.time([&] {
        for (; request.time < seconds; request.from = std::max(++request.time - request.span, 0.0))
            player.serve(request, std::chrono::hours(1));
        return request.time;
    });
}

void written_rows(int rows, Meter& meter) {
    const SharedPlant plant = plant_from(load_model("example:double-pendulum"));
    meter.time([&] {
        std::string text;
        int count = 0;
        tabulate(plant, {1e-3 * rows, 1e-3, state_names(*plant->system)}, [&](std::span<const double> row) {
            text.clear();
            append_csv_row(text, row);
            if (++count % 10'000 == 0) meter.weigh();
        });
        return count;
    });
}

#define OSCILLA_GROWTH(name, size, job) \
    BENCHMARK_CAPTURE(growth, name, size, job)->Iterations(1)->Unit(benchmark::kSecond)
OSCILLA_GROWTH(run_by_masses_100, 100, driven_run(driven_chain, 4));
OSCILLA_GROWTH(run_by_masses_1000, 1'000, driven_run(driven_chain, 4));
OSCILLA_GROWTH(run_by_masses_10000, 10'000, driven_run(driven_chain, 4));
OSCILLA_GROWTH(run_by_masses_100000, 100'000, driven_run(driven_chain, 4));
OSCILLA_GROWTH(run_by_cells_100, 100, driven_run(driven_rod, 700));
OSCILLA_GROWTH(run_by_cells_1000, 1'000, driven_run(driven_rod, 700));
OSCILLA_GROWTH(run_by_cells_10000, 10'000, driven_run(driven_rod, 700));
OSCILLA_GROWTH(run_by_cells_100000, 100'000, driven_run(driven_rod, 700));
OSCILLA_GROWTH(run_by_elements_100, 100, driven_run(driven_beam, 10));
OSCILLA_GROWTH(run_by_elements_200, 200, driven_run(driven_beam, 10));
OSCILLA_GROWTH(step_by_links, 100, step_of(rope_of));
OSCILLA_GROWTH(step_by_carriers, 100, step_of(stack_of));
OSCILLA_GROWTH(step_by_parts, 1000, step_of(lattice_of));
OSCILLA_GROWTH(opening_by_masses, 100'000, opening_of(string_of));
OSCILLA_GROWTH(opening_by_cells, 100'000, opening_of(copper_rod_of));
OSCILLA_GROWTH(opening_by_links, 999, opening_of(rope_of));
OSCILLA_GROWTH(opening_by_parts, 1000, opening_of(lattice_of));
OSCILLA_GROWTH(picture_by_links, 999, picture_of(rope_of));
OSCILLA_GROWTH(picture_by_parts, 1000, picture_of(lattice_of));
OSCILLA_GROWTH(playing_by_seconds, 360, played_seconds);
OSCILLA_GROWTH(table_by_rows, 100'000, written_rows);

/// The quickest of three turns on each count of threads.
void two_threads(benchmark::State& state, const std::function<void(int threads)>& work) {
    using Clock = std::chrono::steady_clock;
    std::array<double, 2> seconds{HUGE_VAL, HUGE_VAL};
    while (state.KeepRunning()) {
        for (int turn = 0; turn < 6; ++turn) {
            const Clock::time_point begun = Clock::now();
            work(1 + turn % 2);
            seconds.at(turn % 2) =
                std::min(seconds.at(turn % 2), std::chrono::duration<double>(Clock::now() - begun).count());
        }
    }
    state.counters["one_ms"] = 1e3 * seconds[0];
    state.counters["two_ms"] = 1e3 * seconds[1];
    state.counters["gain_x"] = seconds[0] / seconds[1];
}

void sweep_on(int threads) {
    sweep(plant_from(load_model("example:double-pendulum")),
          {.axes = {{"m2", 0.5, 2, 100}}, .measures = {parse_measure("max(phi)")}, .duration = 10, .threads = threads});
}

/// Ten seconds of 100 twins, as the paused window computes them.
void twins_on(int threads) {
    FrameRequest request{.plant = plant_from(load_model("example:double-pendulum")), .recorded = {{"phi", "gamma"}}};
    for (const SharedPlant& twin : twins_of(*request.plant, 100, 1e-4))
        request.companions.push_back(std::make_shared<const Companion>(Companion{Script(*twin)}));
    Player player(threads);
    while (!player.serve(request, std::chrono::milliseconds(25)).complete) {
    }
}

void fit_on(int threads) {
    Document document = load_model("example:find-parameters");
    attach_measurements(document);
    identify(assemble(document), FitMethod::simulation, {}, threads);
}

BENCHMARK_CAPTURE(two_threads, sweep, sweep_on)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(two_threads, twins, twins_on)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(two_threads, fit, fit_on)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace oscilla::test
