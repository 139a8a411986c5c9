#include "core/analysis/design/controllers.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "core/analysis/design/defaults.h"
#include "core/analysis/design/model_edits.h"
#include "core/analysis/poles/sparse_poles.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/base/numbers.h"
#include "core/dynamics/compilation/compiler.h"
#include "core/formula/parser.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

/// Everything in the text of a value that could be a name.
void collect_names(const Value& value, std::set<std::string>& names) {
    for (const Value& item : value.list()) collect_names(item, names);
    for (const Member& member : value.record().members()) collect_names(member.value, names);
    if (!value.is_text()) return;
    try {
        for (std::string& name : names_in(parse_formula(value.text()))) names.insert(std::move(name));
    } catch (const Error&) {  // a word, or a faulty formula: it keeps no parameter alive
        return;
    }
}

std::set<std::string> names_in_use(const Document& document) {
    std::set<std::string> used;
    collect_names(List{document.gravity, document.inputs, document.outputs}, used);
    for (const Part& part : document.parts) collect_names(part.fields, used);
    for (const Parameter& parameter : document.parameters)
        collect_names(List{parameter.value, parameter.min, parameter.max}, used);
    return used;
}

/// `system` is that of the document as it comes.
SharedPlant without_controllers(Document document, const System& system) {
    std::erase_if(document.parts, [](const Part& part) { return part.type == "controller"; });
    // An output may read a controller's signals, and then goes with it.
    for (std::size_t round = document.outputs.members().size(); round > 0; --round) {
        const Names known = compile(document).names;
        const auto is_lost = [&](const std::string& name) { return system.names.find(name) && !known.find(name); };
        if (std::erase_if(document.outputs.members(),
                          [&](const Member& own) { return std::ranges::any_of(names_used(own.value), is_lost); }) == 0)
            break;
    }
    return runnable(assemble(std::move(document)));
}

/// With its constant inputs at 0, and each controller's error shifted so that it is 0 where the plant then rests.
SharedPlant at_standstill(const Plant& plant, const State& near, const Poll& poll) {
    const System& system = *plant.system;
    Document document = *plant.document;
    for (Member& input : document.inputs.members()) {
        const std::vector<std::string> names = names_used(input.value);
        if (std::ranges::count(names, "t") == 0) input.value = 0;
    }
    std::vector<std::string> errors;
    for (const System::Controller& controller : system.controllers)
        errors.push_back(to_text(controller.error.expression));
    const SharedPlant open = without_controllers(document, system);
    const std::vector<double> offsets =
        linearise(open, carried_over(near, system, *open->system), errors, poll).output_values;
    for (std::size_t k = 0; k < errors.size(); ++k) {
        const System::Controller& controller = system.controllers[k];
        document.parts[controller.part].fields.set(
            "error", to_text({Op::subtract, {controller.error.expression, Expression(offsets[k])}}));
    }
    return runnable(assemble(std::move(document)));
}

/// Opens the loop, and returns a controller with the old one's id and place.
Part fresh_controller(Document& document, const std::string& input, const char* id, std::optional<double> limit) {
    const Part* old = controller_of(document, input);
    Part part{old != nullptr ? old->id : id, "controller", {{"input", input}}};
    if (old != nullptr) {
        for (const char* kept : {"at", "lower_limit", "sample_time"}) part.fields.set(kept, old->fields[kept]);
        document.parts.push_back(part);  // so that the parameters which these fields use stay too
        document = with_open_loop(std::move(document), input);
        document.parts.pop_back();
    }
    if (limit) part.fields.set("limit", *limit);
    for (int number = 2; document.part(part.id) != nullptr; ++number) part.id = id + std::to_string(number);
    return part;
}

/// "(phi - pi)"
std::string deviation_text(const std::string& name, double rest) {
    if (std::abs(rest) < 1e-14) return name;
    const bool is_pi = std::abs(std::abs(rest) - std::numbers::pi) < 1e-12;
    return "(" + name + (rest < 0 ? " + " : " - ") + (is_pi ? "pi" : rounded_text(std::abs(rest), 14)) + ")";
}

/// K_P·(1 + i·tan θ) = `wanted`, with the integral time four times the derivative time, as Ziegler and Nichols have it.
PidGains gains_for(Complex wanted, double omega) {
    const double sign = wanted.real() < 0 ? -1 : 1;
    const double angle = std::clamp(std::arg(sign * wanted), -1.3, 1.3);
    const double proportional = sign * std::abs(wanted) * std::cos(angle);
    const double derivative_time = (std::tan(angle) + 1 / std::cos(angle)) / (2 * omega);
    return {rounded(proportional, 3), rounded(proportional / (4 * derivative_time), 3),
            rounded(proportional * derivative_time, 3), nice_below(std::min(derivative_time, 1 / omega) / 10)};
}

