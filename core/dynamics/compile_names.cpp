#include <algorithm>

#include "core/dynamics/compiling.h"
#include "core/formula/parser.h"
#include "core/model/validation.h"

namespace oscilla {

bool Compiler::is_usable(const std::string& name, const Place& place) {
    if (name == "t" || name == "pi") {
        fields_.report(place, say("'%1' is reserved. Choose another name.", name));
    } else if (!is_name(name)) {
        fields_.report(place, say("'%1' is no name. A name is a letter followed by letters, digits and _.", name));
    } else {
        return true;
    }
    return false;
}

void Compiler::report_taken(const std::string& name, const Place& place) {
    fields_.report(place, say("the name '%1' is already in use. Choose another.", name));
}

void Compiler::declare(const std::string& name, Signal signal, const Place& place) {
    if (is_usable(name, place) && !system_.names.add(name, signal)) report_taken(name, place);
}

void Compiler::declare_settings() {
    system_.names.add("t", {SignalKind::time});
    system_.names.add("energy.kinetic", {SignalKind::kinetic_energy});
    system_.names.add("energy.potential", {SignalKind::potential_energy});
    system_.names.add("energy.total", {SignalKind::total_energy});
    system_.names.add("energy.dissipated", {SignalKind::dissipated_energy});
    system_.names.add("energy.supplied", {SignalKind::supplied_energy});
    for (const Parameter& parameter : document_.parameters) {
        declare(parameter.name, {SignalKind::parameter, count_of(system_.parameters)}, place_of(parameter));
        system_.parameters.push_back({parameter.name});
    }
    for (const Member& input : document_.inputs.members()) {
        declare(input.key, {SignalKind::input, count_of(system_.inputs)}, {Section::input, input.key, {}, input.line});
        system_.inputs.push_back({input.key});
    }
}

void Compiler::declare_outputs() {
    for (const Member& output : document_.outputs.members()) {
        const bool picks_signal = output.value.text() == output.key && system_.names.find(output.key);
        const Signal signal{SignalKind::output, count_of(system_.outputs)};
        if (!picks_signal) declare(output.key, signal, {Section::output, output.key, {}, output.line});
        system_.outputs.push_back({output.key});
    }
}

void Compiler::declare_part(int k) {
    const Part& part = document_.parts[k];
    for (Problem& problem : check_part(part)) fields_.report(problem.place, std::move(problem.cause));
    if (!part_index_.emplace(part.id, k).second) {
        return fields_.report(part.place("id"), say("another part has the same id."));
    }
    if (find_part_type(part.type) == nullptr) return;
    declared_.push_back(k);
    if (part.type == "anchor" || part.type == "mass" || part.type == "link") {
        declare_body(k);
    } else if (part.type == "chain") {
        own_index_[k] = count_of(system_.chains);
        System::Chain& chain = system_.chains.emplace_back(System::Chain{k, system_.coordinates});
        chain.count_formula = fields_.scalar(part, "count");
        chain.count = declare_family(k, chain.count_formula, SignalKind::coordinate, system_.coordinates);
    } else if (part.type == "rod") {
        own_index_[k] = count_of(system_.rods);
        System::Rod& rod = system_.rods.emplace_back(System::Rod{k, system_.temperatures});
        rod.count_formula = fields_.scalar(part, "cells");
        rod.count = declare_family(k, rod.count_formula, SignalKind::temperature, system_.temperatures);
    } else if (part.type == "probe") {
        own_index_[k] = count_of(system_.probes);
        declare(part.id, {SignalKind::probe, own_index_[k], k}, part.place("id"));
        system_.probes.push_back({k});
    } else if (part.type == "controller") {
        own_index_[k] = count_of(system_.controllers);
        system_.controllers.push_back({k, declare_controller_state(k, "integral", ".integral"),
                                       declare_controller_state(k, "derivative", ".filtered")});
    }
}

int Compiler::declare_controller_state(int k, std::string_view gain, const char* suffix) {
    const Part& part = document_.parts[k];
    if (part.fields[gain].empty()) return -1;
    const int index = count_of(system_.controller_states);
    system_.names.add(system_.controller_states.emplace_back(part.id + suffix),
                      {SignalKind::controller_state, index, k});
    return index;
}

bool Compiler::is_moving(const Part& anchor) {
    return anchor.fields["motion"].is_list() && anchor.fields["motion"] != Value(Vec2{});
}

void Compiler::declare_body(int k) {
    const Part& part = document_.parts[k];
    const int index = own_index_[k] = count_of(system_.bodies);
    System::Body& body = system_.bodies.emplace_back(System::Body{k});
    if (part.type == "anchor" && !is_moving(part)) return;
    system_.names.add(part.id + ".x", {SignalKind::position_x, index, k});
    system_.names.add(part.id + ".y", {SignalKind::position_y, index, k});
    if (part.type == "anchor") return;
    body.kind = is_free_mass(part) ? BodyKind::free : BodyKind::slider;
    if (part.type == "link") {
        body.kind = BodyKind::link;
        system_.names.add(part.id + ".force_x", {SignalKind::hinge_force_x, index, k});
        system_.names.add(part.id + ".force_y", {SignalKind::hinge_force_y, index, k});
    }
    body.coordinate = system_.coordinates;
    for (const std::string& name : coordinate_names(part)) {
        declare(name, {SignalKind::coordinate, system_.coordinates++, k}, part.place("coordinate"));
    }
}

int Compiler::declare_family(int k, const Quantity& formula, SignalKind kind, int& total) {
    const double number = formula.program.run(Variables<double>{settings_.data()});
    Message fault = range_fault(number, Range::count);
    if (fault.empty() && number + system_.coordinates + system_.temperatures > max_cells_in_all) {
        fault = say("the model would have more than the limit of %1 masses and cells in all.", max_cells_in_all);
    }
    const int count = fault.empty() ? static_cast<int>(std::lround(number)) : 1;
    if (!fault.empty()) fields_.report(formula.place, std::move(fault));

    const Part& part = document_.parts[k];
    const std::string& prefix = field_value(part, "coordinate").text();
    std::string taken;
    if (is_usable(prefix + "1", part.place("coordinate")) &&
        !system_.names.add({prefix, count, {kind, total, k}}, taken)) {
        report_taken(taken, part.place("coordinate"));
    }
    total += count;
    return count;
}

}  // namespace oscilla
