#pragma once

#include <span>

#include "core/identification/reading/layout.h"
#include "core/identification/reading/units.h"

namespace oscilla::reading {

/// "Time (ms)", "Time [ms]", "Time / ms", "Time in ms" and "Time_ms" are all "Time" in "ms".
struct Heading {
    std::string name;
    std::string unit;
};
Heading split_unit(const std::string& header);

/// Whether a header is a word for time, in one of the languages that lab programs come in.
bool names_time(const std::string& header);

/// A line's cells if it were the header. That may be a comment, have another separator than the rows, or have blanks
/// both in and between its names.
std::vector<Cell> header_cells(const Line& line, const Layout& layout);

/// Whether these cells could be the names of the layout's columns.
bool could_be_header(const std::vector<Cell>& cells, const Layout& layout);

struct Header {
    std::vector<std::string> names;  ///< by the cells' places; empty where there is none
    std::vector<int> lines;          ///< that it was made from
};
/// From the last few of the lines above the data: the names, a row of units, and a row of runs above the names.
Header read_header(std::span<const Line> above, const Layout& layout);

/// Times that are stated once, and not in a column.
struct Timing {
    double start = 0;
    double interval = 0;  ///< s; 0 if there is none
    int line = 0;
};
/// Takes a setting into `timing` if its name is one for a start, a sample interval or a sample rate.
void note_setting(const std::string& header, const Cell& value, int line, Timing& timing);
Timing stated_timing(std::span<const Line> lines, char separator);

}  // namespace oscilla::reading
