#include <cmath>

#include <benchmark/benchmark.h>

#include "core/base/csv.h"
#include "core/identification/estimate.h"
#include "core/model/examples.h"

/// Reading should take time in proportion to the rows: the items per second stay level over the sizes.
namespace oscilla::test {
namespace {

void measurements_read(benchmark::State& timer) {
    std::string text = "Run 1\nTime (s),x (m),v (m/s),F (N)\n";
    for (int row = 0; row < timer.range(0); ++row) {
        const auto figure = [&](double rate) { return std::round(1e6 * std::sin(rate * row)) / 1e6; };
        append_csv_row(text, std::vector{row / 1000.0, figure(0.01), figure(0.02), figure(0.03)});
    }
    while (timer.KeepRunning()) benchmark::DoNotOptimize(read_table(text).rows());
    timer.SetItemsProcessed(timer.iterations() * timer.range(0));
}
BENCHMARK(measurements_read)->Arg(10'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

void measurements_fit_eight_parameters(benchmark::State& timer) {
    Document document = load_model("example:find-parameters");
    attach_measurements(document);
    const SharedPlant plant = assemble(document);
    const FitMethod method = timer.range(0) == 0 ? FitMethod::simulation : FitMethod::regressor;
    while (timer.KeepRunning()) benchmark::DoNotOptimize(identify(plant, method).parameters.size());
}
BENCHMARK(measurements_fit_eight_parameters)
    ->ArgName("regressor")
    ->Arg(0)
    ->Arg(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oscilla::test
