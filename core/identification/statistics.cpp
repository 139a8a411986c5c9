#include "core/identification/statistics.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

#include "core/analysis/matrices/dense.h"

namespace oscilla {

double mean_of(std::span<const double> values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        sum += std::isnan(value) ? 0 : value;
        count += std::isnan(value) ? 0 : 1;
    }
    return sum / std::max(count, 1.0);
}

double standard_deviation(std::span<const double> values) {
    const double deviation = rms_between(values, std::vector<double>(values.size(), mean_of(values)));
    return std::isnan(deviation) ? 0 : deviation;
}

double rms_between(std::span<const double> a, std::span<const double> b) {
    double sum = 0;
    double count = 0;
    for (std::size_t k = 0; k < std::min(a.size(), b.size()); ++k) {
        if (std::isnan(a[k] - b[k])) continue;
        sum += (a[k] - b[k]) * (a[k] - b[k]);
        ++count;
    }
    return count > 0 ? std::sqrt(sum / count) : NAN;
}

bool looks_like_noise(std::span<const double> values) {
    std::vector<double> present;
    std::ranges::copy_if(values, std::back_inserter(present), [](double value) { return !std::isnan(value); });
    const std::span all(present);
    const double limit = 0.5 * inner_product(all, all);
    // An oscillation of a few rows a period shows only at some of the lags. In a short record, chance would show too.
    const std::size_t lags = all.size() < 60 ? 1 : 8;
    for (std::size_t lag = 1; lag <= lags && lag < all.size(); ++lag) {
        if (inner_product(all.subspan(lag), all.first(all.size() - lag)) > limit) return false;
    }
    return true;
}

}  // namespace oscilla
