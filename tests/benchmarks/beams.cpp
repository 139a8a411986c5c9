#include <ctime>

#include <benchmark/benchmark.h>

#include "core/analysis/poles/modes.h"
#include "core/simulation/integrator.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

/// It is plucked at its tip, and has its first mode at 1.6 Hz.
Document cantilever(std::int64_t elements, double damping, bool has_absorber) {
    const std::string absorber = R"(, {"id": "y", "type": "mass", "at": [2, -0.5], "mass": 0.3, "track": "pi/2"},
        {"id": "coil", "type": "spring", "from": "beam", "to": "y", "stiffness": 28},
        {"id": "pot", "type": "damper", "from": "beam", "to": "y", "damping": 1})";
    return document_from(
        R"("gravity": 0, "parts": [{"id": "beam", "type": "beam", "length": 2, "bending_stiffness": 400,
        "mass_per_length": 3, "start": "0.1*z^2*(6-z)/16", "elements": )" +
        std::to_string(elements) + R"(, "damping": )" + std::to_string(damping) + "}" + (has_absorber ? absorber : "") +
        "]");
}

/// From the document on.
void beam_modes(benchmark::State& state) {
    const Document document = cantilever(state.range(), 0, true);
    while (state.KeepRunning()) benchmark::DoNotOptimize(find_modes(linearise(plant_from(document))));
}
BENCHMARK(beam_modes)->Arg(100)->Arg(1000)->Arg(2000)->Unit(benchmark::kMillisecond);

/// Model time over processor time, for five seconds that are read at 60 frames a second.
void beam_in_real_time(benchmark::State& state, double damping, bool has_absorber) {
    const SharedPlant plant = plant_from(cantilever(state.range(), damping, has_absorber));
    while (state.KeepRunning()) {
        const std::clock_t begun = std::clock();
        Integrator integrator(plant);
        State now;
        for (int frame = 1; frame <= 300; ++frame) integrator.advance(frame / 60.0, now);
        state.counters["speed_x"] = 5.0 * CLOCKS_PER_SEC / static_cast<double>(std::clock() - begun);
    }
}

void counts_of_elements(benchmark::internal::Benchmark* run) {
    run->Arg(12)->Arg(100)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(beam_in_real_time, undamped, 0, false)->Apply(counts_of_elements);
BENCHMARK_CAPTURE(beam_in_real_time, damped, 1e-4, false)->Apply(counts_of_elements);
BENCHMARK_CAPTURE(beam_in_real_time, undamped_with_absorber, 0, true)->Apply(counts_of_elements);
BENCHMARK_CAPTURE(beam_in_real_time, damped_with_absorber, 1e-4, true)->Apply(counts_of_elements);

}  // namespace
}  // namespace oscilla::test
