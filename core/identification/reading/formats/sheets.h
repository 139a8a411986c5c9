#pragma once

#include <functional>

#include "core/identification/data_table.h"

namespace oscilla::reading {

/// One of the tables that a file holds under names: a workbook's sheet, a file in an archive, a run, or the variables
/// of one length. A file of text is a single sheet without a name.
struct Sheet {
    std::string name;
    std::function<DataTable(const Dialect&)> read;  ///< throws `Ambiguity` or `Error`
    bool is_hidden = false;                         ///< it is read only if the user names it, or all are hidden
};
using Sheets = std::vector<Sheet>;

/// The sheet that `dialect` asks for, or else the one with the most numbers. The others are offered.
DataTable read_chosen_sheet(const Sheets& sheets, const Dialect& dialect);

/// A spreadsheet's cell as it stands in text with tabs between the cells, for the reader of text to interpret.
std::string text_cell(std::string_view text);
std::string number_cell(double number);

}  // namespace oscilla::reading
