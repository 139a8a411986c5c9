#pragma once

#include <functional>
#include <span>

#include "core/dynamics/banded/source.h"
#include "core/dynamics/beams/elements.h"
#include "core/dynamics/power.h"

namespace oscilla {

// `S` is double, `Dual` or `Traced`. `q` points at a beam's first coordinate, or at its rate or acceleration.

/// Calls `visit(k, value)` with the value of each shape at z; with `hermite_slopes`, its slope times the width.
template <class Visit>
void for_each_shape(const Plant::Beam& beam, double z, Visit visit,
                    std::array<double, 4> (*polynomials)(double) = hermite) {
    const BeamPoint point = beam_point(beam, z);
    const std::array<double, 4> n = polynomials(point.xi);
    const std::size_t count = beam.modal_mass.size();
    const double* row = beam.shapes.data() + point.first * count;
    for (std::size_t k = 0; k < count; ++k)
        visit(k, n[0] * row[k] + n[1] * row[count + k] + n[2] * row[2 * count + k] + n[3] * row[3 * count + k]);
}

template <class S>
S deflection_at(const Plant::Beam& beam, const S* q, double z) {
    S sum{};
    for_each_shape(beam, z, [&](std::size_t k, double shape) { sum += shape * q[k]; });
    return sum;
}
double slope_at(const Plant::Beam& beam, const double* q, double z);

/// Writes the coordinates with which a beam comes nearest to a curve, which gives the deflection and the slope at z.
void fit_beam(const Plant::Beam& beam, const std::function<std::array<double, 2>(double z)>& curve, double* q);
/// For a beam that has changed: the same deflection and velocity, in its new shapes.
void carry_beam(const Plant& from, int old_beam, const State& state, const Plant& to, int beam, State& carried);

/// The terms of a beam's load per length, with ∫ φ_k·load dz for their shapes. Not set if it cannot be separated.
std::optional<std::vector<LoadTerm>> modal_load_terms(const Plant& plant, int beam);

/// m_k·(q̈_k + ω_k²·(q_k + damping·q̇_k)) = ∫ φ_k·load dz + Σ φ_k(z)·F. The plant must outlive this object.
template <class S>
class BeamMotion {
public:
    BeamMotion(const Plant& plant, int index);

    /// Writes the forces on the coordinates of the load per length, whose power it supplies.
    void load(const Variables<S>& variables, const S* v, S* forces, Power<S>& power);
    /// Turns the forces on the coordinates into their accelerations.
    void accelerate(const S* q, const S* v, S* forces, Power<S>& power) const;

    [[nodiscard]] S kinetic_energy(const S* v) const;
    [[nodiscard]] S potential_energy(const S* q) const;
    [[nodiscard]] bool is_load_finite() const { return std::isfinite(value_of(first_load_)); }

private:
    const Plant::Beam* beam_;
    Program load_;
    std::optional<std::vector<LoadTerm>> terms_;
    S first_load_{};  ///< on the first coordinate
};

}  // namespace oscilla
