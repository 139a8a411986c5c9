#include "core/scene/instant.h"

namespace oscilla {
namespace {

constexpr int load_intervals = 18;

void observe_beams_and_heat(Dynamics<double>& dynamics, Instant& instant) {
    const Plant& plant = *instant.plant;
    const System& system = *plant.system;
    Variables<double> now{plant.settings.data(), instant.time, dynamics.inputs().data(), instant.state.data()};
    for (int k = 0; k < std::ssize(system.beams); ++k) {
        instant.beams[k].sections = section_forces(dynamics, k);
        for (int sample = 0; sample <= load_intervals; ++sample) {
            now.depth = plant.beams[k].length * sample / load_intervals;
            instant.beams[k].loads.push_back(system.beams[k].load.entries[0].program.run(now));
        }
    }
    for (std::size_t k = 0; k < system.conductors.size(); ++k) {
        const System::Conductor& given = system.conductors[k];
        instant.conductors[k] = {{given.temperatures[0].program.run(now), given.temperatures[1].program.run(now)},
                                 given.flow.program.run(now)};
    }
    std::ranges::copy(dynamics.heat_flows(), instant.heat_flows.begin());
}

}  // namespace

Instant observe(const SharedPlant& plant, double time, State state, const std::optional<Pull>& pull) {
    const System& system = *plant->system;
    Instant instant{plant, time, std::move(state)};
    instant.loads.resize(system.elements.size());
    instant.probes.resize(system.probes.size());
    instant.net_forces.resize(system.bodies.size());
    instant.chain_forces.resize(system.chains.size());
    instant.rods.resize(system.rods.size());
    instant.contacts.resize(system.contacts.size());
    instant.beams.resize(system.beams.size());
    instant.conductors.resize(system.conductors.size());
    instant.heat_flows.resize(system.thermal_places.size());
    instant.inner_rates.resize(system.inner_states.size());
    instant.readouts.resize(system.readouts.size());
    const bool has_only_long_chains = std::ranges::count_if(system.chains, [](const System::Chain& chain) {
                                          return chain.count > longest_labelled_chain;
                                      }) == std::ssize(system.primitives);
    if (!plant->problems.empty() || has_only_long_chains) return instant;  // which show nothing but their state

    Dynamics<double> dynamics(plant, pull);
    State rates(instant.state.size());
    dynamics.evaluate(time, instant.state.data(), rates.data());
    for (int k = 0; k < std::ssize(system.elements); ++k) {
        if (system.elements[k].is_load()) instant.loads[k] = dynamics.signal({SignalKind::tension, k});
    }
    for (int k = 0; k < std::ssize(system.probes); ++k) instant.probes[k] = dynamics.signal({SignalKind::probe, k});
    for (int k = 0; k < system.missing_body(); ++k)
        instant.net_forces[k] = plant->bodies[k].mass * dynamics.mechanics().acceleration({k, plant->bodies[k].com});
    for (int k = 0; k < std::ssize(system.contacts); ++k) {
        const System::Contact& given = system.contacts[k];
        instant.contacts[k].force = dynamics.signal({SignalKind::contact_force, k});
        if (given.kind == ContactKind::friction && given.coefficient)
            instant.contacts[k].normal = dynamics.signal({SignalKind::normal_force, given.body});
        if (given.kind == ContactKind::rope)
            instant.contacts[k].slack = dynamics.signal({SignalKind::contact_value, k});
    }
    for (int k = 0; k < std::ssize(system.chains); ++k) {
        if (system.chains[k].count > longest_labelled_chain) continue;
        for (int cell = 0; cell < system.chains[k].count; ++cell)
            instant.chain_forces[k].push_back(dynamics.chain_force(k)[cell]);
    }
    for (int k = 0; k < std::ssize(system.rods); ++k) {
        instant.rods[k] = {dynamics.surroundings(k).imposed, dynamics.surroundings(k).ambient[system.rods[k].count / 2],
                           dynamics.surroundings(k).heating[system.rods[k].count / 2]};
    }
    observe_beams_and_heat(dynamics, instant);
    std::copy_n(rates.begin() + system.inner_slot(), system.inner_count, instant.inner_rates.begin());
    for (int k = 0; k < std::ssize(system.readouts); ++k)
        instant.readouts[k] = dynamics.signal({SignalKind::readout, k});
    return instant;
}

}  // namespace oscilla
