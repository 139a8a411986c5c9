#include "core/dynamics/system.h"

#include <algorithm>

namespace oscilla {

bool Profile::changes_in_a_run() const {
    return std::ranges::any_of(entries, [](const Formula& entry) { return entry.program.changes_in_a_run(); });
}

std::string System::state_name(int slot) const {
    if (slot < coordinates) return names.name_of(SignalKind::coordinate, slot);
    if (slot < motion_slots()) return names.name_of(SignalKind::rate, slot - coordinates);
    if (slot < inner_slot()) return names.name_of(SignalKind::temperature, slot - temperature_slot());
    if (slot < first_controller_slot()) return inner_states[slot - inner_slot()].name;
    return controller_states[slot - first_controller_slot()];
}

bool System::is_driven(int input) const {
    return std::ranges::find(controllers, input, &Controller::input) != controllers.end();
}

bool System::needs_projection() const {
    return !constraints.empty() || !std::ranges::all_of(contacts, is_in_joint, &Contact::kind);
}

bool System::has_couplings() const {
    return std::ranges::any_of(constraints, [](const Constraint& held) { return held.kind != ConstraintKind::pin; });
}

bool System::can_turn(int body) const {
    while (bodies[body].kind == BodyKind::slider) body = bodies[body].hinge.body;
    return bodies[body].kind != BodyKind::anchor && bodies[body].kind != BodyKind::free;
}

/// A place on the face between two cells belongs to the second, however it is rounded.
int System::cell_at(int rod, const Quantity& z, const double* settings) const {
    const Variables<double> variables{settings};
    const double share = z.program.run(variables) / rods[rod].length.program.run(variables);
    if (!(share >= 0 && share <= 1 + 1e-12)) return -1;
    return rods[rod].cell + std::min(static_cast<int>(share * rods[rod].count + 1e-9), rods[rod].count - 1);
}

Signal System::signal(const std::string& name) const {
    const std::optional<Signal> found = names.find(name);
    if (!found) throw Error(names.unknown(name));
    return *found;
}

std::string System::unit_of(Signal signal) const {
    const auto own_unit = [&]() -> std::string {
        const auto body = std::ranges::find(bodies, signal.part, &Body::part);
        return body != bodies.end() && body->coordinate >= 0 && body->is_angular(signal.index - body->coordinate)
                   ? "rad"
                   : "m";
    };
    const auto is_angle = [&] { return elements[signal.index].measure.kind == MeasureType::angle; };
    switch (signal.kind) {
        case SignalKind::time: return "s";
        case SignalKind::parameter:
        case SignalKind::controller_state:
        case SignalKind::input: return "";
        case SignalKind::output: {
            const Output& output = outputs[signal.index];
            const bool is_alias = output.formula.expression.op() == Op::name && output.operands.size() == 1 &&
                                  output.operands[0].kind != SignalKind::output;
            return is_alias ? unit_of(output.operands[0]) : "";
        }
        case SignalKind::coordinate: return own_unit();
        case SignalKind::rate: return own_unit() + "/s";
        case SignalKind::acceleration: return own_unit() + "/s²";
        case SignalKind::temperature: return "°C";
        case SignalKind::probe: return probes[signal.index].beam >= 0 ? "m" : "°C";
        case SignalKind::readout: return readouts[signal.index].unit;
        case SignalKind::contact_value:
        case SignalKind::point_mass_x:
        case SignalKind::point_mass_y:
        case SignalKind::position_x:
        case SignalKind::position_y: return "m";
        case SignalKind::hinge_force_x:
        case SignalKind::hinge_force_y:
        case SignalKind::normal_force:
        case SignalKind::tangential_force:
        case SignalKind::constraint_load: return "N";
        case SignalKind::angle: return "rad";
        case SignalKind::constraint_force: {
            const Measure& first = constraints[signal.index].terms[0].measure;
            const bool is_angular = first.kind == MeasureType::travel && bodies[first.to.body].is_angular(0);
            return first.kind == MeasureType::angle || is_angular ? "N·m" : "N";
        }
        case SignalKind::inner_state: return inner_states[signal.index].unit;
        case SignalKind::tension: return is_angle() ? "N·m" : "N";
        case SignalKind::stretch: return is_angle() ? "rad" : "m";
        case SignalKind::stretch_rate: return is_angle() ? "rad/s" : "m/s";
        case SignalKind::contact_force: {
            const Contact& contact = contacts[signal.index];
            return is_in_joint(contact.kind) && !contact.coefficient && bodies[contact.body].is_angular(0) ? "N·m"
                                                                                                           : "N";
        }
        case SignalKind::momentum_x:
        case SignalKind::momentum_y: return "N·s";
        case SignalKind::angular_momentum: return "N·m·s";
        default: return "J";
    }
}

}  // namespace oscilla
