#pragma once

#include "core/identification/reading/blocks.h"

namespace oscilla::reading {

/// The block's rows as a table, with what only a whole column can tell decided: numbers or text, the decimal mark,
/// the order of day and month. Throws `Ambiguity` or `Error`.
DataTable read_columns(const std::vector<Line>& lines, const Layout& layout, const Block& block,
                       const Dialect& dialect);

}  // namespace oscilla::reading
