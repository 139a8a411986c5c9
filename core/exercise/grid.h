#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/base/message.h"
#include "core/model/exercise.h"

namespace oscilla {

inline constexpr double max_grid_values = 1e9;

/// Of a grid that `GridDraw` takes.
std::uint64_t value_count(const Exercise::Grid& grid);

/// Draws the points of several grids at random, each once.
///
/// Sheets that were handed out must find their key again, so THIS SEQUENCE MUST NEVER CHANGE. SplitMix64 starts from
/// the seed. For each point, the grids take one of its numbers each, in the order of their names' bytes, modulo their
/// counts of values. A point that was drawn before is passed over.
class GridDraw {
public:
    /// Throws `Error` for a grid without values, or with too many.
    GridDraw(std::vector<Exercise::Grid> grids, std::uint64_t seed);

    /// A value for each grid, in their given order. Not set once all points have been drawn.
    std::optional<std::vector<double>> next();

private:
    std::vector<Exercise::Grid> grids_;
    std::vector<std::size_t> order_;
    double points_ = 1;
    std::uint64_t state_;
    std::set<std::vector<std::uint64_t>> drawn_;
};

}  // namespace oscilla
