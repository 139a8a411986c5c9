#include "core/scene/beams.h"

#include <algorithm>

#include "core/dynamics/beams/beam.h"

namespace oscilla {

std::vector<double> drawn_amplitudes(const Figure& figure, int beam, const State& state, double magnification) {
    const System::Beam& given = figure.plant->system->beams[beam];
    const double limit = 1e3 * figure.unit;  // as for a body, in a run that blows up
    std::vector<double> amplitudes(given.count);
    for (int k = 0; k < given.count; ++k) {
        const double value = state[given.coordinate + k] * beam_magnification(figure, beam, magnification);
        amplitudes[k] = std::isnan(value) ? 0 : std::clamp(value, -limit, limit);
    }
    return amplitudes;
}

Vec2 beam_spot(const Plant::Beam& beam, const std::vector<double>& amplitudes, double z) {
    const double deflection = deflection_at(beam, amplitudes.data(), z);
    return beam.at + Vec2{z, std::isfinite(deflection) ? deflection : 0};
}

std::vector<Vec2> beam_curve(const Plant::Beam& beam, const std::vector<double>& amplitudes, int pieces) {
    std::vector<Vec2> points;
    for (int k = 0; k <= pieces; ++k) points.push_back(beam_spot(beam, amplitudes, beam.length * k / pieces));
    return points;
}

}  // namespace oscilla
