#pragma once

#include "core/derivation/mechanism/mechanism.h"

/// Beams in a mechanism. Their shapes, modal masses and frequencies have no closed form, and so are numbers.
namespace oscilla::derivation {

/// Fills in `Mechanism::beam_points`, and defines the deflections there.
void add_beam_points(Algebra& algebra, Mechanism& mechanism);

/// Adds each mode as a mass on a spring and a damper of its own, with its share of the load per length. Throws `Error`
/// for a load that is too long to write out.
void add_beam_modes(Algebra& algebra, Mechanism& mechanism);

/// The upward force with which a balanced beam holds up what hangs at a point.
Symbolic beam_preload(const Plant& plant, const Mechanism::HeldPoint& point);

/// All upward forces on a beam at a point, with the preload.
Terms force_on_beam(Algebra& algebra, const Mechanism& mechanism, const Mechanism::HeldPoint& point);

/// What these forces exert on each mode that is a body of the mechanism.
std::vector<Mechanism::Load> modal_forces(Algebra& algebra, const Mechanism& mechanism);

}  // namespace oscilla::derivation
