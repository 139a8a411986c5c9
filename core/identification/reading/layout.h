#pragma once

#include "core/identification/data_table.h"
#include "core/identification/reading/cells.h"

namespace oscilla::reading {

struct Line {
    std::string_view text;
    int number;  ///< from 1
};

/// Those that hold anything but blanks, with any line ends. A quoted cell may go on over a few lines.
std::vector<Line> split_lines(std::string_view text);

/// Whether the last of these lines has no line end.
bool ends_open(std::string_view text);

/// The text behind a leading #, % or //. Not set if the line is no comment.
std::optional<std::string_view> comment_in(std::string_view line);

/// What a typical row of a file looks like.
struct Layout {
    char separator = '\t';
    std::vector<Cell> typical;  ///< the cells of one from the longest stretch of like rows
    std::vector<int> numeric;   ///< where it has values; never empty
};

/// Throws `Ambiguity`, or `Error` if the lines hold no numbers.
Layout infer_layout(const std::vector<Line>& lines, const Dialect& dialect);

}  // namespace oscilla::reading
