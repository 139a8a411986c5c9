#include "core/simulation/steppers/exact/exponential_series.h"

#include <cmath>
#include <numbers>

#include "core/simulation/steppers/collocation/rule.h"

namespace oscilla {
namespace {

double chebyshev_angle(std::size_t k, std::size_t count) {
    return std::numbers::pi * (static_cast<double>(k) + 0.5) / static_cast<double>(count);
}

/// What the value at point k of `count` adds to a term.
double chebyshev_weight(std::size_t term, std::size_t k, std::size_t count) {
    return (term == 0 ? 1 : 2) * std::cos(static_cast<double>(term) * chebyshev_angle(k, count)) /
           static_cast<double>(count);
}

/// g·z for each u = T_k, by Gauss's rule on pieces that lengthen as the exponential dies down.
SignalSeries::Terms responses(double decay, double theta) {
    constexpr double reach = ExponentialSeries::reach;
    SignalSeries::Terms sums{-std::expm1(-decay * theta) / decay};
    const double oldest = std::min(theta, 36 / decay);
    for (double age = 0; age < oldest;) {
        const double length = std::min({reach / 8, 3 / decay + age / 4, oldest - age});
        for (std::size_t j = 0; j < Batch::size; ++j) {
            const double own = age + length * gauss_rule().nodes[j];
            const double x = 2 * (theta - own) / reach - 1;
            double earlier = length * gauss_rule().to_last_once[j] * std::exp(-decay * own);
            double now = x * earlier;
            for (std::size_t k = 1; k < sums.size(); earlier = std::exchange(now, 2 * x * now - earlier))
                sums[k++] += now;
        }
        age = length < oldest - age ? age + length : oldest;
    }
    return sums;
}

std::vector<ExponentialSeries> series_of_all_terms() {
    constexpr std::size_t places = 64;
    constexpr std::size_t times = ExponentialSeries::most_degrees;
    std::vector<ExponentialSeries> at_times(SignalSeries::most_terms);
    for (std::size_t k = 0; k < places; ++k) {
        const double z = std::pow(std::cos(chebyshev_angle(k, places) / 2), 2);
        const double rest = std::pow(std::sin(chebyshev_angle(k, places) / 2), 2);
        ExponentialSeries::Row weights{};
        for (std::size_t term = 0; term < weights.size(); ++term) weights[term] = chebyshev_weight(term, k, places);
        for (std::size_t time = 0; time < times; ++time) {
            const SignalSeries::Terms values =
                responses(rest / z, ExponentialSeries::reach * (3 + std::cos(chebyshev_angle(time, times))) / 4);
            for (std::size_t u = 0; u < values.size(); ++u)
                add_multiple(at_times[u].rows[time], values[u] / z, weights);
        }
    }
    std::vector<ExponentialSeries> all(at_times.size());
    for (std::size_t u = 0; u < all.size(); ++u) {
        for (std::size_t degree = 0; degree < times; ++degree) {
            for (std::size_t time = 0; time < times; ++time)
                add_multiple(all[u].rows[degree], chebyshev_weight(degree, time, times), at_times[u].rows[time]);
            add_multiple(all[u].rows.back(), 1, all[u].rows[degree]);
        }
    }
    return all;
}

}  // namespace

const ExponentialSeries& ExponentialSeries::of_term(std::size_t k) {
    static const std::vector<ExponentialSeries> all = series_of_all_terms();
    return all[k];
}

std::size_t terms_needed(std::span<const ExponentialSeries::Row> rows, double error) {
    std::size_t terms = ExponentialSeries::most_terms;
    for (double rest = 0; terms > 1; --terms) {
        for (const ExponentialSeries::Row& row : rows) rest += std::abs(row[terms - 1]);
        if (rest > error) break;
    }
    return terms;
}

std::size_t rows_needed(std::span<const ExponentialSeries::Row> rows, double error) {
    std::size_t count = rows.size();
    for (double rest = 0; count > 1; --count) {
        for (const double coefficient : rows[count - 1]) rest += std::abs(coefficient);
        if (rest > error) break;
    }
    return count;
}

}  // namespace oscilla
