#include "tests/support/limits.h"

#include <chrono>
#include <fstream>
#include <thread>

#include <benchmark/benchmark.h>

#include "core/model/file_format.h"
#include "tests/support/large_models.h"

/// The real program at and beyond the stated limits.
namespace oscilla::test {
namespace {

/// From the program's start to its end, within a gigabyte of address space.
void limit_refused(benchmark::State& state, const Excess& excess) {
    const ScratchFolder folder;
    const std::vector<std::string> arguments = excess.prepare(folder);
    while (state.KeepRunning()) {
        const Outcome outcome = run_oscilla_within(1024, arguments);
        if (outcome.err.find(excess.refusal) == std::string::npos) state.SkipWithError(outcome.err.c_str());
    }
}

[[maybe_unused]] const bool limits_are_registered = [] {
    for (const Excess& excess : excesses()) {
        benchmark::RegisterBenchmark(("limit_refused/" + excess.name).c_str(), limit_refused, excess)
            ->Iterations(1)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

/// Watches a process until it ends. What the system reports afterwards would include the memory of its parent.
double peak_resident_megabytes(int process) {
    for (double peak = 0;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        std::ifstream status("/proc/" + std::to_string(process) + "/status");
        std::string word;
        while (status >> word && word != "VmHWM:") {
        }
        if (!(status >> peak)) return peak / 1024;
    }
}

void run_simulate(benchmark::State& state, const std::string& model, const std::vector<std::string>& options) {
    const ScratchFolder folder;
    std::vector<std::string> arguments{"simulate", model, "-o", folder.path("run.csv")};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Launch watched{
        .meanwhile = [&](int process) { state.counters["peak_MB"] = peak_resident_megabytes(process); }};
    while (state.KeepRunning()) {
        const Outcome outcome = run_oscilla(arguments, watched);
        if (outcome.status != 0) return state.SkipWithError(outcome.err.c_str());
    }
    state.SetBytesProcessed(static_cast<std::int64_t>(std::filesystem::file_size(folder.path("run.csv"))));
}

/// The two-mass oscillator's state, into a file.
void simulate_rows(benchmark::State& state) {
    run_simulate(state, "example:two-mass",
                 {"--interval", "0.001", "--duration", std::to_string(state.range(0) / 1000)});
}
BENCHMARK(simulate_rows)->Arg(100'000)->Arg(1'000'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

/// Ten minutes of the copper rod, with a column for every cell.
void simulate_cells(benchmark::State& state) {
    const ScratchFolder folder;
    run_simulate(state, folder.write("rod.oscilla", write_document(copper_rod_of(static_cast<int>(state.range(0))))),
                 {"--interval", "300", "--duration", "600"});
}
BENCHMARK(simulate_cells)->Arg(100'000)->Arg(1'000'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace oscilla::test
