#include "core/analysis/matrices/dense.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oscilla {

DenseMatrix DenseMatrix::identity(int size) {
    DenseMatrix result(size, size);
    for (int k = 0; k < size; ++k) result(k, k) = 1;
    return result;
}

std::vector<double> DenseMatrix::column(int index) const {
    const auto first = entries_.begin() + static_cast<std::ptrdiff_t>(index) * rows_;
    return {first, first + rows_};
}

DenseMatrix DenseMatrix::block(int row, int column, int rows, int columns) const {
    DenseMatrix result(rows, columns);
    for (int j = 0; j < columns; ++j) {
        for (int i = 0; i < rows; ++i) result(i, j) = (*this)(row + i, column + j);
    }
    return result;
}

DenseMatrix DenseMatrix::transposed() const {
    DenseMatrix result(columns_, rows_);
    for (int j = 0; j < columns_; ++j) {
        for (int i = 0; i < rows_; ++i) result(j, i) = (*this)(i, j);
    }
    return result;
}

std::vector<double> operator*(const DenseMatrix& a, std::span<const double> x) {
    std::vector<double> y(a.rows());
    for (std::size_t k = 0; k < x.size(); ++k) {
        if (x[k] != 0) add_multiple(y, x[k], a.entries().subspan(k * y.size(), y.size()));
    }
    return y;
}

DenseMatrix operator*(const DenseMatrix& a, const DenseMatrix& b) {
    DenseMatrix product(a.rows(), b.columns());
    for (int j = 0; j < b.columns(); ++j)
        std::ranges::copy(a * b.column(j), product.entries().begin() + static_cast<std::ptrdiff_t>(j) * a.rows());
    return product;
}

double inner_product(std::span<const double> a, std::span<const double> b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

double largest_magnitude(std::span<const double> values) {
    double largest = 0;
    for (const double value : values) largest = std::max(largest, std::abs(value));
    return largest;
}

void add_multiple(std::span<double> y, double factor, std::span<const double> x) {
    std::transform(x.begin(), x.end(), y.begin(), y.begin(), [factor](double a, double b) { return b + factor * a; });
}

std::vector<double> orthogonalise(std::vector<double>& vector, const std::vector<std::vector<double>>& basis) {
    std::vector<double> shares(basis.size());
    for (int pass = 0; pass < 2; ++pass) {  // the second removes the rounding of the first
        for (std::size_t k = 0; k < basis.size(); ++k) {
            const double share = inner_product(vector, basis[k]);
            add_multiple(vector, -share, basis[k]);
            shares[k] += share;
        }
    }
    return shares;
}

int SingularValues::rank(double tolerance) const {
    return static_cast<int>(std::ranges::count_if(values, [&](double value) { return value > tolerance * values[0]; }));
}

/// Scaling and squaring, on e^A − I so that slow motion beside fast keeps its digits: with a norm below 1/4, twelve
/// terms of the series reach rounding.
DenseMatrix exponential(DenseMatrix a) {
    const int n = a.rows();
    const std::vector<double> scale = balance(a);
    double norm = 0;
    for (int j = 0; j < n; ++j) {
        double sum = 0;
        for (int i = 0; i < n; ++i) sum += std::abs(a(i, j));
        norm = std::max(norm, sum);
    }
    const int squarings = norm > 0.25 ? std::ilogb(norm) + 3 : 0;
    for (double& entry : a.entries()) entry = std::ldexp(entry, -squarings);
    DenseMatrix excess = a;
    DenseMatrix term = a;
    for (int k = 2; k <= 12; ++k) {
        term = term * a;
        for (double& entry : term.entries()) entry /= k;
        add_multiple(excess.entries(), 1, term.entries());
    }
    for (int k = 0; k < squarings; ++k) {
        DenseMatrix square = excess * excess;
        add_multiple(square.entries(), 2, excess.entries());
        excess = std::move(square);
    }
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < n; ++i) excess(i, j) *= scale[i] / scale[j];
        excess(j, j) += 1;
    }
    return excess;
}

}  // namespace oscilla
