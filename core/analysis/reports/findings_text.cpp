#include <algorithm>

#include "core/analysis/reports/findings.h"
#include "core/analysis/reports/matrix_text.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

using TextTable = std::vector<std::vector<std::string>>;

constexpr int shown_digits = 6;

std::string shown(double number) {
    return std::isnan(number) ? "" : std::isinf(number) ? "∞" : rounded_text(number, shown_digits);
}

/// Indented, with the first column to the left and the others to the right.
std::string aligned(const TextTable& table) {
    const auto letters = [](const std::string& text) {
        return static_cast<std::size_t>(
            std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; }));
    };
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t k = 0; k < row.size(); ++k) widths[k] = std::max(widths[k], letters(row[k]));
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t k = 0; k < row.size(); ++k) {
            const std::string padding(widths[k] - letters(row[k]), ' ');
            text += "  " + (k == 0 ? row[k] + padding : padding + row[k]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string heading(const Message& title) { return "\n" + spell(title) + "\n"; }

std::string equilibrium_text(const LinearModel& model) {
    const System& system = model.system();
    const int unknowns = system.states() - system.coordinates;
    const int rows = std::min(unknowns, max_tabulated_size);
    TextTable table;
    for (int k = 0; k < rows; ++k) {  // spread evenly where there are many
        const int slot = slot_of_unknown(static_cast<int>(std::int64_t{k} * (unknowns - 1) / std::max(rows - 1, 1)),
                                         system.coordinates);
        const std::string name = system.state_name(slot);
        table.push_back({name, shown(model.equilibrium.state[slot]), system.unit_of(system.signal(name))});
    }
    for (std::size_t k = 0; k < system.inputs.size(); ++k)
        table.push_back({system.inputs[k].name, shown(model.input_values[k])});
    return spell(rows < unknowns ? say("Equilibrium (%1 of %2 values)", rows, unknowns) : say("Equilibrium")) + "\n" +
           aligned(table);
}

std::string matrix_table(const NamedMatrix& named) {
    const SparseMatrix& matrix = *named.matrix;
    std::string title = heading(say("%1 (%2 × %3)", named.name, matrix.rows(), matrix.columns()));
    if (matrix.columns() == 0) return title;
    if (std::max(matrix.rows(), matrix.columns()) > max_tabulated_size)
        return title + "  " +
               spell(say("%1 entries are not 0. The other formats list them.", static_cast<double>(matrix.size()))) +
               "\n";
    TextTable table{{""}};
    table[0].insert(table[0].end(), named.columns.begin(), named.columns.end());
    for (int row = 0; row < matrix.rows(); ++row) {
        table.push_back({named.rows[row]});
        for (const double value : matrix.dense_row(row)) table.back().push_back(shown(value));
    }
    return title + aligned(table);
}

std::string modes_table(const System& system, const std::vector<Mode>& modes, bool vibrations) {
    if (modes.empty()) return "";
    const int columns = modes[0].shape.size() <= 12 ? static_cast<int>(modes[0].shape.size()) : 0;
    TextTable table{{"", vibrations ? "f/Hz" : "τ/s"}};
    if (vibrations) table[0].emplace_back("ω/(rad/s)");
    for (int k = 0; k < columns; ++k)
        table[0].push_back(system.state_name(k + (vibrations ? 0 : system.temperature_slot())));
    for (const Mode& mode : modes) {
        const bool unstable = vibrations ? !mode.frequency() : mode.value < 0;
        table.push_back({std::to_string(table.size()),
                         unstable ? spell(say("unstable")) : shown(vibrations ? *mode.frequency() : 1 / mode.value)});
        if (vibrations) table.back().push_back(unstable ? "" : shown(std::sqrt(mode.value)));
        for (int k = 0; k < columns; ++k)
            table.back().push_back(rounded_text(std::round(mode.shape[k] * 1e4) / 1e4 + 0.0, 4));
    }
    return heading(vibrations ? say("Modes without damping") : say("Time constants")) + aligned(table);
}

}  // namespace

std::string poles_text(const Poles& poles) {
    TextTable table{{"s", "f/Hz", "ζ"}};
    for (const Complex pole : poles.values)
        table.push_back({complex_text(pole, shown_digits), shown(pole_frequency(pole)), shown(damping_ratio(pole))});
    return aligned(table) + "  " + spell(stability_verdict(poles)) + "\n";
}

std::string findings_text(const Findings& findings) {
    const LinearModel& model = findings.model;
    std::string text = equilibrium_text(model);
    for (const Message& note : findings.notes()) text += "  " + spell(note) + "\n";
    for (const NamedMatrix& named : named_matrices(model)) text += matrix_table(named);
    text += heading(say("Poles")) + poles_text(findings.poles);
    if (findings.controllable && model.b.columns() > 0)
        text += "  " + spell(controllability_verdict(*findings.controllable, model.states())) + "\n";
    if (findings.observable) text += "  " + spell(observability_verdict(*findings.observable, model.states())) + "\n";
    text += modes_table(model.system(), findings.modes.vibrations, true) +
            modes_table(model.system(), findings.modes.decays, false);
    if (!findings.transfers.empty()) text += heading(say("Transfer functions"));
    for (const auto& [input, output, function] : findings.transfers) {
        text += "  " + model.system().inputs[input].name + " → " + model.outputs[output] + ":  (" +
                polynomial_text(function.numerator, shown_digits) + ") / (" +
                polynomial_text(function.denominator, shown_digits) + ")\n";
    }
    return text;
}

std::string feedback_text(const LinearModel& model, int input, const StateFeedback& feedback) {
    TextTable table{{"", "K", "x₀"}};
    for (int k = 0; k < model.states(); ++k)
        table.push_back({model.system().state_name(k), shown(feedback.gain[k]), shown(model.equilibrium.state[k])});
    return model.system().inputs[input].name + " = " + shown(model.input_values[input]) + " − K·(x − x₀)\n" +
           aligned(table) + heading(say("Poles of the closed loop")) + poles_text(feedback.poles);
}

}  // namespace oscilla