/// A with the loop closed, and the integral and the filtered error as two more states. Not set for an algebraic loop.
std::optional<SparseMatrix> closed_by_pid(const Channel& channel, const PidGains& gains) {
    const int n = channel.model->states();
    const double direct = gains.proportional + gains.derivative / gains.filter;
    const double loop = 1 + direct * channel.d;
    if (loop <= 1e-9) return std::nullopt;
    std::vector<double> u(n + 2);  // the input, and then the error, in terms of the states
    add_multiple(u, -direct / loop, channel.c);
    u[n] = gains.integral / loop;
    u[n + 1] = -gains.derivative / gains.filter / loop;
    std::vector<double> error(n + 2);
    add_multiple(error, -1, channel.c);
    add_multiple(error, -channel.d, u);
    SparseMatrix closed(n + 2);
    for (int row = 0; row < n; ++row) {
        for (const auto& [column, value] : channel.model->a.row(row)) closed.append(column, value);
        for (int column = 0; channel.b[row] != 0 && column < n + 2; ++column)
            closed.append(column, channel.b[row] * u[column]);
        closed.finish_row();
    }
    for (int column = 0; column < n + 2; ++column) closed.append(column, error[column]);
    closed.finish_row();
    error[n + 1] -= 1;
    for (int column = 0; column < n + 2; ++column) closed.append(column, error[column] / gains.filter);
    closed.finish_row();
    return closed;
}

/// In 1/s. A pole at 0 is a drift that the loop's output does not see, and so no fault of the gains.
double slowest_decay(const std::vector<Complex>& poles) {
    double decay = poles.empty() ? 0 : HUGE_VAL;
    for (const Complex pole : poles) {
        if (pole != Complex()) decay = std::min(decay, -pole.real());
    }
    return decay;
}

/// The best gains among crossover frequencies around `base`, in rad/s, if any make the loop stable.
std::optional<PidGains> tuned_near(const Channel& channel, double base, const Poll& poll) {
    std::vector<double> frequencies(16);
    for (std::size_t k = 0; k < frequencies.size(); ++k)
        frequencies[k] = base / (2 * std::numbers::pi) * 0.03 * std::pow(1.42, k);

    std::optional<PidGains> best;
    double best_decay = 0;
    bool undecided = false;
    const int coordinates = channel.model->system().coordinates;
    for (const ResponsePoint& point : frequency_response(channel, {}, frequencies, poll)) {
        if (std::isnan(point.phase)) continue;
        const Complex wanted = std::polar(1 / point.magnitude, (-120 - point.phase) * std::numbers::pi / 180);
        const PidGains gains = gains_for(wanted, 2 * std::numbers::pi * point.frequency);
        const std::optional<SparseMatrix> a = closed_by_pid(channel, gains);
        if (!a) continue;
        const bool is_large = a->rows() > max_dense_states;
        const double decay =
            slowest_decay(is_large ? slowest_poles(*a, coordinates, poll) : poles_of(a->dense()).values);
        if (decay <= 1.05 * best_decay) continue;
        // A fast mode that the loop drives unstable is not among the slowest poles.
        const Stability stability = is_large ? sparse_poles(*a, coordinates, {}, poll).stability : Stability::stable;
        undecided = stability == Stability::unknown;
        if (undecided) break;
        if (stability == Stability::unstable) continue;
        best = gains;
        best_decay = decay;
    }
    if (!best && undecided)
        throw Error(
            say("the model is too large to tell whether a loop is stable. Tune it with fewer masses or cells."));
    return best;
}

}  // namespace

const Part* controller_of(const Document& document, const std::string& input) {
    const auto found = std::ranges::find_if(document.parts, [&](const Part& part) {
        return part.type == "controller" && part.fields["input"].text() == input;
    });
    return found == document.parts.end() ? nullptr : &*found;
}

Document with_open_loop(Document document, const std::string& input) {
    const Part* controller = controller_of(document, input);
    if (controller == nullptr) return document;
    std::set<std::string> own;
    collect_names(controller->fields, own);
    document.parts.erase(document.parts.begin() + (controller - document.parts.data()));
    const std::set<std::string> used = names_in_use(document);
    std::erase_if(document.parameters, [&](const Parameter& parameter) {
        return own.contains(parameter.name) && !used.contains(parameter.name);
    });
    return document;
}

Document with_scaled_gains(Document document, const std::string& input, double factor) {
    const Part* controller = controller_of(document, input);
    if (controller == nullptr || factor == 1) return document;
    Record& fields = document.part(controller->id)->fields;
    for (const char* field : {"proportional", "integral", "derivative", "law"}) {
        const Value gain = fields[field];
        if (gain.is_number()) fields.set(field, rounded(factor * gain.number(), gain_digits));
        if (!gain.is_text()) continue;
        fields.set(field, 0);
        Parameter* parameter = document.parameter(gain.text());
        const bool is_its_own =
            parameter != nullptr && parameter->value.is_number() && !names_in_use(document).contains(gain.text());
        if (is_its_own) parameter->value = rounded(factor * parameter->value.number(), gain_digits);
        fields.set(field,
                   is_its_own ? gain : to_text({Op::multiply, {Expression(factor), parse_formula(gain.text())}}));
    }
    return document;
}

