#pragma once

#include <span>

#include "core/dynamics/plant.h"

namespace oscilla {

/// What a beam's matrices are made of, apart from its length and its point masses.
struct BeamSection {
    std::vector<double> bending_stiffness, mass_per_length;  ///< at each integration point
};

/// Gives a beam its shapes, from its banded mass and stiffness matrices. Up to `max_beam_coordinates` freedoms they are
/// all its natural modes. A finer beam keeps its lowest modes, and for each place that is `loaded` what these leave out
/// of the static deflection under a force there. False if the matrices are too badly scaled.
bool find_beam_modes(const System::Beam& given, const BeamSection& section, std::span<const double> loaded,
                     Plant::Beam& beam);

}  // namespace oscilla
