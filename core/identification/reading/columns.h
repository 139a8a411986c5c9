#pragma once

#include <set>

#include "core/identification/reading/blocks.h"

namespace oscilla::reading {

/// The block's rows as a table, with what only a whole column can tell decided: numbers or text, the decimal mark,
/// the order of day and month. Throws `Ambiguity` or `Error`.
DataTable read_columns(const std::vector<Line>& lines, const Layout& layout, const Block& block,
                       const Dialect& dialect);

/// The name itself, or "x #2" where "x" is taken. The result is added to `taken`.
std::string unique_name(const std::string& name, std::set<std::string>& taken);

/// Throws `Error`, which names that line, if a table is beyond the limits.
void check_table_size(std::size_t columns, std::size_t rows, int line = 0);

}  // namespace oscilla::reading
