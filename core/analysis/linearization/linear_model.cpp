#include "core/analysis/linearization/linear_model.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/linearization/contact_equilibrium.h"
#include "core/analysis/linearization/linearizer.h"
#include "core/analysis/linearization/mechanisms.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

/// B, C and D by evaluations on `Dual`s.
class Differentiator {
public:
    Differentiator(LinearModel& model, const Poll& poll)
        : model_(model),
          poll_(poll),
          dynamics_(model.plant),
          state_(model.equilibrium.state.begin(), model.equilibrium.state.end()),
          inputs_(model.input_values.begin(), model.input_values.end()),
          rates_(state_.size()) {}

    void run() {
        const System& system = model_.system();
        std::vector<int> slots;  // of each output that is a state, else −1
        evaluate();
        for (const std::string& text : model_.outputs) {
            const SignalEvaluator evaluator(system, text);
            slots.push_back(evaluator.signal() ? system.slot_of(*evaluator.signal()) : -1);
            model_.output_values.push_back(evaluator.read(dynamics_).value);
            if (slots.back() < 0) rows_.push_back({evaluator, text});
        }
        SparseMatrix b_columns(model_.states());
        for (Dual& input : inputs_) {
            input.slope = 1;
            evaluate();
            input.slope = 0;
            for (int k = 0; k < model_.states(); ++k)
                b_columns.append(
                    k, std::isfinite(rates_[k].slope) ? rates_[k].slope : finite(rates_[k], system.state_name(k)));
            b_columns.finish_row();
            for (Row& row : rows_) row.by_input.push_back(finite(row.evaluator.read(dynamics_), row.text));
        }
        model_.b = b_columns.transposed();
        if (!rows_.empty()) probe_states(0, model_.states());
        collect(slots);
    }

private:
    struct Row {
        SignalEvaluator evaluator;
        std::string text;
        std::vector<SparseMatrix::Entry> by_state{};
        std::vector<double> by_input{};
    };

    void evaluate() {
        if (poll_) poll_();
        dynamics_.evaluate(0, state_.data(), inputs_.data(), rates_.data());
    }

    static double finite(Dual number, const std::string& name) {
        if (std::isfinite(number.value + number.slope)) return number.slope;
        throw Error(
            say("%1 has no finite value or slope at the equilibrium, so there is no linear model of it.", name));
    }

    /// Halves a range of states until no output depends on it. An output of k states costs k·log n evaluations.
    void probe_states(int first, int count) {
        for (int k = 0; k < count; ++k) state_[first + k].slope = 1 + 0.5 * std::sin(1.3 * k * k);
        evaluate();
        bool matters = false;
        for (Row& row : rows_) {
            const double slope = finite(row.evaluator.read(dynamics_), row.text);
            matters = matters || slope != 0;
            if (count == 1) row.by_state.push_back({first, slope});
        }
        for (int k = 0; k < count; ++k) state_[first + k].slope = 0;
        if (count == 1 || !matters) return;
        probe_states(first, count / 2);
        probe_states(first + count / 2, count - count / 2);
    }

    void collect(const std::vector<int>& slots) {
        model_.c = SparseMatrix(model_.states());
        model_.d = SparseMatrix(static_cast<int>(inputs_.size()));
        auto row = rows_.begin();
        for (const int slot : slots) {
            if (slot >= 0) {
                model_.c.append(slot, 1);
            } else {
                for (const auto& [column, value] : row->by_state) model_.c.append(column, value);
                for (int k = 0; k < model_.d.columns(); ++k) model_.d.append(k, row->by_input[k]);
                ++row;
            }
            model_.c.finish_row();
            model_.d.finish_row();
        }
    }

    LinearModel& model_;
    const Poll& poll_;
    Dynamics<Dual> dynamics_;
    std::vector<Dual> state_, inputs_, rates_;
    std::vector<Row> rows_;
};

