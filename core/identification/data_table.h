#pragma once

#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/model/measurements.h"

namespace oscilla {

inline constexpr std::size_t max_data_mb = 1024;
inline constexpr std::size_t max_data_columns = 2000;
inline constexpr std::size_t max_data_cells = 250'000'000;

/// Another way to read a file.
struct Alternative {
    Message label;
    Dialect dialect;
};

/// A measurement file as it was understood.
struct DataTable {
    struct Column {
        std::string name;                  ///< unique and never empty
        std::string unit{};                ///< as the file states it
        std::vector<double> values{};      ///< for each row; NaN is an empty cell
        std::vector<std::string> texts{};  ///< for each row, only in a column of text
        bool is_clock = false;             ///< it held clock times, which now count in seconds from the first

        [[nodiscard]] bool is_text() const { return !texts.empty(); }
    };

    std::vector<Column> columns;
    std::vector<int> lines;  ///< where each row stands in the file, from 1
    /// Which lines were skipped and why, and whatever else was decided on the way.
    std::vector<Message> notes;
    std::vector<Alternative> alternatives;  ///< where a note tells of a choice

    [[nodiscard]] std::size_t rows() const { return lines.size(); }
    /// By its header, by that without the unit, or by its number from 1. Throws `Error` if there is none.
    [[nodiscard]] int find(const std::string& column) const;
};

/// A file that can be read in several ways, none of them more likely than the others.
class Ambiguity : public Error {
public:
    Ambiguity(Problem problem, std::vector<Alternative> alternatives)
        : Error(std::move(problem)), alternatives_(std::move(alternatives)) {}
    [[nodiscard]] const std::vector<Alternative>& alternatives() const { return alternatives_; }

private:
    std::vector<Alternative> alternatives_;
};

/// Infers the format and the structure of a file from its bytes. Throws `Ambiguity` or `Error`.
DataTable read_table(std::string bytes, const Dialect& dialect = {});
/// A path, or `example:NAME` for the data of a built-in example.
DataTable load_table(const std::string& source, const Dialect& dialect = {});

/// One line of CSV with commas and decimal points.
void append_table_row(std::string& text, const DataTable& table, std::size_t row);

/// "3, 7–9" for ascending numbers, in as many pieces as keep each short enough for a message.
std::vector<std::string> line_lists(const std::vector<int>& lines);

}  // namespace oscilla
