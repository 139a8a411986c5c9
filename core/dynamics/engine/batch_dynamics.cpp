#include "core/dynamics/engine/batch_dynamics.h"

#include <algorithm>

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// Beyond these sizes, loops over arrays are quicker than code that no longer fits into the cache.
bool BatchDynamics::suits(const System& system) {
    constexpr std::size_t most_parts = 2500;
    constexpr int most_cells = 64;
    constexpr std::size_t most_constraint_work = 20'000;
    int cells = system.temperatures;
    for (const System::Chain& chain : system.chains) cells += chain.count;
    const std::size_t rows = system.constraints.size();
    return system.states() > 0 && system.contacts.empty() && system.held_count == 0 &&
           !system.controllers_read_results && system.bodies.size() + system.elements.size() <= most_parts &&
           cells <= most_cells && rows * rows * system.coordinates <= most_constraint_work &&
           std::ranges::none_of(system.inputs, [](const System::Input& input) { return input.measured != nullptr; });
}

std::unique_ptr<BatchDynamics> BatchDynamics::of(const SharedPlant& plant) {
    Tape tape;
    const Traced time = tape.argument(0);
    std::vector<Traced> state;
    for (const double value : plant->start) state.push_back(tape.argument(value));
    std::vector<Traced> rates(state.size());
    Dynamics<Traced>(plant).evaluate(time, state.data(), rates.data());
    std::vector results{tape.node_of(tape.margin())};
    const int coordinates = plant->system->coordinates;
    for (std::size_t slot = coordinates; slot < rates.size(); ++slot) results.push_back(tape.node_of(rates[slot]));
    return tape.is_spoilt() ? nullptr : std::make_unique<BatchDynamics>(tape, results, coordinates);
}

bool BatchDynamics::is_valid() const {
    for (std::size_t k = 0; k < Batch::size; ++k) {
        if (!(program_.result(0)[k] >= 0)) return false;
    }
    return true;
}

}  // namespace oscilla
