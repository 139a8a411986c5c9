#pragma once

#include <functional>

#include "core/identification/experiment.h"

/// Fewer rows in place of many, without aliasing.
namespace oscilla {

struct Decimation {
    Experiment experiment;
    std::vector<std::size_t> rows{};  ///< for each of its rows, the original one at the same time
    std::size_t factor = 1;           ///< how many rows each of its own is the mean of
};

/// Means of neighbouring rows, so that the range has at most `most`. It keeps more where fewer would leave an
/// oscillation of any record or input less than about 40 rows a period. The first row and the range's first remain.
Decimation decimated(const Experiment& experiment, std::size_t most);

/// The same, with all rows as its range.
Experiment decimated_throughout(Experiment experiment, std::size_t most);

/// The rows that stand for all in a plot: of each of about `columns` stretches the lowest, the highest, and one
/// that is irregularly placed. So a dense oscillation fills its envelope, where every n-th row would draw an alias.
std::vector<std::size_t> plotted_rows(Rows rows, std::size_t columns, const std::function<double(std::size_t)>& value);

}  // namespace oscilla
