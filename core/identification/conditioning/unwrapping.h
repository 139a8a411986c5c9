#pragma once

#include <optional>
#include <span>

/// Angles that a sensor gives within one turn, such as −π to π or 0° to 360°. In all of these, NaN is a gap.
namespace oscilla {

struct Unwrapping {
    int jumps = 0;
    /// The first time at which the angle may have moved by half a turn or more since the sample before.
    std::optional<double> doubtful{};
};

/// Whether the angles stay within one `turn`, but for noise.
bool lies_within_a_turn(std::span<const double> angles, double turn);

/// Adds whole turns to the angles, so that they go on smoothly from the first. It leaves them alone unless most of
/// their jumps are then gone, since a set point can truly jump, and a swing can be anywhere after a gap.
Unwrapping unwrap(std::span<const double> times, std::span<double> angles, double turn);

/// The whole turns to be added to unwrapped angles so that they count like a model that starts at `start`.
double missing_turns(std::span<const double> angles, double turn, double start);

}  // namespace oscilla
