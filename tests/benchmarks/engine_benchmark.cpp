#include <benchmark/benchmark.h>

#include "tests/support/models.h"
#include "tests/support/random_tree.h"

/// The engine's work should grow in proportion to the model: the items per second stay level over the sizes.
namespace oscilla::test {
namespace {

void engine_tree_right_side(benchmark::State& timer) {
    const SharedPlant plant = plant_from(random_tree(1, {.bodies = static_cast<int>(timer.range(0))}));
    Dynamics<double> dynamics(plant);
    State rates(plant->start.size());
    while (timer.KeepRunning()) {
        dynamics.evaluate(0, plant->start.data(), rates.data());
        benchmark::DoNotOptimize(rates.data());
    }
    timer.SetItemsProcessed(timer.iterations() * timer.range(0));
}
BENCHMARK(engine_tree_right_side)->RangeMultiplier(10)->Range(10, 1000);

void engine_stiff_rod_step(benchmark::State& timer) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "rod", "type": "rod", "capacity": 1, "conductance": 1e8,
        "left": {"temperature": "20 + sin(t)"}, "right": {"heat_flow": 0}, "cells": )~" +
                                         std::to_string(timer.range(0)) + "}]");
    Integrator integrator(plant);
    State state;
    integrator.advance(0.01, state);
    while (timer.KeepRunning()) integrator.step();
    timer.SetItemsProcessed(timer.iterations() * timer.range(0));
}
BENCHMARK(engine_stiff_rod_step)->RangeMultiplier(10)->Range(100, 10'000);

}  // namespace
}  // namespace oscilla::test
