#include "core/analysis/linearization/held_contacts.h"

#include <algorithm>
#include <cmath>

#include "core/dynamics/bodies/terms.h"

namespace oscilla {
namespace {

/// The force of the k-th of `rows` becomes that of the constraint `first` + k, wherever it is named or read.
void redirect_signals(const Plant& plant, const std::vector<int>& rows, int first, System& system) {
    const auto redirected = [&](Signal signal) {
        const auto row = std::ranges::find(rows, signal.index);
        if (signal.kind != SignalKind::contact_force || row == rows.end()) return signal;
        return Signal{SignalKind::constraint_force, first + static_cast<int>(row - rows.begin()), signal.part};
    };
    system.names = {};
    std::string taken;
    const auto add_family = [&](int count, Signal start) {
        system.names.add({field_value(plant.document->parts[start.part], "coordinate").text(), count, start}, taken);
    };
    for (const System::Chain& chain : system.chains)
        add_family(chain.count, {SignalKind::coordinate, chain.coordinate, chain.part});
    for (const System::Rod& rod : system.rods) add_family(rod.count, {SignalKind::temperature, rod.cell, rod.part});
    for (const std::string& name : plant.system->names.list(0))
        system.names.add(name, redirected(plant.system->signal(name)));
    for (System::Output& output : system.outputs)
        std::ranges::transform(output.operands, output.operands.begin(), redirected);
    for (System::Controller& controller : system.controllers)
        std::ranges::transform(controller.operands, controller.operands.begin(), redirected);
}

}  // namespace

std::vector<int> held_rows(const Plant& plant, const std::vector<int>& closed) {
    std::vector<int> rows;
    for (const int k : closed) {
        rows.push_back(k);
        if (plant.contacts[k].kind == ContactKind::gap && plant.contacts[k + 1].static_coefficient > 0)
            rows.push_back(k + 1);
    }
    return rows;
}

SharedPlant with_contacts_held(const Plant& plant, const std::vector<int>& closed, const State& pose) {
    const auto held = std::make_shared<Plant>(plant);
    const auto system = std::make_shared<System>(*plant.system);
    held->system = system;
    held->start = pose;
    std::fill(held->start.begin() + system->mode_slot(0), held->start.end(), 0);
    Mechanics<double> placed(plant);
    placed.place_bodies(pose.data());
    const std::vector<int> rows = held_rows(plant, closed);
    for (const int k : rows) {
        const System::Contact& given = system->contacts[k];
        const ConstraintKind kind = given.kind == ContactKind::rope ? ConstraintKind::rope : ConstraintKind::gear;
        int& first = system->primitives[given.part].constraint;
        if (first < 0) first = static_cast<int>(system->constraints.size());
        system->constraints.push_back({given.part, kind, given.terms});
        held->constraints.push_back({kind, plant.contacts[k].terms});
        if (given.kind != ContactKind::slip) continue;
        const double slid = sum_of_stretches(placed, plant.contacts[k].terms);
        const double rest = std::abs(slid) < 1e-14 ? 0 : slid;
        held->constraints.back().terms.front().measure.rest = rest;
        system->constraints.back().terms.front().measure.rest = Quantity{{Expression(rest)}};
    }
    for (std::size_t k = 0; k < plant.contacts.size(); ++k) {
        if (plant.contacts[k].is_in_joint()) continue;
        System::Contact& given = system->contacts[k];
        given.min = given.coefficient = given.static_coefficient = std::nullopt;
        held->contacts[k].min = -HUGE_VAL;
        held->contacts[k].coefficient = held->contacts[k].static_coefficient = 0;
    }
    redirect_signals(plant, rows, static_cast<int>(plant.constraints.size()), *system);
    return held;
}

}  // namespace oscilla
