#pragma once

#include <span>

#include "core/dynamics/constraints/factors.h"

namespace oscilla {

inline bool is_zero(double number) { return number == 0; }
inline bool is_zero(Dual number) { return number.value == 0 && number.slope == 0; }
inline bool is_zero(const Traced& number) { return number.is_constant() && estimate_of(number) == 0; }

/// A = L·Lᵀ for a positive semidefinite A whose diagonal is at most about 1: Cholesky's method, the largest pivot
/// first. It gives the pseudo-inverse, and allocates nothing once it has its size.
template <class S>
class SemidefiniteFactor {
public:
    /// A row that has less than this left on the diagonal is redundant.
    static constexpr double least_pivot = 1e-11;

    /// A has the entries `entry(i, j)` for the first `size` of `rows`, which it reorders. The others are only set
    /// against these. All vectors below are in that order.
    template <class Entry>
    void factorise(std::vector<int>& rows, int size, const Entry& entry) {
        using std::sqrt;
        const int count = static_cast<int>(rows.size());
        size_ = size;
        lower_.reset(count, size);
        used_.clear();
        starts_.assign(1, 0);
        left_.resize(count);
        for (int i = 0; i < count; ++i) left_[i] = entry(rows[i], rows[i]);
        for (rank_ = 0; rank_ < size; ++rank_) {
            int best = rank_;
            for (int i = rank_ + 1; i < size; ++i) {
                if (value_of(left_[i]) > value_of(left_[best])) best = i;
            }
            if (!(value_of(left_[best]) > least_pivot)) break;
            std::swap(rows[rank_], rows[best]);
            std::swap(left_[rank_], left_[best]);
            if (best != rank_) std::swap_ranges(lower_[rank_], lower_[rank_] + rank_, lower_[best]);
            const S* pivot = lower_[rank_];
            const S inverse = lower_[rank_][rank_] = 1.0 / sqrt(left_[rank_]);
            for (int j = 0; j < rank_; ++j) {
                if (!is_zero(pivot[j])) used_.push_back(j);
            }
            starts_.push_back(used_.size());
            for (int i = rank_ + 1; i < count; ++i) {
                S* row = lower_[i];
                S sum = entry(rows[rank_], rows[i]);
                for (const int j : used(rank_)) sum -= row[j] * pivot[j];
                row[rank_] = sum * inverse;
                left_[i] -= row[rank_] * row[rank_];
            }
        }
        find_null_space();
    }

    /// Whether one of the other rows lies in the span of A's.
    [[nodiscard]] bool is_redundant(int row) const { return !(value_of(left_[row]) > least_pivot); }

    /// x becomes A⁺·x.
    void solve(S* x) {
        remove_null_share(x);
        solve_lower(x);
        solve_upper(x);
        std::fill(x + rank_, x + size_, S{});
        remove_null_share(x);
    }

    /// For an x = A·u: appends what the other rows give with the same u. It uses the first entries up.
    void extend(S* x) const {
        solve_lower(x);
        for (int i = size_; i < lower_.rows(); ++i) x[i] = sum_of_products<S>(lower_[i], x, rank_);
    }

private:
    [[nodiscard]] std::span<const int> used(int row) const {
        return {used_.data() + starts_[row], starts_[row + 1] - starts_[row]};
    }

    void solve_lower(S* x) const {
        for (int i = 0; i < rank_; ++i) {
            S sum = x[i];
            for (const int j : used(i)) sum -= lower_[i][j] * x[j];
            x[i] = sum * lower_[i][i];
        }
    }

    void solve_upper(S* x) const {
        for (int i = rank_; i-- > 0;) {
            if (is_zero(x[i])) continue;
            const S own = x[i] = x[i] * lower_[i][i];
            for (const int j : used(i)) x[j] -= own * lower_[i][j];
        }
    }

    /// A redundant row is w times the independent ones, so (−w, 1) is a null vector.
    void find_null_space() {
        const int count = size_ - rank_;
        weights_.reset(count, rank_);
        gram_.reset(count, count);
        for (int i = 0; i < count; ++i) {
            std::copy_n(lower_[rank_ + i], rank_, weights_[i]);
            solve_upper(weights_[i]);
            for (int j = 0; j <= i; ++j) gram_[i][j] = sum_of_products<S>(weights_[i], weights_[j], rank_);
            gram_[i][i] += 1;
        }
        factorise_definite(gram_);
        shares_.resize(count);
    }

    void remove_null_share(S* x) {
        for (int i = 0; i < weights_.rows(); ++i) shares_[i] = x[rank_ + i] - sum_of_products<S>(weights_[i], x, rank_);
        solve_definite(gram_, shares_.data());
        for (int i = 0; i < weights_.rows(); ++i) {
            x[rank_ + i] -= shares_[i];
            add_scaled<S>(x, shares_[i], weights_[i], rank_);
        }
    }

    Grid<S> lower_;  ///< L, with the inverse of its diagonal
    Grid<S> weights_, gram_;
    std::vector<S> left_, shares_;
    std::vector<int> used_;  ///< the columns in which L is not 0 below its diagonal, row after row
    std::vector<std::size_t> starts_;
    int size_ = 0;
    int rank_ = 0;
};

}  // namespace oscilla
