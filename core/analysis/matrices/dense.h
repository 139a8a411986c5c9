#pragma once

#include <complex>
#include <optional>
#include <span>
#include <vector>

/// Dense matrices, and the decompositions that LAPACK does for us. One that does not converge throws `Error`.
namespace oscilla {

using Complex = std::complex<double>;

/// Stored column by column.
class DenseMatrix {
public:
    DenseMatrix() = default;
    DenseMatrix(int rows, int columns)
        : rows_(rows), columns_(columns), entries_(static_cast<std::size_t>(rows) * columns) {}
    static DenseMatrix identity(int size);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    double& operator()(int row, int column) { return entries_[static_cast<std::size_t>(column) * rows_ + row]; }
    double operator()(int row, int column) const { return entries_[static_cast<std::size_t>(column) * rows_ + row]; }
    [[nodiscard]] std::span<double> entries() { return entries_; }
    [[nodiscard]] std::span<const double> entries() const { return entries_; }
    [[nodiscard]] std::vector<double> column(int index) const;
    [[nodiscard]] DenseMatrix block(int row, int column, int rows, int columns) const;
    [[nodiscard]] DenseMatrix transposed() const;

private:
    int rows_ = 0;
    int columns_ = 0;
    std::vector<double> entries_;
};

DenseMatrix operator*(const DenseMatrix& a, const DenseMatrix& b);
std::vector<double> operator*(const DenseMatrix& a, std::span<const double> x);

double inner_product(std::span<const double> a, std::span<const double> b);
double largest_magnitude(std::span<const double> values);
/// y += factor·x
void add_multiple(std::span<double> y, double factor, std::span<const double> x);
/// Removes from `vector` its share along each of an orthonormal basis, and returns those shares.
std::vector<double> orthogonalise(std::vector<double>& vector, const std::vector<std::vector<double>>& basis);

/// Replaces A by D⁻¹·A·D with rows and columns of like size, and returns the diagonal of D: powers of 2.
std::vector<double> balance(DenseMatrix& a);

struct Eigensystem {
    std::vector<Complex> values;
    /// A column for each value. A conjugate pair has the real part in its first column and the imaginary in its second.
    DenseMatrix vectors;
};
Eigensystem eigensystem(DenseMatrix a, bool with_vectors);
/// K·x = λ·M·x for a symmetric K and a positive definite M, ascending. Not set where M is not definite.
std::optional<Eigensystem> symmetric_eigensystem(DenseMatrix k, DenseMatrix m);
/// The lowest `count` of a symmetric tridiagonal matrix, in time proportional to its size.
Eigensystem tridiagonal_eigensystem(std::vector<double> diagonal, std::vector<double> beside, int count);

/// A = U·diag(values)·Vᵀ for a square A, descending.
struct SingularValues {
    DenseMatrix u;
    std::vector<double> values;
    DenseMatrix v;

    /// How many exceed `tolerance` times the largest.
    [[nodiscard]] int rank(double tolerance) const;
};
SingularValues singular_values(DenseMatrix a);

/// X of A·X = B. Not set where A is singular.
std::optional<DenseMatrix> solve_dense(DenseMatrix a, DenseMatrix b);

/// Orthonormal columns that span the eigenvectors whose values have a negative real part.
DenseMatrix stable_subspace(DenseMatrix a);

DenseMatrix exponential(DenseMatrix a);

}  // namespace oscilla
