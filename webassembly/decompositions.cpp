// Takes the place of core/analysis/matrices/decompositions.cpp in the browser, which has no LAPACK. It lacks
// `stable_subspace`, since the page designs no controllers.

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <Eigen/Dense>

#include "core/analysis/matrices/dense.h"
#include "core/base/message.h"

namespace oscilla {
namespace {

void require_finite(std::span<const double> entries) {
    if (!std::ranges::all_of(entries, [](double entry) { return std::abs(entry) < 1e300; }))
        throw Error(
            say("the linear model's numbers are too large to compute with. Choose values of more similar size."));
}

void require_success(Eigen::ComputationInfo status) {
    if (status != Eigen::Success)
        throw Error(say("a matrix decomposition does not converge. Choose values of more similar size."));
}

Eigen::MatrixXd to_eigen(const DenseMatrix& a) {
    require_finite(a.entries());
    return Eigen::Map<const Eigen::MatrixXd>(a.entries().data(), a.rows(), a.columns());
}

DenseMatrix from_eigen(const Eigen::MatrixXd& a) {
    DenseMatrix copy(static_cast<int>(a.rows()), static_cast<int>(a.cols()));
    std::copy_n(a.data(), a.size(), copy.entries().data());
    return copy;
}

/// The pivots of T − shift·I = L·D·Lᵀ for a symmetric tridiagonal T. As many are negative as eigenvalues lie below
/// the shift. None is nearer to 0 than `least`.
void tridiagonal_pivots(const std::vector<double>& diagonal, const std::vector<double>& beside, double shift,
                        double least, std::vector<double>& pivots) {
    for (std::size_t i = 0; i < diagonal.size(); ++i) {
        pivots[i] = diagonal[i] - shift - (i > 0 ? beside[i - 1] * beside[i - 1] / pivots[i - 1] : 0);
        if (std::abs(pivots[i]) < least) pivots[i] = -least;
    }
}

}  // namespace

/// After Parlett and Reinsch.
std::vector<double> balance(DenseMatrix& a) {
    require_finite(a.entries());
    const int n = a.rows();
    Eigen::Map<Eigen::MatrixXd> matrix(a.entries().data(), n, n);
    std::vector<double> scale(n, 1);
    for (bool changed = true; std::exchange(changed, false);) {
        for (int i = 0; i < n; ++i) {
            const double column = matrix.col(i).norm();
            const double row = matrix.row(i).norm();
            if (!std::isnormal(column) || !std::isnormal(row)) continue;
            const double factor = std::exp2(std::round((std::log2(row) - std::log2(column)) / 2));
            if (column * factor + row / factor >= 0.95 * (column + row) || std::abs(std::log2(scale[i] * factor)) > 500)
                continue;
            matrix.col(i) *= factor;
            matrix.row(i) /= factor;
            scale[i] *= factor;
            changed = true;
        }
    }
    return scale;
}

Eigensystem eigensystem(DenseMatrix a, bool with_vectors) {
    const int n = a.rows();
    if (n == 0) return {};
    const std::vector<double> scale = balance(a);
    Eigen::EigenSolver<Eigen::MatrixXd> solver(to_eigen(a), with_vectors);
    require_success(solver.info());
    Eigensystem result{{solver.eigenvalues().begin(), solver.eigenvalues().end()}, {}};
    if (!with_vectors) return result;
    // As from LAPACK, each vector has the length 1, and its largest entry is real.
    result.vectors = DenseMatrix(n, n);
    const Eigen::MatrixXd& parts = solver.pseudoEigenvectors();
    for (int k = 0; k < n; ++k) {
        const bool is_pair = result.values[k].imag() != 0;
        std::vector<Complex> vector(n);
        double length = 0;
        for (int i = 0; i < n; ++i) {
            vector[i] = scale[i] * Complex(parts(i, k), is_pair ? parts(i, k + 1) : 0);
            length = std::hypot(length, std::abs(vector[i]));
        }
        const Complex largest = *std::ranges::max_element(vector, {}, [](Complex entry) { return std::abs(entry); });
        for (int i = 0; i < n; ++i) {
            const Complex entry = vector[i] * std::polar(1 / length, -std::arg(largest));
            result.vectors(i, k) = entry.real();
            if (is_pair) result.vectors(i, k + 1) = entry.imag();
        }
        if (is_pair) ++k;
    }
    return result;
}

// NOLINTBEGIN(performance-unnecessary-value-param): the declarations suit LAPACK, which overwrites its arguments
std::optional<Eigensystem> symmetric_eigensystem(DenseMatrix k, DenseMatrix m) {
    if (k.rows() == 0) return Eigensystem();
    const Eigen::LLT<Eigen::MatrixXd> factors(to_eigen(m));
    if (factors.info() != Eigen::Success) return std::nullopt;
    // With M = L·Lᵀ it is the ordinary problem of L⁻¹·K·L⁻ᵀ, for Lᵀ·x.
    const Eigen::MatrixXd stiffness = to_eigen(k).selfadjointView<Eigen::Lower>();
    const Eigen::MatrixXd half = factors.matrixL().solve(stiffness).transpose();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(Eigen::MatrixXd(factors.matrixL().solve(half)));
    if (solver.info() != Eigen::Success) return std::nullopt;
    return Eigensystem{{solver.eigenvalues().begin(), solver.eigenvalues().end()},
                       from_eigen(factors.matrixU().solve(solver.eigenvectors()))};
}

/// By bisection and inverse iteration.
Eigensystem tridiagonal_eigensystem(std::vector<double> diagonal, std::vector<double> beside, int count) {
    require_finite(diagonal);
    require_finite(beside);
    const int n = static_cast<int>(diagonal.size());
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    const double reach = std::max(largest_magnitude(diagonal) + 2 * largest_magnitude(beside), 1e-100);
    const double least = epsilon * epsilon * reach;
    std::vector<double> pivots(n);
    std::vector<std::vector<double>> found;
    Eigensystem result{{}, DenseMatrix(n, count)};
    for (int k = 0; k < count; ++k) {
        double low = -reach;
        double high = reach;
        while (high - low > std::max(2 * epsilon * (std::abs(low) + std::abs(high)), least)) {
            const double middle = (low + high) / 2;
            tridiagonal_pivots(diagonal, beside, middle, least, pivots);
            (std::ranges::count_if(pivots, [](double pivot) { return pivot < 0; }) > k ? high : low) = middle;
        }
        result.values.emplace_back((low + high) / 2);
        tridiagonal_pivots(diagonal, beside, (low + high) / 2, epsilon * reach, pivots);
        std::vector<double> x(n);
        for (int i = 0; i < n; ++i) x[i] = std::sin(1.0 + k + 0.7 * i * i);  // no mode is orthogonal to it
        for (int round = 0; round < 4; ++round) {
            for (int i = 1; i < n; ++i) x[i] -= beside[i - 1] / pivots[i - 1] * x[i - 1];
            for (int i = n - 1; i >= 0; --i) x[i] = (x[i] - (i + 1 < n ? beside[i] * x[i + 1] : 0)) / pivots[i];
            const double largest = largest_magnitude(x);
            for (double& entry : x) entry /= largest;
            orthogonalise(x, found);
            const double length = std::sqrt(inner_product(x, x));
            for (double& entry : x) entry /= length;
        }
        for (int i = 0; i < n; ++i) result.vectors(i, k) = x[i];
        found.push_back(std::move(x));
    }
    return result;
}

SingularValues singular_values(DenseMatrix a) {
    if (a.rows() == 0) return {};
    const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::NoQRPreconditioner> svd(to_eigen(a),
                                                                           Eigen::ComputeFullU | Eigen::ComputeFullV);
    return {from_eigen(svd.matrixU()),
            {svd.singularValues().begin(), svd.singularValues().end()},
            from_eigen(svd.matrixV())};
}

std::optional<DenseMatrix> solve_dense(DenseMatrix a, DenseMatrix b) {
    if (a.rows() == 0) return b;
    const Eigen::PartialPivLU<Eigen::MatrixXd> factors(to_eigen(a));
    if ((factors.matrixLU().diagonal().array() == 0).any()) return std::nullopt;
    return from_eigen(factors.solve(to_eigen(b)));
}
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace oscilla
