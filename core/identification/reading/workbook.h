#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oscilla::reading {

/// One sheet of an .xlsx file as text, with a line for each row and tabs between the cells.
struct Sheet {
    std::string text;
    std::string name;
    std::vector<std::string> others;  ///< the names of the workbook's other sheets
};

/// `wanted` is a name or a number from 1; if it is empty, the largest sheet is taken. Throws `Error`.
Sheet read_sheet(std::string_view bytes, const std::string& wanted);

}  // namespace oscilla::reading
