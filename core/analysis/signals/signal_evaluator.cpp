#include "core/analysis/signals/signal_evaluator.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formula/parser.h"

namespace oscilla {

SignalEvaluator::SignalEvaluator(const System& system, const std::string& text) : signal_(system.names.find(text)) {
    if (signal_) return;
    program_ = Program(parse_formula(text), [&](const std::string& name) {
        operands_.push_back(system.signal(name));
        return Address{Bank::signal, static_cast<int>(operands_.size()) - 1};
    });
}

std::vector<std::string> split_formulas(std::string_view list) {
    std::vector<std::string> formulas;
    std::size_t begin = 0;
    int depth = 0;
    for (std::size_t k = 0; k <= list.size(); ++k) {
        if (k < list.size()) depth += list[k] == '(' ? 1 : list[k] == ')' ? -1 : 0;
        if (k < list.size() && (list[k] != ',' || depth > 0)) continue;
        if (const std::string_view piece = trimmed(list.substr(begin, k - begin)); !piece.empty())
            formulas.emplace_back(piece);
        begin = k + 1;
    }
    return formulas;
}

std::string unit_of_signal(const System& system, const std::string& name) {
    const std::optional<Signal> signal = system.names.find(name);
    if (!signal) return "";
    if (signal->kind != SignalKind::input) return system.unit_of(*signal);
    const auto is_it = [&](const Formula& formula) {
        return formula.expression.op() == Op::name && formula.expression.name() == name;
    };
    for (int k = 0; k < std::ssize(system.elements); ++k) {
        if (system.elements[k].is_load() && is_it(*system.elements[k].law))
            return system.unit_of({SignalKind::tension, k});
    }
    for (const System::Constraint& held : system.constraints) {
        if (held.support >= 0 && is_it(system.supports[held.support].motion[0]))
            return system.bodies[held.terms[0].measure.to.body].is_angular(0) ? "rad" : "m";
    }
    for (const System::Support& support : system.supports) {
        if (std::ranges::any_of(support.motion, is_it)) return "m";
    }
    for (const System::Chain& chain : system.chains) {
        if (std::ranges::any_of(chain.force.entries, is_it)) return "N";
    }
    for (const System::Rod& rod : system.rods) {
        if (std::ranges::any_of(rod.heating.entries, is_it)) return "W";
        if (std::ranges::any_of(rod.ambient.entries, is_it)) return "°C";
        for (const System::RodEnd* end : {&rod.left, &rod.right}) {
            if (is_it(end->value)) return end->is_heat_flow ? "W" : "°C";
        }
    }
    return "";
}

int find_input(const System& system, const std::string& name) {
    const auto found = std::ranges::find(system.inputs, name, &System::Input::name);
    if (found != system.inputs.end()) return static_cast<int>(found - system.inputs.begin());
    std::vector<std::string> known;
    known.reserve(system.inputs.size());
    for (const System::Input& input : system.inputs) known.push_back(input.name);
    throw Error(known.empty() ? say("there is no input '%1': the model has none.", name)
                              : say("there is no input '%1'. The model has: %2.", name, join(known, ", ")));
}

}  // namespace oscilla
