#include "core/identification/conditioning/outliers.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/signals/value_range.h"

namespace oscilla {
namespace {

constexpr std::size_t neighbours_each_side = 5;
/// In median deviations, of which normal noise has 1.5 to its standard deviation.
constexpr double outlier_distance = 15;
/// Of the record's range. What is smaller does little harm, and may be a sensor's last digit.
constexpr double least_outlier_share = 0.1;

double middle_value(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

struct Scatter {
    double median;
    double deviation;  ///< the median distance from it
};

Scatter scatter_of(std::span<const double> values) {
    std::vector<double> copy(values.begin(), values.end());
    const double median = middle_value(copy);
    for (double& value : copy) value = std::abs(value - median);
    return {median, middle_value(std::move(copy))};
}

/// Whether a value lies far from all that differ from it, as a logger's code for a dropout does, however many rows in
/// a row hold it.
bool lies_apart(double extreme, const std::vector<double>& values) {
    ValueRange others;
    for (const double value : values) {
        if (value != extreme) others.take(value);
    }
    const double range = others.high - others.low;
    return range > 0 && std::max(others.low - extreme, extreme - others.high) > 3 * range;
}

}  // namespace

std::vector<std::size_t> find_outliers(std::span<const double> measured, std::span<const double> modelled) {
    std::vector<std::size_t> rows;
    std::vector<double> values;
    std::vector<double> residuals;
    for (std::size_t row = 0; row < measured.size(); ++row) {
        if (std::isnan(measured[row] - modelled[row])) continue;
        rows.push_back(row);
        values.push_back(measured[row]);
        residuals.push_back(measured[row] - modelled[row]);
    }
    constexpr std::size_t window = 2 * neighbours_each_side + 1;
    if (rows.size() < window) return {};
    const auto [low, high] = std::ranges::minmax(values);
    const bool low_is_code = lies_apart(low, values);
    const bool high_is_code = lies_apart(high, values);
    const Scatter whole = scatter_of(residuals);
    const double least = std::max(least_outlier_share * (high - low), outlier_distance * whole.deviation);
    std::vector<std::size_t> outliers;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const double miss = std::abs(residuals[k] - whole.median);
        const bool is_code = (low_is_code && values[k] == low) || (high_is_code && values[k] == high);
        if (is_code && miss > (high - low) / 2) {
            outliers.push_back(rows[k]);
        } else if (miss > least) {
            const std::size_t first = std::min(k - std::min(k, neighbours_each_side), rows.size() - window);
            const Scatter near = scatter_of(std::span(residuals).subspan(first, window));
            const double spike = std::abs(values[k] - scatter_of(std::span(values).subspan(first, window)).median);
            if (std::abs(residuals[k] - near.median) > outlier_distance * near.deviation && spike > miss / 2 &&
                miss > spike / 2)
                outliers.push_back(rows[k]);
        }
    }
    return 3 * outliers.size() < rows.size() ? outliers : std::vector<std::size_t>();
}

}  // namespace oscilla
