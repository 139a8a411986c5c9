#include <benchmark/benchmark.h>

#include "core/derivation/constraint_forces.h"
#include "core/model/examples.h"
#include "render/typeset/page.h"

namespace oscilla {
namespace {

/// Every route of a model, from its plant to pages that are ready to paint.
void derive_and_set(benchmark::State& state, const SharedPlant& plant) {
    for ([[maybe_unused]] auto round : state) {
        const Derivation derivation = derive(*plant);
        typeset::PageRequest request;
        if (!derivation.constraints.unknowns.empty()) request.instant = ConstraintForces(derivation, plant).lines();
        for (std::size_t route = 0; route < derivation.routes.size(); ++route) {
            benchmark::DoNotOptimize(typeset::set_page(derivation, route, request));
        }
    }
}

/// In series, each with a mass, length, centre and inertia of its own. Two are the double pendulum.
void derive_links(benchmark::State& state) {
    Document document{.parts = {{"phi0", "anchor", {{"at", Vec2{}}}}}};
    for (int k = 1; k <= state.range(0); ++k) {
        const auto own = [k](const char* letter) { return letter + std::to_string(k); };
        for (const char* letter : {"m", "l", "s", "J"}) document.parameters.push_back({own(letter), 1});
        document.parts.push_back({own("phi"),
                                  "link",
                                  {{"hinge", "phi" + std::to_string(k - 1)},
                                   {"mass", own("m")},
                                   {"length", own("l")},
                                   {"com", own("s")},
                                   {"inertia", own("J")}}});
    }
    derive_and_set(state, runnable(assemble(document)));
}
BENCHMARK(derive_links)->Arg(2)->Arg(10)->Arg(20)->Unit(benchmark::kMillisecond);

void derive_rod(benchmark::State& state) {
    Document document = load_model("example:heat-rod");
    set_value(document, "N", static_cast<double>(state.range(0)));
    derive_and_set(state, runnable(assemble(document)));
}
BENCHMARK(derive_rod)->Arg(20)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oscilla
