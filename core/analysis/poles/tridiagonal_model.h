#pragma once

#include <optional>

#include "core/analysis/matrices/sparse.h"
#include "core/analysis/poles/dense_poles.h"

namespace oscilla {

/// A row of masses, q̈ + D·q̇ + K·q = 0, or of cells, Ṫ + K·T = 0, in which neighbours act on each other alike: one
/// scaling of the unknowns makes both K and D symmetric. The signs of their eigenvalues then decide its stability
/// (Kelvin, Tait and Chetaev), and the pivots of an elimination give those signs in time proportional to its length.
class TridiagonalModel {
public:
    /// Not set for a subsystem of any other form.
    static std::optional<TridiagonalModel> of(const Subsystem& part);

    /// `unknown` where D has a negative eigenvalue, and `bounded` where some but not all of its eigenvalues are 0.
    [[nodiscard]] Stability stability() const;
    /// The real pole that a negative eigenvalue of K gives, if there is one.
    [[nodiscard]] std::optional<double> divergence() const;
    /// Of a row of cells: the `count` poles furthest to the right.
    [[nodiscard]] std::vector<Complex> rightmost_poles(int count) const;

private:
    /// After the scaling.
    struct Symmetric {
        std::vector<double> diagonal;
        std::vector<double> beside;  ///< with a 0 at its end

        [[nodiscard]] Symmetric plus(double factor, const Symmetric& other) const;
        /// With `shift` added to the diagonal, and that share of each row's magnitude.
        [[nodiscard]] bool is_definite(double shift, double share) const;
        /// Of the lowest eigenvalue: 0 where it is mere rounding.
        [[nodiscard]] int sign() const;
    };

    Symmetric stiffness_;
    Symmetric damping_;
    bool has_inertia_ = false;
};

}  // namespace oscilla
