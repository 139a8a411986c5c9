#include <algorithm>
#include <array>

#include "core/analysis/poles/exact_beam.h"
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

/// βL of each vibration, and its shape along each beam.
void add_beam_modes(const LinearModel& model, const std::vector<Mode>& vibrations, Record& root) {
    constexpr int most_points = 201;
    const Plant& plant = *model.plant;
    List computed;
    List exact;
    for (const Mode& mode : vibrations) {
        const std::optional<BetaLength> found = beta_length(model, mode);
        computed.push_back(found ? Value(found->computed) : Value());
        exact.push_back(found && found->exact ? Value(*found->exact) : Value());
    }
    Record beams;
    for (int beam = 0; beam < std::ssize(plant.beams); ++beam) {
        const int points = std::min(2 * plant.beams[beam].elements + 1, most_points);
        List places;
        for (int k = 0; k < points; ++k) places.emplace_back(plant.beams[beam].length * k / (points - 1));
        List shapes;
        for (const Mode& mode : vibrations)
            shapes.push_back(as_list(beam_deflections(plant, beam, plant_shape(model, mode), points)));
        beams.set(plant.document->parts[plant.system->beams[beam].part].id,
                  Record{{"z", std::move(places)}, {"deflections", std::move(shapes)}});
    }
    root.set("beta_L", std::move(computed));
    root.set("exact_beta_L", std::move(exact));
    root.set("beam_shapes", std::move(beams));
}

}  // namespace

Value equilibrium_value(const LinearModel& model) {
    Record record;
    for (int k = 0; k < model.states(); ++k)
        record.members().push_back({model.system().state_name(k), model.equilibrium.state[k]});
    return record;
}

const char* stability_word(Stability stability) {
    constexpr std::array words{"stable", "bounded", "marginal", "drifting", "unknown", "unstable"};
    return words.at(static_cast<std::size_t>(stability));
}

Value poles_value(const std::vector<Complex>& poles) {
    List list;
    for (const Complex pole : poles) list.emplace_back(Vec2{pole.real(), pole.imag()});
    return list;
}

std::string findings_json(const Findings& findings) {
    const InEnglish for_programs;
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
    add("stability", stability_word(findings.poles.stability));
    add("controllable", is_all(findings.controllable));
    add("observable", is_all(findings.observable));
    add("natural_frequencies", std::move(frequencies));
    add("mode_shapes", shapes_value(findings.modes.vibrations));
    if (!model.plant->beams.empty()) add_beam_modes(model, findings.modes.vibrations, root);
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
