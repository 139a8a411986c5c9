#include "core/dynamics/compiler.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/base/text.h"
#include "core/dynamics/field_compiler.h"
#include "core/dynamics/ordering.h"
#include "core/dynamics/supports.h"
#include "core/formula/parser.h"
#include "core/model/quantity.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

using BodyKind = System::BodyKind;

template <class Items>
int count_of(const Items& items) {
    return static_cast<int>(items.size());
}

/// Builds a `System` in two passes, since a part may name one that comes later: first all names, then all formulas.
class Compiler {
public:
    explicit Compiler(const Document& document) : document_(document) {}

    System run() {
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

private:
    // Names

    bool is_usable(const std::string& name, const Place& place) {
        if (name == "t" || name == "pi") {
            fields_.report(place, say("'%1' is reserved. Choose another name.", name));
        } else if (!is_name(name)) {
            fields_.report(place, say("'%1' is no name. A name is a letter followed by letters, digits and _.", name));
        } else {
            return true;
        }
        return false;
    }

    void report_taken(const std::string& name, const Place& place) {
        fields_.report(place, say("the name '%1' is already in use. Choose another.", name));
    }

    void declare(const std::string& name, Signal signal, const Place& place) {
        if (is_usable(name, place) && !system_.names.add(name, signal)) report_taken(name, place);
    }

    void declare_settings() {
        system_.names.add("t", {SignalKind::time});
        system_.names.add("energy.kinetic", {SignalKind::kinetic_energy});
        system_.names.add("energy.potential", {SignalKind::potential_energy});
        system_.names.add("energy.total", {SignalKind::total_energy});
        system_.names.add("energy.dissipated", {SignalKind::dissipated_energy});
        system_.names.add("energy.supplied", {SignalKind::supplied_energy});
        for (const Parameter& parameter : document_.parameters) {
            declare(parameter.name, {SignalKind::parameter, count_of(system_.parameters)}, place_of(parameter));
            system_.parameters.push_back({parameter.name});
        }
        for (const Member& input : document_.inputs.members()) {
            declare(input.key, {SignalKind::input, count_of(system_.inputs)},
                    {Section::input, input.key, {}, input.line});
            system_.inputs.push_back({input.key});
        }
    }

    void declare_outputs() {
        for (const Member& output : document_.outputs.members()) {
            const bool picks_signal = output.value.text() == output.key && system_.names.find(output.key);
            const Signal signal{SignalKind::output, count_of(system_.outputs)};
            if (!picks_signal) declare(output.key, signal, {Section::output, output.key, {}, output.line});
            system_.outputs.push_back({output.key});
        }
    }

    void declare_part(int k) {
        const Part& part = document_.parts[k];
        for (Problem& problem : check_part(part)) fields_.report(problem.place, std::move(problem.cause));
        if (!part_index_.emplace(part.id, k).second) {
            return fields_.report(part.place("id"), say("another part has the same id."));
        }
        if (find_part_type(part.type) == nullptr) return;
        declared_.push_back(k);
        if (part.type == "anchor" || part.type == "mass" || part.type == "link") {
            declare_body(k);
        } else if (part.type == "chain") {
            own_index_[k] = count_of(system_.chains);
            System::Chain& chain = system_.chains.emplace_back(System::Chain{k, system_.coordinates});
            chain.count_formula = fields_.scalar(part, "count");
            chain.count = declare_family(k, chain.count_formula, SignalKind::coordinate, system_.coordinates);
        } else if (part.type == "rod") {
            own_index_[k] = count_of(system_.rods);
            System::Rod& rod = system_.rods.emplace_back(System::Rod{k, system_.temperatures});
            rod.count_formula = fields_.scalar(part, "cells");
            rod.count = declare_family(k, rod.count_formula, SignalKind::temperature, system_.temperatures);
        } else if (part.type == "probe") {
            own_index_[k] = count_of(system_.probes);
            declare(part.id, {SignalKind::probe, own_index_[k], k}, part.place("id"));
            system_.probes.push_back({k});
        } else if (part.type == "controller") {
            own_index_[k] = count_of(system_.controllers);
            system_.controllers.push_back({k, declare_controller_state(k, "integral", ".integral"),
                                           declare_controller_state(k, "derivative", ".filtered")});
        }
    }

    int declare_controller_state(int k, std::string_view gain, const char* suffix) {
        const Part& part = document_.parts[k];
        if (part.fields[gain].empty()) return -1;
        const int index = count_of(system_.controller_states);
        system_.names.add(system_.controller_states.emplace_back(part.id + suffix),
                          {SignalKind::controller_state, index, k});
        return index;
    }

    static bool is_moving(const Part& anchor) {
        return anchor.fields["motion"].is_list() && anchor.fields["motion"] != Value(Vec2{});
    }

    void declare_body(int k) {
        const Part& part = document_.parts[k];
        const int index = own_index_[k] = count_of(system_.bodies);
        System::Body& body = system_.bodies.emplace_back(System::Body{k});
        if (part.type == "anchor" && !is_moving(part)) return;
        system_.names.add(part.id + ".x", {SignalKind::position_x, index, k});
        system_.names.add(part.id + ".y", {SignalKind::position_y, index, k});
        if (part.type == "anchor") return;
        body.kind = is_free_mass(part) ? BodyKind::free : BodyKind::slider;
        if (part.type == "link") {
            body.kind = BodyKind::link;
            system_.names.add(part.id + ".force_x", {SignalKind::hinge_force_x, index, k});
            system_.names.add(part.id + ".force_y", {SignalKind::hinge_force_y, index, k});
        }
        body.coordinate = system_.coordinates;
        for (const std::string& name : coordinate_names(part)) {
            declare(name, {SignalKind::coordinate, system_.coordinates++, k}, part.place("coordinate"));
        }
    }

    int declare_family(int k, const Quantity& formula, SignalKind kind, int& total) {
        const double number = formula.program.run(Variables<double>{settings_.data()});
        Message fault = range_fault(number, Range::count);
        if (fault.empty() && number + system_.coordinates + system_.temperatures > max_cells_in_all) {
            fault = say("the model would have more than the limit of %1 masses and cells in all.", max_cells_in_all);
        }
        const int count = fault.empty() ? static_cast<int>(std::lround(number)) : 1;
        if (!fault.empty()) fields_.report(formula.place, std::move(fault));

        const Part& part = document_.parts[k];
        const std::string& prefix = field_value(part, "coordinate").text();
        std::string taken;
        if (is_usable(prefix + "1", part.place("coordinate")) &&
            !system_.names.add({prefix, count, {kind, total, k}}, taken)) {
            report_taken(taken, part.place("coordinate"));
        }
        total += count;
        return count;
    }

    // Parameters, inputs and outputs

    static Place place_of(const Parameter& parameter, const char* field = "") {
        return {Section::parameter, parameter.name, field, parameter.line};
    }

    template <class NameOf>
    static std::string spell_cycle(const std::vector<int>& cycle, NameOf name_of) {
        std::string text;
        for (const int item : cycle) text += name_of(item) + " → ";
        return text + name_of(cycle.front());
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
        settings_ = settings_from(document_, system_);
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

    // References

    /// The index among its own kind of the part that a field names, or `otherwise`.
    int target(const Part& part, std::string_view field, int otherwise) {
        const std::string& id = owner(part.fields[field]);
        const auto found = part_index_.find(id);
        if (found == part_index_.end()) {
            std::vector<std::string> ids;
            for (std::size_t k = 0; k < std::min<std::size_t>(document_.parts.size(), 300); ++k)
                ids.push_back(document_.parts[k].id);
            const std::string guess = nearest_word(id, ids);
            fields_.report(part.place(field), guess.empty()
                                                  ? say("there is no part '%1'.", id)
                                                  : say("there is no part '%1'. Did you mean '%2'?", id, guess));
            return otherwise;
        }
        const std::string& type = document_.parts[found->second].type;
        const auto& allowed = find_field(part, field)->choices;
        if (std::ranges::find(allowed, type) != allowed.end()) return own_index_.at(found->second);
        fields_.report(part.place(field), say("'%1' has the type %2, but this needs one of: %3.", id, type,
                                              join({allowed.begin(), allowed.end()}, ", ")));
        return otherwise;
    }

    int body_at(const Part& part, std::string_view field) { return target(part, field, system_.missing_body()); }

    System::Point point(const Part& part, std::string_view field) {
        System::Point result{body_at(part, field)};
        const System::Body& body = system_.bodies[result.body];
        const Value& at = part.fields[field]["at"];
        if (body.kind == BodyKind::link && at.empty()) {
            result.at[0] = body.length;
        } else if (body.kind == BodyKind::link) {
            for (std::size_t k = 0; k < 2; ++k)
                result.at[k] = fields_.quantity(at.item(k), part.place(field), Scope::parameters);
        } else if (!at.empty() && at != Value(Vec2{})) {
            fields_.report(part.place(field),
                           say("only a link has places of its own. Name this part by its id alone."));
        }
        return result;
    }

    void check_ends(const Part& part, int from, int to) {
        if (from != to || from == system_.missing_body()) return;
        fields_.report(part.place("to"), say("both ends are on the same body, '%1'. Attach one end elsewhere.",
                                             owner(part.fields["to"])));
    }

    System::Span span(const Part& part) {
        System::Span result{point(part, "from"), point(part, "to"), fields_.if_given(part, "axis")};
        check_ends(part, result.from.body, result.to.body);
        return result;
    }

    // Parts

    void compile_body(const Part& part, System::Body& body) {
        if (body.kind != BodyKind::link) body.at = fields_.pair(part, "at");
        if (body.kind == BodyKind::anchor) return;
        body.mass = fields_.scalar(part, "mass");
        body.start = fields_.pair(part, "start");
        body.start_rate = fields_.pair(part, "start_rate");
        if (body.kind == BodyKind::slider) body.track = fields_.scalar(part, "track");
        if (body.kind != BodyKind::link) return;
        body.length = fields_.scalar(part, "length");
        const Expression& length = body.length.expression;
        const Expression square(Op::power, {length, Expression(2)});
        const Expression bar(Op::divide, {Expression(Op::multiply, {body.mass.expression, square}), Expression(12)});
        body.inertia = part.fields["inertia"].empty() ? fields_.quantity(bar, part.place("inertia"))
                                                      : fields_.scalar(part, "inertia");
        if (part.fields["com"].empty()) {
            body.com[0] = fields_.quantity(Expression(Op::divide, {length, Expression(2)}), part.place("com"));
        } else {
            body.com = fields_.pair(part, "com");
        }
    }

    void compile_bodies() {
        for (int k = 0; k < system_.missing_body(); ++k) compile_body(part_of(k), system_.bodies[k]);
        std::vector<std::vector<int>> needs(system_.bodies.size());
        for (int k = 0; k < system_.missing_body(); ++k) {
            if (system_.bodies[k].kind != BodyKind::link) continue;
            system_.bodies[k].hinge = point(part_of(k), "hinge");
            needs[k] = {system_.bodies[k].hinge.body};
        }
        for (const std::vector<int>& cycle : order_by_needs(needs).cycles) {
            const std::string text = spell_cycle(cycle, [&](int k) { return part_of(k).id; });
            fields_.report(part_of(cycle.front()).place("hinge"),
                           say("the hinges form a cycle: %1. Hang one of these from an anchor or a mass.", text));
            system_.bodies[cycle.front()].hinge = {system_.missing_body()};
            needs[cycle.front()] = {system_.missing_body()};
        }
        system_.body_order = order_by_needs(needs).order;
    }

    [[nodiscard]] const Part& part_of(int body) const { return document_.parts[system_.bodies[body].part]; }

    template <class Element>
    void add(std::vector<Element>& elements, SignalKind kind, const char* suffix, Element element) {
        system_.names.add(document_.parts[element.part].id + suffix, {kind, count_of(elements), element.part});
        elements.push_back(std::move(element));
    }

    System::Torsion torsion(int k, std::string_view coefficient) {
        const Part& part = document_.parts[k];
        System::Torsion result{k, body_at(part, "from"), body_at(part, "to"), fields_.scalar(part, coefficient)};
        check_ends(part, result.from, result.to);
        if (part.type == "torsion_spring") result.rest_angle = fields_.scalar(part, "rest_angle");
        return result;
    }

    /// Nothing runs on the places and sizes that only the picture uses, but a mistake in them should not pass.
    void check_drawn_fields(const Part& part) {
        for (const Field& field : find_part_type(part.type)->fields) {
            if (!field.cosmetic || field.form == Form::choice || part.fields[field.name].empty()) continue;
            for (const Quantity& given : fields_.pair(part, field.name)) {
                const Message fault = range_fault(given.program.run(Variables<double>{settings_.data()}), given.range);
                if (!fault.empty()) fields_.report(given.place, fault);
            }
        }
    }

    void compile_part(int k) {
        const Part& part = document_.parts[k];
        check_drawn_fields(part);
        if (part.type == "spring") {
            add(system_.springs, SignalKind::spring_force, ".force",
                {k, span(part), fields_.scalar(part, "stiffness"), fields_.if_given(part, "rest_length")});
        } else if (part.type == "damper") {
            add(system_.dampers, SignalKind::damper_force, ".force", {k, span(part), fields_.scalar(part, "damping")});
        } else if (part.type == "force") {
            const System::Point on = point(part, "on");
            add(system_.forces, SignalKind::applied_force, ".force",
                {k, on, fields_.scalar(part, "value"),
                 fields_.if_given(part, "direction").value_or(system_.bodies[on.body].track)});
        } else if (part.type == "torsion_spring") {
            add(system_.torsion_springs, SignalKind::spring_torque, ".torque", torsion(k, "stiffness"));
        } else if (part.type == "torsion_damper") {
            add(system_.torsion_dampers, SignalKind::damper_torque, ".torque", torsion(k, "damping"));
        } else if (part.type == "torque") {
            add(system_.torques, SignalKind::applied_torque, ".torque",
                {k, body_at(part, "on"), fields_.scalar(part, "value")});
        } else if (part.type == "pin") {
            compile_pin(k);
        } else if (part.type == "friction" || part.type == "stop") {
            compile_contact(k);
        } else if (part.type == "anchor" && is_moving(part)) {
            system_.supports.push_back(compile_support(system_, fields_, own_index_[k], fields_.pair(part, "motion")));
        } else if (part.type == "chain") {
            compile_chain(part, system_.chains[own_index_[k]]);
        } else if (part.type == "rod") {
            compile_rod(part, system_.rods[own_index_[k]]);
        } else if (part.type == "probe") {
            system_.probes[own_index_[k]] = {k, target(part, "on", -1), fields_.scalar(part, "at")};
        } else if (part.type == "controller") {
            compile_controller(part, system_.controllers[own_index_[k]]);
        }
    }

    void compile_pin(int k) {
        const Part& part = document_.parts[k];
        const int index = count_of(system_.pins);
        if (index == max_pins)
            return fields_.report(part.place(), say("the model has more than the limit of %1 pins.", max_pins));
        system_.names.add(part.id + ".force_x", {SignalKind::pin_force_x, index, k});
        system_.names.add(part.id + ".force_y", {SignalKind::pin_force_y, index, k});
        add(system_.pins, SignalKind::pin_force, ".force", {k, point(part, "from"), point(part, "to")});
        check_ends(part, system_.pins.back().from.body, system_.pins.back().to.body);
    }

    void compile_contact(int k) {
        const Part& part = document_.parts[k];
        if (count_of(system_.contacts) == max_contacts) {
            return fields_.report(part.place(),
                                  say("the model has more than the limit of %1 frictions and stops.", max_contacts));
        }
        System::Contact contact{k, body_at(part, "on"), part.type == "stop"};
        const BodyKind kind = system_.bodies[contact.body].kind;
        if (kind == BodyKind::free)
            fields_.report(part.place("on"), say("'%1' is free, so it has no track for this to act in. Give it one.",
                                                 part.fields["on"].text()));
        if (contact.is_stop) {
            contact.min = fields_.if_given(part, "min");
            contact.max = fields_.if_given(part, "max");
            contact.restitution = fields_.scalar(part, "restitution");
            if (!contact.min && !contact.max)
                fields_.report(part.place("min"), say("is missing. A stop needs a min, a max or both."));
        } else {
            contact.force = fields_.scalar(part, "force");
            contact.static_force = fields_.if_given(part, "static_force").value_or(contact.force);
        }
        const bool turns = kind == BodyKind::link;
        add(system_.contacts, turns ? SignalKind::contact_torque : SignalKind::contact_force,
            turns ? ".torque" : ".force", std::move(contact));
    }

    void check_supports() {
        for (const System::Support& support : system_.supports) {
            for (const Quantity& motion : support.motion) {
                for (const int input : motion.program.offsets_in(Bank::input)) {
                    if (system_.inputs[input].measured)
                        fields_.report(motion.place,
                                       say("'%1' is measured, so its acceleration is not known. Give it a "
                                           "formula instead.",
                                           system_.inputs[input].name));
                    if (!is_driven(input)) continue;
                    fields_.report(motion.place, say("a controller drives '%1', so its acceleration is not known. Let "
                                                     "the controller push a mass instead.",
                                                     system_.inputs[input].name));
                }
            }
        }
    }

    [[nodiscard]] bool is_driven(int input) const {
        return std::ranges::find(system_.controllers, input, &System::Controller::input) != system_.controllers.end();
    }

    /// Whether a signal is known before the plant is evaluated.
    [[nodiscard]] bool is_given(Signal signal) const {
        return signal.kind == SignalKind::time || signal.kind == SignalKind::parameter ||
               system_.slot_of(signal) >= 0 || (signal.kind == SignalKind::input && !is_driven(signal.index));
    }

    void compile_controller(const Part& part, System::Controller& controller) {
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

    void compile_chain(const Part& part, System::Chain& chain) {
        chain.fixed_right = field_value(part, "right").text() != "free";
        const int springs = chain.count + (chain.fixed_right ? 1 : 0);
        chain.mass = fields_.profile(part, "mass", chain.count);
        chain.stiffness = fields_.profile(part, "stiffness", springs);
        chain.damping = fields_.profile(part, "damping", springs);
        chain.force = fields_.profile(part, "force", chain.count);
        chain.start = fields_.profile(part, "start", chain.count);
        chain.start_rate = fields_.profile(part, "start_rate", chain.count);
    }

    System::RodEnd rod_end(const Part& part, const std::string& side) {
        const Value& end = part.fields[side];
        const auto entry = [&](const std::string& key) {
            const Field& field = *rod_end_type().field(key);
            return fields_.quantity(end[key], part.place(side + "." + key), field.scope, field.range);
        };
        if (end.record().has("heat_flow")) return {true, entry("heat_flow")};
        if (!end.record().has("temperature")) return {};
        return {false, entry("temperature"),
                end["conductance"].empty() ? std::nullopt : std::optional(entry("conductance"))};
    }

    void compile_rod(const Part& part, System::Rod& rod) {
        const auto cells = [&](std::string_view field) { return fields_.profile(part, field, rod.count); };
        rod.length = fields_.scalar(part, "length");
        rod.lumped = is_lumped_rod(part);
        if (rod.lumped) {
            rod.capacity = cells("capacity");
            rod.conductance = fields_.profile(part, "conductance", rod.count + 1);
            rod.loss = cells("loss");
        } else {
            rod.area = cells("area");
            rod.conductivity = cells("conductivity");
            rod.density = cells("density");
            rod.specific_heat = cells("specific_heat");
            rod.perimeter = cells("perimeter");
            rod.transfer = cells("transfer");
        }
        rod.left = rod_end(part, "left");
        rod.right = rod_end(part, "right");
        rod.ambient = cells("ambient");
        rod.heating = cells("heating");
        rod.start = cells("start");
    }

    const Document& document_;
    System system_;
    FieldCompiler fields_{system_};
    std::vector<double> settings_;
    std::unordered_map<std::string, int> part_index_;
    std::unordered_map<int, int> own_index_;  ///< a part's index → its index among the bodies, chains, rods or probes
    std::vector<int> declared_;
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
