#include "core/dynamics/compilation/lowering.h"

#include <cmath>

#include "core/dynamics/compilation/supports.h"
#include "core/formula/parser.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

Message name_taken(const std::string& name) { return say("the name '%1' is already in use. Choose another.", name); }

}  // namespace

bool Compilation::is_usable(const std::string& name, const Place& place) {
    if (name == "t" || name == "pi") {
        fields.report(place, say("'%1' is reserved. Choose another name.", name));
    } else if (!is_name(name)) {
        fields.report(place, say("'%1' is no name. A name is a letter followed by letters, digits and _.", name));
    } else {
        return true;
    }
    return false;
}

void Compilation::declare(const std::string& name, Signal signal, const Place& place) {
    if (is_usable(name, place) && !system.names.add(name, signal)) fields.report(place, name_taken(name));
}

std::optional<Quantity> Lowering::member(std::string_view field, std::string_view key, int entry) const {
    const Value& value = (entry < 0 ? part().fields[field] : part().fields[field].item(entry))[key];
    if (value.empty()) return std::nullopt;
    const Field& description = *find_field(part(), field)->member(key);
    const std::string path = std::string(field) + (entry < 0 ? "" : "[" + std::to_string(entry + 1) + "]");
    Quantity result =
        all_.fields.quantity(value, part().place(path + "." + std::string(key)), description.scope, description.range);
    if (description.scope == Scope::parameters) system().given_values.push_back(result);
    return result;
}

std::array<Quantity, 3> Lowering::per_coordinate(std::string_view field) const {
    const Value& value = field_value(part(), field);
    if (!value.is_list()) return {scalar(field)};
    std::array<Quantity, 3> result;
    for (std::size_t k = 0; k < std::min(value.list().size(), result.size()); ++k)
        result[k] = all_.fields.quantity(value.item(k), part().place(field), Scope::parameters);
    return result;
}

Quantity Lowering::of_signals(std::string_view field, std::vector<Signal>& operands) const {
    return all_.fields.output(field_value(part(), field), part().place(field), operands);
}

Quantity Lowering::formula(const Expression& expression, std::string_view field) const {
    return all_.fields.quantity(expression, part().place(field));
}

Expression Lowering::of_first_element(const std::string& suffix, SignalKind kind) const {
    add_signal(suffix, kind, own().element < 0 ? static_cast<int>(system().elements.size()) : own().element);
    return Expression::named(part().id + suffix);
}

Expression Lowering::stretch() const { return of_first_element(".stretch", SignalKind::stretch); }
Expression Lowering::rate() const { return of_first_element(".rate", SignalKind::stretch_rate); }

Law Lowering::law(std::string_view field) const {
    const std::string_view argument = find_field(part(), field)->argument;
    Law result = all_.fields.law(part(), field);
    if (argument.empty()) return result;
    const Expression signal = argument == "rate" ? rate() : stretch();
    const auto as_signal = [&](const std::string& name) {
        return name == argument ? std::optional(signal) : std::nullopt;
    };
    static_cast<Quantity&>(result) = formula(substitute(result.written, as_signal), field);
    return result;
}

void Lowering::add_body(System::BodyKind kind, bool moves) const {
    const int index = append(system().bodies, &System::Primitives::body, {.kind = kind});
    if (!moves) return;
    add_signal(".x", SignalKind::position_x, index);
    add_signal(".y", SignalKind::position_y, index);
    if (kind == System::BodyKind::anchor) return;
    if (kind == System::BodyKind::link) {
        add_signal(".force_x", SignalKind::hinge_force_x, index);
        add_signal(".force_y", SignalKind::hinge_force_y, index);
    }
    if (System::has_track(kind)) add_signal(".normal", SignalKind::normal_force, index);
    system().bodies[index].coordinate = system().coordinates;
    for (const std::string& name : coordinate_names(part()))
        all_.declare(name, {SignalKind::coordinate, system().coordinates++, index_}, part().place("coordinate"));
}

void Lowering::add_point_mass() const {
    const int index = append(system().point_masses, &System::Primitives::point_mass, {});
    add_signal(".x", SignalKind::point_mass_x, index);
    add_signal(".y", SignalKind::point_mass_y, index);
}

int Lowering::count(const Quantity& given, int most) const {
    const double number = given.program.run(Variables<double>{all_.settings.data()});
    if (number <= most && range_fault(number, Range::count).empty()) return static_cast<int>(std::lround(number));
    all_.fields.report(given.place, std::isfinite(number)
                                        ? say("must be a whole number from 1 to %1, but is %2.", most, number)
                                        : range_fault(number, Range::count));
    return 1;
}

