#pragma once

#include "core/identification/reading/blocks.h"

namespace oscilla::reading {

/// Infers the separator, the header, the rows and the times of a text in UTF-8. Throws `Ambiguity` or `Error`.
DataTable read_text_table(std::string_view text, const Dialect& dialect);

/// Tells which lines were skipped and why, and offers the file's other tables.
void note_skipped(const Block& block, const Dialect& dialect, DataTable& table);

/// Puts a column of times in front, unless the table has one. Returns whether it did.
bool add_stated_times(const Timing& timing, DataTable& table);

}  // namespace oscilla::reading
