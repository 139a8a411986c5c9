#include "core/playback/plots.h"

#include <algorithm>

namespace oscilla {
namespace {

constexpr std::size_t most_default_curves = 6;
constexpr std::size_t most_default_plots = 6;
/// What is not essential is plotted only while there are fewer than these.
constexpr std::size_t comfortable_plots = 3;

/// All of a short row, and three places of a long one.
std::vector<std::string> some_of_row(const Plant& plant, const std::string& part) {
    const RowSlots slots = row_slots(plant, part);
    const int shown = slots.count <= 4 ? slots.count : 3;
    std::vector<std::string> names;
    for (int k = 0; k < shown; ++k)
        names.push_back(plant.system->state_name(slots.first + (shown == slots.count ? k : (k + 1) * slots.count / 4)));
    return names;
}

std::vector<std::string> coordinates_of(const System& system, const System::Body& body) {
    std::vector<std::string> names(body.coordinate_count());
    for (int k = 0; k < body.coordinate_count(); ++k) names[k] = system.state_name(body.coordinate + k);
    return names;
}

std::vector<std::string> suffixed(std::vector<std::string> names, const char* suffix) {
    for (std::string& name : names) name += suffix;
    return names;
}

const std::string& id_of(const Plant& plant, int part) { return plant.document->parts[part].id; }

void add_time_plot(std::vector<Plot>& plots, std::vector<std::string> names) {
    names.resize(std::min(names.size(), most_default_curves));
    if (!names.empty()) plots.push_back({PlotKind::time, std::move(names)});
}

/// The ids of the probes for which `counts` holds.
template <class Test>
std::vector<std::string> probes_where(const Plant& plant, Test counts) {
    std::vector<std::string> ids;
    for (const System::Probe& probe : plant.system->probes) {
        if (counts(probe)) ids.push_back(id_of(plant, probe.part));
    }
    return ids;
}

/// The signals that end so, of the parts that have lowered to these primitives.
template <class Primitives>
std::vector<std::string> signals_ending(const Plant& plant, const Primitives& primitives, const char* suffix) {
    std::vector<std::string> names;
    for (const auto& primitive : primitives) {
        std::string name = id_of(plant, primitive.part) + suffix;
        if (plant.system->names.find(name)) names.push_back(std::move(name));
    }
    return names;
}

/// Displacements, angles and currents. Where a motor turns things, their speeds say more than their angles.
void add_motion_plots(const Plant& plant, std::vector<Plot>& plots) {
    const System& system = *plant.system;
    std::vector<std::string> moving = probes_where(plant, [](const System::Probe& probe) { return probe.beam >= 0; });
    std::vector<std::string> turning;
    for (const System::Body& body : system.bodies) {
        for (int k = 0; k < body.coordinate_count(); ++k)
            (body.is_angular(k) ? turning : moving).push_back(system.state_name(body.coordinate + k));
    }
    for (const System::Chain& chain : system.chains)
        std::ranges::copy(some_of_row(plant, id_of(plant, chain.part)), std::back_inserter(moving));
    const std::vector<std::string> currents = signals_ending(plant, system.elements, ".current");
    add_time_plot(plots, moving);
    add_time_plot(plots, currents.empty() ? turning : suffixed(turning, "_dot"));
    add_time_plot(plots, currents);
    if (!system.beams.empty()) plots.push_back({PlotKind::profile, {}, id_of(plant, system.beams[0].part)});
}

void add_heat_plots(const Plant& plant, std::vector<Plot>& plots) {
    const System& system = *plant.system;
    if (const auto rod = std::ranges::find(system.rods, false, &System::Rod::is_node); rod != system.rods.end())
        plots.push_back({PlotKind::profile, {}, id_of(plant, rod->part)});
    std::vector<std::string> temperatures;
    for (const System::Rod& rod : system.rods) {
        if (rod.is_node) temperatures.push_back(system.state_name(system.temperature_slot(rod.cell)));
    }
    std::ranges::copy(probes_where(plant, [](const System::Probe& probe) { return probe.beam < 0; }),
                      std::back_inserter(temperatures));
    add_time_plot(plots, temperatures);
    if (plots.size() < comfortable_plots) add_time_plot(plots, signals_ending(plant, system.conductors, ".flow"));
}

/// One for each `state` part, or for each of their units where they are many.
void add_state_plots(const System& system, std::vector<Plot>& plots) {
    std::vector<const System::InnerState*> left;
    for (const System::InnerState& state : system.inner_states) {
        if (state.element < 0) left.push_back(&state);
    }
    const bool are_many = plots.size() + left.size() > comfortable_plots + 1;
    while (!left.empty() && plots.size() < most_default_plots) {
        const System::InnerState* first = left.front();
        std::vector<std::string> names;
        std::erase_if(left, [&](const System::InnerState* state) {
            const bool joins = state == first || (are_many && state->unit == first->unit);
            if (joins) names.push_back(state->name);
            return joins;
        });
        add_time_plot(plots, std::move(names));
    }
}

/// Beside the one plot of some bodies' coordinates.
Plot second_plot(const Plant& plant, const Plot& first) {
    // On a level track above y = 0, gravity's constant share would dwarf the energy of the motion.
    const auto is_raised = [&](const Plant::Body& body) {
        return body.has_track() && !body.is_curved && body.track.y == 0 && body.origin.y * plant.gravity != 0;
    };
    return std::ranges::any_of(plant.bodies, is_raised) ? Plot{PlotKind::time, suffixed(first.curves, "_dot")}
                                                        : energy_plot();
}

}  // namespace

Plot energy_plot() { return {PlotKind::time, {"energy.kinetic", "energy.potential", "energy.total"}}; }

Plot energy_balance_plot(const System& system) {
    Plot plot{PlotKind::time};
    if (system.coordinates > 0) plot.curves = {"energy.total", "energy.dissipated", "energy.supplied"};
    if (system.temperatures > 0) plot.curves.emplace_back("energy.heat");
    return plot;
}

std::string first_row(const Plant& plant) {
    const System& system = *plant.system;
    if (const auto rod = std::ranges::find(system.rods, false, &System::Rod::is_node); rod != system.rods.end())
        return id_of(plant, rod->part);
    if (!system.chains.empty()) return id_of(plant, system.chains[0].part);
    return system.beams.empty() ? "" : id_of(plant, system.beams[0].part);
}

std::vector<Plot> plots_of(const Plant& plant) {
    const System& system = *plant.system;
    if (plant.document->plots) return *plant.document->plots;
    std::vector<Plot> plots;
    add_motion_plots(plant, plots);
    add_heat_plots(plant, plots);
    add_state_plots(system, plots);
    for (const System::Controller& controller : system.controllers) {
        if (controller.relay && controller.input >= 0 && plots.size() < comfortable_plots)
            add_time_plot(plots, {system.inputs[controller.input].name});
    }
    const bool has_long_chain = !system.chains.empty() && system.chains[0].count > longest_labelled_chain;
    if (plots.size() == 1 && plots[0].kind == PlotKind::profile) {
        plots.push_back({PlotKind::map, {}, plots[0].part});
    } else if (has_long_chain && system.rods.empty()) {
        plots.push_back({PlotKind::map, {}, id_of(plant, system.chains[0].part)});
    } else if (plots.size() == 1 && system.coordinates > 0) {
        plots.push_back(second_plot(plant, plots[0]));
    }
    plots.resize(std::min(plots.size(), most_default_plots));
    return plots;
}

std::vector<PlotOffer> plots_for_part(const Plant& plant, int part) {
    const System& system = *plant.system;
    const std::string& id = plant.document->parts[part].id;
    std::vector<PlotOffer> offers;
    const auto offer = [&](Message label, PlotKind kind, std::vector<std::string> names) {
        const bool known =
            std::ranges::all_of(names, [&](const std::string& name) { return system.names.find(name).has_value(); });
        if (known && !names.empty()) offers.push_back({std::move(label), {kind, std::move(names)}});
    };
    if (const int body = index_of_part(system.bodies, part); body >= 0 && system.bodies[body].coordinate >= 0) {
        std::vector<std::string> own = coordinates_of(system, system.bodies[body]);
        const std::string angle = own.size() > 2 ? own[2] : id + ".angle";
        own.resize(std::min<std::size_t>(own.size(), 2));
        offer(say("Position over time"), PlotKind::time, own);
        offer(say("Velocity over time"), PlotKind::time, suffixed(own, "_dot"));
        offer(say("Acceleration over time"), PlotKind::time, suffixed(own, "_ddot"));
        offer(say("Phase portrait"), PlotKind::phase, {own[0], own[0] + "_dot"});
        offer(say("Angle over time"), PlotKind::time, {angle});
        if (const System::Body& given = system.bodies[body];
            !System::has_track(given.kind) || given.path || given.hinge.body != system.missing_body())
            offer(say("Path in the plane"), PlotKind::phase, {id + ".x", id + ".y"});
        offer(say("Hinge force over time"), PlotKind::time, {id + ".force_x", id + ".force_y"});
        offer(say("Normal force over time"), PlotKind::time, {id + ".normal"});
        offer(say("Friction force over time"), PlotKind::time, {id + ".friction"});
    }
    std::vector<std::string> forces{id + ".force"};
    while (system.names.find(forces[0] + std::to_string(forces.size() + 1)))
        forces.push_back(forces[0] + std::to_string(forces.size() + 1));
    offer(say("Force over time"), PlotKind::time, forces);
    offer(say("Normal force and friction over time"), PlotKind::time, {id + ".force", id + ".friction"});
    offer(say("Gap over time"), PlotKind::time, {id + ".gap"});
    offer(say("Torque over time"), PlotKind::time, {id + ".torque"});
    if (system.names.find(id + ".current")) {
        offer(say("Speed over time"), PlotKind::time, {id + ".rate"});
        offer(say("Current over time"), PlotKind::time, {id + ".current"});
        offer(say("Torque against speed"), PlotKind::phase, {id + ".rate", id + ".torque"});
    }
    offer(say("Heat flow over time"), PlotKind::time, {id + ".flow"});
    if (const int k = index_of_part(system.probes, part); k >= 0)
        offer(system.probes[k].beam >= 0 ? say("Deflection over time") : say("Temperature over time"), PlotKind::time,
              {id});
    if (const int k = index_of_part(system.rods, part); k >= 0 && system.rods[k].is_node)
        offer(say("Temperature over time"), PlotKind::time,
              {system.state_name(system.temperature_slot(system.rods[k].cell))});
    if (const int k = index_of_part(system.inner_states, part); k >= 0 && system.inner_states[k].element < 0)
        offer(say("Its value over time"), PlotKind::time, {id});
    if (const int k = index_of_part(system.controllers, part); k >= 0 && system.controllers[k].input >= 0) {
        offer(say("Its input over time"), PlotKind::time, {system.inputs[system.controllers[k].input].name});
    }
    if (row_slots(plant, id).count > 0) {
        const int beam = index_of_part(system.beams, part);
        const auto is_on_it = [beam](const System::Probe& probe) { return probe.beam == beam; };
        offer(beam >= 0 ? say("Its probes over time") : say("Some places over time"), PlotKind::time,
              beam >= 0 ? probes_where(plant, is_on_it) : some_of_row(plant, id));
        offers.push_back({say("Profile along its length"), {PlotKind::profile, {}, id}});
        offers.push_back({say("Space–time map"), {PlotKind::map, {}, id}});
    }
    return offers;
}

RecordedSignals signals_to_record(const std::vector<Plot>& plots, const Figure& figure) {
    RecordedSignals recorded{trace_signals(figure)};
    const auto add = [](std::vector<std::string>& list, const std::string& name) {
        if (std::ranges::find(list, name) == list.end()) list.push_back(name);
    };
    for (const Plot& plot : plots) {
        for (const std::string& name : plot.curves) add(recorded.names, name);
        if (plot.kind == PlotKind::map) add(recorded.rows, plot.part);
    }
    return recorded;
}

}  // namespace oscilla
