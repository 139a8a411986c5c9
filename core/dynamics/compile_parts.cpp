#include <algorithm>

#include "core/dynamics/compiling.h"
#include "core/dynamics/ordering.h"
#include "core/dynamics/supports.h"
#include "core/model/validation.h"

namespace oscilla {

/// The index among its own kind of the part that a field names, or `otherwise`.
int Compiler::target(const Part& part, std::string_view field, int otherwise) {
    const std::string& id = owner(part.fields[field]);
    const auto found = part_index_.find(id);
    if (found == part_index_.end()) {
        std::vector<std::string> ids;
        for (std::size_t k = 0; k < std::min<std::size_t>(document_.parts.size(), 300); ++k)
            ids.push_back(document_.parts[k].id);
        const std::string guess = nearest_word(id, ids);
        fields_.report(part.place(field), guess.empty() ? say("there is no part '%1'.", id)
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

int Compiler::body_at(const Part& part, std::string_view field) { return target(part, field, system_.missing_body()); }

System::Point Compiler::point(const Part& part, std::string_view field) {
    System::Point result{body_at(part, field)};
    const System::Body& body = system_.bodies[result.body];
    const Value& at = part.fields[field]["at"];
    if (body.kind == BodyKind::link && at.empty()) {
        result.at[0] = body.length;
    } else if (body.kind == BodyKind::link) {
        for (std::size_t k = 0; k < 2; ++k)
            result.at[k] = fields_.quantity(at.item(k), part.place(field), Scope::parameters);
    } else if (!at.empty() && at != Value(Vec2{})) {
        fields_.report(part.place(field), say("only a link has places of its own. Name this part by its id alone."));
    }
    return result;
}

void Compiler::check_ends(const Part& part, int from, int to) {
    if (from != to || from == system_.missing_body()) return;
    fields_.report(part.place("to"),
                   say("both ends are on the same body, '%1'. Attach one end elsewhere.", owner(part.fields["to"])));
}

System::Span Compiler::span(const Part& part) {
    System::Span result{point(part, "from"), point(part, "to"), fields_.if_given(part, "axis")};
    check_ends(part, result.from.body, result.to.body);
    return result;
}

void Compiler::compile_body(const Part& part, System::Body& body) {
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
    body.inertia =
        part.fields["inertia"].empty() ? fields_.quantity(bar, part.place("inertia")) : fields_.scalar(part, "inertia");
    if (part.fields["com"].empty()) {
        body.com[0] = fields_.quantity(Expression(Op::divide, {length, Expression(2)}), part.place("com"));
    } else {
        body.com = fields_.pair(part, "com");
    }
}

void Compiler::compile_bodies() {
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

const Part& Compiler::part_of(int body) const { return document_.parts[system_.bodies[body].part]; }

System::Torsion Compiler::torsion(int k, std::string_view coefficient) {
    const Part& part = document_.parts[k];
    System::Torsion result{k, body_at(part, "from"), body_at(part, "to"), fields_.scalar(part, coefficient)};
    check_ends(part, result.from, result.to);
    if (part.type == "torsion_spring") result.rest_angle = fields_.scalar(part, "rest_angle");
    return result;
}

/// Nothing runs on the places and sizes that only the picture uses, but a mistake in them should not pass.
void Compiler::check_drawn_fields(const Part& part) {
    for (const Field& field : find_part_type(part.type)->fields) {
        if (!field.cosmetic || field.form == Form::choice || part.fields[field.name].empty()) continue;
        for (const Quantity& given : fields_.pair(part, field.name)) {
            const Message fault = range_fault(given.program.run(Variables<double>{settings_.data()}), given.range);
            if (!fault.empty()) fields_.report(given.place, fault);
        }
    }
}

void Compiler::compile_part(int k) {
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

void Compiler::compile_pin(int k) {
    const Part& part = document_.parts[k];
    const int index = count_of(system_.pins);
    if (index == max_pins)
        return fields_.report(part.place(), say("the model has more than the limit of %1 pins.", max_pins));
    system_.names.add(part.id + ".force_x", {SignalKind::pin_force_x, index, k});
    system_.names.add(part.id + ".force_y", {SignalKind::pin_force_y, index, k});
    add(system_.pins, SignalKind::pin_force, ".force", {k, point(part, "from"), point(part, "to")});
    check_ends(part, system_.pins.back().from.body, system_.pins.back().to.body);
}

void Compiler::compile_contact(int k) {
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
    add(system_.contacts, turns ? SignalKind::contact_torque : SignalKind::contact_force, turns ? ".torque" : ".force",
        std::move(contact));
}

void Compiler::check_supports() {
    for (const System::Support& support : system_.supports) {
        for (const Quantity& motion : support.motion) {
            for (const int input : motion.program.offsets_in(Bank::input)) {
                if (system_.inputs[input].measured)
                    fields_.report(motion.place, say("'%1' is measured, so its acceleration is not known. Give it a "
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

void Compiler::compile_chain(const Part& part, System::Chain& chain) {
    chain.fixed_right = field_value(part, "right").text() != "free";
    const int springs = chain.count + (chain.fixed_right ? 1 : 0);
    chain.mass = fields_.profile(part, "mass", chain.count);
    chain.stiffness = fields_.profile(part, "stiffness", springs);
    chain.damping = fields_.profile(part, "damping", springs);
    chain.force = fields_.profile(part, "force", chain.count);
    chain.start = fields_.profile(part, "start", chain.count);
    chain.start_rate = fields_.profile(part, "start_rate", chain.count);
}

System::RodEnd Compiler::rod_end(const Part& part, const std::string& side) {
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

void Compiler::compile_rod(const Part& part, System::Rod& rod) {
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

}  // namespace oscilla
