#include "core/simulation/steppers/shifted_solver.h"

#include <algorithm>
#include <cmath>

#include <Eigen/LU>
#include <Eigen/SparseLU>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/cuthill_mckee_ordering.hpp>

namespace oscilla {
namespace {

/// Gaussian elimination with row exchanges inside a band, which Eigen does not offer.
class BandSolver final : public ShiftedSolver {
public:
    BandSolver(std::vector<int> place, int below, int above)
        : place_(std::move(place)),
          size_(static_cast<int>(place_.size())),
          below_(below),
          above_(above + below),  // exchanges widen the upper band
          band_(place_.size() * static_cast<std::size_t>(below_ + above_ + 1)),
          pivots_(place_.size()),
          work_(place_.size()) {}

    bool factorise(const Jacobian& jacobian, double shift) override {
        const Sparsity& sparsity = jacobian.sparsity();
        std::ranges::fill(band_, 0.0);
        for (int row = 0; row < size_; ++row) {
            for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e) {
                at(place_[row], place_[sparsity.columns[e]]) = -jacobian.entries()[e];
            }
            at(place_[row], place_[row]) += shift;
        }
        for (int k = 0; k < size_; ++k) {
            if (!eliminate(k)) return false;
        }
        return true;
    }

    void solve(double* vector) override {
        for (int k = 0; k < size_; ++k) work_[place_[k]] = vector[k];
        for (int k = 0; k < size_; ++k) {
            std::swap(work_[k], work_[pivots_[k]]);
            for (int row = k + 1; row <= last(k, below_); ++row) work_[row] -= at(row, k) * work_[k];
        }
        for (int k = size_ - 1; k >= 0; --k) {
            double sum = work_[k];
            for (int column = last(k, above_); column > k; --column) sum -= at(k, column) * work_[column];
            work_[k] = sum * at(k, k);
        }
        for (int k = 0; k < size_; ++k) vector[k] = work_[place_[k]];
    }

    [[nodiscard]] double operations() const override {
        const double above = std::min(above_, size_ / 2);
        return size_ * (below_ * above + 7.0 * (below_ + above + 4));
    }

private:
    double& at(int row, int column) {
        return band_[static_cast<std::size_t>(row) * static_cast<std::size_t>(below_ + above_ + 1) +
                     static_cast<std::size_t>(column - row + below_)];
    }
    [[nodiscard]] int last(int k, int reach) const { return std::min(k + reach, size_ - 1); }

    /// Leaves the multipliers below the diagonal, and the pivot's reciprocal on it.
    bool eliminate(int k) {
        int pivot = k;
        for (int row = k + 1; row <= last(k, below_); ++row) {
            if (std::abs(at(row, k)) > std::abs(at(pivot, k))) pivot = row;
        }
        if (at(pivot, k) == 0) return false;
        pivots_[k] = pivot;
        for (int column = k; pivot != k && column <= last(k, above_); ++column)
            std::swap(at(k, column), at(pivot, column));
        at(k, k) = 1 / at(k, k);
        for (int row = k + 1; row <= last(k, below_); ++row) {
            const double factor = at(row, k) *= at(k, k);
            for (int column = k + 1; column <= last(k, above_); ++column) at(row, column) -= factor * at(k, column);
        }
        return true;
    }

    std::vector<int> place_;  ///< of each state in the banded order
    int size_;
    int below_;
    int above_;
    std::vector<double> band_;
    std::vector<int> pivots_;
    std::vector<double> work_;
};

/// For a matrix whose band is most of it, as where an element couples all shapes of a beam.
class DenseSolver final : public ShiftedSolver {
public:
    explicit DenseSolver(int size) : matrix_(size, size), lu_(size), work_(size) {}

    bool factorise(const Jacobian& jacobian, double shift) override {
        const Sparsity& sparsity = jacobian.sparsity();
        matrix_.setZero();
        for (int row = 0; row < sparsity.size(); ++row) {
            for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e)
                matrix_(row, sparsity.columns[e]) = -jacobian.entries()[e];
        }
        matrix_.diagonal().array() += shift;
        return (lu_.compute(matrix_).matrixLU().diagonal().array() != 0).all();
    }

