#include "core/dynamics/compilation/compiler.h"

#include <algorithm>

#include "core/dynamics/compilation/lowering.h"
#include "core/dynamics/compilation/ordering.h"
#include "core/dynamics/compilation/supports.h"
#include "core/model/quantity.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

template <class Items>
int count_of(const Items& items) {
    return static_cast<int>(items.size());
}

template <class NameOf>
std::string spell_cycle(const std::vector<int>& cycle, NameOf name_of) {
    std::string text;
    for (const int item : cycle) text += name_of(item) + " → ";
    return text + name_of(cycle.front());
}

Place place_of(const Parameter& parameter, const char* field = "") {
    return {Section::parameter, parameter.name, field, parameter.line};
}

/// Bodies are lowered first, since other parts name places on them, and last the parts that may read any signal.
int turn_of(const PartType& type) {
    if (type.is(Trait::body)) return 0;
    return std::ranges::count(type.fields, Scope::any_signal, &Field::scope) > 0 ? 2 : 1;
}

/// Builds a `System` in two passes, since a part may name one that comes later: first all names, then all formulas.
class Compiler {
public:
    explicit Compiler(const Document& document) : all_{document} {}

    System run() {
        declare_settings();
        compile_parameters();
        system_.primitives.resize(document_.parts.size());
        for (int k = 0; k < count_of(document_.parts); ++k) declare_part(k);
        system_.bodies.emplace_back();
        for (System::Body& body : system_.bodies) body.hinge.body = system_.missing_body();
        declare_outputs();

        const Value gravity = document_.gravity.empty() ? Value(9.81) : document_.gravity;
        system_.gravity = fields_.quantity(gravity, {.field = "gravity"}, Scope::parameters);
        system_.balanced = document_.balanced;
        compile_inputs();
        declare_sums();
        lower_parts(0);
        hang_bodies();
        lower_parts(1);
        lower_parts(2);
        check_supports(system_, fields_);
        compile_outputs();
        system_.controllers_read_results = controllers_read_results();
        return std::move(system_);
    }

private:
    void declare_settings() {
        system_.names.add("t", {SignalKind::time});
        system_.names.add("energy.kinetic", {SignalKind::kinetic_energy});
        system_.names.add("energy.potential", {SignalKind::potential_energy});
        system_.names.add("energy.total", {SignalKind::total_energy});
        system_.names.add("energy.dissipated", {SignalKind::dissipated_energy});
        system_.names.add("energy.supplied", {SignalKind::supplied_energy});
        for (const Parameter& parameter : document_.parameters) {
            all_.declare(parameter.name, {SignalKind::parameter, count_of(system_.parameters)}, place_of(parameter));
            system_.parameters.push_back({parameter.name});
        }
        for (const Member& input : document_.inputs.members()) {
            all_.declare(input.key, {SignalKind::input, count_of(system_.inputs)},
                         {Section::input, input.key, {}, input.line});
            system_.inputs.push_back({input.key});
        }
    }

    /// After the parts, so that a body with the id `momentum` keeps its own signals. The sums of momentum do not cover
    /// beams.
    void declare_sums() {
        if (system_.temperatures > 0) system_.names.add("energy.heat", {SignalKind::stored_heat});
        if (system_.coordinates == 0 || !system_.beams.empty()) return;
        system_.names.add("momentum.x", {SignalKind::momentum_x});
        system_.names.add("momentum.y", {SignalKind::momentum_y});
        system_.names.add("momentum.angular", {SignalKind::angular_momentum});
    }

    void declare_outputs() {
        for (const Member& output : document_.outputs.members()) {
            const bool picks_signal = output.value.text() == output.key && system_.names.find(output.key);
            const Signal signal{SignalKind::output, count_of(system_.outputs)};
            if (!picks_signal) all_.declare(output.key, signal, {Section::output, output.key, {}, output.line});
            system_.outputs.push_back({output.key});
        }
    }

    void declare_part(int k) {
        const Part& part = document_.parts[k];
        for (Problem& problem : check_part(part)) fields_.report(problem.place, std::move(problem.cause));
        if (!all_.part_index.emplace(part.id, k).second)
            return fields_.report(part.place("id"), say("another part has the same id."));
        const PartType* type = find_part_type(part.type);
        if (type == nullptr) return;
        declared_.emplace_back(k, type);
        Lowering lowering(all_, k);
        if (type->declare != nullptr) type->declare(lowering);
    }

