#pragma once

#include <span>
#include <string>

namespace oscilla {

/// A cell of text, quoted where CSV needs it. One that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_cell(const std::string& text);

/// One line of such cells.
std::string csv_header(std::span<const std::string> names);

/// One line of numbers that read back exactly. One that is not finite leaves its cell empty.
void append_csv_row(std::string& text, std::span<const double> numbers);

}  // namespace oscilla
