#pragma once

#include "core/scene/figure.h"

namespace oscilla {

/// From one diagram of a beam to the next, in units.
inline constexpr double diagram_pitch = 0.68;

/// What a beam's deflection is multiplied by in the picture.
inline double beam_magnification(const Figure& figure, int beam, double magnification) {
    return figure.beams[beam].is_magnified ? magnification : 1;
}

/// Its coordinates as they are drawn.
std::vector<double> drawn_amplitudes(const Figure& figure, int beam, const State& state, double magnification);

/// Where the point z of its axis is drawn.
Vec2 beam_spot(const Plant::Beam& beam, const std::vector<double>& amplitudes, double z);
/// Its axis in that many equal pieces, from left to right.
std::vector<Vec2> beam_curve(const Plant::Beam& beam, const std::vector<double>& amplitudes, int pieces);

}  // namespace oscilla
