#pragma once

#include "core/derivation/laws/lagrange.h"
#include "core/derivation/scheme.h"

/// Pins, friction, stops and moving anchors in symbols.
namespace oscilla::derivation {

/// An anchor's displacement. Its derivatives by time get names, which are added to `Mechanism::motions`.
Planar anchor_motion(Algebra& algebra, int body, Mechanism& mechanism);

/// Gives each pin's and contact's force a name, and lets it act on the bodies like an applied load.
void add_constraint_forces(Algebra& algebra, Mechanism& mechanism);

/// Φ of Φ(q, t) = 0: x and y of each pin's gap.
Terms loop_conditions(const Mechanism& mechanism);

/// Lagrange's equations with multipliers and Φ̈ = 0, as one linear system for the accelerations and the pins' forces.
Scheme loop_scheme(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange);

/// Throws `Error` if no one formula gives the rates: the model has friction, a stop or a redundant pin.
void require_one_formula(const Plant& plant);

/// What code that integrates the equations leaves out, which the engine sees to.
std::vector<Message> constraint_notes(const Plant& plant);

}  // namespace oscilla::derivation
