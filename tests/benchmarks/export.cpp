#include "render/export/export.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "core/model/examples.h"
#include "core/playback/plots.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

double peak_megabytes(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// The double pendulum as MP4 in 720p at 30 frames a second. `real_time_x` is the video's length over the time taken.
/// The peaks of memory are the highest so far, so a longer video that needs no more repeats the shorter one's.
void export_video(benchmark::State& state) {
    ExportRequest request = plain_request(test::plant_from(load_model("example:double-pendulum")));
    request.to = static_cast<double>(state.range(0));
    request.equations = state.range(1) != 0;
    if (request.equations) request.plots = plots_of(*request.plant);
    const test::ScratchFolder folder;
    for ([[maybe_unused]] auto run : state) write_export(folder.path("a.mp4"), request);
    state.counters["real_time_x"] = {request.to, benchmark::Counter::kIsIterationInvariantRate};
    state.counters["peak_MB"] = peak_megabytes(RUSAGE_SELF);
    state.counters["ffmpeg_peak_MB"] = peak_megabytes(RUSAGE_CHILDREN);
}
BENCHMARK(export_video)
    ->ArgNames({"seconds", "plots"})
    ->Args({10, 0})
    ->Args({60, 0})
    ->Args({10, 1})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace oscilla
