#pragma once

#include <map>

#include "core/identification/reading/headings.h"

namespace oscilla::reading {

/// Why a line is no row of the table.
enum class Skip : std::uint8_t { above, below, no_data, cut_off, wrong_width, other_table };

/// The lines of a file, sorted into the rows of one table and the rest.
struct Block {
    Header header;
    std::vector<std::size_t> rows;  ///< indices into the lines
    std::map<Skip, std::vector<int>> skipped;
    int number = 1;           ///< among the file's tables, from 1
    std::vector<int> starts;  ///< the first line of each of these
};

/// The table that `dialect` asks for, or else the longest. `is_open` says that the last line has no line end.
Block find_block(const std::vector<Line>& lines, const Layout& layout, const Dialect& dialect, bool is_open);

/// Whether the last of these rows is the last line, and lacks cells, or figures that all the rows before it have.
bool is_cut_off(const std::vector<std::size_t>& rows, const std::vector<Line>& lines, char separator);

/// Whether the cell stands where the layout has a value, and holds something else.
bool is_misfit(const Cell& cell, std::size_t place, const Layout& layout);

}  // namespace oscilla::reading
