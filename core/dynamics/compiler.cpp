#include <algorithm>

#include "core/dynamics/compiling.h"
#include "core/dynamics/ordering.h"
#include "core/dynamics/supports.h"
#include "core/model/quantity.h"

namespace oscilla {

System Compiler::run() {
    declare_settings();
    compile_parameters();
    for (int k = 0; k < count_of(document_.parts); ++k) declare_part(k);
    system_.bodies.emplace_back();
    declare_outputs();

    const Value gravity = document_.gravity.empty() ? Value(9.81) : document_.gravity;
    system_.gravity = fields_.quantity(gravity, {.field = "gravity"}, Scope::parameters);
    compile_inputs();
    compile_bodies();
    for (const int k : declared_) compile_part(k);
    check_supports();
    compile_outputs();
    for (const System::Controller& controller : system_.controllers)
        system_.controllers_read_results |=
            !std::ranges::all_of(controller.operands, [&](Signal s) { return is_given(s); });
    return std::move(system_);
}

Place Compiler::place_of(const Parameter& parameter, const char* field) {
    return {Section::parameter, parameter.name, field, parameter.line};
}

void Compiler::compile_parameters() {
    std::vector<std::vector<int>> needs(document_.parameters.size());
    for (std::size_t k = 0; k < needs.size(); ++k) {
        const Parameter& parameter = document_.parameters[k];
        if (parameter.value.is_number()) continue;
        const Quantity formula = fields_.quantity(parameter.value, place_of(parameter), Scope::parameters);
        needs[k] = formula.program.offsets_in(Bank::setting);
        system_.parameters[k].formula = formula;
    }
    for (std::size_t k = 0; k < needs.size(); ++k) {
        const Parameter& parameter = document_.parameters[k];
        if (!parameter.min.empty())
            system_.parameters[k].min = fields_.quantity(parameter.min, place_of(parameter, "min"), Scope::parameters);
        if (!parameter.max.empty())
            system_.parameters[k].max = fields_.quantity(parameter.max, place_of(parameter, "max"), Scope::parameters);
    }
    Ordering ordering = order_by_needs(needs);
    for (const std::vector<int>& cycle : ordering.cycles) {
        const std::string text = spell_cycle(cycle, [&](int k) { return document_.parameters[k].name; });
        fields_.report(place_of(document_.parameters[cycle.front()]), say("depends on itself in a cycle: %1.", text));
    }
    system_.parameter_order = std::move(ordering.order);
    settings_ = settings_from(document_, system_);
}

void Compiler::compile_inputs() {
    for (std::size_t k = 0; k < system_.inputs.size(); ++k) {
        const Member& input = document_.inputs.members()[k];
        for (const Measurements::Channel& channel : document_.measurements.channels) {
            if (channel.name == input.key && channel.drive)
                system_.inputs[k] = {input.key, std::nullopt, channel.drive, measured_time_at_start(document_)};
        }
        if (input.value.is_number() || system_.inputs[k].measured) continue;
        system_.inputs[k].formula =
            fields_.quantity(input.value, {Section::input, input.key, {}, input.line}, Scope::time);
    }
}

void Compiler::compile_outputs() {
    std::vector<std::vector<int>> needs(system_.outputs.size());
    for (std::size_t k = 0; k < needs.size(); ++k) {
        const Member& given = document_.outputs.members()[k];
        System::Output& output = system_.outputs[k];
        output.formula = fields_.output(given.value, {Section::output, given.key, {}, given.line}, output.operands);
        for (const Signal& operand : output.operands) {
            if (operand.kind == SignalKind::output) needs[k].push_back(operand.index);
        }
    }
    Ordering ordering = order_by_needs(needs);
    for (const std::vector<int>& cycle : ordering.cycles) {
        const std::string text = spell_cycle(cycle, [&](int k) { return system_.outputs[k].name; });
        fields_.report(system_.outputs[cycle.front()].formula.place, say("depends on itself in a cycle: %1.", text));
    }
    system_.output_order = std::move(ordering.order);
}

bool Compiler::is_driven(int input) const {
    return std::ranges::find(system_.controllers, input, &System::Controller::input) != system_.controllers.end();
}

/// Whether a signal is known before the plant is evaluated.
bool Compiler::is_given(Signal signal) const {
    return signal.kind == SignalKind::time || signal.kind == SignalKind::parameter || system_.slot_of(signal) >= 0 ||
           (signal.kind == SignalKind::input && !is_driven(signal.index));
}

void Compiler::compile_controller(const Part& part, System::Controller& controller) {
    const std::string& name = part.fields["input"].text();
    const std::optional<Signal> input = system_.names.find(name);
    if (!input || input->kind != SignalKind::input) {
        std::vector<std::string> known;
        for (const System::Input& other : system_.inputs) known.push_back(other.name);
        fields_.report(part.place("input"),
                       known.empty()
                           ? say("there is no input '%1': the model has none. Add a force or a heat rod.", name)
                           : say("there is no input '%1'. The model has: %2.", name, join(known, ", ")));
    } else if (is_driven(input->index)) {
        fields_.report(part.place("input"), say("another controller drives '%1' already.", name));
    } else {
        controller.input = input->index;
    }
    controller.error = fields_.output(field_value(part, "error"), part.place("error"), controller.operands);
    controller.law = fields_.output(field_value(part, "law"), part.place("law"), controller.operands);
    controller.proportional = fields_.scalar(part, "proportional");
    controller.integral = fields_.if_given(part, "integral").value_or(Quantity{});
    controller.derivative = fields_.if_given(part, "derivative").value_or(Quantity{});
    controller.filter = fields_.scalar(part, "filter");
    controller.limit = fields_.if_given(part, "limit");
    controller.lower_limit = fields_.if_given(part, "lower_limit");
}

System compile(const Document& document) { return Compiler(document).run(); }

std::vector<double> settings_from(const Document& document, const System& system) {
    std::vector<double> settings;
    settings.reserve(document.parameters.size() + document.inputs.members().size());
    for (const Parameter& parameter : document.parameters) settings.push_back(parameter.value.number());
    for (const Member& input : document.inputs.members()) settings.push_back(input.value.number());
    derive_settings(system, settings);
    return settings;
}

void derive_settings(const System& system, std::vector<double>& settings) {
    for (const int k : system.parameter_order) {
        if (const auto& formula = system.parameters[k].formula)
            settings[k] = formula->program.run(Variables<double>{settings.data()});
    }
}

}  // namespace oscilla