    void solve(double* vector) override {
        Eigen::Map<Eigen::VectorXd> values(vector, work_.size());
        work_ = lu_.solve(values);
        values = work_;
    }

    /// Its operations go about four at a time.
    [[nodiscard]] double operations() const override {
        const auto size = static_cast<double>(work_.size());
        return size * size * (size / 3 + 7) / 4;
    }

private:
    Eigen::MatrixXd matrix_;
    Eigen::PartialPivLU<Eigen::MatrixXd> lu_;
    Eigen::VectorXd work_;
};

class SparseSolver final : public ShiftedSolver {
public:
    explicit SparseSolver(const Sparsity& sparsity) : entries_(static_cast<double>(sparsity.columns.size())) {}

    bool factorise(const Jacobian& jacobian, double shift) override {
        const Sparsity& sparsity = jacobian.sparsity();
        const bool first = matrix_.size() == 0;
        matrix_ = -Eigen::Map<const Eigen::SparseMatrix<double, Eigen::RowMajor>>(
            sparsity.size(), sparsity.size(), static_cast<Eigen::Index>(sparsity.columns.size()),
            sparsity.row_start.data(), sparsity.columns.data(), jacobian.entries().data());
        matrix_.diagonal().array() += shift;
        if (first) lu_.analyzePattern(matrix_);
        lu_.factorize(matrix_);
        return lu_.info() == Eigen::Success;
    }

    void solve(double* vector) override {
        Eigen::Map<Eigen::VectorXd> values(vector, matrix_.rows());
        work_ = lu_.solve(values);
        values = work_;
    }

    [[nodiscard]] double operations() const override { return 150 * entries_; }

private:
    double entries_;
    Eigen::SparseMatrix<double> matrix_;
    Eigen::SparseLU<Eigen::SparseMatrix<double>> lu_;
    Eigen::VectorXd work_;
};

/// With each state at its `place`, how far the entries reach below and above the diagonal.
std::pair<int, int> bandwidths(const Sparsity& sparsity, const std::vector<int>& place) {
    int below = 0;
    int above = 0;
    for (int row = 0; row < sparsity.size(); ++row) {
        for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e) {
            below = std::max(below, place[row] - place[sparsity.columns[e]]);
            above = std::max(above, place[sparsity.columns[e]] - place[row]);
        }
    }
    return {below, above};
}

/// This puts what is joined to a rod beside its cell.
std::vector<int> cuthill_mckee_places(const Sparsity& sparsity) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(sparsity.size());
    for (int row = 0; row < sparsity.size(); ++row) {
        for (int e = sparsity.row_start[row]; e < sparsity.row_start[row + 1]; ++e) {
            if (sparsity.columns[e] != row) boost::add_edge(row, sparsity.columns[e], graph);
        }
    }
    std::vector<std::size_t> order(sparsity.size());
    boost::cuthill_mckee_ordering(graph, order.rbegin());
    std::vector<int> place(order.size());
    for (int k = 0; k < sparsity.size(); ++k) place[order[k]] = k;
    return place;
}

}  // namespace

std::unique_ptr<ShiftedSolver> make_shifted_solver(const Sparsity& sparsity, int coordinates) {
    constexpr int narrow = 12;
    constexpr int small = 48;
    if (sparsity.size() > small && std::ssize(sparsity.columns) / sparsity.size() > sparsity.size() / 4)
        return std::make_unique<DenseSolver>(sparsity.size());
    std::vector<int> place(sparsity.size());
    for (int k = 0; k < sparsity.size(); ++k)
        place[k] = k >= 2 * coordinates ? k : 2 * (k % coordinates) + k / coordinates;
    for (const bool is_reordered : {false, true}) {
        if (is_reordered) place = cuthill_mckee_places(sparsity);
        const auto [below, above] = bandwidths(sparsity, place);
        const bool is_well_filled = std::ssize(sparsity.columns) / sparsity.size() > (below + above) / 6;
        if (below + above <= narrow || sparsity.size() <= small || is_well_filled)
            return std::make_unique<BandSolver>(std::move(place), below, above);
    }
    return std::make_unique<SparseSolver>(sparsity);
}

}  // namespace oscilla
