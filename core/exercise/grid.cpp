#include "core/exercise/grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

std::uint64_t split_mix(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
}

/// Rounded, so that the third of 0.1, 0.2, … is 0.3 however a processor multiplies and adds.
double grid_value(const Exercise::Grid& grid, std::uint64_t index) {
    const double value = grid.from + static_cast<double>(index) * grid.step;
    return index > 0 && std::abs(value) < 1e-6 * grid.step ? 0 : rounded(value, 12);
}

void check_grid(const Exercise::Grid& grid) {
    const auto refuse = [&](const char* key, Message cause) {
        throw Error(Problem{{.field = "exercise.vary." + grid.parameter + '.' + key}, std::move(cause)});
    };
    if (!(grid.step > 0)) refuse("step", say("must be greater than 0, but is %1.", grid.step));
    if (grid.to < grid.from) refuse("to", say("must not be below the lowest value, which is %1.", grid.from));
    if (!(std::max(std::abs(grid.from), std::abs(grid.to)) / grid.step < max_grid_values))
        refuse("step", say("is too fine: the values would have more than nine digits."));
}

}  // namespace

std::uint64_t value_count(const Exercise::Grid& grid) {
    return static_cast<std::uint64_t>((grid.to - grid.from) / grid.step + 1e-6) + 1;
}

GridDraw::GridDraw(std::vector<Exercise::Grid> grids, std::uint64_t seed)
    : grids_(std::move(grids)), order_(grids_.size()), state_(seed) {
    for (const Exercise::Grid& grid : grids_) {
        check_grid(grid);
        points_ *= static_cast<double>(value_count(grid));
    }
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, [&](std::size_t a, std::size_t b) { return grids_[a].parameter < grids_[b].parameter; });
}

std::optional<std::vector<double>> GridDraw::next() {
    if (static_cast<double>(drawn_.size()) >= points_) return std::nullopt;
    std::vector<std::uint64_t> indices(grids_.size());
    do {
        for (const std::size_t k : order_) indices[k] = split_mix(state_) % value_count(grids_[k]);
    } while (!drawn_.insert(indices).second);
    std::vector<double> values;
    for (std::size_t k = 0; k < grids_.size(); ++k) values.push_back(grid_value(grids_[k], indices[k]));
    return values;
}

}  // namespace oscilla