/// A state whose rate is not smooth at the equilibrium, or −1. What the linear model misses shrinks with the square
/// of a small deviation where it is smooth, but only in proportion at a kink, and not at all at a jump.
int rough_state(const LinearModel& model, Linearizer& linearizer) {
    const State& rest = model.equilibrium.state;
    const State rest_rates = linearizer.rates(rest);
    std::vector<double> direction(model.states());
    for (int k = 0; k < model.states(); ++k) direction[k] = 1 + 0.5 * std::sin(1.3 * k * k + 1);
    const auto missed = [&](double size) {
        State state = rest;
        add_multiple(state, size, direction);
        State rates = linearizer.rates(state);
        for (int k = 0; k < model.states(); ++k)
            rates[k] = std::abs(rates[k] - rest_rates[k] - size * model.a.apply_row(k, direction.data()));
        return rates;
    };
    for (const double size : {1e-7, -1e-7}) {
        const State close = missed(size);
        const State further = missed(10 * size);
        for (int k = 0; k < model.states(); ++k) {
            double rounding = 1e-12 * (1 + std::abs(model.plant->gravity));
            for (const auto& [column, value] : model.a.row(k))
                rounding += 1e-12 * std::abs(value) * (1 + std::abs(rest[column]));
            if (std::isnan(close[k]) || (close[k] > rounding && close[k] > 0.03 * further[k])) return k;
        }
    }
    return -1;
}

void note_limits(LinearModel& model) {
    const System& system = model.system();
    Dynamics<double> dynamics(model.plant);
    State rates(system.slots());
    dynamics.evaluate(0, model.equilibrium.state.data(), rates.data());
    for (std::size_t k = 0; k < system.controllers.size(); ++k) {
        const int input = system.controllers[k].input;
        const double value = dynamics.inputs()[input];
        if (value <= model.plant->controllers[k].low || value >= model.plant->controllers[k].high)
            model.notes.push_back(say("At the equilibrium %1 is at its limit, where its controller has no effect.",
                                      system.inputs[input].name));
    }
}

void note_simplifications(LinearModel& model) {
    const Plant& plant = *model.plant;
    for (std::size_t k = 0; k < plant.controllers.size(); ++k) {
        const System::Controller& given = plant.system->controllers[k];
        const std::string& id = plant.document->parts[given.part].id;
        if (given.relay) model.notes.push_back(say("The relay of '%1' has no linear model, and is left out.", id));
        if (given.sample_time && (!given.relay || plant.controllers[k].proportional != 0 || given.integral_state >= 0 ||
                                  given.filter_state >= 0))
            model.notes.push_back(
                say("'%1' is taken to act all the time. Its sampling delays it by about %2 s, so the real loop is less "
                    "damped, and may be unstable.",
                    id, plant.controllers[k].sample_time / 2));
    }
    for (std::size_t k = 0; k < plant.beams.size(); ++k) {
        if (!std::isfinite(plant.beams[k].trusted_omega)) continue;
        model.notes.push_back(
            say("The beam '%1' is reduced to %2 shapes, which stand for its elements up to about %3 Hz.",
                plant.document->parts[plant.system->beams[k].part].id, plant.beams[k].count(),
                rounded(plant.beams[k].trusted_omega / (2 * std::numbers::pi), 2)));
    }
}

/// With these modes, a picture of the equilibrium or of a motion about it shows the contacts closed.
void close_contacts(LinearModel& model, const std::vector<int>& rows) {
    if (rows.empty() || !model.loops) return;
    const auto loops = std::make_shared<LinearModel::Loops>(*model.loops);
    for (const int k : rows) {
        const ContactMode mode = model.plant->contacts[k].is_limit() ? ContactMode::at_min : ContactMode::stuck;
        loops->rest[model.plant->system->mode_slot(k)] = static_cast<int>(mode);
    }
    model.loops = loops;
}

}  // namespace

std::vector<std::string> LinearModel::inputs() const {
    std::vector<std::string> names;
    for (const System::Input& input : system().inputs) names.push_back(input.name);
    return names;
}

