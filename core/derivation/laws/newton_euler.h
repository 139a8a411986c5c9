#pragma once

#include "core/derivation/mechanism/mechanism.h"

namespace oscilla::derivation {

/// Every body cut free, with its balances of force and moment, and these reduced to a linear system for the
/// constraint forces.
struct NewtonEuler {
    using Load = Mechanism::Load;
    struct Balance {
        std::vector<Load> loads;
        std::vector<Planar> arms;  ///< of each load's point, from the centre of mass
        Terms force_x, force_y;
        Terms moment;  ///< about the centre of mass
        /// Across and along a track: mass times acceleration, and the forces.
        std::vector<std::pair<Symbolic, Terms>> on_track;
        /// Of the centre of mass, in the short variables.
        Pair position, velocity, acceleration;
    };

    std::vector<Balance> balances;      ///< parallel to the mechanism's bodies
    std::vector<std::string> tensions;  ///< defined names: the forces in springs and dampers
    std::vector<std::string> slopes;    ///< defined names: the angles of curved tracks
    std::vector<std::string> levers;    ///< defined names: the short variables
    NameList unknowns;
    std::vector<std::pair<std::string, Signal>> given;  ///< the forces that the linear system does not decide
    std::vector<Terms> accelerations;                   ///< of each coordinate, in the unknowns
    /// Of each coordinate: what its balance was divided by, or 0 if its acceleration is an unknown itself.
    Terms inertias;
    std::vector<SparseRow> matrix;
    std::vector<Terms> right;
};

NewtonEuler apply_newton_euler(Algebra& algebra, const Mechanism& mechanism);

}  // namespace oscilla::derivation
