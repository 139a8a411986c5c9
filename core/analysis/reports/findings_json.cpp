#include <algorithm>
#include <array>

#include "core/analysis/reports/findings.h"
#include "core/analysis/reports/matrix_text.h"
#include "core/base/language.h"
#include "core/model/json.h"
#include "core/simulation/table.h"

namespace oscilla {
namespace {

template <class Items>
Value as_list(const Items& items) {
    return List(items.begin(), items.end());
}

Value equilibrium_value(const LinearModel& model) {
    Record record;
    for (int k = 0; k < model.states(); ++k)
        record.members().push_back({model.system().state_name(k), model.equilibrium.state[k]});
    return record;
}

/// A list of rows; for a large matrix its shape and its entries as [row, column, value], counted from 0.
Value matrix_value(const SparseMatrix& matrix) {
    const bool large = std::max(matrix.rows(), matrix.columns()) > max_written_size;
    List list;
    for (int row = 0; row < matrix.rows(); ++row) {
        if (!large) list.push_back(as_list(matrix.dense_row(row)));
        for (const auto& [column, value] : large ? matrix.row(row) : std::span<const SparseMatrix::Entry>())
            list.emplace_back(List{row, column, value});
    }
    if (!large) return list;
    Record record;
    record.set("shape", Vec2{1.0 * matrix.rows(), 1.0 * matrix.columns()});
    record.set("entries", std::move(list));
    return record;
}

Value shapes_value(const std::vector<Mode>& modes) {
    List list;
    for (const Mode& mode : modes) list.push_back(as_list(mode.shape));
    return list;
}

}  // namespace

Value poles_value(const std::vector<Complex>& poles) {
    List list;
    for (const Complex pole : poles) list.emplace_back(Vec2{pole.real(), pole.imag()});
    return list;
}

std::string findings_json(const Findings& findings) {
    const InEnglish for_programs;
    constexpr std::array stabilities{"stable", "bounded", "marginal", "drifting", "unknown", "unstable"};
    const LinearModel& model = findings.model;
    List frequencies;
    for (const Mode& mode : findings.modes.vibrations)
        frequencies.push_back(mode.frequency() ? Value(*mode.frequency()) : Value());
    List time_constants;
    for (const Mode& mode : findings.modes.decays)
        time_constants.push_back(mode.value > 0 ? Value(1 / mode.value) : Value());
    List transfers;
    for (const auto& [input, output, function] : findings.transfers) {
        transfers.emplace_back(Record{{"input", model.system().inputs[input].name},
                                      {"output", model.outputs[output]},
                                      {"numerator", as_list(function.numerator)},
                                      {"denominator", as_list(function.denominator)}});
    }
    List notes;
    for (const Message& note : findings.notes()) notes.emplace_back(spell(note));
    const auto is_all = [&](const std::optional<int>& count) {
        return count ? Value(*count == model.states()) : Value();
    };

    Record root;
    const auto add = [&](const char* key, Value value) { root.members().push_back({key, std::move(value)}); };
    add("states", as_list(state_names(model.system())));
    add("inputs", as_list(model.inputs()));
    add("outputs", as_list(model.outputs));
    add("equilibrium", equilibrium_value(model));
    add("unique", model.equilibrium.freedoms == 0);
    add("A", matrix_value(model.a));
    add("B", matrix_value(model.b));
    add("C", matrix_value(model.c));
    add("D", matrix_value(model.d));
    add("poles", poles_value(findings.poles.values));
    add("all_poles", findings.poles.complete);
    add("stability", stabilities.at(static_cast<std::size_t>(findings.poles.stability)));
    add("controllable", is_all(findings.controllable));
    add("observable", is_all(findings.observable));
    add("natural_frequencies", std::move(frequencies));
    add("mode_shapes", shapes_value(findings.modes.vibrations));
    add("time_constants", std::move(time_constants));
    add("decay_shapes", shapes_value(findings.modes.decays));
    add("transfer_functions", std::move(transfers));
    add("notes", std::move(notes));
    return write_json(std::move(root), 1) + '\n';
}

std::string feedback_json(const LinearModel& model, int input, const StateFeedback& feedback) {
    return write_json(Record{{"states", as_list(state_names(model.system()))},
                             {"equilibrium", equilibrium_value(model)},
                             {"u0", model.input_values[input]},
                             {"K", as_list(feedback.gain)},
                             {"poles", poles_value(feedback.poles.values)}},
                      1) +
           '\n';
}

}  // namespace oscilla
