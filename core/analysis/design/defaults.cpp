#include "core/analysis/design/defaults.h"

#include <algorithm>
#include <numbers>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

/// Each constant input that is not 0 by itself, if they are few, and then all of them.
std::vector<std::vector<std::string>> inputs_to_switch_off(const Document& document) {
    constexpr std::size_t most_tried_alone = 8;
    std::vector<std::vector<std::string>> sets;
    std::vector<std::string> all;
    for (const Member& input : document.inputs.members()) {
        if (input.value.number() == 0) continue;
        all.push_back(input.key);
        sets.push_back({input.key});
    }
    if (all.size() > most_tried_alone) sets.clear();
    if (all.size() > 1) sets.push_back(std::move(all));
    return sets;
}

}  // namespace

std::string suggested_input(const System& system) {
    if (system.inputs.empty()) return "";
    if (!system.controllers.empty() && system.controllers[0].input >= 0)
        return system.inputs[system.controllers[0].input].name;
    const auto found = std::ranges::find_if(system.inputs, [](const System::Input& input) {
        return input.formula && input.formula->program.uses(Bank::time);
    });
    return (found != system.inputs.end() ? *found : system.inputs[0]).name;
}

std::string suggested_output(const Plant& plant) {
    const System& system = *plant.system;
    if (!system.outputs.empty()) return system.outputs[0].name;
    if (!system.beams.empty()) return default_outputs(system).front();
    if (system.coordinates > 0) return system.state_name(0);
    if (!system.probes.empty()) return plant.document->parts[system.probes[0].part].id;
    if (!system.rods.empty()) return system.state_name((system.rods[0].count - 1) / 2);
    return system.inner_count > 0 ? system.state_name(system.inner_slot()) : "";
}

bool is_readable(const System& system, const std::string& text) {
    try {
        [[maybe_unused]] const SignalEvaluator evaluator(system, text);
        return true;
    } catch (const Error&) {
        return false;
    }
}

LinearModel linearised_or_idle(const SharedPlant& plant, const State& near, const std::vector<std::string>& outputs,
                               const Poll& poll, Idling idling) {
    try {
        return linearise(plant, near, outputs, poll);
    } catch (const Error&) {
        for (const std::vector<std::string>& names : inputs_to_switch_off(*plant->document)) {
            Document idle = *plant->document;
            for (const std::string& name : names) idle.inputs.set(name, 0);
            try {
                LinearModel model = linearise(runnable(assemble(std::move(idle), plant)), near, outputs, poll);
                if (idling == Idling::steady_speeds && find_poles(model, poll).stability != Stability::marginal)
                    continue;
                model.notes.insert(model.notes.begin(),
                                   say("This is for %1, since the model cannot rest under its present inputs.",
                                       join(names, " = 0, ") + " = 0"));
                return model;
            } catch (const Error&) {
                continue;
            }
        }
        throw;
    }
}

double ghost_reach(const LinearModel& model, const Poll& poll) {
    if (find_growing_poles(model, poll).stability < Stability::unknown) return HUGE_VAL;
    State deviation = model.plant->start;
    add_multiple(deviation, -1, model.plant_state());
    return std::max(2 * std::numbers::pi, 3 * largest_magnitude(deviation));
}

std::vector<SharedPlant> close_twins(const Plant& plant, int count) {
    constexpr int most_twin_slots = 2'000'000;  // of all twins together, which bounds their memory
    // In m, rad or K: too little to see, yet enough for chaos to show within a few swings.
    constexpr double widest_twin = 4e-3;
    const int pairs = std::clamp(most_twin_slots / std::max(plant.system->slots(), 1) / 2, 1, count / 2);
    return twins_of(plant, 2 * pairs, widest_twin / pairs);
}

}  // namespace oscilla
