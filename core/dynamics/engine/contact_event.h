#pragma once

#include <cstdint>

namespace oscilla {

/// Something that happened to a contact in no time. A rope's impact is its snapping taut, and its lift-off its going
/// slack.
struct ContactEvent {
    enum class Kind : std::uint8_t { impact, stick, slip, lift_off };

    double time = 0;
    int part = -1;
    int contact = -1;
    Kind kind = Kind::impact;
    /// For an impact the speeds of approach and of separation, and else the contact's own speed. In m/s, or in rad/s
    /// where its s is an angle.
    double speed_before = 0, speed_after = 0;
    double impulse = 0;      ///< of an impact, along the normal
    double energy_lost = 0;  ///< with that of its friction

    bool operator==(const ContactEvent&) const = default;
};

}  // namespace oscilla
