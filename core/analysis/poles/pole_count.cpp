#include "core/analysis/poles/pole_count.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/analysis/matrices/resolvent.h"

namespace oscilla {
namespace {

/// About five seconds, in the units of `Resolvent::factorisation_cost`.
constexpr double most_counting_work = 3e8;
/// How far the logarithm may be from its linear prediction. That keeps a step well short of the nearest pole.
constexpr double largest_surprise = 0.3;
constexpr double longest_path_step = 0.2;

/// No eigenvalue is larger.
double row_sum_norm(const SparseMatrix& a) {
    double norm = 0;
    for (int row = 0; row < a.rows(); ++row) {
        double sum = 0;
        for (const SparseMatrix::Entry& entry : a.row(row)) sum += std::abs(entry.value);
        norm = std::max(norm, sum);
    }
    return norm;
}

/// log det(s·I − A) along a path, with its phase kept continuous. The path is given in z = log s, in which poles far
/// larger or smaller than s add no curvature, and so do not shorten the steps.
class DeterminantPath {
public:
    DeterminantPath(const SparseMatrix& a, int coordinates, Complex start, const Poll& poll)
        : resolvent_(a, coordinates),
          poll_(poll),
          evaluations_left_(most_counting_work / resolvent_.factorisation_cost()),
          z_(start),
          step_(0.1 / a.rows()),
          value_(logarithm_at(start)),
          first_phase_(value_.imag()) {}

    /// Along a straight line. False if it cannot be followed.
    bool go_to(Complex end) {
        while (z_ != end) {
            if (evaluations_left_ < 0 || step_ < 1e-13) return false;
            const double distance = std::abs(end - z_);
            const double length = distance <= step_ ? distance : std::min(step_, distance / 2);
            const Complex next = distance <= step_ ? end : z_ + (end - z_) * (length / distance);
            const Complex predicted = value_ + slope_ * (next - z_);
            Complex miss = logarithm_at(next) - predicted;
            miss.imag(std::remainder(miss.imag(), 2 * std::numbers::pi));
            if (std::abs(miss) <= largest_surprise) {
                step_ = length * std::min(0.8 * std::sqrt(largest_surprise / std::abs(miss)), 1.6);
                step_ = std::min(step_, longest_path_step);
                slope_ += miss / (next - z_);
                value_ = predicted + miss;
                z_ = next;
            } else {
                step_ = length / 2;
            }
        }
        return true;
    }

    [[nodiscard]] double turned() const { return value_.imag() - first_phase_; }

private:
    Complex logarithm_at(Complex z) {
        if (poll_) poll_();
        --evaluations_left_;
        return resolvent_.factorise(std::exp(z)) == 0 ? resolvent_.log_determinant() : Complex(NAN, NAN);
    }

    Resolvent resolvent_;
    const Poll& poll_;
    double evaluations_left_;
    Complex z_;
    double step_;
    Complex value_;
    double first_phase_;
    Complex slope_;
};

}  // namespace

/// The lower half of the edge mirrors the upper, and turns the phase as far. The path runs clockwise.
std::optional<int> count_poles(const SparseMatrix& a, int coordinates, const PoleRegion& region, const Poll& poll) {
    const double angle = std::acos(-region.damping_ratio);
    const double inner = std::log(region.least);
    const double outer = std::log(2 * std::max(row_sum_norm(a), region.least));
    DeterminantPath path(a, coordinates, inner, poll);
    for (const Complex corner : std::array<Complex, 3>{{{inner, angle}, {outer, angle}, outer}}) {
        if (!path.go_to(corner)) return std::nullopt;
    }
    const auto count = static_cast<int>(std::lround(-path.turned() / std::numbers::pi));
    return count >= 0 ? std::optional(count) : std::nullopt;
}

}  // namespace oscilla
