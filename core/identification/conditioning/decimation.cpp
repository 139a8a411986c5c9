#include "core/identification/conditioning/decimation.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/identification/statistics.h"

namespace oscilla {
namespace {

/// A sixth of the mean square of the second differences over `lag` rows; NaN if gaps leave too few of them.
/// White noise adds its variance at any lag. A sine of variance S adds S·(ω·lag)⁴/6 while ω·lag is small.
double roughness(std::span<const double> values, std::size_t lag) {
    double sum = 0;
    std::size_t count = 0;
    for (std::size_t k = lag; k + lag < values.size(); ++k) {
        const double bend = values[k + lag] - 2 * values[k] + values[k - lag];
        if (std::isnan(bend)) continue;
        sum += bend * bend;
        ++count;
    }
    return 2 * count > values.size() ? sum / (6 * static_cast<double>(count)) : NAN;
}

/// The most rows, up to `wanted`, over which the values are a straight line and white noise.
std::size_t harmless_factor(std::span<const double> values, std::size_t wanted) {
    constexpr double lost_share = 1e-4;  // of the variance; a sine reaches it at ω·lag = 2π/40
    const double noise = roughness(values, 1);
    const double chance = 6 * noise / std::sqrt(static_cast<double>(values.size()));
    const double allowed = chance + lost_share * std::max(std::pow(standard_deviation(values), 2) - noise, 0.0);
    std::size_t factor = 1;
    // A sine with a period of three rows is as rough at the lags 1 and 2, so the lag 3 is always tested.
    if (!(noise - roughness(values, 3) <= allowed)) return factor;
    while (factor < wanted) {
        const std::size_t next = std::min(factor + (factor + 1) / 2, wanted);
        if (!(std::abs(roughness(values, next) - noise) <= allowed)) break;
        factor = next;
    }
    return factor;
}

/// The straight line through the values in the block, at the time of `row`. For even times that is their mean.
double local_mean(const std::vector<double>& times, const std::vector<double>& values, Rows block, std::size_t row) {
    double count = 0, x = 0, xx = 0, y = 0, xy = 0;
    for (std::size_t k = block.first; k < block.end; ++k) {
        if (std::isnan(values[k])) continue;
        const double lag = times[k] - times[row];
        count += 1;
        x += lag;
        xx += lag * lag;
        y += values[k];
        xy += lag * values[k];
    }
    if (count < 2 || 2 * count < static_cast<double>(block.size())) return values[row];
    const double slope = (count * xy - x * y) / (count * xx - x * x);
    return (y - slope * x) / count;
}

}  // namespace

Decimation decimated(const Experiment& experiment, std::size_t most) {
    const std::vector<double>& times = experiment.times;
    const Rows range = experiment.range;
    std::size_t factor = (range.size() + most - 1) / most;
    for (const auto* records : {&experiment.records, &experiment.inputs}) {
        for (const Experiment::Record& record : *records) {
            if (factor > 1) factor = harmless_factor(range.of(record.values), factor);
        }
    }
    if (factor <= 1) return {experiment};

    Decimation result{{.origin = experiment.origin, .notes = experiment.notes}, {}, factor};
    if (range.first % factor != 0) result.rows.push_back(0);
    for (std::size_t row = range.first % factor; row < times.size(); row += factor) result.rows.push_back(row);
    const auto place_of = [&](std::size_t row) -> std::size_t {
        return std::ranges::lower_bound(result.rows, row) - result.rows.begin();
    };
    result.experiment.range = {place_of(range.first), place_of(range.end)};
    const double width =
        static_cast<double>(factor) * (times[range.end - 1] - times[range.first]) / static_cast<double>(range.size());
    std::vector<Rows> blocks;
    for (const std::size_t row : result.rows) {
        Rows block{row - std::min(row, factor / 2), std::min(row + (factor + 1) / 2, times.size())};
        while (times[block.first] < times[row] - width) ++block.first;  // no block spans a pause of the recording
        while (times[block.end - 1] > times[row] + width) --block.end;
        blocks.push_back(block);
        result.experiment.times.push_back(times[row]);
    }
    const auto means_of = [&](const Experiment::Record& record) {
        Experiment::Record means{record.name};
        for (std::size_t k = 0; k < blocks.size(); ++k)
            means.values.push_back(local_mean(times, record.values, blocks[k], result.rows[k]));
        return means;
    };
    for (const Experiment::Record& record : experiment.records) result.experiment.records.push_back(means_of(record));
    for (const Experiment::Record& input : experiment.inputs) result.experiment.inputs.push_back(means_of(input));
    return result;
}

Experiment decimated_throughout(Experiment experiment, std::size_t most) {
    experiment.range = {0, experiment.times.size()};
    return decimated(experiment, most).experiment;
}

std::vector<std::size_t> plotted_rows(Rows rows, std::size_t columns, const std::function<double(std::size_t)>& value) {
    const std::size_t length = 1 + rows.size() / columns;
    std::vector<std::size_t> kept;
    if (length <= 3) {
        kept.resize(rows.size());
        std::iota(kept.begin(), kept.end(), rows.first);
        return kept;
    }
    // The stretches begin at multiples of their length, so that a plot keeps its dots as it scrolls.
    for (std::size_t stretch = rows.first / length; stretch * length < rows.end; ++stretch) {
        const Rows part{std::max(stretch * length, rows.first), std::min((stretch + 1) * length, rows.end)};
        const double share = std::fmod(std::pow(static_cast<double>(stretch), 2) * std::numbers::phi, 1.0);
        const std::size_t any = part.first + static_cast<std::size_t>(share * static_cast<double>(part.size()));
        std::pair<double, std::size_t> lowest{INFINITY, any};
        std::pair<double, std::size_t> highest{-INFINITY, any};
        for (std::size_t row = part.first; row < part.end; ++row) {
            const double here = value(row);
            if (here < lowest.first) lowest = {here, row};
            if (here > highest.first) highest = {here, row};
        }
        kept.insert(kept.end(), {any, lowest.second, highest.second});
        std::sort(kept.end() - 3, kept.end());
    }
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    return kept;
}

}  // namespace oscilla
