#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"

namespace oscilla {

/// What a name stands for. Each kind says what `Signal::index` counts.
enum class SignalKind : std::uint8_t {
    time,
    parameter,         ///< parameters
    input,             ///< inputs
    coordinate,        ///< coordinates
    rate,              ///< coordinates
    acceleration,      ///< coordinates
    temperature,       ///< the cells of all rods and heat masses
    inner_state,       ///< inner states
    controller_state,  ///< the states of all controllers
    output,            ///< outputs
    probe,             ///< probes
    position_x,        ///< bodies
    position_y,        ///< bodies
    point_mass_x,      ///< point masses
    point_mass_y,      ///< point masses
    hinge_force_x,     ///< bodies
    hinge_force_y,     ///< bodies
    angle,             ///< bodies
    normal_force,      ///< bodies: that of the track, a quarter turn anticlockwise from its tangent
    tangential_force,  ///< bodies: that of the ground on a wheel, along the track
    tension,           ///< elements: the sum over this one and the next of its part that act on bodies
    stretch,           ///< elements: that of its measure
    stretch_rate,      ///< elements
    constraint_load,   ///< constraints: the magnitude of the force of this one and the next
    constraint_force,  ///< constraints
    contact_force,     ///< contacts
    contact_value,     ///< contacts: the s that it limits
    readout,           ///< readouts
    momentum_x,
    momentum_y,
    angular_momentum,  ///< about the plane's origin
    kinetic_energy,
    potential_energy,
    total_energy,
    dissipated_energy,
    supplied_energy,
    stored_heat,  ///< what all temperatures have gained since the start
};

struct Signal {
    SignalKind kind = SignalKind::time;
    int index = 0;
    int part = -1;  ///< the index in the document of the part it belongs to, if any

    bool operator==(const Signal&) const = default;
};

/// Every name of a model. The numbered names of a chain or rod take no memory.
class Names {
public:
    /// `prefix`1 … `prefix``count` stand for `first` and those after it.
    struct Family {
        std::string prefix;
        int count;
        Signal first;
    };

    /// Both return false, and add nothing, if the name is taken. A coordinate brings its `_dot` and `_ddot` along.
    bool add(const std::string& name, Signal signal);
    bool add(const Family& family, std::string& taken);

    [[nodiscard]] std::optional<Signal> find(const std::string& name) const;
    /// The name of a coordinate, rate, acceleration or temperature.
    [[nodiscard]] std::string name_of(SignalKind kind, int index) const;
    /// All names in the order of their kinds, with at most `per_family` of each chain or rod.
    [[nodiscard]] std::vector<std::string> list(int per_family) const;
    /// "there is no name 'k9'. Did you mean 'k1'?"
    [[nodiscard]] Message unknown(const std::string& name) const;

private:
    [[nodiscard]] std::optional<Signal> find_plain(const std::string& name) const;

    std::map<std::string, Signal> single_;
    std::map<std::pair<SignalKind, int>, std::string> states_;  ///< the single coordinates and temperatures
    std::map<std::string, Family> families_;
};

}  // namespace oscilla
