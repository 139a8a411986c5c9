#include "core/analysis/matrices/sparse.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oscilla {

double SparseMatrix::at(int row, int column) const {
    const auto entries = this->row(row);
    const auto found = std::ranges::find(entries, column, &Entry::column);
    return found == entries.end() ? 0 : found->value;
}

double SparseMatrix::apply_row(int index, const double* x) const {
    double sum = 0;
    for (const Entry& entry : row(index)) sum += entry.value * x[entry.column];
    return sum;
}

SparseMatrix SparseMatrix::block(int row, int column, int rows, int columns) const {
    SparseMatrix result(columns);
    for (int i = row; i < row + rows; ++i) {
        for (const Entry& entry : this->row(i)) {
            if (entry.column >= column && entry.column < column + columns)
                result.append(entry.column - column, entry.value);
        }
        result.finish_row();
    }
    return result;
}

SparseMatrix SparseMatrix::transposed() const {
    SparseMatrix result(rows());
    result.row_start_.assign(columns_ + 1, 0);
    for (const Entry& entry : entries_) ++result.row_start_[entry.column + 1];
    std::partial_sum(result.row_start_.begin(), result.row_start_.end(), result.row_start_.begin());
    result.entries_.resize(entries_.size());
    std::vector<std::size_t> next = result.row_start_;
    for (int i = 0; i < rows(); ++i) {
        for (const Entry& entry : row(i)) result.entries_[next[entry.column]++] = {i, entry.value};
    }
    return result;
}

DenseMatrix SparseMatrix::dense() const {
    DenseMatrix result(rows(), columns_);
    for (int i = 0; i < rows(); ++i) {
        for (const Entry& entry : row(i)) result(i, entry.column) += entry.value;
    }
    return result;
}

std::vector<double> SparseMatrix::dense_row(int index) const {
    std::vector<double> result(columns_);
    for (const Entry& entry : row(index)) result[entry.column] += entry.value;
    return result;
}

std::vector<double> SparseMatrix::dense_column(int index) const {
    std::vector<double> result(rows());
    for (int i = 0; i < rows(); ++i) result[i] = at(i, index);
    return result;
}

CouplingGraph::CouplingGraph(const SparseMatrix& a, int coordinates) : outward_(a.rows() - coordinates) {
    for (int row = coordinates; row < a.rows(); ++row) {
        for (const SparseMatrix::Entry& entry : a.row(row)) outward_.append(unknown_of(entry.column, coordinates), 1);
        outward_.finish_row();
    }
    inward_ = outward_.transposed();
}

std::vector<int> CouplingGraph::spread(int root, std::vector<int>& reached_from) const {
    std::vector<int> order{root};
    reached_from[root] = root;
    for (std::size_t next = 0; next < order.size(); ++next) {
        const int here = order[next];
        for (const SparseMatrix* side : {&outward_, &inward_}) {
            for (const SparseMatrix::Entry& entry : side->row(here)) {
                if (reached_from[entry.column] >= 0) continue;
                reached_from[entry.column] = here;
                order.push_back(entry.column);
            }
        }
    }
    return order;
}

std::vector<std::vector<int>> CouplingGraph::groups() const {
    std::vector<std::vector<int>> result;
    std::vector<int> first_pass(outward_.rows(), -1);
    std::vector<int> second_pass = first_pass;
    for (int root = 0; root < outward_.rows(); ++root) {
        if (first_pass[root] >= 0) continue;
        std::ranges::reverse(result.emplace_back(spread(spread(root, first_pass).back(), second_pass)));
    }
    return result;
}

std::vector<int> CouplingGraph::ways_to(int root) const {
    std::vector<int> reached_from(outward_.rows(), -1);
    spread(root, reached_from);
    return reached_from;
}

void for_each_subsystem(const SparseMatrix& a, int coordinates, const std::function<void(const Subsystem&)>& visit) {
    std::vector<int> place(a.rows() - coordinates);
    for (std::vector<int>& group : CouplingGraph(a, coordinates).groups()) {
        const auto others =
            std::stable_partition(group.begin(), group.end(), [&](int unknown) { return unknown < coordinates; });
        const auto n = static_cast<int>(others - group.begin());
        for (int k = 0; k < std::ssize(group); ++k) place[group[k]] = k;
        SparseMatrix own(n + static_cast<int>(group.size()));
        for (int k = 0; k < n; ++k) {
            own.append(n + k, 1);
            own.finish_row();
        }
        for (const int unknown : group) {
            for (const auto& [column, value] : a.row(coordinates + unknown))
                own.append(place[unknown_of(column, coordinates)] + (column < coordinates ? 0 : n), value);
            own.finish_row();
        }
        visit({std::move(own), n, std::move(group)});
    }
}

double fastest_rate(const SparseMatrix& a, int coordinates) {
    double fastest = 0;
    for (int row = coordinates; row < a.rows(); ++row) {
        for (const auto& [column, value] : a.row(row))
            fastest = std::max(fastest, column < coordinates ? std::sqrt(std::abs(value)) : std::abs(value));
    }
    return fastest > 0 ? fastest : 1;
}

Eigensystem dominant_eigensystem(const std::function<void(std::vector<double>&)>& apply, int size, int count,
                                 bool with_vectors) {
    constexpr int most_numbers = 60'000'000;
    const int most_steps = std::min({size, 2 * count + 40, std::max(most_numbers / size, 8)});
    std::vector<std::vector<double>> basis;
    DenseMatrix hessenberg(most_steps, most_steps);
    std::vector<double> next(size);
    for (int k = 0; k < size; ++k) next[k] = 1.3 + std::sin(0.7 * k * k + 1);  // a share of every eigenvector
    double length = std::sqrt(inner_product(next, next));
    for (int step = 0; step < most_steps; ++step) {
        if (step > 0) hessenberg(step, step - 1) = length;
        for (double& entry : next) entry /= length;
        basis.push_back(next);
        apply(next);
        const std::vector<double> shares = orthogonalise(next, basis);
        for (int k = 0; k <= step; ++k) hessenberg(k, step) = shares[k];
        length = std::sqrt(inner_product(next, next));
        if (length <= 1e-14 * largest_magnitude(shares)) break;
    }
    const int steps = static_cast<int>(basis.size());
    const Eigensystem ritz = eigensystem(hessenberg.block(0, 0, steps, steps), true);
    std::vector<int> order(steps);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int k) { return std::abs(ritz.values[k]); });

    Eigensystem result{{}, with_vectors ? DenseMatrix(size, count) : DenseMatrix()};
    for (const int k : order) {
        const Complex value = ritz.values[k];
        const int real = value.imag() < 0 ? k - 1 : k;
        const double last =
            std::hypot(ritz.vectors(steps - 1, real), value.imag() != 0 ? ritz.vectors(steps - 1, real + 1) : 0);
        const std::size_t found = result.values.size();
        if (length * last > 1e-9 * std::abs(value) ||
            found + (value.imag() > 0 ? 2 : 1) > static_cast<std::size_t>(count))
            break;
        for (int j = 0; with_vectors && j < steps; ++j)
            add_multiple(result.vectors.entries().subspan(found * size, size), ritz.vectors(j, real), basis[j]);
        result.values.push_back(value);
    }
    return result;
}

}  // namespace oscilla
