#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/analysis/matrices/dense.h"

namespace oscilla {

/// Called now and then in long work. It may throw to cancel it.
using Poll = std::function<void()>;

/// Built row by row. It holds no zeros.
class SparseMatrix {
public:
    struct Entry {
        int column;
        double value;
    };

    SparseMatrix() = default;
    explicit SparseMatrix(int columns) : columns_(columns) {}
    /// To the row that is being built.
    void append(int column, double value) {
        if (value != 0) entries_.push_back({column, value});
    }
    void finish_row() { row_start_.push_back(entries_.size()); }

    [[nodiscard]] int rows() const { return static_cast<int>(row_start_.size()) - 1; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] std::span<const Entry> row(int index) const {
        return std::span(entries_).subspan(row_start_[index], row_start_[index + 1] - row_start_[index]);
    }
    [[nodiscard]] double at(int row, int column) const;
    /// Row `index` times x.
    [[nodiscard]] double apply_row(int index, const double* x) const;
    [[nodiscard]] SparseMatrix block(int row, int column, int rows, int columns) const;
    [[nodiscard]] SparseMatrix transposed() const;
    [[nodiscard]] DenseMatrix dense() const;
    [[nodiscard]] std::vector<double> dense_row(int index) const;
    [[nodiscard]] std::vector<double> dense_column(int index) const;

private:
    int columns_ = 0;
    std::vector<std::size_t> row_start_{0};
    std::vector<Entry> entries_;
};

/// A state matrix has one unknown for each coordinate with its rate, and one for each further state.
constexpr int unknown_of(int slot, int coordinates) { return slot < coordinates ? slot : slot - coordinates; }
/// The slot of an unknown's value; for a coordinate, not of its rate.
constexpr int slot_of_unknown(int unknown, int coordinates) {
    return unknown < coordinates ? unknown : unknown + coordinates;
}

/// Which unknowns of a state matrix act on each other, in either direction.
class CouplingGraph {
public:
    CouplingGraph(const SparseMatrix& a, int coordinates);

    /// The connected groups. Each is listed breadth first from one end, which keeps neighbours close: a row of
    /// masses comes out in its order.
    [[nodiscard]] std::vector<std::vector<int>> groups() const;
    /// For each unknown its neighbour on a shortest way to `root`; itself for the root, and −1 where there is no way.
    [[nodiscard]] std::vector<int> ways_to(int root) const;

private:
    std::vector<int> spread(int root, std::vector<int>& reached_from) const;

    SparseMatrix outward_;
    SparseMatrix inward_;
};

/// A connected group of unknowns, with a state matrix of its own.
struct Subsystem {
    SparseMatrix a;
    int coordinates = 0;
    std::vector<int> unknowns;  ///< their numbers in the whole: the coordinates first, each kind in the group's order
};
void for_each_subsystem(const SparseMatrix& a, int coordinates, const std::function<void(const Subsystem&)>& visit);

/// Roughly the largest magnitude of a state matrix's eigenvalues, in 1/s. It is never 0.
double fastest_rate(const SparseMatrix& a, int coordinates);

/// The eigenvalues of largest magnitude of a linear map, by Arnoldi's method, with the real part of their vectors if
/// asked for. Only those that have converged are given, so there may be fewer than `count`.
Eigensystem dominant_eigensystem(const std::function<void(std::vector<double>&)>& apply, int size, int count,
                                 bool with_vectors);

}  // namespace oscilla
