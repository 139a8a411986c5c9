#pragma once

#include <array>
#include <span>

#include "core/dynamics/simd/lanes.h"
#include "core/simulation/steppers/exact/load_signals.h"

namespace oscilla {

/// docs/computation.md derives this. With Z = (I − γ·A)⁻¹, whose eigenvalues z lie between 0 and 1, rods answer to
/// the rates b·u(τ) with
///
///     g(Z, τ/γ)·γ·Z·b,     g(z, θ) = ∫₀^θ exp(−(θ − s)·(1/z − 1))·u(γ·s) ds/z
///
/// This holds g as a Chebyshev series in z and in θ, for θ from half of `reach` to `reach`.
struct ExponentialSeries {
    static constexpr double reach = 16;
    static constexpr std::size_t most_terms = 48;    // in z
    static constexpr std::size_t most_degrees = 20;  // in θ
    using Row = std::array<double, most_terms>;

    /// For each degree in θ, and last for θ = `reach`.
    std::array<Row, most_degrees + 1> rows{};

    /// For u = T_k over 0 ≤ θ ≤ `reach`.
    static const ExponentialSeries& of_term(std::size_t k);
};

/// How many terms of these rows there are before the rest adds up to less than `error`.
std::size_t terms_needed(std::span<const ExponentialSeries::Row> rows, double error);
/// The same for the rows.
std::size_t rows_needed(std::span<const ExponentialSeries::Row> rows, double error);

OSCILLA_INLINE void add_multiple(ExponentialSeries::Row& sum, double factor, const ExponentialSeries::Row& row) {
    for_lanes(0, row.size(),
              [&]<class T>(std::size_t k, T) { store(&sum[k], load<T>(&sum[k]) + factor * load<T>(&row[k])); });
}

}  // namespace oscilla
