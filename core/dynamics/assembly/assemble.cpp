#include <algorithm>
#include <cmath>
#include <limits>

#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/compilation/compiler.h"
#include "core/dynamics/engine/dynamics.h"
#include "core/dynamics/engine/event_resolver.h"
#include "core/dynamics/engine/switching.h"

namespace oscilla {
namespace {

Plant::Controller bind_controller(Binder& binder, const System::Controller& given) {
    const double high = given.limit ? binder.number(*given.limit) : std::numeric_limits<double>::infinity();
    const double low = given.lower_limit ? binder.number(*given.lower_limit) : -high;
    if (given.limit && low > high)
        binder.report(given.limit->place, say("is %1, below the lower limit of %2.", high, low));
    const System::Controller::Relay relay = given.relay.value_or(System::Controller::Relay{});
    return {binder.number(given.proportional),
            binder.number(given.integral),
            binder.number(given.derivative),
            binder.number(given.filter),
            low,
            high,
            binder.number(relay.on),
            binder.number(relay.off),
            binder.number(relay.band),
            given.sample_time ? binder.number(*given.sample_time) : 0};
}

void bind_numbers(Plant& plant) {
    Binder binder(plant);
    plant.start.assign(plant.system->slots(), 0);
    bind_beams(binder);
    bind_bodies(binder);
    bind_elements(binder);
    bind_constraints(binder);
    bind_contacts(binder);
    bind_rows(binder);
    for (const System::Controller& given : plant.system->controllers)
        plant.controllers.push_back(bind_controller(binder, given));
    if (!plant.problems.empty()) return;
    check_paths(binder);
    check_wraps(binder);
    face_surfaces(binder);
    complete_inertias(binder);
    if (!plant.problems.empty()) return;
    scale_couplings(binder);
    if (plant.system->balanced) {
        preload_springs(binder);
        preload_beams(binder);
    }
    close_start(binder);
    check_directions(binder);
    if (plant.problems.empty()) check_freedoms(binder);
}

bool alike_but_for_numbers(const Value& a, const Value& b) { return (a.is_number() && b.is_number()) || a == b; }

bool same_structure(const Document& a, const Document& b) {
    const auto same_parameter = [](const Parameter& p, const Parameter& q) {
        return p.name == q.name && alike_but_for_numbers(p.value, q.value) && p.min == q.min && p.max == q.max;
    };
    const auto same_input = [](const Member& p, const Member& q) {
        return p.key == q.key && alike_but_for_numbers(p.value, q.value);
    };
    return a.gravity == b.gravity && a.balanced == b.balanced && a.outputs == b.outputs && a.parts == b.parts &&
           a.measurements.channels == b.measurements.channels &&
           a.measurements.first_time == b.measurements.first_time &&
           std::ranges::equal(a.parameters, b.parameters, same_parameter) &&
           std::ranges::equal(a.inputs.members(), b.inputs.members(), same_input);
}

bool same_primitives(const System& system, const std::vector<double>& settings) {
    const auto holds = [&](const auto& row) {
        return row.count_formula.program.run(Variables<double>{settings.data()}) == row.count;
    };
    const auto agrees = [&](const std::pair<Quantity, bool>& test) {
        return (test.first.program.run(Variables<double>{settings.data()}) == 0) == test.second;
    };
    const auto has_its_elements = [&](const System::Beam& beam) {
        return beam.elements_formula.program.run(Variables<double>{settings.data()}) == beam.elements;
    };
    const auto has_its_cell = [&](const System::ThermalPlace& place) {
        return system.cell_at(place.rod, place.at, settings.data()) == place.cell;
    };
    return std::ranges::all_of(system.beams, has_its_elements) &&
           std::ranges::all_of(system.thermal_places, has_its_cell) && std::ranges::all_of(system.chains, holds) &&
           std::ranges::all_of(system.rods, holds) && std::ranges::all_of(system.zero_tests, agrees);
}

/// A derivative's filter starts at the error, so that the first instant brings no kick.
void start_controllers(const std::shared_ptr<Plant>& plant) {
    const System& system = *plant->system;
    if (system.controllers.empty() || !plant->problems.empty()) return;
    State rates(system.slots());
    Dynamics<double> dynamics(plant);
    dynamics.evaluate(0, plant->start.data(), rates.data());
    for (int k = 0; k < std::ssize(system.controllers); ++k) {
        const System::Controller& given = system.controllers[k];
        const double error = read_controller(dynamics, k).error;
        if (given.filter_state >= 0 && std::isfinite(error))
            plant->start[system.first_controller_slot() + given.filter_state] = error;
        if (given.relay) plant->start[system.held_slot(given.held + HeldValue::is_on)] = error > 0 ? 1 : 0;
    }
    if (system.held_count > 0) switch_controllers(dynamics, -HUGE_VAL, 0, plant->start, rates);
    dynamics.evaluate(0, plant->start.data(), rates.data());
    if (std::optional<Problem> loop = dynamics.algebraic_loop()) plant->problems.push_back(std::move(*loop));
}

/// Whether friction sticks at the start, and a stop carries a load, depends on the forces there.
void start_contacts(const std::shared_ptr<Plant>& plant) {
    if (!plant->system->is_constrained() || !plant->problems.empty()) return;
    State start = plant->start;
    Dynamics<double> dynamics(plant);
    try {
        EventResolver(*plant).take_over(dynamics, 0, start);
    } catch (const Error& error) {
        plant->problems = error.problems();
        return;
    }
    start[plant->system->dissipated_slot()] = start[plant->system->supplied_slot()] = 0;
    plant->start = std::move(start);
}

SharedPlant bound(Plant plant) {
    bind_numbers(plant);
    const auto shared = std::make_shared<Plant>(std::move(plant));
    start_controllers(shared);
    start_contacts(shared);
    return shared;
}

}  // namespace

SharedPlant assemble(Document document, const SharedPlant& previous) {
    Plant plant{std::make_shared<const Document>(std::move(document))};
    const bool reusable = previous && previous->system->problems.empty() &&
                          same_structure(*previous->document, *plant.document) &&
                          same_primitives(*previous->system, settings_from(*plant.document, *previous->system));
    plant.system = reusable ? previous->system : std::make_shared<const System>(compile(*plant.document));
    plant.settings = settings_from(*plant.document, *plant.system);
    return bound(std::move(plant));
}

SharedPlant with_settings(const Plant& plant, std::vector<double> settings) {
    derive_settings(*plant.system, settings);
    return bound({plant.document, plant.system, std::move(settings)});
}

}  // namespace oscilla
