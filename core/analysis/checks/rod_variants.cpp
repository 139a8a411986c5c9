#include "core/analysis/checks/rod_variants.h"

#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

using Replacement = std::function<std::optional<Expression>(const std::string&)>;

/// Replaces names in every formula of a value.
Value substituted(const Value& value, const Replacement& replacement) {
    if (value.is_text()) return to_text(substitute(parse_formula(value.text()), replacement));
    if (value.is_list()) {
        List list;
        for (const Value& item : value.list()) list.push_back(substituted(item, replacement));
        return list;
    }
    if (!value.is_record()) return value;
    Record record = value.record();
    for (Member& member : record.members()) member.value = substituted(member.value, replacement);
    return record;
}

/// A value of each old cell, times `factor`, for both its halves.
Value for_halves(const Value& value, double width, double factor) {
    const auto scaled = [&](const Value& entry, const Replacement& replacement) {
        return entry.is_text() ? Value(exact_text(factor) + "*(" + substituted(entry, replacement).text() + ")")
                               : Value(factor * entry.number());
    };
    const std::string old_index = "((i + (1 - cos(pi*i))/2)/2)";  // i/2, rounded up
    const Expression index = parse_formula(old_index);
    const Expression depth = parse_formula("(" + old_index + " - 0.5)*" + exact_text(width));
    const Replacement replacement = [&](const std::string& name) {
        return name == "i" ? std::optional(index) : name == "z" ? std::optional(depth) : std::nullopt;
    };
    if (!value.is_list()) return scaled(value, replacement);
    List list;
    for (const Value& entry : value.list()) list.insert(list.end(), 2, scaled(entry, replacement));
    return list;
}

/// With r the resistance from a cell's centre to its faces, its halves' centres lie r/2 to either side.
List split_conductances(const Plant::Rod& rod, bool lumped) {
    const std::size_t n = rod.capacity.size();
    const auto share = [&](std::size_t face) {
        return (!lumped && (face == 0 || face == n) ? 1 : 0.5) / rod.conductance[face];
    };
    std::vector<double> inner(n);
    for (std::size_t k = 0; k < n; ++k) inner[k] = std::min(share(k), share(k + 1));
    List conductances;
    for (std::size_t face = 0; face <= n; ++face) {
        const double moved = ((face > 0 ? inner[face - 1] : 0) + (face < n ? inner[face] : 0)) / 2;
        conductances.emplace_back(rod.conductance[face] > 0 ? 1 / (1 / rod.conductance[face] - moved) : 0);
        if (face < n) conductances.emplace_back(1 / inner[face]);
    }
    return conductances;
}

List halved(const std::vector<double>& values) {
    List list;
    for (const double value : values) list.insert(list.end(), 2, value / 2);
    return list;
}

}  // namespace

Document frozen_rod(const Plant& plant, int rod, double time, const std::vector<double>& inputs) {
    Document document{.parameters = plant.document->parameters,
                      .inputs = plant.document->inputs,
                      .parts = {plant.document->parts[plant.system->rods[rod].part]}};
    for (std::size_t k = 0; k < inputs.size(); ++k) document.inputs.members()[k].value = inputs[k];
    const Replacement now = [&](const std::string& name) {
        return name == "t" ? std::optional(Expression(time)) : std::nullopt;
    };
    Record& fields = document.parts[0].fields;
    for (const char* field : {"left", "right", "ambient", "heating"})
        fields.set(field, substituted(fields[field], now));
    return document;
}

Document with_split_cells(const Plant& plant) {
    const System& system = *plant.system;
    Document document = *plant.document;
    std::vector<std::string> prefixes;  // new ones, since the new numbers could run into other names
    for (std::size_t k = 0; k < system.rods.size(); ++k) {
        const System::Rod& given = system.rods[k];
        const Plant::Rod& rod = plant.rods[k];
        Part& part = document.parts[given.part];
        const double width = rod.length / given.count;
        prefixes.push_back("half_of_rod" + std::to_string(k) + "_");
        if (given.is_node) continue;
        part.fields = {{"cells", 2 * given.count},
                       {"length", rod.length},
                       {"coordinate", prefixes.back()},
                       {"capacity", halved(rod.capacity)},
                       {"loss", halved(rod.loss)},
                       {"conductance", split_conductances(rod, given.lumped)},
                       {"left", part.fields["left"]},
                       {"right", part.fields["right"]},
                       {"ambient", for_halves(field_value(part, "ambient"), width, 1)},
                       {"heating", for_halves(field_value(part, "heating"), width, 0.5)},
                       {"start", for_halves(field_value(part, "start"), width, 1)}};
    }
    const Replacement mean_of_halves = [&](const std::string& name) -> std::optional<Expression> {
        const std::optional<Signal> signal = system.names.find(name);
        if (!signal || signal->kind != SignalKind::temperature) return std::nullopt;
        const auto rod = std::ranges::find(system.rods, signal->part, &System::Rod::part);
        if (rod->is_node) return std::nullopt;
        const std::string& prefix = prefixes[rod - system.rods.begin()];
        const int second = 2 * (signal->index - rod->cell + 1);
        return parse_formula("(" + prefix + std::to_string(second - 1) + " + " + prefix + std::to_string(second) +
                             ")/2");
    };
    document.outputs = substituted(document.outputs, mean_of_halves).record();
    for (Part& part : document.parts) {
        for (Member& member : part.fields.members()) {
            if (find_field(part, member.key)->scope >= Scope::state)
                member.value = substituted(member.value, mean_of_halves);
        }
    }
    return document;
}

}  // namespace oscilla
