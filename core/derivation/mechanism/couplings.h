#pragma once

#include "core/derivation/mechanism/measures.h"

namespace oscilla::derivation {

/// Whether a constraint is a rope, gear or drive that is linear in the coordinates. A pin keeps its multipliers, and
/// so does a contact that the analysis holds closed.
bool is_linear_coupling(const Plant& plant, int constraint);
int count_linear_couplings(const Plant& plant);

/// The way along a body's track per unit of its coordinate.
Symbolic tangent_length(const Algebra& algebra, const Mechanism::Body& body);

/// Makes these places among the system's coordinates the mechanism's.
void set_coordinates(const System& system, std::vector<int> places, Mechanism& mechanism);

/// Solves the linear couplings for the driven coordinates, and then for the last in the file that will do. The algebra
/// gives their formulas in their place from now on, so the bodies must be described anew.
void eliminate_coordinates(Algebra& algebra, Mechanism& mechanism, Measures& measures, DriveForm drives);

/// Gives each constraint's and contact's force a name, and finds where it acts.
void add_reactions(Algebra& algebra, Mechanism& mechanism, Measures& measures);

}  // namespace oscilla::derivation
