#include "core/analysis/design/synthesis.h"

#include <algorithm>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/simulation/table.h"

namespace oscilla {

namespace {

LinearModel open_loop_of(const SharedPlant& plant, const State& near, const std::string& input,
                         const std::string& output, const Poll& poll) {
    const SharedPlant open = runnable(assemble(with_open_loop(*plant->document, input), plant));
    return linearise(open, carried_over(near, *plant->system, *open->system), {output}, poll);
}

/// The value of the input where the model rests. `near` is a state of `plant`.
std::optional<double> input_at_rest(Document document, const Plant& plant, const State& near, const std::string& input,
                                    const Poll& poll) try {
    const SharedPlant changed = runnable(assemble(std::move(document)));
    return rounded(
        linearise(changed, carried_over(near, *plant.system, *changed->system), {input}, poll).output_values[0], 15);
} catch (const Error&) {
    return std::nullopt;
}

/// A constant value of the input under which the open loop rests, 0 if that will do. An integrator without an error
/// makes the value one more unknown of the equilibrium.
std::optional<double> holding_input(const Plant& plant, const State& near, const std::string& input, const Poll& poll) {
    Document idle = with_open_loop(*plant.document, input);
    idle.inputs.set(input, 0);
    if (input_at_rest(idle, plant, near, input, poll)) return 0;
    return input_at_rest(with_pid(std::move(idle), {input, "0", 0, {.integral = 1}}), plant, near, input, poll);
}

}  // namespace

SharedPlant able_to_rest(const SharedPlant& plant, const State& near, const std::string& input,
                         std::vector<Message>& notes, const Poll& poll) {
    Document document = *plant->document;
    if (!document.inputs[input].is_number()) return plant;
    try {
        open_loop_of(plant, near, input, "t", poll);
        return plant;
    } catch (const Error&) {
        const std::optional<double> value = holding_input(*plant, near, input, poll);
        if (!value) throw;
        document.inputs.set(input, *value);
        notes.push_back(say("This is for %1, since the model cannot rest under its present inputs.",
                            input + " = " + rounded_text(*value, 6)));
    }
    return runnable(assemble(std::move(document), plant));
}

Message sample_time_note(const Document& document, const std::string& input) {
    const Part* old = controller_of(document, input);
    if (old == nullptr || !old->fields.has("sample_time")) return {};
    return say("The controller keeps its sample time, which these poles leave out. The margins count it.");
}

State ControllerDesign::near() const { return carried_over(open.plant_state(), *open.plant->system, *closed->system); }

ControllerDesign design_controller(const SharedPlant& plant, const State& near, const DesignChoices& choices,
                                   const ControllerSettings& settings, const Poll& poll) {
    std::vector<Message> notes;
    const SharedPlant resting = able_to_rest(plant, near, choices.input, notes, poll);
    const Document& document = *resting->document;
    ControllerDesign design{open_loop_of(resting, near, choices.input, choices.output, poll)};
    const LinearModel& model = design.open;
    const int input = find_input(model.system(), choices.input);
    design.loop = {choices.input,
                   choices.output,
                   settings.set_point.value_or(rounded(model.output_values[0], 6)),
                   {},
                   settings.limit};
    if (choices.method == DesignMethod::pid) {
        design.loop.gains = settings.gains ? *settings.gains : tune_pid(model, input, poll);
        design.closed = runnable(assemble(with_pid(document, design.loop)));
        const LinearModel closed = linearise_controlled(design.closed, design.near(), {"t"}, poll);
        notes.insert(notes.end(), closed.notes.begin(), closed.notes.end());
        design.feedback = {{}, find_poles(closed, poll), notes};
        return design;
    }
    if (choices.method == DesignMethod::placement) {
        design.placed = poles_to_place(choices.poles, model, poll);
        design.feedback = place_poles(model, input, design.placed);
    } else {
        design.feedback = design_lqr(model, input, listed_weights(choices.state_weights, model.system(), notes),
                                     choices.input_weight);
    }
    design.feedback.notes.insert(design.feedback.notes.begin(), notes.begin(), notes.end());
    if (const Message note = sample_time_note(document, choices.input); !note.empty())
        design.feedback.notes.push_back(note);
    design.closed =
        runnable(assemble(with_state_feedback(document, choices.input, model, design.feedback.gain, settings.limit)));
    return design;
}

std::vector<double> listed_weights(const Record& named, const System& system, std::vector<Message>& notes) {
    check_lqr_size(system.states());
    const std::vector<std::string> names = state_names(system);
    std::vector<double> weights(names.size(), 1);
    for (const Member& weight : named.members()) {
        const auto found = std::ranges::find(names, weight.key);
        if (found != names.end()) {
            weights[found - names.begin()] = weight.value.number();
        } else {
            notes.push_back(say("The saved weight of '%1' is not used: there is no such state.", weight.key));
        }
    }
    return weights;
}

Record named_weights(const std::vector<double>& weights, const System& system) {
    check_weight_count(weights, system);
    Record named;
    for (int k = 0; k < system.states(); ++k) {
        if (weights[k] != 1) named.set(system.state_name(k), weights[k]);
    }
    return named;
}

PoleList poles_to_place(const PoleList& saved, const LinearModel& open, const Poll& poll) {
    check_placement_size(open.states());
    return saved.empty() ? suggested_poles(find_poles(open, poll), 0.5) : saved;
}

}  // namespace oscilla
