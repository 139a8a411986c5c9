#pragma once

#include "core/analysis/poles/modes.h"

/// A beam's modes as a textbook gives them: along its length, and by βL, where β⁴ = ω²·μ/EI.
namespace oscilla {

/// The root of the frequency equation of a uniform beam for its mode `index`, counted from 0. Rigid motions come first,
/// with 0.
double exact_beta_length(BeamEnd left, BeamEnd right, int index);

struct BetaLength {
    double computed = 0;            ///< what the mode's frequency gives
    std::optional<double> exact{};  ///< set if the beam vibrates by itself, with no mass or spring on it
};

/// Of the beam that moves most in a vibration. Not set if none moves, or if that one is not uniform.
std::optional<BetaLength> beta_length(const LinearModel& model, const Mode& mode);

/// A vibration's shape in all the coordinates of the model's plant, also those that constraints have eliminated.
std::vector<double> plant_shape(const LinearModel& model, const Mode& mode);

/// At `points` places that are evenly spaced from one end of a beam to the other. `shape` is a `plant_shape`.
std::vector<double> beam_deflections(const Plant& plant, int beam, const std::vector<double>& shape, int points);

/// A sentence on βL for each of the first `count` vibrations that has one.
std::vector<Message> beta_length_notes(const LinearModel& model, const std::vector<Mode>& vibrations, int count);

}  // namespace oscilla