LinearModel linearise_controlled(const SharedPlant& plant, const State& near, const std::vector<std::string>& outputs,
                                 const Poll& poll) {
    try {
        return linearise(plant, near, outputs, poll);
    } catch (const Error& refusal) {
        try {
            LinearModel model = linearise(at_standstill(*plant, near, poll), near, outputs, poll);
            model.notes.insert(model.notes.begin(),
                               say("The model does not come to rest at its set point, as when a speed is held. This is "
                                   "for the loop at a standstill, which may differ unless the plant is linear."));
            return model;
        } catch (const Error&) {
            throw Error(refusal);
        }
    }
}

LinearModel plant_alone(const SharedPlant& plant, const State& near, const std::string& output, const Poll& poll) {
    const System& system = *plant->system;
    if (system.controllers.empty()) return linearised_or_idle(plant, near, {output}, poll);
    std::vector<std::string> driven;
    for (const System::Controller& controller : system.controllers)
        driven.push_back(system.inputs[controller.input].name);
    const LinearModel closed = linearise_controlled(plant, near, driven, poll);
    Document document = *closed.plant->document;
    for (std::size_t k = 0; k < driven.size(); ++k) {
        document.inputs.set(driven[k], closed.output_values[k]);
        std::erase_if(document.measurements.channels, [&](const auto& channel) { return channel.name == driven[k]; });
    }
    const SharedPlant open = without_controllers(std::move(document), system);
    return linearise(open, carried_over(closed.plant_state(), system, *open->system), {output}, poll);
}

Document with_state_feedback(Document document, const std::string& input, const LinearModel& model,
                             const std::vector<double>& gain, std::optional<double> limit) {
    Part part = fresh_controller(document, input, "lqr", limit);
    // In brackets of a few terms each, since a formula's depth is limited.
    constexpr int terms_in_a_bracket = 20;
    std::string law;
    for (int k = 0; k < model.states(); ++k) {
        const bool opens = k > 0 && k % terms_in_a_bracket == 0;
        if (opens) law += k > terms_in_a_bracket ? ") + (" : " + (";
        law += k == 0 || opens ? (gain[k] > 0 ? "-" : "") : (gain[k] > 0 ? " - " : " + ");
        law += rounded_text(std::abs(gain[k]), gain_digits) + "*" +
               deviation_text(model.system().state_name(k), model.equilibrium.state[k]);
    }
    part.fields.set("law", model.states() > terms_in_a_bracket ? law + ")" : law);
    document.parts.push_back(std::move(part));
    return document;
}

Document with_pid(Document document, const PidLoop& loop) {
    Part part = fresh_controller(document, loop.input, "pid", loop.limit);
    const std::string set_point = add_parameter(document, "w", loop.set_point);
    const bool is_plain = loop.output.find_first_of("+-") == std::string::npos;
    part.fields.set("error", set_point + " - " + (is_plain ? loop.output : "(" + loop.output + ")"));
    part.fields.set("proportional", add_parameter(document, "K_P", loop.gains.proportional));
    if (loop.gains.integral != 0) part.fields.set("integral", add_parameter(document, "K_I", loop.gains.integral));
    if (loop.gains.derivative != 0) {
        part.fields.set("derivative", add_parameter(document, "K_D", loop.gains.derivative));
        part.fields.set("filter", loop.gains.filter);
    }
    document.parts.push_back(std::move(part));
    return document;
}

State carried_over(const State& state, const System& from, const System& to) {
    State result(to.slots());
    if (std::ssize(state) < from.states()) return result;
    for (int slot = 0; slot < to.states(); ++slot) {
        const std::optional<Signal> signal = &from == &to ? std::nullopt : from.names.find(to.state_name(slot));
        const int source = &from == &to ? slot : signal ? from.slot_of(*signal) : -1;
        if (source >= 0) result[slot] = state[source];
    }
    return result;
}

Stability pid_stability(const LinearModel& model, int input, const PidGains& gains) {
    const std::optional<SparseMatrix> a = closed_by_pid({model, input, 0}, gains);
    return a ? sparse_poles(*a, model.system().coordinates, {}).stability : Stability::unstable;
}

PidGains tune_pid(const LinearModel& model, int input, const Poll& poll) {
    const Channel channel(model, input, 0);
    const Poles open = find_poles(model, poll);
    const auto moving = std::ranges::find_if(open.values, [](Complex pole) { return pole != Complex(); });
    double base = moving == open.values.end() ? 0.3 : std::abs(*moving);
    for (const Complex pole : open.values) base = std::max(base, pole.real());
    // The slowest pole may belong to something that the loop does not move, so faster ones get their turn.
    std::optional<PidGains> best = tuned_near(channel, base, poll);
    for (const Complex pole : open.values) {
        if (!best && std::abs(pole) > 3 * base) best = tuned_near(channel, base = std::abs(pole), poll);
    }
    if (!best)
        throw Error(
            say("no PID from %1 to %2 was found that makes the loop stable. Measure another signal, or use an LQR.",
                model.outputs[0], model.system().inputs[input].name));
    return *best;
}

}  // namespace oscilla
