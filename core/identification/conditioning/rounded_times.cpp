#include "core/identification/conditioning/rounded_times.h"

#include <algorithm>
#include <cmath>

namespace oscilla {
namespace {

/// Fewer irregular steps than this are taken for rows that were lost or written twice.
constexpr std::ptrdiff_t fewest_irregular_steps = 5;

std::ptrdiff_t irregular_steps(const std::vector<double>& times, const std::vector<std::size_t>& places) {
    std::vector<double> steps;
    for (std::size_t k = 1; k < times.size(); ++k)
        steps.push_back((times[k] - times[k - 1]) / static_cast<double>(places[k] - places[k - 1]));
    const auto median = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, median);
    return std::ranges::count_if(steps,
                                 [usual = *median](double step) { return std::abs(step - usual) > 0.01 * usual; });
}

/// The value of each time's last digit, whether the file keeps to a number of decimals or of significant digits.
std::vector<double> last_digits(const std::vector<double>& times, double mean_step) {
    std::vector<double> decades;
    double share = 1;  // of its first digit that the last digit of the longest number has
    double finest = INFINITY;
    for (const double time : times) {
        decades.push_back(time == 0 ? 0 : std::pow(10.0, std::floor(std::log10(std::abs(time)) + 1e-14)));
        if (time == 0) continue;
        const auto is_multiple_of = [&](double digit) {
            return std::abs(time - digit * std::round(time / digit)) < 1e-3 * std::min(digit, mean_step);
        };
        while (share > 1e-13 && !is_multiple_of(share * decades.back())) share /= 10;
        finest = std::min(finest, decades.back());
        while (finest > 1e-13 * decades.back() && !is_multiple_of(finest)) finest /= 10;
    }
    for (double& decade : decades) decade = std::max(share * decade, finest);
    return decades;
}

struct EvenTimes {
    double first, interval;
    double play;  ///< by how much the interval could be longer or shorter
};

/// The middle one of the straight lines that pass all the times, if any does. The true time lies between `below` last
/// digits under the written one and 1 − `below` over it.
std::optional<EvenTimes> even_times_within(const std::vector<double>& times, const std::vector<std::size_t>& places,
                                           const std::vector<double>& digits, double below) {
    // For a given interval, each row bounds the first time from both sides. Where the highest lower bound exceeds the
    // lowest upper one, the order of the two rows that set them tells whether the interval is too long or too short.
    struct Trial {
        double first;
        int verdict;  ///< −1 too short, 0 possible, 1 too long
    };
    const double tie = 1e-3 * std::ranges::min(digits);
    const auto trial = [&](double interval) {
        std::pair<double, std::size_t> least{-INFINITY, 0};
        std::pair<double, std::size_t> most{INFINITY, 0};
        for (std::size_t k = 0; k < times.size(); ++k) {
            const double first = times[k] - below * digits[k] - interval * static_cast<double>(places[k] - places[0]);
            if (first > least.first) least = {first, k};
            if (first + digits[k] < most.first) most = {first + digits[k], k};
        }
        const bool is_possible = least.first - most.first < tie;
        return Trial{(least.first + most.first) / 2, is_possible ? 0 : most.second > least.second ? 1 : -1};
    };
    const auto edge = [&](int verdict_beyond) {
        const auto count = static_cast<double>(places.back() - places.front());
        double low = (times.back() - times.front() - digits.front() - digits.back()) / count;
        double high = (times.back() - times.front() + digits.front() + digits.back()) / count;
        while ((high - low) * count > 0.1 * tie + 1e-14 * (std::abs(low) + std::abs(high)) * count)
            (trial((low + high) / 2).verdict >= verdict_beyond ? high : low) = (low + high) / 2;
        return low;
    };
    const double shortest = edge(0);
    const double longest = edge(1);
    const double interval = (shortest + longest) / 2;
    const Trial middle = trial(interval);
    if (middle.verdict != 0 || interval <= 0) return std::nullopt;
    return EvenTimes{middle.first, interval, (longest - shortest) / 2};
}

void spread_equal_times(std::vector<double>& times, const std::vector<double>& digits) {
    const std::vector<double> written = times;
    for (std::size_t first = 0, end = 0; first < times.size(); first = end) {
        while (end < times.size() && written[end] == written[first]) ++end;
        if (end == first + 1) continue;
        const double before = first > 0 ? std::min(digits[first], written[first] - written[first - 1]) : digits[first];
        const double after =
            end < times.size() ? std::min(digits[first], written[end] - written[first]) : digits[first];
        for (std::size_t k = first; k < end; ++k) {
            const double share = (static_cast<double>(k - first) + 0.5) / static_cast<double>(end - first);
            times[k] += std::lerp(-before / 2, after / 2, share);
        }
    }
}

}  // namespace

std::optional<TimeRepair> repair_rounded_times(std::vector<double>& times, const std::vector<std::size_t>& places) {
    if (std::ssize(times) <= fewest_irregular_steps || irregular_steps(times, places) < fewest_irregular_steps)
        return std::nullopt;
    const double mean_step = (times.back() - times.front()) / static_cast<double>(times.size());
    const std::vector<double> digits = last_digits(times, mean_step);
    const double resolution = std::ranges::max(digits);
    if (resolution < 0.005 * mean_step) return std::nullopt;
    for (const double below : {0.5, 0.0}) {  // rounded, or cut off
        const std::optional<EvenTimes> even = even_times_within(times, places, digits, below);
        if (!even) continue;
        const double first = times.front() == 0 ? 0 : even->first;
        for (std::size_t k = 0; k < times.size(); ++k)
            times[k] = first + even->interval * static_cast<double>(places[k] - places[0]);
        return TimeRepair{resolution, even->interval, even->play / even->interval};
    }
    // Rows share a time through rounding only where the next time is one last digit later.
    std::ptrdiff_t shared = 0;
    for (std::size_t k = 2; k < times.size(); ++k) {
        const double step = times[k] - times[k - 1];
        if (times[k - 1] == times[k - 2] && step > 0 && step < 1.5 * digits[k]) ++shared;
    }
    if (shared < fewest_irregular_steps) return std::nullopt;
    spread_equal_times(times, digits);
    return TimeRepair{resolution, std::nullopt};
}

}  // namespace oscilla
