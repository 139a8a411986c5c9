#include "core/playback/plots.h"

#include <algorithm>

namespace oscilla {
namespace {

constexpr std::size_t most_default_curves = 6;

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

}  // namespace

Plot energy_plot() { return {PlotKind::time, {"energy.kinetic", "energy.potential", "energy.total"}}; }

std::vector<Plot> plots_of(const Plant& plant) {
    const Document& document = *plant.document;
    const System& system = *plant.system;
    if (document.plots) return *document.plots;
    std::vector<Plot> plots;
    std::vector<std::string> moving;
    std::vector<std::string> turning;
    for (const System::Body& body : system.bodies) {
        for (int k = 0; k < body.coordinate_count(); ++k)
            (body.is_angular(k) ? turning : moving).push_back(system.state_name(body.coordinate + k));
    }
    for (const System::Chain& chain : system.chains)
        std::ranges::copy(some_of_row(plant, document.parts[chain.part].id), std::back_inserter(moving));
    for (std::vector<std::string>* names : {&moving, &turning}) {
        names->resize(std::min(names->size(), most_default_curves));
        if (!names->empty()) plots.push_back({PlotKind::time, *names});
    }
    if (!system.rods.empty()) {
        const std::string& rod = document.parts[system.rods[0].part].id;
        plots.push_back({PlotKind::profile, {}, rod});
        std::vector<std::string> probes;
        for (const System::Probe& probe : system.probes) probes.push_back(document.parts[probe.part].id);
        probes.resize(std::min(probes.size(), most_default_curves));
        if (!probes.empty()) plots.push_back({PlotKind::time, probes});
        if (plots.size() < 2) plots.push_back({PlotKind::map, {}, rod});
    } else if (!system.chains.empty() && system.chains[0].count > longest_labelled_chain) {
        plots.push_back({PlotKind::map, {}, document.parts[system.chains[0].part].id});
    } else if (plots.size() == 1) {
        // On a level track above y = 0, gravity's constant share would dwarf the energy of the motion.
        const auto is_raised = [&](const Plant::Body& body) {
            return body.has_track() && !body.is_curved && body.track.y == 0 && body.origin.y * plant.gravity != 0;
        };
        plots.push_back(std::ranges::any_of(plant.bodies, is_raised)
                            ? Plot{PlotKind::time, suffixed(plots[0].curves, "_dot")}
                            : energy_plot());
    }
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
    if (index_of_part(system.probes, part) >= 0) offer(say("Temperature over time"), PlotKind::time, {id});
    if (const int k = index_of_part(system.controllers, part); k >= 0 && system.controllers[k].input >= 0) {
        offer(say("Its input over time"), PlotKind::time, {system.inputs[system.controllers[k].input].name});
    }
    if (row_slots(plant, id).count > 0) {
        offer(say("Some places over time"), PlotKind::time, some_of_row(plant, id));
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