    void lower_parts(int turn) {
        for (const auto& [k, type] : declared_) {
            if (turn_of(*type) != turn) continue;
            check_drawn_fields(document_.parts[k]);
            Lowering lowering(all_, k);
            type->lower(lowering);
        }
    }

    void hang_bodies() {
        std::vector<std::vector<int>> needs(system_.bodies.size());
        for (const auto& [part, field] : all_.hinges)
            system_.bodies[system_.primitives[part].body].hinge = Lowering(all_, part).point(field);
        for (int k = 0; k < system_.missing_body(); ++k) {
            if (system_.bodies[k].hinge.body != system_.missing_body()) needs[k] = {system_.bodies[k].hinge.body};
        }
        const auto part_of = [&](int body) -> const Part& { return document_.parts[system_.bodies[body].part]; };
        for (const std::vector<int>& cycle : order_by_needs(needs).cycles) {
            const std::string text = spell_cycle(cycle, [&](int k) { return part_of(k).id; });
            const bool is_hinged = system_.bodies[cycle.front()].kind == System::BodyKind::link;
            fields_.report(part_of(cycle.front()).place(is_hinged ? "hinge" : "on"),
                           is_hinged
                               ? say("the hinges form a cycle: %1. Hang one of these from an anchor or a mass.", text)
                               : say("a body would carry itself: %1. Put one of these on the ground.", text));
            system_.bodies[cycle.front()].hinge = {system_.missing_body()};
            needs[cycle.front()] = {system_.missing_body()};
        }
        system_.body_order = order_by_needs(needs).order;
    }

    /// Nothing runs on the places and sizes that only the picture uses, but a mistake in them should not pass.
    void check_drawn_fields(const Part& part) {
        for (const Field& field : find_part_type(part.type)->fields) {
            if (!field.cosmetic || field.form == Form::choice || field.form == Form::text ||
                part.fields[field.name].empty())
                continue;
            for (const Quantity& given : fields_.pair(part, field.name)) {
                const Message fault =
                    range_fault(given.program.run(Variables<double>{all_.settings.data()}), given.range);
                if (!fault.empty()) fields_.report(given.place, fault);
            }
        }
    }

    void compile_parameters() {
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
                system_.parameters[k].min =
                    fields_.quantity(parameter.min, place_of(parameter, "min"), Scope::parameters);
            if (!parameter.max.empty())
                system_.parameters[k].max =
                    fields_.quantity(parameter.max, place_of(parameter, "max"), Scope::parameters);
        }
        Ordering ordering = order_by_needs(needs);
        for (const std::vector<int>& cycle : ordering.cycles) {
            const std::string text = spell_cycle(cycle, [&](int k) { return document_.parameters[k].name; });
            fields_.report(place_of(document_.parameters[cycle.front()]),
                           say("depends on itself in a cycle: %1.", text));
        }
        system_.parameter_order = std::move(ordering.order);
        all_.settings = settings_from(document_, system_);
    }

    void compile_inputs() {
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

    void compile_outputs() {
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
            fields_.report(system_.outputs[cycle.front()].formula.place,
                           say("depends on itself in a cycle: %1.", text));
        }
        system_.output_order = std::move(ordering.order);
    }

    [[nodiscard]] bool controllers_read_results() const {
        std::vector<bool> given_outputs(system_.outputs.size());
        // Whether a signal is known before the plant is evaluated.
        const auto is_given = [&](Signal signal) -> bool {
            if (signal.kind == SignalKind::output) return given_outputs[signal.index];
            return signal.kind == SignalKind::time || signal.kind == SignalKind::parameter ||
                   system_.slot_of(signal) >= 0 ||
                   (signal.kind == SignalKind::input && !system_.is_driven(signal.index));
        };
        for (const int k : system_.output_order)
            given_outputs[k] = std::ranges::all_of(system_.outputs[k].operands, is_given);
        return !std::ranges::all_of(system_.controllers, [&](const System::Controller& controller) {
            return std::ranges::all_of(controller.operands, is_given);
        });
    }

    Compilation all_;
    const Document& document_ = all_.document;
    System& system_ = all_.system;
    FieldCompiler& fields_ = all_.fields;
    std::vector<std::pair<int, const PartType*>> declared_;
};

}  // namespace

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
