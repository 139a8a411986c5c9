#include "core/analysis/poles/dense_poles.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace oscilla {
namespace {

struct ZeroPoles {
    int count = 0;
    bool chained = false;  ///< they share an eigenvector
};

/// Rounding splits a double pole at 0 by 1e-8 and could make it look unstable. Singular values tell it reliably:
/// each round removes the null space, and a second round finds what was chained to it.
ZeroPoles count_zero_poles(DenseMatrix a) {
    ZeroPoles zeros;
    double negligible = 0;
    while (a.rows() > 0) {
        const SingularValues svd = singular_values(a);
        if (zeros.count == 0) negligible = 2e-15 * std::sqrt(a.rows()) * svd.values[0];
        const auto rank =
            static_cast<int>(std::ranges::count_if(svd.values, [&](double value) { return value > negligible; }));
        if (rank == a.rows()) break;
        zeros = {zeros.count + a.rows() - rank, zeros.count > 0};
        const DenseMatrix rest = svd.v.block(0, 0, a.rows(), rank);
        a = rest.transposed() * a * rest;
    }
    return zeros;
}

}  // namespace

void sort_poles(std::vector<Complex>& values) {
    std::ranges::sort(values, {}, [](Complex pole) { return std::tuple(std::abs(pole), pole.real(), -pole.imag()); });
}

Stability stability_of(const std::vector<Complex>& poles, bool drifts) {
    Stability stability = drifts ? Stability::drifting : Stability::stable;
    for (const Complex pole : poles) {
        if (pole.real() >= 0)
            stability = std::max(stability, pole.real() > 0 ? Stability::unstable : Stability::marginal);
    }
    return stability;
}

Poles poles_of(DenseMatrix a) {
    std::vector<Complex> values = eigensystem(a, false).values;
    if (values.empty()) return {};
    sort_poles(values);
    balance(a);
    const double size = largest_magnitude(a.entries());
    const ZeroPoles zeros = std::abs(values[0]) <= 1e-4 * size ? count_zero_poles(a) : ZeroPoles();
    for (int k = 0; k < std::ssize(values); ++k) {
        // Half of a conjugate pair is no pole at 0, whatever its singular value.
        const bool splits_pair = k + 1 == zeros.count && values[k].imag() > 0;
        if (k < zeros.count && !splits_pair) values[k] = 0;
        const double rounding = 1e-12 * std::abs(values[k]) + 1e-15 * a.rows() * size;
        if (values[k].imag() != 0 && std::abs(values[k].real()) < rounding) values[k].real(0);
    }
    sort_poles(values);
    const Stability stability = stability_of(values, zeros.chained);
    return {std::move(values), stability};
}

}  // namespace oscilla