int Lowering::add_family(const Quantity& given, SignalKind kind) const {
    int members = count(given, max_cells);
    if (members + system().coordinates + system().temperatures > max_cells_in_all) {
        all_.fields.report(given.place, say("the model would have more than the limit of %1 masses and cells in all.",
                                            max_cells_in_all));
        members = 1;
    }
    add_family(members, kind);
    return members;
}

void Lowering::add_family(int members, SignalKind kind) const {
    int& total = kind == SignalKind::coordinate ? system().coordinates : system().temperatures;
    const std::string prefix = row_prefix(part());
    std::string taken;
    if (all_.is_usable(prefix + "1", part().place("coordinate")) &&
        !system().names.add({prefix, members, {kind, total, index_}}, taken))
        report("coordinate", name_taken(taken));
    total += members;
}

void Lowering::add_temperature() const {
    all_.declare(coordinate_names(part()).front(), {SignalKind::temperature, system().temperatures++, index_},
                 part().place(has("coordinate") ? "coordinate" : "id"));
}

void Lowering::add(System::Beam beam) const {
    const int index = append(system().beams, &System::Primitives::beam, std::move(beam));
    if (index >= max_beams) return report({}, say("the model has more than the limit of %1 beams.", max_beams));
    for (int holder = 0; holder < std::ssize(all_.document.parts); ++holder) {
        const Part& other = all_.document.parts[holder];
        for (const Member& member : other.fields.members()) {
            if (owner(member.value) != part().id || is_circle(member.value)) continue;
            const Field* field = find_field(other, member.key);
            if (field == nullptr || field->form != Form::point || !field->reaches_beams) continue;
            system().bodies.push_back({.part = index_, .beam_place = static_cast<int>(system().beam_places.size())});
            system().beam_places.push_back({index, static_cast<int>(system().bodies.size()) - 1, holder, member.key});
        }
    }
}

void Lowering::add_id_as_signal(SignalKind kind, int index) const {
    all_.declare(part().id, {kind, index, index_}, part().place("id"));
}

int Lowering::add(System::InnerState state) const {
    if (state.name.empty()) add_id_as_signal(SignalKind::inner_state, system().inner_count);
    add_signal(state.name, SignalKind::inner_state, system().inner_count++);
    state.name.insert(0, part().id);
    return append(system().inner_states, &System::Primitives::inner_state, std::move(state));
}

int Lowering::add(System::Constraint constraint) const {
    if (std::ssize(system().constraints) < max_constraints)
        return append(system().constraints, &System::Primitives::constraint, std::move(constraint));
    report({}, say("the model has more than the limit of %1 constraints. A pin counts twice, and a rope once for each "
                   "section.",
                   max_constraints));
    return -1;
}

int Lowering::add(System::Contact contact) const {
    const bool is_surface = contact.kind == ContactKind::gap || contact.kind == ContactKind::slip;
    if (contact.kind == ContactKind::gap && all_.surface_contacts++ >= max_surface_contacts) {
        report({}, say("the model has more than the limit of %1 contacts.", max_surface_contacts));
        return -1;
    }
    if (!is_surface && all_.joint_contacts++ >= max_joint_contacts) {
        report({},
               say("the model has more than the limit of %1 frictions, stops and slack ropes.", max_joint_contacts));
        return -1;
    }
    contact.body = contact.terms[is_in_joint(contact.kind) ? 0 : contact.terms.size() - 1].measure.to.body;
    ++system().contact_count;
    return append(system().contacts, &System::Primitives::contact, std::move(contact));
}

void Lowering::add_in_joint(System::Contact contact) const {
    const int index = add(std::move(contact));
    if (index < 0) return;
    const bool is_torque = system().unit_of({SignalKind::contact_force, index}) != "N";
    add_signal(is_torque ? ".torque" : ".force", SignalKind::contact_force, index);
}

bool Lowering::is_zero(const Quantity& value) const {
    const bool result = value.program.run(Variables<double>{all_.settings.data()}) == 0;
    system().zero_tests.emplace_back(value, result);
    return result;
}

int Lowering::add_controller_state(const std::string& suffix) const {
    system().controller_states.push_back(part().id + suffix);
    add_signal(suffix, SignalKind::controller_state, system().controller_state_count);
    return system().controller_state_count++;
}

void Lowering::add_track() const {
    System::Body& body = system().bodies[own().body];
    body.track = scalar("track");
    if (has("on")) {
        body.hinge = place_on_carrier();
    } else {
        body.at = pair("at");
    }
}

int Lowering::add_motion(std::string_view field) const {
    return append(system().supports, &System::Primitives::support,
                  compile_support(system(), all_.fields, {index_, own().body, pair(field)}));
}

}  // namespace oscilla
