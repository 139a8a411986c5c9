#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The steps by which `read_table` gets from bytes to a table.
namespace oscilla::reading {

/// What one cell holds, as far as it can tell by itself. The views point into the file's text.
struct Cell {
    enum class Kind : std::uint8_t { empty, number, clock, text };

    Kind kind = Kind::empty;
    char mark = 0;          ///< the decimal mark, if there is one
    bool doubtful = false;  ///< the mark of 1,234 may as well separate thousands; so may the colon of 12:30 hours
    double value = 0;       ///< of a clock: seconds since 1970, or without a date since midnight
    /// Of a clock with a date such as 1/2/2024: its value with the month first. Either may be NaN.
    double month_first = 0;
    std::string_view text{};   ///< all of it, without quotes and blanks
    std::string_view label{};  ///< "x" of "x = 3 cm"
    std::string_view unit{};   ///< "cm" of the same

    [[nodiscard]] bool is_value() const { return kind == Kind::number || kind == Kind::clock; }
};

Cell read_cell(std::string_view text);

/// A time of day, a date, or both. Sets nothing and returns false for anything else.
bool read_clock(std::string_view text, Cell& cell);

/// Reads the cells of a line into `cells`. The separator ' ' stands for any run of blanks. The arrow after a serial
/// monitor's time stamp separates too.
void read_cells(std::string_view line, char separator, std::vector<Cell>& cells);

/// The cell's text with doubled quotes made single.
std::string cell_text(const Cell& cell);

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_letter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }
/// Of the ASCII letters.
std::string lower_case(std::string_view text);

}  // namespace oscilla::reading
