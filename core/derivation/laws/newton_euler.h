#pragma once

#include "core/derivation/laws/mechanism.h"

namespace oscilla::derivation {

/// Every body cut free, with its balances of force and moment, and these reduced to a linear system for the
/// constraint forces.
struct NewtonEuler {
    /// A force at a point, or a moment.
    struct Load {
        int part;
        Mechanism::Point at;
        Symbolic size;
        Planar way{};               ///< of a force; a moment has none
        int sense = 1;              ///< −1 for the second of two that are equal and opposite
        std::string vector_name{};  ///< of a force that is given by its components in `way`, with the size 1

        [[nodiscard]] Planar force() const { return sense * size * way; }
        [[nodiscard]] Symbolic moment() const { return way.empty() ? sense * size : 0; }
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
