#pragma once

#include <algorithm>
#include <array>

#include "core/dynamics/plant.h"

/// A beam's cubic elements. The four freedoms of one are the deflection and the slope times the width, at its left node
/// and at its right one.
namespace oscilla {

/// Hermite's polynomials at ξ, which runs from 0 to 1 along an element.
constexpr std::array<double, 4> hermite(double xi) {
    const double rest = 1 - xi;
    return {rest * rest * (1 + 2 * xi), xi * rest * rest, xi * xi * (1 + 2 * rest), -xi * xi * rest};
}
constexpr std::array<double, 4> hermite_slopes(double xi) {
    return {6 * xi * (xi - 1), (1 - xi) * (1 - 3 * xi), 6 * xi * (1 - xi), xi * (3 * xi - 2)};
}
constexpr std::array<double, 4> hermite_curvatures(double xi) {
    return {12 * xi - 6, 6 * xi - 4, 6 - 12 * xi, 6 * xi - 2};
}

struct BeamPoint {
    std::size_t first;  ///< of its element's freedoms
    double xi;
    double z;
    double weight = 0;  ///< in an integral over z
};

inline BeamPoint beam_point(const Plant::Beam& beam, double z) {
    const double place = z / beam.width();
    const int element = place > 0 ? static_cast<int>(std::min(place, beam.elements - 1.0)) : 0;
    return {2 * static_cast<std::size_t>(element), place - element, z};
}

/// Gauss's rule with so many points gives a uniform element's mass matrix exactly.
inline constexpr int points_per_element = 4;

/// `index` counts from the beam's left end.
inline BeamPoint integration_point(const Plant::Beam& beam, int index) {
    constexpr std::array places{0.06943184420297371, 0.33000947820757187, 0.6699905217924281, 0.9305681557970263};
    constexpr std::array weights{0.17392742256872692, 0.32607257743127305, 0.32607257743127305, 0.17392742256872692};
    const int element = index / points_per_element;
    const auto own = static_cast<std::size_t>(index % points_per_element);
    return {2 * static_cast<std::size_t>(element), places[own], (element + places[own]) * beam.width(),
            weights[own] * beam.width()};
}

}  // namespace oscilla
