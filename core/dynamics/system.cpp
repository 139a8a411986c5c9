#include "core/dynamics/system.h"

#include <algorithm>

namespace oscilla {

bool Profile::changes_in_a_run() const {
    return std::ranges::any_of(entries, [](const Formula& entry) { return entry.program.changes_in_a_run(); });
}

std::string System::state_name(int slot) const {
    if (slot < coordinates) return names.name_of(SignalKind::coordinate, slot);
    if (slot < 2 * coordinates) return names.name_of(SignalKind::rate, slot - coordinates);
    if (slot >= first_controller_slot()) return controller_states[slot - first_controller_slot()];
    return names.name_of(SignalKind::temperature, slot - 2 * coordinates);
}

int System::slot_of(Signal signal) const {
    switch (signal.kind) {
        case SignalKind::coordinate: return signal.index;
        case SignalKind::rate: return coordinates + signal.index;
        case SignalKind::temperature: return 2 * coordinates + signal.index;
        case SignalKind::controller_state: return first_controller_slot() + signal.index;
        default: return -1;
    }
}

Signal System::signal(const std::string& name) const {
    const std::optional<Signal> found = names.find(name);
    if (!found) throw Error(names.unknown(name));
    return *found;
}

std::string System::unit_of(Signal signal) const {
    const auto own_unit = [&]() -> std::string {
        const auto body = std::ranges::find(bodies, signal.part, &Body::part);
        return body != bodies.end() && body->kind == BodyKind::link ? "rad" : "m";
    };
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
        case SignalKind::temperature:
        case SignalKind::probe: return "°C";
        case SignalKind::position_x:
        case SignalKind::position_y: return "m";
        case SignalKind::hinge_force_x:
        case SignalKind::hinge_force_y:
        case SignalKind::spring_force:
        case SignalKind::damper_force:
        case SignalKind::pin_force:
        case SignalKind::pin_force_x:
        case SignalKind::pin_force_y:
        case SignalKind::contact_force:
        case SignalKind::applied_force: return "N";
        case SignalKind::contact_torque:
        case SignalKind::spring_torque:
        case SignalKind::damper_torque:
        case SignalKind::applied_torque: return "N·m";
        default: return "J";
    }
}

}  // namespace oscilla
