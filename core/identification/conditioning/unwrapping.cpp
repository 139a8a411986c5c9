#include "core/identification/conditioning/unwrapping.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <vector>

namespace oscilla {
namespace {

std::vector<double> without_gaps(std::span<const double> angles) {
    std::vector<double> present;
    std::ranges::copy_if(angles, std::back_inserter(present), [](double angle) { return !std::isnan(angle); });
    return present;
}

}  // namespace

bool lies_within_a_turn(std::span<const double> angles, double turn) {
    const std::vector<double> present = without_gaps(angles);
    return !present.empty() && std::ranges::max(present) - std::ranges::min(present) < 1.1 * turn;
}

Unwrapping unwrap(std::span<const double> times, std::span<double> angles, double turn) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < angles.size(); ++row) {
        if (!std::isnan(angles[row])) rows.push_back(row);
    }
    const std::vector<double> given = without_gaps(angles);
    const auto interval = [&](std::size_t k) { return times[rows[k]] - times[rows[k - 1]]; };
    const auto shortest_step = [&](std::size_t k) { return std::remainder(given[k] - given[k - 1], turn); };
    const auto follows_gap = [&](std::size_t k) { return k + 1 < rows.size() && interval(k) > 1.5 * interval(k + 1); };
    int evidence = 0;
    for (std::size_t k = 1; k + 1 < rows.size(); ++k) {
        if (std::abs(given[k] - given[k - 1]) <= turn / 2 || follows_gap(k)) continue;
        evidence +=
            std::abs(shortest_step(k) - shortest_step(k + 1) * interval(k) / interval(k + 1)) < 0.1 * turn ? 1 : -1;
    }
    if (evidence <= 0) return {};

    Unwrapping result;
    double turns = 0;
    for (std::size_t k = 1; k < rows.size(); ++k) {
        double step = shortest_step(k);
        bool is_doubtful = std::abs(step) > 0.4 * turn;
        // Over a gap a rotor goes on as it did for as long before, if its speeds at both ends agree with that.
        if (k > 1 && follows_gap(k)) {
            const double afterwards = shortest_step(k + 1) * interval(k) / interval(k + 1);
            std::size_t earlier = k - 2;
            while (earlier > 0 && times[rows[k - 1]] - times[rows[earlier]] < interval(k)) --earlier;
            const double before = (angles[rows[k - 1]] - angles[rows[earlier]]) * interval(k) /
                                  (times[rows[k - 1]] - times[rows[earlier]]);
            const double expected = (before + afterwards) / 2;
            const double at_last = shortest_step(k - 1) * interval(k) / interval(k - 1);
            if (std::max(std::abs(before - afterwards), std::abs(before - at_last)) < 0.25 * turn) {
                step = expected + std::remainder(step - expected, turn);
                is_doubtful = std::abs(step - expected) > 0.3 * turn;
            } else {
                is_doubtful = true;
            }
        }
        const double added = std::round((step - (given[k] - given[k - 1])) / turn);
        turns += added;
        angles[rows[k]] += turns * turn;
        result.jumps += added != 0 ? 1 : 0;
        if (is_doubtful && !result.doubtful) result.doubtful = times[rows[k]];
    }
    return result;
}

double missing_turns(std::span<const double> angles, double turn, double start) {
    const std::vector<double> present = without_gaps(angles);
    const auto [least, most] = std::ranges::minmax(present);
    if (std::abs(present.back() - present.front()) > 0.75 * (most - least) && most - least > turn / 2)
        return std::round((start - present.front()) / turn);
    // A swing has its middle at the model's zero, or half a turn from there on the side of the model's start.
    const double middle = std::reduce(present.begin(), present.end()) / static_cast<double>(present.size());
    return std::round((std::clamp(start, -turn / 4, turn / 4) - middle) / turn);
}

}  // namespace oscilla
