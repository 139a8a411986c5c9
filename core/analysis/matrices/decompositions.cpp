#include <algorithm>
#include <cmath>
#include <limits>

#include "core/analysis/matrices/dense.h"
#include "core/base/message.h"

// Without these LAPACKE includes <complex.h>, whose macro I would reach every file of a unity build.
#define HAVE_LAPACK_CONFIG_H
#define LAPACK_COMPLEX_CPP
#include <lapacke.h>

namespace oscilla {
namespace {

constexpr int by_columns = LAPACK_COL_MAJOR;

/// LAPACK ends the program on some arguments that are not finite.
double* finite_data(std::span<double> entries) {
    if (!std::ranges::all_of(entries, [](double entry) { return std::abs(entry) < 1e300; }))
        throw Error(
            say("the linear model's numbers are too large to compute with. Choose values of more similar size."));
    return entries.data();
}

void require_success(lapack_int status) {
    if (status != 0) throw Error(say("a matrix decomposition does not converge. Choose values of more similar size."));
}

}  // namespace

std::vector<double> balance(DenseMatrix& a) {
    const int n = a.rows();
    std::vector<double> scale(n);
    lapack_int low = 0;
    lapack_int high = 0;
    if (n > 0)
        require_success(LAPACKE_dgebal(by_columns, 'S', n, finite_data(a.entries()), n, &low, &high, scale.data()));
    return scale;
}

Eigensystem eigensystem(DenseMatrix a, bool with_vectors) {
    const int n = a.rows();
    if (n == 0) return {};
    std::vector<double> real(n);
    std::vector<double> imaginary(n);
    Eigensystem result{{}, with_vectors ? DenseMatrix(n, n) : DenseMatrix()};
    require_success(LAPACKE_dgeev(by_columns, 'N', with_vectors ? 'V' : 'N', n, finite_data(a.entries()), n,
                                  real.data(), imaginary.data(), nullptr, 1, result.vectors.entries().data(), n));
    for (int k = 0; k < n; ++k) result.values.emplace_back(real[k], imaginary[k]);
    return result;
}

std::optional<Eigensystem> symmetric_eigensystem(DenseMatrix k, DenseMatrix m) {
    const int n = k.rows();
    std::vector<double> values(n);
    if (LAPACKE_dsygv(by_columns, 1, 'V', 'L', n, finite_data(k.entries()), n, finite_data(m.entries()), n,
                      values.data()) != 0)
        return std::nullopt;
    return Eigensystem{{values.begin(), values.end()}, std::move(k)};
}

Eigensystem tridiagonal_eigensystem(std::vector<double> diagonal, std::vector<double> beside, int count) {
    const int n = static_cast<int>(diagonal.size());
    beside.resize(n);
    std::vector<double> values(n);
    std::vector<lapack_int> failed(n);
    DenseMatrix vectors(n, count);
    lapack_int found = 0;
    require_success(LAPACKE_dstevx(by_columns, 'V', 'I', n, finite_data(diagonal), finite_data(beside), 0, 0, 1, count,
                                   2 * std::numeric_limits<double>::min(), &found, values.data(),
                                   vectors.entries().data(), n, failed.data()));
    return {{values.begin(), values.begin() + found}, std::move(vectors)};
}

SingularValues singular_values(DenseMatrix a) {
    const int n = a.rows();
    if (n == 0) return {};
    SingularValues result{DenseMatrix(n, n), std::vector<double>(n), DenseMatrix(n, n)};
    std::vector<double> unconverged(n);
    require_success(LAPACKE_dgesvd(by_columns, 'A', 'A', n, n, finite_data(a.entries()), n, result.values.data(),
                                   result.u.entries().data(), n, result.v.entries().data(), n, unconverged.data()));
    result.v = result.v.transposed();
    return result;
}

std::optional<DenseMatrix> solve_dense(DenseMatrix a, DenseMatrix b) {
    const int n = a.rows();
    std::vector<lapack_int> pivots(n);
    if (n > 0 && LAPACKE_dgesv(by_columns, n, b.columns(), finite_data(a.entries()), n, pivots.data(),
                               finite_data(b.entries()), n) != 0)
        return std::nullopt;
    return b;
}

DenseMatrix stable_subspace(DenseMatrix a) {
    const int n = a.rows();
    std::vector<double> real(n);
    std::vector<double> imaginary(n);
    DenseMatrix vectors(n, n);
    lapack_int count = 0;
    const auto is_stable = [](const double* re, const double*) -> lapack_logical { return *re < 0 ? 1 : 0; };
    const lapack_int status = LAPACKE_dgees(by_columns, 'V', 'S', is_stable, n, finite_data(a.entries()), n, &count,
                                            real.data(), imaginary.data(), vectors.entries().data(), n);
    if (status > n) return {};  // values too near the imaginary axis to be sorted
    require_success(status);
    return vectors.block(0, 0, n, count);
}

}  // namespace oscilla
