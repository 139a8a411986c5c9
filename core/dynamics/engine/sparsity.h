#pragma once

#include <optional>
#include <vector>

#include "core/dynamics/system.h"

namespace oscilla {

/// Which states each rate can depend on, row by row. Columns of one colour share no row, so one evaluation on
/// `Dual`s yields them all: six for a chain and three for a rod, however long.
struct Sparsity {
    std::vector<int> row_start;  ///< row r has the entries row_start[r] … row_start[r + 1] − 1
    std::vector<int> columns;    ///< ascending in each row, the diagonal among them
    std::vector<int> colour;     ///< of each column
    int colours = 0;

    [[nodiscard]] int size() const { return static_cast<int>(colour.size()); }
};

/// Not set where the matrix is too full to be of use: a single tree of more than about 600 links.
std::optional<Sparsity> find_sparsity(const System& system);

}  // namespace oscilla
