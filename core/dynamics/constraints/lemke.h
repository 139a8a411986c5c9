#pragma once

#include "core/dynamics/constraints/contact_problem.h"

namespace oscilla {

/// Lemke's algorithm on the problem as one of linear complementarity. It needs no good guess, and for impulses between
/// surfaces it always ends with an answer. It gives the rows that hold the modes of that answer, or returns false.
/// `compliance` makes the contacts that much softer than their own mobility, so that redundant ones have one answer.
bool guess_modes(ContactProblem<double>& problem, double compliance);

}  // namespace oscilla
