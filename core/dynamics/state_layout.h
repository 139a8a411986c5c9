#pragma once

#include "core/dynamics/names.h"

namespace oscilla {

/// Where everything lies in the state vector. In this order it holds the coordinates, their rates, the temperatures,
/// the inner states, the controllers' states, the dissipated and the supplied energy, each contact's `ContactMode`, and
/// what relay and sampled controllers hold.
struct StateLayout {
    int coordinates = 0;
    int temperatures = 0;
    int inner_count = 0;
    int controller_state_count = 0;
    int contact_count = 0;
    int held_count = 0;

    [[nodiscard]] int rate_slot(int coordinate) const { return coordinates + coordinate; }
    /// The coordinates and their rates together.
    [[nodiscard]] int motion_slots() const { return 2 * coordinates; }
    [[nodiscard]] int temperature_slot(int cell = 0) const { return motion_slots() + cell; }
    [[nodiscard]] int inner_slot(int index = 0) const { return temperature_slot(temperatures) + index; }
    [[nodiscard]] int first_controller_slot() const { return inner_slot(inner_count); }
    /// All that the differential equations are about: the state in the user's sense.
    [[nodiscard]] int states() const { return first_controller_slot() + controller_state_count; }
    [[nodiscard]] int dissipated_slot() const { return states(); }
    [[nodiscard]] int supplied_slot() const { return states() + 1; }
    [[nodiscard]] int mode_slot(int contact) const { return states() + 2 + contact; }
    [[nodiscard]] int held_slot(int index = 0) const { return mode_slot(contact_count) + index; }
    [[nodiscard]] int slots() const { return held_slot(held_count); }

    /// −1 for a signal that is no state.
    [[nodiscard]] int slot_of(Signal signal) const {
        switch (signal.kind) {
            case SignalKind::coordinate: return signal.index;
            case SignalKind::rate: return rate_slot(signal.index);
            case SignalKind::temperature: return temperature_slot(signal.index);
            case SignalKind::inner_state: return inner_slot(signal.index);
            case SignalKind::controller_state: return first_controller_slot() + signal.index;
            default: return -1;
        }
    }

    bool operator==(const StateLayout&) const = default;
};

}  // namespace oscilla
