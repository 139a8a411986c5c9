#include <algorithm>
#include <ctime>

#include <benchmark/benchmark.h>

#include "core/simulation/integrator.h"
#include "tests/support/models.h"
#include "tests/support/random_scene.h"

namespace oscilla::test {
namespace {

/// Model time over processor time, for ten seconds that are read at 60 frames a second, and for the slowest of them.
void discs_in_real_time(benchmark::State& state, double restitution, double coefficient) {
    constexpr int seconds = 10;
    const SharedPlant plant = plant_from(discs_in_a_box({static_cast<int>(state.range()), restitution, coefficient}));
    while (state.KeepRunning()) {
        const auto log = std::make_shared<EventLog>(10'000'000);
        Integrator integrator(plant, {.events = log});
        State now;
        double total = 0;
        double slowest = 0;
        for (int second = 0; second < seconds; ++second) {
            const std::clock_t begun = std::clock();
            for (int frame = 1; frame <= 60; ++frame) integrator.advance(second + frame / 60.0, now);
            const double own = static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC;
            total += own;
            slowest = std::max(slowest, own);
        }
        state.counters["contacts"] = static_cast<double>(plant->contacts.size()) / 2;
        state.counters["events"] = static_cast<double>(log->list().size());
        state.counters["speed_x"] = seconds / total;
        state.counters["slowest_x"] = 1 / slowest;
    }
}

/// The last has nearly as many contacts as a model may.
void counts_of_discs(benchmark::internal::Benchmark* run) {
    run->Arg(10)->Arg(20)->Arg(41)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(discs_in_real_time, elastic, 1, 0)->Apply(counts_of_discs);
BENCHMARK_CAPTURE(discs_in_real_time, smooth_heap, 0.5, 0)->Apply(counts_of_discs);
BENCHMARK_CAPTURE(discs_in_real_time, rough_heap, 0.5, 0.3)->Apply(counts_of_discs);

}  // namespace
}  // namespace oscilla::test
