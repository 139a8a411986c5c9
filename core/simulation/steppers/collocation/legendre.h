#pragma once

#include <array>
#include <cstddef>

/// Polynomials over a step, 0 ≤ θ ≤ 1, as sums of Legendre's P_k(2θ − 1).
namespace oscilla::legendre {

inline constexpr std::size_t terms = 12;
using Series = std::array<double, terms>;

/// Each P_k at θ.
constexpr Series basis(double theta) {
    Series p{1, 2 * theta - 1};
#pragma GCC unroll 12
    for (std::size_t k = 2; k < terms; ++k) {
        const auto n = static_cast<double>(k);
        p[k] = (2 * n - 1) / n * p[1] * p[k - 1] - (n - 1) / n * p[k - 2];
    }
    return p;
}

constexpr double value(const Series& series, const Series& basis_there) {
    std::array<double, 4> sums{};
#pragma GCC unroll 12
    for (std::size_t k = 0; k < terms; ++k) sums[k % 4] += series[k] * basis_there[k];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// From 0 to θ. The series' last term must be 0.
constexpr Series integral(const Series& series) {
    Series sum{series[0] / 2};
#pragma GCC unroll 12
    for (std::size_t k = 0; k + 1 < terms; ++k) {
        const double share = series[k] * (1 / (4 * static_cast<double>(k) + 2));
        sum[k + 1] += share;
        if (k > 0) sum[k - 1] -= share;
    }
    return sum;
}

}  // namespace oscilla::legendre
