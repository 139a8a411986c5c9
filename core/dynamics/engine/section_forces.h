#pragma once

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// The bending moment M = EI·w″, which is positive where the beam sags, and the shear force dM/dz.
struct SectionForce {
    double z, moment, shear;
};

/// After an evaluation: samples from a beam's left end to its right one, with one on each side of a point load. They
/// follow from the equilibrium of its loads and inertia, so they are right between the nodes too.
std::vector<SectionForce> section_forces(Dynamics<double>& now, int beam);

}  // namespace oscilla
