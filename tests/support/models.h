#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/simulation/table.h"

namespace oscilla::test {

/// A document from a file's text. Text that does not open with `{` is taken as the members after `"oscilla": 1`.
Document document_from(const std::string& json);

/// Ready to run. Throws `Error` with its problems if it is not.
SharedPlant plant_from(const std::string& json);
SharedPlant plant_from(Document document);

/// Columns of numbers, by name.
struct Table {
    std::vector<std::string> names;
    std::vector<std::vector<double>> columns;

    /// Throws if there is no such column.
    [[nodiscard]] const std::vector<double>& operator[](const std::string& name) const;
    [[nodiscard]] std::size_t rows() const { return columns.empty() ? 0 : columns.front().size(); }
    /// The largest distance of a column from a function of the column `t`; infinite if there are no rows.
    [[nodiscard]] double distance(const std::string& name, const std::function<double(double)>& expected) const;
    /// The largest magnitude in a column.
    [[nodiscard]] double peak(const std::string& name) const;
};

/// The column `t` and the given signals, or the state if none are given.
Table simulate(const SharedPlant& plant, double duration, double interval, std::vector<std::string> columns = {},
               double tolerance = default_tolerance);

/// Reads CSV with a header and no quoted cells. A cell that is no number becomes NaN.
Table table_from_csv(const std::string& text);

/// Every problem of the `Error` that `work` throws, described, one a line. Empty if it throws none.
std::string refusal_of(const std::function<void()>& work);

}  // namespace oscilla::test
