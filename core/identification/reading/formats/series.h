#pragma once

#include "core/identification/reading/formats/sheets.h"

/// Tables from formats that store named series of numbers, so that nothing has to be inferred.
namespace oscilla::reading {

/// Columns of any lengths.
using SeriesList = std::vector<DataTable::Column>;

/// Fills the short series up with gaps, leaves the empty ones out and makes the names unique. Throws `Error`.
DataTable table_of_series(SeriesList all);

/// "x (cm)", unless the unit is empty or the name has one already.
std::string name_with_unit(const std::string& name, const std::string& unit);

/// A program's variables, in no order and with nothing that says which belong together.
struct VariableSet {
    struct Array {
        std::string name;
        std::size_t rows = 0;
        std::vector<double> values{};  ///< column after column
    };
    std::vector<Array> arrays;
    std::vector<std::string> left_out;  ///< the names of those that are no real vectors or matrices
};

/// A sheet for each length of series. A single number such as `dt` or `fs` gives the times where no series does.
Sheets variable_sheets(const VariableSet& variables);

}  // namespace oscilla::reading
