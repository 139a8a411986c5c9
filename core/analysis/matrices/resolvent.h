#pragma once

#include <memory>

#include "core/analysis/matrices/sparse.h"

namespace oscilla {

/// Solves (s·I − A)·x = b for a state matrix whose first `coordinates` rows say q̇ = v. It eliminates the rates, orders
/// the rest into a band, and does Gaussian elimination there: a chain or a rod is tridiagonal, at any length.
class Resolvent {
public:
    /// Throws `Error` where the band would be too wide for the size.
    Resolvent(const SparseMatrix& a, int coordinates);

    /// Returns how many pivots were at most `negligible`, with each row scaled to 1. Their unknowns are left at 0.
    int factorise(Complex s, double negligible = 0);
    /// Replaces b by x.
    void solve(std::vector<Complex>& vector);
    /// The same at a real s.
    void solve(std::vector<double>& vector);
    /// For one of the negligible pivots at a real s, the unknowns of an x with (s·I − A)·x = 0.
    [[nodiscard]] std::vector<double> null_vector(int index);
    /// Of s·I − A at the last s, which must have left no negligible pivot. Its imaginary part lies within ±π.
    [[nodiscard]] Complex log_determinant() const;
    /// The work of one solution, in units of that for one unknown of a tridiagonal matrix.
    [[nodiscard]] double solution_cost() const { return size_ * (width_ + 4) / 8.0; }
    /// The same for one factorisation.
    [[nodiscard]] double factorisation_cost() const { return solution_cost() * (1 + below_); }
    /// The pivot size at which an exactly singular matrix of this size may come out.
    [[nodiscard]] double rounding() const { return 4e-16 * size_; }

private:
    struct Term {
        int row;  ///< this and the column in the banded order
        int column;
        double value;
        bool on_rate;
    };
    Complex& at(int row, int column) { return band_[static_cast<std::size_t>(row) * width_ + (column - row + below_)]; }
    [[nodiscard]] int last(int k, int reach) const { return std::min(k + reach, size_ - 1); }
    void fill();
    void eliminate(int k, double negligible);
    void substitute_back(int from);

    int coordinates_;
    int size_;
    int below_ = 0;
    int above_ = 0;
    int width_ = 1;
    Complex s_;
    std::vector<int> place_;  ///< of each unknown in the banded order
    std::shared_ptr<std::vector<Term>> terms_ = std::make_shared<std::vector<Term>>();  ///< copies share them
    std::vector<Complex> band_;
    std::vector<double> row_scale_;
    std::vector<int> pivots_;
    std::vector<int> free_;
    std::vector<Complex> work_;
};

}  // namespace oscilla
