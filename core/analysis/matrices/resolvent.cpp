#include "core/analysis/matrices/resolvent.h"

#include <algorithm>
#include <cmath>

#include "core/base/message.h"

namespace oscilla {
namespace {

double taxicab(Complex z) { return std::abs(z.real()) + std::abs(z.imag()); }

/// A wave that dies out along a chain would pass through the subnormal numbers, which are a hundred times slower.
Complex flushed(Complex z) { return taxicab(z) < 1e-290 ? Complex() : z; }

}  // namespace

Resolvent::Resolvent(const SparseMatrix& a, int coordinates)
    : coordinates_(coordinates),
      size_(a.rows() - coordinates),
      place_(size_),
      row_scale_(size_),
      pivots_(size_),
      work_(size_) {
    int next = 0;
    for (const std::vector<int>& group : CouplingGraph(a, coordinates).groups()) {
        for (const int unknown : group) place_[unknown] = next++;
    }
    for (int row = coordinates; row < a.rows(); ++row) {
        for (const auto& [column, value] : a.row(row)) {
            const Term term{place_[row - coordinates], place_[unknown_of(column, coordinates)], value,
                            column >= coordinates && column < 2 * coordinates};
            below_ = std::max(below_, term.row - term.column);
            above_ = std::max(above_, term.column - term.row);
            terms_->push_back(term);
        }
    }
    above_ = std::min(above_ + below_, std::max(size_ - 1, 0));  // exchanges widen the upper band
    width_ = below_ + above_ + 1;
    if (1.0 * size_ * width_ > 4e7 || 1.0 * size_ * below_ * above_ > 4e9) {
        throw Error(
            say("the model is too large to analyse: its %1 unknowns are coupled across %2 of them. Use fewer "
                "masses or cells.",
                size_, above_));
    }
    band_.resize(static_cast<std::size_t>(size_) * width_);
}

void Resolvent::fill() {
    std::ranges::fill(band_, Complex());
    for (int unknown = 0; unknown < size_; ++unknown) {
        const int k = place_[unknown];
        at(k, k) = unknown < coordinates_ ? s_ * s_ : s_;
        row_scale_[k] = taxicab(at(k, k));
    }
    for (const Term& term : *terms_) {
        const Complex value = term.on_rate ? s_ * term.value : Complex(term.value);
        at(term.row, term.column) -= value;
        row_scale_[term.row] = std::max(row_scale_[term.row], taxicab(value));
    }
    for (int row = 0; row < size_; ++row) {
        row_scale_[row] = row_scale_[row] > 0 ? 1 / row_scale_[row] : 1;
        for (int column = std::max(row - below_, 0); column <= last(row, above_); ++column)
            at(row, column) *= row_scale_[row];
    }
}

int Resolvent::factorise(Complex s, double negligible) {
    s_ = s;
    free_.clear();
    fill();
    for (int k = 0; k < size_; ++k) eliminate(k, std::max(negligible, 1e-150));
    return static_cast<int>(free_.size());
}

/// Leaves the multipliers below the diagonal, and the pivot's reciprocal on it.
void Resolvent::eliminate(int k, double negligible) {
    int pivot = k;
    for (int row = k + 1; row <= last(k, below_); ++row) {
        if (taxicab(at(row, k)) > taxicab(at(pivot, k))) pivot = row;
    }
    const bool is_free = taxicab(at(pivot, k)) <= negligible;
    if (is_free) {
        free_.push_back(k);
        pivot = k;
    }
    pivots_[k] = pivot;
    for (int column = k; pivot != k && column <= last(k, above_); ++column) std::swap(at(k, column), at(pivot, column));
    at(k, k) = is_free ? Complex() : std::conj(at(k, k)) * (1 / std::norm(at(k, k)));
    for (int row = k + 1; row <= last(k, below_); ++row) {
        const Complex factor = at(row, k) = flushed(at(row, k) * at(k, k));
        if (factor == Complex()) continue;
        for (int column = k + 1; column <= last(k, above_); ++column) at(row, column) -= factor * at(k, column);
    }
}

Complex Resolvent::log_determinant() const {
    Complex reciprocal = 1;
    double logarithm = 0;  // of what has been taken out of it to keep it in range
    for (int k = 0; k < size_; ++k) {
        const Complex factor = band_[static_cast<std::size_t>(k) * width_ + below_] * row_scale_[k];
        reciprocal *= pivots_[k] == k ? factor : -factor;
        if (const double size = taxicab(reciprocal); size > 1e50 || size < 1e-50) {
            logarithm += std::log(size);
            reciprocal /= size;
        }
    }
    return -std::log(reciprocal) - logarithm;
}

void Resolvent::substitute_back(int from) {
    for (int k = from; k >= 0; --k) {
        Complex sum = work_[k];
        for (int column = last(k, above_); column > k; --column) sum -= at(k, column) * work_[column];
        work_[k] = flushed(sum * at(k, k));
    }
}

/// With v = s·q − b_q the rows of the rates read (s² − s·A_vv − A_vq)·q = b_v + (s − A_vv)·b_q.
void Resolvent::solve(std::vector<Complex>& vector) {
    const int n = coordinates_;
    for (int unknown = 0; unknown < size_; ++unknown) work_[place_[unknown]] = vector[n + unknown];
    if (std::any_of(vector.begin(), vector.begin() + n, [](Complex entry) { return entry != Complex(); })) {
        std::vector<Complex> on_coordinates(size_);
        for (int k = 0; k < n; ++k) {
            on_coordinates[place_[k]] = vector[k];
            work_[place_[k]] += s_ * vector[k];
        }
        for (const Term& term : *terms_) {
            if (term.on_rate) work_[term.row] -= term.value * on_coordinates[term.column];
        }
    }
    for (int k = 0; k < size_; ++k) work_[k] *= row_scale_[k];
    for (int k = 0; k < size_; ++k) {
        std::swap(work_[k], work_[pivots_[k]]);
        const Complex known = work_[k] = flushed(work_[k]);
        for (int row = k + 1; row <= last(k, below_); ++row) work_[row] -= at(row, k) * known;
    }
    substitute_back(size_ - 1);
    for (int unknown = 0; unknown < size_; ++unknown) {
        const Complex value = work_[place_[unknown]];
        if (unknown < n) vector[n + unknown] = s_ * value - vector[unknown];
        vector[slot_of_unknown(unknown, n)] = value;
    }
}

void Resolvent::solve(std::vector<double>& vector) {
    std::vector<Complex> wide(vector.begin(), vector.end());
    solve(wide);
    std::ranges::transform(wide, vector.begin(), [](Complex entry) { return entry.real(); });
}

std::vector<double> Resolvent::null_vector(int index) {
    std::ranges::fill(work_, Complex());
    work_[free_[index]] = 1;
    substitute_back(free_[index] - 1);
    std::vector<double> result(size_);
    for (int unknown = 0; unknown < size_; ++unknown) result[unknown] = work_[place_[unknown]].real();
    return result;
}

}  // namespace oscilla