std::vector<std::string> default_outputs(const System& system) {
    std::vector<std::string> names;
    names.reserve(system.outputs.size());
    for (const System::Output& output : system.outputs) names.push_back(output.name);
    if (!names.empty()) return names;
    for (const std::string& name : system.beams.empty() ? std::vector<std::string>() : system.names.list(0)) {
        const Signal signal = system.signal(name);
        if (signal.kind == SignalKind::probe && system.probes[signal.index].beam >= 0) names.push_back(name);
    }
    const auto is_probed = [&](const std::string& name) {
        const int beam = system.primitives[system.signal(name).part].beam;
        return beam >= 0 && std::ranges::count(system.probes, beam, &System::Probe::beam) > 0;
    };
    for (int k = 0; k < system.coordinates + system.temperatures; ++k) {
        std::string name = system.state_name(slot_of_unknown(k, system.coordinates));
        if (system.beams.empty() || !is_probed(name)) names.push_back(std::move(name));
    }
    for (const System::InnerState& state : system.inner_states) {
        if (state.element < 0) names.push_back(state.name);
    }
    return names;
}

LinearModel linearise(const SharedPlant& plant, State near, std::vector<std::string> outputs, const Poll& poll) {
    ContactEquilibrium found = find_contact_equilibrium(plant, std::move(near), poll);
    LinearModel model{at_rest(found.held), std::move(found.equilibrium), own_inputs(*plant, 0),
                      outputs.empty() ? default_outputs(*plant->system) : std::move(outputs)};
    for (double& input : model.input_values) {
        if (std::abs(input) < negligible_at_rest) input = 0;
    }
    Linearizer linearizer(model.plant);
    model.a = linearizer.state_matrix(model.equilibrium.state, poll);
    Differentiator(model, poll).run();
    if (const int freedoms = model.equilibrium.freedoms; freedoms > 0) {
        model.notes.push_back(
            freedoms == 1
                ? say("The equilibrium is not unique: it can be shifted freely. This is the nearest.")
                : say("The equilibrium is not unique: it can be shifted freely in %1 ways. This is the nearest.",
                      freedoms));
    }
    if (const int rough = rough_state(model, linearizer); rough >= 0) {
        model.notes.push_back(
            say("The rate of %1 has a kink or a jump at the equilibrium, which the linear model does not follow.",
                model.system().state_name(rough)));
    }
    if (!plant->controllers.empty()) note_limits(model);
    note_simplifications(model);
    model.notes.insert(model.notes.end(), found.notes.begin(), found.notes.end());
    reduce_to_mechanism(model, found.held, poll);
    model.plant = plant;
    close_contacts(model, found.rows);
    return model;
}

Formulation linear_formulation(const LinearModel& model, double reach) {
    if (model.plant->system->is_constrained() || model.has_shifted_states)
        throw Error(
            say("the linear model cannot run beside one with pins, couplings, contacts, friction or stops, or with a "
                "link or damper on a moving anchor."));
    const auto kept = std::make_shared<const LinearModel>(LinearModel{.plant = model.plant,
                                                                      .equilibrium = model.equilibrium,
                                                                      .input_values = model.input_values,
                                                                      .a = model.a,
                                                                      .b = model.b});
    return [kept, reach](double time, const double* state, std::span<const double>, double* rates) {
        std::vector<double> inputs = own_inputs(*kept->plant, time);
        add_multiple(inputs, -1, kept->input_values);
        const State& rest = kept->equilibrium.state;
        for (int k = 0; k < kept->states(); ++k) {
            rates[k] = kept->b.apply_row(k, inputs.data());
            for (const auto& [column, value] : kept->a.row(k)) rates[k] += value * (state[column] - rest[column]);
            if (const int n = kept->system().coordinates; (k < n || k >= 2 * n) && std::abs(state[k] - rest[k]) > reach)
                rates[k] = NAN;
        }
    };
}

}  // namespace oscilla
