#include "core/identification/fitting/smoothing.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/matrices/dense.h"

namespace oscilla::fitting {

Smoother::Smoother(std::span<const double> times, std::span<const double> values) : times_(times), values_(values) {
    constexpr std::size_t widest = 160;
    constexpr std::size_t trials = 250;
    double least = INFINITY;
    for (std::size_t half_width = half_width_; half_width <= widest && 8 * half_width <= times.size();
         half_width += half_width / 2) {
        double sum = 0;
        for (std::size_t k = 0; k < times.size(); k += 1 + times.size() / trials) {
            const bool is_inside = k >= fewest_samples && k + fewest_samples < times.size();
            const double miss = is_inside ? fit(k, half_width, true)[0] - values[k] : 0;
            sum += miss * miss;
        }
        least = std::min(least, sum);
        if (sum > 1.25 * least) break;  // derivatives want more smoothing than is best for values
        half_width_ = half_width;
    }
}

std::array<double, 3> Smoother::fit(std::size_t index, std::size_t half_width, bool leaves_it_out) const {
    constexpr int terms = 6;
    const std::size_t count = std::min(2 * half_width + 1, times_.size());
    const std::size_t first = std::min(index - std::min(index, half_width), times_.size() - count);
    const double width = std::max(times_[index] - times_[first], times_[first + count - 1] - times_[index]);
    std::array<double, 2 * terms - 1> moments{};
    std::array<double, terms> sums{};
    for (std::size_t k = first; k < first + count; ++k) {
        if (leaves_it_out && k == index) continue;
        const double x = (times_[k] - times_[index]) / width;
        const double y = values_[k] - values_[index];
        double power = 1;
        for (std::size_t n = 0; n < moments.size(); ++n, power *= x) {
            moments[n] += power;
            if (n < sums.size()) sums[n] += power * y;
        }
    }
    DenseMatrix normal(terms, terms);
    DenseMatrix right(terms, 1);
    for (int i = 0; i < terms; ++i) {
        right(i, 0) = sums[i];
        for (int j = 0; j < terms; ++j) normal(i, j) = moments[i + j];
    }
    const DenseMatrix c = solve_dense(normal, right).value_or(DenseMatrix(terms, 1));
    return {values_[index] + c(0, 0), c(1, 0) / width, 2 * c(2, 0) / (width * width)};
}

}  // namespace oscilla::fitting
