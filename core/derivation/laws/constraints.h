#pragma once

#include "core/derivation/laws/lagrange.h"
#include "core/derivation/scheme.h"

/// The constraints that keep their multipliers: pins, and ropes that are not linear.
namespace oscilla::derivation {

/// Γ of Γ(q, t) = 0: x and y of each pin's gap, and what each section of a rope has to spare.
Terms loop_conditions(const Mechanism& mechanism);
/// How many of these are independent at the start.
int independent_conditions(const Plant& plant, const Mechanism& mechanism);

/// Lagrange's equations with multipliers and Γ̈ = 0, as one linear system for the accelerations and the multipliers.
Scheme loop_scheme(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange);

/// Throws `Error` if no one formula gives the rates: the model has friction, a stop, a contact or a slack rope.
void require_one_formula(const Plant& plant);
/// Throws `Error` if a multiplier is not unique.
void require_independent_conditions(const Plant& plant, const Mechanism& mechanism);

/// What code that integrates the equations leaves out, which the engine sees to.
std::vector<Message> constraint_notes(const Plant& plant);

}  // namespace oscilla::derivation
