#include "core/identification/fitting/smoothing.h"

#include <algorithm>
#include <cmath>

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
    constexpr std::size_t terms = 6;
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
#pragma GCC unroll 11
        for (std::size_t n = 0; n < moments.size(); ++n, power *= x) {
            moments[n] += power;
            if (n < sums.size()) sums[n] += power * y;
        }
    }
    // The normal equations, eliminated from the highest term down. A fit is too small for a general solver to pay.
    std::array<std::array<double, terms>, terms> normal{};
    for (std::size_t i = 0; i < terms; ++i) std::copy_n(&moments[i], terms, normal[i].begin());
    for (std::size_t k = terms; k-- > 0;) {
        if (!(normal[k][k] > 1e-14 * moments[2 * k])) return {values_[index], 0, 0};
        for (std::size_t i = 0; i < k; ++i) {
            const double share = normal[k][i] / normal[k][k];
            sums[i] -= share * sums[k];
            for (std::size_t j = 0; j <= i; ++j) normal[i][j] -= share * normal[k][j];
        }
    }
    const double offset = sums[0] / normal[0][0];
    const double slope = (sums[1] - normal[1][0] * offset) / normal[1][1];
    const double bend = (sums[2] - normal[2][0] * offset - normal[2][1] * slope) / normal[2][2];
    return {values_[index] + offset, slope / width, 2 * bend / (width * width)};
}

}  // namespace oscilla::fitting
