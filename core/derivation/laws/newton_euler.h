#pragma once

#include "core/derivation/laws/mechanism.h"

namespace oscilla::derivation {

/// Every body cut free, with its balances of force and moment, and these reduced to a linear system for the
/// constraint forces.
struct NewtonEuler {
    /// A force at a point, or without one a moment.
    struct Load {
        int part;
        Mechanism::Point at;
        Symbolic size;  ///< as it is labelled
        Planar force{};
        Symbolic moment{};
        bool is_cut = true;  ///< it has an equal and opposite twin
    };
    struct Balance {
        std::vector<Load> loads;
        std::vector<Pair> arms;  ///< of each load, from the centre of mass
        Terms force_x, force_y;
        Terms moment;  ///< about the centre of mass
        /// Of the centre of mass, in the short variables.
        Pair position, velocity, acceleration;
    };

    std::vector<Balance> balances;      ///< parallel to the mechanism's bodies
    std::vector<std::string> tensions;  ///< defined names: the forces in springs and dampers
    std::vector<std::string> levers;    ///< defined names: the short variables
    NameList unknowns;
    std::vector<Terms> accelerations;  ///< of each coordinate, in the unknowns
    std::vector<SparseRow> matrix;
    std::vector<Terms> right;
};

NewtonEuler apply_newton_euler(Algebra& algebra, const Mechanism& mechanism);

}  // namespace oscilla::derivation
