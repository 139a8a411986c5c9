#pragma once

#include "core/derivation/mechanism/mechanism.h"

namespace oscilla::derivation {

/// Lagrange's equations of the second kind, d/dt ∂T/∂q̇ − ∂T/∂q + ∂R/∂q̇ + ∂V/∂q = Q, with all that leads to them.
struct Lagrange {
    /// One for each coordinate.
    struct Equation {
        Terms momentum;       ///< ∂T/∂q̇
        Terms momentum_rate;  ///< d/dt ∂T/∂q̇
        Terms kinetic_slope;  ///< ∂T/∂q
        Terms damping;        ///< ∂R/∂q̇
        Terms restoring;      ///< ∂V/∂q
        Terms force;          ///< Q
        Terms left;           ///< the whole left side: M·q̈ + g
        SparseRow mass;       ///< its row of M
        Terms bias;           ///< g
    };

    Terms kinetic;
    Terms potential;
    Terms constant_potential;  ///< the rest of V, which no equation feels
    Terms rayleigh;
    std::vector<Equation> equations;

    [[nodiscard]] bool is_coupled(int row) const;
    [[nodiscard]] bool has_diagonal_mass() const;
};

Lagrange apply_lagrange(Algebra& algebra, const Mechanism& mechanism);

}  // namespace oscilla::derivation
