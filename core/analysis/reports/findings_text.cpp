#include <algorithm>
#include <array>

#include "core/analysis/poles/exact_beam.h"
#include "core/analysis/reports/findings.h"
#include "core/analysis/reports/matrix_text.h"
#include "core/analysis/reports/text_table.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

using report::aligned;
using report::heading;
using report::shown;
using report::shown_digits;
using report::TextTable;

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
    for (int k = 0; k < std::ssize(system.inputs); ++k) {
        const std::string& name = system.inputs[k].name;
        table.push_back({name, shown(model.input_values[k]), unit_of_signal(*model.plant, name)});
        if (std::ranges::count(model.plant->system->controllers, k, &System::Controller::input) > 0)
            table.back().push_back(spell(say("without what its controller adds")));
    }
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

/// The columns of a shape: their headings, and the values of one mode.
struct ShapeColumns {
    std::vector<std::string> names;
    std::vector<double> values;
};

/// A beam has its deflection at the quarters of its length, in place of its modal amplitudes.
ShapeColumns shape_columns(const LinearModel& model, const Mode& mode, bool vibrations) {
    constexpr std::size_t most_columns = 12;
    constexpr std::array quarters{"(0)", "(L/4)", "(L/2)", "(3L/4)", "(L)"};
    const System& system = model.system();
    const Plant& plant = *model.plant;
    ShapeColumns columns;
    for (int k = 0; k < std::ssize(mode.shape) && columns.names.size() <= most_columns; ++k) {
        std::string name = system.state_name(k + (vibrations ? 0 : system.temperature_slot()));
        if (system.primitives[system.signal(name).part].beam >= 0) continue;
        columns.names.push_back(std::move(name));
        columns.values.push_back(mode.shape[k]);
    }
    for (int beam = 0; vibrations && beam < std::ssize(plant.beams); ++beam) {
        for (const char* place : quarters)
            columns.names.push_back(plant.document->parts[system.beams[beam].part].id + place);
        const std::vector<double> along = beam_deflections(plant, beam, plant_shape(model, mode), quarters.size());
        columns.values.insert(columns.values.end(), along.begin(), along.end());
    }
    return columns.names.size() <= most_columns ? columns : ShapeColumns();
}

std::string modes_table(const LinearModel& model, const std::vector<Mode>& modes, bool vibrations) {
    if (modes.empty()) return "";
    const bool has_beams = vibrations && !model.plant->beams.empty();
    TextTable table{{"", vibrations ? "f/Hz" : "τ/s"}};
    if (vibrations) table[0].emplace_back("ω/(rad/s)");
    if (has_beams) table[0].insert(table[0].end(), {"βL", spell(say("exact βL"))});
    std::ranges::copy(shape_columns(model, modes[0], vibrations).names, std::back_inserter(table[0]));
    for (const Mode& mode : modes) {
        const bool unstable = vibrations ? !mode.frequency() : mode.value < 0;
        std::vector<std::string> row{
            std::to_string(table.size()),
            unstable ? spell(say("unstable")) : shown(vibrations ? *mode.frequency() : 1 / mode.value)};
        if (vibrations) row.push_back(unstable ? "" : shown(std::sqrt(mode.value)));
        if (has_beams) {
            const BetaLength root = beta_length(model, mode).value_or(BetaLength{NAN});
            row.insert(row.end(), {shown(root.computed), shown(root.exact.value_or(NAN))});
        }
        for (const double value : shape_columns(model, mode, vibrations).values)
            row.push_back(rounded_text(std::round(value * 1e4) / 1e4 + 0.0, 4));
        table.push_back(std::move(row));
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
    text += modes_table(model, findings.modes.vibrations, true) + modes_table(model, findings.modes.decays, false);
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
