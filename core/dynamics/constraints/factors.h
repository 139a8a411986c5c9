#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/formula/dual.h"
#include "core/formula/tape.h"

/// Small dense factorisations that also run on `Dual`s, and allocate nothing once they have their size.
namespace oscilla {

/// Stored row by row.
template <class S>
class Grid {
public:
    void reset(int rows, int columns) {
        rows_ = rows;
        columns_ = columns;
        entries_.resize(static_cast<std::size_t>(rows) * columns);
        std::ranges::fill(entries_, S{});
    }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    S* operator[](int row) { return entries_.data() + static_cast<std::ptrdiff_t>(row) * columns_; }
    const S* operator[](int row) const { return entries_.data() + static_cast<std::ptrdiff_t>(row) * columns_; }

private:
    int rows_ = 0;
    int columns_ = 0;
    std::vector<S> entries_;
};

template <class S>
S sum_of_products(const S* a, const S* b, int count) {
    S sum{};
    for (int k = 0; k < count; ++k) sum += a[k] * b[k];
    return sum;
}

template <class S>
void add_scaled(S* sum, const S& factor, const S* term, int count) {
    for (int k = 0; k < count; ++k) sum[k] += factor * term[k];
}

/// Cholesky: the lower triangle of a positive definite matrix becomes L of L·Lᵀ.
template <class S>
void factorise_definite(Grid<S>& a) {
    using std::sqrt;
    for (int i = 0; i < a.rows(); ++i) {
        for (int j = 0; j < i; ++j) a[i][j] = (a[i][j] - sum_of_products(a[i], a[j], j)) / a[j][j];
        const S pivot = a[i][i] - sum_of_products(a[i], a[i], i);
        a[i][i] = sqrt(exceeds<S>(pivot, 1e-16 * a[i][i]) ? pivot : 1e-16 * a[i][i]);
    }
}

template <class S>
void solve_definite(const Grid<S>& l, S* x) {
    for (int i = 0; i < l.rows(); ++i) x[i] = (x[i] - sum_of_products(l[i], x, i)) / l[i][i];
    for (int i = l.rows(); i-- > 0;) {
        x[i] = x[i] / l[i][i];
        add_scaled(x, -x[i], l[i], i);
    }
}

/// J = L·Q, where Q has as many orthonormal rows as J has independent ones: Gram–Schmidt, the longest row first.
/// The entries of J must be near 1 in size.
template <class S>
class RowBasis {
public:
    /// A row that reaches less far than this out of the others' span is redundant. Much less, and rounding would
    /// choose the branch at a singular pose.
    static constexpr double least_reach = 1e-5;

    /// Fill this with J, then call `factorise`.
    Grid<S>& rows() { return rows_; }

    void factorise() {
        using std::sqrt;
        const int m = rows_.rows();
        const int n = rows_.columns();
        lower_.reset(m, m);
        order_.resize(m);
        std::iota(order_.begin(), order_.end(), 0);
        const auto square = [&](int row) { return sum_of_products(rows_[row], rows_[row], n); };
        doubtful_ = -1;
        for (rank_ = 0; rank_ < m; ++rank_) {
            double longest = 0;
            for (int k = rank_; k < m; ++k) {
                if (const double own = estimate_of(square(order_[k])); own > longest) {
                    longest = own;
                    std::swap(order_[rank_], order_[k]);
                }
            }
            if (longest > least_doubt && longest < most_doubt) doubtful_ = order_[rank_];
            // A tape keeps the order and the rank that it was written with, so it serves only where no row is doubtful.
            if (longest < least_reach * least_reach) {
                for (int k = rank_; k < m; ++k) assume_positive(least_doubt - square(order_[k]));
                break;
            }
            assume_positive(square(order_[rank_]) - least_on_tape);
            S* unit = rows_[order_[rank_]];
            const S length = lower_[order_[rank_]][rank_] = sqrt(square(order_[rank_]));
            for (int j = 0; j < n; ++j) unit[j] = unit[j] / length;
            for (int k = rank_ + 1; k < m; ++k) {
                const S share = lower_[order_[k]][rank_] = sum_of_products<S>(rows_[order_[k]], unit, n);
                add_scaled(rows_[order_[k]], -share, unit, n);
            }
        }
    }

    [[nodiscard]] int rank() const { return rank_; }
    /// A row that is nearly but not quite redundant, or −1.
    [[nodiscard]] int doubtful_row() const { return doubtful_; }
    /// Row k of Q.
    S* unit(int k) { return rows_[order_[k]]; }

    /// J·x = `right` becomes Q·x = `reduced`.
    void reduce(const S* right, S* reduced) const {
        for (int k = 0; k < rank_; ++k) {
            const S* row = lower_[order_[k]];
            reduced[k] = (right[order_[k]] - sum_of_products<S>(row, reduced, k)) / row[k];
        }
    }

    /// The least λ with Jᵀ·λ = Qᵀ·μ. It uses `mu` up.
    void spread(S* mu, S* lambda) {
        const int m = rows_.rows();
        if (rank_ == m) {
            for (int k = m; k-- > 0;) {
                const S* row = lower_[order_[k]];
                lambda[order_[k]] = mu[k] / row[k];
                add_scaled(mu, -lambda[order_[k]], row, k);
            }
            return;
        }
        gram_.reset(rank_, rank_);
        for (int row = 0; row < m; ++row) {
            for (int i = 0; i < rank_; ++i) add_scaled<S>(gram_[i], lower_[row][i], lower_[row], i + 1);
        }
        factorise_definite(gram_);
        solve_definite(gram_, mu);
        for (int row = 0; row < m; ++row) lambda[row] = sum_of_products<S>(lower_[row], mu, rank_);
    }

private:
    /// The squared reach of a row that is doubtful lies between these.
    static constexpr double least_doubt = 1e-18, most_doubt = 1e-6;
    /// With less, a singular pose could lie between two stages of a long step.
    static constexpr double least_on_tape = 1e-2;

    Grid<S> rows_, lower_, gram_;
    std::vector<int> order_;
    int rank_ = 0;
    int doubtful_ = -1;
};

}  // namespace oscilla
