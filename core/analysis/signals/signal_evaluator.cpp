#include "core/analysis/signals/signal_evaluator.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formula/parser.h"
#include "core/model/quantity.h"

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

std::string unit_of_signal(const Plant& plant, const std::string& name) {
    const std::optional<Signal> signal = plant.system->names.find(name);
    if (!signal) return "";
    const bool is_setting = signal->kind == SignalKind::input || plant.document->parameter(name) != nullptr;
    return is_setting ? setting_unit(*plant.document, name) : plant.system->unit_of(*signal);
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
